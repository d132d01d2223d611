"""Triangles, one unit tall, pointing up and down in turn. One number gives a triangle of so many rows."""

from dataclasses import replace
from math import ceil, sqrt

import numpy as np

from mazeart.core.units import Size
from mazeart.grids.tiling import Tiling, columns_and_rows, repeated_cells

_HALF_SIDE = 1 / sqrt(3)
# Corners lie on a lattice of half a side by a third of a row.
_STEP = np.array([_HALF_SIDE, 1 / 3])
_UP = np.array([(0, -2), (1, 1), (-1, 1)], np.float64)


def lay(size: Size, seed: int | str) -> Tiling:
    apex = size.width - 1
    column, row, rows = columns_and_rows(*size.sides) if size.height else columns_and_rows(2 * apex + 1, size.width)
    if not size.height:
        inside = np.abs(column - apex) <= row
        column, row = column[inside], row[inside]
    up = (column + row + (0 if size.height else apex)) % 2 == 0
    centres = np.stack([column + 1.0, 3.0 * row + 1 + up], axis=1)
    tiling = repeated_cells(centres, np.where(up[:, None, None], _UP, -_UP), rows if size.height else None)
    return replace(tiling, corners=tiling.corners * _STEP, centres=tiling.centres * _STEP)


def extent(size: Size) -> tuple[float, float]:
    return (size.width + 1 if size.height else 2 * size.width) * _HALF_SIDE, size.sides[1]


def fit(width: float, height: float) -> Size:
    across = int(width / _HALF_SIDE) - 1
    # An odd number makes the two sides mirror each other.
    return Size(max(across - 1 + across % 2, 2), max(int(height), 1))


def natural(width: float, height: float) -> Size:
    return Size(max(int(min(width / _HALF_SIDE / 2, height)), 1))


def cover(width: float, height: float, seed: int | str) -> Tiling:
    return lay(Size(ceil(width / _HALF_SIDE) + 3 | 1, ceil(height - 0.5) + 2), seed)
