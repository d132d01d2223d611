"""The stretches of wall between clipped cells, and how wide a pencil can pass through each."""

from dataclasses import replace

import numpy as np

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, best_of_each, components, connected, distinct, length
from mazeart.grids.base import LEAST_DOOR, OUTSIDE, Flags, Indices, Lengths
from mazeart.grids.clearance import CellWalls
from mazeart.grids.meshed import middles_of_runs


def runs_of(edges: Indices, pairs: Numbers) -> Numbers:
    """A number for each edge, shared by those that lie end to end and have the same number in `pairs`."""
    several = np.flatnonzero(np.bincount(pairs)[pairs] > 1)
    ends = (pairs[several, None] * (int(edges.max(initial=0)) + 1) + edges[several]).ravel()
    order = np.argsort(ends, kind="stable")
    meets = np.flatnonzero(np.diff(ends[order]) == 0)
    return components(len(edges), several[order[np.stack([meets, meets + 1], axis=1)] // 2])


class Doorways:
    """One for each run of edges between two cells. A whole cell has no wall in the way of a whole side."""

    def __init__(self, vertices: Points, edges: Indices, sides: Numbers, altered: Flags) -> None:
        inner = np.flatnonzero(sides[:, 1] != OUTSIDE)
        pairs = np.sort(sides[inner], axis=1)
        keys = np.unique(pairs[:, 0] * len(altered) + pairs[:, 1], return_inverse=True)[1]
        runs = runs_of(edges[inner], keys)
        firsts = np.unique(runs, return_index=True)[1]
        self.pairs, self._keys = pairs[firsts], keys[firsts]
        self.of_edge = np.full(len(edges), -1)
        self.of_edge[inner] = runs
        tails, heads = vertices[edges[inner, 0]], vertices[edges[inner, 1]]
        self.lengths = np.bincount(runs, length(heads - tails)).astype(np.float64)
        self.middles = middles_of_runs(tails, heads, np.zeros(len(inner)), runs, len(firsts))
        self._watched = altered.copy()
        self._watched[self.pairs[np.bincount(runs) > 1]] = True
        walls = CellWalls.of(vertices, edges, sides, self._watched)
        self._walls = replace(walls, edges=self.of_edge[walls.edges])

    def widths_from(self, cells: Numbers, points: Points, doorways: Numbers) -> Lengths:
        """The widest pencil that goes straight from each point in a cell to a doorway of that cell."""
        return self._walls.width_along(cells, points, self.middles[doorways], doorways[:, None])

    def choose(self, centres: Points) -> tuple[Numbers, Lengths]:
        """The doorways that become links, and their widths. One is too narrow only if nothing else joins its cells."""
        widths = self.lengths.copy()
        doorway, side = np.nonzero(self._watched[self.pairs])
        cells = self.pairs[doorway, side]
        np.minimum.at(widths, doorway, self.widths_from(cells, centres[cells], doorway))
        best = np.sort(best_of_each(self._keys, widths))
        wide = np.round(widths[best], 4) >= LEAST_DOOR
        promise = widths[best] + np.minimum(self.lengths[best], 0.8)
        chosen = connected(len(centres), self.pairs[best], wide, promise)
        return best[chosen], np.round(widths[best[chosen]], 4)

    def hiding(self, doorways: Numbers, centres: Points) -> Numbers:
        """The cells whose centres have no clear way to one of these doorways."""
        doorway, side = np.nonzero(self._watched[self.pairs[doorways]])
        cells = self.pairs[doorways[doorway], side]
        return distinct(cells[self.widths_from(cells, centres[cells], doorways[doorway]) < LEAST_DOOR])

    def link_of_edge(self, chosen: Numbers) -> Indices:
        numbers = np.full(len(self.pairs) + 1, -1, np.int32)
        numbers[chosen] = np.arange(len(chosen))
        return np.asarray(numbers[self.of_edge])
