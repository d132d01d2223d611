"""Turns the pieces that clipping leaves into cells that a pencil can enter, each with a centre."""

from typing import NamedTuple

import numpy as np

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, best_of_each, length, snapped, weighted_means
from mazeart.grids.base import OUTSIDE, Flags, Indices, Lengths
from mazeart.grids.doorways import runs_of
from mazeart.grids.loose_cells import LooseCells

_LEAST_AREA = 0.45
_LEAST_SHARE = 0.8
"""Of its whole cell, for a piece of a cell that is small anyway."""
_LEAST_ROOM, _AMPLE_ROOM = 0.27, 0.42
"""From a centre to the nearest wall."""
_TRIALS = np.stack(np.meshgrid(*[np.arange(-2, 3) * 0.14] * 2), axis=-1).reshape(-1, 2)


class ClippedPieces(NamedTuple):
    """A mesh of pieces, and then a column for each thing known of a piece."""

    vertices: Points
    edges: Indices
    sides: Numbers
    homes: Numbers
    """The cell of the tiling that it was cut from."""
    areas: Lengths
    home_areas: Lengths
    home_centres: Points
    centroids: Points
    insides: Points


def merged_cells(pieces: ClippedPieces) -> LooseCells:
    merger = _Merger(pieces)
    merger.absorb_slivers()
    return LooseCells(merger.vertices, merger.edges, merger.sides, merger.centres, merger.altered)


class _Merger(LooseCells):
    def __init__(self, pieces: ClippedPieces) -> None:
        altered = np.abs(pieces.areas - pieces.home_areas) > 0.002
        super().__init__(pieces.vertices, pieces.edges, pieces.sides.copy(), pieces.home_centres.copy(), altered)
        self.pieces, self.count = pieces, len(pieces.areas)
        self.cell_of: Numbers = np.arange(self.count)
        self.unplaced = self.altered.copy()
        self.room = np.ones(self.count)

    @property
    def areas(self) -> Lengths:
        return np.round(np.bincount(self.cell_of, self.pieces.areas), 6)

    def join(self, pairs: Numbers) -> None:
        numbers = self.unite(pairs)
        firsts, grown = np.unique(numbers, return_index=True)[1], np.bincount(numbers) > 1
        self.count, self.cell_of = len(firsts), numbers[self.cell_of]
        self.room, self.unplaced = self.room[firsts], self.unplaced[firsts] | grown

    def absorb_slivers(self) -> None:
        """Until every cell is large enough, and has room round its centre."""
        while True:
            least = np.zeros(self.count)
            np.maximum.at(least, self.cell_of, np.minimum(_LEAST_AREA, _LEAST_SHARE * self.pieces.home_areas))
            slivers = self.altered & (self.areas < least)
            if self.count == 1 or not slivers.any():
                slivers = self.place_centres() < _LEAST_ROOM
            if self.count == 1 or not slivers.any():
                return
            self._absorb(slivers)

    def _absorb(self, slivers: Flags) -> None:
        """Joins slivers to the neighbours that share most wall with them, small neighbours first."""
        edge, side = np.nonzero(slivers[self.sides] & (self.sides[:, 1:] != OUTSIDE))
        keys, pair = np.unique(self.sides[edge, side] * self.count + self.sides[edge, 1 - side], return_inverse=True)
        shared = np.bincount(pair, length(np.diff(self.vertices[self.edges[edge]], axis=1)[:, 0]))
        # Two cells that meet twice have something between them, which their union would surround.
        meetings = np.bincount(pair[np.unique(runs_of(self.edges[edge], pair), return_index=True)[1]])
        (sliver, host), areas = np.divmod(keys, self.count), self.areas
        best = best_of_each(sliver, shared / (1 + 0.6 * areas[host]) - 10 * meetings)
        sliver, host = sliver[best], host[best]
        # A sliver that takes in a smaller one may then be large enough.
        waits = np.isin(sliver, host[areas[sliver] < areas[host]])
        sliver, host = sliver[~waits], host[~waits]
        self.join(np.stack([sliver, host], axis=1)[best_of_each(host, areas[sliver])])

    def place_centres(self) -> Lengths:
        """Gives the room round each. The tiling's own centre stays where it can, so that corridors run straight."""
        pieces, cells = self.pieces, np.flatnonzero(self.unplaced)
        if not len(cells):
            return self.room
        members = np.flatnonzero(self.unplaced[self.cell_of])
        largest = members[best_of_each(self.cell_of[members], pieces.areas[members])]
        middles = weighted_means(self.cell_of[members], pieces.centroids[members], pieces.areas[members], self.count)
        middles = middles[cells, None]
        known = [pieces.home_centres[largest, None], middles, pieces.insides[largest, None]]
        trials = snapped(np.concatenate([*known, pieces.centroids[largest, None] + _TRIALS], axis=1))
        room = self.walls(self.unplaced).room_around(cells, trials)
        scores = np.minimum(room, _AMPLE_ROOM) - 0.2 * np.minimum(length(trials - middles), 1) - (room <= 0)
        scores[:, 0] += 0.1 * (room[:, 0] > _LEAST_ROOM)
        best = np.arange(len(cells)), np.argmax(np.round(scores, 4), axis=1)
        self.centres[cells], self.room[cells], self.unplaced[cells] = trials[best], room[best], False
        return self.room
