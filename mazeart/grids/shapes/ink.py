"""Tells a picture's subject from its background."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from mazeart.grids.arrays import components
from mazeart.grids.base import Flags

Pixels = NDArray[np.float32]

SIDE = 640
"""The longer side of the picture as it is worked on."""
_COARSE = 80
# Differences of colour, out of 255.
_FLAT, _LIKE_PAPER, _LEAST_CONTRAST, _PLAIN_CONTRAST = 18, 30, 16, 40


def subject_of(picture: Image.Image) -> Flags:
    """Which pixels of an RGBA picture, once scaled, are its subject: none, if it is blank."""
    scaled = _scaled(picture, SIDE)
    alpha = np.asarray(scaled.getchannel("A"))
    opaque = alpha > max(alpha.max() // 2, _LEAST_CONTRAST)
    # A card with rounded corners or a clear margin is still a card, whose subject is drawn on it.
    if not _is_card(opaque):
        return np.asarray(opaque)
    card = Image.fromarray(opaque).getbbox()
    colours = Image.new("RGB", scaled.size, "white")
    colours.paste(scaled, mask=scaled.getchannel("A"))
    drawn = _unlike_background(colours.crop(card))
    return drawn if drawn.any() or opaque.all() else np.asarray(opaque)


def _scaled(picture: Image.Image, side: int) -> Image.Image:
    width, height = (max(round(each * side / max(picture.size)), 1) for each in picture.size)
    return picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)


def _is_card(opaque: Flags) -> bool:
    return bool(opaque.sum() > 0.95 * opaque.any(axis=0).sum() * opaque.any(axis=1).sum() > 0.7 * opaque.size)


def _unlike_background(colours: Image.Image) -> Flags:
    background = _background(_scaled(colours, _COARSE)).resize(colours.size, Image.Resampling.BILINEAR)
    smooth = np.asarray(colours.filter(ImageFilter.GaussianBlur(1)), np.int16)
    contrast = _largest_channel(np.abs(smooth - np.asarray(background)))
    split, noise = _otsu(contrast), 3 * int(np.percentile(contrast[::4, ::4], 10)) + _LEAST_CONTRAST
    if contrast.max() <= noise:
        return np.zeros(contrast.shape, np.bool_)
    # Otsu's split would put the pale parts of a coloured subject with the paper.
    grain = 4 * float(np.median(contrast[contrast <= split]))
    return np.asarray(contrast > max(min(split, max(_PLAIN_CONTRAST, grain)), min(grain, 2 * noise), _LEAST_CONTRAST))


def _largest_channel(colours: np.ndarray) -> np.ndarray:
    return np.asarray(np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def _otsu(levels: np.ndarray) -> int:
    counts = np.bincount(levels.ravel(), minlength=256).astype(np.float64)
    below, sums = np.cumsum(counts), np.cumsum(counts * np.arange(256))
    spread = (sums[-1] * below - sums * below[-1]) ** 2 / np.maximum(below * (below[-1] - below), 1)
    return int(np.flatnonzero(spread == spread.max()).mean())


def _background(coarse: Image.Image) -> Image.Image:
    """The paper under its own uneven light, continued behind the subject.

    Light changes gently and a subject's edge does not, so the paper is a smooth area that reaches the border.
    """
    colours = np.asarray(coarse, np.float32)
    lightest, darkest = (np.asarray(coarse.filter(each(3))) for each in (ImageFilter.MaxFilter, ImageFilter.MinFilter))
    flat = _largest_channel(lightest - darkest) < _FLAT
    border = np.ones(flat.shape, np.bool_)
    border[1:-1, 1:-1] = False
    paper = _likeliest_paper(flat, border, colours) if (flat & border).any() else border
    paper |= flat & (_largest_channel(np.abs(colours - _continued(colours, paper))) < _LIKE_PAPER)
    return Image.fromarray(np.rint(_continued(colours, paper)).astype(np.uint8))


def _likeliest_paper(flat: Flags, border: Flags, colours: Pixels) -> Flags:
    numbers = np.arange(flat.size).reshape(flat.shape)
    across, down = numbers[:, :-1][flat[:, :-1] & flat[:, 1:]], numbers[:-1][flat[:-1] & flat[1:]]
    pairs = np.concatenate([np.stack([across, across + 1], 1), np.stack([down, down + flat.shape[1]], 1)])
    areas = components(flat.size, pairs).reshape(flat.shape)
    # A dark subject that is cropped close can hold more of the border than its paper does.
    votes = 1 + 8 * (colours.min(axis=2) > 200)
    return np.asarray(areas == np.argmax(np.bincount(areas[flat & border], votes[flat & border])))


def _continued(colours: Pixels, known: Flags) -> Pixels:
    """The known pixels, and elsewhere the mean of those nearest, from ever coarser copies."""
    if known.all():
        return colours
    height, width = known.shape
    weighted = np.dstack([colours * known[..., None], known]).astype(np.float32)
    weighted = np.pad(weighted, [(0, height % 2), (0, width % 2), (0, 0)])
    sums = weighted[::2, ::2] + weighted[1::2, ::2] + weighted[::2, 1::2] + weighted[1::2, 1::2]
    coarser = _continued(sums[..., :3] / np.maximum(sums[..., 3:], 1), sums[..., 3] > 0)
    return np.where(known[..., None], colours, coarser.repeat(2, axis=0).repeat(2, axis=1)[:height, :width])
