"""A grid of whole cells with some of them taken out, some doors walled up, or gently bent."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeart.grids.arrays import Numbers, components, connected, snapped
from mazeart.grids.base import OUTSIDE, Flags, Gap, Grid, Lengths, Mesh
from mazeart.grids.clearance import CellWalls
from mazeart.grids.meshed import MeshGrid
from mazeart.kernels.rng import Rng

# A steeper bend would narrow the corridors.
_SLOPE = 0.085


class CutGrid(NamedTuple):
    grid: MeshGrid
    cells: Numbers
    """The new number of each old cell, or OUTSIDE."""
    edges: Numbers
    """The same for the edges that remain."""
    links: Flags
    """The old links that remain, in order."""

    def gap(self, old: Gap) -> Gap:
        return old._replace(cell=int(self.cells[old.cell]), edges=tuple(self.edges[list(old.edges)].tolist()))


def without_cells(grid: Grid, removed: Flags) -> CutGrid:
    """Cells that this cuts off from the largest part go too."""
    parts = components(grid.cell_count, grid.links[~removed[grid.links].any(axis=1)])
    kept = ~removed & (parts == np.argmax(np.bincount(parts, ~removed)))
    cells = np.append(np.where(kept, np.cumsum(kept) - 1, OUTSIDE), OUTSIDE)
    links = np.asarray(kept[grid.links].all(axis=1))
    new_links = np.append(np.where(links, np.cumsum(links) - 1, -1), -1)

    mesh = grid.mesh
    sides = cells[mesh.sides]
    stays = (sides != OUTSIDE).any(axis=1)
    # Only an edge's second side may be the outside.
    turned = sides[:, :1] == OUTSIDE
    cut = Mesh(
        mesh.vertices,
        np.where(turned, mesh.edges[:, ::-1], mesh.edges)[stays],
        np.where(turned, sides[:, ::-1], sides)[stays].astype(np.int32),
        new_links[mesh.link][stays].astype(np.int32),
        np.where(turned[:, 0], 0.0 - mesh.sweep, mesh.sweep)[stays],
    )
    return CutGrid(MeshGrid(grid.name, cut, grid.centres[kept]), cells[:-1], np.cumsum(stays) - 1, links)


def door_widths(grid: Grid) -> Lengths:
    """For each link, the widest pencil that goes through it from centre to centre."""
    mesh, cells = grid.mesh, grid.links.ravel()
    walls = CellWalls.of(mesh.vertices, mesh.edges, mesh.sides, np.ones(grid.cell_count, np.bool_))
    links = np.arange(grid.link_count).repeat(2)
    walls = replace(walls, edges=mesh.link[walls.edges])
    widths = walls.width_along(cells, grid.centres[cells], grid.doors[links], links[:, None])
    return np.asarray(widths.reshape(-1, 2).min(axis=1).round(4))


def without_narrow_doors(grid: Grid, least: float) -> Grid:
    """A narrower door becomes a wall for good, unless nothing wider joins its cells."""
    mesh, widths = grid.mesh, door_widths(grid)
    kept = connected(grid.cell_count, grid.links, widths >= least, widths)
    numbers = np.append(np.where(kept, np.cumsum(kept) - 1, -1), -1).astype(np.int32)
    walled = copy(grid)
    walled.mesh, walled.link_count = mesh._replace(link=numbers[mesh.link]), int(kept.sum())
    walled.links, walled.doors = grid.links[kept], grid.doors[kept]
    return walled


def bent(grid: Grid, extent: tuple[float, float], reach: float, rng: Rng) -> MeshGrid:
    """Stretched to this extent, with rows and columns that bend every `reach` cells. Rings stay as they are."""
    if grid.mesh.sweep.any():
        return MeshGrid(grid.name, grid.mesh, grid.centres)
    points = np.concatenate([grid.mesh.vertices, grid.centres]) * np.divide(extent, grid.extent)
    shifts = np.empty_like(points)
    for axis in (0, 1):
        along = points[:, 1 - axis] / reach + rng.random()
        knots = np.array([(-1) ** knot * rng.uniform(0.3, 1) for knot in range(int(along.max()) + 2)])
        knot, share = along.astype(np.intp), along % 1
        wave = knots[knot] + (knots[knot + 1] - knots[knot]) * share * share * (3 - 2 * share)
        # The sides keep their places, and so the margins.
        from_side = np.minimum(points[:, axis], extent[axis] - points[:, axis])
        shifts[:, axis] = _SLOPE * wave * np.clip(from_side, 0, reach)
    vertices, centres = np.split(snapped(points + shifts), [len(grid.mesh.vertices)])
    return MeshGrid(grid.name, grid.mesh._replace(vertices=vertices), centres)
