"""Each puzzle is solved again by networkx, from its JSON alone."""

from dataclasses import replace
from itertools import islice

import networkx as nx
import numpy as np
import pytest

import mazeart
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.scene import bounds
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.draw.drawn import draw_maze
from mazeart.mazes.look import draw_options
from mazeart.mazes.puzzles.kinds import puzzle_kind

both_kinds = pytest.mark.parametrize("kind", ["collect", "avoid"])


def check(kind, count, **options):
    product = mazeart.maze(**{kind: count}, **options)
    data = product.to_dict()
    things = {thing["cell"] for thing in data["objects"]}
    assert len(things) == count
    assert {thing["type"] for thing in data["objects"]} == {"item" if kind == "collect" else "hazard"}
    assert not things & {data["start"], data["goal"]}

    graph = nx.Graph(map(tuple, data["passages"]))
    assert nx.is_connected(graph)
    ways = list(nx.all_simple_paths(graph, data["start"], data["goal"]))
    met = [len(things.intersection(way)) for way in ways]
    right = [way for way, number in zip(ways, met, strict=True) if number == (count if kind == "collect" else 0)]
    assert right == [list(data["solution"])], options
    assert 3 <= len(ways) <= 160
    assert min(map(len, ways)) < len(right[0])
    if kind == "collect":
        assert count - 1 in met
    else:
        assert things <= set().union(*ways)
    assert list(puzzle_kind(kind).solutions(product.maze)) == [tuple(right[0])]
    return tuple(right[0]), tuple(sorted(things))


@both_kinds
@pytest.mark.parametrize("grid", GRIDS)
def test_one_of_several_ways_keeps_the_rule(kind, grid):
    puzzles = {
        check(kind, 1 + seed % 3, grid=grid, size="9x9", difficulty=1 + seed % 5, seed=seed) for seed in range(40)
    }
    assert len(puzzles) == 40


@both_kinds
@pytest.mark.parametrize(
    ("count", "options"),
    [
        (4, {"age": 3}),
        (5, {"age": 7}),
        (30, {"size": "18x18"}),
        (3, {"size": "6x5"}),
        (4, {"shape": "heart", "age": 6}),
        (3, {"text": "HI"}),
        (5, {"size": "12x12", "ends": "centre"}),
    ],
)
def test_at_other_sizes_and_shapes(kind, count, options):
    for seed in range(2):
        check(kind, count, seed=seed, **options)


def test_a_higher_level_has_more_loops():
    def passages(level):
        mazes = (mazeart.maze(collect=4, size="14x14", difficulty=level, seed=seed) for seed in range(5))
        return sum(len(each.maze.passages) for each in mazes)

    assert passages(1) + 5 < passages(5)


@pytest.mark.parametrize(("kind", "most"), [("collect", 10), ("avoid", 6)])
def test_too_many_are_refused_with_a_number_that_fits(kind, most):
    with pytest.raises(InputError, match=f"{kind}={most}"):
        check(kind, most + 1, size="8x8")
    for seed in range(10):
        check(kind, most, size="8x8", seed=seed)


@both_kinds
@pytest.mark.parametrize("size", ["2x2", "1x40"])
def test_a_grid_with_no_room_for_loops_is_refused(kind, size):
    with pytest.raises(InputError, match="no room for several ways"):
        check(kind, 1, size=size)


@both_kinds
def test_the_solver_judges_from_the_things_that_are_left(kind):
    maze = mazeart.maze(**{kind: 3}, size="9x9", seed=1).maze
    bare = replace(maze, rule=replace(maze.rule, objects=()))
    ways = nx.all_simple_paths(nx.Graph(maze.passages.tolist()), maze.start, maze.goal)
    assert sorted(puzzle_kind(kind).solutions(bare)) == sorted(map(tuple, ways))


def test_the_solver_gives_up_on_a_maze_without_walls():
    maze = mazeart.maze(collect=20, size="16x16", seed=1).maze
    with pytest.raises(InputError, match="too many loops"):
        list(islice(puzzle_kind("collect").solutions(replace(maze, open=np.ones_like(maze.open))), 10**6))


@both_kinds
@pytest.mark.parametrize("ink", ["colour", "outline"])
def test_each_figure_stands_inside_its_cell(kind, ink):
    product = mazeart.maze(**{kind: 5}, size="10x10", ink=ink, seed=2)
    drawn = draw_maze(product.maze, Box(0, 0, 120, 120), draw_options(product.recipe))
    cell, left, top = drawn.transform[0], *drawn.transform[4:]
    for thing, figure in zip(product.maze.rule.objects, drawn.layers["things"], strict=True):
        row, column = divmod(thing.cell, 10)
        box = bounds([figure])
        assert column < (box.left - left) / cell < (box.right - left) / cell < column + 1
        assert row < (box.top - top) / cell < (box.bottom - top) / cell < row + 1
        assert max(box.width, box.height) > 0.6 * cell
