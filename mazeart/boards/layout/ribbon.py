"""A road's middle line cut into squares, with discs at its ends and a three-way square at each junction."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, at, cubic, curvature, distances, headings
from mazeart.boards.layout.middle_line import Seams

_ARC_STEP = math.radians(4)
_FILLET = np.linspace(0, 1, 16)[1:-1]


class RoadPiece(NamedTuple):
    centre: complex
    outline: Curve


class Mouth(NamedTuple):
    """The end of a ribbon, as seen from the square that it runs into."""

    side: Curve
    """From its one edge to its other, clockwise around that square."""
    inward: complex


class RoadEnd(NamedTuple):
    """How far a ribbon stops short of the end of its line."""

    reach: float
    disc: bool


class Ribbon:
    def __init__(self, line: Curve, width: float) -> None:
        self.line, self.width = line, width
        self.along = distances(line)
        self.ways = headings(line)
        self.edges = line - 0.5j * width * self.ways, line + 0.5j * width * self.ways
        # A square on a bend is pinched on its inner side, so it takes more of the middle line.
        worth = 1 - 0.22 * width * np.abs(curvature(line))
        self._worth = np.concatenate([[0.0], np.cumsum(np.diff(self.along) * worth[1:])])

    def cut(
        self, lengths: Sequence[float], greeds: Sequence[float], ends: tuple[RoadEnd, RoadEnd], seams: Seams
    ) -> tuple[list[RoadPiece], Mouth, Mouth]:
        """Squares with lengths in these proportions, and the two mouths of the whole.

        A square with more greed than its neighbour takes that share of it. This moves one side, and no centre.
        """
        first, last = ends[0].reach, self.along[-1] - ends[1].reach
        shares = np.cumsum([0.0, *lengths])
        middles, cuts = self._cuts(shares, greeds, first, last, seams)
        sides = [np.array([at(edge, self.along, cut[i]) for i, edge in enumerate(self.edges)]) for cut in cuts]
        for index, end in zip((0, -1), ends, strict=True):
            if end.disc:
                cuts[index], sides[index] = self._against_disc(index, end.reach)
        # Points too near a cut would fold over it once rounded.
        firsts = np.searchsorted(self.along, cuts + 0.02 * self.width)
        lasts = np.searchsorted(self.along, cuts - 0.02 * self.width)
        centres = at(self.line, self.along, (middles[:-1] + middles[1:]) / 2).tolist()
        pieces = []
        for index, (before, after) in enumerate(pairwise(sides)):
            left, right = (edge[firsts[index, i] : lasts[index + 1, i]] for i, edge in enumerate(self.edges))
            pieces.append(RoadPiece(centres[index], np.concatenate([before[::-1], left, after, right[::-1]])))
        backward, forward = at(self.ways, self.along, [first, last]).tolist()
        return pieces, Mouth(sides[0], -backward), Mouth(sides[-1][::-1], forward)

    def _cuts(
        self, shares: Numbers, greeds: Sequence[float], first: float, last: float, seams: Seams
    ) -> tuple[Numbers, Numbers]:
        """Where each cut meets the middle line, and the two edges. A cut that can lie on a seam does."""
        low, high = np.interp([first, last], self.along, self._worth)
        rate = (high - low) / shares[-1]
        pins = [(0, low)]
        on_seams = {}
        for crossing in self._crossings(seams):
            worth = float(np.interp(sum(crossing) / 2, self.along, self._worth))
            before, previous = pins[-1]
            even = previous + (shares - shares[before]) * (high - previous) / (shares[-1] - shares[before])
            index = max(before + 1, min(int(np.abs(even - worth).argmin()), len(shares) - 2))
            if index < len(shares) - 1:
                room = (
                    (worth - previous) / (shares[index] - shares[before]),
                    (high - worth) / (shares[-1] - shares[index]),
                )
                if min(room) > 0.7 * rate:
                    pins.append((index, worth))
                    on_seams[index] = crossing
        indices, worths = zip(*pins, (len(shares) - 1, high), strict=True)
        middles = np.interp(np.interp(shares, shares[list(indices)], worths), self._worth, self.along)
        cuts = np.stack([middles, middles], axis=1)
        spans = np.diff(middles)
        cuts[1:-1] -= (np.diff(greeds) * np.minimum(spans[1:], spans[:-1]))[:, None]
        for index, crossing in on_seams.items():
            cuts[index] = crossing
        return middles, cuts

    def _crossings(self, seams: Seams) -> list[tuple[float, float]]:
        """How far along each edge the road crosses a seam, wherever it does so nearly square."""
        found = []
        for normal, places in zip((1, 1j), seams, strict=True):
            for place in places:
                lefts, rights = (self._zeros((edge / normal).real - place) for edge in self.edges)
                found += [(left, right) for left in lefts for right in rights if abs(left - right) < 0.5 * self.width]
        return sorted(found)

    def _zeros(self, values: Numbers) -> list[float]:
        before = np.flatnonzero(np.diff(values > 0))
        share = values[before] / (values[before] - values[before + 1])
        return list(np.interp(before + share, np.arange(len(values)), self.along))

    def _against_disc(self, end: int, radius: float) -> tuple[list[float], Curve]:
        """Where the two edges meet the disc at one end, and the arc between them."""
        centre = self.line[end]
        cut = [self._zeros(np.abs(edge - centre) - radius)[end] for edge in self.edges]
        left, right = (complex(at(edge, self.along, along)) for edge, along in zip(self.edges, cut, strict=True))
        return cut, _arc(centre, left, right, float(np.angle((right - centre) / (left - centre))))


def _arc(centre: complex, first: complex, last: complex, sweep: float) -> Curve:
    turns = np.linspace(0, sweep, 2 + int(abs(sweep) / _ARC_STEP))[:-1]
    return np.append(centre + (first - centre) * np.exp(1j * turns), last)


def disc(centre: complex, mouth: Mouth) -> RoadPiece:
    first, last = mouth.side[[0, -1]]
    sweep = float(np.angle((first - centre) / (last - centre))) % math.tau
    return RoadPiece(centre, np.concatenate([mouth.side, _arc(centre, last, first, sweep)[1:-1]]))


def junction(centre: complex, mouths: Sequence[Mouth]) -> RoadPiece:
    """Three mouths, each joined to the next by a curve that carries on from their edges."""
    ring = sorted(mouths, key=lambda mouth: float(np.angle(mouth.side.mean() - centre)))
    parts = []
    for mouth, following in pairwise([*ring, ring[0]]):
        start, end = mouth.side[-1], following.side[0]
        # The handles of a circular arc that turns as far.
        handle = abs(end - start) / 3 / math.cos(float(np.angle(-following.inward / mouth.inward)) / 4) ** 2
        near, far = start + handle * mouth.inward, end + handle * following.inward
        parts += [mouth.side, cubic(start, near, far, end, _FILLET)]
    return RoadPiece(centre, np.concatenate(parts))
