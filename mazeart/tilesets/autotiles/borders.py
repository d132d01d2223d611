"""The twelve borders along which a tile is sampled: each half of each side, and the four lines between its quarters.

A layout says what each border shows: the outside, an edge that runs through it, or fill.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.autotiles.layouts import CORNER_NE, CORNER_NW, CORNER_SE, CORNER_SW, Layout
from mazeart.tilesets.autotiles.quarters import QUARTERS
from mazeart.tilesets.tileset import Pixels

Floats = NDArray[np.float32]

SAMPLES = 4
CLOSED, EDGE, FILL = range(3)
# Borders 0 to 3 are the upright sides of QUARTERS, 4 to 7 their level sides, and 8 to 11 the lines between them.
OUTER = 8
OPPOSITE = [1, 0, 3, 2, 6, 7, 4, 5]
OTHER_HALF = [2, 3, 0, 1, 5, 4, 7, 6]
MIDDLEMOST = [-1, -1, 0, 0, -1, 0, -1, 0]
"""Which sample of each lies at the middle of its side."""
FAINT = 4.0
"""A difference that nobody sees, on a scale of 255."""


def borders_of(tiles: Pixels) -> Floats:
    """From (rows, columns, size, size, 4) to (rows, columns, 12, samples * 4)."""
    size = tiles.shape[2]
    samples = pooling(size, 2 * SAMPLES)

    def halves(lines: Pixels) -> list[Floats]:
        colour = lines.astype(np.float32)
        colour[..., :3] *= colour[..., 3:] / 255
        return np.split((samples @ colour).reshape(*tiles.shape[:2], -1), 2, axis=-1)

    left, right, upright = (halves(tiles[:, :, :, x]) for x in (0, -1, size // 2))
    top, bottom, level = (halves(tiles[:, :, y]) for y in (0, -1, size // 2))
    return np.stack([left[0], right[0], left[1], right[1], *top, *bottom, *upright, *level], axis=2)


def pooling(size: int, count: int) -> Floats:
    """The matrix that averages a line of pixels down, or stretches it, to `count` samples."""
    return np.asarray(np.eye(size, dtype=np.float32).repeat(count, axis=0).reshape(count, size, size).mean(axis=1))


@cache
def shown_by(layout: Layout) -> NDArray[np.int_]:
    """What each border of each tile should show: (12, tiles)."""
    keys = np.array([key for *_, key in layout.held])
    if layout.dual:
        corners = np.where(keys & np.array([[CORNER_NW], [CORNER_NE], [CORNER_SW], [CORNER_SE]]), FILL, CLOSED)
        return np.concatenate([corners, corners, (corners[[0, 2, 0, 1]] + corners[[1, 3, 2, 3]]) // 2])
    sides = [(each.beside, each.corner) for each in QUARTERS] + [(each.beyond, each.corner) for each in QUARTERS]
    # A line between quarters is sampled in the one to its right, or below it.
    _, ne, sw, se = QUARTERS
    sides += [(ne.beyond, ne.corner), (se.beyond, se.corner), (sw.beside, sw.corner), (se.beside, se.corner)]
    return np.array([np.where(keys & corner, FILL, np.where(keys & side, EDGE, CLOSED)) for side, corner in sides])


def glance(borders: Floats) -> Floats:
    """One colour for each border, as (12, 4, rows, columns)."""
    return np.ascontiguousarray((borders[..., :4] + borders[..., -4:]).transpose(2, 3, 0, 1) / 2)


def is_plain(borders: Floats) -> NDArray[np.bool_]:
    """Which tiles are of one colour, or blank."""
    return np.asarray(np.ptp(borders.reshape(*borders.shape[:2], -1, 4), axis=2).max(axis=-1) < FAINT)
