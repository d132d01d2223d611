"""Arrows, ladders and slides: for each, the least troublesome of many smooth curves, with lettering moved aside."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from mazeart.boards.layout import Layout, Place
from mazeart.boards.layouts.curves import Curve, Numbers, as_curve, as_points, evenly, headings, length_of
from mazeart.boards.track import Track
from mazeart.paths import Points
from mazeart.pictures.board_plan.contents import Letterer, is_plain
from mazeart.pictures.board_plan.model import Jump, Mark
from mazeart.units import Box

# In road widths.
_ARROW, _LADDER = 0.14, 0.24
_CELL, _LONGEST, _DEPTH = 1 / 12, 30, 0.25

_SHORT_MOVE = 6
_BOWS, _WIGGLES = (0, 0.08, -0.08, 0.17, -0.17, 0.3, -0.3), (0, 0.07, -0.07)
_TRIES, _LEAST_SHARE = 5, 0.6
# What it costs to run one road width over each of these, where open land costs 1.
_OVER_WORDS, _OVER_NUMBER, _OVER_JUMP, _OVER_END, _OVER_KERB, _OFF_PAGE = 40.0, 9.0, 9.0, 2.5, 7.0, 1e4


def drawn_jumps(track: Track) -> list[tuple[int, int]]:
    """A short move, or one back to the start, is plain from its words."""
    return [
        (source, effect.to)
        for source, square in enumerate(track.squares)
        if (effect := square.effect) and effect.to and effect.to != source
        if effect.kind == "goto" or abs(progress(track, effect.to) - progress(track, source)) > _SHORT_MOVE
    ]


def progress(track: Track, square: int) -> float:
    """How far along the main road a square is."""
    for fork in track.forks if square > track.goal else ():
        if square in fork.squares:
            share = (fork.squares.index(square) + 1) / (len(fork.squares) + 1)
            return fork.leaves + share * (fork.rejoins - fork.leaves)
    return square


def route_jumps(track: Track, layout: Layout, letterer: Letterer, marks: Sequence[Mark], ladders: bool) -> list[Jump]:
    def span(pair: tuple[int, int]) -> float:
        return math.dist(*(layout.places[square].centre for square in pair)) / layout.road_width

    pairs = sorted((pair for pair in drawn_jumps(track) if span(pair) <= _LONGEST), key=span)
    if not pairs:
        return []
    router = _Router(track, layout, letterer, ladders, {square for pair in pairs for square in pair})
    for mark in marks:
        if mark.fork:
            router.keep_off(complex(mark.x, mark.y), mark.size / 2)
    return sorted((router.route(*pair) for pair in pairs), key=lambda jump: jump.source)


class _Costs:
    """A coarse map of what a jump would rather not cross."""

    def __init__(self, area: Box, cell: float, reach: float) -> None:
        self._origin, self._cell, self._reach = np.array(area[:2]) + reach - cell, cell, reach
        across, down = self._cells(np.array(area[2:]) - reach).tolist()
        self._map = np.pad(np.ones((max(1, across - 1), max(1, down - 1)), np.float32), 1, constant_values=_OFF_PAGE)

    def _cells(self, points: Points) -> np.ndarray:
        return np.asarray((points - self._origin) / self._cell, np.intp)

    def add_box(self, box: Box, cost: float) -> None:
        left, top, right, bottom = self._cells(np.reshape(box.inset(-self._reach), (2, 2))).clip(0).flat
        self._map[left : right + 1, top : bottom + 1] += cost

    def add_points(self, points: Points, cost: float) -> None:
        self._map[self._index(points)] += cost

    def _index(self, points: Points) -> tuple[np.ndarray, ...]:
        return tuple(self._cells(points).clip(0, np.array(self._map.shape) - 1).T)

    def along(self, curves: Curve) -> Numbers:
        """The cost of each row of points, in millimetres of open land."""
        costs = self._map[self._index(as_points(curves))].reshape(curves.shape)
        return np.asarray(((costs[:, 1:] + costs[:, :-1]) * np.abs(np.diff(curves))).sum(axis=1) / 2)


class _Router:
    def __init__(self, track: Track, layout: Layout, letterer: Letterer, ladders: bool, ends: set[int]) -> None:
        self._track, self._layout, self._letterer, self._ladders = track, layout, letterer, ladders
        self._width = (_LADDER if ladders else _ARROW) * layout.road_width
        # The tail of an arrow is plain to see at the very edge of its square.
        self._tail = _DEPTH * (1.0 if ladders else 0.55)
        self._costs = _Costs(layout.area, _CELL * layout.road_width, self._width / 2)
        self._bounds = np.array([[*place.outline.min(axis=0), *place.outline.max(axis=0)] for place in layout.places])
        self._painted: dict[int, list[Box]] = {}
        for square in range(len(track.squares)):
            self._paint(square)
        if not ladders:
            self._costs.add_points(_kerbs(layout), _OVER_KERB)
        for square in sorted(ends):
            self._costs.add_box(Box(*self._bounds[square]).inset(self._width), _OVER_END)

    def _paint(self, square: int) -> None:
        """Brings the map up to date with a square's lettering. A bare number is easily moved."""
        cost = _OVER_NUMBER if is_plain(self._track.squares[square]) else _OVER_WORDS
        for box in self._painted.get(square, []):
            self._costs.add_box(box, -cost)
        self._painted[square] = self._letterer.contents[square].boxes
        for box in self._painted[square]:
            self._costs.add_box(box, cost)

    def keep_off(self, point: complex, radius: float) -> None:
        self._costs.add_box(Box(point.real, point.imag, point.real, point.imag).inset(-radius), _OVER_WORDS)

    def route(self, source: int, target: int) -> Jump:
        forward = progress(self._track, target) > progress(self._track, source)
        tried = []
        under: list[Box] = []
        for curve in self._curves(source, target, forward):
            tried.append((curve, self._crossed(curve)))
            if self._letterer.avoid(tried[-1][1], _LEAST_SHARE):
                break
        else:
            del tried[1:]
            for square, points in tried[0][1].items():
                if not self._letterer.avoid({square: points}, _LEAST_SHARE):
                    under += self._letterer.contents[square].boxes
        curve, crossed = tried[-1]
        for square in crossed:
            self._paint(square)
        self._costs.add_points(self._band(curve, 2 * self._width), _OVER_JUMP)
        for end in curve[[0, -1]].tolist():
            self.keep_off(end, self._width)
        return Jump(source, target, as_points(curve).round(2), self._width, forward, tuple(under))

    def _curves(self, source: int, target: int, forward: bool) -> Iterator[Curve]:
        """The best few, no two of the same shape."""
        width = self._layout.road_width
        here, there = self._layout.places[source], self._layout.places[target]
        (starts, start_faults), (ends, end_faults) = (
            _landings(here, there, width, self._tail),
            _landings(there, here, width, _DEPTH),
        )
        starts, ends = (part.reshape(-1, 1) for part in np.meshgrid(starts, ends))
        shapes = np.array([(bow, wiggle) for bow in _BOWS for wiggle in _WIGGLES])
        span = math.dist(here.centre, there.centre)
        faults = (end_faults[:, None] + start_faults).reshape(-1)
        # One too short to show which way it points is no use.
        faults += 20 * np.maximum(0, 0.7 * width - np.abs(ends - starts)[:, 0])
        lines = _lines(shapes, int(np.clip(5 * span / width, 12, 80)))
        curves = starts + (ends - starts) * lines[:, None]
        costs = self._costs.along(curves.reshape(-1, lines.shape[1])).reshape(len(shapes), -1) + faults
        costs += span * self._ugliness(shapes, forward)[:, None]
        for shape in costs.min(axis=1).argsort(kind="stable")[:_TRIES]:
            pair = costs[shape].argmin()
            curve = starts[pair] + (ends[pair] - starts[pair]) * _lines(shapes[shape : shape + 1], 96)[0]
            yield evenly(curve, max(8, math.ceil(length_of(curve) / (1.4 * self._letterer.padding))))

    def _ugliness(self, shapes: Points, forward: bool) -> Numbers:
        """Ladders are straight, slides wind, and arrows fly in a gentle arc."""
        bow, wiggle = np.abs(shapes).T
        if not self._ladders:
            return np.asarray(4 * np.abs(bow - 0.1) + 12 * wiggle)
        return np.asarray(22 * bow + 60 * wiggle if forward else 3 * bow + 14 * np.abs(wiggle - 0.07))

    def _band(self, curve: Curve, width: float) -> Points:
        """Points all over the ground that a jump covers, its round ends included."""
        ways = headings(curve)
        offsets = np.linspace(-width / 2, width / 2, 1 + math.ceil(width / (1.4 * self._letterer.padding)))
        cap = width / 2 * np.exp(1j * np.linspace(-1.2, 1.2, 7))
        parts = (curve + 1j * ways * offsets[:, None]).reshape(-1), curve[0] - ways[0] * cap, curve[-1] + ways[-1] * cap
        return as_points(np.concatenate(parts))

    def _crossed(self, curve: Curve) -> dict[int, Points]:
        """For each square near a jump, the points of the jump that concern it."""
        # Lettering may come a little nearer to a jump than to the edge of its square.
        band = self._band(curve, self._width - 0.6 * self._letterer.padding)
        low, high = self._bounds[:, :2], self._bounds[:, 2:]
        near = np.flatnonzero(((low < band.max(axis=0)) & (high > band.min(axis=0))).all(axis=1))
        within = np.asarray(((band > low[near, None]) & (band < high[near, None])).all(axis=2))
        return {int(square): band[mask] for square, mask in zip(near, within, strict=True) if mask.any()}


def _kerbs(layout: Layout) -> Points:
    """Points on and beside the edges of the road, along which a thin arrow would be hard to follow."""
    rims = [as_curve(place.outline) for place in layout.places]
    # A curved square has close corners along its kerbs and none between, but a tile has only four.
    rims = [evenly(np.append(rim, rim[0]), 48)[:-1].round(1) if layout.floor else rim for rim in rims]
    points, counts = np.unique(np.concatenate(rims), return_counts=True)
    around = _CELL * layout.road_width * np.array([0, 1, 1j, -1, -1j, 2, 2j, -2, -2j])
    return as_points(points[counts == 1, None] + around)


def _lines(shapes: Points, steps: int) -> Curve:
    """A curve from 0 to 1 for each bow and wiggle."""
    t = np.linspace(0, 1, steps + 1)
    return np.asarray(t + 1j * (shapes[:, :1] * np.sin(np.pi * t) + shapes[:, 1:] * np.sin(2 * np.pi * t)))


def _landings(place: Place, other: Place, width: float, depth: float) -> tuple[Curve, Numbers]:
    """Points where a jump may end, on the side towards another square, and a cost for being near the edge."""
    centre = complex(*place.centre)
    rim = evenly(as_curve(np.concatenate([place.outline, place.outline[:1]])), 48) - centre
    ways = (complex(*other.centre) - centre) * np.exp(1j * np.array([0, 0.7, -0.7, 1.45, -1.45, 0]))
    edges = (rim / (np.abs(rim) + 1e-9) * ways[:, None].conjugate()).real.argmax(axis=1)
    rays = rim[edges, None] * np.linspace(0.9, 0.1, 17)
    deep = np.abs(rays[..., None] - rim).min(axis=2) >= np.array([[depth]] * 5 + [[depth / 2]]) * width
    deep[:, -1] = True
    return centre + rays[np.arange(len(rays)), deep.argmax(axis=1)], np.array([0, 0, 0, 0.3, 0.3, 10]) * width


def uncovered(marks: Sequence[Mark], jumps: Sequence[Jump]) -> tuple[Mark, ...]:
    """The marks that no jump runs over, and all those of forks."""
    if not jumps:
        return tuple(marks)
    points = as_curve(np.concatenate([jump.points[::2] for jump in jumps]))
    return tuple(
        mark
        for mark in marks
        if mark.fork or np.abs(points - complex(mark.x, mark.y)).min() > (mark.size + jumps[0].width) / 2
    )
