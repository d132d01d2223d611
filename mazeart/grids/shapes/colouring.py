"""Colours in an outline drawing, across the gaps in its line. Lengths are in the drawing's longer side."""

import numpy as np
import shapely

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import dot, length
from mazeart.grids.shapes.regions import Region, filled, holes, pieces, without_specks

_SEALS = (0.004, 0.015, 0.035)
"""Half the breaks that are closed wherever they are."""
_WIDEST_LINE, _THINNEST_RING = 0.055, 0.075
_MOST_MISSING = 0.36
"""The share of an outline that may be gaps."""
_MOST_ENDS = 120


def coloured_in(drawing: Region) -> Region:
    sealed = _sealed(drawing)
    if patches := _patches(drawing, sealed):
        patched = _sealed(shapely.union_all([drawing, *patches]))
        if patched.area > 1.05 * sealed.area:
            return patched
    return sealed


def _patches(drawing: Region, sealed: Region) -> list[Region]:
    """What the lines enclose once their loose ends are joined."""
    lines = drawing.difference(drawing.buffer(-_WIDEST_LINE / 2, quad_segs=4).buffer(_WIDEST_LINE * 0.6, quad_segs=4))
    if lines.length < 0.5:
        return []
    width = 2 * lines.area / lines.length
    ends, headings = _loose_ends(drawing, width)
    joins, facings = _joins(drawing, ends, headings, width)
    strokes = shapely.buffer(joins, width / 2, quad_segs=2)
    # Hairline breaks are left to the least seal.
    closed = shapely.union_all([drawing.buffer(_SEALS[0], quad_segs=2), *strokes])
    patches = []
    for hole in holes(closed):
        used = shapely.dwithin(joins, hole.exterior, 0.6 * width)
        # Ends that run side by side are more often legs or whiskers, unless they are all that the drawing has.
        is_meant = (facings[used] > 0.5).all() or hole.area > 2 * sealed.area
        if used.any() and is_meant and shapely.length(joins[used]).sum() < _MOST_MISSING * hole.length:
            patch = shapely.union_all([hole.buffer(_SEALS[0] + width / 2, quad_segs=2), *strokes[used]])
            patches += [patch] if _is_only_outlined(hole, drawing) else []
    return patches


def _loose_ends(drawing: Region, width: float) -> tuple[Points, Points]:
    """Where lines stop, and which way they were going. At an end, the edge turns right back on itself."""
    reach = max(3.5 * width, 0.02)
    ends, headings = [], []
    for ring in shapely.get_exterior_ring(pieces(drawing)):
        if ring.length < 3 * reach:
            continue
        edge = shapely.get_coordinates(shapely.line_interpolate_point(ring, np.arange(0, ring.length, reach / 8)))
        before, after = np.roll(edge, 8, axis=0), np.roll(edge, -8, axis=0)
        apart, ahead = length(before - after), edge - (before + after) / 2
        score = length(ahead) - apart
        is_best = score >= np.max([np.roll(score, shift) for shift in range(-6, 7)], axis=0)
        is_end = is_best & (apart < 0.5 * reach) & shapely.contains_xy(drawing.buffer(width / 4), *(edge - ahead / 2).T)
        way = ahead[is_end] / length(ahead[is_end])[:, None]
        ends += list(edge[is_end] - way * width / 2)
        headings += list(way)
    count = len(ends) if len(ends) <= _MOST_ENDS else 0
    return np.reshape(ends[:count], (-1, 2)), np.reshape(headings[:count], (-1, 2))


def _joins(drawing: Region, ends: Points, headings: Points, width: float) -> tuple[Region, Points]:
    """Straight lines across the gaps, and how squarely the two ends of each face one another, from -2 to 2."""
    first, second = np.triu_indices(len(ends), 1)
    spans = np.maximum(length(ends[second] - ends[first]), 1e-9)
    facings = dot(headings[first] - headings[second], ends[second] - ends[first]) / spans
    loose, joins, scores = set(range(len(ends))), [], []
    for pair in np.argsort(np.round(spans * (3 - facings), 6), kind="stable"):
        if facings[pair] > -0.3 and {first[pair], second[pair]} <= loose:
            join = shapely.LineString([ends[first[pair]], ends[second[pair]]])
            if join.intersection(drawing).length < 4 * width + 0.01:
                loose -= {first[pair], second[pair]}
                joins.append(join)
                scores.append(facings[pair])
    # An end with no partner stopped short of another line.
    for end in sorted(loose):
        tip, way = ends[end], headings[end]
        view = shapely.Polygon([tip + 2 * width * way, *(tip + 0.3 * way + way[::-1] * [(0.2, -0.2), (-0.2, 0.2)])])
        if not (ahead := view.intersection(drawing)).is_empty:
            joins.append(shapely.shortest_line(shapely.Point(tip), ahead))
            scores.append(0)
    return np.array(joins, object), np.array(scores)


def _is_ring(region: Region) -> bool:
    """A broad band round one plain hole, like a letter O. Filled, it would be a mere disc or box."""
    if len(pieces(region)) != 1 or len(holes(region)) != 1:
        return False
    solid = filled(region)
    is_plain = solid.area > 0.98 * solid.convex_hull.area and solid.area > 0.76 * solid.envelope.area
    return bool(is_plain and 2 * region.area / region.length > _THINNEST_RING)


def _sealed(region: Region) -> Region:
    """Fills whatever is only ringed by a line, even one with small breaks. A hole in something solid stays."""
    if _is_ring(region):
        return region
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
