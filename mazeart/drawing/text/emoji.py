"""An emoji's line art and its solid silhouette, fitted to a unit square around the origin."""

from functools import lru_cache
from typing import Any

from mazeart.drawing.paths import Path, placed
from mazeart.drawing.text.fonts import REGULAR
from mazeart.drawing.text.shaping import shape_emoji

# Gaps in the line art up to twice this wide are sealed before the holes are filled.
_SEAL = 0.035


@lru_cache(maxsize=512)
def line_art(emoji: str, weight: int = REGULAR) -> Path:
    outline = shape_emoji(emoji, weight).outline()
    box = outline.bounds()
    scale = 1 / max(box.width, box.height)
    return outline.transformed(placed(-box.centre[0] * scale, -box.centre[1] * scale, scale))


@lru_cache(maxsize=512)
def silhouette(emoji: str) -> Any:
    """A shapely geometry."""
    return filled_in(line_art(emoji).rings(steps=4), _SEAL).simplify(0.001)


def filled_in(rings: Any, seal: float, inset: float = 0) -> Any:
    """All that the rings enclose once sealed, less `inset`. Filling them as they are would leave many hollow."""
    import shapely

    contours = shapely.polygons(rings)
    # Most contours lie inside the largest, and add nothing to the outline.
    inner = shapely.contains_properly(contours[shapely.area(contours).argmax()], contours)
    grown = shapely.multipolygons(contours[~inner]).buffer(seal, quad_segs=4)
    filled = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(grown))))
    return filled.buffer(-seal - inset, quad_segs=4)
