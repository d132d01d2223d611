"""The land inside a road that runs round a shape: paler than the rest, with a picture of what the shape is."""

import math
from typing import Any

import numpy as np
import shapely

from mazeart.art.brush import lighter
from mazeart.art.figures.forms import drawn_figure
from mazeart.art.scenery.land import hull, middle
from mazeart.boards.draw.road import RoadPainter
from mazeart.boards.draw.theming import paints_of, square_icon
from mazeart.drawing.colours import luminance
from mazeart.drawing.paths import Path, Points, placed
from mazeart.drawing.scene import Shape, Symbol, Use
from mazeart.grids.outlines import outline_of
from mazeart.grids.shapes.names import LIKENESSES, SHAPES
from mazeart.grids.shapes.regions import Region
from mazeart.themes.board import BoardLook

# In road widths: the land between the picture and the road, and the picture's outlines.
_AROUND, _PEN = 0.3, 0.028
# In road widths: the least height that is worth drawing, and the most that an emoji's plain lines bear.
_SMALLEST, _LARGEST_EMOJI = 1.3, 3.4
# The picture shrinks to this share to keep clear of the jumps. Otherwise they pass over it.
_CLEAR_SHARE = 0.66
_SPOTS_A_SIDE = 21
# Of the box round a shape.
_CLEARLY = 0.015


def lawn_edge(road: RoadPainter) -> Points:
    return np.array([place.centre for place in road.plan.layout.places[: road.track.goal + 1]])


def draw_lawn(edge: Points, look: BoardLook) -> list[Shape]:
    paler = lighter(look.background, 0.13 if luminance(look.background) < 0.15 else 0.5)
    return [Shape(Path.polyline(edge, closed=True), paler)] if look.patches and not look.picture else []


def centrepiece(shape: str, road: RoadPainter, look: BoardLook) -> Use | None:
    """A road is too wide to follow a trunk or a tail, so without this an elephant is only a ring."""
    width = road.plan.layout.road_width
    paved = shapely.union_all(shapely.buffer(shapely.convex_hull(road.squares), _AROUND * width, quad_segs=2))
    room = shapely.Polygon(lawn_edge(road)).buffer(0).difference(paved)
    if room.is_empty or not (symbol := _picture(shape, look, _PEN * width / room.area**0.5)):
        return None
    most = math.inf if shape in SHAPES else _LARGEST_EMOJI * width
    if not (crossed := _largest(symbol, room, _SMALLEST * width, most)):
        return None
    jumps = shapely.union_all([shapely.LineString(jump.points).buffer(jump.width) for jump in road.plan.jumps])
    return _largest(symbol, room.difference(jumps), _CLEAR_SHARE * crossed.transform[0], most) or crossed


def _largest(symbol: Symbol, room: Any, least: float, most: float) -> Use | None:
    """At a scale between these two, and as near the middle of the room as it then fits."""
    if room.is_empty:
        return None
    ring = hull(symbol) - middle(symbol)
    low, high = np.reshape(room.bounds, (2, 2))
    spots = np.stack(np.meshgrid(*np.linspace(low, high, _SPOTS_A_SIDE).T), axis=-1).reshape(-1, 2)
    spots = spots[np.hypot(*(spots - room.centroid.coords[0]).T).argsort(kind="stable")][: len(spots) // 4]
    shapely.prepare(room)
    scale = min(most, float(((high - low) / np.ptp(ring, axis=0)).min()))
    while scale > least:
        if (fits := shapely.contains(room, shapely.polygons(spots[:, None] + scale * ring))).any():
            x, y = (spots[fits.argmax()] - np.multiply(scale, middle(symbol))).tolist()
            return Use(symbol, placed(x, y, scale))
        scale *= 0.94
    return None


def _picture(shape: str, look: BoardLook, pen: float) -> Symbol | None:
    """One unit tall. A heart or a star needs none, and a theme with no scenery gets none."""
    if not look.landmarks:
        return None
    if shape not in SHAPES:
        return square_icon(shape, look, look.background)
    if shape not in LIKENESSES:
        return None
    from mazeart.art.likenesses import likeness_of

    likeness = likeness_of(shape)
    figure = drawn_figure(likeness.figure, pen, paints_of(look).pencil)
    return Symbol([Use(figure, placed(0, 0, flip=faces_away(likeness.solid, outline_of(shape).region)))])


def faces_away(picture: Region, outline: Region) -> bool:
    """Whether the picture fits the outline clearly better in a mirror."""

    def boxed(region: Region, across: int = 1) -> Region:
        low, high = np.reshape(region.bounds, (2, 2))
        return shapely.transform(region, lambda points: ((points - low) / (high - low) - 0.5) * (across, 1)).buffer(0)

    as_drawn, mirrored = (boxed(picture, across).intersection(boxed(outline)).area for across in (1, -1))
    return bool(mirrored > as_drawn + _CLEARLY)
