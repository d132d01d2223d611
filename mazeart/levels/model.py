"""A game level. Places are (column, row) in tiles, from the top left."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import InputError
from mazeart.grids.base import Indices
from mazeart.grids.square import SquareGrid
from mazeart.kernels.flood import shortest_way
from mazeart.mazes.graphs import Site, to_array

Place = tuple[int, int]
FLOOR, WALL, START, GOAL, SOLUTION = range(5)


@dataclass(frozen=True, eq=False)
class Level:
    walls: NDArray[np.bool_]
    """Shape (height, width)."""
    start: Place
    goal: Place
    rooms: Indices = field(default_factory=lambda: np.zeros((0, 4), np.int32))
    """Shape (n, 4): the column, row, width and height of each room's floor."""

    @property
    def width(self) -> int:
        return int(self.walls.shape[1])

    @property
    def height(self) -> int:
        return int(self.walls.shape[0])

    @cached_property
    def solution(self) -> Indices:
        """Shape (n, 2): the places of a shortest walk from start to goal, by steps up, down, left and right."""
        floor = ~self.walls
        steps = np.concatenate([(floor[:, :-1] & floor[:, 1:]).ravel(), (floor[:-1] & floor[1:]).ravel()])
        start, goal = (row * self.width + column for column, row in (self.start, self.goal))
        walk = shortest_way(Site(SquareGrid(self.width, self.height), steps).graph, start, goal)
        if not len(walk):
            raise InputError("levels.no_way")
        return np.stack(np.divmod(to_array(walk), np.int32(self.width))[::-1], axis=1)

    def marks(self, solution: bool) -> NDArray[np.uint8]:
        """Each tile as FLOOR, WALL, START, GOAL or, if asked for, SOLUTION."""
        marks = self.walls.astype(np.uint8)
        if solution:
            marks[self.solution[:, 1], self.solution[:, 0]] = SOLUTION
        marks[self.start[::-1]] = START
        marks[self.goal[::-1]] = GOAL
        return marks
