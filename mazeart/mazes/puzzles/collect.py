"""Gather every item without passing a cell twice."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from mazeart.kernels.ways import Route
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.looping import Placer, Verdict, cell_for_figures, maze_with_things
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.puzzles.ways import Pair, cells_with, routes
from mazeart.words import Phrase

_PLACES_COMPARED = 6


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    return cell_for_figures(options, usual, area, _Items.cells_each * (options.collect or 1))


def make(request: PuzzleRequest) -> Maze:
    return maze_with_things(request, _Items, request.options.collect or 1, request.cast.items)


def solutions(maze: Maze) -> Iterator[tuple[int, ...]]:
    items = cells_with(maze, "item")
    found = routes(maze, maze.passages, items)
    return (route.cells() for route in found if route.met.bit_count() == len(items))


def instruction(maze: Maze) -> Phrase:
    count = len(cells_with(maze, "item"))
    if count <= 2:
        return Phrase("collect.instruction_one") if count == 1 else Phrase("collect.instruction_two")
    return Phrase("collect.instruction", count=count)


def answer(maze: Maze) -> None:
    """The line says it all."""


class _Items(Placer):
    """They are spread along the way first, and every loop then skips at least one."""

    kind, thing, cells_each = "collect", "item", 6
    too_many = "collect.too_many"

    def begin(self) -> bool:
        draft, count = self.draft, self.count
        margin = max(1, len(draft.way) // 16)
        inner = draft.way[margin:-margin]
        if 2 * len(inner) < 3 * count:
            return False
        offers = []
        for part in range(count):
            stretch = inner[len(inner) * part // count : len(inner) * (part + 1) // count]
            places = draft.rng.shuffled([cell for cell in stretch if draft.suits(cell)] or stretch)
            offers.append(places[:_PLACES_COMPARED])
            draft.things.append(max(offers[-1], key=draft.room))
        # Each moves once more, now that it knows where the later ones are.
        for places in offers:
            del draft.things[0]
            draft.things.append(max(places, key=draft.room))
        return True

    def may_open(self, wall: Pair) -> bool:
        span = self.draft.span(wall)
        return bool(span) and any(self.draft.turning[item] in span for item in self.draft.things)

    def judge(self, wall: Pair, found: list[Route]) -> Verdict | None:
        every = (1 << self.count) - 1
        missed = [route.met ^ every for route in found]
        if missed.count(0) > 1:
            return None
        missable = reduce(or_, missed).bit_count()
        tempting = [bits for bits in missed if bits.bit_count() == 1]
        # A corridor looks more like the way than a hole in its wall does.
        return Verdict(8 * len(set(tempting)) + 2 * len(tempting) + 4 * missable + min(self.draft.detour(wall), 8))

    def finish(self) -> bool:
        return any(route.met.bit_count() == self.count - 1 for route in self.draft.routes)
