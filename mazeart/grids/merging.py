"""Turns the pieces that clipping leaves into cells that a pencil can enter, with a centre each and doors between."""

from typing import NamedTuple

import numpy as np

from mazeart.grids.arrays import Numbers, best_of_each, components, connected, length, snapped, weighted_means
from mazeart.grids.base import LEAST_DOOR, OUTSIDE, Flags, Indices, Lengths
from mazeart.grids.clearance import Walls
from mazeart.grids.meshed import middles_of_runs
from mazeart.paths import Points

_LEAST_AREA = 0.45
_LEAST_SHARE = 0.8
"""Of its whole cell, for a piece of a cell that is small anyway."""
_LEAST_ROOM, _AMPLE_ROOM = 0.27, 0.42
"""From a centre to the nearest wall."""
_ROUNDS = 8
_TRIALS = np.stack(np.meshgrid(*[np.arange(-2, 3) * 0.14] * 2), axis=-1).reshape(-1, 2)


class Pieces(NamedTuple):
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


class Cells(NamedTuple):
    edges: Indices
    sides: Numbers
    link: Indices
    centres: Points


def merged_cells(pieces: Pieces) -> Cells:
    merger = _Merger(pieces)
    merger.absorb_small()
    for _ in range(_ROUNDS):
        cramped = merger.place_centres() < _LEAST_ROOM
        if cramped.any() and merger.count > 1:
            merger.absorb(cramped)
            continue
        link, tight = merger.doors()
        if not len(tight):
            return Cells(merger.edges, merger.sides, link, merger.centres)
        merger.join(tight)
    merger.place_centres()
    return Cells(merger.edges, merger.sides, merger.doors()[0], merger.centres)


class _Merger:
    def __init__(self, pieces: Pieces) -> None:
        self.pieces, self.edges, self.sides = pieces, pieces.edges, pieces.sides
        self.count = len(pieces.areas)
        self.cell_of: Numbers = np.arange(self.count)
        self.centres = pieces.home_centres.copy()
        self.altered: Flags = np.abs(pieces.areas - pieces.home_areas) > 0.002
        self.unplaced = self.altered.copy()
        self.room = np.ones(self.count)

    @property
    def areas(self) -> Lengths:
        return np.round(np.bincount(self.cell_of, self.pieces.areas), 6)

    def join(self, pairs: Numbers) -> None:
        numbers = components(self.count, pairs)
        firsts = np.unique(numbers, return_index=True)[1]
        grown = np.bincount(numbers) > 1
        self.count, self.cell_of = len(firsts), numbers[self.cell_of]
        self.centres, self.room = self.centres[firsts], self.room[firsts]
        self.altered, self.unplaced = self.altered[firsts] | grown, self.unplaced[firsts] | grown
        sides = np.append(numbers, OUTSIDE)[self.sides]
        stays = sides[:, 0] != sides[:, 1]
        self.edges, self.sides = self.edges[stays], sides[stays]

    def absorb_small(self) -> None:
        while self.count > 1:
            least = np.full(self.count, _LEAST_AREA)
            least[self.cell_of] = np.minimum(_LEAST_AREA, _LEAST_SHARE * self.pieces.home_areas)
            small = self.altered & (self.areas < least)
            if not small.any():
                return
            self.absorb(small)

    def absorb(self, slivers: Flags) -> None:
        """Joins slivers to the neighbours that share most wall with them, small neighbours first."""
        edge, side = np.nonzero(slivers[self.sides] & (self.sides[:, 1:] != OUTSIDE))
        keys, pair = np.unique(self.sides[edge, side] * self.count + self.sides[edge, 1 - side], return_inverse=True)
        shared = np.bincount(pair, length(np.diff(self.pieces.vertices[self.edges[edge]], axis=1)[:, 0]))
        (sliver, host), areas = np.divmod(keys, self.count), self.areas
        best = best_of_each(sliver, shared / (1 + 0.6 * areas[host]))
        sliver, host = sliver[best], host[best]
        # A sliver that takes in a smaller one may then be large enough.
        waits = np.isin(sliver, host[areas[sliver] < areas[host]])
        self.join(np.stack([sliver, host], axis=1)[~waits])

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
        room = self._walls(self.unplaced).room_around(cells, trials)
        scores = np.minimum(room, _AMPLE_ROOM) - 0.2 * np.minimum(length(trials - middles), 1) - (room <= 0)
        scores[:, 0] += 0.1 * (room[:, 0] > _LEAST_ROOM)
        best = np.arange(len(cells)), np.argmax(np.round(scores, 4), axis=1)
        self.centres[cells], self.room[cells], self.unplaced[cells] = trials[best], room[best], False
        return self.room

    def doors(self) -> tuple[Indices, Numbers]:
        """Each edge's link, and the pairs of cells whose link is too tight but is all that joins them."""
        inner = np.flatnonzero(self.sides[:, 1] != OUTSIDE)
        pairs = np.sort(self.sides[inner], axis=1)
        keys = np.unique(pairs[:, 0] * self.count + pairs[:, 1], return_inverse=True)[1]
        runs = self._runs(inner, keys)
        firsts = np.unique(runs, return_index=True)[1]
        pairs, widths = pairs[firsts], self._widths(inner, runs, pairs[firsts])
        best = np.sort(best_of_each(keys[firsts], widths))
        wide = np.round(widths[best], 4) >= LEAST_DOOR
        chosen = connected(self.count, pairs[best], wide, widths[best])
        numbers = np.full(len(pairs), -1, np.int32)
        numbers[best[chosen]] = np.arange(chosen.sum())
        link = np.full(len(self.edges), -1, np.int32)
        link[inner] = numbers[runs]
        return link, pairs[best[chosen & ~wide]]

    def _runs(self, inner: Numbers, keys: Numbers) -> Numbers:
        """A number for each of these edges, shared by those that lie end to end between the same two cells."""
        several = np.flatnonzero(np.bincount(keys)[keys] > 1)
        ends = (keys[several, None] * len(self.pieces.vertices) + self.edges[inner[several]]).ravel()
        order = np.argsort(ends, kind="stable")
        meets = np.flatnonzero(np.diff(ends[order]) == 0)
        return components(len(inner), several[order[np.stack([meets, meets + 1], axis=1)] // 2])

    def _widths(self, inner: Numbers, runs: Numbers, pairs: Numbers) -> Lengths:
        """The widest pencil that goes from one centre straight to the door, and straight on to the other."""
        ends = self.pieces.vertices[self.edges[inner]]
        widths = np.bincount(runs, length(ends[:, 1] - ends[:, 0])).astype(np.float64)
        run, side = np.nonzero(self.altered[pairs])
        if not len(run):
            return widths
        doors = middles_of_runs(ends[:, 0], ends[:, 1], np.zeros(len(inner)), runs, len(pairs))
        run_of_edge = np.full(len(self.edges), -1)
        run_of_edge[inner] = runs
        walls = self._walls(self.altered)
        walls = Walls(walls.cells, run_of_edge[walls.edges], walls.tails, walls.heads)
        cells = pairs[run, side]
        np.minimum.at(widths, run, walls.width_along(cells, self.centres[cells], doors[run], run[:, None]))
        return widths

    def _walls(self, wanted: Flags) -> Walls:
        return Walls.of(self.pieces.vertices, self.edges, self.sides, wanted)
