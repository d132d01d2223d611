"""Clipped cells while they can still be joined and divided."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, components, length, snapped
from mazeart.grids.base import OUTSIDE, Flags, Indices
from mazeart.grids.clearance import CellWalls

LEAST_ROOM = 0.25
"""From a centre to the nearest wall."""
_SHORTEST_CUT, _LONGEST_CUT = 0.5, 1.6


@dataclass(eq=False)
class LooseCells:
    vertices: Points
    edges: Indices
    sides: Numbers
    centres: Points
    altered: Flags
    """The cells that are no longer as their tiling laid them."""

    def walls(self, wanted: Flags) -> CellWalls:
        return CellWalls.of(self.vertices, self.edges, self.sides, wanted)

    def walls_of(self, cell: int) -> CellWalls:
        return self.walls(np.arange(len(self.centres)) == cell)

    def unite(self, pairs: Numbers) -> Numbers:
        """Gives each old cell's new number. A union keeps the centre of its first member."""
        numbers = components(len(self.centres), pairs)
        firsts = np.unique(numbers, return_index=True)[1]
        self.centres, self.altered = self.centres[firsts], self.altered[firsts] | (np.bincount(numbers) > 1)
        sides = np.append(numbers, OUTSIDE)[self.sides]
        stays = sides[:, 0] != sides[:, 1]
        self.edges, self.sides = self.edges[stays], sides[stays]
        return numbers


def divide(loose: LooseCells, cell: int) -> None:
    """Cuts a bent cell from corner to corner into the two most compact parts, if it has room for two."""
    walls = loose.walls_of(cell)
    ring = _in_order(walls)
    corners = walls.tails[ring]
    spans = length(corners[:, None] - corners)
    cuts = np.argwhere(np.triu((spans >= _SHORTEST_CUT) & (spans <= _LONGEST_CUT), 2))
    cuts = cuts[cuts[:, 1] - cuts[:, 0] < len(ring) - 1]
    if len(ring) < len(walls.edges) or not len(cuts):
        return
    cuts = cuts[shapely.contains(shapely.Polygon(corners), shapely.linestrings(corners[cuts]))]
    if not len(cuts):
        return
    parts = _halves(corners, cuts)
    cores = shapely.buffer(parts, -LEAST_ROOM, quad_segs=4)
    costs = shapely.area(shapely.convex_hull(parts)).sum(axis=1) + 0.1 * spans[tuple(cuts.T)]
    costs[shapely.is_empty(cores).any(axis=1)] = np.inf
    if not np.isfinite(costs).any():
        return
    best = np.argmin(np.round(costs, 4))
    _hand_over(loose, cell, walls.edges[ring[slice(*cuts[best])]])
    loose.centres[[-1, cell]] = snapped(shapely.get_coordinates(shapely.point_on_surface(cores[best])))


def _in_order(walls: CellWalls) -> Numbers:
    """The sides of one cell, round from its first."""
    leaving = {tuple(tail): index for index, tail in enumerate(walls.tails.tolist())}
    ring = [0]
    while (after := leaving[tuple(walls.heads[ring[-1]].tolist())]) not in ring:
        ring.append(after)
    return np.array(ring)


def _halves(corners: Points, cuts: Numbers) -> Any:
    """Two polygons for each cut: from its first corner round to its last, and from there on to the first."""
    counts = (cuts[:, ::-1] - cuts).ravel() % len(corners) + 1
    owners = np.repeat(np.arange(len(counts)), counts)
    steps = np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]
    rings = shapely.linearrings(corners[(cuts.ravel()[owners] + steps) % len(corners)], indices=owners)
    return shapely.polygons(rings).reshape(-1, 2)


def _hand_over(loose: LooseCells, cell: int, edges: Numbers) -> None:
    """Gives these sides of a cell, which lie end to end, to a new cell, and closes both with one more edge."""
    new, side = len(loose.centres), (loose.sides[edges, 1] == cell).astype(np.int64)
    closing = loose.edges[edges[0], side[0]], loose.edges[edges[-1], 1 - side[-1]]
    loose.sides[edges, side] = new
    loose.edges, loose.sides = np.vstack([loose.edges, closing]), np.vstack([loose.sides, (cell, new)])
    loose.centres, loose.altered = np.vstack([loose.centres, (0, 0)]), np.append(loose.altered, True)
