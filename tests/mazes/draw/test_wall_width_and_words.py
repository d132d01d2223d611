"""--wall-width, --instruction and --name-line, and the ground of the road style."""

import re

import numpy as np
import pytest
from maze_pixels import at, check_picture, ink_of, picture, saved
from scipy import ndimage

import mazeart
from mazeart.drawing.colours import luminance
from mazeart.themes.maze import STYLES
from mazeart.themes.theme import load_theme, theme_names

DPI = 254
SMALL = {"theme": "plain", "markers": "none", "paper": "a6", "size": 6, "cell": "12mm", "dpi": DPI, "seed": 1}


def outer_wall(product, reader="png"):
    """The millimetres from the first ink to the last, going left from each cell of the first column."""
    ink, widths = np.asarray(picture(product, reader, DPI).convert("RGB")).min(axis=2) < 200, []
    for x, y in (10 * product.cells[6:30:6]).astype(int):
        inked = np.flatnonzero(ink[y, :x])
        widths.append((np.ptp(inked) + 1) / 10)
    return min(widths)


@pytest.mark.parametrize("width", [0.6, 3])
@pytest.mark.parametrize("options", [*({"style": style} for style in STYLES), {"weave": 1}], ids=str)
def test_walls_are_exactly_as_wide_as_asked(options, width):
    product = mazeart.maze(wall_width=f"{width}mm", **SMALL | options)
    check_picture(picture(product, "png", DPI), saved(product), DPI)
    assert outer_wall(product) == pytest.approx(width, abs=0.21)


@pytest.mark.parametrize(
    ("machine", "style", "width"),
    [("laser", "line", 3), ("laser", "inset", 3), ("plotter", "inset", 3.35), ("plotter", "line", 3)],
)
def test_a_machine_follows_them(machine, style, width):
    assert outer_wall(
        mazeart.maze(wall_width="3mm", machine=machine, style=style, **SMALL), "poppler"
    ) == pytest.approx(width, abs=0.21)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_walls_that_would_close_the_way_are_refused_with_a_width_that_does_not(grid, style):
    product = mazeart.maze(grid=grid, style=style, **SMALL | {"size": "6x6"})
    with pytest.raises(mazeart.InputError) as refusal:
        product.replace(wall_width="12mm").render("svg")
    assert refusal.value.code == "mazes.walls_too_thick"
    widest = product.replace(wall_width=re.search(r"[\d.]+mm", str(refusal.value))[0])
    regions = ndimage.label(~ink_of(picture(widest, "png", DPI)))[0]
    assert (at(regions, widest.cells, DPI) == regions[0, 0]).all()


@pytest.mark.parametrize("options", [{"paper": "a6"}, {"theme": "space", "age": 4}], ids=str)
def test_words_stand_clear_of_the_maze(options):
    words = {"title": "Monday", "instruction": "Help the mouse find the cheese, but mind the traps.", "name_line": True}
    plain, worded = (mazeart.maze(seed=1, **options | more) for more in ({}, words))
    assert np.array_equal(plain.passages, worded.passages)
    svg = worded.render("svg").decode()
    assert all(f'aria-label="{word}' in svg for word in ("Monday", "Help the mouse", "Name", "Date"))
    bare = worded.replace(theme="plain", markers="none", dpi=120)
    check_picture(picture(bare, "png", 120), saved(bare), 120)


def test_a_title_of_two_lines_gets_room_for_both_but_none_that_the_corridors_need():
    one, two = (mazeart.maze(seed=1, paper="a6", title=title) for title in ("Good luck", "Good\nluck"))
    assert np.array_equal(one.passages, two.passages)
    assert two.cells[:, 1].min() > one.cells[:, 1].min() + 2
    assert 'aria-label="luck"' in two.render("svg").decode()
    one, two = (mazeart.maze(seed=1, cell="6mm", title=title) for title in ("Good luck", "Good\nluck"))
    assert np.array_equal(one.cells, two.cells)


def test_a_story_has_its_name_line_above_the_frame():
    plain = mazeart.maze(story="garden", age=5, seed=1)
    lined = plain.replace(name_line=True, lang="ja")
    assert 'aria-label="なまえ"' in lined.render("svg").decode()
    assert lined.cells[:, 1].min() > plain.cells[:, 1].min() + 5
    assert np.array_equal(plain.passages, lined.passages)


def test_a_puzzles_own_instruction_gets_the_room_that_it_needs_on_a_small_page():
    product = mazeart.maze(keys=1, size=5, paper="100x150mm", wall_width="2mm", seed=1)
    assert len(re.findall('aria-label="[^"]+ [^"]+"', product.render("svg").decode())) > 1


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_large_quiz_gets_a_page_on_which_it_can_be_read(grid):
    product = mazeart.maze(quiz="add", size=20, grid=grid, seed=1)
    assert min(product.page_mm) > 210
    assert mazeart.load(product.to_dict()).render("svg") == product.render("svg")


def test_an_instruction_that_cannot_be_read_is_refused():
    with pytest.raises(mazeart.InputError) as refusal:
        mazeart.maze(paper="a6", instruction="Mind the gap. " * 30).render("svg")
    assert refusal.value.code == "mazes.instruction_too_long"


@pytest.mark.parametrize("theme", sorted({*theme_names()} - {"plain"}))
def test_roads_stand_out_from_their_ground(theme):
    look, product = load_theme(theme).maze, mazeart.maze(style="road", **SMALL | {"theme": theme, "dpi": 100})
    pixels = np.asarray(product.image().convert("RGB"))
    corners = product.cells[[7, 14, 21]] + 6
    assert {each.tobytes().hex() for each in at(pixels, product.cells, 100)} == {look.floor[1:]}
    assert {each.tobytes().hex() for each in at(pixels, corners, 100)} == {look.ground[1:]}
    dark, light = sorted(luminance(colour) + 0.05 for colour in (look.floor, look.ground))
    assert light / dark > 1.25
