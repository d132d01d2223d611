"""Snakes. No two on a board of up to 56 have the same colour and pattern."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from mazeart.art.brush import CREAM, darker, lighter, oval, traced
from mazeart.boards.grid.bodies import OUTLINE, bearing, girth
from mazeart.boards.plan.model import Jump
from mazeart.drawing.colours import WHITE, mix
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
# Heads face right: a round one, a long one and a snub one.
_HEADS = (
    "M-0.42 0 C-0.42 -0.42 0.2 -0.46 0.44 -0.28 C0.9 -0.26 0.9 0.26 0.46 0.34 C0.1 0.48 -0.42 0.42 -0.42 0 Z",
    "M-0.42 0 C-0.42 -0.44 0.2 -0.44 0.5 -0.24 C0.88 -0.14 0.88 0.2 0.52 0.28 C0.1 0.46 -0.42 0.44 -0.42 0 Z",
    "M-0.42 0 C-0.42 -0.4 0.1 -0.42 0.34 -0.3 C0.9 -0.44 0.92 0.36 0.4 0.37 C0.1 0.46 -0.42 0.42 -0.42 0 Z",
)
_EYES = ("round", "slit", "sleepy", "glancing")
_TONGUE = "M0.56 0.15 C0.76 0.3 0.86 0.12 0.99 0.22 M1.12 0.19 L0.99 0.22 1.05 0.35"
_SMILE = "M0.76 0.1 Q0.36 0.3 0.02 0.08 M-0.03 0.14 Q0 0.05 0.08 0.03"
_GRIN = "M0.74 0.07 Q0.36 0.17 0 0.04 Q0.12 0.34 0.42 0.29 Q0.64 0.24 0.74 0.07 Z"
_FANGS = "M0.5 0.11 L0.55 0.24 0.62 0.09 Z M0.26 0.11 L0.32 0.25 0.38 0.12 Z"


class _Body:
    """A snake's line made smooth. A place on it is a length from the head and a share of the way to its side."""

    def __init__(self, jump: Jump) -> None:
        line = jump.points @ (1, 1j) / jump.width
        self.side, self.tilt = (float(each[0]) for each in bearing(line[:1] - line[1:2]))
        for _ in range(2):
            cut = np.column_stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]])
            line = np.concatenate([line[:1], cut.ravel(), line[-1:]])
        self._line = line
        self.along = np.concatenate([[0], np.abs(np.diff(line)).cumsum()])
        self._way = np.gradient(line, self.along)
        self.length = float(self.along[-1])
        self._girths = girth(self.along, self.length)

    def at(self, along: Points, aside: Points | float, beyond: float = 0) -> Points:
        way = np.interp(along, self.along, self._way)
        reach = aside * (girth(np.clip(along, 0, self.length), self.length) + beyond)
        points = np.interp(along, self.along, self._line) + 1j * way / np.abs(way) * reach
        return np.stack([points.real, points.imag], axis=-1)

    def strip(self, left: float, right: float) -> Path:
        along = self.along[::2]
        return Path.polyline(np.vstack([self.at(along, left), self.at(along, right)[::-1]]), closed=True)

    def stations(self, gap: float) -> list[tuple[float, float]]:
        """Places `gap` half-thicknesses apart from neck to tail, each with that half-thickness."""
        found, along = [], 0.62
        while along < self.length - 0.25:
            half = max(float(np.interp(along, self.along, self._girths)), 0.13)
            found.append((along, half))
            along += gap * half
        return found

    def repeat(self, gap: float, *shapes: Sequence[tuple[float, float]]) -> Path:
        """Polygons in half-thicknesses along and aside, bent to the body at every station."""
        along, half = np.reshape(self.stations(gap), (-1, 2)).T[..., None]
        outlines = []
        for shape in shapes:
            ring = np.array([*shape, shape[0]], float)
            steps = np.arange(0, len(shape), 1 if len(shape) > 8 else 0.25)
            ahead, aside = (np.interp(steps, np.arange(len(ring)), axis) for axis in ring.T)
            outlines.append(self.at(along + half * ahead, aside))
        return Path.join(
            Path.polyline(each, closed=True) for station in zip(*outlines, strict=True) for each in station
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
    eyes: str
    grins: bool


def draw_snakes(jumps: Sequence[Jump], ink: str, coloured: bool, seed: int | str) -> list[Item]:
    rng = Rng(seed, "snakes' looks")
    skins, patterns = rng.shuffled(list(_SKINS)), rng.shuffled(list(range(len(_PATTERNS))))
    items: list[Item] = []
    for index, jump in enumerate(jumps):
        skin = skins[index % len(skins)] if coloured else (WHITE, WHITE)
        dress = _Dress(
            *skin, patterns[index % len(patterns)], index % len(_HEADS), _EYES[index % len(_EYES)], index % 5 in (1, 4)
        )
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
    head, on_neck = traced(_HEADS[dress.head]), placed(x, y, 1, body.tilt, flip=body.side < 0)
    # One outline runs round both, so that the head grows from the neck.
    both = outline, head.transformed(on_neck)
    return [
        *(Shape(path, None, WHITE, 3.8 * OUTLINE) for path in both),
        *(Shape(path, None, ink, 2 * OUTLINE) for path in both),
        Group(skin, clip=outline),
        Group(_face(head, dress, ink, coloured), on_neck),
    ]


def _face(head: Path, dress: _Dress, ink: str, coloured: bool) -> list[Item]:
    tongue = traced(_TONGUE)
    items: list[Item] = [Shape(head, dress.skin)]
    if coloured:
        chin, cheek = oval(0.5, 0.42, 0.56, 0.28), oval(-0.17, 0.1, 0.1, 0.08)
        tones = Shape(chin, lighter(dress.skin, 0.5)), Shape(cheek, mix(lighter(dress.skin), _TONGUE_RED, 0.35))
        items.append(Group(tones, clip=head))
    if dress.grins:
        items += [Shape(traced(_GRIN), darker(_TONGUE_RED, 0.6) if coloured else WHITE, ink, 0.04)]
    items += [Shape(tongue, None, ink, 0.11 if coloured else 0.055)]
    items += [Shape(tongue, None, _TONGUE_RED, 0.06)] * coloured
    items += [Shape(traced(_FANGS), WHITE, ink, 0.025) if dress.grins else Shape(traced(_SMILE), None, ink, 0.045)]
    items += [Shape(Path.join(oval(x, y, 0.028) for x, y in ((0.56, -0.09), (0.67, -0.11))), ink)]
    return [*items, *_eye(0.28, -0.34, dress, ink, coloured), *_eye(-0.03, -0.3, dress, ink, coloured)]


def _eye(x: float, y: float, dress: _Dress, ink: str, coloured: bool) -> list[Item]:
    ball = oval(x, y, 0.18, 0.215)
    at_x, at_y = x + (-0.04 if dress.eyes == "glancing" else 0.045), y + 0.035
    items: list[Item] = [
        Shape(ball, CREAM if coloured and dress.eyes == "slit" else WHITE),
        Shape(oval(at_x, at_y, 0.06, 0.145) if dress.eyes == "slit" else oval(at_x, at_y, 0.095, 0.11), ink),
        Shape(oval(at_x - 0.025, at_y - 0.035, 0.032), WHITE),
    ]
    if dress.eyes == "sleepy":
        lid = oval(x, y - 0.29, 0.5, 0.25)
        items.append(Group([Shape(lid, darker(dress.skin, 0.12) if coloured else WHITE, ink, 0.035)], clip=ball))
    return [*items, Shape(ball, None, ink, 0.042)]
