"""Tells the marks in a picture from the paper."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from mazeart.drawing.images import flattened
from mazeart.grids.base import Flags
from mazeart.grids.shapes.background import find_paper
from mazeart.grids.shapes.pixels import (
    SIDE,
    Channels,
    largest_channel,
    largest_near,
    numbered,
    rim_of,
    scaled,
    without_lines,
)

_COARSE = 80
"""The longer side of the copy in which the paper is found."""
# Out of 255.
_LEAST_CONTRAST, _LEAST_PENCIL, _MOST_GRAIN = 18, 2.5, 12
# In pixels.
_LINE_REACH, _LEAST_PENCIL_LINE = 5, 70
_MANY_SHREDS = 12
_DEEPEST_SHADOW = 0.4
"""The share of the light that is left in it."""


class Ink(NamedTuple):
    firm: Flags
    faint: Flags | None = None
    """The same with pencil lines that are too weak to count by themselves, if there are any."""
    is_on_plain_ground: bool = True

    @property
    def is_in_shreds(self) -> bool:
        """A line that is only just firm comes out as many dashes, which the faint marks join up."""
        return self.faint is not None and numbered(self.firm).max() - numbered(self.faint).max() > _MANY_SHREDS


def find_ink(picture: Image.Image, zoom: int, on_paper: Flags | None = None) -> Ink:
    """`picture` is RGBA at the working size, enlarged `zoom` times. Only what lies on `on_paper` is looked at."""
    alpha = np.asarray(picture.getchannel("A"))
    opaque = np.asarray(alpha > max(alpha.max() // 2, _LEAST_CONTRAST))
    # A card with rounded corners or a clear margin is still a card, whose subject is drawn on it.
    if not opaque.sum() > 0.95 * opaque.any(axis=0).sum() * opaque.any(axis=1).sum() > 0.7 * opaque.size:
        return Ink(opaque)
    card = Image.fromarray(opaque).getbbox()
    on_paper = np.asarray(Image.fromarray(np.ones_like(opaque) if on_paper is None else on_paper).crop(card))
    ink = _unlike_paper(flattened(picture).crop(card), min(3 + zoom, 40), on_paper)
    return ink if ink.firm.any() or ink.faint is not None or opaque.all() else Ink(opaque)


def _unlike_paper(colours: Image.Image, softness: int, on_paper: Flags) -> Ink:
    """`softness` is how many pixels an edge takes to rise."""
    coarse = scaled(colours, _COARSE)
    well_inside = np.asarray(Image.fromarray(~largest_near(~on_paper, 10)).resize(coarse.size))
    if not well_inside.any():
        return Ink(np.zeros_like(on_paper))
    paper = find_paper(np.asarray(coarse), well_inside)
    background = np.asarray(Image.fromarray(paper.colours).resize(colours.size, Image.Resampling.BILINEAR))
    smooth = np.asarray(colours.filter(ImageFilter.GaussianBlur(1)), np.int16)

    def marks_on(ground: Channels) -> tuple[Flags, bool]:
        contrast = largest_channel(np.abs(smooth - ground)).astype(np.uint8) * on_paper
        marked = contrast > _threshold(contrast[on_paper])
        # A threshold low enough for pale parts would fatten dark ones, so an edge is put halfway up its own rise.
        fringe = largest_near(~marked, softness) & (contrast < largest_near(contrast, softness) * np.float32(0.45))
        bare = contrast[on_paper & ~marked]
        return marked & ~fringe, bool(bare.size and np.median(bare) <= _MOST_GRAIN)

    firm, is_plain = marks_on(background)
    faint = _with_pencil(firm, smooth, on_paper)
    if paper.grain and (shaded := _in_shadow(background, smooth, on_paper)) is not None:
        lit, is_lit_plain = marks_on(shaded)
        lit_faint = _with_pencil(lit, smooth, on_paper)
        # Otherwise the grey area is no shadow, but the subject or a part of it.
        if _stands_clear(lit if lit_faint is None else lit_faint, on_paper):
            return Ink(lit, lit_faint, is_lit_plain)
    return Ink(firm, faint, is_plain)


def _stands_clear(marks: Flags, on_paper: Flags) -> bool:
    return bool(marks.any(axis=0).sum() + marks.any(axis=1).sum() > SIDE / 4 and marks[rim_of(on_paper)].mean() < 0.02)


def _in_shadow(background: Channels, smooth: Channels, on_paper: Flags) -> Channels | None:
    """The paper under a shadow that falls in from the edge: the same hue, in less light or more."""
    shares = (without_lines(smooth, _LINE_REACH) + np.float32(1)) / (background + np.float32(1))
    most, least = largest_channel(shares), -largest_channel(-shares)
    light = (most + least) / 2
    is_shade = (most < 1.2 * least) & (np.abs(light - 1) > 0.06) & (np.abs(np.log(light)) < -np.log(_DEEPEST_SHADOW))
    areas = numbered(is_shade & on_paper)
    from_edge = np.bincount(areas[rim_of(on_paper)], minlength=areas.max() + 1) > SIDE / 12
    shade = from_edge[areas] & is_shade
    if not (np.abs(light[shade] - 1) > 0.12).any():
        return None
    light = np.maximum(light, 0.8 * min(np.median(light[shade]), 1))
    ground = np.where(shade[..., None], np.maximum(shares, 0.9 * light[..., None]), light[..., None]) * background
    return np.where(largest_near(shade, 2)[..., None], np.minimum(ground, 255), background).astype(np.uint8)


def _with_pencil(firm: Flags, smooth: Channels, on_paper: Flags) -> Flags | None:
    """Grain is as dark as faint pencil here and there, but does not run on in long lines."""
    grey = smooth[..., 0] + smooth[..., 1] + smooth[..., 2]
    grey = grey + np.pad(grey, 1, "edge")[2:, 1:-1] + np.pad(grey, 1, "edge")[1:-1, 2:]
    depth = (without_lines(grey, _LINE_REACH) - grey) / np.float32(9)
    usual = np.median(depth[on_paper])
    spread = np.median(np.abs(depth[on_paper] - usual))
    lines = on_paper & (depth > usual + max(_LEAST_PENCIL, 4.5 * spread))
    areas = numbered(largest_near(lines, 2))
    sizes, new = (
        np.bincount(areas[each], minlength=areas.max() + 1) for each in (lines, lines & ~largest_near(firm, 3))
    )
    # Firm lines and print are found this way too, but add nothing.
    is_weak = np.bincount(areas[lines], depth[lines], len(sizes)) < 1.5 * _LEAST_CONTRAST * sizes
    lines &= ((sizes > _LEAST_PENCIL_LINE) & (is_weak | (new > 0.08 * sizes)))[areas]
    return np.asarray(firm | largest_near(lines, 1)) if lines.sum() > 2 * _LEAST_PENCIL_LINE else None


def _threshold(contrast: Channels) -> float:
    """Just clear of the paper's grain. Otsu's split alone would put a subject's pale parts with the paper."""
    counts = np.bincount(contrast.ravel(), minlength=256).astype(np.float64)
    below, sums = np.cumsum(counts), np.cumsum(counts * np.arange(256))
    split = int(np.argmax((sums[-1] * below - sums * below[-1]) ** 2 / np.maximum(below * (below[-1] - below), 1)))
    grain = int(np.median(contrast[contrast <= split]))
    clear = _LEAST_CONTRAST + 4 * grain
    # With little or no ink, the split falls within the grain itself.
    is_ink = contrast.max() > split and np.median(contrast[contrast > split]) > clear
    return max(min(clear, split), _LEAST_CONTRAST + 2 * grain) if is_ink else clear
