"""From a track to a plan, on the first page that is large enough for it."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from mazeart.boards.game.track import Track
from mazeart.boards.layout.floor_road import FloorRoad, Tile
from mazeart.boards.layout.model import BoardLayout
from mazeart.boards.plan.jumps import drawn_jumps, is_tangled, route_jumps, uncovered
from mazeart.boards.plan.model import Content, Plan
from mazeart.boards.plan.page import HEADING, BoardPage, PageSpec, cut_to, divide
from mazeart.boards.plan.placing import shown_tiles
from mazeart.boards.plan.refusals import refusal
from mazeart.boards.plan.trials import QUICK, Fitter, PageTrial
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import PAPERS, Paper
from mazeart.drawing.printing.split import two_sheets, whole_sheets

if TYPE_CHECKING:
    from mazeart.boards.terrain.model import Terrain

# In square millimetres: a route that needs more page than A2, or than this for each square and landmark, is at fault.
_PAGE_A_SQUARE, _PAGE_A_LANDMARK = 5_500, 40_000
_MOST_EXCESS = 4.1


def plan_board(
    track: Track,
    spec: PageSpec,
    *,
    layout: str,
    seed: int | str,
    straightness: float | None = None,
    on_floor: FloorRoad | None = None,
    terrain: "Terrain | None" = None,
) -> Plan:
    """Unless it is `on_floor` already, a curved road is laid to suit the page."""
    if on_floor:
        return Planner(track, spec).plan_floor(layout, on_floor.all_tiles, on_floor.floor)
    limits.LANDMARKS.check(sum(square.large for square in track.squares), "routes.too_many_landmarks", "events")
    planner = Planner(track, spec._replace(lettered=True), terrain=terrain)
    attempt = partial(planner.fitter.try_curve, layout, seed, straightness)
    jumps = drawn_jumps(track)
    may_turn = spec.landscape is None and not spec.split and track.goal <= QUICK and not terrain
    if not may_turn or not is_tangled(track):
        return planner.finish(*planner.find_page(attempt))
    # Turning the page can untangle a board of snakes and ladders.
    both: list[tuple[BoardPage, PageTrial]] = []
    for turned in (planner, replace(planner, spec=planner.spec._replace(landscape=False))):
        with suppress(InputError):
            both.append(turned.find_page(attempt))
    return planner.finish(*min(both or [planner.find_page(attempt)], key=lambda found: _tangle(jumps, *found)))


def _tangle(jumps: list[tuple[int, int]], page: BoardPage, trial: PageTrial) -> tuple[float, float]:
    """The smaller page wins, and then the shorter jumps."""
    assert trial.layout
    length = sum(math.dist(*(trial.layout.places[square].centre for square in jump)) for jump in jumps)
    upright = page.paper.width < page.paper.height
    return page.paper.width * page.paper.height, length / trial.layout.road_width * (1.2 if upright else 1)


def plan_from_saved(
    track: Track, spec: PageSpec, layout: BoardLayout, saved: Paper, terrain: "Terrain | None" = None
) -> Plan:
    """A layout that was made on the `saved` page, lettered afresh and scaled if its page is now another."""
    if layout.floor:
        tiles = [place.tile for place in layout.places if place.tile]
        return Planner(track, spec, saved).plan_floor(layout.name, tiles, layout.floor)
    planner = Planner(track, spec._replace(lettered=True), saved, terrain)
    return planner.finish(*planner.find_page(partial(planner.fitter.try_saved, layout), rigid=True))


@dataclass(frozen=True)
class Planner:
    track: Track
    spec: PageSpec
    saved: Paper | None = None
    terrain: "Terrain | None" = None

    @property
    def fitter(self) -> Fitter:
        return Fitter(self.track, self.spec, not (self.spec.paper or self.spec.split or self.saved), self.terrain)

    def plan_floor(self, name: str, tiles: list[Tile], floor: tuple[int, int]) -> Plan:
        lettered = self.spec.lettered
        shown = shown_tiles(tiles, floor, whole=not lettered)
        heading = HEADING * min(shown.width, shown.height) if lettered else 0
        attempt = partial(self.fitter.try_floor, name, tiles, floor, shown, lettered)
        return self.finish(*self.find_page(attempt, rigid=True, aspect=shown.width / (shown.height + heading)))

    def find_page(
        self, attempt: Callable[[BoardPage], PageTrial], rigid: bool = False, aspect: float | None = None
    ) -> tuple[BoardPage, PageTrial]:
        """A `rigid` board can only be scaled. `aspect` is its shape, if that is not its page's."""
        paper, first_failure = self._first_paper(aspect), None
        while True:
            page = divide(self._cut(paper), self.spec)
            trial = PageTrial(page.shortfall) if page.shortfall > 1 else attempt(page)
            if trial.shortfall <= 1:
                break
            first_failure = first_failure or (page, trial)
            larger = self._larger(page, trial.shortfall, rigid, aspect)
            if not larger or self._excess(larger) > _MOST_EXCESS:
                shown = first_failure if self.terrain and self.terrain.route else (page, trial)
                raise refusal(self.track, self.terrain, *shown, None)
            paper = larger
        # Paper that was asked for is never changed: the search went on only to name one that would do.
        if first_failure and (self.spec.paper or self._excess(paper) > 1):
            raise refusal(self.track, self.terrain, *first_failure, paper)
        return trial.page or page, trial

    def _cut(self, paper: Paper) -> Paper:
        """A page of our choosing takes the shape of its map."""
        if not (self.terrain and self.terrain.map and self.fitter.ample):
            return paper
        from mazeart.boards.plan.canvas import cut_for

        return cut_for(paper, self.terrain.map.aspect)

    def _excess(self, paper: Paper) -> float:
        """Above 1, a route may have this paper only if it is asked for."""
        if not (self.terrain and self.terrain.route):
            return 0
        fair = sum(_PAGE_A_LANDMARK if square.large else _PAGE_A_SQUARE for square in self.track.squares)
        return paper.width * paper.height / max(fair, PAPERS["a2"].width * PAPERS["a2"].height)

    def _first_paper(self, aspect: float | None) -> Paper:
        spec, landscape = self.spec, self.spec.landscape
        if landscape is None:
            is_wide = self.terrain.is_wide if self.terrain else aspect is None or aspect >= 1
            landscape = self.saved.width >= self.saved.height if self.saved else is_wide
        usual = two_sheets(spec.split) if spec.split else PAPERS["a3"]
        paper = (spec.paper or self.saved or usual).turned(landscape)
        if not spec.lettered and aspect and self.fitter.ample and spec.landscape is None:
            return cut_to(spec.press, paper, aspect)
        return paper

    def _larger(self, page: BoardPage, shortfall: float, rigid: bool, aspect: float | None) -> Paper | None:
        """The next paper to try, unless it would be past the limit."""
        spec, safe = self.spec, page.frame.safe
        width, height = max(safe.width, 20), max(safe.height, 20)
        if aspect and page.shortfall <= 1:
            width, height = min(width, height * aspect), min(height, width / aspect)
        across = down = max(1.03, min(shortfall, 4))
        if not rigid:
            # A road adapts to its page: it may need less than its shortfall says, and a thin page need only be wider.
            stepwise = self.track.goal <= QUICK and max(page.paper.width, page.paper.height) < PAPERS["a0"].height
            growth = 1.03 if stepwise else 1.15 * across
            across, down = (1 if side > 2 * other else growth for side, other in ((width, height), (height, width)))
        try:
            if spec.split and not spec.paper:
                paper = whole_sheets(spec.split, width * across, height * down)
            else:
                landscape = page.paper.width >= page.paper.height
                paper = spec.press.paper_for(width * across, height * down, page.paper, landscape)
        except InputError:
            return None
        return paper if max(paper.width, paper.height) <= limits.PAGE_SIDE.most else None

    def finish(self, page: BoardPage, trial: PageTrial) -> Plan:
        layout, letterer = trial.layout, trial.letterer
        assert layout
        jumps = route_jumps(self.track, layout, letterer, trial.marks, self.spec.ladders, page) if letterer else []
        return Plan(
            page.frame,
            page.paper,
            layout,
            tuple(letterer.contents) if letterer else (Content(),) * len(layout.places),
            page.title,
            page.rules,
            uncovered(trial.marks, jumps),
            tuple(jumps),
            page.seams,
            trial.floor,
            layout.area if self.terrain and self.terrain.map else None,
        )
