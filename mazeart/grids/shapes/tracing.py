"""Marked pixels as a region."""

import numpy as np
import shapely
from PIL import Image, ImageFilter

from mazeart.drawing.paths import Points
from mazeart.grids.base import Flags
from mazeart.grids.shapes.pixels import largest_near
from mazeart.grids.shapes.regions import Region, without_specks

MARGIN = 8
"""The first pixel is traced at this distance from both axes."""
_MOST_SIDES = 120_000
_DUST = 40
"""In square pixels."""


def traced(marks: Flags) -> Region | None:
    """None if there is too much to trace."""
    sides = _contours(marks)
    if len(sides) > _MOST_SIDES:
        return None
    return without_specks(shapely.build_area(shapely.multilinestrings(sides)), _DUST, _DUST).simplify(0.25)


def _contours(marks: Flags) -> Points:
    """Marching squares on a blurred copy: shape (n, 2, 2). Thickening it first saves its thin lines."""
    blurred = Image.fromarray(largest_near(np.pad(marks, MARGIN).astype(np.uint8) * 255, 1)).filter(
        ImageFilter.GaussianBlur(1.5)
    )
    field = np.asarray(blurred) - np.float32(160.5)
    inside = field > 0
    across, down = inside[:, :-1] != inside[:, 1:], inside[:-1] != inside[1:]
    row, column = np.nonzero(across[:-1] | down[:, 1:] | across[1:])
    crossed = np.stack([across[row, column], down[row, column + 1], across[row + 1, column], down[row, column]], axis=1)
    square, side = np.nonzero(crossed)
    starts = np.stack([column[square] + (side == 1), row[square] + (side == 2)], axis=1)
    steps = np.where(side[:, None] % 2, (0, 1), (1, 0))
    first, second = (field[ends[:, 1], ends[:, 0]].astype(np.float64) for ends in (starts, starts + steps))
    return np.asarray(starts + steps * (first / (first - second))[:, None]).reshape(-1, 2, 2)
