"""Small steps on arrays of pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeart.grids.arrays import components
from mazeart.grids.base import Flags

Channels = NDArray[Any]
SIDE = 640
"""The longer side of a picture as it is worked on."""


def scaled(picture: Image.Image, side: int) -> Image.Image:
    width, height = (max(round(each * side / max(picture.size)), 1) for each in picture.size)
    return picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)


def largest_channel(colours: Channels) -> Channels:
    return np.asarray(np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def largest_near(levels: Channels, reach: int) -> Channels:
    """For each pixel, the most in the square round it."""
    levels = levels.copy()
    for view in (levels, levels.swapaxes(0, 1)):
        for _ in range(reach):
            view[1:] = np.maximum(view[1:], view[:-1])
            view[:-1] = np.maximum(view[:-1], view[1:])
    return levels


def range_near(colours: Channels) -> Channels:
    """For each pixel, the most that any channel changes among it and its neighbours."""
    return largest_channel(largest_near(colours, 1) - (255 - largest_near(255 - colours, 1)))


def without_lines(levels: Channels, reach: int) -> Channels:
    """Dark lines up to twice `reach` wide take the level beside them. Edges stay where they are."""
    return -largest_near(-largest_near(levels, reach), reach)


def rim_of(area: Flags, depth: int = 1) -> Flags:
    return np.asarray(area & largest_near(~np.pad(area, 1), depth)[1:-1, 1:-1])


def numbered(flags: Flags) -> Channels:
    """A number from 1 for each connected area, and 0 between them."""
    starts = flags.copy()
    starts[:, 1:] &= ~flags[:, :-1]
    runs = np.cumsum(starts).reshape(flags.shape) * flags
    joins = flags[:-1] & flags[1:] & (starts[:-1] | starts[1:])
    return np.asarray(components(int(starts.sum()) + 1, np.stack([runs[:-1][joins], runs[1:][joins]], 1))[runs])
