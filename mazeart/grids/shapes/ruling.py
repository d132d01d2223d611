"""Rubs out the lines of ruled or squared paper, and leaves what is drawn over them."""

import numpy as np
from PIL import Image

from mazeart.drawing.images import flattened
from mazeart.grids.shapes.pixels import SIDE, Channels, largest_near, without_lines

_LEAST_RULES = 6
_LEAST_DEPTH = 5
"""Out of 255."""
_MOST_SLOPE = 0.15


def without_ruling(view: Image.Image) -> Image.Image | None:
    """None if the paper is not ruled."""
    colours = np.asarray(flattened(view), np.int16)
    depths = without_lines(colours, 4) - colours
    across, down = _ruling(depths), _ruling(depths.swapaxes(0, 1)).swapaxes(0, 1)
    if not (across.any() or down.any()):
        return None
    # Pencil over a rule is darker than the rule, and the paper beside it is no lighter than before.
    is_rule = (depths <= 1.5 * (across + down)).all(axis=2, keepdims=True)
    return Image.fromarray((colours + depths * is_rule).astype(np.uint8)).convert("RGBA")


def _ruling(depths: Channels) -> Channels:
    """How dark the rules are at each pixel, if there are many that cross the page, level or a little askew."""
    height, width = depths.shape[:2]
    is_line = np.maximum(depths[..., 0], depths[..., 2]) > _LEAST_DEPTH
    rows, columns = np.nonzero(is_line[:, ::8])
    if len(rows) < _LEAST_RULES * width / 16 or min(height, width) < SIDE / 8:
        return np.zeros_like(depths)
    slopes = np.arange(-_MOST_SLOPE, _MOST_SLOPE, 0.002)
    sharpness = [(np.bincount(np.rint(rows + 8 * slope * columns).astype(int) + SIDE) ** 2).sum() for slope in slopes]
    level = np.arange(height)[:, None] + np.rint(slopes[np.argmax(sharpness)] * np.arange(width)).astype(int) + SIDE
    is_rule = np.bincount(level.ravel(), is_line.ravel()) > 0.36 * np.maximum(np.bincount(level.ravel()), width / 3)
    bands = np.flatnonzero(np.diff(np.pad(is_rule, 1))).reshape(-1, 2)
    ruled = largest_near(is_rule[level], 2)
    # Stripes on the subject stop short of the page's sides, and rows of print are thicker.
    at_sides = np.concatenate([is_line[:, side][is_rule[level[:, side]]] for side in (width // 7, -width // 7)])
    if len(bands) < _LEAST_RULES or np.median(np.diff(bands)) > 6 or not at_sides.mean() > 0.5:
        return np.zeros_like(depths)
    if is_line[~ruled].sum() > 0.25 * (~ruled).sum():
        return np.zeros_like(depths)
    return np.asarray(ruled[..., None] * (np.percentile(depths[is_rule[level]], 85, axis=0) + 3))
