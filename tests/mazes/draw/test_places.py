"""--start and --goal."""

import networkx as nx
import numpy as np
import pytest
from maze_pixels import at, check_picture, picture, saved

import mazeart
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.catalogue import ALGORITHMS
from mazeart.mazes.places import SHARES
from mazeart.themes.maze import STYLES

DPI = 110
SMALL = {"theme": "plain", "markers": "none", "paper": "a6", "cell": "8mm", "dpi": DPI, "seed": 1}


def share_of(product, cell):
    return product.maze.grid.centres[cell] / product.maze.grid.extent


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("shape", [None, "heart"])
def test_each_place_is_there_and_opens_that_way_with_the_goal_far_off(grid, shape):
    for place, share in SHARES.items():
        product = mazeart.maze(size="14x14", grid=grid, shape=shape, start=place, seed=1)
        start, entrance = share_of(product, product.start), product.maze.entrance
        assert np.hypot(*(start - share)) < (0.45 if shape or grid == "circle" else 0.12)
        assert np.hypot(*(start - share_of(product, product.goal))) > 0.35
        assert entrance is None if place == "centre" else np.dot(entrance.outward, np.subtract(share, 0.5)) > 0.2


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "options",
    [{"start": "left"}, {"start": "2,3", "goal": "right", "grid": "hex"}, {"start": "2,2", "goal": "6,7", "weave": 1}],
    ids=str,
)
def test_they_read_back_in_every_style(style, options):
    product = mazeart.maze(style=style, **SMALL | options)
    check_picture(picture(product, "png", DPI), saved(product), DPI)
    solved = product.replace(solution=True)
    assert mazeart.load(solved.render("json")).render("svg") == solved.render("svg")
    assert product.replace(machine="plotter").render("svg") != product.replace(machine="laser").render("svg")


@pytest.mark.parametrize("maker", [*({"algorithm": each} for each in ALGORITHMS), {"difficulty": 1}, {"difficulty": 5}])
def test_a_column_and_a_row_with_every_way_of_digging(maker):
    product = mazeart.maze(size="9x7", start="4,3", goal=(8, 2), seed=1, **maker)
    assert (product.solution[0], product.solution[-1]) == (31, 26)
    assert (product.maze.entrance, product.maze.exit.outward) == (None, (1, 0))
    assert nx.is_tree(nx.Graph(product.passages.tolist()))


@pytest.mark.parametrize("style", ["line", "road"])
def test_ends_inside_are_marked_in_their_cells(style):
    product = mazeart.maze(size=8, start="2,2", goal="5,6", style=style, dpi=DPI, seed=1)
    start, goal = at(np.asarray(product.image().convert("RGB")), product.cells[[product.start, product.goal]], DPI)
    assert (start.tobytes().hex(), goal.tobytes().hex()) == ("2a9d5c", "e4572e")


def test_text_opens_the_wall_or_prints_a_letter():
    lines = mazeart.maze(size="5x5", start="left", goal="3,1", seed=1).render("txt").decode().splitlines()
    assert [line[0] for line in lines] == [*"##### #####"]
    assert (lines[3][7], lines[0], lines[-1]) == ("G", "#" * 11, "#" * 11)
    closed = mazeart.maze(size="5x5", start="1,1", goal="3,3", solution=True, seed=1)
    assert closed.render("txt").decode().splitlines()[3][3] == "S"
    assert closed.terminal(True).count("\n") == 6


@pytest.mark.parametrize("options", [{}, {"rooms": 2}, {"difficulty": 3}, {"braid": 1}], ids=str)
def test_a_tilemap_counts_cells(options):
    level = mazeart.tilemap(size="11x9", start="3,4", goal="top-right", seed=1, **options)
    assert (level.start, level.goal, tuple(level.solution[-1])) == ((7, 9), (21, 1), (21, 1))


def test_your_own_map_counts_tiles():
    walls = np.array([[character == "#" for character in row] for row in ("#####", "...#.", "#.###", "#...#")])
    level = mazeart.tilemap(walls=walls, start="0,1", border=1)
    assert (level.start, level.goal) == ((1, 2), (4, 4))
    assert mazeart.tilemap(walls=walls, start="bottom", goal="right").goal == (3, 3)
    for goal, code in (("0,0", "in_a_wall"), ("4,1", "ends_not_joined"), ("5,0", "off_the_grid"), ("0,1", "same_cell")):
        with pytest.raises(mazeart.InputError) as refusal:
            mazeart.tilemap(walls=walls, start="0,1", goal=goal)
        assert refusal.value.code == f"mazes.{code}"


@pytest.mark.parametrize(
    "options",
    [
        {"start": "12,0"},
        {"start": "0,0", "goal": "0,0"},
        {"start": "0,0", "goal": "top-left"},
        {"goal": "0,11", "shape": "heart"},
        {"start": "left", "goal": "left"},
    ],
    ids=str,
)
def test_a_refusal_names_the_size(options):
    with pytest.raises(mazeart.InputError, match=r"of 12x1\d"):
        mazeart.maze(size="12x12", seed=1, **options)
