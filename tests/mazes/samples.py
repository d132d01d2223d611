"""Grids to dig in, and mazes as networkx sees them."""

from functools import cache

import networkx as nx

from mazeart.core.units import parse_size
from mazeart.grids.catalogue import build_grid
from mazeart.grids.outlines import outline_of, outline_of_text
from mazeart.mazes.catalogue import ALGORITHMS, GRAPH_ALGORITHMS


@cache
def grid_of(name="square", size="12x10", shape=None, text=None):
    outline = outline_of(shape) if shape else outline_of_text(text) if text else None
    return build_grid(name, parse_size(size), 1, outline)


def makers(grid):
    """The options of every algorithm that suits a grid, and of two levels."""
    algorithms = GRAPH_ALGORITHMS if grid.rows is None else ALGORITHMS
    return [{"algorithm": algorithm} for algorithm in algorithms] + [{"difficulty": 1}, {"difficulty": 4.5}]


def network(maze):
    graph = nx.MultiGraph(maze.passages.tolist())
    graph.add_nodes_from(range(maze.grid.cell_count))
    return graph


def dead_ends(maze):
    return {cell for cell, ways in network(maze).degree if ways == 1}


def assert_solved(maze):
    graph, solution = network(maze), maze.solution.tolist()
    assert (solution[0], solution[-1]) == (maze.start, maze.goal)
    assert nx.is_path(graph, solution)
    assert len(solution) == nx.shortest_path_length(graph, maze.start, maze.goal) + 1


def assert_perfect(maze):
    assert nx.is_tree(network(maze))
    assert_solved(maze)
