"""A track laid along a curved road: sketched by its layout, relaxed, measured, and cut into squares."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout import Layout, Place
from mazeart.boards.layouts.catalogue import layout_module
from mazeart.boards.layouts.curves import Curve, as_points, curvature, evenly, length_of, smoothed
from mazeart.boards.layouts.network import Network, Stretch
from mazeart.boards.layouts.relaxing import relax
from mazeart.boards.layouts.ribbon import End, Mouth, Piece, Ribbon, disc, junction
from mazeart.boards.layouts.sketch import DISC, VERGE, Brief, Seams, Sketch
from mazeart.boards.track import Track
from mazeart.units import Box

_POINTS_A_WIDTH = 14
# In road widths: the least radius of the road's inner edge, and the least reach of a junction along its three roads.
_INNER_RADIUS = 0.12
_JUNCTION = 0.62
_LEAST_DISC = 0.72
# How far squares may fall short of the lengths that were asked for.
_SHORTEST = 0.88
_SHARES = (1.0, 0.93, 0.86, 0.75)


class Run(NamedTuple):
    """The ordinary squares between two that are a start, a junction or a goal."""

    first: int
    squares: Sequence[int]
    last: int


def _runs(track: Track) -> list[Run]:
    """Those of the main road in order, and then the forks."""
    joints = [0, *(joint for fork in track.forks for joint in (fork.leaves, fork.rejoins)), track.goal]
    mains = [Run(first, range(first + 1, last), last) for first, last in pairwise(joints)]
    return mains + [Run(fork.leaves, fork.squares, fork.rejoins) for fork in track.forks]


class Course(NamedTuple):
    """The middle line of each run, and the widest road and largest discs that those lines have room for."""

    lines: list[Curve]
    width: float
    disc: float
    kept: float
    """The share of the sketched width that is left."""


def _course(name: str, brief: Brief, totals: Sequence[float], mains: int) -> Course:
    sketch: Sketch = layout_module(name).sketch(brief)
    scale = sketch.length / brief.main
    stretches = [Stretch(total * scale, 2 * (i - mains) + 1 if i >= mains else None) for i, total in enumerate(totals)]
    network = Network(sketch, stretches)
    lines = [sketch.line]
    if sketch.rough or brief.sides or _runs_along(sketch, brief.seams):
        relax(network, sketch, brief)
        lines = [smoothed(network.beads[chain]) for chain in network.chains]
    lines = [evenly(line, math.ceil(length_of(line) / sketch.width * _POINTS_A_WIDTH)) for line in lines]
    between, at_ends = network.room()
    tightest = 1 / max(1e-9, *(float(np.abs(curvature(line)).max()) for line in lines))
    start, goal = lines[0][0], lines[mains - 1][-1]
    disc = min(DISC * sketch.width, abs(goal - start) / 2.15, _to_walls(start, brief.area), _to_walls(goal, brief.area))
    width = min(
        sketch.width,
        between / (1 + VERGE),
        tightest / (0.5 + _INNER_RADIUS),
        at_ends / (_LEAST_DISC + 0.5 + VERGE),
        disc / _LEAST_DISC,
        *(length_of(line) / total / _SHORTEST for line, total in zip(lines, totals, strict=True)),
    )
    disc = min(disc, at_ends - (0.5 + VERGE) * width, 1.05 * DISC * width)
    return Course(lines, round(float(width), 2), float(disc), width / sketch.width)


class Road:
    """`lengths` gives each square's length in road widths, and `brief` everything but the road's own length."""

    def __init__(self, track: Track, name: str, lengths: Sequence[float], brief: Brief) -> None:
        self._name, self._brief, self._goal = name, brief, track.goal
        self._runs = _runs(track)
        self._reaches = {run.last: max(_JUNCTION, min(0.9, lengths[run.last] / 2)) for run in self._runs}
        self._reaches |= {0: DISC, track.goal: DISC}
        totals = [self._reaches[a] + sum(lengths[i] for i in run) + self._reaches[b] for a, run, b in self._runs]
        mains = len(totals) - len(track.forks)
        brief = replace(brief, main=sum(totals[:mains]), sides=sum(totals[mains:]))
        courses = []
        # A road that jams somewhere must be narrow everywhere. With more land it may do better.
        for share in _SHARES:
            courses.append(_course(name, replace(brief, share=share), totals, mains))
            if courses[-1].kept > 0.9 * share:
                break
        self._lines, self.width, self._disc, self.kept = max(courses, key=lambda course: course.width)
        self.tries = len(courses)

    def cut(self, lengths: Sequence[float]) -> Layout:
        """The road in squares. Their lengths may differ from those that it was shaped for."""
        pieces: dict[int, Piece] = {}
        mouths: dict[int, list[Mouth]] = defaultdict(list)
        centres = {}
        for (first, squares, last), line in zip(self._runs, self._lines, strict=True):
            ends = self._end(first), self._end(last)
            cut, behind, ahead = Ribbon(line, self.width).cut([lengths[i] for i in squares], ends, self._brief.seams)
            pieces.update(zip(squares, cut, strict=True))
            mouths[first].append(behind)
            mouths[last].append(ahead)
            centres[first], centres[last] = line[[0, -1]].tolist()
        for joint, meeting in mouths.items():
            pieces[joint] = disc(centres[joint], *meeting) if len(meeting) == 1 else junction(centres[joint], meeting)
        places = tuple(_place(pieces[square]) for square in range(len(pieces)))
        return Layout(self._name, places, self.width, self._brief.area)

    def _end(self, joint: int) -> End:
        if joint in (0, self._goal):
            return End(self._disc, disc=True)
        return End(self._reaches[joint] * self.width, disc=False)


def _place(piece: Piece) -> Place:
    return Place((round(piece.centre.real, 2), round(piece.centre.imag, 2)), as_points(piece.outline).round(2))


def _to_walls(point: complex, area: Box) -> float:
    return min(point.real - area.left, area.right - point.real, point.imag - area.top, area.bottom - point.imag)


def _runs_along(sketch: Sketch, seams: Seams) -> bool:
    """Whether the road lies lengthwise on a seam anywhere."""
    line: Curve = evenly(sketch.line, math.ceil(length_of(sketch.line) / sketch.width * 2))
    for normal, places in zip((1, 1j), seams, strict=True):
        across = (line / normal).real
        lengthwise = across[1:][np.abs(np.diff(across)) < 0.25 * sketch.width]
        if (np.abs(lengthwise[:, None] - places) < sketch.width / 2).any():
            return True
    return False
