"""Where the middle of a body can be, as a mesh of rectangles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Flags


class NavigationMesh(NamedTuple):
    vertices: NDArray[np.float64]
    """Shape (n, 2), in tiles from the top left."""
    polygons: list[list[int]]
    """Clockwise. Where two meet, both have the ends of the edge that they share."""


def navigation_mesh(blocked: Flags, radius: float) -> NavigationMesh:
    """It keeps `radius`, which is under half a tile, from whatever is blocked."""
    # A finer grid: the core of each tile, and the strips and corners between cores.
    free = (~blocked).repeat(2, 0).repeat(2, 1)
    free = free[:-1, :-1] & free[:-1, 1:] & free[1:, :-1] & free[1:, 1:]
    left, top, right, bottom = _rectangles(free)
    pitch = free.shape[1] + 1
    corners = np.stack([top * pitch + left, top * pitch + right, bottom * pitch + left, bottom * pitch + right])
    points, places = np.unique(corners, return_inverse=True)
    # Points are in reading order, so all those along a rectangle's top or bottom lie between its corners.
    polygons = [[*range(a, b + 1), *range(d, c - 1, -1)] for a, b, c, d in places.reshape(4, -1).T.tolist()]
    lines = np.stack(np.divmod(points, pitch)[::-1], axis=1)
    return NavigationMesh(lines // 2 + np.where(lines % 2, 1 - radius, radius), polygons)


def _rectangles(free: Flags) -> tuple[NDArray[np.intp], ...]:
    """The runs of each row, joined to those below that are just as wide: left, top, right and bottom."""
    rows, edges = np.nonzero(np.diff(free, axis=1, prepend=False, append=False))
    runs = np.stack([rows[::2], edges[::2], edges[1::2]])
    row, left, right = runs[:, np.lexsort(runs)]
    goes_on = (np.diff(row) == 1) & (np.diff(left) == 0) & (np.diff(right) == 0)
    first, last = np.append(True, ~goes_on), np.append(~goes_on, True)
    return left[first], row[first], right[first], row[last] + 1
