from collections import Counter

import numpy as np
import pytest
from mazes.samples import assert_perfect, grid_of, makers
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.stats import chisquare

from mazeart.core.errors import InputError
from mazeart.grids.catalogue import GRIDS
from mazeart.grids.square import SquareGrid
from mazeart.mazes.catalogue import ALGORITHMS, ROW_ALGORITHMS
from mazeart.mazes.generate.steps import generate

from support import refusal


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize(
    ("size", "shape", "text"), [("12x10", None, None), ("6", None, None), ("16", "star", None), ("24", None, "Hi")]
)
def test_every_algorithm_gives_a_perfect_maze(name, size, shape, text):
    grid = grid_of(name, size, shape, text)
    for options in makers(grid):
        for seed in range(2):
            assert_perfect(generate(grid, seed, **options))


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("size", ["1x1", "2x1", "7x1", "1x2", "1x7", "2x2", "2x7", "3x3", "3x6", "4x5", "5x4"])
def test_tiny_and_thin_mazes_are_perfect(name, size):
    if name == "triangle" and size in ("1x2", "1x7"):
        size = size.replace("1x", "2x")
    grid = grid_of(name, size)
    for options in makers(grid):
        for seed in range(4):
            assert_perfect(generate(grid, seed, **options))


# Walter Pullen's Think Labyrinth table, in percent at 100×100.
@pytest.mark.parametrize(
    ("algorithm", "least", "most"),
    [
        ("backtracker", 9.5, 10.5),
        ("hunt-and-kill", 10, 11.5),
        ("division", 22, 24),
        ("binary-tree", 24.5, 25.5),
        ("sidewinder", 26, 28.2),
        ("eller", 27.5, 30),
        ("wilson", 28.9, 29.9),
        ("aldous-broder", 28.9, 29.9),
        ("kruskal", 29.5, 31),
        ("prim", 30, 36),
    ],
)
def test_dead_ends_match_the_published_shares(algorithm, least, most):
    mazes = [generate(SquareGrid(100, 100), seed, algorithm=algorithm) for seed in range(5)]
    counts = [int((np.bincount(maze.passages.ravel()) == 1).sum()) for maze in mazes]
    assert least <= np.mean(counts) / 100 <= most
    assert mazes[0].stats.dead_ends == counts[0]


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_random_walks_draw_the_192_trees_evenly(algorithm):
    grid = SquareGrid(3, 3)
    trees = Counter(generate(grid, seed, algorithm=algorithm).open.tobytes() for seed in range(192 * 40))
    assert len(trees) == 192
    assert chisquare(list(trees.values())).pvalue > 0.001


def is_one_tree(maze):
    count, (one, other) = maze.grid.cell_count, maze.passages.T
    pieces, _ = connected_components(coo_array((np.ones(len(one)), (one, other)), (count, count)), directed=False)
    return pieces == 1 and len(one) == count - 1


def test_the_digger_never_leaves_a_cell_undug():
    grid = SquareGrid(18, 18)
    assert all(is_one_tree(generate(grid, seed, algorithm="digger")) for seed in range(1000))


def test_the_backtracker_opens_top_and_bottom_at_random_columns():
    grid = SquareGrid(38, 38)
    mazes = [generate(grid, seed, ends="top-bottom") for seed in range(1000)]
    assert all(map(is_one_tree, mazes))
    assert {maze.entrance.middle for maze in mazes} == {(column + 0.5, 0) for column in range(38)}
    assert {maze.exit.middle for maze in mazes} == {(column + 0.5, 38) for column in range(38)}


@pytest.mark.parametrize("options", [{"algorithm": name} for name in ALGORITHMS] + [{"difficulty": 3}, {"braid": 1}])
@pytest.mark.parametrize("ends", ["farthest", "centre"])
def test_a_plain_square_grid_is_never_tabled(options, ends):
    grid = SquareGrid(9, 8)
    assert generate(grid, 1, ends=ends, **options).stats.effort >= 0
    assert not {"links", "centres", "doors", "mesh", "rows"} & vars(grid).keys()


@pytest.mark.parametrize("algorithm", ROW_ALGORITHMS)
@pytest.mark.parametrize(
    ("options", "cure"),
    [
        (["--grid", "circle"], "square, hex, triangle or octagon"),
        (["--shape", "heart"], "drop --shape"),
        (["--grid", "hex", "--size", "6"], "two numbers"),
    ],
)
def test_an_algorithm_that_needs_rows_is_refused_without_them(folder, algorithm, options, cure):
    sentence = refusal("maze", "--algorithm", algorithm, *options, "-o", "maze.svg")
    assert "backtracker" in sentence and cure in sentence


@pytest.mark.parametrize(
    ("algorithm", "size"), [("wilson", (100_000, 2)), ("aldous-broder", (2, 100_000)), ("aldous-broder", (5000, 5000))]
)
def test_a_walk_that_would_take_too_long_is_refused(algorithm, size):
    with pytest.raises(InputError, match="use kruskal"):
        generate(SquareGrid(*size), 1, algorithm=algorithm)
