"""The user's picture as a figure: cut out of its paper, and trimmed to its ink."""

from functools import lru_cache

import numpy as np
import shapely
from PIL import Image, ImageFilter

from mazeart.art.figures.model import Figure
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.clean_copies import clean_copy
from mazeart.drawing.images import edge_pixels, is_svg, open_picture
from mazeart.drawing.scene import Bitmap
from mazeart.grids.base import Flags
from mazeart.grids.shapes.pixels import Channels, largest_channel, largest_near, numbered, scaled
from mazeart.grids.shapes.regions import Region
from mazeart.grids.shapes.tracing import MARGIN, traced

# Pixels along the longer side, at 300 dpi: 5 cm and 18 cm.
LEAD_SIDE, HOST_SIDE = 600, 2126
_LARGEST_SHEET = 5000
_FAINT = 24
# How far paper may be from white, and how much of a picture's rim it must make up.
_PAPER, _PAPER_RIM = 22, 0.7
# An outline may have gaps of twice this share of the picture.
_GAP = 0.004
_TRACED_SIDE = 500


def figure_copy(asset: Asset, side: int = LEAD_SIDE) -> Asset:
    """All of a picture that its figure is made from, and so all that saved JSON needs."""
    return clean_copy(clean_copy(asset), LEAD_SIDE * 3 // 2) if side <= LEAD_SIDE else clean_copy(asset, None)


@lru_cache(maxsize=64)
def picture_figure(asset: Asset, side: int = LEAD_SIDE) -> Figure:
    picture = _cut_out(_sharp(figure_copy(asset, side), side), side)
    ink = _ink_box(picture)
    if not ink:
        raise InputError("pictures.blank", file=asset.name)
    picture = picture.crop(ink)
    picture.thumbnail((side, side))
    aspect = picture.width / picture.height
    return Figure((Bitmap(picture, Box(0, 0, aspect, 1)),), aspect)


@lru_cache(maxsize=64)
def silhouette(bitmap: Bitmap) -> Region:
    """Where it is not see-through."""
    marks = np.asarray(scaled(bitmap.image.getchannel("A"), _TRACED_SIDE)) > 2 * _FAINT
    region = None if marks.all() else region_of(marks, bitmap.box)
    return shapely.box(*bitmap.box) if region is None or region.is_empty else region


def region_of(marks: Flags, box: Box) -> Region | None:
    """Marked pixels that are stretched over a box. None if they are too intricate."""
    region, step = traced(marks), np.divide((box.width, box.height), marks.shape[::-1])
    return region if region is None else shapely.transform(region, lambda at: (at - MARGIN + 0.5) * step + box[:2])


def _sharp(asset: Asset, side: int) -> Image.Image:
    """A drawing may fill only a corner of its sheet."""
    picture = open_picture(asset, side)
    if is_svg(asset.data) and (ink := _ink_box(picture)):
        across = max(ink[2] - ink[0], ink[3] - ink[1])
        if across < 0.8 * side:
            return open_picture(asset, min(side * side // across, _LARGEST_SHEET))
    return picture


def _ink_box(picture: Image.Image) -> tuple[int, int, int, int] | None:
    return picture.getchannel("A").point(lambda alpha: 255 * (alpha > _FAINT)).getbbox()


def _cut_out(picture: Image.Image, side: int) -> Image.Image:
    picture = picture.crop(_ink_box(picture))
    picture.thumbnail((side * 3 // 2, side * 3 // 2))
    pixels = np.array(picture)
    alpha, tint = pixels[..., 3], largest_channel(255 - pixels[..., :3])
    paper = (tint <= _PAPER) & (alpha > _FAINT)
    is_opaque = (alpha[1:-1, 1:-1] > 250).all()
    if is_opaque and edge_pixels(paper).mean() >= _PAPER_RIM:
        # The pixel next to the paper is partly paper, and would show as a white fringe.
        fringe = Image.fromarray(largest_near(_outside(paper), 1) * np.uint8(255))
        pixels[..., 3] = 255 - np.asarray(fringe.filter(ImageFilter.GaussianBlur(0.6)))
    elif not is_opaque and _is_dark_line(pixels):
        within = ~largest_near(_outside(alpha < 128), 1)
        if np.count_nonzero(alpha >= 128) < 0.45 * np.count_nonzero(within):
            # Line art is white inside, as it would be on paper.
            return Image.alpha_composite(Image.fromarray(np.dstack([within * np.uint8(255)] * 4)), picture)
    return Image.fromarray(pixels)


def _is_dark_line(pixels: Channels) -> bool:
    sample = pixels[::3, ::3]
    levels = largest_channel(sample[sample[..., 3] >= 128])
    return bool(len(levels) and (levels < 110).mean() > 0.8)


def _outside(clear: Flags) -> Flags:
    """What can be reached from the rim without squeezing through a gap in an outline."""
    reach = max(round(_GAP * max(clear.shape)), 1)
    areas = numbered(~largest_near(np.pad(~clear, reach + 1), reach))
    reached = largest_near(areas == areas[0, 0], 2 * reach)[reach + 1 : -reach - 1, reach + 1 : -reach - 1]
    # Growing back fills the sharp corners, but must not jump a thin line.
    near = numbered(np.pad(reached & clear, 1, constant_values=True))
    return np.asarray(near == near[0, 0])[1:-1, 1:-1]
