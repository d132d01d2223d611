"""The sets in a picture: layouts, tile sizes and places are tried, and the readings whose edges meet are kept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import log

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.autotiles.borders import Floats, borders_of, fit, glance, is_plain, promise
from mazeart.tilesets.autotiles.cuts import USUAL_SIZES, Cut
from mazeart.tilesets.autotiles.layouts import Layout
from mazeart.tilesets.autotiles.quarters import FULL
from mazeart.tilesets.tileset import Pixels

# The fit that makes a reading sure, by the share of the drawn tiles that such sets take up. Few tiles meet by chance
# somewhere in any large sheet, and any framed sprite is an island.
_SHARES = (0.1, 0.2, 0.4, 0.8)
_NEEDED = {"many": (0.15, 0.1, 0.05, 0.0), "some": (0.3, 0.25, 0.2, 0.1), "few": (0.8, 0.42, 0.28, 0.18)}
_NEEDED["island"] = (1.2, 0.75, 0.55, 0.35)
_LIKELY, _POINTED_AT = 0.25, 0.1
_LEAST_PROMISE, _MOST_PLACES = 0.3, 64
_MOST_MISSING = 0.2
_MOST_FAILURES = 3
# Small sets, and odd cuts, are not looked for among very many tiles.
_MOST_TILES = {"many": 4096, "some": 1100, "few": 1100, "island": 300}
_ODD_SHARE = 0.25


@dataclass(frozen=True, eq=False)
class Sheet:
    """A picture, cut in one way."""

    pixels: Pixels
    cut: Cut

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
        drawn: NDArray[np.bool_] = self.borders.any(axis=(2, 3))
        return drawn

    @cached_property
    def busy(self) -> NDArray[np.bool_]:
        return ~is_plain(self.borders)

    @cached_property
    def oddness(self) -> float:
        """How much better a reading must fit than one of the same tiles in an everyday cut."""
        cut = self.cut
        uneven = 0.15 * (not cut.is_even(self.pixels)) + 0.1 * (cut.left != cut.top)
        return uneven + 0.15 * (cut.size not in USUAL_SIZES) + 0.03 * (cut.left > 0 and not cut.spacing)


@dataclass(frozen=True)
class Reading:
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
    def places(self) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
        """The rows and columns of its tiles."""
        rows, columns, _ = np.array(self.layout.held).T
        return rows + self.row, columns + self.column

    @property
    def rank(self) -> float:
        """Sets hold smaller sets, so the reading that explains more of the picture comes first."""
        return self.fit + _extent(self.sheet, self.layout) - 2 * self.sheet.oddness

    @cached_property
    def taken(self) -> set[tuple[int, int]]:
        return {(row + self.row, column + self.column) for row, column, _ in self.layout.held}


def sets_in(sheets: Iterable[Sheet], layouts: Iterable[Layout], at: tuple[int, int] | None = None) -> list[Reading]:
    """The sure readings that lie apart, row by row. Where none is sure, the likely ones, best first."""
    shapes = [(shape, place < 4) for layout in layouts for place, shape in enumerate(layout.shapes)]
    trials = [
        (sheet, shape)
        for sheet in sheets
        for shape, is_usual in shapes
        if (is_usual or shape.columns == sheet.tiles.shape[1]) and (at or _is_worth_trying(sheet, shape))
    ]
    found: list[Reading] = []
    best = None
    for sheet, shape in sorted(trials, key=lambda trial: 2 * trial[0].oddness - _extent(*trial)):
        # The sets of one picture share a cut. Another cut matters only if a perfect fit in it would come first.
        if best is None or sheet is best.sheet or Reading(sheet, shape, 0, 0, 1.0).rank > best.rank:
            found += _readings(sheet, shape, at, [each for each in found if each.sure and each.sheet is sheet])
            best = max((each for each in found if each.sure), key=lambda each: each.rank, default=None)
    if best is None:
        likely = sorted(found, key=lambda each: each.sheet.oddness - each.fit - _extent(each.sheet, each.layout) / 10)
        return _apart([each for each in likely if each.sheet is likely[0].sheet])
    sure = [each for each in found if each.sure and each.sheet is best.sheet]
    return sorted(_apart(sorted(sure, key=lambda each: -each.rank)), key=lambda each: (each.row, each.column))


def _extent(sheet: Sheet, layout: Layout) -> float:
    return log(len(layout.held) ** 1.25 * sheet.cut.pitch**2)


def _kind(layout: Layout) -> str:
    count = len(layout.held)
    return "many" if count >= 16 else "some" if count > 10 else "few" if layout.quartered else "island"


def _is_worth_trying(sheet: Sheet, layout: Layout) -> bool:
    most = _MOST_TILES[_kind(layout)] * (_ODD_SHARE if sheet.oddness else 1)
    return sheet.drawn.size <= most and sheet.drawn.sum() >= (1 - _MOST_MISSING) * len(layout.held)


def _readings(sheet: Sheet, layout: Layout, at: tuple[int, int] | None, known: Sequence[Reading]) -> list[Reading]:
    """The likely and the sure ones of one layout, but for parts of `known` sets."""
    rows, columns = sheet.tiles.shape[0] - layout.rows + 1, sheet.tiles.shape[1] - layout.columns + 1
    if min(rows, columns) < 1:
        return []
    if at:
        pointed = [_fitted(Reading(sheet, layout, *at))] if at[0] < columns and at[1] < rows else []
        return [replace(each, sure=True) for each in pointed if each.fit > _POINTED_AT + sheet.oddness]
    promises = promise(sheet.colours, layout).ravel()
    places = [int(place) for place in np.argsort(-promises)[:_MOST_PLACES] if promises[place] > _LEAST_PROMISE]
    larger = {place for each in known if len(each.taken) > len(layout.held) for place in each.taken}
    hopeful = [Reading(sheet, layout, place % columns, place // columns) for place in places]
    needed = _NEEDED[_kind(layout)]
    fitted: list[Reading] = []
    failures = 0
    for reading in (_fitted(each) for each in hopeful if not each.taken <= larger):
        fitted += [reading] * (reading.fit > needed[-1])
        failures += reading.fit <= needed[-1]
        if failures > _MOST_FAILURES + len(fitted):
            break
    readings = _apart(sorted(fitted, key=lambda each: -each.fit))
    # Sets of one layout vouch for each other: each is judged by the share of those that fit as well or better.
    others = sheet.busy.copy()
    for reading in readings:
        others[reading.places] = False
    least = np.inf
    for count, reading in enumerate(readings, 1):
        own = count * layout.rows * layout.columns
        share = own / (len(readings) * layout.rows * layout.columns + others.sum())
        if reading.fit > np.interp(share, _SHARES, needed) + sheet.oddness * (_kind(layout) != "many"):
            least = reading.fit
    return [replace(each, sure=each.fit >= least) for each in readings if each.fit >= min(least, _LIKELY)]


def _fitted(reading: Reading) -> Reading:
    layout, places = reading.layout, reading.places
    # Fill may be clear, where walls are mere outlines.
    may_be_blank = [layout.dual or (key == FULL and _kind(layout) in ("many", "few")) for *_, key in layout.held]
    drawn = reading.sheet.drawn[places] | may_be_blank
    if (~drawn).mean() > (_MOST_MISSING if len(drawn) > 16 else 0):
        return replace(reading, fit=-1.0)
    return replace(reading, fit=fit(reading.sheet.borders[places], layout, drawn))


def _apart(readings: Sequence[Reading]) -> list[Reading]:
    """Each that shares no tile with one before it."""
    kept: list[Reading] = []
    for reading in readings:
        if all(reading.taken.isdisjoint(other.taken) for other in kept):
            kept.append(reading)
    return kept
