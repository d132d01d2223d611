"""A picture as a region."""

import numpy as np
import shapely
from PIL import Image, ImageFilter

from mazeart.assets import Asset
from mazeart.errors import InputError
from mazeart.grids.base import Flags
from mazeart.grids.shapes.ink import subject_of
from mazeart.grids.shapes.paper import largest_near
from mazeart.grids.shapes.regions import Region, fitted, holes, pieces, without_specks
from mazeart.images import open_picture
from mazeart.paths import Points

_MOST_SIDES, _MOST_PIECES, _MOST_HOLES = 60_000, 200, 500
_DUST = 40
"""In square pixels."""
# All in the subject's own longer side.
_LEAST_HOLE = 0.02**2
_SEALS = (0.004, 0.015, 0.035)
"""Half the breaks that a drawn line may have."""


def picture_region(picture: Asset) -> Region:
    sides = _contours(subject_of(open_picture(picture)))
    if len(sides) > _MOST_SIDES:
        raise _too_busy(picture)
    region = without_specks(shapely.build_area(shapely.multilinestrings(sides)), _DUST, _DUST)
    if region.is_empty:
        raise InputError(f"{picture.name} is blank; give a picture of a shape that stands out from a plain background.")
    if len(pieces(region)) > _MOST_PIECES or len(holes(region)) > _MOST_HOLES:
        raise _too_busy(picture)
    return without_specks(_coloured_in(fitted(region.simplify(0.25), 1, 1)), 0, _LEAST_HOLE)


def _too_busy(picture: Asset) -> InputError:
    return InputError(f"{picture.name} is too busy to show a shape; crop it to one subject on a plain background.")


def _contours(subject: Flags) -> Points:
    """Marching squares on a blurred copy: shape (n, 2, 2). Thickening it first saves its thin lines."""
    blurred = Image.fromarray(largest_near(np.pad(subject, 8).astype(np.uint8) * 255, 1)).filter(
        ImageFilter.GaussianBlur(1.5)
    )
    field = np.asarray(blurred) - np.float32(160.5)
    inside = field > 0
    across, down = inside[:, :-1] != inside[:, 1:], inside[:-1] != inside[1:]
    row, column = np.nonzero(across[:-1] | down[:, 1:] | across[1:])
    crossed = np.stack([across[row, column], down[row, column + 1], across[row + 1, column], down[row, column]], axis=1)
    square, side = np.nonzero(crossed)
    starts = np.stack([column[square] + (side == 1), row[square] + (side == 2)], axis=1)
    steps = np.where(side[:, None] % 2, (0, 1), (1, 0))
    first, second = (field[ends[:, 1], ends[:, 0]].astype(np.float64) for ends in (starts, starts + steps))
    return np.asarray(starts + steps * (first / (first - second))[:, None]).reshape(-1, 2, 2)


def _coloured_in(region: Region) -> Region:
    """Fills whatever is only ringed by a line, even one with small breaks. A hole in something solid stays."""
    for seal in _SEALS:
        shapely.prepare(region)
        enclosed = shapely.buffer(holes(region.buffer(seal, quad_segs=4)), seal, quad_segs=4)
        if fills := [hole for hole in enclosed if _is_only_outlined(hole, region)]:
            # Growing and shrinking again closes the breaks, and the corners that the seal kept the fill out of.
            grown = shapely.union_all([region, *fills]).buffer(seal, quad_segs=4)
            region = without_specks(grown, 0, (2 * seal) ** 2).buffer(-seal, join_style="mitre").union(region)
    return region


def _is_only_outlined(hole: Region, region: Region) -> bool:
    beyond = hole.buffer(max(0.2 * hole.area**0.5, 0.025), quad_segs=4).exterior
    points = shapely.line_interpolate_point(beyond, np.arange(64) / 64, normalized=True)
    return bool(shapely.contains(region, points).mean() < 0.5)
