"""The seller's picture: one that fills the front, or a cut-out that stands on it."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image

from mazeart.art.figures.model import Figure
from mazeart.art.figures.pictures import picture_figure
from mazeart.art.photos import best_part
from mazeart.books.covers.job import CoverJob
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, Box
from mazeart.drawing.clean_copies import clean_copy
from mazeart.drawing.images import edge_pixels, flattened, is_svg, open_photo
from mazeart.drawing.scene import Bitmap, Item

LEAST_DPI = 300
# A little more, which is what KDP's pages are mended to, so that a picture is resampled once.
_DPI = 331
_GLANCE, _MOST_DOTS = 256, 7000
# A cut-out with too few dots may shrink to this share of its room.
_SMALLEST = 0.6
# Of the rim of a cut-out, this much is see-through or paper.
_BARE_RIM = 0.7


@lru_cache(maxsize=4)
def _opened(art: Asset) -> Image.Image:
    return open_photo(clean_copy(art, None), _GLANCE)


@lru_cache(maxsize=4)
def is_cut_out(art: Asset) -> bool:
    pixels = np.asarray(_opened(art).resize((_GLANCE, _GLANCE), Image.Resampling.NEAREST).convert("RGBA"))
    rim = edge_pixels(pixels)
    is_bare = (rim[:, 3] < 128) | (rim[:, :3].min(axis=1) >= 235)
    return bool(is_bare.mean() >= _BARE_RIM or (pixels[..., 3] < 128).mean() > 0.2)


def fills_front(art: Asset | None) -> bool:
    return bool(art and not is_cut_out(art))


def _dots(length: float, dpi: float = LEAST_DPI) -> int:
    return math.ceil(length / INCH * dpi - 1e-6)


def cropped_to(job: CoverJob, box: Box) -> Item:
    """Cropped to the box, keeping its heads and its subject."""
    assert job.art
    picture, size = _opened(job.art), (_dots(box.width, _DPI), _dots(box.height, _DPI))
    if is_svg(job.art.data):
        picture = open_photo(
            clean_copy(job.art, None),
            min(math.ceil(max(picture.size) * max(np.divide(size, picture.size))) + 4, _MOST_DOTS),
        )
    dots = min(picture.width / box.width, picture.height / box.height)
    if job.needs_300_dpi and dots * INCH < LEAST_DPI - 0.5:
        raise _too_coarse(job.art, picture.size, (_dots(box.width), _dots(box.height)), dots)
    crop = best_part(picture, box.width / box.height)
    size = size if job.needs_300_dpi or crop.width > size[0] else (math.ceil(crop.width), math.ceil(crop.height))
    return Bitmap(flattened(picture, job.theme.field).resize(size, Image.Resampling.BICUBIC, crop).convert("RGBA"), box)


def cut_out(job: CoverJob, room: Box) -> tuple[Figure, float]:
    """The figure, and its height in the room."""
    assert job.art
    figure = picture_figure(job.art, min(_dots(max(room.width, room.height), _DPI), _MOST_DOTS // 2))
    (bitmap,) = figure.items
    assert isinstance(bitmap, Bitmap)
    height, sharp = figure.fitted(room.width, room.height), bitmap.image.height / LEAST_DPI * INCH
    if job.needs_300_dpi and sharp < _SMALLEST * height:
        # Its file may have margins, which have to grow with it.
        size, more = _opened(job.art).size, _SMALLEST * height / sharp * 1.01
        needed = math.ceil(size[0] * more), math.ceil(size[1] * more)
        raise _too_coarse(job.art, size, needed, bitmap.image.height / (_SMALLEST * height))
    return figure, min(height, max(sharp, _SMALLEST * height))


def _too_coarse(art: Asset, has: tuple[int, int], needs: tuple[int, int], dots: float) -> InputError:
    sizes = {"has": "{}×{}".format(*has), "needs": "{}×{}".format(*needs)}
    return InputError("covers.art_too_coarse", "cover_art", file=art.name, dpi=math.floor(dots * INCH), **sizes)
