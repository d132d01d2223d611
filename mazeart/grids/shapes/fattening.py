"""Makes a letter as fat as leaves it legible."""

import numpy as np
import shapely

from mazeart.grids.arrays import cross, length
from mazeart.grids.shapes.regions import Region, extent, filled, holes, moved, pieces, without_specks

# All in ems. A letter takes the first growth that closes none of its gaps.
_GROWTHS = (0.036, 0.028, 0.02, 0.012, 0.006)
_LEAST_GAP = 0.022
# A plump one takes more, and has its gaps cut open again.
_GROWTH, _MARK_GROWTH, _MARK_GAP = 0.05, 0.025, 0.04
_SLIT, _LEAST_COUNTER = 0.028, 0.045
"""Half the width that a gap keeps, and that a hole keeps."""
_STEP, _SLIVER, _POCKET = 0.015, 0.012, 0.12
# The sine of half the angle between the ways to two sides. A square corner has 0.71.
_FACING = 0.88
# A shorter gap is a notch, and may close.
_LEAST_SLIT = 0.2
# A piece that is less than this share of the largest is a dot or an accent.
_MARK = 0.36


def fattened(letter: Region) -> Region:
    for growth in _GROWTHS:
        trial = _grown(letter, growth + _LEAST_GAP)
        if _counts(trial) == _counts(letter) and trial.length > 0.95 * letter.length:
            return _grown(letter, growth)
    return letter


def plump(letter: Region, stretch: float, is_dense: bool) -> Region:
    """Fatter still, for a child's wide corridors, and `stretch` times taller. Dots and accents keep their shape.

    Slits would come out ragged between separate strokes, and in the letters of a dense script.
    """
    parts = pieces(letter)
    largest = parts[shapely.area(parts).argmax()]
    is_mark = (shapely.area(parts) < _MARK * largest.area) & (shapely.bounds(parts)[:, 3] < largest.bounds[1])
    body = shapely.transform(shapely.union_all(parts[~is_mark]), lambda points: points * (1, stretch))
    body = fattened(body) if is_dense or len(pieces(body)) > 1 else _fattest(body)
    if not is_mark.any():
        return body
    marks = parts[is_mark]
    across = shapely.get_x(shapely.centroid(marks))
    apart = 0.35 * (across - across.mean())
    row = shapely.union_all([_grown(moved(mark, by, 0), _MARK_GROWTH) for mark, by in zip(marks, apart, strict=True)])
    return body.union(moved(row, 0, body.bounds[1] - _MARK_GAP - row.bounds[3]))


def _grown(region: Region, by: float) -> Region:
    return region.buffer(by, quad_segs=4, join_style="mitre", mitre_limit=1.5)


def _counts(letter: Region) -> tuple[int, int]:
    return len(pieces(letter)), len(holes(letter))


def _fattest(letter: Region) -> Region:
    """Grown all round, but for a slit down each gap and the middle of each hole."""
    counters = holes(letter)
    radii = shapely.length(shapely.maximum_inscribed_circle(counters, 0.002))
    shrunk = map(_grown, counters, -np.clip(radii - _LEAST_COUNTER, 0, _GROWTH))
    solid = filled(letter)
    fat = _grown(solid, _GROWTH).difference(_slits(solid)).union(solid)
    # Cutting leaves slivers, crumbs, and pockets where a notch has closed.
    fat = without_specks(_grown(_grown(fat, -_SLIVER), _SLIVER), _POCKET**2, _POCKET**2)
    fat = fat.difference(shapely.union_all([shapely.Polygon(), *shrunk])).simplify(0.002)
    return fat if _counts(_grown(fat, _SLIVER)) == _counts(fat) == _counts(letter) else fattened(letter)


def _slits(solid: Region) -> Region:
    """Along the lines that run midway between two sides that face each other."""
    shore = shapely.extract_unique_points(shapely.segmentize(solid.boundary, _STEP))
    edges = shapely.get_parts(shapely.voronoi_polygons(shore, only_edges=True))
    edges = edges[~shapely.intersects(solid, edges) & (shapely.length(edges) > 1e-6)]
    ends = shapely.get_coordinates(edges).reshape(-1, 2, 2)
    to_shore = shapely.get_coordinates(shapely.shortest_line(shapely.centroid(edges), shore)).reshape(-1, 2, 2)
    along, aside = ends[:, 1] - ends[:, 0], to_shore[:, 1] - to_shore[:, 0]
    is_between = np.abs(cross(along, aside)) > _FACING * length(along) * length(aside)
    middles = shapely.multilinestrings(ends[is_between & (length(aside) < 2 * _GROWTH + _SLIT)])
    slits = pieces(shapely.line_merge(middles).buffer(_SLIT, quad_segs=4))
    return shapely.multipolygons(slits[extent(slits) > _LEAST_SLIT + 2 * _SLIT])
