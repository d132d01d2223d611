"""Makes a region, in cell units, into one piece that a corridor can run all through."""

import numpy as np
import shapely

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import components, connected, length
from mazeart.grids.base import Flags
from mazeart.grids.shapes.regions import Region, pieces, without_specks

# Half the width of the narrowest neck, and of a bridge.
_HALF = 0.42
_LEAST_ISLAND = 0.5
"""The radius of the disc that a separate piece must hold."""
_LONGEST_TIP = 1.8
"""A thin part longer than this is a limb, not a point, and is widened."""
_LEAST_HOLE = 0.08
_SMOOTHNESS = 0.006
_DOT, _APART = 0.2, 0.6
"""A dot's area against a letter's, and how much further away it counts as lying."""
_DEPTH_WORTH = 1.3
"""A bridge may be one cell longer to lie so many cells lower."""


def walkable(region: Region, as_writing: bool = False) -> Region:
    """`as_writing` joins letters at their feet, and each dot to its own letter."""
    region = without_specks(region.simplify(_SMOOTHNESS), 0, _LEAST_HOLE)
    core = region.buffer(-_HALF, quad_segs=4)
    if additions := _islands(region, core) + _limbs(region, core):
        region = shapely.union_all([region, *additions])
        core = region.buffer(-_HALF, quad_segs=4)
    if bridges := _bridges(pieces(core), as_writing):
        region = shapely.union_all([region, *bridges])
    return without_specks(region, 0, _LEAST_HOLE).simplify(_SMOOTHNESS)


def _islands(region: Region, core: Region) -> list[Region]:
    """The pieces that are too small for a cell, grown."""
    parts = pieces(region)
    small = parts[~shapely.intersects(parts, core)]
    radii = shapely.length(shapely.maximum_inscribed_circle(small, 0.005))
    return list(shapely.buffer(small, np.round(_LEAST_ISLAND - radii, 2), quad_segs=6))


def _limbs(region: Region, core: Region) -> list[Region]:
    """The long thin parts, widened."""
    thin = pieces(region.difference(core.buffer(_HALF + 0.05, quad_segs=4)))
    thin = thin[shapely.length(thin) > 2 * _LONGEST_TIP + 2 * _HALF]
    half_widths = shapely.area(thin) / shapely.length(thin)
    return list(shapely.buffer(thin, np.round(np.maximum(_HALF + 0.03 - half_widths, 0), 2), quad_segs=6))


def _bridges(cores: Region, as_writing: bool) -> list[Region]:
    """The shortest set that joins all the cores. One between the two sides of a neck just widens it."""
    tree, reach = shapely.STRtree(cores), 4.0
    pairs = np.zeros((0, 2), np.int64)
    while components(len(cores), pairs).any():
        pairs = tree.query(cores, "dwithin", reach).T
        pairs = np.unique(pairs[pairs[:, 0] < pairs[:, 1]], axis=0)
        reach *= 2
    spans = np.round(shapely.distance(cores[pairs[:, 0]], cores[pairs[:, 1]]), 2)
    # Like joins like where it can: the way from one letter to the next should not lie through the dot of an i.
    sizes = np.sqrt(np.sort(shapely.area(cores)[pairs], axis=1))
    costs = np.round(spans * (2 - sizes[:, 0] / sizes[:, 1]), 2)
    if as_writing:
        costs += _APART * _are_dots(cores)[pairs].sum(axis=1) ** 2
    needed = connected(len(cores), pairs, np.zeros(len(pairs), np.bool_), -costs)
    return [
        _deck(_crossing(cores[first], cores[second], span, as_writing))
        for (first, second), span in zip(pairs[needed], spans[needed], strict=True)
    ]


def _are_dots(cores: Region) -> Flags:
    """Those that stand just over a much larger one."""
    bounds, areas = shapely.bounds(cores), shapely.area(cores)
    small, large = shapely.STRtree(cores).query(cores, "dwithin", 4.0)
    is_over = (areas[small] < _DOT * areas[large]) & (bounds[small, 3] < bounds[large, 1])
    return np.isin(np.arange(len(cores)), small[is_over])


def _deck(ends: Points) -> Region:
    """A full corridor, whose ends stay inside the pieces that it joins."""
    way = (ends[1] - ends[0]) / max(float(length(ends[1] - ends[0])), 1e-9)
    side, inset = way[::-1] * (0.46, -0.46), way * min(0.15, float(length(ends[1] - ends[0])) / 2)
    ramps = ends + np.array([inset, -inset])
    corners = np.concatenate([ramps + side, ramps - side])
    return shapely.MultiPoint(corners).union(shapely.LineString(ends).buffer(_HALF, quad_segs=4)).convex_hull


def _crossing(first: Region, second: Region, span: float, as_writing: bool) -> Points:
    """A short way across, level or upright if that is not much longer.

    Where two sides run side by side it crosses low down, as joined-up writing does; "II" must not become "H".
    """
    longest = (1.5 if as_writing else 1.3) * span + 0.1
    shore = shapely.points(shapely.get_coordinates(shapely.segmentize(first.boundary, 0.25)))
    shapely.prepare(second)
    shore = shore[shapely.dwithin(second, shore, longest + 0.05)]
    ways = shapely.get_coordinates(shapely.shortest_line(shore, second)).reshape(-1, 2, 2)
    starts, runs = ways[:, 0], ways[:, 1] - ways[:, 0]
    axes = np.sign(runs) * np.where(np.abs(runs[:, :1]) >= np.abs(runs[:, 1:]), (1, 0), (0, 1))
    rays = shapely.linestrings(np.stack([starts, starts + axes * longest], axis=1))
    if (lands := shapely.intersects(second, rays)).any():
        reaches = shapely.distance(shore[lands], shapely.intersection(rays[lands], second))
        ways = np.stack([starts[lands], starts[lands] + axes[lands] * reaches[:, None]], axis=1)
    spans = length(ways[:, 1] - ways[:, 0])
    runs = np.abs(ways[:, 1] - ways[:, 0])
    if as_writing and (level := runs[:, 0] > runs[:, 1]).any():
        return np.asarray(ways[level][np.argmin(np.round(_DEPTH_WORTH * spans - ways[:, 0, 1], 2)[level])])
    ways = ways[spans <= spans.min() + 0.1]
    (left, top), (right, bottom) = ways[:, 0].min(axis=0), ways[:, 0].max(axis=0)
    aim = np.array([(left + right) / 2, max(bottom - 1, top + 0.5 * (bottom - top))])
    return np.asarray(ways[np.argmin(np.round(length(ways[:, 0] - aim), 2))])
