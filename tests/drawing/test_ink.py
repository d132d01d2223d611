import io
import re
import tomllib
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from maze_pixels import check_picture
from PIL import Image, ImageDraw
from scipy import ndimage

import mazeart
from mazeart.themes.theme import theme_names

from support import librsvg, open_png, poppler, refusal, run

STORIES = sorted((Path(mazeart.__file__).parent / "stories" / "builtin").glob("*.toml"))
DPI = 100


def paints(svg):
    found = {each.get(name) for each in ElementTree.fromstring(svg).iter() for name in ("fill", "stroke")}
    return found - {None, "none"}


def levels(pdf, page=1):
    pixels = np.asarray(poppler(pdf, DPI, page)).astype(int)
    assert np.ptp(pixels, axis=2).max() == 0
    return pixels[..., 0]


def widest_black(grey):
    """In millimetres."""
    return 2 * ndimage.distance_transform_cdt(grey < 128).max() * 25.4 / DPI


def clip_art():
    picture = Image.new("RGBA", (400, 400))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((20, 20, 380, 380), "#101020")
    draw.rectangle((150, 150, 250, 250), "gold")
    return picture


@pytest.mark.parametrize("theme", theme_names())
def test_every_theme_is_black_lines_on_white(theme):
    maze = mazeart.maze(theme=theme, ink="outline", size=8, seed=1, title="Out", solution=True)
    board = mazeart.board(theme=theme, ink="outline", squares=16, seed=1, paper="a4", report=True, kit=True)
    for svg in (maze.render("svg"), *board.files("a.svg").values()):
        assert paints(svg) <= {"#000000", "#ffffff"}
    for product in (maze, board):
        grey = levels(product.render("pdf"))
        assert 0.02 < (grey < 128).mean() < 0.22 and widest_black(grey) < 9


@pytest.mark.parametrize("theme", ["space", "dungeon", "classic", "meadow"])
def test_grey_is_light_and_has_no_tint_too_faint_to_print(theme):
    for product in (
        mazeart.maze(theme=theme, ink="gray", size=8, seed=1, shape="heart"),
        mazeart.board(theme=theme, ink="grey", squares=16, seed=1, paper="a4"),
    ):
        assert np.median(levels(product.render("pdf"))) >= 229
        assert not [each for each in paints(product.render("svg")) if 229 < int(each[1:3], 16) < 255]


@pytest.mark.parametrize("ink", ["grey", "outline"])
def test_a_dark_theme_keeps_its_maze_and_its_words(ink):
    maze = mazeart.maze(theme="space", ink=ink, size=8, seed=3, style="line", markers="none", set=["maze.motifs=[]"])
    check_picture(librsvg(maze.render("svg"), 150), maze.to_dict(), 150)
    first, second = (levels(maze.replace(title=title).render("pdf")) for title in ("HOT", "HUT"))
    assert (abs(first - second) > 128).sum() > 40


@pytest.mark.parametrize("ink", ["grey", "outline"])
def test_a_solution_shows_and_differs_from_the_walls(ink):
    maze = mazeart.maze(theme="plain", ink=ink, size=8, seed=3)
    bare, solved = levels(maze.render("pdf")), levels(maze.replace(solution=True).render("pdf"))
    added = bare - solved > 100
    assert added.sum() > 1000
    if ink == "outline":
        assert ndimage.label(added)[1] > len(maze.solution)
    else:
        assert 80 < np.median(solved[added]) < 130


@pytest.mark.parametrize("story", [each.stem for each in STORIES])
def test_a_story_becomes_a_colouring_page_with_each_figure_stored_once(story):
    page = mazeart.maze(story=story, age=5, seed=1)
    coloured, outline = page.render("svg"), page.replace(ink="outline").render("svg")
    assert paints(outline) == {"#000000", "#ffffff"}
    assert len(re.findall(rb'id="s\d+"', outline)) <= len(re.findall(rb'id="s\d+"', coloured))
    was, now = (np.asarray(librsvg(svg, 60)).astype(int).max(axis=2) for svg in (coloured, outline))
    assert (now[was < 60] < 60).all() and (now[was > 200] > 100).mean() > 0.999


@pytest.mark.parametrize("story", STORIES, ids=lambda path: path.stem)
def test_backdrops_are_light_enough_for_a_home_printer(story):
    for name, backdrop in tomllib.loads(story.read_text("utf-8"))["backdrops"].items():
        for part, least in {"sky": 190, "ground": 185, "road": 225, "far": 150}.items():
            assert Image.new("RGB", (1, 1), backdrop[part]).convert("L").getpixel((0, 0)) >= least, (name, part)


def test_a_night_sky_is_not_taken_for_ink(folder):
    story = re.sub(r'(?m)^(sky|ground) = "#\w+"', r'\1 = "#101030"', STORIES[0].read_text("utf-8"))
    Path("night.toml").write_text(story, "utf-8")
    page = mazeart.maze(story="night.toml", age=5, seed=1, ink="outline")
    assert widest_black(levels(page.render("pdf"))) < 9


def test_a_users_picture_becomes_line_art(folder):
    clip_art().save("ball.png")
    maze = mazeart.maze(size=6, seed=1, set=["maze.start_icon=ball.png"], ink="outline")
    (address,) = re.findall(rb'base64,([^"]+)', maze.render("svg"))
    pixels = np.asarray(open_png(b64decode(address)).convert("RGBA"))
    assert set(np.unique(pixels)) == {0, 255}
    across = pixels[len(pixels) // 2, :, 0] == 0
    # Both sides of the ball and of the square on it, and white between them.
    assert ndimage.label(across)[1] == 4 and across.mean() < 0.3


def test_the_heat_map_is_hatched():
    board = mazeart.board(squares=30, seed=2, paper="a4", report=True, ink="outline")
    report = ElementTree.fromstring(board.files("a.svg")["a.report.svg"])
    (landings,) = (each for each in report.iter() if each.get("id") == "landings")
    assert sum("clip-path" in each.attrib for each in landings.iter()) >= 8


@pytest.mark.parametrize("ink", ["grey", "outline"])
def test_kdp_counts_the_book_as_black_ink_and_its_cover_keeps_its_colours(ink, folder):
    Image.new("RGB", (2550, 3300), "white").save("blank.png")
    page = Image.open("blank.png")
    ImageDraw.Draw(page).ellipse((600, 600, 1900, 1900), "red")
    page.save("front.pdf", resolution=300)
    options = {"theme": "space", "count": 20, "size": 6, "seed": 1, "cover": "cover.pdf"}
    book = mazeart.book(**options, ink=ink, printer="kdp", stock="cream", front="front.pdf")
    assert book.ink == "black"
    pdf = book.render("pdf")
    for number in (1, 3, book.page_count):
        assert levels(pdf, number).min() < 160
    for name, each in (("inked", ink), ("coloured", "colour")):
        mazeart.book(**options | {"cover": f"{name}.png"}, ink=each, dpi=30).save("book.json")
    assert (folder / "inked.png").read_bytes() == (folder / "coloured.png").read_bytes()


def test_render_changes_the_ink_both_ways(folder):
    options = ("maze", "--seed", 1, "--size", 6, "--theme", "ocean", "--set", "palette.ink=navy")
    run(*options, "-o", "colour.svg")
    run(*options, "--ink", "outline", "-o", "outline.svg", "-o", "a.json")
    run("render", "a.json", "-o", "same.svg")
    run("render", "a.json", "--ink", "COLOR", "-o", "back.svg")
    assert Path("same.svg").read_bytes() == Path("outline.svg").read_bytes()
    assert Path("back.svg").read_bytes() == Path("colour.svg").read_bytes()
    assert "outline" in refusal("maze", "--ink", "outlines", "-o", "a.svg")


@pytest.mark.parametrize("format", ["png", "webp"])
def test_transparent_lines_have_no_white_fringe(format):
    maze = mazeart.maze(size=6, seed=1, grid="hex", markers="none", transparent=True, dpi=60)
    pixels = np.asarray(Image.open(io.BytesIO(maze.render(format))))
    alpha = pixels[..., 3]
    assert (alpha == 0).mean() > 0.7 and ((alpha > 0) & (alpha < 255)).any()
    assert pixels[alpha > 0, :3].max() == 0
    assert np.array_equal(pixels, np.asarray(maze.image()))


@pytest.mark.parametrize(
    "make",
    [
        lambda **more: mazeart.maze(story="farm", age=4, seed=1, **more),
        lambda **more: mazeart.maze(theme="meadow", size=6, seed=1, printer="kdp", **more),
        lambda **more: mazeart.board(squares=16, seed=1, paper="a4", **more),
        lambda **more: mazeart.book(theme="ocean", count=1, size=6, seed=1, **more),
    ],
)
def test_transparent_leaves_out_the_background_and_never_reaches_a_pdf(make):
    clear, usual = make(transparent=True, dpi=40), make(dpi=40)
    alpha = np.asarray(open_png(clear.render("png")))[..., 3]
    assert (alpha == 0).mean() > 0.25
    on_white = np.asarray(librsvg(clear.render("svg"), 40))
    assert (on_white.min(axis=2) == 255).mean() >= 0.9 * (alpha == 0).mean()
    assert clear.render("pdf") == usual.render("pdf") and clear.render("jpg") == usual.render("jpg")


@pytest.mark.parametrize("name", ["a.pdf", "a.jpg"])
def test_transparent_is_refused_for_other_formats(name, folder):
    assert "--transparent" in refusal("maze", "--transparent", "-o", name)
