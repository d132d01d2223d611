import numpy as np
import pytest
import shapely
from mesh_checks import check_grid, floor_of
from PIL import Image, ImageDraw, ImageOps

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.grids.catalogue import build_grid
from mazeart.grids.outlines import outline_of
from mazeart.grids.shapes.regions import fitted, holes, pieces

from support import encoded

# Lopsided, so that a turned or mirrored reading fails.
HOUSE = [(120, 30), (280, 140), (240, 140), (240, 270), (70, 270), (70, 140), (30, 140)]
WINDOW = (100, 160, 150, 215)


def house(paper="white", ink="black", mode="RGB"):
    picture = Image.new(mode, (320, 300), paper)
    draw = ImageDraw.Draw(picture)
    draw.polygon(HOUSE, ink)
    draw.rectangle(WINDOW, paper)
    return picture


def drawing(width=3, broken=False):
    picture = Image.new("RGB", (320, 300), "white")
    draw = ImageDraw.Draw(picture)
    draw.line([*HOUSE, HOUSE[0]], "#555", width, joint="curve")
    if broken:
        draw.rectangle((150, 260, 161, 280), "white")
    return picture


def photo(picture, noise=10):
    """Lit from one side, with a soft shadow across it."""
    y, x = np.mgrid[: picture.height, : picture.width] / picture.width
    light = (0.55 + 0.45 * x) * (1 - 0.3 / (1 + np.exp(20 * (0.8 - y - 0.4 * x))))
    grain = np.random.default_rng(1).normal(0, noise, (picture.height, picture.width, 3))
    return Image.fromarray(
        np.clip(np.asarray(picture) * light[..., None] * (1, 0.95, 0.85) + grain, 0, 255).astype("u1")
    )


def saved(picture, form="PNG", **options):
    return Asset("picture", encoded(picture, form, **options))


def from_a_phone():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(house().rotate(90, expand=True), "JPEG", exif=exif)


def two_colours():
    picture = house(ink="#ffd8d8")
    ImageDraw.Draw(picture).polygon([HOUSE[0], HOUSE[1], HOUSE[-1]], "#800")
    return saved(picture)


def on_a_clear_card():
    card = Image.new("RGBA", (320, 300))
    ImageDraw.Draw(card).rounded_rectangle((4, 4, 315, 295), 20, "white")
    card.alpha_composite(house((0, 0, 0, 0), mode="RGBA"))
    return saved(card)


SOLID = {
    "dark on white": lambda: saved(house()),
    "light on black": lambda: saved(house("black", "white")),
    "white on clear": lambda: saved(house((255, 255, 255, 0), "white", "RGBA")),
    "on a card": on_a_clear_card,
    "yellow": lambda: saved(house(ink="#ffee44")),
    "dark and pale": two_colours,
    "photo": lambda: saved(photo(house(ink="#444")), "JPEG"),
    "very noisy": lambda: saved(photo(house(), noise=30)),
    "rotated": from_a_phone,
    "palette": lambda: saved(house("#cdf", "#225").quantize(4), "GIF"),
    "clear palette": lambda: saved(house(0, 1, "P"), transparency=0),
    "one bit": lambda: saved(house(1, 0, "1")),
    "16-bit": lambda: saved(Image.fromarray(np.asarray(house(mode="L")).astype(np.uint16) * 200 + 3000)),
    "cmyk": lambda: saved(house().convert("CMYK"), "JPEG"),
    "cropped close": lambda: saved(house().crop((30, 30, 281, 271))),
    "small on a large page": lambda: saved(ImageOps.expand(house(), 600, "white")),
}
OUTLINED = {
    "pen": lambda: saved(drawing()),
    "marker": lambda: saved(drawing(10)),
    "broken": lambda: saved(drawing(broken=True)),
    "photo": lambda: saved(photo(drawing(broken=True), noise=6), "JPEG"),
    "on a table": lambda: saved(photo(ImageOps.expand(drawing(), 50, "#642"), noise=4), "JPEG"),
}


def overlap(region, expected):
    expected = fitted(expected, 1, 9)
    return region.intersection(expected).area / region.union(expected).area


@pytest.mark.parametrize("variant", SOLID)
def test_pictures_as_people_have_them(variant):
    region = outline_of(SOLID[variant]()).region
    assert (len(pieces(region)), len(holes(region))) == (1, 1)
    assert overlap(region, shapely.Polygon(HOUSE).difference(shapely.box(*WINDOW))) > 0.94


@pytest.mark.parametrize("variant", OUTLINED)
def test_an_outline_drawing_is_filled(variant):
    assert overlap(outline_of(OUTLINED[variant]()).region, shapely.Polygon(HOUSE)) > 0.9


def test_islands_and_thin_lines_all_join_the_maze():
    picture = Image.new("L", (400, 300), 255)
    draw = ImageDraw.Draw(picture)
    draw.ellipse((20, 20, 180, 180), 0)
    draw.ellipse((370, 270, 378, 278), 0)
    draw.line([(230, 30), (360, 60), (250, 220)], 0, 2)
    outline = outline_of(saved(picture))
    grid = build_grid("hex", Size(20), 1, outline)
    check_grid(grid)
    assert len(pieces(outline.region)) == 3
    assert shapely.dwithin(floor_of(grid), pieces(fitted(outline.region, *grid.extent)), 0.3).all()


@pytest.mark.parametrize(
    "picture",
    [
        Image.new("RGB", (50, 50), "white"),
        Image.new("L", (1, 1)),
        Image.new("RGBA", (50, 50)),
    ],
)
def test_a_blank_picture_is_refused(picture):
    with pytest.raises(InputError, match="is blank"):
        outline_of(saved(picture))


def test_a_photo_of_bare_paper_is_refused():
    with pytest.raises(InputError, match="only smooth shading"):
        outline_of(saved(photo(Image.new("RGB", (300, 300), "white"))))


def test_a_busy_picture_is_refused():
    dots = np.ones((640, 640), np.bool_)
    dots[40:-40, 40:-40] = np.maximum(*np.mgrid[:560, :560] % 24) > 11
    with pytest.raises(InputError, match="too busy"):
        outline_of(saved(Image.fromarray(dots)))
