"""A board tried on one page: its road laid and its squares lettered, or a measure of how far it is from fitting."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Track
from mazeart.boards.layout.floor_road import Tile
from mazeart.boards.layout.legs import Pinch
from mazeart.boards.layout.middle_line import PLAIN, SQUARE, RoadSpec, Seams
from mazeart.boards.layout.model import BoardLayout
from mazeart.boards.layout.road import CurvedRoad
from mazeart.boards.plan.contents import PADDING, Letterer, bulkiest, is_plain, length_for, narrowest_road
from mazeart.boards.plan.jumps import drawn_jumps, shaping_jumps
from mazeart.boards.plan.marks import place_marks
from mazeart.boards.plan.model import Mark
from mazeart.boards.plan.page import BoardPage, PageSpec
from mazeart.boards.plan.placing import moved, tile_layout
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.paths import Points
from mazeart.drawing.text.fitting import Fit

if TYPE_CHECKING:
    from mazeart.boards.terrain.model import Terrain

QUICK = 250
"""Up to this many squares, a board is quick enough to try in several ways."""

# The least width of a road or a tile, in millimetres: on a page of our choosing, on any page, and with no lettering.
_AMPLE_ROAD, _AMPLE_TILE, _LEAST_ROAD, _LEAST_BARE_TILE = 21.5, 12.0, 6.0, 0.1
# Landmarks, a route or a coast leave less room, and a pawn can make do with this.
_SNUG_ROAD = 17.0
# In road widths, how far apart the passes of any layout lie at the least, and where there is no want of room.
_TIGHTEST, _ROOMY = 1.25, 2.0
_MOST_CUTS = 3
# In road widths.
_LONGEST_SQUARE, _ROOM_FOR_JUMP = 3.0, 0.15
# The share of a plain neighbour that a square takes: any event, one that a jump leaves, and one whose words do not fit.
_EVENT_GREED, _JUMP_GREED, _MOST_GREED = 0.15, 0.19, 0.32


class PageTrial(NamedTuple):
    shortfall: float
    """Above 1, how many times larger the page must be."""
    worst: int | None = None
    """The square whose words fit least, if words are the trouble."""
    layout: BoardLayout | None = None
    letterer: Letterer | None = None
    marks: tuple[Mark, ...] = ()
    floor: Box | None = None
    page: BoardPage | None = None
    """If a route or a map has moved its heading or its area."""
    pinch: Pinch | None = None
    route_length: float = 0.0
    """These two say why a route failed."""


@dataclass(frozen=True)
class Fitter:
    """Tries a track on one page after another."""

    track: Track
    spec: PageSpec
    ample: bool
    """Whether squares must have room for a pawn, and not only for their lettering."""
    terrain: "Terrain | None" = None

    @property
    def _hopeless(self) -> float:
        """The shortfall past which longer squares will not do. Among very many, some square always lies badly."""
        return 1.8 if self.track.goal <= QUICK else 1.1

    @property
    def typeface(self) -> Asset | None:
        return self.spec.typeface

    @cached_property
    def _bulkiest(self) -> list[int]:
        return bulkiest(self.track, self.typeface)

    def try_curve(self, name: str, seed: int | str, straightness: float | None, page: BoardPage) -> PageTrial:
        spec = RoadSpec(page.area, 0, seed, straightness=straightness, seams=page.seams)
        if not self.terrain:
            return self._try_road(name, spec)
        from mazeart.boards.plan.canvas import spec_on

        terrain = self.terrain
        return self._on_canvas(
            terrain, page, lambda canvas: self._try_road(name, spec_on(terrain, name, spec, page, canvas))
        )

    def _on_canvas(
        self, terrain: "Terrain", page: BoardPage, attempt: Callable[[Box], PageTrial], saved: BoardLayout | None = None
    ) -> PageTrial:
        """A map fills the page, unless the road on it would run into the margin or leave no room for the heading."""
        from mazeart.boards.plan.canvas import canvases, headed, road_room

        failures = []
        for canvas in canvases(terrain, page, saved):
            trial = attempt(canvas)
            if trial.shortfall <= 1 and trial.layout:
                layout = trial.layout if saved or not terrain.has_canvas else replace(trial.layout, area=canvas)
                if found := headed(page, self.spec, terrain, layout):
                    return trial._replace(layout=layout, page=found._replace(area=road_room(terrain, page, canvas)))
                continue
            failures.append(trial)
            if not (terrain.map and trial.pinch and trial.pinch.cause == "edge"):
                break
        return failures[0] if failures else PageTrial(1.2)

    def _try_road(self, name: str, spec: RoadSpec) -> PageTrial:
        """The road is laid with no thought of what lies on it. Only words that do not fit it have it laid again."""
        confined = spec.trace or spec.land or any(square.large for square in self.track.squares)
        least = _LEAST_ROAD if not self.ample else _SNUG_ROAD if confined else _AMPLE_ROAD
        lengths = [SQUARE] * len(self.track.squares)
        jumps = self._jump_shares(lengths, shaping_jumps(self.track, spec.seed))
        spec = replace(spec, main=sum(lengths), jumps=jumps, least=least)
        if not spec.trace and spec.width_at(_TIGHTEST) < least:
            return PageTrial(least / max(spec.width_at(_ROOMY), 1))
        road = CurvedRoad(self.track, name, lengths, spec)
        if road.width < least:
            trial = PageTrial(1.08 * least / max(road.width, 0.7 * least if confined else 1))
        else:
            trial = self._best_cut(road, lengths, spec.seams)
            if trial.shortfall > 1 and not confined:
                return self._shaped_for_words(name, spec)
        if not spec.trace or trial.shortfall <= 1:
            return trial
        from mazeart.boards.layout.tracing import route_length

        return trial._replace(pinch=road.pinch, route_length=route_length(spec.trace, spec.area, least))

    def _shaped_for_words(self, name: str, steady: RoadSpec) -> PageTrial:
        """The road is laid at its ease and then, if its lettering only just fails to fit, on all the land there is."""
        width_for_words, wordiest = narrowest_road(self.track, self.typeface)
        narrowest = max(steady.least, width_for_words)
        to_blame = wordiest if width_for_words > _AMPLE_ROAD else None

        # A square's length depends on the road's width, which depends on those lengths. Plain squares give a guess.
        plain = replace(steady, main=len(self.track.squares) * PLAIN + 1, least=narrowest)
        likely_width = min(plain.widest, 0.9 * plain.width_at(plain.spacing(1.4, 1.7)))
        lengths = self._square_lengths(max(narrowest, likely_width))

        spec = replace(plain, main=sum(lengths), jumps=self._jump_shares(lengths, drawn_jumps(self.track)))
        if spec.width_at(_TIGHTEST) < narrowest:
            return PageTrial(narrowest / spec.width_at(_ROOMY), to_blame)

        def laid(crowded: bool) -> PageTrial:
            road = CurvedRoad(self.track, name, lengths, replace(spec, crowded=crowded))
            if road.width < narrowest:
                return PageTrial(1.08 * narrowest / max(road.width, 1), to_blame)
            return self._stretched(road, lengths, [0.0] * len(lengths), spec.seams)

        easy = laid(crowded=False)
        if easy.layout and 1 < easy.shortfall < self._hopeless:
            return min(easy, laid(crowded=True), key=lambda trial: trial.shortfall)
        return easy

    def _square_lengths(self, width: float) -> list[float]:
        """In road widths, on a road this wide."""
        lengths = [length_for(square, width, self.typeface) for square in self.track.squares]
        for square in {square for jump in drawn_jumps(self.track) for square in jump}:
            lengths[square] += _ROOM_FOR_JUMP * (2.5 if self.track.squares[square].text else 1)
        return lengths

    def _jump_shares(self, lengths: list[float], jumps: list[tuple[int, int]]) -> tuple[tuple[float, float], ...]:
        """How far along the main road, from 0 to 1, each jump begins and ends."""
        along = np.cumsum(lengths[: self.track.goal + 1])
        shares = (along - along[0]) / (along[-1] - along[0])
        ends = [*map(Roads.of(self.track).progress, chain.from_iterable(jumps))]
        return tuple(map(tuple, np.interp(np.reshape(ends, (-1, 2)), np.arange(len(shares)), shares).tolist()))

    def _best_cut(self, road: CurvedRoad, lengths: list[float], seams: Seams) -> PageTrial:
        """Words that do not fit take more from the two squares beside them and, failing that, from all the rest."""
        greeds = [0.0 if is_plain(square) or square.large else _EVENT_GREED for square in self.track.squares]
        for source, _ in drawn_jumps(self.track):
            greeds[source] = _JUMP_GREED
        first = self._letter(road.cut(lengths, greeds), seams)
        assert first.letterer
        fits = enumerate(first.letterer.fits)
        cramped = {n for n, fit in fits if greeds[n] and (fit.shortfall > 1 or fit.block.splits_a_word)}
        if first.shortfall > self._hopeless or not (cramped or first.shortfall > 1):
            return first
        greedier = [_MOST_GREED if square in cramped else greed for square, greed in enumerate(greeds)]
        second = self._letter(road.cut(lengths, greedier), seams)
        if min(first.shortfall, second.shortfall) <= 1:
            return second if second.shortfall <= 1 else first
        return self._stretched(road, list(lengths), greeds, seams, first)

    def _stretched(
        self,
        road: CurvedRoad,
        lengths: list[float],
        greeds: list[float],
        seams: Seams,
        tried: PageTrial | None = None,
    ) -> PageTrial:
        """Squares whose lettering does not fit grow in `lengths`, at the cost of the rest."""
        trials = [tried or self._letter(road.cut(lengths, greeds), seams)]
        while 1 < trials[-1].shortfall <= self._hopeless and len(trials) < _MOST_CUTS:
            assert trials[-1].letterer
            for square, fit in enumerate(trials[-1].letterer.fits):
                if fit.shortfall > 1:
                    lengths[square] = min(_LONGEST_SQUARE, lengths[square] * min(1.5, 1.1 * fit.shortfall**2))
            trials.append(self._letter(road.cut(lengths, greeds), seams))
        return min(trials, key=lambda trial: trial.shortfall)

    def try_floor(
        self, name: str, tiles: list[Tile], floor: tuple[int, int], shown: Box, lettered: bool, page: BoardPage
    ) -> PageTrial:
        layout, box = tile_layout(name, tiles, floor, shown, page.area, page.seams)
        if not lettered:
            return PageTrial(_LEAST_BARE_TILE / layout.road_width, layout=layout, floor=box)
        shortfall = (_AMPLE_TILE if self.ample else _LEAST_ROAD) / layout.road_width
        if shortfall > 1:
            return PageTrial(shortfall)
        return self._letter(layout, page.seams, first=self._bulkiest)._replace(floor=box)

    def try_saved(self, layout: BoardLayout, page: BoardPage) -> PageTrial:
        if self.terrain and self.terrain.has_canvas:
            return self._on_canvas(self.terrain, page, lambda canvas: self._relettered(layout, canvas, page), layout)
        return self._relettered(layout, page.area, page)

    def _relettered(self, layout: BoardLayout, area: Box, page: BoardPage) -> PageTrial:
        layout = moved(layout, area)
        shortfall = _LEAST_ROAD / max(layout.road_width, 0.01)
        return PageTrial(shortfall) if shortfall > 1 else self._letter(layout, page.seams)

    def _letter(self, layout: BoardLayout, seams: Seams, first: Sequence[int] = ()) -> PageTrial:
        """If any of the `first` squares does not fit, the rest are not tried."""
        marks = place_marks(self.track, layout)
        letterer = Letterer(self.track, layout, _obstacles(layout, marks, seams), self.typeface)
        trial = self._judged({square: letterer.trial(square) for square in sorted(first)}) if first else PageTrial(0)
        if trial.shortfall > 1:
            return trial
        letterer.fit_all()
        return self._judged(dict(enumerate(letterer.fits)))._replace(
            layout=layout, letterer=letterer, marks=tuple(marks)
        )

    def _judged(self, fits: dict[int, Fit]) -> PageTrial:
        worst = max(fits, key=lambda square: fits[square].shortfall)
        named = None if is_plain(self.track.squares[worst]) or worst in (0, self.track.goal) else worst
        return PageTrial(fits[worst].shortfall, named)


def _obstacles(layout: BoardLayout, marks: list[Mark], seams: Seams) -> dict[int, Points]:
    """For each square, points of the marks and seams that its lettering must avoid."""
    padding = PADDING * layout.road_width
    found = defaultdict(list)
    turns = np.arange(10) * np.pi / 5
    circle = np.stack([np.cos(turns), np.sin(turns)], axis=1)
    for mark in marks:
        for square in (mark.source, mark.target):
            found[square].append(circle * (mark.size / 2 - 0.6 * padding) + (mark.x, mark.y))
    for number, place in enumerate(layout.places if any(seams) else ()):
        low, high = place.outline.min(axis=0), place.outline.max(axis=0)
        for axis in (0, 1):
            for seam in seams[axis]:
                if low[axis] + 0.05 < seam < high[axis] - 0.05:
                    line = np.linspace(low, high, 41 + int((high - low).max() / padding))
                    line[:, axis] = seam
                    found[number].append(line)
    return {number: np.concatenate(parts) for number, parts in found.items()}
