"""Where each number lies on a grid."""

import math

_FLATTEST = 2


def cell_of(square: int, columns: int) -> tuple[int, int]:
    """The column from the left and the row from the bottom, both from 0."""
    row, along = divmod(square - 1, columns)
    return (columns - 1 - along if row % 2 else along), row


def square_at(column: int, row: int, columns: int) -> int:
    return row * columns + (columns - column if row % 2 else column + 1)


def rows_of(squares: int, columns: int) -> int:
    return -(-squares // columns)


def columns_for(squares: int) -> int:
    """Of the squarest grid whose rows are all full or, if that would be flat, whose top row lacks least."""
    least = math.isqrt(squares - 1) + 1
    return min(range(least, max(least, math.isqrt(_FLATTEST * squares)) + 1), key=lambda columns: -squares % columns)
