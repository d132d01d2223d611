"""Chains of beads settle into graceful, evenly spread curves.

A road is a chain of beads, each a complex point. At every step of a small simulation, the forces on each bead are added
up: its links keep their length and resist bending, other beads push it away, it is held near where it began, and it is
kept off the walls and the seams.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, as_curve, as_points
from mazeart.boards.layout.middle_line import DISC, MiddleLine, RoadSpec, Seams
from mazeart.boards.layout.network import BeadChains, Indices
from mazeart.drawing.paths import Points
from mazeart.kernels.rng import Rng

# Searching for each bead's neighbours is slow, and they change little from step to step.
_STEPS, _STEPS_A_SEARCH = 240, 24
_MOMENTUM = 0.85
# How strong each force is.
_TENSION, _SUPPLE, _STIFF = 0.45, 0.035, 0.15
_PUSH, _SEAM_PUSH, _WALL_PUSH, _COAST_PUSH = 0.08, 0.12, 0.03, 0.3
# In pitches. Steps are so short that no chain can pass through another.
_BEST_RADIUS, _LONGEST_STEP = 0.8, 0.04
# In road widths: the length of a wave in a wall, and how far before a disc the road leaves the wall.
_SWELL_LENGTH, _APPROACH = 6.0, 2.0
# In road widths, the land that shows between the road and the sea.
_BEACH = 0.16


class _Neighbours(NamedTuple):
    """Pairs of beads that may soon press on each other."""

    first: Indices
    second: Indices
    apart: Numbers
    """How far apart each pair would like to be."""
    firmness: Numbers


def relax(
    network: BeadChains,
    middle: MiddleLine,
    spec: RoadSpec,
    bodies: Callable[[float], Curve] | None = None,
    steps: int = _STEPS,
) -> None:
    """Moves the network's beads. `bodies` gives a further force on each, from the share of the steps that is done."""
    home = network.beads
    # The links that follow another in their chain, and so make an angle with it.
    bends = np.flatnonzero(np.concatenate([np.arange(len(chain) - 1) > 0 for chain in network.chains]))
    hold = _hold(network, middle, spec.seams) * (0.15 if bodies else 1)
    low, high = _walls(network, middle, spec)
    soft_walls = _SoftWalls(low, high, middle, spec.seed)
    speed = np.zeros_like(home)
    for step in range(steps):
        beads = network.beads
        if step % _STEPS_A_SEARCH == 0:
            neighbours = _neighbours(network, middle.width)
            # A force between two beads acts on one of them, and the opposite way on the other.
            acted_on = np.concatenate([network.tails, neighbours.second])
            reacting = np.concatenate([network.heads, neighbours.first])
        between = np.concatenate([_pulls(network, bends), _pushes(beads, neighbours)])
        force = hold * (home - beads)
        np.add.at(force, acted_on, between)
        np.subtract.at(force, reacting, between)
        if middle.swell:
            force += soft_walls.force(beads)
        if any(spec.seams):
            force += _off_seams(network, spec.seams, middle.width)
        if spec.land:
            ashore = (low[:, 0] - spec.area.left + _BEACH * middle.width) - spec.land.depth(beads)
            force += _COAST_PUSH * np.maximum(0, ashore) * spec.land.inward(beads)
        if bodies:
            force += bodies(step / steps)
        speed = _MOMENTUM * speed + force
        moved = beads + speed / np.maximum(1, np.abs(speed) / (_LONGEST_STEP * middle.pitch))
        network.beads = as_curve(np.minimum(np.maximum(as_points(moved), low), high))
        speed = network.beads - beads


def _pulls(network: BeadChains, bends: Indices) -> Curve:
    """The force of each link on its tail: a spring along it, and a straightening force across it."""
    spans = network.beads[network.heads] - network.beads[network.tails]
    pulls = spans * (_TENSION * (1 - network.link_lengths / np.abs(spans)))
    after, before = spans[bends], spans[bends - 1]
    turns = np.angle(after * before.conjugate())
    # A bend is supple down to its best radius, and stiff from there on, which makes it round.
    easy_turn = network.spacing / (_BEST_RADIUS * network.pitch)
    torques = 1j * (_SUPPLE * turns + _STIFF * (turns - np.minimum(np.maximum(turns, -easy_turn), easy_turn)))
    pulls[bends] += torques * after
    pulls[bends - 1] -= torques * before
    return np.asarray(pulls)


def _pushes(beads: Curve, neighbours: _Neighbours) -> Curve:
    """The force on the second of each pair, which grows quickly once they are nearer than they like."""
    gaps = beads[neighbours.second] - beads[neighbours.first]
    squeeze = np.maximum(neighbours.apart / (np.abs(gaps) + 1e-9) - 1, 0)
    return np.asarray(gaps * (_PUSH * squeeze * (neighbours.firmness + 4 * squeeze)))


def _hold(network: BeadChains, middle: MiddleLine, seams: Seams) -> Numbers:
    """How firmly each bead is drawn back to where its layout put it. Rows stay level, but give way to seams."""
    hold = np.zeros(len(network.beads))
    if not middle.rough:
        for chain in network.chains[: len(network.chains) * 2 // 3 + 1 : 2]:
            hold[chain[3:-3]] = 0.002 if any(seams) else 0.009
    hold[[0, network.goal]] = 0.002 if middle.rough else 0.01
    return hold


def _walls(network: BeadChains, middle: MiddleLine, spec: RoadSpec) -> tuple[Points, Points]:
    """The least and greatest x and y of each bead. The road leaves the wall in good time to meet a disc squarely."""
    main = np.arange(network.goal + 1)
    from_ends = np.minimum(main, network.goal - main) * network.spacing / middle.width
    radii = np.full((len(network.beads), 1), 0.5)
    radii[main, 0] = np.interp(from_ends, [0, _APPROACH], [DISC, 0.5])
    return np.array(spec.area[:2]) + radii * middle.width, np.array(spec.area[2:]) - radii * middle.width


def _neighbours(network: BeadChains, width: float) -> _Neighbours:
    first, second, links_between = network.neighbours(1.75 * network.pitch)
    unlinked = links_between > 1
    first, second, links_between = first[unlinked], second[unlinked], links_between[unlinked]
    along = links_between * network.spacing
    # Near neighbours are as far apart as on the tightest bend that the road should make.
    diameter = 1.12 * network.pitch
    apart = diameter * np.sin(np.minimum(along / diameter, math.pi / 2))
    # The start and the goal are discs, which are wider than the road.
    discs = np.isin(first, (0, network.goal)).astype(int) + np.isin(second, (0, network.goal))
    apart = np.where(discs, np.minimum(along, diameter + discs * (DISC - 0.5) * width), apart)
    # Beads on either side of a junction keep its three roads evenly apart.
    return _Neighbours(first, second, apart, np.where(links_between == 2, 1.5, 0.15))


class _SoftWalls:
    """They wave inside the hard ones. All x and y lie in one row, since numpy is slow along an axis of two."""

    def __init__(self, low: Points, high: Points, middle: MiddleLine, seed: int | str) -> None:
        self._low, self._high, self._swell = low.ravel(), high.ravel(), middle.swell
        self._rate = math.tau / _SWELL_LENGTH / middle.width
        rng = Rng(seed, "swell")
        self._phases = np.tile(np.reshape([rng.uniform(0, math.tau) for _ in range(4)], (2, 2)), len(low))
        # An upright wall waves with y, and a level one with x.
        self._other_axis = np.arange(low.size) ^ 1

    def force(self, beads: Curve) -> Curve:
        places = beads.view(np.float64)
        near, far = self._swell * (0.5 + 0.5 * np.sin(places[self._other_axis] * self._rate + self._phases))
        depths = np.maximum(self._low + near - places, 0) + np.minimum(self._high - far - places, 0)
        return np.asarray(_WALL_PUSH * depths).view(np.complex128)


def _off_seams(network: BeadChains, seams: Seams, width: float) -> Curve:
    """Turns the road square to a seam that it crosses, and pushes it off one that it runs along."""
    beads, tails, heads = network.beads, network.tails, network.heads
    force = np.zeros_like(beads)
    spans = beads[heads] - beads[tails]
    for normal, places in zip((1, 1j), seams, strict=True):
        if places:
            # Dividing by the normal turns the page so that these seams are upright.
            offsets = ((beads[tails] + spans / 2) / normal).real[:, None] - places
            offset = offsets[np.arange(len(tails)), np.abs(offsets).argmin(axis=1)]
            near = np.maximum(0, 1 - np.abs(offset) / (0.85 * width))
            ways = spans / np.abs(spans) / normal
            crosswise, lengthwise = ways.real, ways.imag
            away = _SEAM_PUSH * width * normal * near * np.sign(offset) * lengthwise**2
            turning = _SEAM_PUSH * width * 1j * normal * near**2 * lengthwise * np.abs(crosswise)
            np.add.at(force, tails, away + turning)
            np.add.at(force, heads, away - turning)
    return force
