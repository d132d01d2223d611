"""How much room a pencil has inside a cell."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, cross, distance_to_segment, matches
from mazeart.grids.base import OUTSIDE, Flags, Indices, Lengths


@dataclass(frozen=True, eq=False)
class CellWalls:
    """The sides of some cells, each running clockwise round its cell."""

    cells: Numbers
    edges: Numbers
    tails: Points
    heads: Points

    @classmethod
    def of(cls, vertices: Points, edges: Indices, sides: Numbers, wanted: Flags) -> Self:
        edge, side = np.nonzero(wanted[sides] & (sides != OUTSIDE))
        return cls(sides[edge, side], edge, vertices[edges[edge, side]], vertices[edges[edge, 1 - side]])

    def room_around(self, cells: Numbers, points: Points) -> Lengths:
        """From `points`, of shape (cells, n, 2), to the nearest side of their cell; negative outside it."""
        asker, wall = matches(cells, self.cells)
        firsts = np.searchsorted(asker, np.arange(len(cells)))
        tails, heads, at = self.tails[wall, None], self.heads[wall, None], points[asker]
        x, y, run = at[..., 0], at[..., 1], heads - tails
        tail_above, head_above = tails[..., 1] <= y, heads[..., 1] <= y
        is_right = run[..., 0] * (y - tails[..., 1]) > run[..., 1] * (x - tails[..., 0])
        passes = (tail_above != head_above) & (is_right == tail_above)
        room = np.minimum.reduceat(distance_to_segment(at, tails, heads), firsts)
        return np.where(np.logical_xor.reduceat(passes, firsts), room, -room)

    def width_along(self, cells: Numbers, starts: Points, ends: Points, removed: Numbers) -> Lengths:
        """The widest pencil that can go straight from each start to its end, once a row of `removed` edges is gone."""
        asker, wall = matches(cells, self.cells)
        stands = (removed[asker] != self.edges[wall, None]).all(axis=1)
        asker, wall = asker[stands], wall[stands]
        a, b, c, d = starts[asker], ends[asker], self.tails[wall], self.heads[wall]
        room = np.minimum.reduce(
            [distance_to_segment(*three) for three in ((a, c, d), (b, c, d), (c, a, b), (d, a, b))]
        )
        room[(cross(b - a, c - a) * cross(b - a, d - a) < 0) & (cross(d - c, a - c) * cross(d - c, b - c) < 0)] = 0
        least = np.ones(len(cells))
        np.minimum.at(least, asker, room)
        return 2 * least
