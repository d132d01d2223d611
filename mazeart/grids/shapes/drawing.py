"""Draws a named shape from its parts, which `designs.py` describes."""

import numpy as np
import shapely
from shapely import affinity

from mazeart.drawing.paths import Points
from mazeart.grids.shapes.designs import DESIGNS
from mazeart.grids.shapes.regions import Region

_AXIS = 50
_STEPS = np.linspace(0, 1, 10, endpoint=False)[:, None, None]


def word_region(word: str) -> Region:
    """Of a shape's name or an emoji."""
    if word in DESIGNS:
        return _drawn(DESIGNS[word].drawing)

    from mazeart.grids.shapes.emoji import emoji_region

    return emoji_region(word)


def _drawn(drawing: str) -> Region:
    region = shapely.Polygon()
    for words in map(str.split, drawing.split(";")):
        kind, *values = (word for word in words if word not in ("cut", "pair"))
        if kind == "round":
            one, turns = _part(values[1], values[2:]), np.linspace(0, 360, int(values[0]), endpoint=False)
            part = shapely.union_all([affinity.rotate(one, turn, (_AXIS, _AXIS)) for turn in turns])
        else:
            part = _part(kind, values)
        if "pair" in words:
            part = part.union(affinity.scale(part, -1, 1, origin=(_AXIS, 0)))
        region = region.difference(part) if "cut" in words else region.union(part)
    return region


def _part(kind: str, values: list[str]) -> Region:
    if kind == "oval":
        x, y, across, down, degrees = [*map(float, values), 0, 0][:5]
        oval = affinity.scale(shapely.Point(x, y).buffer(1, quad_segs=32), across, down or across)
        return affinity.rotate(oval, degrees)
    if kind == "box":
        left, top, right, bottom, radius = [*map(float, values), 0, 0][:5]
        return shapely.box(left + radius, top + radius, right - radius, bottom - radius).buffer(radius)
    if kind == "line":
        return shapely.LineString(_curve(values[1:], closed=False)).buffer(float(values[0]) / 2)
    return shapely.Polygon(_curve(values if kind == "loop" else [*values, *_mirrored(values)], closed=True))


def _mirrored(values: list[str]) -> list[str]:
    points = (value.split(",") for value in reversed(values))
    return [f"{2 * _AXIS - float(x)},{y}" for x, y in points if float(x) != _AXIS]


def _curve(values: list[str], closed: bool) -> Points:
    """A smooth curve through the points, with a corner at each that ends in "!"."""
    points = np.array([value.rstrip("!").split(",") for value in values], np.float64)
    smooth = np.array([not value.endswith("!") for value in values])
    smooth[[0, -1]] &= closed
    after = np.roll(points, -1, axis=0)
    spans = np.linalg.norm(after - points, axis=1, keepdims=True)
    ways = (after - points) / spans
    tangents = ways + np.roll(ways, 1, axis=0)
    tangents *= smooth[:, None] / np.maximum(np.linalg.norm(tangents, axis=1, keepdims=True), 1e-9)
    leaves, arrives = points + 0.35 * spans * tangents, after - 0.35 * spans * np.roll(tangents, -1, axis=0)
    t, u = _STEPS, 1 - _STEPS
    curve = (u**3 * points + 3 * u**2 * t * leaves + 3 * u * t**2 * arrives + t**3 * after).swapaxes(0, 1)
    return np.asarray(curve.reshape(-1, 2) if closed else np.vstack([*curve[:-1], points[-1:]]))
