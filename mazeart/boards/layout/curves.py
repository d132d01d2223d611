"""Smooth lines as arrays of complex points, x + iy."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeart.drawing.paths import Points

Curve = NDArray[np.complex128]
Numbers = NDArray[np.float64]


def as_points(curve: Curve) -> Points:
    return np.ascontiguousarray(curve, np.complex128).view(np.float64).reshape(-1, 2)


def as_curve(points: Points) -> Curve:
    return np.ascontiguousarray(points, np.float64).view(np.complex128).reshape(-1)


def distances(curve: Curve) -> Numbers:
    """How far along the curve each point lies."""
    return np.concatenate([[0.0], np.abs(curve[1:] - curve[:-1]).cumsum()])


def length_of(curve: Curve) -> float:
    return float(np.abs(curve[1:] - curve[:-1]).sum())


def at(curve: Curve, along: Numbers, wanted: ArrayLike) -> Curve:
    return np.asarray(np.interp(np.asarray(wanted, np.float64), along, curve), np.complex128)


def evenly(curve: Curve, steps: int) -> Curve:
    along = distances(curve)
    return at(curve, along, np.arange(steps + 1) * (along[-1] / steps))


def smoothed(curve: Curve, rounds: int = 4) -> Curve:
    """The cubic B-spline of these points, from the first to the last."""
    for _ in range(rounds):
        finer = np.empty(2 * len(curve) - 1, np.complex128)
        finer[::2] = curve
        finer[2:-2:2] = (curve[:-2] + 6 * curve[1:-1] + curve[2:]) / 8
        finer[1::2] = (curve[:-1] + curve[1:]) / 2
        curve = finer
    return curve


def headings(curve: Curve) -> Curve:
    ahead = np.gradient(curve)
    return np.asarray(ahead / np.abs(ahead))


def curvature(curve: Curve) -> Numbers:
    """Positive where the curve turns clockwise on the page."""
    steps = np.diff(curve)
    turns = np.angle(steps[1:] / steps[:-1]) * 2 / (np.abs(steps[1:]) + np.abs(steps[:-1]))
    return np.concatenate([turns[:1], turns, turns[-1:]])


def cubic(start: complex, near: Curve | complex, far: Curve | complex, end: complex, t: Numbers) -> Curve:
    """The points of a Bézier curve with these ends and handles."""
    u = 1 - t
    return np.asarray(u**3 * start + 3 * u * t * (u * near + t * far) + t**3 * end)


def rounded(corners: ArrayLike, radii: ArrayLike) -> Curve:
    """A line of right angles with a quarter circle at each corner. The sides must be long enough for their arcs."""
    points = np.asarray(corners, np.complex128)
    ways = np.diff(points) / np.abs(np.diff(points))
    angles = np.linspace(0, np.pi / 2, 65)
    arcs = ways[:-1, None] * (np.sin(angles) - 1) + ways[1:, None] * (1 - np.cos(angles))
    bends = points[1:-1, None] + arcs * np.reshape(radii, (-1, 1))
    return np.concatenate([points[:1], bends.reshape(-1), points[-1:]])
