"""A road as legs between its junctions, before and after they have lines."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, at, distances, headings, length_of
from mazeart.core.units import Box

JUNCTION = 0.62
"""The least reach of a junction along each of its three roads. This and what follows are in road widths."""
LEAST_DISC = 0.72
_FARTHEST_JUNCTION, _CROTCH = 1.6, 0.36
POINTS_A_WIDTH = 14
SHORTEST_BETWEEN = 0.65
"""How far a run of squares may fall short of the length that was asked for, between its junctions."""


class Leg(NamedTuple):
    """Road from the start or a junction to the next junction or the goal, in road widths."""

    first: int
    last: int
    length: float
    """Of its ordinary squares."""
    reaches: tuple[float, float]
    """How much more of it the square at each end takes, unless that is a landmark."""
    landmarks: tuple[tuple[int, float], ...] = ()
    """Each one's square, and how much of `total` lies before it. They take no part of that themselves."""

    @property
    def total(self) -> float:
        return self.length + sum(self.reaches)


class Pinch(NamedTuple):
    """Where a route keeps its road from being wider."""

    cause: Literal["tight", "edge", "fork", "landmark"]
    share: float
    """How far along the route, from 0 to 1."""


class Course(NamedTuple):
    """In millimetres, with a line, a pair of reaches and perhaps covers for each leg."""

    lines: list[Curve]
    reaches: list[list[float]]
    width: float
    kept: float = 1.0
    """The share of the middle line's width that is left."""
    mounts: Mapping[int, Box] = {}
    """Of each landmark: the card that holds its photo."""
    covers: Sequence[Mapping[int, tuple[float, float]]] = ()
    """From where to where along the leg each mount lies on it."""
    pinch: Pinch | None = None


NO_COURSE = Course([], [], 0.0, 0.0)


def landmark_count(legs: Sequence[Leg]) -> int:
    return len({square for leg in legs for square, _ in leg.landmarks})


def leaves_room(lines: Sequence[Curve], reaches: list[list[float]], legs: Sequence[Leg], width: float) -> list[bool]:
    """For each leg, whether the squares at its ends leave enough of it for those between."""
    spare = [length_of(line) - sum(pair) for line, pair in zip(lines, reaches, strict=True)]
    return [room > SHORTEST_BETWEEN * leg.length * width for room, leg in zip(spare, legs, strict=True)]


def junction_reaches(lines: Sequence[Curve], legs: Sequence[Leg], width: float) -> list[list[float]]:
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
