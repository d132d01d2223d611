import math

import networkx as nx
import pytest
from mazes.samples import assert_perfect, grid_of, network

from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.catalogue import ENDS
from mazeart.mazes.generate.steps import generate

OUTLINES = [("12x10", None, None), ("7", None, None), ("16", "star", None), ("16", "heart", None), ("24", None, "Hi")]


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("outline", [*OUTLINES, *((size, None, None) for size in ("1x1", "2x1", "5x1", "2x2", "2x5"))])
@pytest.mark.parametrize("ends", ENDS)
def test_gaps_are_distinct_and_in_the_outer_wall(name, outline, ends):
    grid = grid_of(name, *outline)
    for options in ({}, {"difficulty": 3}):
        maze = generate(grid, 1, ends=ends, **options)
        assert_perfect(maze)
        assert maze.start != maze.goal or grid.cell_count == 1
        assert (maze.exit is None) == (ends == "centre")
        for cell, gap in [(maze.start, maze.entrance), (maze.goal, maze.exit)][: 1 if ends == "centre" else 2]:
            assert cell in grid.rim
            assert grid.mesh.sides[list(gap.edges)].tolist() == [[cell, -1]] * len(gap.edges)
        assert maze.exit is None or set(maze.entrance.edges).isdisjoint(maze.exit.edges)


@pytest.mark.parametrize("name", ["square", "hex", "triangle", "octagon", "organic"])
@pytest.mark.parametrize("size", ["9x14", "30x8"])
def test_opposite_ends_of_a_rectangle_are_its_corners(name, size):
    maze = generate(grid_of(name, size), 1)
    assert math.dist(maze.entrance.middle, (0, 0)) < 2
    assert math.dist(maze.exit.middle, maze.grid.extent) < 2


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("outline", OUTLINES)
def test_opposite_ends_are_well_apart(name, outline):
    maze = generate(grid_of(name, *outline), 1)
    assert math.dist(maze.entrance.middle, maze.exit.middle) > 0.7 * max(maze.grid.extent)


def test_wide_text_is_solved_from_left_to_right():
    maze = generate(grid_of("square", "70", text="Hello"), 1)
    assert maze.entrance.middle[0] < 1 and maze.entrance.outward[0] < -0.7
    assert maze.exit.middle[0] > maze.grid.extent[0] - 1 and maze.exit.outward[0] > 0.7


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("outline", [OUTLINES[0], OUTLINES[3]])
def test_top_and_bottom_gaps_move_with_the_seed(name, outline):
    grid = grid_of(name, *outline)
    mazes = [generate(grid, seed, ends="top-bottom") for seed in range(12)]
    assert len({maze.start for maze in mazes}) > 1
    assert all(maze.entrance.middle[1] < grid.extent[1] / 4 < maze.exit.middle[1] / 3 for maze in mazes)
    assert all(maze.entrance.outward[1] < 0 < maze.exit.outward[1] for maze in mazes)


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("options", [{}, {"algorithm": "kruskal"}, {"braid": 0.6}, {"difficulty": 5}])
def test_no_two_rim_cells_are_farther_apart_than_the_farthest(name, options):
    grid = grid_of(name)
    for seed in range(3):
        maze = generate(grid, seed, ends="farthest", weave=0.5 * (name == "square"), **options)
        graph, rim = network(maze), grid.rim.tolist()
        walks = (nx.single_source_shortest_path_length(graph, cell) for cell in rim)
        assert len(maze.solution) - 1 == max(steps[cell] for steps in walks for cell in rim)


@pytest.mark.parametrize("name", GRIDS)
def test_the_centre_is_in_the_middle(name):
    grid = grid_of(name, "21x13")
    middle = grid.extent[0] / 2, grid.extent[1] / 2
    assert math.dist(grid.centres[generate(grid, 1, ends="centre").goal], middle) < 1


def test_the_centre_of_a_crescent_is_in_its_thickest_part():
    grid = grid_of("square", "24", "moon")
    goal = grid.centres[generate(grid, 1, ends="centre").goal]
    assert min(math.dist(goal, place) for place in grid.centres[grid.rim]) >= 2
