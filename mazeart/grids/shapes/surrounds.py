"""The parts of a picture that may hold its subject: a panel between bars, or a piece of paper on a table."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from PIL import Image, ImageDraw

from mazeart.drawing.images import flattened
from mazeart.grids.base import Flags
from mazeart.grids.shapes.pixels import Channels, largest_channel, largest_near, numbered, scaled, without_lines
from mazeart.grids.shapes.regions import Region

PixelBox = tuple[int, int, int, int]

# Out of 255.
_BAR_STEP, _SHEET_STEP = 5, 10
# Shares of the picture.
_LEAST_PANEL, _LEAST_SHEET = 0.17, 0.15
_COARSE = 128


def panels(picture: Image.Image) -> list[PixelBox]:
    """The large boxes between straight edges that cross the whole picture, if it has such an edge."""
    colours = np.asarray(flattened(picture), np.int16)
    if (rows := _between_edges(colours)) is not None:
        return [(0, top, picture.width, bottom) for top, bottom in rows]
    return [(left, 0, right, picture.height) for left, right in _between_edges(colours.swapaxes(0, 1)) or []]


def _between_edges(colours: Channels) -> list[tuple[int, int]] | None:
    is_edge = (largest_channel(np.abs(colours[2:] - colours[:-2])) > _BAR_STEP).mean(axis=1) > 0.985
    # One side of it is a bar, and so even along its length.
    is_even = (largest_channel(np.abs(colours[:, 8:] - colours[:, :-8])) < 12).sum(axis=1) > 0.6 * colours.shape[1]
    is_edge &= largest_near(is_even[:, None], 2)[1:-1, 0]
    if not is_edge.any() or is_edge.mean() > 0.2:
        return None
    cuts = [-3, *(np.flatnonzero(is_edge) + 1).tolist(), len(colours) + 2]
    return [(top + 3, bottom - 2) for top, bottom in pairwise(cuts) if bottom - top - 5 > _LEAST_PANEL * len(colours)]


def paper_areas(picture: Image.Image) -> Iterator[Flags]:
    """Large straight-sided areas that are lighter than what is round them, then those that are darker."""
    coarse = scaled(flattened(picture), _COARSE)
    if min(coarse.size) < 16:
        return
    # A colour's darkest channel tells white paper from pale wood better than its brightness does.
    whiteness = np.asarray(coarse, np.int16).min(axis=2)
    for levels in (without_lines(whiteness, 1), -without_lines(whiteness, 1)):
        low, high = np.percentile(levels, (0.5, 95))
        tried: list[float] = []
        # The first level to show a piece of paper may take in some of the table too.
        for level in np.linspace(low, high, 14)[1:-1]:
            paper = _paper_above(levels, level) if len(tried) < 4 else None
            if paper is not None and paper.area < 0.98 * min(tried, default=np.inf):
                tried.append(paper.area)
                inside = (shapely.get_coordinates(paper) + 0.5) * np.divide(picture.size, coarse.size)
                mask = Image.new("1", picture.size)
                ImageDraw.Draw(mask).polygon(inside.ravel().tolist(), 1)
                yield np.asarray(mask)


def _paper_above(levels: Channels, level: float) -> Region | None:
    above = levels > level
    if not _LEAST_SHEET < above.mean() < 0.995:
        return None
    areas = numbered(above)
    area = areas == np.argmax(np.bincount(areas[above]))
    rows, last = np.flatnonzero(area.any(axis=1)), np.array(area.shape[::-1]) - 1
    sides = (area[rows].argmax(axis=1), last[0] - area[rows, ::-1].argmax(axis=1))
    hull = shapely.multipoints(np.stack([np.concatenate(sides), np.tile(rows, 2)], 1)).convex_hull
    if not _LEAST_SHEET * area.size < hull.area < 2 * area.sum() or area.sum() < 0.7 * above.sum():
        return None
    edge = shapely.get_coordinates(hull.exterior.segmentize(1))
    edge = edge[((edge > 0.5) & (edge < last - 0.5)).all(axis=1)]
    corners = shapely.get_coordinates(hull.exterior.simplify(2))[1:]
    is_boxy = (
        hull.area > 0.93 * hull.oriented_envelope.area or ((corners > 3) & (corners < last - 3)).all(axis=1).sum() <= 4
    )
    if not is_boxy or len(edge) < 20 or hull.area < 0.7 * hull.oriented_envelope.area:
        return None
    outward = edge - shapely.get_coordinates(hull.centroid)
    outward *= 2.5 / np.hypot(*outward.T)[:, None]
    inner, outer = (levels[*np.clip(np.rint(edge + way), 0, last).astype(int).T[::-1]] for way in (-outward, outward))
    if ((inner > level) & (inner - outer > _SHEET_STEP)).mean() < 0.85:
        return None
    paper = hull.buffer(-1.5)
    return None if paper.is_empty else paper
