"""Mazes read back from the pixels, as drawn by librsvg, poppler and our own PNG."""

from dataclasses import replace

import numpy as np
import pytest
from maze_pixels import READERS, at, check_picture, gap_middles, ink_of, neighbours, picture, saved
from scipy import ndimage

import mazeart
from mazeart.core.units import Box
from mazeart.drawing.scene import Frame, Page
from mazeart.drawing.writers.png import rasterise
from mazeart.grids.catalogue import GRIDS, has_rows
from mazeart.mazes.catalogue import ALGORITHMS, ENDS, ROW_ALGORITHMS, WEAVE_GRIDS
from mazeart.mazes.draw.drawn import draw_maze
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.look import draw_options
from mazeart.themes.maze import STYLES
from mazeart.themes.theme import theme_names

DPI = 130
SMALL = {"theme": "plain", "markers": "none", "paper": "a6", "dpi": DPI, "seed": 1}


def small(**options):
    return mazeart.maze(**SMALL | options)


def check(product, reader="png", pieces=None):
    maze = saved(product)
    check_picture(picture(product, reader, DPI), maze, DPI, pieces)
    return maze


def is_tree(maze):
    return len(maze["passages"]) == len(maze["cells"]) - 1


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("size", ["1x1", "1x7", "9x1", "2x2", "13x17", "60x45"])
def test_square_mazes_are_perfect_on_the_page_asked_for(size, reader):
    maze = check(small(size=size, paper="a5"), reader, pieces=2)
    assert sorted(maze["page_mm"]) == [148, 210]
    assert is_tree(maze)


@pytest.mark.parametrize(("reader", "size"), [("png", 1000), ("librsvg", 300), ("poppler", 300)])
def test_a_huge_maze_loses_no_wall(reader, size):
    product = mazeart.maze(size=size, theme="plain", dpi=80, seed=2)
    check_picture(picture(product, reader, 80), saved(product), 80, pieces=2)


@pytest.mark.parametrize(
    ("algorithm", "grid"),
    [(each, grid) for each in ALGORITHMS for grid in GRIDS if each not in ROW_ALGORITHMS or has_rows(grid)],
)
def test_each_algorithm_on_each_grid(algorithm, grid):
    assert is_tree(check(small(algorithm=algorithm, grid=grid, cell="7mm"), pieces=2))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("shape", [None, "heart"])
def test_each_style_on_each_grid(style, grid, shape):
    reader = READERS[(STYLES.index(style) + GRIDS.index(grid) + bool(shape)) % 3]
    product = small(style=style, grid=grid, shape=shape, cell="6mm")
    assert is_tree(check(product, reader, pieces=None if style in ("pipe", "road") else 2))


@pytest.mark.parametrize("outline", [{"shape": "star"}, {"shape": "🐈"}, {"text": "Bi"}, {"text": "あ"}])
@pytest.mark.parametrize("grid", ["square", "hex", "organic"])
def test_shapes_with_holes_and_bridges(outline, grid):
    assert is_tree(check(small(grid=grid, paper="a5", **outline)))


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("grid", GRIDS)
def test_gaps_are_real(ends, grid):
    check(small(ends=ends, grid=grid, cell="8mm"), pieces=1 if ends == "centre" else 2)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", WEAVE_GRIDS)
def test_a_tunnel_is_open_up_to_the_side_of_its_bridge(style, grid):
    product = small(style=style, grid=grid, weave=1, cell="9mm", paper="a5")
    maze = check(product)
    assert maze["crossings"]
    pairs, doors = neighbours(maze)
    mouths = {frozenset(pair) for one, bridge, other in maze["crossings"] for pair in ((one, bridge), (bridge, other))}
    places = [door for pair, door in zip(pairs.tolist(), doors, strict=True) if frozenset(pair) in mouths]
    # A sketched rail may wander onto the odd one.
    assert at(ink_of(picture(product, "png", DPI)), places, DPI).mean() <= (0.3 if style == "sketch" else 0)


@pytest.mark.parametrize("grid", ["hex", "circle"])
def test_dots_lead_under_a_slanting_bridge(grid):
    product = small(grid=grid, weave=1, cell="9mm", paper="a5")
    maze, ink = saved(product), ink_of(picture(product, "png", DPI))
    doors = {frozenset(pair): door for pair, door in zip(*neighbours(maze), strict=True)}
    for one, bridge, other in maze["crossings"]:
        mouths = np.array([doors[frozenset((end, bridge))] for end in (one, other)])
        assert at(ink, mouths + 0.6 * (maze["cells"][bridge] - mouths), DPI).all()


@pytest.mark.parametrize("options", [{}, {"grid": "organic"}, {"weave": 0.7}], ids=str)
@pytest.mark.parametrize("theme", ["plain", "paper"])
def test_in_a_small_answer_key_the_solution_is_one_dark_line(options, theme):
    product = mazeart.maze(size=40, theme=theme, seed=1, markers="none", solution=True, **options)
    figure = draw_maze(product.maze, Box(0, 0, 60, 60), replace(draw_options(product.recipe), answer_key=True))
    grey = np.asarray(rasterise(Page(Frame.whole(60, 60), figure.items), 300).convert("L"))
    assert ndimage.label(grey < 90)[1] == 1
    assert ndimage.label(ndimage.binary_erosion(grey < 90, iterations=3))[1] == 1
    assert ((grey > 110) & (grey < 170)).mean() > 0.1


@pytest.mark.parametrize("grid", ["octagon", "circle"])
def test_a_weave_in_a_shape_whose_doors_have_several_edges(grid):
    check(small(grid=grid, shape="owl", weave=0.7, braid=0.4, ends="farthest", cell="5mm", paper="a5", seed=6))


def test_a_braided_maze_reads_back_with_its_loops():
    assert not is_tree(check(small(braid=0.7, style="inset", cell="6mm")))


def test_a_narrow_door_off_the_way_does_not_thin_the_solution():
    drawn = [MazeGeometry(mazeart.maze(shape="heart", size=20, seed=seed).maze) for seed in range(6)]
    gains = [each.narrowest_among(each.maze.solution) - each.narrowest for each in drawn]
    assert min(gains) >= 0 and max(gains) > 0.02


def solution_pixels(**options):
    product = small(solution=True, set="maze.solution=red", **options)
    colours = np.asarray(picture(product, "png", DPI).convert("RGB")).astype(int)
    return colours[..., 0] - colours[..., 1] > 128


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "options",
    [*({"grid": grid} for grid in GRIDS), {"shape": "heart"}, {"weave": 1, "seed": 3}, {"ends": "centre"}],
    ids=str,
)
def test_the_solution_runs_from_gap_to_goal_and_crosses_no_wall(style, options):
    bare = small(style=style, cell="7mm", **options)
    maze, line = saved(bare), solution_pixels(style=style, cell="7mm", **options)
    assert not (line & ink_of(picture(bare, "png", DPI))).any()
    assert at(line, gap_middles(maze), DPI).all()
    on_way = at(ndimage.maximum_filter(line, int(0.5 * 7 * DPI / 25.4)), maze["cells"], DPI)
    assert set(np.flatnonzero(on_way)) >= set(maze["solution"])
    steps = set(map(frozenset, zip(maze["solution"], maze["solution"][1:], strict=False)))
    dives = sum(frozenset((one, other)) in steps for one, _, other in maze["crossings"])
    assert ndimage.label(line)[1] == 1 + dives


@pytest.mark.parametrize("theme", theme_names())
def test_the_solution_shows_in_greyscale(theme):
    without, solved = (
        np.asarray(picture(small(theme=theme, size=6, solution=solution), "png", DPI).convert("L")).astype(int)
        for solution in (False, True)
    )
    assert np.abs(without - solved).max() > 60


@pytest.mark.parametrize("markers", ["arrows", "labels", "icons"])
@pytest.mark.parametrize(
    "options",
    [
        *(
            {"grid": grid, "ends": ends}
            for grid, ends in zip(GRIDS, ["farthest", "top-bottom", "opposite"] * 2, strict=True)
        ),
        {"size": "1x1"},
        {"size": "9x1", "ends": "farthest", "style": "inset"},
        {"shape": "🐈", "style": "sketch", "lang": "ja"},
        {"shape": "star", "ends": "farthest", "style": "pipe"},
        {"text": "MW", "ends": "farthest"},
    ],
    ids=str,
)
def test_markers_stand_by_their_gaps_and_touch_no_wall(markers, options):
    product = small(markers=markers, set=["maze.start=red", "maze.goal=red", "maze.text=red"], **options)
    colours = np.asarray(picture(product, "png", DPI).convert("RGB")).astype(int)
    marks, walls = colours[..., 0] - colours[..., 1] > 60, colours[..., 0] < 128
    maze = saved(product)
    # There the icons have no room outside, and stand in the corridor.
    if (markers, options.get("size")) != ("icons", "9x1"):
        check_picture(picture(product, "png", DPI), maze, DPI)
    assert not (ndimage.maximum_filter(marks, 3) & walls).any()
    reach = int(2 * (6 + maze["cell_mm"] / 4) * DPI / 25.4)
    assert at(ndimage.maximum_filter(marks, reach), gap_middles(maze), DPI).all()
    if markers == "labels":
        words = ("スタート", "ゴール") if "lang" in options else ("START", "GOAL")
        assert all(f'aria-label="{word}"' in product.render("svg").decode() for word in words)
