"""The user's pictures as a deck keeps them, and how each is best shown."""

from functools import lru_cache
from io import BytesIO
from typing import Literal

import numpy as np
from PIL import Image

from mazeart.core.assets import Asset
from mazeart.drawing.images import encode_png, open_picture

# 300 dpi along a tarot card.
KEPT_SIDE = 1500
_SAMPLE = 96
# Flags, diagrams and clip art are mostly a few exact colours.
_FLAT_COLOURS, _FLAT_SHARE = 12, 0.8
_PAPER, _PAPER_RIM = 233, 0.9

PictureKind = Literal["cut-out", "graphic", "photo"]


def kept_picture(asset: Asset, side: int = KEPT_SIDE) -> Asset:
    """Upright, no larger than `side`, and with nothing but its pixels."""
    picture = open_picture(asset, side)
    picture.thumbnail((side, side), reducing_gap=1.0)
    picture.info.clear()
    if kind_of(picture) != "photo":
        return Asset(asset.name, encode_png(picture, level=3))
    file = BytesIO()
    picture.convert("RGB").save(file, "JPEG", quality=90)
    return Asset(asset.name, file.getvalue())


def kind_of(picture: Image.Image) -> PictureKind:
    """A cut-out lies on nothing or on white paper. Only a photo may be cropped."""
    pixels = np.asarray(picture.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST))
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    if (pixels[..., 3] < 128).any() or (rim.min(axis=1) >= _PAPER).mean() >= _PAPER_RIM:
        return "cut-out"
    counts = np.unique(np.ascontiguousarray(pixels).view(np.uint32), return_counts=True)[1]
    return "graphic" if np.sort(counts)[-_FLAT_COLOURS:].sum() >= _FLAT_SHARE * _SAMPLE**2 else "photo"


@lru_cache(maxsize=4)
def opened(asset: Asset) -> tuple[Image.Image, PictureKind]:
    picture = open_picture(asset)
    return picture, kind_of(picture)


def cropped(photo: Image.Image, aspect: float, width: int) -> Image.Image:
    """The part of this width over height that has most detail, at no more than `width` pixels across."""
    across, down = min(photo.width, photo.height * aspect), min(photo.height, photo.width / aspect)
    detail = np.hypot(*np.gradient(np.asarray(photo.convert("L").resize((_SAMPLE, _SAMPLE)), float)))
    left = _start(detail.sum(axis=0), across / photo.width, 0.5) * (photo.width - across)
    # Heads are near the top.
    top = _start(detail.sum(axis=1), down / photo.height, 0.3) * (photo.height - down)
    width = max(1, min(width, round(across)))
    box = left, top, min(left + across, photo.width), min(top + down, photo.height)
    return photo.resize((width, max(1, round(width / aspect))), Image.Resampling.LANCZOS, box)


def _start(detail: np.ndarray, share: float, usual: float) -> float:
    """Where a window of this share begins, from 0 to 1 of its play. It leaves `usual` only for much more detail."""
    held = np.convolve(detail, np.ones(max(1, round(share * len(detail)))), "valid")
    if len(held) < 2:
        return usual
    starts = np.linspace(0, 1, len(held))
    return float(starts[(held / max(held.max(), 1e-9) - 0.5 * (starts - usual) ** 2).argmax()])
