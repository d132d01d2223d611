"""The middle lines of a road and its forks, and the widest road that they have room for.

The width is measured from the finished lines, so however they have settled, no two squares can overlap.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

import numpy as np

from mazeart.boards.layout.catalogue import layout_module
from mazeart.boards.layout.curves import Curve, curvature, evenly, length_of, smoothed
from mazeart.boards.layout.legs import LEAST_DISC, NO_COURSE, POINTS_A_WIDTH, Course, Leg, junction_reaches, leaves_room
from mazeart.boards.layout.middle_line import AMPLE_WIDTH, DISC, VERGE, MiddleLine, RoadSpec, Seams
from mazeart.boards.layout.network import BeadChains
from mazeart.boards.layout.relaxing import relax

# In road widths, the radius of the inner edge of a bend: where the road is ample, and at the least.
_ROUND, _TIGHT = 0.32, 0.12
# How far a run of squares may fall short of the length that was asked for.
_SHORTEST = 0.88
_SHARES = (1.0, 0.93, 0.86, 0.75)


def best_course(name: str, spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg]) -> Course:
    """The side roads avoid the second, fourth, sixth... leg of the main road."""
    spec = with_forks(spec, [leg.total for leg in (*mains, *sides)], len(mains))
    courses = []
    # A road that jams somewhere must be narrow everywhere. With more land it may do better.
    for share in _SHARES:
        courses.append(_course(name, replace(spec, share=share), mains, sides))
        if courses[-1].kept > 0.9 * share:
            break
    return max(courses, key=lambda course: course.width)


def with_forks(spec: RoadSpec, lengths: Sequence[float], mains: int) -> RoadSpec:
    """For legs of these lengths, of which the first `mains` are the main road."""
    joints = list(accumulate(lengths[:mains]))
    forks = tuple(
        (leaves / joints[-1], rejoins / joints[-1]) for leaves, rejoins in zip(joints[::2], joints[1::2], strict=False)
    )
    return replace(spec, main=joints[-1], sides=sum(lengths[mains:]), forks=forks)


def _course(name: str, spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg]) -> Course:
    middle, legs = layout_module(name).lay_middle_line(spec), [*mains, *sides]
    if not middle.width:
        return NO_COURSE
    scale = middle.length / spec.main
    network = BeadChains(middle, [leg.total * scale for leg in legs], len(mains))
    if not (middle.rough or sides or _runs_along(middle, spec.seams)):
        return measured(network, middle, spec, legs, len(mains), [middle.line])
    relax(network, middle, spec)
    return measured(network, middle, spec, legs, len(mains))


def measured(
    network: BeadChains,
    middle: MiddleLine,
    spec: RoadSpec,
    legs: list[Leg],
    mains: int,
    lines: list[Curve] | None = None,
) -> Course:
    """The widest road along the network's beads, or along `lines` if they never moved."""
    lines = lines or [smoothed(network.beads[chain]) for chain in network.chains]
    lines = [evenly(line, math.ceil(length_of(line) / middle.width * POINTS_A_WIDTH)) for line in lines]
    between, at_ends = network.room()
    tightest = 1 / max(1e-9, *(float(np.abs(curvature(line)).max()) for line in lines))
    start, goal = complex(lines[0][0]), complex(lines[mains - 1][-1])
    # A landmark's mount stands in for a disc.
    discs = [at for at, reach in ((start, legs[0].reaches[0]), (goal, legs[mains - 1].reaches[1])) if reach]
    disc = min(DISC * middle.width, abs(goal - start) / 2.15, *(_to_edge(at, spec) for at in discs))
    width = min(
        middle.width,
        between / (1 + VERGE),
        max(tightest / (0.5 + _ROUND), min(math.inf if spec.crowded else AMPLE_WIDTH, tightest / (0.5 + _TIGHT))),
        at_ends / (LEAST_DISC + 0.5 + VERGE),
        disc / LEAST_DISC,
        *(2 * float(spec.land.depth(line).min()) for line in lines if spec.land),
        *(length_of(line) / (leg.total + 1e-9) / _SHORTEST for line, leg in zip(lines, legs, strict=True)),
    )
    while width > 0.2 * middle.width:
        reaches = junction_reaches(lines, legs, width)
        reaches[0][0] = reaches[mains - 1][1] = min(disc, at_ends - (0.5 + VERGE) * width, 1.05 * DISC * width)
        if all(leaves_room(lines, reaches, legs, width)):
            return Course(lines, reaches, round(width, 2), width / middle.width)
        width *= 0.95
    return NO_COURSE


def _to_edge(point: complex, spec: RoadSpec) -> float:
    area, inland = spec.area, float(spec.land.depth(np.array(point))) if spec.land else math.inf
    return min(inland, point.real - area.left, area.right - point.real, point.imag - area.top, area.bottom - point.imag)


def _runs_along(middle: MiddleLine, seams: Seams) -> bool:
    """Whether the road lies lengthwise on a seam anywhere."""
    line = evenly(middle.line, math.ceil(length_of(middle.line) / middle.width * 2))
    for normal, places in zip((1, 1j), seams, strict=True):
        across = (line / normal).real
        lengthwise = across[1:][np.abs(np.diff(across)) < 0.25 * middle.width]
        if (np.abs(lengthwise[:, None] - places) < middle.width / 2).any():
            return True
    return False
