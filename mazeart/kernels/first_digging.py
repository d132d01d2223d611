"""Digging a maze for the youngest: the shortest way is lengthened until little is left for dead ends."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.first_trees import LONGEST_DEAD_END, PlacedCells
from mazeart.kernels.graph import NONE
from mazeart.kernels.rng import Rng

LONGEST_DETOUR: Final = 4


def dug(placed: PlacedCells, start: i64, goal: i64, dead_ends: i64, rng: Rng) -> vec[i32]:
    """For each cell, the next one toward the start. The start has itself."""
    attempt = _Attempt(placed, start, goal, rng)
    attempt.lay_shortest()
    attempt.lengthen(placed.count // 2)
    way = attempt.way()
    for part in range(dead_ends):
        attempt.add_dead_end(way[len(way) * part // dead_ends : len(way) * (part + 1) // dead_ends])
    attempt.lengthen(0)
    while attempt.free:
        attempt.join_leftover()
    return attempt.parents


@final
class _Attempt:
    def __init__(self, placed: PlacedCells, start: i64, goal: i64, rng: Rng) -> None:
        self.neighbours: Final = placed.neighbours
        self.placed: Final = placed
        self.start: Final = start
        self.goal: Final = goal
        self.rng: Final = rng
        self.parents: Final = vec[i32]([NONE] * placed.count)
        self.free: i64 = placed.count
        self.is_off_way: Final = vec[u8]([0] * placed.count)
        self.has_branch: Final = vec[u8]([0] * placed.count)

    def way(self) -> list[int]:
        cells: list[int] = [self.goal]
        while cells[-1] != self.start:
            cells.append(self.parents[cells[-1]])
        return cells[::-1]

    def lay_shortest(self) -> None:
        onward = vec[i32]([NONE] * self.placed.count)
        onward[self.goal] = i32(self.goal)
        reached: list[int] = [self.goal]
        for each in reached:
            for other in self.rng.shuffled(self.neighbours[each]):
                if onward[other] == NONE:
                    onward[other] = each
                    reached.append(other)
        cell = self.start
        self._take(cell, cell)
        while cell != self.goal:
            self._take(i64(onward[cell]), cell)
            cell = i64(onward[cell])

    def lengthen(self, leave: i64) -> None:
        """Swaps steps for detours. Going on from the newest one makes long loops, where chance would make wiggles."""
        # A step is known by the cell that it arrives in.
        steps = self.rng.shuffled(self.way()[1:])
        while steps and self.free > leave:
            other = steps.pop()
            one = i64(self.parents[other])
            detour = self._detour(one, other)
            if len(detour):
                for cell in detour:
                    self._take(i64(cell), one)
                    one = i64(cell)
                self.parents[other] = i32(one)
                steps += [detour[0], other]
                for at in range(1, len(detour)):
                    steps.append(detour[at])

    def _detour(self, one: i64, other: i64) -> vec[i32]:
        trails = vec[vec[i32]]()
        for first in self.rng.shuffled(self.neighbours[one]):
            if self._is_free(first):
                trails = append(trails, vec[i32]([first]))
        done: i64 = 0
        while done < len(trails):
            trail = trails[done]
            done += 1
            for cell in self.neighbours[trail[len(trail) - 1]]:
                if cell == other:
                    return trail
                if len(trail) < LONGEST_DETOUR and self._is_free(cell) and i32(cell) not in trail:
                    trails = append(trails, append(trail[:], i32(cell)))
        return vec[i32]()

    def add_dead_end(self, stretch: list[int]) -> None:
        mouths = [(cell, other) for cell in stretch for other in self.neighbours[cell] if self._is_free(other)]
        longest: list[int] = []
        for junction, first in self.rng.shuffled(mouths):
            if self._can_branch(junction) and len(run := self._straight_run(junction, first)) > len(longest):
                longest = run
        for at in range(1, len(longest)):
            self._attach(longest[at], longest[at - 1])

    def _straight_run(self, junction: int, first: int) -> list[int]:
        run = [junction, first]
        while len(run) <= LONGEST_DEAD_END:
            for cell in self.neighbours[run[-1]]:
                if self._is_free(cell) and self.placed.in_line(run[-2], run[-1], cell):
                    run.append(cell)
                    break
            else:
                break
        return run

    def join_leftover(self) -> None:
        """Where it is not hidden, and then where it makes no new choice."""
        least: i64 = 4
        chosen: i64 = NONE
        parent: i64 = NONE
        for cell in range(self.placed.count):
            if self._is_free(cell):
                for other in self.neighbours[cell]:
                    if not self._is_free(other):
                        cost = 2 * i64(self._hides(cell, other)) + 1 - i64(self.is_off_way[other])
                        if cost < least:
                            least, chosen, parent = cost, cell, other
        self._attach(chosen, parent)

    def _is_free(self, cell: i64) -> bool:
        return self.parents[cell] == NONE

    def _take(self, cell: i64, parent: i64) -> None:
        self.parents[cell] = i32(parent)
        self.free -= 1

    def _attach(self, cell: i64, parent: i64) -> None:
        self._take(cell, parent)
        self.is_off_way[cell] = 1
        self.has_branch[parent] = 1

    def _can_branch(self, cell: i64) -> bool:
        return cell != self.start and cell != self.goal and not self.has_branch[cell]

    def _hides(self, cell: i64, parent: i64) -> bool:
        if self.is_off_way[parent]:
            return not self.placed.in_line(i64(self.parents[parent]), parent, cell)
        return not self._can_branch(parent)
