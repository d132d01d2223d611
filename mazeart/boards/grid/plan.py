"""A grid on its page, with its snakes and ladders and its lettering out of each other's way."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mazeart.boards.game.track import Track
from mazeart.boards.grid.routing import Squares, route
from mazeart.boards.grid.rows import cell_of, columns_for, rows_of
from mazeart.boards.grid.slots import Shown, Slot, content_in, landmark_slots, slots_of
from mazeart.boards.layout.catalogue import GRID
from mazeart.boards.layout.model import BoardLayout
from mazeart.boards.options import BoardRecipe
from mazeart.boards.plan.jumps import drawn_jumps, uncovered
from mazeart.boards.plan.model import Jump, Mark, Plan
from mazeart.boards.plan.page import HEADING, BoardPage, PageSpec
from mazeart.boards.plan.placing import shown_tiles, tile_layout
from mazeart.boards.plan.plan import Planner
from mazeart.boards.plan.trials import PageTrial
from mazeart.boards.to_json import PlacedBoard
from mazeart.core.errors import InputError
from mazeart.core.reuse import reused
from mazeart.drawing.paths import Points
from mazeart.words import OptionName

# The least side of a square, in millimetres: on a page of our choosing, and on any page.
_AMPLE, _LEAST = 20.0, 8.0
_MARK = 0.17


def plan_grid(recipe: BoardRecipe, track: Track, spec: PageSpec, saved: PlacedBoard | None) -> Plan:
    if track.forks:
        raise InputError("snakes.only_rows", name=OptionName("forks"))
    columns = _saved_columns(saved) if saved else recipe.size.sides[0] if recipe.size else columns_for(track.goal)
    rows = rows_of(track.goal, columns)
    jumps = dict(drawn_jumps(track))
    shown = [Shown.of(square, number, track.goal, number in jumps) for number, square in enumerate(track.squares)]
    grid = _Grid(track, spec, columns, shown, _LEAST if spec.paper or spec.split or saved else _AMPLE)
    planner = Planner(track, spec, saved.paper if saved else None)
    aspect = columns / (rows + 0.5 + HEADING * min(columns, rows))
    page, trial = planner.find_page(grid.attempt, rigid=True, aspect=aspect)
    assert trial.layout
    return grid.finish(page, trial.layout, jumps, recipe.seed)


def _saved_columns(saved: PlacedBoard) -> int:
    places, side = saved.layout.places[1:], saved.layout.road_width
    return max(2, sum(abs(place.centre[1] - places[0].centre[1]) < side / 2 for place in places))


def _furthest(slots: list[Slot], points: Points) -> Slot:
    return max(slots, key=lambda slot: np.hypot(*(points.clip(slot.box[:2], slot.box[2:]) - points).T).min())


@dataclass(frozen=True)
class _Grid:
    track: Track
    spec: PageSpec
    columns: int
    shown: list[Shown]
    least_side: float

    def attempt(self, page: BoardPage) -> PageTrial:
        """The start lies under square 1 or to its left, whichever leaves the squares larger."""
        layout = max((self._laid(page, left) for left in (False, True)), key=lambda layout: layout.road_width)
        if layout.road_width < self.least_side:
            return PageTrial(self.least_side / layout.road_width)
        shortfalls = [shortfall for _, shortfall in self._slots(page, layout)]
        worst = int(np.argmax(shortfalls))
        named = None if self.shown[worst].is_plain or self.shown[worst].is_end else worst
        return PageTrial(shortfalls[worst], named, layout)

    def _laid(self, page: BoardPage, start_at_left: bool) -> BoardLayout:
        rows = rows_of(self.track.goal, self.columns)
        cells = [cell_of(square, self.columns) for square in range(1, self.track.goal + 1)]
        tiles = [(0, rows - start_at_left), *((column + start_at_left, rows - 1 - row) for column, row in cells)]
        floor = self.columns + start_at_left, rows + (not start_at_left)
        return tile_layout(GRID, tiles, floor, shown_tiles(tiles, floor, whole=True), page.area, page.seams)[0]

    def _slots(self, page: BoardPage, layout: BoardLayout) -> list[tuple[list[Slot], float]]:
        seams, typeface = page.seams, self.spec.typeface
        return [
            landmark_slots(square, shown, place, seams, typeface)
            if square.large
            else slots_of(shown, place, seams, typeface)
            for square, shown, place in zip(self.track.squares, self.shown, layout.places, strict=True)
        ]

    def _turns(self, layout: BoardLayout) -> Iterator[Mark]:
        """An arrowhead into each row, small enough to keep to the squares' padding."""
        for square in range(0, self.track.goal, self.columns):
            (x, y), (to_x, to_y) = layout.places[square].centre, layout.places[square + 1].centre
            angle, size = math.atan2(to_y - y, to_x - x), _MARK * layout.road_width
            yield Mark((x + to_x) / 2, (y + to_y) / 2, angle, size, square, square + 1)

    def finish(self, page: BoardPage, layout: BoardLayout, jumps: dict[int, int], seed: int | str) -> Plan:
        side, tiles = layout.road_width, np.array([place.tile for place in layout.places])
        origin = layout.places[0].outline[0] - side * tiles[0]
        slots = [each for each, _ in self._slots(page, layout)]
        boxes = np.zeros((len(slots), max(map(len, slots)), 4))
        costs = np.full(boxes.shape[:2], math.inf)
        for number, each in enumerate(slots):
            boxes[number, : len(each)] = [slot.box for slot in each]
            costs[number, : len(each)] = [slot.cost for slot in each]
        asked = list(jumps.items()), Squares(tiles, (boxes - np.tile(origin, 2)) / side, costs), seed
        runs, free = reused("jumps", lambda: asked, lambda: route(*asked))
        # Lettering that is left no place lies on top of the jumps, as far as it can from their ends.
        ends = origin + side * np.reshape([run.points[[0, -1]] for run in runs], (-1, 2))
        chosen = [
            each[row.argmax()] if row.any() else _furthest(each, ends) for each, row in zip(slots, free, strict=True)
        ]
        contents = [content_in(*each, self.spec.typeface) for each in zip(chosen, self.shown, strict=True)]
        under = tuple(box for number in np.flatnonzero(~free.any(axis=1)) for box in contents[number].boxes)
        drawn = tuple(
            Jump(source, target, origin + side * run.points, side * run.width, target > source, under)
            for (source, target), run in zip(jumps.items(), runs, strict=True)
        )
        marks = uncovered(tuple(self._turns(layout)), drawn)
        return Plan(page.frame, page.paper, layout, tuple(contents), page.title, page.rules, marks, drawn, page.seams)
