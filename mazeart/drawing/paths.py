"""Outlines held in two flat arrays, however many pieces they have."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeart.core.units import Box
from mazeart.kernels.pathdata import CLOSE, CURVE, LINE, MOVE

__all__ = [
    "CLOSE",
    "CURVE",
    "IDENTITY",
    "LINE",
    "MOVE",
    "Path",
    "Pen",
    "Points",
    "Transform",
    "apply",
    "placed",
]

Points = NDArray[np.float64]
Transform = tuple[float, float, float, float, float, float]
"""a, b, c, d, e, f as in SVG and PDF: x' = ax + cy + e, y' = bx + dy + f."""

IDENTITY: Transform = (1, 0, 0, 1, 0, 0)
# How far a cubic's handles reach to draw a quarter of a unit circle.
_HANDLE = 0.5522847498
_STEPS = 8


def placed(x: float, y: float, scale: float = 1, angle: float = 0, flip: bool = False) -> Transform:
    """Mirrors left to right if `flip`, scales, turns clockwise by `angle` radians, then moves to x, y."""
    cos, sin = (scale * float(np.cos(angle)), scale * float(np.sin(angle))) if angle else (scale, 0.0)
    return (-cos, -sin, -sin, cos, x, y) if flip else (cos, sin, -sin, cos, x, y)


def apply(transform: Transform, points: ArrayLike) -> Points:
    a, b, c, d, e, f = transform
    return np.asarray(np.asarray(points, np.float64) @ np.array([[a, b], [c, d]]) + (e, f))


@cache
def _curve_weights(steps: int) -> Points:
    t = np.arange(1, steps + 1)[:, None] / steps
    return np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])


@dataclass(frozen=True, eq=False)
class Path:
    """One verb for each point. A cubic is three CURVE points; a CLOSE point repeats its MOVE."""

    verbs: NDArray[np.uint8]
    points: NDArray[Any]
    """Shape (n, 2). Whole numbers may stay int32, which halves a huge maze's memory and skips rounding."""

    def __len__(self) -> int:
        return len(self.verbs)

    @classmethod
    def polyline(cls, points: ArrayLike, closed: bool = False) -> Self:
        corners = np.asarray(points).reshape(-1, 2)
        if closed:
            corners = np.concatenate([corners, corners[:1]])
        verbs = np.full(len(corners), LINE, np.uint8)
        verbs[:1] = MOVE
        if closed:
            verbs[-1:] = CLOSE
        return cls(verbs, corners)

    @classmethod
    def segments(cls, ends: ArrayLike) -> Self:
        """Separate straight lines, from an array of shape (n, 2, 2)."""
        points = np.asarray(ends).reshape(-1, 2)
        return cls(np.tile(np.array([MOVE, LINE], np.uint8), len(points) // 2), points)

    @classmethod
    def join(cls, paths: Iterable["Path"]) -> Self:
        parts = list(paths)
        if not parts:
            return cls(np.zeros(0, np.uint8), np.zeros((0, 2)))
        return cls(np.concatenate([part.verbs for part in parts]), np.concatenate([part.points for part in parts]))

    @classmethod
    def of(cls, geometry: Any) -> Self:
        """The lines and rings of a shapely geometry. Holes wind against their shells."""
        import shapely

        parts = shapely.get_parts(shapely.get_parts(shapely.orient_polygons(geometry)))
        kinds = shapely.get_type_id(parts)
        lines = np.concatenate([shapely.get_rings(parts[kinds == 3]), parts[(kinds == 1) | (kinds == 2)]])
        lines = lines[~shapely.is_empty(lines)]
        counts = shapely.get_num_coordinates(lines)
        ends = np.cumsum(counts)
        verbs = np.full(counts.sum(), LINE, np.uint8)
        verbs[ends - counts] = MOVE
        verbs[ends[shapely.is_closed(lines)] - 1] = CLOSE
        return cls(verbs, shapely.get_coordinates(lines))

    @classmethod
    def rectangle(cls, box: Box, radius: float = 0) -> "Path":
        left, top, right, bottom = box
        if not radius:
            return cls.polyline([(left, top), (right, top), (right, bottom), (left, bottom)], closed=True)
        r = min(radius, box.width / 2, box.height / 2)
        h = r * (1 - _HANDLE)
        pen = Pen().move(left + r, top)
        pen.line(right - r, top).curve(right - h, top, right, top + h, right, top + r)
        pen.line(right, bottom - r).curve(right, bottom - h, right - h, bottom, right - r, bottom)
        pen.line(left + r, bottom).curve(left + h, bottom, left, bottom - h, left, bottom - r)
        pen.line(left, top + r).curve(left, top + h, left + h, top, left + r, top)
        return pen.close().path()

    @classmethod
    def ellipse(cls, x: float, y: float, across: float, down: float | None = None) -> "Path":
        """`across` and `down` are radii; one alone gives a circle."""
        k = _HANDLE
        pen = Pen().move(1, 0).curve(1, k, k, 1, 0, 1).curve(-k, 1, -1, k, -1, 0)
        pen.curve(-1, -k, -k, -1, 0, -1).curve(k, -1, 1, -k, 1, 0)
        return pen.close().path().transformed((across, 0, 0, across if down is None else down, x, y))

    @classmethod
    def star(cls, x: float, y: float, radius: float, points: int = 5, waist: float = 0.5) -> Self:
        """Upright where y runs up, as in our art. `waist` is the inner corners' share of the radius."""
        angles = np.arange(2 * points) * np.pi / points
        radii = radius * np.tile([1, waist], points)
        return cls.polyline(np.column_stack([x + radii * np.sin(angles), y + radii * np.cos(angles)]), closed=True)

    def transformed(self, transform: Transform) -> "Path":
        return Path(self.verbs, apply(transform, self.points))

    def polylines(self, steps: int = _STEPS) -> list[Points]:
        """Each piece as points, with every curve cut into `steps` lines."""
        if not len(self):
            return []
        points = self.points.astype(np.float64)
        controls = np.flatnonzero(self.verbs == CURVE).reshape(-1, 3)
        repeats = np.ones(len(self), np.int64)
        repeats[controls] = (0, 0, steps)
        flat = np.repeat(points, repeats, axis=0)
        verbs = np.repeat(self.verbs, repeats)
        flat[verbs == CURVE] = self._along_curves(steps)
        return np.split(flat, np.flatnonzero(verbs == MOVE)[1:])

    def _along_curves(self, steps: int) -> Points:
        controls = np.flatnonzero(self.verbs == CURVE)[::3, None] + (-1, 0, 1, 2)
        return np.asarray(_curve_weights(steps) @ self.points[controls]).reshape(-1, 2)

    def rings(self, steps: int = _STEPS) -> Any:
        """Its contours, as an array of shapely rings."""
        import shapely

        rings = [ring for ring in self.polylines(steps) if len(ring) > 3]
        return shapely.linearrings(np.concatenate(rings), indices=np.arange(len(rings)).repeat(list(map(len, rings))))

    def region(self, steps: int = _STEPS) -> Any:
        """What filling this path covers, as a shapely geometry: the faces that its contours wind around."""
        import shapely

        if not len(self):
            return shapely.Polygon()
        rings = self.rings(steps)
        faces = shapely.get_parts(shapely.polygonize([shapely.node(shapely.multilinestrings(rings))]))
        probes = shapely.get_coordinates(shapely.point_on_surface(faces))
        points, owners = shapely.get_coordinates(rings, return_index=True)
        sides = np.flatnonzero(owners[1:] == owners[:-1])
        tails, heads = ((points[ends] - probes[:, None]) @ (1, 1j) for ends in (sides, sides + 1))
        turned = np.angle(heads * tails.conj()).sum(axis=1)
        return shapely.union_all(faces[np.abs(turned) > np.pi])

    def bounds(self) -> Box:
        return self._bounds

    @cached_property
    def _bounds(self) -> Box:
        points, curved = self.points, self.verbs == CURVE
        if curved.any():
            points = np.concatenate([points[~curved], self._along_curves(_STEPS)])
        x, y = points[:, 0], points[:, 1]
        return Box(float(x.min()), float(y.min()), float(x.max()), float(y.max()))


class Pen:
    """Builds a small path step by step."""

    def __init__(self) -> None:
        self._verbs: list[int] = []
        self._points: list[tuple[float, float]] = []
        self._start = (0.0, 0.0)

    def move(self, x: float, y: float) -> Self:
        self._start = (x, y)
        return self._add(MOVE, (x, y))

    def line(self, x: float, y: float) -> Self:
        return self._add(LINE, (x, y))

    def curve(self, x1: float, y1: float, x2: float, y2: float, x: float, y: float) -> Self:
        return self._add(CURVE, (x1, y1), (x2, y2), (x, y))

    def quad(self, cx: float, cy: float, x: float, y: float) -> Self:
        x0, y0 = self._points[-1]
        return self.curve((x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y)

    def close(self) -> Self:
        return self._add(CLOSE, self._start)

    def path(self) -> Path:
        return Path(np.array(self._verbs, np.uint8), np.array(self._points, np.float64).reshape(-1, 2))

    def _add(self, verb: int, *points: tuple[float, float]) -> Self:
        self._verbs += [verb] * len(points)
        self._points += points
        return self
