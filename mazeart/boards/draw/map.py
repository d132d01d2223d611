"""The user's map as the ground."""

from functools import lru_cache

import numpy as np
from PIL import Image

from mazeart.boards.terrain.maps import Map, print_pixels
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.images import is_svg, open_picture
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Bitmap, Frame, Item, Shape

# In millimetres: a gap this narrow between the map and the page's edge is closed.
_SLIVER = 4.5


def draw_map(ground: Map, box: Box, frame: Frame) -> list[Item]:
    """Where it meets the page's edge its last pixels run on into the bleed. Elsewhere it lies on their usual colour."""
    reaches = [abs(edge - trim) < _SLIVER for edge, trim in zip(box, frame.trim, strict=True)]
    outer = Box(*np.where(reaches, frame.bleed, box).tolist())
    around = [Shape(Path.rectangle(frame.bleed), ground.edge_colour)] if ground.edge_colour and not all(reaches) else []
    return [*around, _bitmap(ground.file, box, outer)]


@lru_cache(maxsize=2)
def _bitmap(file: Asset, box: Box, outer: Box) -> Bitmap:
    side = print_pixels(box)
    picture = open_picture(file, side)
    if not is_svg(file.data):
        picture.thumbnail((side, side), Image.Resampling.HAMMING)
    left, top, right, bottom = (np.abs(np.subtract(outer, box)) * picture.width / box.width).round().astype(int)
    if left or top or right or bottom:
        picture = Image.fromarray(np.pad(np.asarray(picture), ((top, bottom), (left, right), (0, 0)), "edge"))
    return Bitmap(picture, outer)
