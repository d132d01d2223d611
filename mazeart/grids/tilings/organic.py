"""Relaxed Voronoi cells in a rectangle.

Each site stays within its own unit square, so its neighbours are in the squares nearby and the cost is linear.
"""

from math import ceil

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from mazeart.core.units import Size
from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, cross, weighted_means
from mazeart.grids.tiling import Tiling, columns_and_rows, following
from mazeart.grids.tilings.square import extent, fit
from mazeart.kernels.rng import Rng
from mazeart.kernels.voronoi import FINE, MARGIN, SQUARE, voronoi_corners

__all__ = ["cover", "extent", "fit", "lay"]

_RELAXATIONS = 3
# Keeps a site apart from its own mirror image.
_INSET = 20


def lay(size: Size, seed: int | str) -> Tiling:
    width, height = size.sides
    squares = np.stack(columns_and_rows(width, height)[:2], axis=1).astype(np.int64) * SQUARE
    draws = np.frombuffer(Rng(seed, "organic sites").block(2 * width * height), "<u4").reshape(-1, 2)
    sites = squares + (draws % SQUARE).astype(np.int32)
    for _ in range(_RELAXATIONS + 1):
        sites = np.clip(sites, squares + _INSET, squares + SQUARE - _INSET)
        owners, corners = _cells(sites, width, height)
        placed, sites = sites, sites + np.rint(_centroids(owners, corners) / FINE).astype(np.int32)
    return Tiling((corners + placed[owners] * FINE) / (SQUARE * FINE), owners, sites / SQUARE)


def cover(width: float, height: float, seed: int | str) -> Tiling:
    return lay(Size(ceil(width) + 2, ceil(height) + 2), seed)


def _cells(sites: Numbers, width: int, height: int) -> tuple[Numbers, Points]:
    """Sites mirrored in the four sides make those sides the edges of the outer cells."""
    field = np.pad(sites.reshape(height, width, 2) % SQUARE, [(MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)], "symmetric")
    for axis, count in enumerate((width, height)):
        places = np.expand_dims(np.arange(-MARGIN, count + MARGIN), axis)
        mirrored = places // count % 2 == 1
        field[..., axis] = np.where(mirrored, SQUARE - field[..., axis], field[..., axis]) + places * SQUARE
    found = np.frombuffer(voronoi_corners(vec[i32](field.astype(np.int32).ravel()), width, height), "<i4")
    return found[::3], found.reshape(-1, 3)[:, 1:].astype(np.float64)


def _centroids(owners: Numbers, corners: Points) -> Points:
    """The sums are whole numbers that a float holds exactly."""
    after = corners[following(owners)]
    return weighted_means(owners, corners + after, cross(corners, after), int(owners[-1]) + 1) / 3
