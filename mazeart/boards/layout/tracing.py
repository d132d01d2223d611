"""A user's line, made into the middle line of a road of a given width: scaled, rounded, and opened if it is a ring."""

import math
from typing import Any, NamedTuple

import numpy as np
import shapely

from mazeart.boards.layout.curves import Curve, as_curve, as_points, at, curvature, distances, evenly, length_of
from mazeart.boards.layout.middle_line import DISC, VERGE, Trace
from mazeart.core.units import Box

# In road widths: the radius of the tightest bend, that of a shape's corners, and how far the discs lie apart.
TIGHTEST_BEND, _SHAPE_BEND = 0.66, 0.72
_DISCS_APART = 2 * DISC + 2 * VERGE
_SAMPLES = 6
"""To a road width."""
_SOFTNESS = 0.55
_MOST_ROUNDS, _STEPS_A_ROUND = 40, 12
_APPROACH = 2.5
# In road widths, the least depth of a notch; and in radians, the most that a straight stretch of a shape turns.
_NOTCH, _STRAIGHT = 0.6, 2.0
# The share of a shape that rounding its corners may take off.
_MOST_LOST = 0.012


class Traced(NamedTuple):
    drawn: Curve
    """The user's line on the page."""
    line: Curve


def traced(trace: Trace, area: Box, width: float) -> Traced:
    if trace.kind == "shape":
        drawn = _from_its_gap(_around(trace, area.inset(width / 2), width), width)
    elif trace.kind == "free":
        drawn = _fitted(trace.line, area.inset(0.6 * width), 1)
    else:
        drawn = trace.line
    line = _opened(drawn if trace.kind == "shape" else _softened(_sampled(drawn, width)), width)
    for _ in range(2):
        line = _rounded_off(_within(line, area, width), width)
    return Traced(drawn, line)


def route_length(trace: Trace, area: Box, width: float) -> float:
    return length_of(traced(trace, area, width).line)


def _sampled(line: Curve, width: float) -> Curve:
    return evenly(line, max(8, math.ceil(length_of(line) / width * _SAMPLES)))


def _fitted(line: Curve, box: Box, stretch: float) -> Curve:
    points = as_points(line)
    low, high = points.min(axis=0), points.max(axis=0)
    scales = np.maximum((box.width, box.height), 1e-3) / np.maximum(high - low, 1e-9)
    return as_curve((points - (low + high) / 2) * np.minimum(scales, stretch * scales.min()) + box.centre)


def _around(trace: Trace, box: Box, width: float) -> Curve:
    """Along a shape's outline, or just outside it where that saves its ears and legs."""
    radius = _SHAPE_BEND * width

    def rounded(room: Box, outside: float) -> tuple[Any, Any]:
        shape = shapely.Polygon(as_points(_fitted(trace.line, room.inset(outside), trace.stretch)))
        grown = shape.buffer(outside + radius).buffer(-2 * radius).buffer(radius)
        return shape, max(shapely.get_parts(grown), key=shapely.area, default=shape)

    shape, ring = rounded(box, 0)
    if ring.is_empty or shape.difference(ring).area > _MOST_LOST * shape.area:
        ring = rounded(box, radius)[1]
    return _fitted(as_curve(shapely.get_coordinates(shapely.orient_polygons(ring).exterior)), box, 1)


def _from_its_gap(ring: Curve, width: float) -> Curve:
    """It begins where it is straight, low and to the left. Failing that, in a notch in its foot, as a star has."""
    loop = _sampled(ring, width)[:-1]
    steps = np.roll(loop, -1) - loop
    turns = np.abs(np.angle(steps / np.roll(steps, 1)))
    bent = np.sum([np.roll(turns, shift) for shift in range(-3 * _SAMPLES, 3 * _SAMPLES + 1)], axis=0)
    # The discs need room on both sides of the road.
    across = np.abs(loop[:, None] - loop[::2])
    cramped = (across < (DISC + 0.5 + 2 * VERGE) * width).sum(axis=1) / _SAMPLES
    lowness = (loop.imag - 0.1 * loop.real) / np.ptp(loop.imag)
    faults = bent + 2 * cramped - 0.6 * lowness
    foot = np.where(np.abs(loop.real - loop.real.mean()) < width / _SAMPLES / 2, loop.imag, -np.inf).argmax()
    is_notch = loop.imag.max() - loop.imag[foot] > _NOTCH * width and bent[faults.argmin()] > _STRAIGHT
    loop = np.roll(loop, -int(foot if is_notch else faults.argmin()))
    return np.append(loop, loop[0])


def _softened(line: Curve) -> Curve:
    """Without the tremor of a hand or the facets of a polygon. Blurring what a blur took away restores the curves."""
    reach = min(len(line) - 1, 2 * _SAMPLES)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / (_SOFTNESS * _SAMPLES)) ** 2)

    def blurred(curve: Curve) -> Curve:
        padded = np.pad(curve, reach, "reflect", reflect_type="odd")
        return np.asarray(np.convolve(padded, weights, "valid") / sum(weights))

    once = blurred(line)
    return once + 0.5 * blurred(line - once)


def _opened(line: Curve, width: float) -> Curve:
    """Cut back at both ends until there is room for the start and the goal."""
    along = distances(line)
    cuts = np.linspace(0, min(2 * _DISCS_APART * width, 0.3 * along[-1]), 120)
    apart = np.abs(at(line, along, cuts) - at(line, along, along[-1] - cuts)) >= _DISCS_APART * width
    cut = cuts[apart.argmax()]
    return _sampled(at(line, along, np.linspace(cut, along[-1] - cut, len(line))), width)


def _within(line: Curve, area: Box, width: float) -> Curve:
    along = distances(line)
    radii = width * np.interp(np.minimum(along, along[-1] - along) / width, [0, _APPROACH], [DISC, 0.5])[:, None]
    return as_curve(np.minimum(np.maximum(as_points(line), area[:2] + radii), area[2:] - radii))


def _rounded_off(line: Curve, width: float) -> Curve:
    """Each bend that is too tight for the road draws in, like a string under tension, until it is not."""
    for _ in range(_MOST_ROUNDS):
        if length_of(line) < width:
            break
        line = _sampled(line, width)
        with np.errstate(divide="ignore", invalid="ignore"):
            tight = ~(np.abs(curvature(line)) * TIGHTEST_BEND * width <= 1)
        if not tight.any():
            break
        bump = np.hanning(2 * _SAMPLES + 1)
        pull = 0.45 * np.minimum(1, np.convolve(np.pad(tight, _SAMPLES), bump, "valid"))[1:-1]
        for _ in range(_STEPS_A_ROUND):
            line[1:-1] += pull * (line[:-2] + line[2:] - 2 * line[1:-1])
    return line
