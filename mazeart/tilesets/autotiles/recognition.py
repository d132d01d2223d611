"""The sets in a picture: layouts, tile sizes and places are tried, and the readings whose edges meet are kept."""

from collections.abc import Iterable, KeysView, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.autotiles import LAYOUT_NAMES
from mazeart.tilesets.autotiles.borders import Floats, borders_of, glance, is_plain
from mazeart.tilesets.autotiles.cuts import USUAL_SIZES, SheetCut
from mazeart.tilesets.autotiles.fitting import fit, promise
from mazeart.tilesets.autotiles.layouts import Layout
from mazeart.tilesets.autotiles.quarters import FULL
from mazeart.tilesets.tileset import Pixels


class Demand(NamedTuple):
    """What makes a reading sure. The fewer tiles a layout has, the more often they meet by chance."""

    fits: tuple[float, ...]
    """The fit that it needs, at each of _SHARES."""
    most_tiles: int
    """It is not looked for among more."""


_SHARES = (0.03, 0.1, 0.2, 0.4, 0.8, 1.0)
"""How much of what is drawn in the picture is taken up by the set and its like. 1 is a picture of just its size."""
_WHOLE = Demand((0.45, 0.4, 0.35, 0.3, 0.25, 0.22), 4096)
_SIXTEEN = Demand((0.6, 0.5, 0.42, 0.35, 0.25, 0.2), 2500)
_FIVE = Demand((0.85, 0.5, 0.38, 0.25, 0.15, 0.03), 1100)
# Any framed or round sprite looks much like an island.
_ISLAND_AND_MORE = Demand((0.9, 0.62, 0.52, 0.48, 0.44, 0.4), 2500)
_ISLAND = Demand((1.5, 1.1, 0.72, 0.62, 0.55, 0.5), 300)

_NEARLY = 0.2
"""By how much a reading may fall short, and still be named as likely."""
_LEAST_PROMISE, _MOST_PLACES, _MOST_FAILURES = 0.3, 64, 3
_MOST_MISSING, _MOST_FLAT = 0.2, 0.3


@dataclass(frozen=True, eq=False)
class Sheet:
    """A picture, cut in one way."""

    pixels: Pixels
    cut: SheetCut

    @cached_property
    def tiles(self) -> Pixels:
        return self.cut.tiles(self.pixels)

    @cached_property
    def borders(self) -> Floats:
        return borders_of(self.tiles)

    @cached_property
    def colours(self) -> Floats:
        return glance(self.borders)

    @cached_property
    def drawn(self) -> NDArray[np.bool_]:
        return np.asarray(self.borders.any(axis=(2, 3)))

    @cached_property
    def busy(self) -> NDArray[np.bool_]:
        return ~is_plain(self.borders)

    @cached_property
    def oddness(self) -> float:
        """How much better a reading must fit than one of the same tiles in an everyday cut."""
        cut = self.cut
        uneven = 0.15 * (not cut.is_even(self.pixels)) + 0.1 * (cut.left != cut.top)
        return uneven + 0.15 * (cut.size not in USUAL_SIZES) + 0.03 * (cut.left > 0 and cut.left != cut.spacing)


@dataclass(frozen=True)
class SheetReading:
    sheet: Sheet
    layout: Layout
    column: int
    row: int
    fit: float = 0.0
    sure: bool = False

    @property
    def at(self) -> tuple[int, int]:
        return self.column, self.row

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its left, top, width and height in the picture, in pixels."""
        cut = self.sheet.cut
        width, height = (count * cut.pitch - cut.spacing for count in (self.layout.columns, self.layout.rows))
        return int(cut.left + self.column * cut.pitch), int(cut.top + self.row * cut.pitch), width, height

    @property
    def places(self) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
        """The rows and columns of its tiles."""
        rows, columns, _ = np.array(self.layout.held).T
        return rows + self.row, columns + self.column

    @property
    def heads_the_picture(self) -> bool:
        """It is the first thing in the picture and just as wide, which chance seldom brings about."""
        return self.at == (0, 0) and self.layout.columns == self.sheet.tiles.shape[1]

    @property
    def rank(self) -> float:
        """Sets hold smaller sets, so the reading that explains more of the picture comes first."""
        return self.fit + _extent(self.sheet, self.layout) - 2 * self.sheet.oddness

    @cached_property
    def keys(self) -> dict[tuple[int, int], int]:
        """The mask, or the corners, of the tile at each of its places."""
        return {(row + self.row, column + self.column): key for row, column, key in self.layout.held}

    @property
    def taken(self) -> KeysView[tuple[int, int]]:
        return self.keys.keys()


def sets_in(
    sheets: Iterable[Sheet], layouts: Iterable[Layout], at: tuple[int, int] | None = None
) -> list[SheetReading]:
    """The sure readings that lie apart, row by row. Where none is sure, the likely ones, best first."""
    shapes = [(shape, place < 4) for layout in layouts for place, shape in enumerate(layout.shapes)]
    trials = [
        (sheet, shape)
        for sheet in sheets
        for shape, is_usual in shapes
        if (is_usual or shape.columns == sheet.tiles.shape[1]) and (at or _is_worth_trying(sheet, shape))
    ]
    found: list[SheetReading] = []
    best = None
    for sheet, shape in sorted(trials, key=lambda trial: 2 * trial[0].oddness - _extent(*trial)):
        # The sets of one picture share a cut. Another cut matters only if a perfect fit in it would come first.
        if best is None or sheet is best.sheet or SheetReading(sheet, shape, 0, 0, 1.0).rank > best.rank:
            found += _readings(sheet, shape, at, [each for each in found if each.sure and each.sheet is sheet])
            best = max((each for each in found if each.sure), key=lambda each: each.rank, default=None)
    if best is None:
        likely = sorted(found, key=lambda each: each.sheet.oddness - each.fit - _extent(each.sheet, each.layout) / 10)
        return _apart([each for each in likely if each.sheet is likely[0].sheet])
    sure = [each for each in found if each.sure and each.sheet is best.sheet]
    return sorted(_apart(sorted(sure, key=lambda each: -each.rank)), key=lambda each: (each.row, each.column))


def _extent(sheet: Sheet, layout: Layout) -> float:
    """How much of the picture it would explain. Between equals, the commoner layout leads."""
    # Most sets, cut more coarsely, are something like an island.
    handicap = 0.01 * LAYOUT_NAMES.index(layout.name) + 0.4 * (_demand(layout) is _ISLAND)
    return log(len(layout.held) ** 1.25 * sheet.cut.pitch**2) - handicap


def _demand(layout: Layout) -> Demand:
    count = layout.kinds
    if count > 16 or count < 9:
        return _WHOLE if count > 16 else _FIVE
    return _SIXTEEN if layout.has_every_side else _ISLAND_AND_MORE if count > 9 else _ISLAND


def _is_worth_trying(sheet: Sheet, layout: Layout) -> bool:
    most = _demand(layout).most_tiles / (4 if sheet.oddness else 1)
    rows, columns = sheet.tiles.shape[:2]
    return rows * columns <= most and bool(sheet.drawn.sum() >= (1 - _MOST_MISSING) * len(layout.held))


def _readings(
    sheet: Sheet, layout: Layout, at: tuple[int, int] | None, known: Sequence[SheetReading]
) -> list[SheetReading]:
    """The likely and the sure ones of one layout, but for parts of `known` sets."""
    rows, columns = sheet.tiles.shape[0] - layout.rows + 1, sheet.tiles.shape[1] - layout.columns + 1
    if min(rows, columns) < 1:
        return []
    if at:
        # The user's pointing is as good as a large share.
        pointed = [_fitted(SheetReading(sheet, layout, *at))] if at[0] < columns and at[1] < rows else []
        return [replace(each, sure=True) for each in pointed if each.fit > _demand(layout).fits[-3] + sheet.oddness]
    promises = promise(sheet.colours, layout).ravel()
    places = [int(place) for place in np.argsort(-promises)[:_MOST_PLACES] if promises[place] > _LEAST_PROMISE]
    # The corner is always worth a closer look.
    places += [0] * (0 not in places and not sheet.oddness)
    larger = {place for each in known if len(each.taken) > len(layout.held) for place in each.taken}
    hopeful = (SheetReading(sheet, layout, place % columns, place // columns) for place in places)
    fitting: list[SheetReading] = []
    for tried, reading in enumerate(_fitted(each) for each in hopeful if not each.taken <= larger):
        if reading.fit > _demand(layout).fits[-1] - _NEARLY / 2:
            fitting.append(reading)
        elif tried >= _MOST_FAILURES + 2 * len(fitting):
            break
    return _judged(_apart(sorted(fitting, key=lambda each: -each.fit))) if fitting else []


def _judged(readings: Sequence[SheetReading]) -> list[SheetReading]:
    """Sets of one layout vouch for each other: each has the share of all those that fit as well or better."""
    sheet, layout = readings[0].sheet, readings[0].layout
    others = sheet.busy.copy()
    for reading in readings:
        others[reading.places] = False
    area, demand = layout.rows * layout.columns, _demand(layout)
    fills = sheet.tiles.shape[:2] == (layout.rows, layout.columns) and sheet.cut.is_even(sheet.pixels)
    # A pattern that repeats is no more likely for that.
    distinct: set[bytes] = set()
    shortfalls = []
    for reading in readings:
        distinct.add(sheet.borders[reading.places].tobytes())
        share = max(len(distinct) * area / (len(readings) * area + others.sum()), reading.heads_the_picture)
        needed = np.interp(1.0 if fills else min(share, _SHARES[-2]), _SHARES, demand.fits)
        shortfalls.append(needed + sheet.oddness * (2 if demand is _ISLAND else 1) - reading.fit)
    return [
        replace(reading, sure=bool(min(shortfalls[place:]) < 0))
        for place, reading in enumerate(readings)
        if min(shortfalls[place:]) < _NEARLY
    ]


def _fitted(reading: SheetReading) -> SheetReading:
    layout, places, demand = reading.layout, reading.places, _demand(reading.layout)
    # Fill may be clear, where walls are mere outlines.
    may_be_blank = [layout.dual or (key == FULL and demand in (_WHOLE, _FIVE)) for *_, key in layout.held]
    drawn = reading.sheet.drawn[places] | may_be_blank
    if (~drawn).mean() > _MOST_MISSING * (demand is _WHOLE):
        return replace(reading, fit=-1.0)
    has_edge = [key not in ((0, 15) if layout.dual else (0, FULL)) for *_, key in layout.held]
    if (~reading.sheet.busy[places])[has_edge].mean() > _MOST_FLAT:
        return replace(reading, fit=-1.0)
    return replace(reading, fit=fit(reading.sheet.borders[places], layout, drawn))


def _apart(readings: Sequence[SheetReading]) -> list[SheetReading]:
    """Each that shares no tile with one before it."""
    kept: list[SheetReading] = []
    for reading in readings:
        if all(reading.taken.isdisjoint(other.taken) for other in kept):
            kept.append(reading)
    return kept
