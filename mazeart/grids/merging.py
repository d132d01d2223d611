"""Turns the pieces that clipping leaves into cells that a pencil can enter, with a centre each and doors between."""

from typing import NamedTuple

import numpy as np

from mazeart.grids.arrays import Numbers, best_of_each, components, cross, length, snapped, weighted_means
from mazeart.grids.base import LEAST_DOOR, OUTSIDE, Flags, Indices, Lengths
from mazeart.grids.clearance import Walls
from mazeart.grids.doorways import Doorways, runs_of
from mazeart.paths import Points

_LEAST_AREA = 0.45
_LEAST_SHARE = 0.8
"""Of its whole cell, for a piece of a cell that is small anyway."""
_LEAST_ROOM, _AMPLE_ROOM = 0.27, 0.42
"""From a centre to the nearest wall."""
_MOST_AREA = 3
_ROUNDS = 4
_TRIALS = np.stack(np.meshgrid(*[np.arange(-2, 3) * 0.14] * 2), axis=-1).reshape(-1, 2)
_EVERYWHERE = np.stack(np.meshgrid(*[np.linspace(0.1, 0.9, 13)] * 2), axis=-1).reshape(-1, 2)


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
    narrowest: float
    """The width of the tightest link."""


def merged_cells(pieces: Pieces) -> Cells:
    merger = _Merger(pieces)
    merger.absorb_slivers()
    for remaining in range(_ROUNDS, -1, -1):
        doorways = Doorways(pieces.vertices, merger.edges, merger.sides, merger.altered)
        chosen, widths = merger.line_up(doorways)
        if not (remaining and merger.clear_the_way(doorways, chosen[widths < LEAST_DOOR])):
            break
    link = doorways.link_of_edge(chosen)
    kept = ~_islands(pieces.vertices, merger.edges, merger.sides)
    return Cells(merger.edges[kept], merger.sides[kept], link[kept], merger.centres, widths.min(initial=1))


def _islands(vertices: Points, edges: Indices, sides: Numbers) -> Flags:
    """The edges of any small hole that merging has left inside one cell, where it would make a loop."""
    outer = np.flatnonzero(sides[:, 1] == OUTSIDE)
    runs, (tails, heads) = runs_of(edges[outer], sides[outer, 0]), edges[outer].T
    is_island = (np.bincount(runs, tails - heads) == 0) & (
        np.bincount(runs, cross(vertices[tails], vertices[heads])) < 0
    )
    islands = np.zeros(len(edges), np.bool_)
    islands[outer] = is_island[runs]
    return islands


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
        shared = np.bincount(pair, length(np.diff(self.pieces.vertices[self.edges[edge]], axis=1)[:, 0]))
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
        room = self._walls(self.unplaced).room_around(cells, trials)
        scores = np.minimum(room, _AMPLE_ROOM) - 0.2 * np.minimum(length(trials - middles), 1) - (room <= 0)
        scores[:, 0] += 0.1 * (room[:, 0] > _LEAST_ROOM)
        best = np.arange(len(cells)), np.argmax(np.round(scores, 4), axis=1)
        self.centres[cells], self.room[cells], self.unplaced[cells] = trials[best], room[best], False
        return self.room

    def line_up(self, doorways: Doorways) -> tuple[Numbers, Lengths]:
        """Moves centres to where they can see the doors that the maze cannot do without."""
        chosen, widths = doorways.choose(self.centres)
        needed = np.zeros(len(doorways.pairs), np.bool_)
        while len(tight := chosen[(widths < LEAST_DOOR) & ~needed[chosen]]):
            cells = np.unique(doorways.pairs[tight])
            needed[tight] = True
            for cell in cells[self.altered[cells]]:
                self._face(cell, doorways, needed)
            chosen, widths = doorways.choose(self.centres)
        return chosen, widths

    def _face(self, cell: int, doorways: Doorways, needed: Flags) -> None:
        walls = self._walls(np.arange(self.count) == cell)
        low, high = walls.tails.min(axis=0), walls.tails.max(axis=0)
        trials = snapped(np.vstack([self.centres[cell], low + (high - low) * _EVERYWHERE]))
        room = walls.room_around(np.array([cell]), trials[None])[0]
        roomy = room >= min(_LEAST_ROOM - 0.02, room[0])
        trials, room = trials[roomy], room[roomy]
        own = np.flatnonzero((doorways.pairs == cell).any(axis=1))
        widths = doorways.widths_from(
            np.full(len(trials) * len(own), cell), np.repeat(trials, len(own), axis=0), np.tile(own, len(trials))
        ).reshape(len(trials), -1)
        passes = (widths > LEAST_DOOR) + np.minimum(widths, 0.6)
        best = np.argmax(np.round((passes * np.where(needed[own], 5, 1)).sum(axis=1) + room, 4))
        self.centres[cell] = trials[best]

    def clear_the_way(self, doorways: Doorways, tight: Numbers) -> bool:
        """Takes down a wall at each tight door, unless that would leave a rambling cell. Says whether any fell."""
        pairs = doorways.pairs[tight]
        pairs = pairs[self.areas[pairs].sum(axis=1) < _MOST_AREA]
        # Each cell joins one other at a time.
        firsts = np.full(self.count, len(pairs))
        np.minimum.at(firsts, pairs, np.arange(len(pairs))[:, None])
        if len(pairs):
            self.join(pairs[(firsts[pairs] == np.arange(len(pairs))[:, None]).all(axis=1)])
            self.absorb_slivers()
        return bool(len(pairs))

    def _walls(self, wanted: Flags) -> Walls:
        return Walls.of(self.pieces.vertices, self.edges, self.sides, wanted)
