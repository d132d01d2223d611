"""Of several ways, find the one with no hazard on it."""

from collections.abc import Iterator
from math import isqrt

import numpy as np

from mazeart.kernels.ways import Route
from mazeart.mazes.graphs import UNIT
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.looping import Placer, Verdict, cell_for_figures, maze_with_things
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.puzzles.ways import Pair, cells_with, routes
from mazeart.words import Phrase

_PLACES_COMPARED = 200
# So many cells from the right way, a hazard is no longer seen from the turning.
_OUT_OF_SIGHT = 5


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    return cell_for_figures(options, usual, area, _Hazards.cells_each * (options.avoid or 1))


def make(request: PuzzleRequest) -> Maze:
    return maze_with_things(request, _Hazards, request.options.avoid or 1, request.cast.hazards)


def solutions(maze: Maze) -> Iterator[tuple[int, ...]]:
    is_safe = ~np.isin(maze.passages, cells_with(maze, "hazard")).any(axis=1)
    return (route.cells() for route in routes(maze, maze.passages[is_safe]))


def instruction(maze: Maze) -> Phrase:
    return Phrase("avoid.instruction", count=len(cells_with(maze, "hazard")))


def answer(maze: Maze) -> None:
    """The line says it all."""


class _Hazards(Placer):
    """A loop that opens a second safe way comes with a hazard. Any left over go on ways that are blocked already."""

    kind, thing, cells_each = "avoid", "hazard", 10
    loops_each, too_many = 1, "avoid.too_many"

    def begin(self) -> bool:
        return True

    def may_open(self, wall: Pair) -> bool:
        draft = self.draft
        if len(draft.things) < self.count:
            return bool(draft.span(wall) and draft.detour(wall))
        # With no hazard left, a loop must lie where one stands in its way.
        guarded = {draft.turning[hazard] for hazard in draft.things}
        return any(draft.depth[cell] and draft.turning[cell] in guarded for cell in wall)

    def judge(self, wall: Pair, found: list[Route]) -> Verdict | None:
        draft = self.draft
        safe = [route for route in found if not route.met]
        if len(safe) == 1:
            return Verdict(0)
        wrong = [cells for route in safe if (cells := set(route.cells()).difference(draft.way))]
        shared = set.intersection(*wrong) if len(wrong) == len(safe) - 1 else set()
        if not shared or len(draft.things) == self.count:
            return None
        cell = self._best(shared.difference(wall) or shared)
        # This loop makes junctions of its two cells.
        is_clear = draft.suits(cell) and cell not in wall
        return Verdict(self._merit(cell) if is_clear else 1, (cell,))

    def finish(self) -> bool:
        draft = self.draft
        corridors = {corridor for route in draft.routes for corridor in route.corridors()}
        wrong = {cell for corridor in corridors for cell in corridor}.difference(draft.way)
        while len(draft.things) < self.count:
            free = wrong.difference(*([hazard, *draft.neighbours[hazard]] for hazard in draft.things))
            if not free:
                return False
            unblocked = (corridor for corridor in corridors if set(draft.things).isdisjoint(corridor))
            draft.things.append(self._best(free & {cell for corridor in unblocked for cell in corridor[:-1]} or free))
        return True

    def _best(self, cells: set[int]) -> int:
        suitable = sorted(filter(self.draft.suits, cells)) or sorted(cells)
        return max(self.draft.rng.shuffled(suitable)[: _PLACES_COMPARED // self.count], key=self._merit)

    def _merit(self, cell: int) -> int:
        """Far from the others, and well down its wrong turn."""
        return isqrt(self.draft.room(cell)) + UNIT * min(self.draft.depth[cell], _OUT_OF_SIGHT)
