"""A user's photo, cropped to a frame so that its heads and its subject stay in."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from mazeart.art.heads import heads
from mazeart.core.assets import Asset
from mazeart.core.units import INCH, Box
from mazeart.drawing.clean_copies import KEPT_SIDE, clean_copy
from mazeart.drawing.images import is_svg, open_picture, picture_file

_DPI = 300
_GLANCE = 192
# Where a crop lies when nothing speaks for another place, from 0 to 1 of its play. Heads are near the top.
_USUAL = 0.5, 0.35
_STEPS = 41
# The room round heads may be cut by this much, which looks better than a sliver of blur.
_SLACK = 1.08


@lru_cache(maxsize=64)
def photo(asset: Asset, aspect: float, width_mm: float) -> Image.Image:
    """Upright, opaque RGBA of this width over height, at 300 dpi or all that it has.

    Where no crop holds every head, it shows more of the photo, over a blurred copy that fills the frame.
    """
    asset, width = clean_copy(asset), max(round(width_mm / INCH * _DPI), 1)
    picture = open_picture(asset, _drawn_side(asset, aspect, width))
    if picture.getchannel("A").getextrema() != (255, 255):
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    picture = picture.convert("RGB")
    part = best_part(picture, aspect, may_widen=not is_svg(asset.data))
    width = max(min(width, round(max(part.width, part.height * aspect))), 1)
    size = width, max(round(width / aspect), 1)
    scale = min(size[0] / part.width, size[1] / part.height)
    inner = max(round(part.width * scale), 1), max(round(part.height * scale), 1)
    if max(size[0] - inner[0], size[1] - inner[1]) <= 2:
        return picture.resize(size, Image.Resampling.BICUBIC, part).convert("RGBA")
    shown = picture.resize(inner, Image.Resampling.BICUBIC, part)
    behind = shown.resize((48, 48), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(5)).resize(size)
    behind.paste(shown, ((size[0] - inner[0]) // 2, (size[1] - inner[1]) // 2))
    return behind.convert("RGBA")


def photo_aspect(asset: Asset) -> float:
    """Its width over its height when upright, for choosing a frame that crops little."""
    with picture_file(clean_copy(asset), _GLANCE) as picture:
        return picture.width / picture.height


def _drawn_side(asset: Asset, aspect: float, width: int) -> int | None:
    if not is_svg(asset.data):
        return None
    # Enough for most drawings, without drawing one first to learn its shape.
    return min(round(1.6 * max(width, width / aspect)), 2 * KEPT_SIDE)


def best_part(picture: Image.Image, aspect: float, may_widen: bool = False) -> Box:
    """The largest part of this aspect that holds most of what matters. It widens only to hold heads."""
    small = picture.reduce(max(max(picture.size) // (2 * _GLANCE), 1)).convert("RGB")
    glance = ImageOps.contain(small, (_GLANCE, _GLANCE)) if min(small.size) * 8 > max(small.size) else small
    axis = int(picture.width / picture.height < aspect)
    length = picture.size[axis]
    share = (picture.width / aspect if axis else picture.height * aspect) / length
    spans = np.array([(head[axis], head[axis + 2]) for head in heads(glance)]).reshape(-1, 2).clip(0, 1)
    if may_widen and len(spans) and np.ptp(spans) > _SLACK * share:
        share = float(np.ptp(spans))
    start = _start(_interest(glance).sum(axis=axis), spans, share, _USUAL[axis])
    low, high = max(start * length, 0), min((start + share) * length, length)
    return Box(0, low, picture.width, high) if axis else Box(low, 0, high, picture.height)


def _interest(glance: Image.Image) -> NDArray[np.float64]:
    """Edges, and colours unlike the rest. Blurring first keeps grass and gravel from counting as a subject."""
    pixels = np.asarray(glance.filter(ImageFilter.GaussianBlur(1.2)).convert("YCbCr"), np.float64) * (1, 2, 2)
    steps = (np.diff(pixels, axis=axis, prepend=pixels.take([0], axis)) for axis in (0, 1))
    edges = np.sqrt(sum(step**2 for step in steps).sum(axis=2))  # type: ignore[union-attr]
    rare = np.linalg.norm(pixels - np.median(pixels, axis=(0, 1)), axis=2)
    return np.asarray(edges * (1 + rare / (rare.mean() + 1e-6)) + 1e-6)


def _start(interest: NDArray[np.float64], heads: NDArray[np.float64], share: float, usual: float) -> float:
    """Where a window of this share begins. Cutting through a head is worse than leaving it out."""
    play = max(1 - share, 0)
    starts = np.concatenate([np.linspace(0, play, _STEPS), heads[:, 0], heads[:, 1] - share]).clip(0, play)
    places = (np.arange(len(interest)) + 0.5) / len(interest)
    # What lies at the rim of the window counts for less, which centres a small subject.
    weights = (1 - np.abs(2 * (places - starts[:, None]) / share - 1) ** 2).clip(0)
    held = weights @ interest
    score = held / max(held.max(), 1e-9) - 0.2 * (starts / max(play, 1e-9) - usual) ** 2 * play
    for low, high in heads:
        inside = (np.minimum(high, starts + share) - np.maximum(low, starts)).clip(0) / (high - low)
        score += np.where(inside > 0.999, 3, np.where(inside > 0, 2 * inside - 1, 0))
    return float(starts[score.argmax()])
