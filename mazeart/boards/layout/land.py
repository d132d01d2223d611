"""The part of a page that a road must keep to: the opaque part of a map."""

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.layout.curves import Curve, Numbers
from mazeart.core.units import Box

_BOX_STEP = 3


class Mainland:
    """`solid` covers `box`, and only what lies in `area` counts."""

    def __init__(self, solid: NDArray[np.bool_], box: Box, area: Box) -> None:
        rows, columns = np.indices((solid.shape[0] + 2, solid.shape[1] + 2)) - 0.5
        self._cell = complex(box.width / solid.shape[1], box.height / solid.shape[0])
        self._points = box.left + columns * self._cell.real + 1j * (box.top + rows * self._cell.imag)
        solid = np.pad(solid, 1)
        to_coast = np.where(solid, 1, -1) * _to_coast(solid, self._cell)
        x, y = self._points.real, self._points.imag
        to_walls = np.minimum.reduce([x - area.left, area.right - x, y - area.top, area.bottom - y])
        self._depths = np.minimum(to_coast, to_walls)
        slopes = np.gradient(self._depths, self._cell.imag, self._cell.real)
        self._inward = slopes[1] + 1j * slopes[0]
        self.share = float((self._depths > 0).sum()) * self._cell.real * self._cell.imag / (area.width * area.height)
        """Of the area."""

    def depth(self, points: Curve) -> Numbers:
        """How far inland each point is. At sea it is negative."""
        return np.asarray(self._at(self._depths, points), np.float64)

    def inward(self, points: Curve) -> Curve:
        return np.asarray(self._at(self._inward, points))

    def _at(self, field: np.ndarray, points: Curve) -> np.ndarray:
        from_corner = points - self._points[0, 0]
        x = (from_corner.real / self._cell.real).clip(0, field.shape[1] - 1.001)
        y = (from_corner.imag / self._cell.imag).clip(0, field.shape[0] - 1.001)
        column, row, x, y = x.astype(np.intp), y.astype(np.intp), x % 1, y % 1
        above = field[row, column] * (1 - x) + field[row, column + 1] * x
        below = field[row + 1, column] * (1 - x) + field[row + 1, column + 1] * x
        return np.asarray(above * (1 - y) + below * y)

    def largest_box(self) -> Box | None:
        """The largest upright rectangle that is all land."""
        sea = np.pad((self._depths <= 0).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
        rows, columns = (np.arange(0, count, _BOX_STEP) for count in self._depths.shape)
        top, bottom, left, right = np.ix_(rows, rows, columns, columns)
        wet = sea[bottom + 1, right + 1] - sea[top, right + 1] - sea[bottom + 1, left] + sea[top, left]
        sizes = (wet == 0) * np.maximum(0, bottom - top) * np.maximum(0, right - left)
        first, last, near, far = np.unravel_index(sizes.argmax(), sizes.shape)
        low, high = self._points[rows[first], columns[near]], self._points[rows[last], columns[far]]
        return Box(float(low.real), float(low.imag), float(high.real), float(high.imag)) if sizes.any() else None


def _to_coast(solid: NDArray[np.bool_], cell: complex) -> Numbers:
    """How far each cell is from the coast, which lies half a cell short of the nearest cell of the other kind."""
    rows, columns = (np.arange(count, dtype=np.float32) for count in solid.shape)
    down, across = (((each[:, None] - each) * size) ** 2 for each, size in ((rows, cell.imag), (columns, cell.real)))

    def squared_distances(to: NDArray[np.bool_]) -> np.ndarray:
        in_column = np.where(to, down[:, :, None], np.inf).min(axis=1)
        return np.asarray((in_column[:, None, :] + across).min(axis=2))

    apart = np.sqrt(np.where(solid, squared_distances(~solid), squared_distances(solid)), dtype=np.float64)
    return np.asarray(apart - (cell.real + cell.imag) / 4)
