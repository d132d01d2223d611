"""From a track to a plan: the page is chosen, the road laid, and the squares lettered."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout import Layout
from mazeart.boards.layouts.road import Road
from mazeart.boards.layouts.route import Route
from mazeart.boards.layouts.sketch import PLAIN, Brief, Seams
from mazeart.boards.track import Track
from mazeart.errors import InputError
from mazeart.paths import Points
from mazeart.pictures.board_plan.contents import PADDING, Letterer, is_plain, length_for
from mazeart.pictures.board_plan.jumps import route_jumps
from mazeart.pictures.board_plan.marks import place_marks
from mazeart.pictures.board_plan.model import Content, Mark, Plan
from mazeart.pictures.board_plan.page import HEADING, Sheet, divide
from mazeart.pictures.board_plan.placing import moved, shown_tiles, tile_layout, tiles_of
from mazeart.printing.press import Press
from mazeart.printing.split import two_sheets
from mazeart.units import PAPERS, Box, Paper

_HOME = Press()
# The least width of the road in millimetres: on a page of our choosing, on a floor, and on any page at all.
_AMPLE_ROAD, _AMPLE_TILE, _LEAST_ROAD = 21.5, 12.0, 4.0
_RECUTS = 2


class Draft(NamedTuple):
    """A board on one page, or a measure of how far it is from fitting there."""

    shortfall: float
    """Above 1, how many times larger the page must be."""
    worst: int | None = None
    """The square whose words fit least, if words are the trouble."""
    layout: Layout | None = None
    letterer: Letterer | None = None
    marks: tuple[Mark, ...] = ()
    floor: Box | None = None


Drafter = Callable[[Sheet, bool], Draft]
"""Tries a page. The flag asks for squares that hold a pawn, and not only their lettering."""


@dataclass(frozen=True)
class _Job:
    track: Track
    press: Press
    paper: Paper | None
    landscape: bool | None
    split: Paper | None
    heading: tuple[str, str] | None
    ladders: bool


def plan_board(
    track: Track,
    *,
    layout: str,
    seed: int | str,
    press: Press = _HOME,
    paper: Paper | None = None,
    landscape: bool | None = None,
    split: Paper | None = None,
    straightness: float | None = None,
    route: Route | None = None,
    title: str = "",
    rules_line: str = "",
    lettered: bool = True,
    ladders: bool = False,
) -> Plan:
    """`route` is the road of a floor. Unless `lettered`, such a floor is shown whole and bare."""
    job = _Job(track, press, paper, landscape, split, (title, rules_line) if lettered or not route else None, ladders)
    if route:
        return _plan_floor(job, layout, tiles_of(route), route.floor, None)
    return _plan(job, lambda sheet, ample: _draft_curve(track, layout, seed, straightness, sheet, ample), None, None)


def plan_from_saved(
    track: Track,
    layout: Layout,
    *,
    saved: Paper,
    press: Press = _HOME,
    paper: Paper | None = None,
    landscape: bool | None = None,
    split: Paper | None = None,
    title: str = "",
    rules_line: str = "",
    lettered: bool = True,
    ladders: bool = False,
) -> Plan:
    """A layout that was made on the `saved` page, lettered afresh and scaled if its page is now another."""
    heading = (title, rules_line) if lettered or not layout.floor else None
    job = _Job(track, press, paper, landscape, split, heading, ladders)
    if layout.floor:
        return _plan_floor(job, layout.name, [place.tile for place in layout.places if place.tile], layout.floor, saved)
    return _plan(job, lambda sheet, _: _letter(track, moved(layout, sheet.area), sheet.seams), None, saved)


def _plan_floor(
    job: _Job, name: str, tiles: list[tuple[int, int]], floor: tuple[int, int], saved: Paper | None
) -> Plan:
    shown = shown_tiles(tiles, floor, whole=job.heading is None)

    def draft(sheet: Sheet, ample: bool) -> Draft:
        layout, box = tile_layout(name, tiles, floor, shown, sheet.area, sheet.seams)
        if job.heading is None:
            return Draft(0.1 / layout.road_width, layout=layout, floor=box)
        shortfall = (_AMPLE_TILE if ample else _LEAST_ROAD) / layout.road_width
        return Draft(shortfall) if shortfall > 1 else _letter(job.track, layout, sheet.seams)._replace(floor=box)

    return _plan(job, draft, shown.width / shown.height / (1 + HEADING * bool(job.heading)), saved)


def _plan(job: _Job, drafter: Drafter, aspect: float | None, saved: Paper | None) -> Plan:
    """On the first page that is large enough. `aspect` is the shape of a board that cannot adapt to its page."""
    landscape = job.landscape
    if landscape is None:
        landscape = saved.width >= saved.height if saved else aspect is None or aspect >= 1
    paper = (job.paper or saved or (two_sheets(job.split) if job.split else PAPERS["a3"])).turned(landscape)
    ample = not (job.paper or job.split or saved)
    refused = None
    # Each page is larger than the last, and the press refuses one past its limit.
    while True:
        sheet = divide(paper, job.press, job.split, job.heading)
        draft = Draft(sheet.shortfall) if sheet.shortfall > 1 else drafter(sheet, ample)
        if draft.shortfall <= 1:
            break
        refused = refused or (sheet, draft)
        paper = _larger(job.press, sheet, draft.shortfall, aspect)
    if job.paper and refused:
        raise _refusal(job.track, *refused, paper)
    layout, letterer = draft.layout, draft.letterer
    assert layout
    jumps = route_jumps(job.track, layout, letterer, job.ladders) if letterer else []
    contents = tuple(letterer.contents) if letterer else (Content(),) * len(layout.places)
    return Plan(
        sheet.frame,
        paper,
        layout,
        contents,
        sheet.title,
        sheet.rules,
        draft.marks,
        tuple(jumps),
        sheet.seams,
        draft.floor,
    )


def _larger(press: Press, sheet: Sheet, shortfall: float, aspect: float | None) -> Paper:
    width, height = max(sheet.frame.safe.width, 20), max(sheet.frame.safe.height, 20)
    landscape = sheet.paper.width >= sheet.paper.height
    # A road adapts to its page, and so may need less than its shortfall says.
    growth = max(1.03, min(shortfall, 3) ** (1 if aspect else 0.8))
    if aspect:
        width, height = min(width, height * aspect), min(height, width / aspect)
    return press.paper_for(width * growth, height * growth, sheet.paper, landscape)


def _refusal(track: Track, sheet: Sheet, draft: Draft, enough: Paper) -> InputError:
    cure = f"use --paper {enough}"
    if sheet.shortfall > 1:
        return InputError(f"The title and the rules leave no room for the road on {sheet.paper}; {cure}.")
    if draft.worst is None:
        return InputError(
            f"A road of {track.goal} squares is too long for {sheet.paper} with lettering of 7 pt or more; "
            f"{cure}, or fewer --squares."
        )
    label = track.squares[draft.worst].label
    return InputError(
        f"The words of square {label} do not fit at 7 pt with {track.goal} squares on {sheet.paper}; "
        f"{cure}, fewer --squares or shorter words."
    )


def _draft_curve(
    track: Track, name: str, seed: int | str, straightness: float | None, sheet: Sheet, ample: bool
) -> Draft:
    least = _AMPLE_ROAD if ample else _LEAST_ROAD
    rough = Brief(sheet.area, len(track.squares) * PLAIN + 1, 0, None, sheet.seams, seed)
    if rough.width_at(1.3) < least:
        return Draft(least / rough.width_at(1.45))
    width = min(rough.widest, rough.width_at(rough.spacing(1.4, 1.7)) * 0.9)
    lengths = [length_for(square, width) for square in track.squares]
    drafts = []
    for crowded in (False, True):
        road = Road(
            track, name, lengths, sheet.area, seed=seed, straightness=straightness, seams=sheet.seams, crowded=crowded
        )
        if road.width < least:
            return Draft(least / road.width)
        for _ in range(1 + _RECUTS):
            draft = _letter(track, road.cut(lengths), sheet.seams)
            drafts.append(draft)
            assert draft.letterer
            if draft.shortfall <= 1:
                return draft
            for number, fit in enumerate(draft.letterer.fits):
                if fit.shortfall > 1:
                    lengths[number] = min(3.0, lengths[number] * min(1.5, 1.1 * fit.shortfall**2))
            if draft.shortfall > 1.8:
                return draft
    return min(drafts, key=lambda draft: draft.shortfall)


def _letter(track: Track, layout: Layout, seams: Seams) -> Draft:
    marks = place_marks(track, layout)
    letterer = Letterer(track, layout, _obstacles(layout, marks, seams))
    worst = max(range(len(track.squares)), key=lambda number: letterer.fits[number].shortfall)
    named = None if is_plain(track.squares[worst]) else worst
    return Draft(letterer.fits[worst].shortfall, named, layout, letterer, tuple(marks))


def _obstacles(layout: Layout, marks: list[Mark], seams: Seams) -> dict[int, Points]:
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
