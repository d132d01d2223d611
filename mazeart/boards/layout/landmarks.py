"""A curved road that makes room for its landmarks: laid several ways, narrower each time, until their mounts fit."""

from collections.abc import Sequence
from dataclasses import replace

from mazeart.boards.layout.catalogue import layout_module
from mazeart.boards.layout.course import measured, with_forks
from mazeart.boards.layout.legs import NO_COURSE, Course, Leg, landmark_count
from mazeart.boards.layout.middle_line import RoadSpec
from mazeart.boards.layout.mount_forces import MountForces
from mazeart.boards.layout.mounts import MOUNT_GAP, WIDEST_ROAD, mount_sides, mounted, sites_of, slot_of
from mazeart.boards.layout.network import BeadChains
from mazeart.boards.layout.relaxing import relax
from mazeart.boards.layout.shown_lengths import ShownLengths

# The share of the area that mounts and road, with the land that each needs around it, cover at the first try.
_FULLEST = 0.76
# In road widths, how far apart the passes of the road lie.
_TIGHTEST, _LOOSEST = 1.3, 1.8
_NARROWER, _SMALLER = 0.97, 0.985
_MOST_TRIES, _TRIES_AT_LEAST_WIDTH = 24, 5
_STEPS = 360
# In millimetres: mounts are larger than they must be only where that leaves the road this wide.
_GOOD_WIDTH = 23.0


def landmark_course(name: str, spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg]) -> Course:
    count = landmark_count([*mains, *sides])
    side, least_side = mount_sides(spec, count)
    while _first_width(spec, mains, sides, count, side) < _GOOD_WIDTH and side > least_side:
        side = max(least_side, side * _SMALLER)
    width = _first_width(spec, mains, sides, count, side)
    best, lowest = NO_COURSE, 0
    for number in range(_MOST_TRIES if width >= spec.least else 0):
        course = _attempt(name, spec, mains, sides, width, (side, least_side), number)
        best = max(best, course, key=lambda each: each.width)
        width, side = max(1.04 * spec.least, width * _NARROWER), max(least_side, side * _SMALLER)
        lowest += width <= 1.04 * spec.least
        if best.width >= max(spec.least, 0.95 * width) or lowest > _TRIES_AT_LEAST_WIDTH:
            break
    return best


def _first_width(spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg], count: int, side: float) -> float:
    left = _FULLEST * spec.acreage - count * (side + 2 * MOUNT_GAP) ** 2
    squares = sum(leg.total for leg in (*mains, *sides)) + 2
    return float(min(WIDEST_ROAD * side, (max(0, left) / squares / _TIGHTEST) ** 0.5))


def _attempt(
    name: str,
    spec: RoadSpec,
    mains: Sequence[Leg],
    sides: Sequence[Leg],
    width: float,
    mount: tuple[float, float],
    number: int,
) -> Course:
    legs, (side, least_side) = [*mains, *sides], mount
    slot, pace = slot_of(side, width), width
    lengths, sites = sites_of(legs, width, slot)
    count, length = landmark_count(legs), sum(lengths[: len(mains)])
    # The layout knows nothing of mounts. It is asked for a road so wide that it fills the area at this length.
    rough = with_forks(replace(spec, seed=f"{spec.seed}/{number}", least=0), lengths, len(mains))
    broad = min(spec.acreage / sum(lengths) / 1.4, spec.widest)
    rough = replace(rough, main=length / broad, sides=(sum(lengths) - length) / broad, crowded=True)
    middle = layout_module(name).lay_middle_line(rough)
    if not middle.width:
        return NO_COURSE
    # Rows and coils have a length of their own. What they have to spare goes to longer squares.
    if not middle.rough and middle.length > length:
        spare = (middle.length - length) / sum(leg.total for leg in mains)
        pace += min(0.7 * spare, 0.4 * width)
        lengths, sites = sites_of(legs, pace, slot)
    open_land = spec.acreage - count * (side + 2 * MOUNT_GAP) ** 2
    pitch = min(max(0.7 * open_land / (sum(lengths) - count * side), _TIGHTEST * width), _LOOSEST * width)
    middle = middle._replace(width=width, pitch=pitch, swell=0.0)
    network = BeadChains(middle, lengths, len(mains))
    forces = MountForces(network, sites, side, width, spec, ShownLengths(network, legs, sites, width, pace))
    relax(network, middle, spec, forces.step, _STEPS)
    course = measured(network, middle, spec, legs, len(mains))
    for share in (1, 0.97, 0.94) if course.width else ():
        found = mounted(course, legs, sites, forces.centres, max(least_side, share * side), spec)
        if isinstance(found, Course):
            return found
    return NO_COURSE
