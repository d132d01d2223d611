"""Where each number lies on a grid."""

import math
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Whole = TypeVar("Whole", int, NDArray[np.int64])

_FLATTEST = 2


def cell_of(square: Whole, columns: int) -> tuple[Whole, Whole]:
    """The column from the left and the row from the bottom, both from 0."""
    row, along = (square - 1) // columns, (square - 1) % columns
    return _turned(along, row, columns), row


def square_at(column: Whole, row: Whole, columns: int) -> Whole:
    return row * columns + _turned(column, row, columns) + 1


def _turned(along: Whole, row: Whole, columns: int) -> Whole:
    """Every other row runs from right to left."""
    return along + row % 2 * (columns - 1 - 2 * along)


def squares_between(first: int, last: int, columns: int) -> set[int]:
    """Those that a straight line from the middle of one square to that of another passes through."""
    start, end = np.array(cell_of(first, columns)), np.array(cell_of(last, columns))
    column, row = np.rint(np.linspace(start, end, 4 * int(np.abs(end - start).max()) + 2)).astype(np.int64).T
    return set(square_at(column, row, columns).tolist())


def rows_of(squares: int, columns: int) -> int:
    return -(-squares // columns)


def columns_for(squares: int) -> int:
    """Of the squarest grid whose rows are all full or, if that would be flat, whose top row lacks least."""
    least = math.isqrt(squares - 1) + 1
    return min(range(least, max(least, math.isqrt(_FLATTEST * squares)) + 1), key=lambda columns: -squares % columns)
