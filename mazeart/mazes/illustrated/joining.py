"""A picture's plain areas as one floor: doorways through the lines between them, and ways out through its outline."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import shapely

from mazeart.art.figures.regions import largest
from mazeart.drawing.paths import Points
from mazeart.grids.arrays import length
from mazeart.grids.base import Lengths
from mazeart.grids.shapes.regions import Region, pieces

# In cells: half the narrowest neck, half a doorway's width, and the area of the smallest room.
_NECK, _DOORWAY, _LEAST_ROOM = 0.4, 0.46, 3.5
# A doorway crosses a line up to this share of the picture thick, and a way out up to this share of it.
_THICKEST, _DEEPEST = 0.036, 0.3
_STEPS = 120


def joined(areas: Sequence[Region], cell: float, size: float) -> Region:
    """As much of them as corridors fit and doorways reach. `size` is the picture's longer side."""
    cores = pieces(shapely.union_all([area.buffer(-_NECK * cell) for area in areas]))
    cores = cores[shapely.area(shapely.buffer(cores, _NECK * cell)) >= _LEAST_ROOM * cell**2]
    if not len(cores):
        return shapely.Polygon()
    rooms = shapely.buffer(cores, _NECK * cell, join_style="mitre", mitre_limit=1.6) & shapely.union_all(areas)
    groups, doorways = np.arange(len(cores)), []
    gaps = [(cores[a].distance(cores[b]), a, b) for a, b in combinations(range(len(cores)), 2)]
    offers = [
        (*_doorway(cores[a], cores[b], gap, cell), a, b)
        for gap, a, b in gaps
        if gap < 2 * _NECK * cell + _THICKEST * size
    ]
    for _, doorway, a, b in sorted(offers, key=lambda offer: offer[0]):
        if groups[a] != groups[b]:
            groups[groups == groups[b]] = groups[a]
            doorways.append(doorway)
    return largest(shapely.union_all([*rooms, *doorways]))


def _doorway(one: Region, other: Region, gap: float, cell: float) -> tuple[float, Region]:
    """In the middle of the longest stretch where two rooms face each other. The longer that is, the less it costs."""
    facing = shapely.get_parts(shapely.line_merge(one.boundary & other.buffer(gap + 0.2 * cell)))
    stretch = max(facing, key=lambda line: line.length)
    across = shapely.shortest_line(stretch.interpolate(0.5, normalized=True), other)
    return round(gap - 0.2 * stretch.length, 3), across.buffer(_DOORWAY * cell, cap_style="flat")


def depths_out(jambs: Points, outwards: Points, solid: Region, floor: Region) -> Lengths:
    """For each opening, how far straight out the picture ends: infinite if the way there meets the floor again.

    `jambs` has the two ends of each.
    """
    left, top, right, bottom = solid.bounds
    steps = np.linspace(0, _DEEPEST * max(right - left, bottom - top), _STEPS + 1)[1:]
    starts = jambs[:, :1] + (jambs[:, 1:] - jambs[:, :1]) * np.array([0.05, 0.5, 0.95])[:, None]
    points = starts[:, :, None] + outwards[:, None, None] * steps[:, None]
    shapely.prepare([solid, floor])
    is_out = ~shapely.contains_xy(solid, points[..., 0], points[..., 1]).any(axis=1)
    first = is_out.argmax(axis=1)
    depths = steps[first] - steps[0]
    # The floor that bulges through the opening itself is no obstacle.
    near = 0.3 * length(jambs[:, 1] - jambs[:, 0])
    swept = (
        jambs[:, :, None] + outwards[:, None, None] * np.stack([near, np.maximum(depths, near)], 1)[:, None, :, None]
    )
    ways = shapely.convex_hull(shapely.multipoints(swept.reshape(-1, 4, 2)))
    return np.where(is_out.any(axis=1) & ~shapely.intersects(floor, ways), depths, np.inf)
