"""Landmarks on a road. Each is a square card, its mount, which lies over the road and may hang out to one side."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, distances, headings
from mazeart.boards.layout.legs import Course, Leg
from mazeart.boards.layout.middle_line import VERGE, RoadSpec
from mazeart.core.units import Box

LEAST_MOUNT = 56.0
"""In millimetres, on A3 and larger. It holds a photo 5 cm wide."""
WIDEST_ROAD = 0.52
"""As a share of a mount's side."""
MOUNT_GAP = 3.0
"""The least land between two mounts, in millimetres."""
LEAST_SHOWN = 0.72
"""Of the road that the squares between two mounts would like."""

# The road's area on the smallest page that counts as A3, and the share of it that mounts take if they are free to grow.
_A3_AREA, _MOUNTS_SHARE = 78_000, 0.5
_LARGEST, _LINK = 0.31, 0.15
# In road widths: the bare road that shows on either side of a mount.
NECK = 0.07
# Points across the road, so close that no corner of a mount reaches past its neck between two.
ACROSS = np.linspace(-0.5j, 0.5j, 9)[:, None]


class MountSite(NamedTuple):
    """Where a landmark belongs. One at a junction has a site on each of its legs."""

    square: int
    leg: int
    share: float


def mount_sides(spec: RoadSpec, count: int) -> tuple[float, float]:
    """The side that mounts would like, and the least that they may have."""
    least = LEAST_MOUNT * min(1, (spec.area.width * spec.area.height / _A3_AREA) ** 0.5)
    wanted = min(_LARGEST * min(spec.area.width, spec.area.height), (_MOUNTS_SHARE * spec.acreage / count) ** 0.5)
    return max(least, wanted), least


def slot_of(side: float, width: float) -> float:
    """How much of the road a mount takes. The road seldom crosses it squarely."""
    return 1.06 * side + 0.3 * width


def slack_of(side: float, width: float) -> float:
    """How far a mount may hang out to one side."""
    return max(0.0, side / 2 - 0.72 * width)


def sites_of(legs: Sequence[Leg], width: float, slot: float) -> tuple[list[float], list[MountSite]]:
    """The length of each leg, with its landmarks, on a road this wide; and their sites."""
    lengths, sites = [], []
    for index, leg in enumerate(legs):
        taken, places, previous = 0.0, [], -1.0
        for square, before in leg.landmarks:
            taken += slot / 2 * (square != leg.first)
            # Two landmarks in a row need some road between them.
            taken += _LINK * slot * (before == previous)
            previous = before
            places.append((square, before * width + taken))
            taken += slot / 2 * (square != leg.last)
        lengths.append(leg.total * width + taken)
        sites += [MountSite(square, index, min(1, along / lengths[-1])) for square, along in places]
    return lengths, sites


def to_mount(offsets: Curve, side: float) -> Numbers:
    """How far points are from a mount, given how they lie from its centre. Inside, it is negative."""
    x, y = np.abs(offsets.real) - side / 2, np.abs(offsets.imag) - side / 2
    return np.asarray(np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0))


def upright_distance(offsets: Curve) -> Numbers:
    """The larger of across and down. Two mounts touch when that between their centres is their side."""
    return np.asarray(np.maximum(np.abs(offsets.real), np.abs(offsets.imag)))


def overhang(centres: Curve, side: float, spec: RoadSpec) -> Numbers:
    """How far mounts at these centres would reach off the area or out to sea."""
    area, x, y = spec.area.inset(side / 2), centres.real, centres.imag
    beyond = np.maximum.reduce([area.left - x, x - area.right, area.top - y, y - area.bottom])
    if spec.land:
        beyond = np.maximum(beyond, -spec.land.depth(centres[..., None] + rim_of(side)).min(axis=-1))
    return np.asarray(beyond)


def rim_of(side: float) -> Curve:
    return np.asarray(np.array([1, 1 + 1j, 1j, -1 + 1j, -1, -1 - 1j, -1j, 1 - 1j]) * side / 2)


def mounted(
    course: Course,
    legs: Sequence[Leg],
    sites: Sequence[MountSite],
    centres: dict[int, complex],
    side: float,
    spec: RoadSpec,
) -> Course | int:
    """The course with mounts at these centres, or the square of one that has no room there."""
    squares, points = list(centres), np.array(list(centres.values()))
    gaps = upright_distance(points[:, None] - points) - side + np.diag(np.full(len(points), np.inf))
    faults = (gaps.min(axis=1) < MOUNT_GAP) | (overhang(points, side, spec) > 0)
    covers = []
    for index, (leg, line, reaches) in enumerate(zip(legs, course.lines, course.reaches, strict=True)):
        along, cross = distances(line), line + ACROSS * course.width * headings(line)
        for end, joint, reach in zip(line[[0, -1]], (leg.first, leg.last), reaches, strict=True):
            if joint not in centres:
                is_disc = sum(joint in (other.first, other.last) for other in legs) == 1
                faults |= to_mount(end - points, side) < (reach if is_disc else course.width / 2) + VERGE * course.width
        own = {site.square: site.share for site in sites if site.leg == index}
        cover = {}
        for number, square in enumerate(squares):
            away, close = np.full(len(line), np.inf), upright_distance(line - points[number]) < side / 2 + course.width
            away[close] = to_mount(cross[:, close] - points[number], side).min(axis=0)
            near, on = (np.flatnonzero(away < each * course.width) for each in (VERGE, NECK))
            if square not in own or not len(on) or np.ptp(near) >= len(near):
                faults[number] |= square in own or bool(len(near))
                continue
            start, stop = float(along[max(0, on[0] - 1)]), float(along[min(len(line) - 1, on[-1] + 1)])
            # A junction's roads may not have parted when they come out from under it.
            start = min(start, along[-1] - reaches[1]) if square == leg.last else start
            cover[square] = start, max(stop, reaches[0]) if square == leg.first else stop
            faults[number] |= cover[square][1] - cover[square][0] > 1.5 * side + course.width
        if faults.any():
            return squares[int(faults.argmax())]
        if (crowding := _crowding(leg, cover, reaches, float(along[-1]), course.width)) is not None:
            return crowding
        covers.append(cover)
    mounts = {square: Box(at.real, at.imag, at.real, at.imag).inset(-side / 2) for square, at in centres.items()}
    return course._replace(mounts=mounts, covers=covers)


def _crowding(
    leg: Leg, cover: dict[int, tuple[float, float]], reaches: list[float], length: float, width: float
) -> int | None:
    """A landmark that leaves too little road for the squares beside it."""
    stops = [(square, before, *cover[square]) for square, before in leg.landmarks]
    if stops and leg.first not in cover:
        stops.insert(0, (stops[0][0], leg.reaches[0], 0, reaches[0]))
    if stops and leg.last not in cover:
        stops.append((stops[-1][0], leg.total - leg.reaches[1], length - reaches[1], length))
    for (_, before, _, end), (square, after, start, _) in pairwise(stops):
        if start - end < max(0, LEAST_SHOWN * (after - before) * width):
            return square
    return None
