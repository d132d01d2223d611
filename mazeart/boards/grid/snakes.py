"""Snakes seen from above. No two on a board of up to 56 have the same colour and pattern."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mazeart.art.brush import CREAM, darker, lighter, oval, traced
from mazeart.boards.grid.bodies import OUTLINE, girth
from mazeart.boards.plan.model import Jump
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path, Points, placed
from mazeart.drawing.scene import Group, Item, Shape
from mazeart.kernels.rng import Rng

_TONGUE_RED = "#e5304c"
# A skin, and the colour of its pattern.
_SKINS = (
    ("#45b649", "#f4ee62"),
    ("#ec4b3f", "#ffd95a"),
    ("#8e5bd6", "#ffc4ec"),
    ("#ff9626", "#8a3a1c"),
    ("#2f96e6", "#c9f3ff"),
    ("#f46bb0", "#fff0f6"),
    ("#16b3a4", "#12586b"),
    ("#ffd02e", "#e2572b"),
)
# Heads face right, from the neck at the left.
_HEADS = (
    "M-0.5 -0.2 C-0.42 -0.52 0 -0.52 0.2 -0.38 C0.6 -0.3 0.6 0.3 0.2 0.38 C0 0.52 -0.42 0.52 -0.5 0.2",
    "M-0.5 -0.2 C-0.4 -0.6 -0.02 -0.5 0.34 -0.26 C0.56 -0.12 0.56 0.12 0.34 0.26 C-0.02 0.5 -0.4 0.6 -0.5 0.2",
    "M-0.5 -0.2 C-0.4 -0.42 -0.2 -0.46 0.04 -0.45 C0.66 -0.44 0.66 0.44 0.04 0.45 C-0.2 0.46 -0.4 0.42 -0.5 0.2",
)
_TONGUE = "M0.4 0 C0.54 -0.07 0.62 0.06 0.74 0 M0.87 -0.1 L0.74 0 0.88 0.08"


class _Body:
    """A snake's line made smooth. A place on it is a length from the head and a share of the way to its side."""

    def __init__(self, jump: Jump) -> None:
        line = jump.points @ (1, 1j) / jump.width
        self.facing = float(np.angle(line[0] - line[1]))
        for _ in range(2):
            cut = np.column_stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]])
            line = np.concatenate([line[:1], cut.ravel(), line[-1:]])
        self._line = line
        self.along = np.concatenate([[0], np.abs(np.diff(line)).cumsum()])
        self._way = np.gradient(line, self.along)
        self.length = float(self.along[-1])

    def at(self, along: Points, aside: Points | float, beyond: float = 0) -> Points:
        way = np.interp(along, self.along, self._way)
        reach = aside * (girth(np.clip(along, 0, self.length), self.length) + beyond)
        points = np.interp(along, self.along, self._line) + 1j * way / np.abs(way) * reach
        return np.column_stack([points.real, points.imag])

    def strip(self, left: float, right: float) -> Path:
        along = self.along[::2]
        return Path.polyline(np.vstack([self.at(along, left), self.at(along, right)[::-1]]), closed=True)

    def stations(self, gap: float) -> Iterator[tuple[float, float]]:
        """Places `gap` half-thicknesses apart from neck to tail, each with that half-thickness."""
        along = 0.72
        while along < self.length - 0.25:
            half = max(float(girth(np.array(along), self.length)), 0.13)
            yield along, half
            along += gap * half

    def repeat(self, gap: float, *shapes: Sequence[tuple[float, float]]) -> Path:
        """Polygons in half-thicknesses along and aside, bent to the body at every station."""
        outlines = []
        for shape in shapes:
            ring = np.array([*shape, shape[0]], float)
            steps = np.arange(0, len(shape), 1 if len(shape) > 8 else 0.25)
            outlines.append([np.interp(steps, np.arange(len(ring)), axis) for axis in ring.T])
        return Path.join(
            Path.polyline(self.at(along + half * ahead, aside), closed=True)
            for along, half in self.stations(gap)
            for ahead, aside in outlines
        )


def _spot(ahead: float, aside: float, radius: float) -> list[tuple[float, float]]:
    return [
        (ahead + radius * math.cos(turn * math.pi / 8), aside + radius * math.sin(turn * math.pi / 8))
        for turn in range(16)
    ]


def _band(first: float, last: float, point: float = 0) -> list[tuple[float, float]]:
    return [(first, -1.1), (first + point, 0), (first, 1.1), (last, 1.1), (last + point, 0), (last, -1.1)]


def _diamond(size: float) -> list[tuple[float, float]]:
    return [(0.5 - 1.1 * size, 0), (0.5, 0.8 * size), (0.5 + 1.1 * size, 0), (0.5, -0.8 * size)]


# Each gives the marks in the pattern's colour, and any finer ones that go on those.
_PATTERNS: tuple[Callable[[_Body], tuple[Path, ...]], ...] = (
    lambda body: (body.repeat(2.3, _band(0, 0.95)),),
    lambda body: (body.repeat(2.4, _diamond(1)), body.repeat(2.4, _diamond(0.42))),
    lambda body: (body.repeat(2.5, _spot(0, 0.35, 0.46), _spot(1.25, -0.38, 0.4)),),
    lambda body: (body.repeat(1.7, _band(0, 0.6, 0.7)),),
    lambda body: (body.repeat(3.8, _band(0, 1.7)), body.repeat(3.8, _band(0.45, 1.25))),
    lambda body: (body.repeat(2.2, [(0, -1.1), (0.6, 0.25), (1.2, -1.1)], [(1.1, 1.1), (1.7, -0.25), (2.3, 1.1)]),),
    lambda body: (body.repeat(2.1, _spot(0.3, 0, 0.68)), body.repeat(2.1, _spot(0.3, 0, 0.3))),
)


class _Dress(NamedTuple):
    skin: str
    marks: str
    pattern: int
    head: int
    eyes: int


def draw_snakes(jumps: Sequence[Jump], ink: str, coloured: bool, seed: int | str) -> list[Item]:
    rng = Rng(seed, "snakes' looks")
    skins, patterns = rng.shuffled(list(_SKINS)), rng.shuffled(list(range(len(_PATTERNS))))
    items: list[Item] = []
    for index, jump in enumerate(jumps):
        skin = skins[index % len(skins)] if coloured else (WHITE, WHITE)
        dress = _Dress(*skin, patterns[index % len(patterns)], index % len(_HEADS), index % 4)
        items.append(Group(_snake(jump, dress, ink, coloured), placed(0, 0, jump.width)))
    return items


def _snake(jump: Jump, dress: _Dress, ink: str, coloured: bool) -> list[Item]:
    body = _Body(jump)
    outline = body.strip(1, -1)
    marks, *finer = _PATTERNS[dress.pattern](body)
    if coloured:
        skin = [
            Shape(outline, darker(dress.skin, 0.2)),
            Shape(outline.transformed(placed(-0.07, -0.06)), dress.skin),
            Shape(marks, dress.marks),
            *(Shape(path, darker(dress.skin, 0.45)) for path in finer),
        ]
    else:
        skin = [Shape(outline, WHITE), *(Shape(path, None, ink, 0.7 * OUTLINE) for path in (marks, *finer))]
    x, y = (jump.points[0] / jump.width).tolist()
    return [
        Shape(outline, None, WHITE, 4 * OUTLINE),
        Shape(outline, None, ink, 2 * OUTLINE),
        Group(skin, clip=outline),
        Group(_head(dress, ink, coloured), placed(x, y, 1, body.facing)),
    ]


def _head(dress: _Dress, ink: str, coloured: bool) -> list[Item]:
    head, tongue = traced(_HEADS[dress.head]), traced(_TONGUE)
    items: list[Item] = [
        Shape(tongue, None, ink, 0.11 if coloured else 0.06),
        *([Shape(tongue, None, _TONGUE_RED, 0.06)] if coloured else []),
        Shape(head, None, ink, 2 * OUTLINE, cap="butt"),
        Shape(head, dress.skin),
    ]
    if coloured:
        items.append(Group([Shape(oval(0.42, 0, 0.3, 0.42), lighter(dress.skin, 0.4))], clip=head))
    items += [
        Shape(traced("M0.22 -0.22 Q0.5 0 0.22 0.22"), None, ink, 0.04),
        Shape(Path.join(oval(0.2, side * 0.07, 0.026) for side in (-1, 1)), ink),
    ]
    return items + [item for side in (-1, 1) for item in _eye(side, dress, ink, coloured)]


def _eye(side: int, dress: _Dress, ink: str, coloured: bool) -> list[Item]:
    """Round, slit, sleepy or glancing."""
    x, y = -0.1, side * 0.22
    ball = oval(x, y, 0.2, 0.185)
    look_x, look_y = x + 0.04, y + (0.06 if dress.eyes == 3 else -0.025 * side)
    pupil = oval(look_x, look_y, 0.135, 0.06) if dress.eyes == 1 else oval(look_x, look_y, 0.105)
    items: list[Item] = [
        Shape(ball, CREAM if coloured and dress.eyes == 1 else WHITE),
        Shape(pupil, ink),
        Shape(oval(look_x - 0.03, look_y - 0.025, 0.033), WHITE),
    ]
    if dress.eyes == 2:
        lid = oval(x - 0.27, y, 0.25, 0.5)
        items.append(Group([Shape(lid, darker(dress.skin, 0.15) if coloured else WHITE, ink, 0.035)], clip=ball))
    return [*items, Shape(ball, None, ink, 0.04)]
