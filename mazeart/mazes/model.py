"""A finished maze."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Gap, Grid, Indices
from mazeart.kernels.flood import shortest_way
from mazeart.mazes.graphs import joined_cells, maze_graph, to_array


@dataclass(frozen=True)
class Stats:
    dead_ends: int
    deep_decisions: int
    effort: float
    """The wrong turns that the model solver expects, from the easier end."""


@dataclass(frozen=True, eq=False)
class Maze:
    grid: Grid
    open: NDArray[np.bool_]
    """For each of the grid's links, whether it is a passage."""
    start: int
    goal: int
    entrance: Gap
    exit: Gap | None
    """None when the goal is in the centre."""
    tunnels: Indices = field(default_factory=lambda: np.zeros((0, 2), np.int32))
    """Shape (n, 2): two closed links on opposite sides of a cell, joined by a passage under that cell."""

    @cached_property
    def passages(self) -> Indices:
        """Shape (n, 2): the cells that each passage joins, those of tunnels last."""
        return joined_cells(self.grid, self.open, self.tunnels)

    @cached_property
    def solution(self) -> Indices:
        """The cells of a shortest way from start to goal; none if an edited file has no way."""
        return to_array(shortest_way(maze_graph(self.grid, self.open, self.tunnels), self.start, self.goal))

    @cached_property
    def stats(self) -> Stats:
        return Stats(int((np.bincount(self.passages.ravel()) == 1).sum()), 0, 0.0)
