"""A maze for the youngest: one long way, and a few dead ends that can be seen from their junctions."""

from itertools import pairwise

import numpy as np

from mazeart.grids.base import Flags, Grid
from mazeart.kernels.rng import Rng

_ATTEMPT_CELLS = 12_000
_LONGEST_DEAD_END, _LONGEST_DETOUR = 3, 4
# The cosine of the sharpest bend that one can still see past.
_STRAIGHT = 0.9

Pair = tuple[int, int]


def first_maze(grid: Grid, start: int, goal: int, choices: range, rng: Rng) -> Flags:
    """The best of some attempts, which on a roomy grid has a number of `choices` and no hidden dead end."""
    links = {(one, other): link for link, (one, other) in enumerate(grid.links.tolist())}
    neighbours: list[list[int]] = [[] for _ in range(grid.cell_count)]
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    centres = [complex(x, y) for x, y in grid.centres.tolist()]

    best = None
    for _ in range(max(1, _ATTEMPT_CELLS // grid.cell_count)):
        attempt = _Attempt(neighbours, centres, start, goal, rng)
        attempt.dig(choices[rng.below(len(choices) - 1)])
        faults = attempt.hidden + max(choices[0] - attempt.choices, attempt.choices - choices[-1], 0)
        if best is None or faults < best[0]:
            best = faults, attempt
        if not faults:
            break
    assert best
    opened = np.zeros(grid.link_count, np.bool_)
    opened[[links[min(pair), max(pair)] for pair in best[1].passages()]] = True
    return opened


class _Attempt:
    def __init__(self, neighbours: list[list[int]], centres: list[complex], start: int, goal: int, rng: Rng) -> None:
        self.neighbours, self.centres, self.rng = neighbours, centres, rng
        self.way = self._shortest(start, goal)
        self.free = set(range(len(centres))) - set(self.way)
        self.parents: dict[int, int] = {}
        """Of the cells off the way."""
        self.choices = self.hidden = 0

    def passages(self) -> list[Pair]:
        return [*pairwise(self.way), *self.parents.items()]

    def dig(self, dead_ends: int) -> None:
        self._lengthen(leave=len(self.centres) // 2)
        for part in range(dead_ends):
            self._add_dead_end(self.way[len(self.way) * part // dead_ends : len(self.way) * (part + 1) // dead_ends])
        self._lengthen(leave=0)
        while self.free:
            self._join_leftover()

    def _shortest(self, start: int, goal: int) -> list[int]:
        before, reached = {goal: goal}, [goal]
        for cell in reached:
            for other in self.rng.shuffled(self.neighbours[cell]):
                if other not in before:
                    before[other] = cell
                    reached.append(other)
        way = [start]
        while way[-1] != goal:
            way.append(before[way[-1]])
        return way

    def _lengthen(self, leave: int) -> None:
        """Swaps steps for detours. Going on from the newest one makes long loops, where chance would make wiggles."""
        steps = self.rng.shuffled(list(pairwise(self.way)))
        while steps and len(self.free) > leave:
            one, other = steps.pop()
            if detour := self._detour(one, other):
                place = self.way.index(other)
                self.way[place:place] = detour
                self.free -= set(detour)
                steps += [(one, detour[0]), (detour[-1], other), *pairwise(detour)]

    def _detour(self, one: int, other: int) -> list[int]:
        trails = [[cell] for cell in self.rng.shuffled(self.neighbours[one]) if cell in self.free]
        for trail in trails:
            if other in self.neighbours[trail[-1]]:
                return trail
            if len(trail) < _LONGEST_DETOUR:
                trails += [[*trail, cell] for cell in self.neighbours[trail[-1]] if cell in self.free - {*trail}]
        return []

    def _add_dead_end(self, stretch: list[int]) -> None:
        mouths = [(cell, other) for cell in stretch for other in self.neighbours[cell] if other in self.free]
        runs = [self._straight_run(*mouth) for mouth in self.rng.shuffled(mouths) if self._can_branch(mouth[0])]
        if runs:
            longest = max(runs, key=len)
            for parent, cell in pairwise(longest):
                self._attach(cell, parent)

    def _straight_run(self, junction: int, first: int) -> list[int]:
        run = [junction, first]
        while len(run) <= _LONGEST_DEAD_END:
            ahead = [
                cell for cell in self.neighbours[run[-1]] if cell in self.free and self._in_line(run[-2], run[-1], cell)
            ]
            if not ahead:
                break
            run.append(ahead[0])
        return run

    def _join_leftover(self) -> None:
        pairs = [
            (cell, other) for cell in sorted(self.free) for other in self.neighbours[cell] if other not in self.free
        ]
        self._attach(*min(pairs, key=lambda pair: (self._hides(*pair), pair[1] not in self.parents)))

    def _attach(self, cell: int, parent: int) -> None:
        self.hidden += self._hides(cell, parent)
        self.choices += parent not in self.parents
        self.parents[cell] = parent
        self.free.remove(cell)

    def _can_branch(self, cell: int) -> bool:
        return cell != self.way[-1] and cell not in self.parents.values()

    def _hides(self, cell: int, parent: int) -> bool:
        if parent in self.parents:
            return not self._in_line(self.parents[parent], parent, cell)
        return not self._can_branch(parent)

    def _in_line(self, first: int, second: int, third: int) -> bool:
        into, out = self.centres[second] - self.centres[first], self.centres[third] - self.centres[second]
        return (into * out.conjugate()).real > _STRAIGHT * abs(into) * abs(out)
