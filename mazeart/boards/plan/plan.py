"""From a track to a plan, on the first page that is large enough for it."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from mazeart.boards.game.track import Track
from mazeart.boards.layout.model import BoardLayout
from mazeart.boards.layout.route import Route, Tile
from mazeart.boards.plan.jumps import drawn_jumps, route_jumps, uncovered
from mazeart.boards.plan.model import Content, Plan
from mazeart.boards.plan.page import HEADING, BoardPage, cut_to, divide, whole_sheets
from mazeart.boards.plan.placing import shown_tiles, tiles_of
from mazeart.boards.plan.trials import QUICK, Drafter, PageTrial
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, either
from mazeart.core.units import PAPERS, Paper
from mazeart.drawing.printing.press import Press
from mazeart.drawing.printing.split import two_sheets

_HOME = Press()
_MANY_JUMPS = 8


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
    typeface: Asset | None = None,
) -> Plan:
    """`route` is the road of a floor. Unless `lettered`, such a floor is shown whole and bare."""
    heading = (title, rules_line) if lettered or not route else None
    job = _Job(track, press, paper, None, landscape, split, heading, ladders, typeface)
    if route:
        return job.plan_floor(layout, tiles_of(route), route.floor)
    attempt = partial(job.drafter.curve, layout, seed, straightness)
    jumps = drawn_jumps(track)
    if landscape is not None or split or len(jumps) < max(_MANY_JUMPS, track.goal / 10) or track.goal > QUICK:
        return job.finish(*job.settle(attempt))
    # Turning the page can untangle a board of snakes and ladders.
    both: list[tuple[BoardPage, PageTrial]] = []
    for turned in (job, replace(job, landscape=False)):
        with suppress(InputError):
            both.append(turned.settle(attempt))
    return job.finish(*min(both or [job.settle(attempt)], key=lambda settled: _tangle(jumps, *settled)))


def _tangle(jumps: list[tuple[int, int]], sheet: BoardPage, draft: PageTrial) -> tuple[float, float]:
    """The smaller page wins, and then the shorter jumps."""
    assert draft.layout
    length = sum(math.dist(*(draft.layout.places[square].centre for square in jump)) for jump in jumps)
    upright = sheet.paper.width < sheet.paper.height
    return sheet.paper.width * sheet.paper.height, length / draft.layout.road_width * (1.2 if upright else 1)


def plan_from_saved(
    track: Track,
    layout: BoardLayout,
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
    typeface: Asset | None = None,
) -> Plan:
    """A layout that was made on the `saved` page, lettered afresh and scaled if its page is now another."""
    heading = (title, rules_line) if lettered or not layout.floor else None
    job = _Job(track, press, paper, saved, landscape, split, heading, ladders, typeface)
    if layout.floor:
        return job.plan_floor(layout.name, [place.tile for place in layout.places if place.tile], layout.floor)
    return job.finish(*job.settle(partial(job.drafter.saved, layout), rigid=True))


@dataclass(frozen=True)
class _Job:
    track: Track
    press: Press
    paper: Paper | None
    saved: Paper | None
    landscape: bool | None
    split: Paper | None
    heading: tuple[str, str] | None
    ladders: bool
    typeface: Asset | None

    @property
    def drafter(self) -> Drafter:
        return Drafter(self.track, self.typeface, ample=not (self.paper or self.split or self.saved))

    def plan_floor(self, name: str, tiles: list[Tile], floor: tuple[int, int]) -> Plan:
        lettered = self.heading is not None
        shown = shown_tiles(tiles, floor, whole=not lettered)
        heading = HEADING * min(shown.width, shown.height) if lettered else 0
        attempt = partial(self.drafter.floor, name, tiles, floor, shown, lettered)
        return self.finish(*self.settle(attempt, rigid=True, aspect=shown.width / (shown.height + heading)))

    def settle(
        self, attempt: Callable[[BoardPage], PageTrial], rigid: bool = False, aspect: float | None = None
    ) -> tuple[BoardPage, PageTrial]:
        """A `rigid` board can only be scaled. `aspect` is its shape, if that is not its page's."""
        paper = self._first_paper(aspect)
        refused = None
        # Each page is larger than the last, and the press refuses one past its limit.
        while True:
            sheet = divide(paper, self.press, self.split, self.heading, self.typeface)
            draft = PageTrial(sheet.shortfall) if sheet.shortfall > 1 else attempt(sheet)
            if draft.shortfall <= 1:
                break
            refused = refused or (sheet, draft)
            try:
                paper = self._larger(sheet, draft.shortfall, rigid, aspect)
            except InputError:
                raise _refusal(self.track, sheet, draft, None) from None
        if self.paper and refused:
            raise _refusal(self.track, *refused, paper)
        return sheet, draft

    def _first_paper(self, aspect: float | None) -> Paper:
        landscape = self.landscape
        if landscape is None:
            landscape = self.saved.width >= self.saved.height if self.saved else aspect is None or aspect >= 1
        usual = two_sheets(self.split) if self.split else PAPERS["a3"]
        paper = (self.paper or self.saved or usual).turned(landscape)
        if self.heading is None and aspect and self.drafter.ample and self.landscape is None:
            return cut_to(self.press, paper, aspect)
        return paper

    def _larger(self, sheet: BoardPage, shortfall: float, rigid: bool, aspect: float | None) -> Paper:
        safe = sheet.frame.safe
        width, height = max(safe.width, 20), max(safe.height, 20)
        if aspect and sheet.shortfall <= 1:
            width, height = min(width, height * aspect), min(height, width / aspect)
        across = down = max(1.03, min(shortfall, 4))
        if not rigid:
            # A road adapts to its page: it may need less than its shortfall says, and a thin page need only be wider.
            stepwise = self.track.goal <= QUICK and max(sheet.paper.width, sheet.paper.height) < PAPERS["a0"].height
            growth = 1.03 if stepwise else 1.15 * across
            across, down = (1 if side > 2 * other else growth for side, other in ((width, height), (height, width)))
        if self.split and not self.paper:
            paper = whole_sheets(self.split, width * across, height * down)
        else:
            landscape = sheet.paper.width >= sheet.paper.height
            paper = self.press.paper_for(width * across, height * down, sheet.paper, landscape)
        limits.PAGE_SIDE.check(max(paper.width, paper.height), "This board", "ask for something smaller")
        return paper

    def finish(self, sheet: BoardPage, draft: PageTrial) -> Plan:
        layout, letterer = draft.layout, draft.letterer
        assert layout
        jumps = route_jumps(self.track, layout, letterer, draft.marks, self.ladders) if letterer else []
        return Plan(
            sheet.frame,
            sheet.paper,
            layout,
            tuple(letterer.contents) if letterer else (Content(),) * len(layout.places),
            sheet.title,
            sheet.rules,
            uncovered(draft.marks, jumps),
            tuple(jumps),
            sheet.seams,
            draft.floor,
        )


def _refusal(track: Track, sheet: BoardPage, draft: PageTrial, enough: Paper | None) -> InputError:
    """`enough` is the paper that would do, if any would."""
    page = sheet.paper if enough else f"any page up to {limits.PAGE_SIDE.most:,} mm"
    paper = [f"--paper {enough}"] if enough else []
    if sheet.shortfall > 1:
        trouble, cures = f"The title and the rules leave no room for the road on {page}", paper or ["a shorter --title"]
    elif draft.worst is None:
        trouble = f"A road of {track.goal} squares does not fit {page} with lettering of 7 pt or more"
        cures = [*paper, "fewer --squares"]
    else:
        label = track.squares[draft.worst].label
        trouble = f"The words of square {label} do not fit at 7 pt with {track.goal} squares on {page}"
        cures = [*paper, "fewer --squares", "shorter words"]
    return InputError(f"{trouble}; use {either(cures)}.")
