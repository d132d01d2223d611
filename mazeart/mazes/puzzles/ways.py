"""The ways through a maze with loops, for the puzzles that tell the right one by the things on it."""

from collections.abc import Iterator, Sequence

import numpy as np

from mazeart.core.errors import InputError
from mazeart.grids.base import Indices
from mazeart.kernels.graph import Graph
from mazeart.kernels.ways import Corridors, Route, Search
from mazeart.mazes.graphs import tabled
from mazeart.mazes.model import Maze

Pair = tuple[int, int]

# Our own mazes take a few thousand. An edited file may have any number of loops.
_MOST_STEPS = 300_000


def routes(maze: Maze, passages: Indices, things: Sequence[int] = ()) -> Iterator[Route]:
    """Every way along these passages that passes no cell twice. `things` are cells, no two the same."""
    graph = tabled(maze.grid.cell_count, passages, np.ones(len(passages), np.bool_))
    search = search_of(graph, maze, things)
    while found := more_routes(search, 1):
        yield from found


def search_of(graph: Graph, maze: Maze, things: Sequence[int]) -> Search:
    bits = {cell: 1 << place for place, cell in enumerate(things)}
    return Search(Corridors(graph, maze.start, maze.goal, bits), _MOST_STEPS)


def more_routes(search: Search, most: int) -> list[Route]:
    found: list[Route] = search.take(most)
    if search.steps < 0:
        raise InputError("puzzles.too_many_loops")
    return found


def cells_with(maze: Maze, kind: str) -> list[int]:
    """Where the things of one type stand."""
    return sorted({thing.cell for thing in maze.rule.objects if thing.type == kind}) if maze.rule else []
