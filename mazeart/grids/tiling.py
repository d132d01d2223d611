"""Cells as bare rings of corners: what each grid's own file lays, and what clipping cuts."""

from dataclasses import dataclass

import numpy as np

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import STEPS, Numbers, connected, cross, dot, length, snapped, starts_of
from mazeart.grids.base import LEAST_DOOR, OUTSIDE, Indices, Lengths, Mesh
from mazeart.grids.meshed import MeshGrid


@dataclass(frozen=True, eq=False)
class Tiling:
    corners: Points
    """Each cell's corners in turn, clockwise as drawn. A corner of one cell is a corner of all that touch it."""
    owners: Numbers
    """The cell of each corner, never falling."""
    centres: Points
    rows: Indices | None = None
    hub: tuple[float, float] | None = None
    """Sides that run round this point are arcs."""

    def grid(self, name: str) -> MeshGrid:
        origin = snapped(self.corners.min(axis=0))
        return MeshGrid(name, self.mesh(origin), snapped(self.centres - origin), rows=self.rows)

    def mesh(self, origin: Points) -> Mesh:
        """With a link through every side that is long enough."""
        vertices, edges, sides = shared_edges(snapped(self.corners) - origin, self.owners, self.owners)
        inner = np.flatnonzero(sides[:, 1] != OUTSIDE)
        widths = length(vertices[edges[inner, 1]] - vertices[edges[inner, 0]])
        if (widths < LEAST_DOOR).any():
            inner = inner[connected(len(self.centres), sides[inner], widths >= LEAST_DOOR, widths)]
        link = np.full(len(edges), -1, np.int32)
        link[inner] = np.arange(len(inner))
        return Mesh(vertices, edges, sides, link, self.sweeps(vertices + origin, edges))

    def sweeps(self, vertices: Points, edges: Indices) -> Lengths:
        if self.hub is None:
            return np.zeros(len(edges))
        tails, heads = vertices[edges[:, 0]] - self.hub, vertices[edges[:, 1]] - self.hub
        runs_round = 2 * np.abs(length(heads) - length(tails)) < 1.5 * length(heads - tails)
        return np.where(runs_round, np.round(np.arctan2(cross(tails, heads), dot(tails, heads)), 6), 0.0)


def repeated_cells(centres: Points, stamps: Points, rows: Indices | None = None) -> Tiling:
    """Cells with as many corners each. `stamps` holds them, relative to the centre, for all cells or for each."""
    corners = centres[:, None] + stamps
    return Tiling(corners.reshape(-1, 2), np.repeat(np.arange(len(centres)), corners.shape[1]), centres, rows)


def columns_and_rows(width: int, height: int) -> tuple[Numbers, Numbers, Indices]:
    """The column and the row of each cell, and the cells' numbers as rows."""
    numbers = np.arange(width * height, dtype=np.int32)
    return numbers % width, numbers // width, numbers.reshape(height, width)


def following(rings: Numbers) -> Numbers:
    """For each corner, the index of the next one round its ring."""
    firsts = np.flatnonzero(starts_of(rings))
    after = np.arange(1, len(rings) + 1)
    after[np.append(firsts[1:], len(rings)) - 1] = firsts
    return after


def shared_edges(corners: Points, rings: Numbers, owners: Numbers) -> tuple[Points, Indices, Indices]:
    """A mesh's vertices, edges and sides, in an order that depends on position alone. No corner is negative."""
    steps = np.rint(corners * STEPS).astype(np.int64)
    stride = int(steps[:, 0].max()) + 1
    places, tails = np.unique(steps[:, 1] * stride + steps[:, 0], return_inverse=True)
    vertices = np.stack(np.divmod(places, stride)[::-1], axis=1) / STEPS
    heads = tails[following(rings)]
    real = tails != heads
    tails, heads, owners = tails[real], heads[real], owners[real]

    keys = np.minimum(tails, heads) * len(places) + np.maximum(tails, heads)
    # A stable sort leaves the lower cell first.
    order = np.argsort(keys, kind="stable")
    is_first = starts_of(keys[order])
    first = order[is_first]
    sides = np.full((len(first), 2), OUTSIDE, np.int32)
    sides[:, 0] = owners[first]
    sides[np.cumsum(is_first)[~is_first] - 1, 1] = owners[order[~is_first]]
    return vertices, np.stack([tails[first], heads[first]], axis=1).astype(np.int32), sides
