"""Finds the paper in a small copy of a picture, and how it is lit."""

from typing import NamedTuple

import numpy as np

from mazeart.grids.base import Flags
from mazeart.grids.shapes.pixels import Channels, largest_channel, largest_near, numbered, range_near, rim_of

# Differences of colour, out of 255.
_FLAT, _LIKE_PAPER = 18, 14
_WHITE = 200


class Background(NamedTuple):
    colours: Channels
    """Under its own uneven light, and continued behind the subject."""
    grain: float
    """How much neighbouring pixels differ: 0 in a drawing made on a computer."""


def find_paper(colours: Channels, on_paper: Flags) -> Background:
    """Light changes gently and a subject's edge does not, so the paper is a smooth area."""
    ranges = range_near(colours)
    grain = float(np.median(ranges[on_paper]))
    flat, levels = on_paper & (ranges < _FLAT + grain), colours.astype(np.float64)
    # A line along the picture's edge can blur into a flat row of its own.
    depth = 1 if grain else 2
    flat &= largest_near(flat & ~rim_of(on_paper, depth), depth)
    seen = _likeliest(flat, levels, rim_of(on_paper))
    for _ in range(2):
        seen |= flat & (largest_channel(np.abs(levels - _lit(levels, seen))) < _LIKE_PAPER + grain)
    return Background(np.rint(np.clip(_lit(levels, seen), 0, 255)).astype(np.uint8), grain)


def _likeliest(flat: Flags, levels: Channels, border: Flags) -> Flags:
    """The smooth area that holds most of the border."""
    for _ in range(3):
        if (flat & border).sum() < 0.1 * border.sum():
            # Lines run round the edge, so the paper begins further in.
            border = largest_near(border, 3)
    if not (flat & border).any():
        return border
    areas = numbered(flat)
    # A dark subject that is cropped close can hold more of the border than its paper does.
    votes = 1 + 8 * (levels.min(axis=2) > _WHITE)
    return np.asarray(areas == np.argmax(np.bincount(areas[flat & border], votes[flat & border])))


def _lit(levels: Channels, seen: Flags) -> Channels:
    """A slope for the light as a whole, plus the shadows nearby."""
    places = np.dstack([*np.indices(seen.shape), np.ones(seen.shape)])
    slope = np.round(places @ np.linalg.lstsq(places[seen], levels[seen])[0], 3)
    slope = np.clip(slope, levels[seen].min(axis=0), levels[seen].max(axis=0))
    return np.asarray(slope + _continued(levels - slope, seen))


def _continued(levels: Channels, known: Flags) -> Channels:
    """The known pixels, and elsewhere the mean of those nearest, from ever coarser copies."""
    if known.all():
        return levels
    height, width = known.shape
    weighted = np.pad(np.dstack([levels * known[..., None], known]), [(0, height % 2), (0, width % 2), (0, 0)])
    sums = weighted[::2, ::2] + weighted[1::2, ::2] + weighted[::2, 1::2] + weighted[1::2, 1::2]
    coarser = _continued(sums[..., :3] / np.maximum(sums[..., 3:], 1), sums[..., 3] > 0)
    finer = coarser.repeat(2, axis=0).repeat(2, axis=1)
    for view in (finer, finer.swapaxes(0, 1)):
        view[1:-1] = (view[:-2] + 2 * view[1:-1] + view[2:]) / 4
    return np.where(known[..., None], levels, finer[:height, :width])
