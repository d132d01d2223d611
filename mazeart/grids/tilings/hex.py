"""Hexagons, one unit across the flats, in rows that shift by half a cell. One number gives so many rings."""

from dataclasses import replace
from math import ceil, sqrt

import numpy as np

from mazeart.core.units import Size
from mazeart.grids.tiling import Tiling, columns_and_rows, repeated_cells

# Corners lie on a lattice of half a cell by a third of a row, so that neighbours' corners are the very same numbers.
_STEP = np.array([0.5, sqrt(3) / 6])
_STAMP = np.array([(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)], np.float64)
_ROW = sqrt(3) / 2


def lay(size: Size, seed: int | str) -> Tiling:
    if size.height:
        column, row, rows = columns_and_rows(*size.sides)
        tiling = repeated_cells(np.stack([2.0 * column + row % 2 + 1, 3.0 * row + 2], axis=1), _STAMP, rows)
    else:
        reach = size.width - 1
        column, row, _ = columns_and_rows(2 * reach + 1, 2 * reach + 1)
        inside = np.abs(column + row - 2 * reach) <= reach
        tiling = repeated_cells(np.stack([2.0 * column + row - reach + 1, 3.0 * row + 2], axis=1)[inside], _STAMP)
    return replace(tiling, corners=tiling.corners * _STEP, centres=tiling.centres * _STEP)


def extent(size: Size) -> tuple[float, float]:
    across, rows = size.sides if size.height else (2 * size.width - 1,) * 2
    return across + (0.5 if size.height and rows > 1 else 0), (rows + 1 / 3) * _ROW


def fit(width: float, height: float) -> Size:
    return Size(max(int(width - 0.5), 1), max(int(height / _ROW - 1 / 3), 1))


def natural(width: float, height: float) -> Size:
    return Size(max(int((min(width, height / _ROW - 1 / 3) + 1) / 2), 1))


def cover(width: float, height: float, seed: int | str) -> Tiling:
    return lay(Size(ceil(width) + 2, ceil(height / _ROW) + 2), seed)
