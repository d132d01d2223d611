"""The middle lines of a road and its forks, and the widest road that they have room for.

The width is measured from the finished lines, so however they have settled, no two squares can overlap.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, combinations
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout.catalogue import layout_module
from mazeart.boards.layout.curves import (
    Curve,
    Numbers,
    at,
    curvature,
    distances,
    evenly,
    headings,
    length_of,
    smoothed,
)
from mazeart.boards.layout.middle_line import AMPLE_WIDTH, DISC, VERGE, MiddleLine, RoadSpec, Seams
from mazeart.boards.layout.network import Network, Stretch
from mazeart.boards.layout.relaxing import relax
from mazeart.core.units import Box

JUNCTION = 0.62
"""The least reach of a junction along each of its three roads. This and what follows are in road widths."""
_FARTHEST_JUNCTION, _CROTCH = 1.6, 0.36
_LEAST_DISC = 0.72
# The radius of the inner edge of a bend: where the road is ample, and at the least.
_ROUND, _TIGHT = 0.32, 0.12

_POINTS_A_WIDTH = 14
# How far a run of squares may fall short of the length that was asked for, in all and between its junctions.
_SHORTEST, _SHORTEST_BETWEEN = 0.88, 0.65
_SHARES = (1.0, 0.93, 0.86, 0.75)


class Leg(NamedTuple):
    """Road from the start or a junction to the next junction or the goal, in road widths."""

    first: int
    last: int
    length: float
    """Of its ordinary squares."""
    reaches: tuple[float, float]
    """How much more of it the square at each end takes."""

    @property
    def total(self) -> float:
        return self.length + sum(self.reaches)


class Course(NamedTuple):
    """In millimetres, with a line and a pair of reaches for each leg."""

    lines: list[Curve]
    reaches: list[list[float]]
    width: float
    kept: float
    """The share of the middle line's width that is left."""


def best_course(name: str, spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg]) -> Course:
    """Each side road avoids the second, fourth, sixth... leg of the main road."""
    joints = list(accumulate(leg.total for leg in mains))
    forks = tuple(
        (leaves / joints[-1], rejoins / joints[-1]) for leaves, rejoins in zip(joints[::2], joints[1::2], strict=False)
    )
    spec = replace(spec, main=joints[-1], sides=sum(leg.total for leg in sides), forks=forks)
    courses = []
    # A road that jams somewhere must be narrow everywhere. With more land it may do better.
    for share in _SHARES:
        courses.append(_course(layout_module(name).lay_middle_line, replace(spec, share=share), mains, sides))
        if courses[-1].kept > 0.9 * share:
            break
    return max(courses, key=lambda course: course.width)


def _course(
    lay: Callable[[RoadSpec], MiddleLine], spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg]
) -> Course:
    middle, legs = lay(spec), [*mains, *sides]
    scale = middle.length / spec.main
    stretches = [Stretch(leg.total * scale) for leg in mains]
    network = Network(middle, stretches + [Stretch(leg.total * scale, 2 * i + 1) for i, leg in enumerate(sides)])
    lines = [middle.line]
    if middle.rough or sides or _runs_along(middle, spec.seams):
        relax(network, middle, spec)
        lines = [smoothed(network.beads[chain]) for chain in network.chains]
    lines = [evenly(line, math.ceil(length_of(line) / middle.width * _POINTS_A_WIDTH)) for line in lines]
    between, at_ends = network.room()
    tightest = 1 / max(1e-9, *(float(np.abs(curvature(line)).max()) for line in lines))
    start, goal = complex(lines[0][0]), complex(lines[len(mains) - 1][-1])
    disc = min(DISC * middle.width, abs(goal - start) / 2.15, _to_walls(start, spec.area), _to_walls(goal, spec.area))
    width = min(
        middle.width,
        between / (1 + VERGE),
        max(tightest / (0.5 + _ROUND), min(math.inf if spec.crowded else AMPLE_WIDTH, tightest / (0.5 + _TIGHT))),
        at_ends / (_LEAST_DISC + 0.5 + VERGE),
        disc / _LEAST_DISC,
        *(length_of(line) / leg.total / _SHORTEST for line, leg in zip(lines, legs, strict=True)),
    )
    while width > 0.2 * middle.width:
        reaches = _reaches(lines, legs, width)
        reaches[0][0] = reaches[len(mains) - 1][1] = min(disc, at_ends - (0.5 + VERGE) * width, 1.05 * DISC * width)
        spare = [length_of(line) - sum(pair) for line, pair in zip(lines, reaches, strict=True)]
        if all(room > _SHORTEST_BETWEEN * leg.length * width for room, leg in zip(spare, legs, strict=True)):
            return Course(lines, reaches, round(width, 2), width / middle.width)
        width *= 0.95
    return Course(lines, [], 0.0, 0.0)


def _reaches(lines: list[Curve], legs: list[Leg], width: float) -> list[list[float]]:
    """Each junction reaches along two of its roads until they have parted, with room for a round crotch between."""
    reaches = [[reach * width for reach in leg.reaches] for leg in legs]
    arms = defaultdict(list)
    for index, leg in enumerate(legs):
        arms[leg.first].append((index, 0))
        arms[leg.last].append((index, 1))
    tried = np.linspace(JUNCTION, _FARTHEST_JUNCTION, 15) * width
    for meeting in arms.values():
        for pair in combinations(meeting, 2):
            first, second = (_corners(lines[index][:: -1 if end else 1], tried, width) for index, end in pair)
            middles = np.abs(first.mean(axis=0) - second.mean(axis=0))
            parted = np.abs(first[:, None] - second).min(axis=(0, 1)) > _CROTCH * width
            # Mouths that cross each other also have their corners apart.
            parted &= middles > width
            for index, end in pair:
                reaches[index][end] = max(reaches[index][end], tried[parted.argmax()] if parted.any() else math.inf)
    return reaches


def _corners(line: Curve, along: Numbers, width: float) -> Curve:
    """The two edges of a road at each of these distances."""
    known = distances(line)
    return np.asarray(at(line, known, along) + np.outer([-0.5j, 0.5j], width * at(headings(line), known, along)))


def _to_walls(point: complex, area: Box) -> float:
    return min(point.real - area.left, area.right - point.real, point.imag - area.top, area.bottom - point.imag)


def _runs_along(middle: MiddleLine, seams: Seams) -> bool:
    """Whether the road lies lengthwise on a seam anywhere."""
    line = evenly(middle.line, math.ceil(length_of(middle.line) / middle.width * 2))
    for normal, places in zip((1, 1j), seams, strict=True):
        across = (line / normal).real
        lengthwise = across[1:][np.abs(np.diff(across)) < 0.25 * middle.width]
        if (np.abs(lengthwise[:, None] - places) < middle.width / 2).any():
            return True
    return False
