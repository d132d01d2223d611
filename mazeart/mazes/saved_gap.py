"""The model of a saved entrance or exit, and the way from it."""

import math

import numpy as np

from mazeart.core.errors import InputError
from mazeart.core.saved import Count, SavedModel, key
from mazeart.grids.base import OUTSIDE, Gap, Grid

Point = tuple[float, float]


class SavedGap(SavedModel):
    """An opening in the outer wall, in cell units."""

    edges: list[Count] = key("The edges of the grid that it removes.", min_length=1)
    middle: Point
    outward: Point = key("A unit vector.")


def gap_from_json(saved: SavedGap, name: str, grid: Grid, cell: int) -> Gap:
    gap = Gap(cell, tuple(saved.edges), saved.middle, saved.outward)
    if not (abs(math.hypot(*gap.outward) - 1) < 0.01 and _is_in_outer_wall(gap, grid)):
        raise InputError("saved.not_in_outer_wall", cell=cell).at(name)
    return gap


def _is_in_outer_wall(gap: Gap, grid: Grid) -> bool:
    if grid.lattice:
        return gap.cell in grid.rim and grid.gap(gap.cell, gap.outward) == gap
    mesh, edges = grid.mesh, list(gap.edges)
    if max(edges) >= len(mesh.edges):
        return False
    is_near = np.abs(mesh.vertices[mesh.edges[edges]] - gap.middle).max() < 3
    return bool(is_near and (mesh.sides[edges] == (gap.cell, OUTSIDE)).all())
