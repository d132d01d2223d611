"""The user's pictures on a card. Clip art is cut out of its paper, and only a photo is ever cropped."""

from functools import lru_cache
from typing import Literal

import numpy as np

from mazeart.art.photos import photo, photo_aspect
from mazeart.core.assets import Asset
from mazeart.core.units import INCH, Box
from mazeart.decks.draw.dress import Dress
from mazeart.drawing.colours import WHITE
from mazeart.drawing.images import edge_pixels, is_photo, is_svg, picture_file
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Bitmap, Shape, Symbol

_DOTS = 300 / INCH
# The least share of a photo that is left when it covers a window, and when it is mounted in one instead.
_KEPT, _KEPT_MOUNTED = 0.55, 0.75
_GLANCE = 256
# How light paper is, and how much of a picture's rim it must make up.
_PAPER, _PAPER_RIM = 233, 0.9


@lru_cache(maxsize=512)
def _kind_of(asset: Asset) -> Literal["cut-out", "graphic", "photo"]:
    with picture_file(asset, _GLANCE) as file:
        file.draft(None, (_GLANCE, _GLANCE))
        picture = file.convert("RGBA")
    pixels = np.asarray(picture)
    rim = edge_pixels(pixels)
    if (pixels[1:-1, 1:-1, 3] < 128).any() or (rim.min(axis=1) >= _PAPER).mean() >= _PAPER_RIM:
        return "cut-out"
    return "photo" if is_photo(picture) and not is_svg(asset.data) else "graphic"


@lru_cache(maxsize=64)
def covering(asset: Asset, width: float, height: float) -> Symbol | None:
    """None unless it is a photo of about this shape."""
    if _kind_of(asset) != "photo" or not _KEPT <= photo_aspect(asset) * height / width <= 1 / _KEPT:
        return None
    return Symbol([Bitmap(photo(asset, width / height, width), Box(0, 0, width, height))])


def whole(asset: Asset, width: float, height: float, dress: Dress) -> Symbol:
    """To be fitted to this size: a cut-out, or else mounted like a snapshot."""
    kind = _kind_of(asset)
    if kind == "cut-out":
        from mazeart.art.figures.pictures import picture_figure

        return Symbol(picture_figure(asset, max(round(_DOTS * max(width, height)), 64)).items)
    aspect = photo_aspect(asset)
    if kind == "photo":
        aspect = min(max(width / height, aspect * _KEPT_MOUNTED), aspect / _KEPT_MOUNTED)
    across = min(width, height * aspect)
    box = Box(0, 0, across, across / aspect)
    mount = Shape(Path.rectangle(box.inset(-0.035 * max(box[2:]))), WHITE, dress.ink, 0.75 * dress.pen)
    return Symbol([mount, Bitmap(photo(asset, aspect, across), box)])
