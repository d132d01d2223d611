from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from mazes.samples import assert_perfect, assert_solved, dead_ends, grid_of, makers, network

from mazeart.core.errors import InputError
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.catalogue import WEAVE_GRIDS
from mazeart.mazes.generate.braid import braided
from mazeart.mazes.generate.steps import generate

from support import refusal


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("shape", [None, "heart"])
@pytest.mark.parametrize("share", [0.3, 0.75, 1])
def test_braiding_removes_its_share_of_dead_ends(name, shape, share):
    grid = grid_of(name, "16", shape)
    plain, maze = (generate(grid, 1, algorithm="kruskal", braid=braid) for braid in (0, share))
    before, after = dead_ends(plain), dead_ends(maze)
    with_one_neighbour = int((np.bincount(grid.links.ravel()) == 1).sum())
    assert len(after) == pytest.approx(max((1 - share) * len(before), with_one_neighbour), abs=1 if share < 1 else 0)
    assert maze.stats.dead_ends == len(after)
    assert maze.open[plain.open].all()
    assert_solved(maze)


def test_braiding_leaves_no_corner_without_a_wall_inside_the_maze():
    maze = generate(grid_of("square", "30"), 1, braid=1)
    east, south = maze.grid.east_and_south(maze.open)
    assert not (east[:-1] & east[1:] & south[:, :-1] & south[:, 1:])[1:-1, 1:-1].any()


def test_a_maze_with_loops_can_be_braided_further():
    assert not dead_ends(braided(generate(grid_of(), 1, braid=0.5), 1, seed=2))


def assert_crossings_are_clean(maze):
    grid = maze.grid
    crossings = [set(grid.links[one]).intersection(grid.links[other]).pop() for one, other in maze.tunnels]
    assert crossings and not maze.open[maze.tunnels].any()
    assert not np.isin(grid.links, crossings).all(axis=1).any()
    assert not {maze.start, maze.goal, *grid.rim.tolist()}.intersection(crossings)
    for cell, under in zip(crossings, maze.tunnels, strict=True):
        over = np.flatnonzero(maze.open & (grid.links == cell).any(axis=1))
        assert len(over) == 2
        aims = grid.doors[[*over, *under]] - grid.centres[cell]
        aims /= np.linalg.norm(aims, axis=1, keepdims=True)
        assert aims[0] @ aims[1] < -0.9 and aims[2] @ aims[3] < -0.9 and abs(aims[0] @ aims[2]) < 0.85


@pytest.mark.parametrize("name", WEAVE_GRIDS)
@pytest.mark.parametrize("outline", [("14x14", None, None), ("18", "heart", None), ("36", None, "Hi")])
def test_a_woven_maze_is_perfect_with_every_algorithm(name, outline):
    grid = grid_of(name, *outline)
    for seed, options in enumerate(makers(grid)):
        maze = generate(grid, seed, weave=1 if seed % 3 else 0.4, ends=("opposite", "centre")[seed % 2], **options)
        assert_perfect(maze)
        assert_crossings_are_clean(maze)


@pytest.mark.parametrize("size", ["3x3", "4x3", "3x7", "5x5"])
def test_the_smallest_mazes_with_an_inner_cell_can_be_woven(size):
    for seed in range(60):
        maze = generate(grid_of("square", size), seed, weave=1)
        assert_perfect(maze)
        assert_crossings_are_clean(maze)


@pytest.mark.parametrize("name", WEAVE_GRIDS)
def test_braiding_leaves_crossings_whole(name):
    maze = generate(grid_of(name, "14x14"), 1, weave=0.8, braid=1)
    assert nx.is_connected(network(maze)) and not dead_ends(maze)
    assert_solved(maze)
    assert_crossings_are_clean(maze)


def test_crossings_follow_the_share():
    few, half, most = (len(generate(grid_of("square", "30"), 1, weave=share).tunnels) for share in (0.001, 0.5, 1))
    assert few == 1 and half == pytest.approx(most / 2, abs=1) and most > 180


def test_the_solution_keeps_its_course_and_goes_both_over_and_under():
    grid = grid_of("square", "30")
    plain, maze = generate(grid, 1), generate(grid, 1, weave=1)
    assert maze.tunnels.size and set(maze.solution) < set(plain.solution)
    assert len(maze.solution) > 0.8 * len(plain.solution)
    assert set(maze.solution).intersection(maze.passages[-len(maze.tunnels) :].mean(axis=1))


def test_a_maze_with_no_way_through_has_no_solution():
    maze = generate(grid_of(), 1)
    assert len(replace(maze, open=np.zeros_like(maze.open)).solution) == 0


@pytest.mark.parametrize("name", sorted(set(GRIDS) - set(WEAVE_GRIDS)))
def test_weave_is_refused_where_nothing_crosses_straight(folder, name):
    assert "square, hex, octagon or circle" in refusal("maze", "--grid", name, "--weave", "0.5", "-o", "maze.svg")


def test_weave_is_refused_where_there_is_no_room():
    with pytest.raises(InputError, match="larger size"):
        generate(grid_of("square", "9x2"), 1, weave=1)
