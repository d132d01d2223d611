"""The widest road that follows a route, with its forks and landmarks; and where the route keeps it from being wider."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from mazeart.boards.layout.curves import Curve, as_points, at, curvature, distances, evenly, length_of, smoothed
from mazeart.boards.layout.detours import can_be_paved, detours
from mazeart.boards.layout.hanging import hung
from mazeart.boards.layout.legs import (
    NO_COURSE,
    POINTS_A_WIDTH,
    Course,
    Leg,
    Pinch,
    junction_reaches,
    landmark_count,
    leaves_room,
)
from mazeart.boards.layout.middle_line import DISC, SHORT_SQUARE, VERGE, RoadSpec
from mazeart.boards.layout.mounts import WIDEST_ROAD, mount_sides, mounted, sites_of, slot_of
from mazeart.boards.layout.network import near_pairs
from mazeart.boards.layout.tracing import TIGHTEST_BEND, traced

# As a share of the area's shorter side.
_WIDEST = 0.135
# In road widths: how far the road may stray from the route, and how far apart two points are on different passes.
_ASTRAY, _ANOTHER_PASS = 1.6, 2.2
_NARROWER, _BEND_LEEWAY = 0.95, 1.1
# The least share of their usual length that the squares of a side road have.
_SQUEEZED = 0.75


def followed_course(spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg]) -> Course:
    assert spec.trace
    count = landmark_count([*mains, *sides])
    side, least_side = mount_sides(spec, count) if count else (0.0, 0.0)
    width, pinch = _WIDEST * min(spec.area.width, spec.area.height), None
    while width >= spec.least:
        drawn, line = traced(spec.trace, spec.area, width)
        # Mounts give way to the road until it is as wide as they allow.
        while (room := _room_for_squares(line, mains, side, width)) < width and side > least_side:
            side = max(least_side, side * _NARROWER)
        if min(room, WIDEST_ROAD * side or width) < width:
            strayed = _astray(drawn, line, width) if spec.trace.kind != "shape" else None
            pinch = strayed if strayed and length_of(line) < 0.8 * length_of(drawn) else None
            narrower = max(_NARROWER * width, min(0.99 * width, room))
        else:
            found = _pinch(drawn, line, width, spec) or _course(line, width, side, spec, mains, sides)
            if isinstance(found, Course):
                return found._replace(pinch=pinch)
            pinch, narrower = found, _NARROWER * width
            side = max(least_side, side * _NARROWER**0.5)
        width = math.floor(100 * narrower) / 100
    return NO_COURSE._replace(pinch=pinch)


def _room_for_squares(line: Curve, mains: Sequence[Leg], side: float, width: float) -> float:
    """How wide a road this line is long enough for."""
    ordinary = length_of(line) - sum(sites_of(mains, 0, slot_of(side, width))[0])
    return ordinary / sum(SHORT_SQUARE * leg.length + sum(leg.reaches) for leg in mains)


def _astray(drawn: Curve, line: Curve, width: float) -> Pinch | None:
    """Where rounding has taken the road too far from the line that was drawn."""
    points = evenly(drawn, min(2000, 8 + int(3 * length_of(drawn) / width)))
    away = shapely.distance(shapely.points(as_points(points)), shapely.LineString(as_points(line[::2])))
    # The gap of a ring is meant.
    ends = np.abs(points - (line[0] + line[-1]) / 2) < (2 * DISC + 1) * width
    away[ends & (abs(line[0] - line[-1]) < (2 * DISC + 1) * width)] = 0
    return Pinch("tight", float(away.argmax() / (len(away) - 1))) if away.max() > _ASTRAY * width else None


def _pinch(drawn: Curve, line: Curve, width: float, spec: RoadSpec) -> Pinch | None:
    """Where a road this wide would leave the page or the user's line, touch itself, or bend too tightly."""

    def share(point: complex) -> float:
        route = shapely.LineString(as_points(drawn))
        return float(route.project(shapely.Point(point.real, point.imag), normalized=True))

    area = spec.area.inset(-0.3 * width)
    outside = np.maximum(area[:2] - as_points(drawn), as_points(drawn) - area[2:]).max(axis=1)
    if outside.max() > 0.3 * width:
        return Pinch("edge", share(drawn[outside.argmax()]))
    if spec.trace and spec.trace.kind != "shape" and (strayed := _astray(drawn, line, width)):
        return strayed
    along = distances(line)
    first, second = near_pairs(line, (DISC + 0.5 + VERGE) * width)
    at_disc = np.isin(first, (0, len(line) - 1)) | np.isin(second, (0, len(line) - 1))
    apart = np.abs(line[first] - line[second]) / width - np.where(at_disc, DISC - 0.5, 0)
    apart[np.abs(along[first] - along[second]) < _ANOTHER_PASS * width] = np.inf
    if apart.min(initial=np.inf) < 1 + VERGE:
        return Pinch("tight", share(line[min(first[apart.argmin()], second[apart.argmin()])]))
    bends = np.abs(curvature(line)) * width * TIGHTEST_BEND
    if not bends.max() < _BEND_LEEWAY or abs(line[0] - line[-1]) < (2 * DISC + VERGE) * width:
        return Pinch("tight", share(line[bends.argmax()]))
    return None


def _course(
    line: Curve, width: float, side: float, spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg]
) -> Course | Pinch:
    """The line cut into legs, with a side road for each fork and a mount of this `side` for each landmark."""
    legs, slot = [*mains, *sides], slot_of(side, width)
    line = smoothed(line, 2)
    along = distances(line)
    # The squares stretch to fill the route, but not the discs, junctions and mounts.
    fixed = sum(sites_of(mains, 0, slot)[0]) + width * sum(sum(leg.reaches) for leg in mains)
    stretch = (along[-1] - fixed) / (width * sum(leg.length for leg in mains) or 1)
    stretched = [_stretched(leg, stretch) for leg in legs]
    lengths, sites = sites_of(stretched, width, slot)
    joints = np.cumsum([0, *lengths[: len(mains)]])
    joints *= along[-1] / joints[-1]

    def points(first: float, last: float) -> int:
        return 3 + math.ceil((last - first) / width * POINTS_A_WIDTH)

    lines = [at(line, along, np.linspace(first, last, points(first, last))) for first, last in pairwise(joints)]
    middles = (joints[1:] + joints[:-1]) / 2 / along[-1]
    shares = [*middles.tolist(), *middles[1::2].tolist()]
    # Side roads keep off the discs, and off as much of each mount as cannot hang out of their way.
    blocks = [(complex(end), DISC * width) for end in line[[0, -1]]]
    for _, leg, share in sites:
        if leg < len(mains) and 0 < share < 1 - 1e-6:
            blocks.append((complex(lines[leg][round(share * (len(lines[leg]) - 1))]), 0.45 * side))
    for fork, length in enumerate(lengths[len(mains) :]):
        leg = 2 * fork + 1
        least = length - width * (stretched[len(mains) + fork].length - _SQUEEZED * sides[fork].length)
        offered = detours(lines[leg], lines, blocks, (least, length), width, spec)
        tried = (evenly(smoothed(line[::4], 3), points(0, length_of(line))) for line in offered)
        meeting = [*mains[leg - 1 : leg + 2], sides[fork]]
        fitting = (line for line in tried if can_be_paved([*lines[leg - 1 : leg + 2], line], meeting, width))
        if (found_line := next(fitting, None)) is None:
            return Pinch("fork", shares[leg])
        lines.append(found_line)
    reaches = junction_reaches(lines, legs, width)
    if not all(roomy := leaves_room(lines, reaches, legs, width)):
        return Pinch("fork", shares[roomy.index(False)])
    course = Course(lines, reaches, width)
    found = mounted(course, legs, sites, hung(course, stretched, sites, side, spec), side, spec) if sites else course
    if isinstance(found, Course):
        return found
    _, leg, share = next(site for site in sites if site.square == found)
    return Pinch("landmark", shares[leg] + (share - 0.5) * lengths[leg] / along[-1] * (leg < len(mains)))


def _stretched(leg: Leg, times: float) -> Leg:
    start = leg.reaches[0]
    landmarks = tuple((square, start + (before - start) * times) for square, before in leg.landmarks)
    return leg._replace(length=leg.length * times, landmarks=landmarks)
