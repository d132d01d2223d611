"""Voronoi cells of sites that lie one in each square of a lattice. Whole numbers keep every decision exact."""

from typing import Final

from librt.strings import BytesWriter, write_i32_le
from librt.vecs import vec
from mypy_extensions import i32, i64

SQUARE: Final = 1000
"""The side of a square, in the sites' units."""
FINE: Final = 10
"""Corners come in units this many times smaller."""
MARGIN: Final = 3
"""No empty circle is as wide as this many squares, so no neighbour is further off."""


def voronoi_corners(sites: vec[i32], width: i64, height: i64) -> bytes:
    """The cell, x and y of each corner, clockwise and relative to the cell's site, as little-endian int32.

    `sites` holds each site's x and y, row by row, with MARGIN more squares on every side.
    """
    written = BytesWriter()
    near, corners = vec[i64]([0] * 100), vec[i64]([0] * 100)
    stride = width + 2 * MARGIN
    for cell in range(width * height):
        home = (cell // width + MARGIN) * stride + cell % width + MARGIN
        # The nearest sites usually settle it.
        count = _wrap(near, _gather(sites, home, stride, 2, 1750, near), 1750, corners)
        if not count:
            count = _wrap(near, _gather(sites, home, stride, MARGIN, MARGIN * SQUARE, near), MARGIN * SQUARE, corners)
        for index in range(i64(0), count, 2):
            write_i32_le(written, i32(cell))
            write_i32_le(written, i32(corners[index]))
            write_i32_le(written, i32(corners[index + 1]))
    return written.getvalue()


def _gather(sites: vec[i32], home: i64, stride: i64, squares: i64, reach: i64, near: vec[i64]) -> i64:
    """Fills `near` with the way to each other site within reach, the nearest first, and says how far it is filled."""
    count: i64 = 0
    for down in range(-squares, squares + 1):
        for across in range(-squares, squares + 1):
            other = home + down * stride + across
            x, y = i64(sites[2 * other] - sites[2 * home]), i64(sites[2 * other + 1] - sites[2 * home + 1])
            if other != home and x * x + y * y <= reach * reach:
                near[count], near[count + 1] = x, y
                if x * x + y * y < near[0] * near[0] + near[1] * near[1]:
                    near[count], near[count + 1], near[0], near[1] = near[0], near[1], x, y
                count += 2
    return count


def _wrap(near: vec[i64], count: i64, reach: i64, corners: vec[i64]) -> i64:
    """Goes round the neighbours, filling `corners`. Gives 0 if a site out of reach could change the cell."""
    this: i64 = 0
    filled: i64 = 0
    while count and (this or not filled):
        x, y = near[this], near[this + 1]
        # The next corner lies `along / per` half-lengths down the bisector of the way to this neighbour.
        along: i64 = 1
        per: i64 = 0
        for other in range(i64(0), count, 2):
            u, v = near[other], near[other + 1]
            turn = x * v - y * u
            if turn > 0:
                beyond = u * (u - x) + v * (v - y)
                gain = along * turn - beyond * per
                # Of sites on one circle, all but the last have a side of no length.
                if gain > 0 or (gain == 0 and near[this] * v > near[this + 1] * u):
                    this, along, per = other, beyond, turn
        if not per:
            return 0
        corner_x = (FINE * (x * per - y * along) + per) // (2 * per)
        corner_y = (FINE * (y * per + x * along) + per) // (2 * per)
        # This comes first because the square of a far corner would overflow.
        if 2 * max(abs(corner_x), abs(corner_y)) > reach * FINE:
            return 0
        if 4 * (corner_x * corner_x + corner_y * corner_y) >= (reach - 1) * (reach - 1) * FINE * FINE:
            return 0
        corners[filled], corners[filled + 1] = corner_x, corner_y
        filled += 2
    return filled
