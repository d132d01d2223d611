"""A track laid along a curved road: sketched by its layout, relaxed, measured, and cut into squares."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout import Layout, Place
from mazeart.boards.layouts.catalogue import layout_module
from mazeart.boards.layouts.curves import Curve, as_points, curvature, evenly, length_of, smoothed
from mazeart.boards.layouts.network import Network, Stretch
from mazeart.boards.layouts.ribbon import End, Mouth, Piece, Ribbon, disc, junction
from mazeart.boards.layouts.sketch import DISC, VERGE, Brief, Seams, Sketch
from mazeart.boards.track import Track
from mazeart.units import Box

_POINTS_A_WIDTH = 14
# In road widths: the least radius of the road's inner edge, and the least reach of a junction along its three roads.
_INNER_RADIUS = 0.12
_JUNCTION = 0.62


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


class Road:
    """`lengths` gives each square's length in road widths."""

    def __init__(
        self,
        track: Track,
        name: str,
        lengths: Sequence[float],
        area: Box,
        *,
        seed: int | str,
        straightness: float | None = None,
        seams: Seams = ((), ()),
        crowded: bool = False,
    ) -> None:
        self._name, self._area, self._seams, self._goal = name, area, seams, track.goal
        self._runs = _runs(track)
        self._reaches = {run.last: max(_JUNCTION, lengths[run.last] / 2) for run in self._runs}
        self._reaches |= {0: DISC, track.goal: DISC}
        totals = [
            self._reaches[a] + sum(lengths[square] for square in run) + self._reaches[b] for a, run, b in self._runs
        ]
        mains = len(totals) - len(track.forks)
        stretches = [Stretch(total, 2 * (i - mains) + 1 if i >= mains else None) for i, total in enumerate(totals)]
        brief = Brief(area, sum(totals[:mains]), sum(totals[mains:]), straightness, seams, seed, crowded)
        sketch: Sketch = layout_module(name).sketch(brief)
        network = Network(sketch, stretches, brief)
        lines = [sketch.line]
        if sketch.rough or track.forks or _runs_along(sketch, seams):
            network.relax()
            lines = [smoothed(network.beads[chain]) for chain in network.chains]
        self._lines = [evenly(line, math.ceil(length_of(line) / sketch.width * _POINTS_A_WIDTH)) for line in lines]
        self.network = network
        between, at_ends = network.room()
        tightest = 1 / max(1e-9, *(np.abs(curvature(line)).max() for line in self._lines))
        self.limits = (
            between / (1 + VERGE) / sketch.width,
            tightest / (0.5 + _INNER_RADIUS) / sketch.width,
            length_of(lines[0]) / totals[0] / sketch.width,
        )
        self.width = round(min(sketch.width, between / (1 + VERGE), tightest / (0.5 + _INNER_RADIUS)), 2)
        walls = min(_to_walls(end, area) for end in (lines[0][0], lines[mains - 1][-1]))
        self._disc = min(DISC * sketch.width, at_ends - (0.5 + VERGE) * self.width, at_ends / 2.1, walls)

    def cut(self, lengths: Sequence[float]) -> Layout:
        """The road in squares. Their lengths may differ from those that it was shaped for."""
        pieces: dict[int, Piece] = {}
        mouths: dict[int, list[Mouth]] = defaultdict(list)
        centres = {}
        for (first, squares, last), line in zip(self._runs, self._lines, strict=True):
            ends = self._end(first), self._end(last)
            cut, behind, ahead = Ribbon(line, self.width).cut([lengths[i] for i in squares], ends, self._seams)
            pieces.update(zip(squares, cut, strict=True))
            mouths[first].append(behind)
            mouths[last].append(ahead)
            centres[first], centres[last] = line[[0, -1]].tolist()
        for joint, meeting in mouths.items():
            pieces[joint] = disc(centres[joint], *meeting) if len(meeting) == 1 else junction(centres[joint], meeting)
        places = tuple(_place(pieces[square]) for square in range(len(pieces)))
        return Layout(self._name, places, self.width, self._area)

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
