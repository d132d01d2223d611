"""Any grid that is held as its mesh: all but plain squares."""

from functools import cached_property

import numpy as np

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import (
    Numbers,
    best_of_each,
    distinct,
    length,
    point_on_edge,
    share_along,
    snapped,
    weighted_means,
)
from mazeart.grids.base import Gap, Grid, Indices, Lengths, Mesh
from mazeart.grids.openings import Openings, bare_openings, find_openings, with_room_for_figures


class MeshGrid(Grid):
    def __init__(
        self, name: str, mesh: Mesh, centres: Points, *, rows: Indices | None = None, shaped: bool = False
    ) -> None:
        self.name, self.mesh, self.centres, self.rows, self.shaped = name, mesh, centres, rows, shaped
        self.cell_count = len(centres)
        self.link_count = int(mesh.link.max()) + 1
        width, height = mesh.vertices.max(axis=0).tolist()
        self.extent = (width, height)

    @cached_property
    def links(self) -> Indices:
        opens = self.mesh.link >= 0
        first, second = self.mesh.sides[opens].T
        links = np.empty((self.link_count, 2), np.int32)
        links[self.mesh.link[opens]] = np.stack([np.minimum(first, second), np.maximum(first, second)], axis=1)
        return links

    @cached_property
    def doors(self) -> Points:
        opens = self.mesh.link >= 0
        ends = self.mesh.vertices[self.mesh.edges[opens]]
        return middles_of_runs(ends[:, 0], ends[:, 1], self.mesh.sweep[opens], self.mesh.link[opens], self.link_count)

    @cached_property
    def _openings(self) -> Openings:
        if self.limbs is None:
            return find_openings(self.mesh, self.centres, self.shaped)
        bare = bare_openings(self.mesh, self.centres, self.limbs, self.extent)
        return with_room_for_figures(self.mesh, bare, self.limbs, self.extent)

    @cached_property
    def rim(self) -> Indices:
        return distinct(self._openings.cells)

    def open_all_round(self) -> Grid:
        if self.limbs is None:
            return self
        same = MeshGrid(self.name, self.mesh, self.centres, shaped=True)
        same.extent, same._openings = self.extent, bare_openings(self.mesh, self.centres, self.limbs, self.extent)
        return same

    def gap(self, cell: int, toward: tuple[float, float]) -> Gap:
        return self._openings.facing(cell, toward)


def middles_of_runs(tails: Points, heads: Points, sweeps: Lengths, runs: Numbers, count: int) -> Points:
    """The middle of each run of edges that lie end to end."""
    shares = np.full(len(runs), 0.5)
    if len(runs) > count:
        means = weighted_means(runs, (tails + heads) / 2, length(heads - tails), count)[runs]
        shares = share_along(means, tails, heads)
        nearest = best_of_each(runs, -length(tails + (heads - tails) * shares[:, None] - means))
        tails, heads, sweeps, shares = (each[nearest] for each in (tails, heads, sweeps, shares))
        runs = runs[nearest]
    middles = np.empty((count, 2))
    middles[runs] = point_on_edge(tails, heads, sweeps, shares)
    return snapped(middles)
