"""Which page a maze gets, and what is refused."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from maze_pixels import saved

import mazeart
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.scene import Use, bounds
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.draw.drawn import draw_maze, layered
from mazeart.mazes.look import draw_options
from mazeart.themes.maze import MARKERS, STYLES
from mazeart.themes.theme import theme_names

from support import librsvg, output_of, refusal, run


def made(**options):
    return saved(mazeart.maze(seed=1, **options))


def is_within(inner, outer):
    return bool((np.subtract(inner, outer) * (1, 1, -1, -1) > -1e-6).all())


def test_with_no_options_it_is_an_a4_page_with_a_start_and_a_goal(folder):
    assert run("maze", "-o", "m.pdf", "-o", "m.svg").status == 0
    assert b"(A4)" in output_of("pdfinfo", "m.pdf")
    svg = (folder / "m.svg").read_text()
    assert 'aria-label="START"' in svg
    assert 'aria-label="GOAL"' in svg
    assert 'id="background"' not in svg
    assert 'id="floor"' not in svg


def test_plain_is_walls_and_nothing_else():
    product = mazeart.maze(theme="plain", shape="heart", seed=1)
    assert [layer.layer for layer in product.pages()[0].painted()] == ["walls"]
    colours = np.asarray(librsvg(product.render("svg")))
    assert (colours.min(axis=2) == colours.max(axis=2)).all()


def test_a_goal_in_the_centre_is_marked_unless_markers_are_refused():
    def layers(**options):
        return [layer.layer for layer in mazeart.maze(theme="plain", ends="centre", **options).pages()[0].items]

    assert layers() == ["walls", "markers"]
    assert layers(markers="none") == ["walls"]


@pytest.mark.parametrize(
    ("options", "page", "cell"),
    [
        ({}, [210, 297], 8),
        ({"cell": "5mm"}, [210, 297], 5),
        ({"difficulty": 1}, [210, 297], 12),
        ({"difficulty": 5, "paper": "a6"}, [105, 148], 3.5),
        ({"landscape": True}, [297, 210], 8),
        ({"size": "30x40", "cell": "6mm", "title": "Six"}, [210, 297], 6),
        ({"size": "30x20"}, [297, 210], 8.2),
        ({"size": "30x20", "portrait": True}, [210, 297], 6.1),
        ({"size": "30x20", "paper": "100x150mm"}, [100, 150], 2.7),
        ({"size": "30x40", "cell": "8mm"}, [297, 420], 8),
        ({"size": "32x45", "cell": "6mm", "paper": "a4"}, [210, 297], 6),
        ({"size": "190x270", "paper": "a4"}, [210, 297], 1),
        ({"size": "120x120"}, [297, 420], 2.2),
        ({"size": "2000x10"}, [4026, 66], 2),
        ({"size": "4900x10"}, [5000, 56], 1),
        ({"split": "a4"}, [297, 397.3], 8),
    ],
    ids=str,
)
def test_page_and_cell(options, page, cell):
    maze = made(**options)
    assert maze["page_mm"] == pytest.approx(page, abs=0.01)
    assert maze["cell_mm"] == pytest.approx(cell, rel=0 if "cell" in options else 0.07)


def test_without_a_size_the_look_does_not_change_the_maze():
    plain = made()
    for options in ({"theme": "space"}, {"markers": "none"}, {"title": "Answer", "solution": True}, {"style": "pipe"}):
        assert made(**options)["passages"] == plain["passages"]


def test_with_a_size_neither_does_the_page():
    assert made(size="9x7", paper="a6", cell="3mm")["passages"] == made(size="9x7", printer="shop")["passages"]


@given(
    st.tuples(st.integers(1, 60), st.integers(1, 60)),
    st.sampled_from([None, "a4", "a6", "letter", "60x200mm"]),
    st.sampled_from([None, "1mm", "4mm", "45mm"]),
    st.sampled_from([None, "A title"]),
    st.sampled_from(STYLES),
    st.sampled_from(MARKERS),
    st.sampled_from(["opposite", "farthest"]),
    st.sampled_from(["home", "shop"]),
)
def test_art_stays_in_the_safe_box_or_the_job_is_refused(size, paper, cell, title, style, markers, ends, printer):
    options = {"size": size, "paper": paper, "cell": cell, "title": title, "style": style, "markers": markers}
    try:
        (page,) = mazeart.maze(seed=1, ends=ends, printer=printer, **options).pages()
    except InputError as error:
        assert paper
        assert "room for" in str(error)
    else:
        assert is_within(bounds(page.items), page.frame.safe)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("size", ["2x1", "2x9", "3", "5"])
def test_a_pipes_mouth_stays_in_the_safe_box_of_a_tiny_page(grid, size):
    options = {"style": "pipe", "markers": "none", "ends": "farthest", "set": "maze.wall_weight=2"}
    for seed in (30, 75):
        (page,) = mazeart.maze(grid=grid, size=size, paper="30x60mm", seed=seed, **options).pages()
        assert is_within(bounds(page.items), page.frame.safe)


def icon_sides(**options):
    (page,) = mazeart.maze(markers="icons", **options).pages()
    (markers,) = (layer for layer in page.items if layer.layer == "markers")
    return [item.transform[0] for item in markers.items if isinstance(item, Use)]


@pytest.mark.parametrize("options", [{}, {"title": "Feed the mouse"}, {"grid": "circle"}, {"shape": "star"}], ids=str)
@pytest.mark.parametrize("difficulty", [1, 2])
def test_a_small_child_gets_large_icons(options, difficulty):
    assert min(icon_sides(seed=1, difficulty=difficulty, **options)) > 22


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("options", [{"size": "32x45", "cell": "6mm", "paper": "a4"}, {"size": 3, "paper": "25x25mm"}])
def test_both_icons_are_drawn_however_little_room_there_is(options, seed):
    assert len(icon_sides(seed=seed, ends="top-bottom", **options)) == 2


@pytest.mark.parametrize("options", [*({"grid": grid} for grid in GRIDS), {"shape": "cat"}, {"text": "Al"}], ids=str)
def test_a_maze_too_big_for_its_paper_is_refused_before_it_is_laid(options, folder, monkeypatch):
    monkeypatch.delattr("mazeart.mazes.product.make_grid")
    (name, value), *_ = options.items()
    assert "bigger --paper" in refusal("maze", f"--{name}", value, "--size", "800x800", "--paper", "a4", "-o", "m.svg")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--cell 1mm --paper 1.9x1.9m --style pipe -o m.svg", "--style line"),
        ("--cell 1mm --paper 1x1m --dpi 2000 -o m.png", "--dpi 567"),
        ("--size 900x900 --grid organic --dpi 2000 -o m.png", "500,000,000"),
    ],
)
def test_a_drawing_past_a_limit_is_refused_before_the_maze_is_dug(arguments, words, folder, monkeypatch):
    monkeypatch.delattr("mazeart.mazes.product.make_puzzle")
    assert words in refusal("maze", *arguments.split())


@pytest.mark.parametrize("theme", theme_names())
def test_every_theme_suits_kdp_and_names_each_layer_once(theme):
    product = mazeart.maze(theme=theme, title="迷路", printer="kdp", paper="6x9in", solution=True, seed=1)
    assert product.render("pdf").startswith(b"%PDF")
    (page,) = product.pages()
    names = [layer.layer for layer in page.painted()]
    assert len(set(names)) == len(names)
    assert {"walls", "solution", "title"} <= set(names)
    assert is_within(bounds(page.items), page.frame.safe)


def test_a_long_title_wraps_and_an_endless_one_is_refused():
    title = "Help the little mouse find the long way home through the old garden before night falls"
    assert len(mazeart.maze(title=title).pages()[0].items[-1].items) == 2
    assert "too long" in refusal("maze", "--title", title * 5, "--paper", "a6", "-o", "-", "--format", "svg")


def test_several_mazes_share_a_page_each_inside_its_box():
    product = mazeart.maze(size="12x9", ends="farthest", solution=True, seed=1)
    boxes = [Box(10, 10, 100, 80), Box(110, 10, 150, 60)]
    figures = [draw_maze(product.maze, box, draw_options(product.recipe)) for box in boxes]
    assert all(is_within(bounds(figure.items), box) for figure, box in zip(figures, boxes, strict=True))
    assert [layer.layer for layer in layered(figure.layers for figure in figures)] == ["walls", "solution", "markers"]


def test_a_small_childs_maze_in_a_box_makes_room_for_its_icons():
    product = mazeart.maze(size="14x17", markers="icons", seed=1)
    figure = draw_maze(product.maze, Box(0, 0, 190, 235), draw_options(product.recipe))
    assert [item.transform[0] > 18 for item in figure.layers["markers"] if isinstance(item, Use)] == [True, True]


def test_the_cell_that_a_refusal_offers_does_fit(folder):
    sentence = refusal("maze", "--size", "50x60", "--cell", "6mm", "--paper", "a4", "-o", "m.svg")
    cell = sentence.split("--cell ")[1].split(",")[0]
    size = sentence.split("at most ")[1].split()[0]
    assert run("maze", "--size", "50x60", "--cell", cell, "--paper", "a4", "-o", "m.svg").status == 0
    assert run("maze", "--size", size, "--cell", "6mm", "--paper", "a4", "-o", "m.svg").status == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--size 300x300 --paper a4 -o m.svg", "bigger --paper"),
        ("--size 6000x10 -o m.svg", "5 m a side"),
        ("--size 1000 --cell 6mm -o m.svg", "--cell 4.9"),
        ("--size 5001x5000 -o m.txt", "25,000,000"),
        ("--size 5000 -o m.json", "6,000,000"),
        ("--size 2000 --style pipe -o m.svg", "--style line"),
        ("--size 600 --machine laser -o m.svg", "250,000"),
        ("--size 4000x9 --paper 5x5m -o m.png", "--dpi 60"),
        ("--cell 0.5mm -o m.svg", "1mm or more"),
        ("--cell 1mm --paper 4x4m -o m.json", "6,000,000"),
        ("--grid hex -o m.txt", "--grid hex"),
        ("--shape heart", "add -o maze.pdf"),
        ("--weave 0.5 -o m.txt", "--weave"),
        ("--weave 0.5 --grid triangle -o m.svg", "--grid square"),
        ("--grid hex --size 5 --algorithm eller -o m.svg", "two numbers"),
        ("--difficulty 3 --braid 0.2 -o m.svg", "do not go together"),
        ("--shape heart --text Ann -o m.svg", "do not go together"),
        ("--machine laser --crop-marks -o m.svg", "do not go together"),
        ("--style pipe -o m.txt", "--style does nothing"),
        ("--size 5 --cell 5mm -o m.txt", "--cell does nothing"),
        ("--dpi 100 -o m.svg", "--dpi does nothing"),
        ("--word CAT --cell 2mm -o m.svg", "3.4 mm"),
        ("--braid 2 -o m.svg", "--braid"),
    ],
)
def test_refusals_name_the_cure_and_write_nothing(folder, arguments, words):
    assert words in refusal("maze", *arguments.split())
    assert not list(folder.iterdir())


def test_an_everyday_svg_loads_no_heavy_library():
    code = "import sys, mazeart; mazeart.maze(title='Hi', solution=True).render('svg'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True).stdout.split()
    assert not {"shapely", "PIL", "budoux", "pydyf"} & set(loaded)
