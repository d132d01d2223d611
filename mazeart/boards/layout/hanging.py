"""Mounts on a road that may not move: each slides along it and out to one side, until all have room."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, at, distances, headings
from mazeart.boards.layout.legs import Course, Leg
from mazeart.boards.layout.middle_line import VERGE, RoadSpec
from mazeart.boards.layout.mounts import (
    ACROSS,
    LEAST_SHOWN,
    MOUNT_GAP,
    NECK,
    MountSite,
    overhang,
    slack_of,
    to_mount,
    upright_distance,
)

# As shares of a mount's side, and of its slack.
_SLIDES, _SHIFTS = (each.ravel() for each in np.meshgrid(np.linspace(-1, 1, 29), np.linspace(-1, 1, 7)))
# What a millimetre costs: of overlap, of road that is hidden, of squares that are uneven, and of a mount on a seam.
_OVERLAP, _HIDDEN, _UNEVEN, _ON_SEAM = 30.0, 0.2, 0.6, 1.0
_ROUNDS = 3
_EVERY = 2


class _Options(NamedTuple):
    """The places that are tried for one mount."""

    square: int
    centres: Curve
    covers: dict[int, tuple[Numbers, Numbers]]
    """For each leg that it lies on, from where to where along it."""
    costs: Numbers
    """Whatever the other mounts do."""


def hung(
    course: Course, legs: Sequence[Leg], sites: Sequence[MountSite], side: float, spec: RoadSpec
) -> dict[int, complex]:
    """The best centre for each landmark's mount, which may still not be good enough.

    `legs` have the lengths that their squares would like.
    """
    mounts = [
        _options(course, legs, sites, site, side, spec) for site in {each.square: each for each in sites}.values()
    ]
    pairs = [_pair_costs(first, second, legs, side, course.width) for first, second in pairwise(mounts)]
    chosen = _best_chain([mount.costs for mount in mounts], pairs)
    # The chain knows only neighbours along the road. Those across it are settled one at a time.
    for _ in range(_ROUNDS):
        for index, mount in enumerate(mounts):
            others = np.array([other.centres[chosen[n]] for n, other in enumerate(mounts) if abs(n - index) > 1])
            costs = mount.costs + _OVERLAP * _overlaps(mount.centres, others, side).sum(axis=1)
            costs += pairs[index - 1][chosen[index - 1]] if index else 0
            costs += pairs[index][:, chosen[index + 1]] if index < len(pairs) else 0
            chosen[index] = int(costs.argmin())
    return {mount.square: complex(mount.centres[n].round(2)) for mount, n in zip(mounts, chosen, strict=True)}


def _best_chain(costs: list[Numbers], pairs: list[Numbers]) -> list[int]:
    """The cheapest option for each, given what it costs alone and beside each option of the next."""
    totals, choices = costs[0], []
    for own, pair in zip(costs[1:], pairs, strict=True):
        ways = totals[:, None] + pair
        choices.append(ways.argmin(axis=0))
        totals = ways.min(axis=0) + own
    chosen = [int(totals.argmin())]
    for choice in reversed(choices):
        chosen.append(int(choice[chosen[-1]]))
    return chosen[::-1]


def _overlaps(first: Curve, second: Curve, side: float) -> Numbers:
    return np.asarray(np.maximum(0, side + MOUNT_GAP + 0.1 - upright_distance(first[:, None] - second)))


def _pair_costs(first: _Options, second: _Options, legs: Sequence[Leg], side: float, width: float) -> Numbers:
    costs = _OVERLAP * _overlaps(first.centres, second.centres, side)
    for leg in first.covers.keys() & second.covers.keys():
        before = dict(legs[leg].landmarks)
        if list(before).index(second.square) == list(before).index(first.square) + 1:
            shown = second.covers[leg][0] - first.covers[leg][1][:, None]
            costs += _run_costs(shown, (before[second.square] - before[first.square]) * width, width)
    return costs


def _run_costs(shown: Numbers, wanted: float, width: float) -> Numbers:
    """Of so much road between two mounts, for squares that would like `wanted`."""
    squeezed = np.maximum(0, max(0.3 * width, 1.05 * LEAST_SHOWN * wanted) - shown)
    return np.asarray(_OVERLAP * squeezed + _UNEVEN * (shown - wanted) ** 2 / (wanted + width))


def _options(
    course: Course, legs: Sequence[Leg], sites: Sequence[MountSite], site: MountSite, side: float, spec: RoadSpec
) -> _Options:
    width, line, leg = course.width, course.lines[site.leg], legs[site.leg]
    along, slack, is_joint = distances(line), slack_of(side, width), site.square in leg[:2]
    stops = site.share * along[-1] + _SLIDES * side * (not is_joint)
    ways = at(headings(line), along, stops)
    centres = at(line, along, stops) + ways * slack * (1j * _SHIFTS + 0.7 * _SLIDES * is_joint)
    costs = np.abs(_SHIFTS) + _OVERLAP * np.maximum(0, overhang(centres, side, spec) + 0.1)
    for normal, seams in zip((1, 1j), spec.seams, strict=True):
        for seam in seams:
            costs += _ON_SEAM * np.maximum(0, side / 2 - np.abs((centres / normal).real - seam))
    shares, covers = {each.leg: each.share for each in sites if each.square == site.square}, {}
    for index, (other, reaches) in enumerate(zip(course.lines, course.reaches, strict=True)):
        near = np.flatnonzero(np.abs(other - centres.mean()) < 2.2 * side + width)[::_EVERY]
        cross = other[near] + ACROSS[::2] * width * headings(other)[near]
        away = to_mount(cross - centres[:, None, None], side).min(axis=1)
        if index in shares:
            known = distances(other)
            stop = shares[index] * known[-1] + (stops - site.share * along[-1])[:, None]
            # Its own road is all that lies between the first clear place behind it and the first ahead.
            clear, behind = away > 1.2 * VERGE * width, known[near] < stop
            own = known[near] > np.where(clear & behind, known[near], -1).max(axis=1, keepdims=True)
            own &= known[near] < np.where(clear & ~behind, known[near], np.inf).min(axis=1, keepdims=True)
            hidden = np.where(own & (away < NECK * width), known[near], stop)
            # At a junction it covers the road until the three have parted.
            first = known[-1] - reaches[1] if site.square == legs[index].last else np.inf
            last = reaches[0] if site.square == legs[index].first else -np.inf
            covers[index] = (
                hidden.min(axis=1, initial=first) - 0.1 * width,
                hidden.max(axis=1, initial=last) + 0.1 * width,
            )
            length = covers[index][1] - covers[index][0]
            costs += _HIDDEN * length + _OVERLAP * np.maximum(0, length - 1.5 * side - 0.8 * width)
            costs += _end_costs(legs[index], site.square, *covers[index], reaches, float(known[-1]), width)
            away[own] = np.inf
        costs += _OVERLAP * np.maximum(0, 1.3 * VERGE * width - away).max(axis=1, initial=0)
        for end, joint, reach in zip(other[[0, -1]], legs[index][:2], reaches, strict=True):
            if joint != site.square:
                costs += _OVERLAP * np.maximum(0, reach + 1.1 * VERGE * width - to_mount(end - centres, side))
    return _Options(site.square, centres, covers, costs)


def _end_costs(
    leg: Leg, square: int, starts: Numbers, ends: Numbers, reaches: list[float], length: float, width: float
) -> Numbers:
    """Of the runs between a leg's ends and its first and last landmarks."""
    (first, before), (last, after), costs = leg.landmarks[0], leg.landmarks[-1], np.zeros(len(starts))
    if square == first != leg.first:
        costs += _run_costs(starts - reaches[0], (before - leg.reaches[0]) * width, width)
    if square == last != leg.last:
        costs += _run_costs(length - reaches[1] - ends, (leg.total - leg.reaches[1] - after) * width, width)
    return costs
