"""What a figure covers, as shapely geometry in its own units."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely

from mazeart.art.figures.model import Figure
from mazeart.drawing.paths import Transform, apply
from mazeart.drawing.scene import Bitmap, Item, Shape, scale_of, walk
from mazeart.grids.shapes.regions import Region, pieces

_SMOOTH = 16


def moved_by(region: Region, transform: Transform) -> Region:
    return shapely.transform(region, lambda points: apply(transform, points))


def largest(region: Region) -> Region:
    return max(pieces(region), key=lambda piece: piece.area)


def covered(items: Iterable[Item]) -> Region:
    """Up to the middle of each outline."""
    parts = []
    for item, transform in walk(items):
        if isinstance(item, Bitmap):
            parts.append(moved_by(_silhouette(item), transform))
        elif isinstance(item, Shape):
            lines = item.path.transformed(transform).polylines(_SMOOTH)
            if item.fill:
                parts += [shapely.Polygon(line).buffer(0) for line in lines if len(line) > 3]
            else:
                strokes = shapely.MultiLineString([line for line in lines if len(line) > 1])
                parts.append(strokes.buffer(item.width * scale_of(transform) / 2, quad_segs=3))
    return shapely.union_all(parts)


def _silhouette(bitmap: Bitmap) -> Region:
    from mazeart.art.figures.pictures import silhouette

    return silhouette(bitmap)


@lru_cache(maxsize=256)
def hull(figure: Figure) -> Region:
    corners = [
        apply(to, shapely.get_coordinates(_silhouette(item)))
        if isinstance(item, Bitmap)
        else np.concatenate(item.path.transformed(to).polylines(3))
        for item, to in walk(figure.items)
        if isinstance(item, Shape | Bitmap)
    ]
    return shapely.convex_hull(shapely.linestrings(np.concatenate(corners)))
