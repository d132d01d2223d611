import numpy as np
import pytest
import shapely
from made_art import CAT, drawn, saved_as
from PIL import Image, ImageDraw

from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.hosts import host_of
from mazeart.art.figures.regions import covered, hull
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError


@pytest.mark.parametrize(("paper", "kind"), [("white", "PNG"), ("white", "JPEG"), ((0, 0, 0, 0), "PNG")])
def test_clip_art_is_trimmed_and_loses_its_paper_but_not_its_own_white(paper, kind):
    picture = Image.new("RGBA", (500, 400), paper)
    ImageDraw.Draw(picture).ellipse((100, 100, 400, 250), "white", "black", 5)
    figure = figure_of(saved_as(picture, kind))
    image = figure.items[0].image
    assert figure.aspect == pytest.approx(2, abs=0.05)
    assert image.getpixel((5, 5))[3] == 0 and min(image.getpixel((image.width // 2, image.height // 2))) > 245
    for region in (covered(figure.items), hull(figure)):
        assert region.area == pytest.approx(np.pi / 2, rel=0.04)


def test_a_photo_with_a_white_sky_keeps_it():
    pixels = np.random.default_rng(1).integers(0, 200, (200, 300, 3), np.uint8)
    pixels[:80] = 255
    figure = figure_of(saved_as(Image.fromarray(pixels), "JPEG"))
    assert figure.aspect == 1.5 and figure.items[0].image.getchannel("A").getextrema() == (255, 255)


def test_a_small_drawing_on_a_large_sheet_is_sharp():
    text = '<svg width="210mm" height="297mm" viewBox="0 0 210 297"><circle cx="50" cy="50" r="25" fill="red"/></svg>'
    assert figure_of(Asset("dot.svg", text.encode())).items[0].image.height > 570


@pytest.mark.parametrize("colour", ["white", (0, 0, 0, 0)])
def test_a_blank_picture_is_refused(colour):
    with pytest.raises(InputError) as refusal:
        figure_of(saved_as(Image.new("RGBA", (50, 50), colour), "PNG"))
    assert refusal.value.code == "pictures.blank"


def test_plain_areas_leave_out_the_face_and_the_outlines():
    host = host_of(drawn(CAT))
    floor = shapely.union_all([region for region, _ in host.areas])

    def has(x, y):
        # The cat's ink runs from 16.5 across, and from 2.5 to 112.5 down.
        return floor.contains(shapely.Point((x - 16.5) / 110, (y - 2.5) / 110))

    assert has(50, 90) and has(26, 85)
    assert not has(39, 31) and not has(50, 31) and not has(34, 90)
