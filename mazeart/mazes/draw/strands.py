"""Lines and arcs chained end to end, and drawn with sharp or rounded corners. Points are complex numbers."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.paths import CLOSE, CURVE, LINE, MOVE, Path, Points
from mazeart.grids.base import Flags, Indices
from mazeart.kernels import trails
from mazeart.mazes.graphs import to_array, to_vec

Spots = NDArray[np.complex128]
Reals = NDArray[np.float64]

_TINY = 1e-6
# Corners gentler than this many radians are left as they are.
_STRAIGHT = 1e-3


def spots(points: Points) -> Spots:
    return np.ascontiguousarray(points, np.float64).view(np.complex128)[..., 0]


def points_of(values: Spots) -> Points:
    return np.ascontiguousarray(values, np.complex128)[..., None].view(np.float64)


def unit(vectors: Any) -> Any:
    return vectors / np.maximum(np.abs(vectors), 1e-12)


@dataclass(frozen=True, eq=False)
class Strands:
    """Segments in drawing order."""

    start: Spots
    end: Spots
    sweep: Reals
    first: Flags
    """Whether a new stroke starts with this segment."""
    joint: Indices
    """The vertex at which each segment ends."""

    @classmethod
    def loose(cls, start: Spots, end: Spots, sweep: Reals | None = None) -> "Strands":
        count = len(start)
        sweep = np.zeros(count) if sweep is None else sweep
        return cls(start, end, sweep, np.ones(count, np.bool_), np.arange(count, dtype=np.int32))

    @classmethod
    def elbows(cls, stops: Spots) -> "Strands":
        """A stroke through each row of three points."""
        first, count = np.tile([True, False], len(stops)), 2 * len(stops)
        return cls(stops[:, :2].ravel(), stops[:, 1:].ravel(), np.zeros(count), first, np.zeros(count, np.int32))

    @classmethod
    def chained(cls, vertices: Spots, edges: Indices, sweep: Reals, directed: bool = False) -> "Strands":
        """Every edge once, in as few strokes as its junctions allow."""
        chord = np.angle(vertices[edges[:, 1]] - vertices[edges[:, 0]])
        headings = np.rint(np.stack([chord - sweep / 2, chord + sweep / 2 + np.pi], 1) * (trails.TURN / (2 * np.pi)))
        order = to_array(trails.chain(to_vec(edges), to_vec(headings), len(vertices), directed))
        halves = np.where(order < 0, ~order, order)
        leaves, joint = edges.ravel()[halves], edges.ravel()[halves ^ 1]
        return cls(vertices[leaves], vertices[joint], sweep[halves >> 1] * (1 - 2 * (halves & 1)), order < 0, joint)

    @cached_property
    def curved(self) -> bool:
        return bool(self.sweep.any())

    @cached_property
    def length(self) -> Reals:
        chord = np.abs(self.end - self.start)
        return chord / np.sinc(self.sweep / (2 * np.pi)) if self.curved else chord

    @cached_property
    def last(self) -> Flags:
        return np.roll(self.first, -1)

    @cached_property
    def following(self) -> NDArray[np.intp]:
        """The segment that carries on from each, round a ring too, or -1."""
        following = np.arange(1, len(self.first) + 1)
        firsts = np.flatnonzero(self.first)
        following[self.last] = np.where(self.end[self.last] == self.start[firsts], firsts, -1)
        return following

    @cached_property
    def turn(self) -> Reals:
        """How sharp the corner at the end of each segment is, in radians."""
        turn = np.abs(np.angle(self.heading(0.0)[self.following] * self.heading(1.0).conj()))
        return np.where((self.following >= 0) & (turn > _STRAIGHT), turn, 0.0)

    @cached_property
    def _direction(self) -> Spots:
        return np.asarray(unit(self.end - self.start))

    def heading(self, share: Reals | float) -> Spots:
        return self._direction * np.exp(1j * (share - 0.5) * self.sweep) if self.curved else self._direction

    def at(self, share: Reals | float) -> Spots:
        """The point this share of the way along each segment."""
        if not self.curved:
            return self.start + (self.end - self.start) * share
        chord = self.length * share * np.sinc(share * self.sweep / (2 * np.pi))
        return np.asarray(self.start + chord * self.heading(share / 2))

    def shifted(self, distance: Reals | float) -> "Strands":
        """Each segment on its own, moved to its right."""
        start, end = self.start + 1j * distance * self.heading(0.0), self.end + 1j * distance * self.heading(1.0)
        return Strands.loose(start, end, self.sweep)

    def chords(self) -> tuple[Spots, Spots]:
        """The starts and ends of straight lines that follow the segments closely, shaped (pieces, segments)."""
        pieces = 4 if self.curved else 1
        stops = np.stack([self.start, *(self.at(step / pieces) for step in range(1, pieces)), self.end])
        return stops[:-1], stops[1:]

    def rounded(self, reach: Reals) -> Path:
        """Rounds each corner within `reach` of its joint, and within half of either segment."""
        half = self.length / 2
        reach = np.where(self.turn > 0, np.minimum(reach, np.minimum(half, half[self.following])), 0.0)
        return self.path(reach, self._from_previous(reach))

    def smoothed(self, reach: Reals, stray: float) -> Path:
        """Likewise, but a segment gives more of its length to the sharper of its two corners.

        The curve passes within `stray` of each joint.
        """
        reach = np.minimum(reach, stray / np.maximum(np.tan(self.turn / 4), _TINY))
        turn = np.where(reach > 0, self.turn, 0.0)
        earlier = self._from_previous(turn)
        each = self.length / np.maximum(turn + earlier, _TINY)
        return self.path(np.minimum(reach, each * turn), np.minimum(self._from_previous(reach), each * earlier))

    def _from_previous(self, values: Reals) -> Reals:
        moved = np.zeros(len(values) + 1)
        moved[self.following] = values
        return moved[:-1]

    def path(self, tail: Reals | None = None, head: Reals | None = None, pliable: bool = False) -> Path:
        """Straight runs become one line. A curve replaces the `tail` of a segment and the `head` of the next.

        A `pliable` path is all curves, for a caller to bend.
        """
        count, following = len(self.first), self.following
        length = np.maximum(self.length, _TINY)
        low, high = (0.0 if head is None else head / length), (1.0 if tail is None else 1 - tail / length)
        start, end = self.at(low), self.at(high)
        is_arc = (self.sweep != 0) | pliable
        has_body = length * (high - low) > _TINY
        closes = self.last & (following >= 0)
        runs_on = ~self.last & (self.turn == 0) & ~is_arc & ~is_arc[following] & has_body[following]

        # Columns of points for each segment, with their verbs and whether they are drawn.
        columns: list[tuple[Spots, Any, Flags]] = [(start, MOVE, self.first)]
        if is_arc.any():
            handle = length * (high - low) * _arc_handle(self.sweep * (high - low))
            columns.append((start + handle * self.heading(low), CURVE, is_arc & has_body))
            columns.append((end - handle * self.heading(high), CURVE, is_arc & has_body))
        columns.append((end, np.where(is_arc, CURVE, LINE), has_body & ~runs_on))
        if tail is not None and head is not None:
            handle, bends = _corner_handle(self.turn), tail > 0
            columns.append((end + handle * tail * self.heading(high), CURVE, bends))
            columns.append((start[following] - handle * (head * self.heading(low))[following], CURVE, bends))
            columns.append((start[following], CURVE, bends))
        columns.append((start[following], CLOSE, closes))

        drawn = np.stack([column[2] for column in columns], 1)
        verbs = np.empty((count, len(columns)), np.uint8)
        for index, column in enumerate(columns):
            verbs[:, index] = column[1]
        return Path(verbs[drawn], points_of(np.stack([column[0] for column in columns], 1)[drawn]))


def _arc_handle(sweep: Reals) -> Reals:
    """The handles of the cubic that draws an arc, as a share of its length."""
    quarter = np.maximum(np.abs(sweep) / 4, _TINY)
    return np.asarray(np.tan(quarter) / (3 * quarter))


def _corner_handle(turn: Reals) -> Reals:
    """The handles of the cubic that rounds a corner, as a share of the way to that corner."""
    return np.asarray(2 / 3 * (1 - np.tan(turn / 4) ** 2))
