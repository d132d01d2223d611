"""Finds the paper in a small copy of a picture, and how it is lit."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.arrays import components
from mazeart.grids.base import Flags

Pixels = NDArray[Any]

# Differences of colour, out of 255.
_FLAT, _LIKE_PAPER, _LIGHTER = 18, 14, 30
_WHITE = 200


class Paper(NamedTuple):
    colours: Pixels
    """Under its own uneven light, and continued behind the subject."""
    sheet: Flags
    """False where a photo shows the table round it."""


def find_paper(colours: Pixels) -> Paper:
    """Light changes gently and a subject's edge does not, so the paper is a smooth area."""
    ranges = largest_channel(largest_near(colours, 1) - (255 - largest_near(255 - colours, 1)))
    grain = float(np.median(ranges))
    flat, levels, is_photo = ranges < _FLAT + grain, colours.astype(np.float64), grain > 0
    seen = _likeliest(flat, levels, is_photo)
    for _ in range(2):
        seen |= flat & (largest_channel(np.abs(levels - _lit(levels, seen))) < _LIKE_PAPER + grain)
    sheet = _spanned(seen) if is_photo else np.ones_like(seen)
    return Paper(np.rint(np.clip(_lit(levels, seen), 0, 255)).astype(np.uint8), sheet)


def largest_channel(colours: Pixels) -> Pixels:
    return np.asarray(np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def largest_near(levels: Pixels, reach: int) -> Pixels:
    """For each pixel, the most in the square round it."""
    levels = levels.copy()
    for view in (levels, levels.swapaxes(0, 1)):
        for _ in range(reach):
            view[1:] = np.maximum(view[1:], view[:-1])
            view[:-1] = np.maximum(view[:-1], view[1:])
    return levels


def _likeliest(flat: Flags, levels: Pixels, is_photo: bool) -> Flags:
    """The smooth area that holds most of the border, unless a sheet lies on it."""
    border = np.ones_like(flat)
    border[1:-1, 1:-1] = False
    if not (flat & border).any():
        return border
    numbers = np.arange(flat.size).reshape(flat.shape)
    across, down = numbers[:, :-1][flat[:, :-1] & flat[:, 1:]], numbers[:-1][flat[:-1] & flat[1:]]
    pairs = np.concatenate([np.stack([across, across + 1], 1), np.stack([down, down + flat.shape[1]], 1)])
    areas = components(flat.size, pairs).reshape(flat.shape)
    # A dark subject that is cropped close can hold more of the border than its paper does.
    votes = 1 + 8 * (levels.min(axis=2) > _WHITE)
    outer: Flags = areas == np.argmax(np.bincount(areas[flat & border], votes[flat & border]))
    lighter = flat & ~outer & (levels.mean(axis=2) > levels[outer].mean() + _LIGHTER)
    if is_photo and lighter.any():
        largest: Flags = areas == np.argmax(np.bincount(areas[lighter]))
        if _is_sheet_with_marks(largest):
            return largest
    return outer


def _is_sheet_with_marks(area: Flags) -> bool:
    rows, columns = np.nonzero(area)
    corners = [np.argmax(x * columns + y * rows) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    x, y = columns[corners], rows[corners]
    quadrilateral, spanned = (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2, _spanned(area).sum()
    return bool(max(area.size / 5, 1.02 * len(rows)) < spanned < 1.15 * quadrilateral)


def _spanned(area: Flags) -> Flags:
    """Its convex hull, to sixteen sides."""
    rows, columns = np.indices(area.shape)
    hull = np.ones_like(area)
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1), (1, 4), (1, -4), (4, 1), (4, -1)):
        reach = np.asarray(down * rows + across * columns)
        hull &= (reach >= reach[area].min()) & (reach <= reach[area].max())
    return hull


def _lit(levels: Pixels, seen: Flags) -> Pixels:
    """A slope for the light as a whole, plus the shadows nearby."""
    places = np.dstack([*np.indices(seen.shape), np.ones(seen.shape)])
    slope = np.round(places @ np.linalg.lstsq(places[seen], levels[seen])[0], 3)
    slope = np.clip(slope, levels[seen].min(axis=0), levels[seen].max(axis=0))
    return np.asarray(slope + _continued(levels - slope, seen))


def _continued(levels: Pixels, known: Flags) -> Pixels:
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
