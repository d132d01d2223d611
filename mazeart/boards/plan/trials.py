"""A board tried on one page: its road laid and its squares lettered, or a measure of how far it is from fitting."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mazeart.boards.game.track import Track
from mazeart.boards.layout.middle_line import PLAIN, RoadSpec, Seams
from mazeart.boards.layout.model import BoardLayout
from mazeart.boards.layout.route import Tile
from mazeart.boards.plan.contents import PADDING, Letterer, bulkiest, is_plain, length_for, narrowest_road
from mazeart.boards.plan.jumps import drawn_jumps, progress
from mazeart.boards.plan.marks import place_marks
from mazeart.boards.plan.model import Mark
from mazeart.boards.plan.page import BoardPage
from mazeart.boards.plan.placing import moved, tile_layout
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.paths import Points
from mazeart.drawing.text.fitting import Fit

if TYPE_CHECKING:
    from mazeart.boards.layout.road import CurvedRoad

QUICK = 250
"""Up to this many squares, a board is quick enough to try in several ways."""

# The least width of a road or a tile, in millimetres: on a page of our choosing, on any page, and with no lettering.
_AMPLE_ROAD, _AMPLE_TILE, _LEAST_ROAD, _LEAST_BARE_TILE = 21.5, 12.0, 6.0, 0.1
# In road widths, how far apart the passes of any layout lie at the least, and where there is no want of room.
_TIGHTEST, _ROOMY = 1.25, 2.0
_CUTS, _CRAMPED = 3, 1.2
_LONGEST_SQUARE, _ROOM_FOR_JUMP = 3.0, 0.15


class PageTrial(NamedTuple):
    shortfall: float
    """Above 1, how many times larger the page must be."""
    worst: int | None = None
    """The square whose words fit least, if words are the trouble."""
    layout: BoardLayout | None = None
    letterer: Letterer | None = None
    marks: tuple[Mark, ...] = ()
    floor: Box | None = None


@dataclass(frozen=True)
class Drafter:
    track: Track
    typeface: Asset | None
    ample: bool
    """Whether squares must have room for a pawn, and not only for their lettering."""

    @property
    def _hopeless(self) -> float:
        """The shortfall past which longer squares will not do. Among very many, some square always lies badly."""
        return 1.8 if self.track.goal <= QUICK else 1.1

    @cached_property
    def _bulkiest(self) -> list[int]:
        return bulkiest(self.track, self.typeface)

    def curve(self, name: str, seed: int | str, straightness: float | None, sheet: BoardPage) -> PageTrial:
        from mazeart.boards.layout.road import CurvedRoad

        for_words, wordiest = narrowest_road(self.track, self.typeface)
        least = max(_AMPLE_ROAD if self.ample else _LEAST_ROAD, for_words)
        worst = wordiest if for_words > _AMPLE_ROAD else None
        brief = RoadSpec(
            sheet.area, len(self.track.squares) * PLAIN + 1, seed, 0, straightness, sheet.seams, least=least
        )
        lengths = self._lengths(max(least, min(brief.widest, 0.9 * brief.width_at(brief.spacing(1.4, 1.7)))))
        whole = replace(brief, main=sum(lengths))
        if whole.width_at(_TIGHTEST) < least:
            return PageTrial(least / whole.width_at(_ROOMY), worst)
        along = np.cumsum(lengths[: self.track.goal + 1])
        jumps = [[progress(self.track, square) for square in jump] for jump in drawn_jumps(self.track)]
        shares = np.interp(
            np.reshape(jumps, (-1, 2)), np.arange(len(along)), (along - along[0]) / (along[-1] - along[0])
        )
        brief = replace(brief, jumps=tuple(map(tuple, shares.tolist())))
        drafts = []
        for crowded in (False, True):
            road = CurvedRoad(self.track, name, lengths, replace(brief, crowded=crowded))
            drafts.append(
                self._cut(road, lengths, sheet)
                if road.width >= least
                else PageTrial(1.08 * least / max(road.width, 1), worst)
            )
            if not 1 < drafts[-1].shortfall < self._hopeless or not drafts[-1].layout:
                break
        return min(drafts, key=lambda draft: draft.shortfall)

    def _lengths(self, width: float) -> list[float]:
        lengths = [length_for(square, width, self.typeface) for square in self.track.squares]
        for square in {square for jump in drawn_jumps(self.track) for square in jump}:
            lengths[square] += _ROOM_FOR_JUMP * (2.5 if self.track.squares[square].text else 1)
        return lengths

    def _cut(self, road: "CurvedRoad", lengths: list[float], sheet: BoardPage) -> PageTrial:
        """Squares whose lettering is cramped grow in `lengths`, at the cost of the rest, and the road is cut again."""
        drafts: list[tuple[tuple[float, float], PageTrial]] = []
        for _ in range(_CUTS):
            draft = self._letter(road.cut(lengths), sheet.seams)
            assert draft.letterer
            wanting = draft.letterer.wanting
            drafts.append(((max(1, draft.shortfall), sum(times**3 for times in wanting.values())), draft))
            polishing = len(drafts) == 1 and self.track.goal <= QUICK
            growth = {square: _CRAMPED for square, times in wanting.items() if polishing and times > _CRAMPED}
            for square, fit in enumerate(draft.letterer.fits):
                if fit.shortfall > 1:
                    growth[square] = min(1.5, 1.1 * fit.shortfall**2)
            if not growth or draft.shortfall > self._hopeless:
                break
            for square, times in growth.items():
                lengths[square] = min(_LONGEST_SQUARE, lengths[square] * times)
        return min(drafts, key=lambda pair: pair[0])[1]

    def floor(
        self, name: str, tiles: list[Tile], floor: tuple[int, int], shown: Box, lettered: bool, sheet: BoardPage
    ) -> PageTrial:
        layout, box = tile_layout(name, tiles, floor, shown, sheet.area, sheet.seams)
        if not lettered:
            return PageTrial(_LEAST_BARE_TILE / layout.road_width, layout=layout, floor=box)
        shortfall = (_AMPLE_TILE if self.ample else _LEAST_ROAD) / layout.road_width
        if shortfall > 1:
            return PageTrial(shortfall)
        return self._letter(layout, sheet.seams, first=self._bulkiest)._replace(floor=box)

    def saved(self, layout: BoardLayout, sheet: BoardPage) -> PageTrial:
        layout = moved(layout, sheet.area)
        shortfall = _LEAST_ROAD / max(layout.road_width, 0.01)
        return PageTrial(shortfall) if shortfall > 1 else self._letter(layout, sheet.seams)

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
