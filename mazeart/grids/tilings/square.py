"""Squares, for cutting to an outline. A plain maze uses the leaner `SquareGrid`."""

from math import ceil

import numpy as np

from mazeart.core.units import Size
from mazeart.grids.tiling import Tiling, columns_and_rows, repeated_cells

STAMP = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


def lay(size: Size, seed: int | str) -> Tiling:
    column, row, rows = columns_and_rows(*size.sides)
    return repeated_cells(np.stack([column, row], axis=1) + 0.5, STAMP, rows)


def extent(size: Size) -> tuple[float, float]:
    return size.sides


def fit(width: float, height: float) -> Size:
    return Size(max(int(width), 1), max(int(height), 1))


def cover(width: float, height: float, seed: int | str) -> Tiling:
    return lay(Size(ceil(width - 0.5) + 2, ceil(height - 0.5) + 2), seed)
