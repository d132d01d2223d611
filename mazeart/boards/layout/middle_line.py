"""What a curved layout is asked for and what it answers: the middle line of a road."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from mazeart.boards.layout.curves import Curve, at, distances, length_of
from mazeart.boards.layout.land import Mainland
from mazeart.core.units import Box

Seams = tuple[tuple[float, ...], tuple[float, ...]]
"""The x of each upright seam and the y of each level one."""

SQUARE = 1.03
"""The length of a square, whatever it holds. This and the next three are in road widths."""
PLAIN = 0.88
"""The length of a plain square, on a road that has to be shaped for its words."""
DISC = 0.92
"""The radius of the start and of the goal."""
VERGE = 0.14
"""The least land between two passes of the road."""

AMPLE_WIDTH = 25.0
"""In millimetres. Land gives way to the road until it is this wide, and a plain square holds a pawn with ease."""
SHORT_SQUARE = 0.86
"""On a route, squares may have only this share of their usual length, so that the road can be wider."""


def squares_along(length: float, width: float) -> int:
    """How many squares a route of this length holds, on a road this wide."""
    return int((length / width - 2 * DISC) / (SHORT_SQUARE * SQUARE)) + 1


class Trace(NamedTuple):
    """A route. A pinned one is in millimetres, and any other is scaled to the area."""

    kind: Literal["shape", "free", "pinned"]
    line: Curve
    stretch: float = 1.0
    """How many times wider or taller than it is a shape may be drawn."""


@dataclass(frozen=True)
class RoadSpec:
    area: Box
    main: float
    """The length of the main road, in road widths."""
    seed: int | str
    sides: float = 0.0
    """The length of all side roads."""
    straightness: float | None = None
    seams: Seams = ((), ())
    jumps: tuple[tuple[float, float], ...] = ()
    """How far along the main road, from 0 to 1, each drawn jump begins and ends."""
    forks: tuple[tuple[float, float], ...] = ()
    """Likewise, where each fork leaves and rejoins."""
    least: float = 0.0
    """The narrowest road that would do."""
    share: float = 1.0
    """Of the width that would fill the area."""
    crowded: bool = False
    """Lettering is short of room, so the road should take what land it can."""
    land: Mainland | None = None
    """The part of the area that the road must keep to, if not all."""
    trace: Trace | None = None

    @property
    def acreage(self) -> float:
        return self.area.width * self.area.height * (self.land.share if self.land else 1)

    @property
    def widest(self) -> float:
        return self.share * 0.24 * min(self.area.width, self.area.height)

    @property
    def fork_lanes(self) -> float:
        """How many more lanes a layout of regular lanes should leave room for, since each fork is two lanes wide."""
        if not self.sides:
            return 0.0
        return max(0.9, 0.75 * self.sides / self.main * min(self.area.width, self.area.height) / self.width_at(1.5))

    def clutter(self, line: Curve) -> float:
        """How long the jumps would be, as a share of this road's own length."""
        return float(np.abs(np.diff(self._jump_ends(line))).sum() / length_of(line))

    def tangles(self, line: Curve) -> float:
        """How often straight jumps would cross this road or each other. One that runs along it counts as well."""
        tails, heads = self._jump_ends(line).T[:, :, None]
        ways = (heads - tails) / (np.abs(heads - tails) + 1e-9)
        spans = np.abs(heads - tails)

        def crossings(first: Curve, second: Curve) -> int:
            a, b = (first - tails) * ways.conjugate(), (second - tails) * ways.conjugate()
            apart = a.imag * b.imag < -1e-6
            meeting = a.real + (b - a).real * a.imag / np.where(apart, (a - b).imag, 1)
            return int(np.sum(apart & (meeting > 0.05 * spans) & (meeting < 0.95 * spans)))

        seen = (line - tails) * ways.conjugate()
        grazed = (np.abs(seen.imag) < 0.35 * abs(line[1] - line[0])) & (seen.real > 0) & (seen.real < spans)
        return crossings(line[:-1], line[1:]) + crossings(tails[:, 0], heads[:, 0]) + 0.5 * float(grazed.sum())

    def _jump_ends(self, line: Curve) -> Curve:
        along = distances(line)
        return at(line, along, np.reshape(self.jumps, (-1, 2)) * along[-1])

    def width_at(self, spacing: float) -> float:
        """The width at which the road fills the area, with its passes `spacing` widths apart."""
        covered = spacing * (self.main + 1.25 * self.sides + 2.4) - (spacing - 1) ** 2
        rim = (spacing - 1) * (self.area.width + self.area.height) * (0.5 if self.land else 1)
        return self.share * float((rim + (rim**2 + 4 * covered * self.acreage) ** 0.5) / (2 * covered))

    def spacing(self, tightest: float, loosest: float) -> float:
        """How many widths apart the passes should be: as loose as still leaves the squares ample."""
        spacing = tightest if self.crowded else loosest
        while spacing > tightest and self.width_at(spacing) < AMPLE_WIDTH:
            spacing -= 0.025
        return max(spacing, tightest)


class MiddleLine(NamedTuple):
    line: Curve
    width: float
    pitch: float
    """The distance between two passes of the road."""
    length: float
    """What the main road should measure once it has relaxed."""
    swell: float = 0.0
    """How far the edges of the area wave in and out, so that a road along them is never ruled straight."""
    rough: bool = False
    """Only an outline of the idea, to be relaxed into shape. A finished line moves only for forks and seams."""
