"""Tells a picture's subject from its background."""

import numpy as np
from PIL import Image, ImageFilter

from mazeart.grids.base import Flags
from mazeart.grids.shapes.paper import Pixels, find_paper, largest_channel, largest_near

# The longer side of the picture as it is worked on, and of the copy in which the paper is found.
_SIDE, _COARSE = 640, 80
_LEAST_CONTRAST = 18
"""Out of 255."""


def subject_of(picture: Image.Image) -> Flags:
    """Which pixels of an RGBA picture, once scaled, are its subject: none, if it is blank."""
    subject = _subject(picture)
    box = Image.fromarray(subject).getbbox()
    if not box or (side := max(box[2] - box[0], box[3] - box[1])) > _SIDE / 2:
        return subject
    # A small subject gets a closer look.
    around = (np.array(box) + np.array([-1, -1, 1, 1]) * (side / 6 + 2)) * max(picture.size) / _SIDE
    left, top, right, bottom = np.clip(np.add(around, (0, 0, 1, 1)), 0, picture.size * 2).astype(int).tolist()
    return _subject(picture.crop((left, top, right, bottom)))


def _subject(picture: Image.Image) -> Flags:
    scaled = _scaled(picture, _SIDE)
    alpha = np.asarray(scaled.getchannel("A"))
    opaque = np.asarray(alpha > max(alpha.max() // 2, _LEAST_CONTRAST))
    # A card with rounded corners or a clear margin is still a card, whose subject is drawn on it.
    if not opaque.sum() > 0.95 * opaque.any(axis=0).sum() * opaque.any(axis=1).sum() > 0.7 * opaque.size:
        return opaque
    colours = Image.new("RGB", scaled.size, "white")
    colours.paste(scaled, mask=scaled.getchannel("A"))
    softness = min(3 + _SIDE // max(picture.size), 40)
    drawn = _unlike_paper(colours.crop(Image.fromarray(opaque).getbbox()), softness)
    return drawn if drawn.any() or opaque.all() else opaque


def _scaled(picture: Image.Image, side: int) -> Image.Image:
    width, height = (max(round(each * side / max(picture.size)), 1) for each in picture.size)
    return picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)


def _unlike_paper(colours: Image.Image, softness: int) -> Flags:
    """`softness` is how many pixels an edge takes to rise."""
    paper = find_paper(np.asarray(_scaled(colours, _COARSE)))
    background = np.asarray(Image.fromarray(paper.colours).resize(colours.size, Image.Resampling.BILINEAR))
    smooth = np.asarray(colours.filter(ImageFilter.GaussianBlur(1)), np.int16)
    contrast = largest_channel(np.abs(smooth - background)).astype(np.uint8)
    contrast *= np.asarray(Image.fromarray(paper.sheet).resize(colours.size))
    marked = contrast > _threshold(contrast)
    # A threshold low enough for pale parts would fatten dark ones, so an edge is put halfway up its own rise.
    fringe = largest_near(~marked, softness) & (contrast < largest_near(contrast, softness) * np.float32(0.45))
    return np.asarray(marked & ~fringe)


def _threshold(contrast: Pixels) -> float:
    """Just clear of the paper's grain. Otsu's split alone would put a subject's pale parts with the paper."""
    counts = np.bincount(contrast.ravel(), minlength=256).astype(np.float64)
    below, sums = np.cumsum(counts), np.cumsum(counts * np.arange(256))
    split = int(np.argmax((sums[-1] * below - sums * below[-1]) ** 2 / np.maximum(below * (below[-1] - below), 1)))
    grain = int(np.median(contrast[contrast <= split]))
    clear = _LEAST_CONTRAST + 4 * grain
    # With little or no ink, the split falls within the grain itself.
    is_ink = contrast.max() > split and np.median(contrast[contrast > split]) > clear
    return max(min(clear, split), _LEAST_CONTRAST + 2 * grain) if is_ink else clear
