"""Arrows, ladders and slides: for each, the least troublesome of many smooth curves, with lettering moved aside."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from mazeart.boards.game.dealing import deal
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Rules, Track
from mazeart.boards.layout.curves import Curve, as_curve, as_points, evenly, headings, length_of
from mazeart.boards.layout.model import BoardLayout
from mazeart.boards.plan.arcs import ARROW, LADDER, SLIDE, JumpShape, best_arcs
from mazeart.boards.plan.contents import Letterer, is_plain
from mazeart.boards.plan.costs import Costs
from mazeart.boards.plan.model import Jump, Mark
from mazeart.boards.plan.page import BoardPage
from mazeart.core.units import Box
from mazeart.drawing.paths import Points
from mazeart.kernels.rng import Rng

# In road widths.
_ARROW, _LADDER = 0.23, 0.3
_NUMBER, _WORDS = 0.17, 0.3
_CELL, _LONGEST, _KERB = 1 / 12, 40, 0.14

_SHORT_MOVE, _MANY_JUMPS = 6, 8
# Where there are this many jumps to a square, they are drawn narrower by this share.
_CROWD, _NARROWER = 0.12, 0.9
# The least share of its size that lettering keeps when it makes way for a jump; and the sizes that a jump may have.
_LEAST_SHARE = 0.5
_SIZES = (1, 0.62)
# What it costs to run over each of these, where open land costs 1.
_OVER_ROAD, _OVER_DISC, _OVER_END, _OVER_NUMBER, _OVER_WORDS, _OVER_JUMP = 5.0, 30.0, 2.5, 9.0, 36.0, 18.0


def drawn_jumps(track: Track) -> list[tuple[int, int]]:
    return _drawn(Roads.of(track), enumerate(square.effect for square in track.squares))


def _drawn(roads: Roads, effects: Iterable[tuple[int, Effect | None]]) -> list[tuple[int, int]]:
    """A short move, or one back to the start, is plain from its words."""
    return [
        (source, effect.to)
        for source, effect in effects
        if effect and effect.to and effect.to != source
        if effect.kind == "goto" or abs(roads.progress(effect.to) - roads.progress(source)) > _SHORT_MOVE
    ]


def is_tangled(track: Track) -> bool:
    """Whether it has as many jumps as snakes and ladders, which are legible only on a road that is laid for them."""
    return len(drawn_jumps(track)) >= max(_MANY_JUMPS, track.goal / 10)


def shaping_jumps(track: Track, seed: int | str) -> list[tuple[int, int]]:
    """The jumps that the road keeps short: those that the seed deals with the usual rules, whatever the board has."""
    if is_tangled(track):
        return drawn_jumps(track)
    roads = Roads.of(track)
    return _drawn(roads, deal(roads, Rules(), {}, Rng(seed, "events 0")).items())


def route_jumps(
    track: Track, layout: BoardLayout, letterer: Letterer, marks: Sequence[Mark], ladders: bool, page: BoardPage
) -> list[Jump]:
    def span(pair: tuple[int, int]) -> float:
        return math.dist(*(layout.places[square].centre for square in pair)) / layout.road_width

    pairs = sorted((pair for pair in drawn_jumps(track) if span(pair) <= _LONGEST), key=span)
    if not pairs:
        return []
    router = _Router(track, layout, letterer, ladders, pairs, page)
    for mark in marks:
        if mark.fork:
            router.keep_off(complex(mark.x, mark.y), mark.size / 2)
    return sorted((router.route(*pair) for pair in pairs), key=lambda jump: jump.source)


class _Router:
    def __init__(
        self,
        track: Track,
        layout: BoardLayout,
        letterer: Letterer,
        ladders: bool,
        pairs: list[tuple[int, int]],
        page: BoardPage,
    ) -> None:
        self._roads, self._layout, self._letterer, self._ladders = Roads.of(track), layout, letterer, ladders
        crowded = layout.floor or len(pairs) > _CROWD * len(track.squares)
        self._width = (_LADDER if ladders else _ARROW) * layout.road_width * (_NARROWER if crowded else 1)
        self._costs = Costs(page.area, _CELL * layout.road_width, self._width / 2)
        for box in (box for box in (page.title, page.rules) if box and box.bottom > page.area.top):
            self._costs.add_box(box, 3 * _OVER_WORDS)
        outlines = [place.outline for place in layout.places]
        self._bounds = np.array([[*outline.min(axis=0), *outline.max(axis=0)] for outline in outlines])
        self._costs.add_shapes(outlines, _KERB * layout.road_width, _OVER_ROAD)
        self._costs.add_shapes([outlines[0], outlines[track.goal]], _KERB * layout.road_width, _OVER_DISC)
        self._costs.add_shapes([outlines[square] for pair in pairs for square in pair], 0, _OVER_END)
        # The map knows where lettering belongs and not where it is, so that new words move no jump.
        for square, place, content in zip(track.squares, layout.places, letterer.contents, strict=True):
            if content.mount:
                self._costs.add_box(content.mount.card.inset(0.1 * content.mount.card.width), 2 * _OVER_WORDS)
            reach, cost = (_NUMBER, _OVER_NUMBER) if is_plain(square) else (_WORDS, _OVER_WORDS)
            self._costs.add_box(Box(*place.centre, *place.centre).inset(-reach * layout.road_width), cost)

    def keep_off(self, point: complex, radius: float) -> None:
        self._costs.add_box(Box(point.real, point.imag, point.real, point.imag).inset(-radius), 2 * _OVER_WORDS)

    def route(self, source: int, target: int) -> Jump:
        forward = self._roads.progress(target) > self._roads.progress(source)
        curve, width, under = self._chosen(source, target, forward)
        self._costs.add_points(self._band(curve, 2.4 * width), _OVER_JUMP)
        for end in curve[[0, -1]].tolist():
            self.keep_off(end, width / 2)
        return Jump(source, target, as_points(curve).round(2), width, forward, under)

    def _chosen(self, source: int, target: int, forward: bool) -> tuple[Curve, float, tuple[Box, ...]]:
        """The first curve that lettering can make way for, its width, and any lettering that it must pass under."""
        shape = ARROW if not self._ladders else LADDER if forward else SLIDE
        for size in _SIZES:
            width = size * self._width
            for curve in self._curves(source, target, shape, size):
                if self._letterer.avoid(self._crossed(curve, width), _LEAST_SHARE):
                    return curve, width, ()
        curve = next(self._curves(source, target, shape, size))
        crossed = self._crossed(curve, width).items()
        stuck = [square for square, points in crossed if not self._letterer.avoid({square: points}, _LEAST_SHARE)]
        return curve, width, tuple(box for square in stuck for box in self._letterer.pin(square))

    def _curves(self, source: int, target: int, shape: JumpShape, size: float) -> Iterator[Curve]:
        """Below full size, they go less deep into their squares."""
        here, there = self._layout.places[source], self._layout.places[target]
        shape = shape._replace(depths=(shape.depths[0] * size**2, shape.depths[1] * size))
        for arc in best_arcs(here, there, self._layout.road_width, shape, self._costs):
            yield evenly(arc, max(8, math.ceil(length_of(arc) / (1.4 * self._letterer.padding))))

    def _band(self, curve: Curve, width: float) -> Points:
        """Points all over the ground that a jump covers, its round ends included."""
        ways = headings(curve)
        offsets = np.linspace(-width / 2, width / 2, 1 + math.ceil(width / (1.4 * self._letterer.padding)))
        cap = width / 2 * np.exp(1j * np.linspace(-1.2, 1.2, 7))
        parts = (curve + 1j * ways * offsets[:, None]).reshape(-1), curve[0] - ways[0] * cap, curve[-1] + ways[-1] * cap
        return as_points(np.concatenate(parts))

    def _crossed(self, curve: Curve, width: float) -> dict[int, Points]:
        """For each square near a jump, the points of the jump that concern it."""
        # Lettering may come a little nearer to a jump than to the edge of its square.
        band = self._band(curve, width - 0.6 * self._letterer.padding)
        low, high = self._bounds[:, :2], self._bounds[:, 2:]
        near = np.flatnonzero(((low < band.max(axis=0)) & (high > band.min(axis=0))).all(axis=1))
        within = np.asarray(((band > low[near, None]) & (band < high[near, None])).all(axis=2))
        return {int(square): band[mask] for square, mask in zip(near, within, strict=True) if mask.any()}


def uncovered(marks: Sequence[Mark], jumps: Sequence[Jump]) -> tuple[Mark, ...]:
    """The marks that no jump runs over, and all those of forks."""
    if not jumps:
        return tuple(marks)
    points = as_curve(np.concatenate([jump.points[::2] for jump in jumps]))
    width = max(jump.width for jump in jumps)
    return tuple(
        mark for mark in marks if mark.fork or np.abs(points - complex(mark.x, mark.y)).min() > (mark.size + width) / 2
    )
