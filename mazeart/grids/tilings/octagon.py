"""Octagons and small squares, alternating like a chessboard's colours, with their centres one unit apart."""

from math import ceil

import numpy as np

from mazeart.core.units import Size
from mazeart.grids.tiling import Tiling, columns_and_rows, repeated_cells

# Half a square's side. Regular octagons would have 0.293; this leaves a little more room in the squares.
_NEAR = 0.31
_FAR = 1 - _NEAR
_OCTAGON = np.array(
    [
        *[(-_NEAR, -_FAR), (_NEAR, -_FAR), (_FAR, -_NEAR), (_FAR, _NEAR)],
        *[(_NEAR, _FAR), (-_NEAR, _FAR), (-_FAR, _NEAR), (-_FAR, -_NEAR)],
    ]
)
# Each corner twice, to be as long as an octagon's; the mesh drops sides of no length.
_SQUARE = np.repeat([(-_NEAR, -_NEAR), (_NEAR, -_NEAR), (_NEAR, _NEAR), (-_NEAR, _NEAR)], 2, axis=0)


def lay(size: Size, seed: int | str) -> Tiling:
    column, row, rows = columns_and_rows(*size.sides)
    is_square = (column + row) % 2 == 1
    return repeated_cells(
        np.stack([column, row], axis=1) + _FAR, np.where(is_square[:, None, None], _SQUARE, _OCTAGON), rows
    )


def extent(size: Size) -> tuple[float, float]:
    width, height = size.sides
    # A single row or column of an even length ends in a square.
    return (
        width - 1 + _FAR + (_NEAR if height == 1 and width % 2 == 0 else _FAR),
        height - 1 + _FAR + (_NEAR if width == 1 and height % 2 == 0 else _FAR),
    )


def fit(width: float, height: float) -> Size:
    # Odd numbers put an octagon in every corner.
    return Size(*(max(int((side - 2 * _FAR) / 2), 0) * 2 + 1 for side in (width, height)))


def cover(width: float, height: float, seed: int | str) -> Tiling:
    return lay(Size(ceil(width) + 2 | 1, ceil(height) + 2 | 1), seed)
