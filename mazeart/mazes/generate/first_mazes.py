"""A maze for the youngest: one long way, and a few dead ends that can be seen from their junctions."""

from collections.abc import Container
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from mazeart.grids.base import Grid
from mazeart.grids.cutting import door_widths
from mazeart.kernels.rng import Rng
from mazeart.mazes.ages import corridor_share
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.model import Maze

MOST_CELLS = 400
"""A larger grid would make the one way too long to be a first maze."""
_ATTEMPT_CELLS, _MENDING_CELLS = 6_000, 200_000
_ENOUGH_TO_CHOOSE_FROM = 16
_LONGEST_DEAD_END, _LONGEST_DETOUR, _LONGEST_STRAIGHT = 3, 4, 2
# The cosine of the sharpest bend that counts as going straight on.
_STRAIGHT = 0.9
# How far a cell's centre may lie from a line of sight that passes through it.
_SIGHT = 0.36
# The chance of taking a step that adds one fault, which gets the mending out of a rut.
_DARING = 0.35

Pair = tuple[int, int]


class _Wishes(NamedTuple):
    goal: int
    centres: list[complex]
    choices: range
    pinched: set[Pair]
    """Doors that an outline leaves narrower than a corridor, both ways round."""


def first_maze(grid: Grid, ends: Ends, choices: range, rng: Rng, effort: float | None = None) -> Maze:
    """Where the grid allows it, the way has a number of `choices` and no hidden dead end. `effort` comes second."""
    start, goal = ends.start, ends.goal
    links = {(one, other): link for link, (one, other) in enumerate(grid.links.tolist())}
    neighbours: list[list[int]] = [[] for _ in range(grid.cell_count)]
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    centres = [complex(x, y) for x, y in grid.centres.tolist()]

    narrow = grid.links[door_widths(grid) < corridor_share(grid.name)].tolist() if grid.shaped and links else []
    wishes = _Wishes(goal, centres, choices, {pair for one, other in narrow for pair in ((one, other), (other, one))})

    trees: list[_Tree] = []
    for _ in range(max(1, _ATTEMPT_CELLS // grid.cell_count)):
        attempt = _Attempt(neighbours, centres, start, goal, rng)
        attempt.dig(choices[rng.below(len(choices) - 1)])
        trees.append(_Tree(attempt.toward_start(), wishes))
        if sum(not tree.faults for tree in trees) == _ENOUGH_TO_CHOOSE_FROM:
            break

    def maze_of(tree: _Tree) -> Maze:
        opened = np.zeros(grid.link_count, np.bool_)
        opened[[links[min(pair), max(pair)] for pair in enumerate(tree.parents) if pair[0] != start]] = True
        return Maze(grid, opened, *ends)

    trees.sort(key=lambda tree: (tree.faults, tree.dullness()))
    if effort and not trees[0].faults:
        mazes = [maze_of(tree) for tree in trees[: _ENOUGH_TO_CHOOSE_FROM // 2] if not tree.faults]
        return min(mazes, key=lambda maze: abs(maze.stats.effort - effort))
    return maze_of(_mended(trees[0], list(links), rng))


def is_first_maze(maze: Maze, choices: range) -> bool:
    """Whether it has that many choices, and no hidden dead end."""
    if maze.grid.cell_count > MOST_CELLS:
        return False
    parents = {maze.start: maze.start}
    steps = [*maze.passages.tolist(), *maze.passages[:, ::-1].tolist()]
    while reached := {cell: parent for parent, cell in steps if parent in parents and cell not in parents}:
        parents |= reached
    centres = [complex(x, y) for x, y in maze.grid.centres.tolist()]
    return not _Tree([parents[cell] for cell in sorted(parents)], _Wishes(maze.goal, centres, choices, set())).faults


class _Tree:
    """A perfect maze, as the next cell toward the start from each. The start has itself."""

    def __init__(self, parents: list[int], wishes: _Wishes) -> None:
        goal, self.centres, choices, pinched = self.wishes = wishes
        self.parents = parents
        self.way = self.trail(goal, ())
        on_way = set(self.way)
        self.dead_ends = [self.trail(tip, on_way) for tip in sorted(set(range(len(parents))) - {*parents, goal})]
        """Each from its tip to its junction."""
        turnings = len({trail[-2] for trail in self.dead_ends if len(trail) > 1})
        hidden = sum(self._hidden(trail) + (trail[-1] == goal) for trail in self.dead_ends)
        squeezes = sum(step in pinched for step in pairwise(self.way))
        self.faults = squeezes + 3 * hidden + 9 * max(choices[0] - turnings, turnings - choices[-1], 0)

    def trail(self, cell: int, until: Container[int]) -> list[int]:
        cells = [cell]
        while cell not in until and self.parents[cell] != cell:
            cells.append(cell := self.parents[cell])
        return cells

    def _hidden(self, trail: list[int]) -> int:
        """How many cells at the tip cannot be seen from the junction."""
        places = [self.centres[cell] - self.centres[trail[-1]] for cell in trail[-2::-1]]
        for seen, place in enumerate(places):
            if any(abs((nearer * place.conjugate()).imag) > _SIGHT * abs(place) for nearer in places[:seen]):
                return len(places) - seen
        return 0

    def dullness(self) -> int:
        """Long straights make a bare zigzag, a dead end of one cell is hardly a choice, and choices should be apart."""
        steps = [self.centres[other] - self.centres[one] for one, other in pairwise(self.way)]
        runs = [len(list(run)) for is_straight, run in groupby(map(_goes_on, steps, steps[1:])) if is_straight]
        ill_sized = sum(2 * (len(each) < 3) + max(len(each) - 1 - _LONGEST_DEAD_END, 0) for each in self.dead_ends)
        junctions = sorted(self.way.index(each[-1]) for each in self.dead_ends)
        crowded = sum(other - one < 2 for one, other in pairwise(junctions))
        return sum(max(run - _LONGEST_STRAIGHT, 0) for run in runs) + ill_sized + 2 * crowded

    def rejoined(self, cell: int, other: int, rng: Rng) -> "_Tree":
        """With a passage between these two, and a wall somewhere on the loop that it makes."""
        loop = self.trail(cell, set(self.trail(other, ())))[:-1]
        parents = self.parents.copy()
        for parent, child in pairwise([other, *loop[: 1 + rng.below(len(loop))]] if loop else []):
            parents[child] = parent
        return _Tree(parents, self.wishes)


def _mended(tree: _Tree, links: list[Pair], rng: Rng) -> _Tree:
    """Moves walls until no fault is left, or the tries are spent."""
    best = tree
    # A tiny grid has few mazes to try, and a book asks again and again for one that it has not had.
    for _ in range(min(_MENDING_CELLS // len(tree.parents), len(tree.parents) ** 3)):
        walls = [(one, other) for one, other in links if tree.parents[one] != other and tree.parents[other] != one]
        if not (best.faults and walls):
            break
        cell, other = rng.shuffled(list(rng.choice(walls)))
        moved = tree.rejoined(cell, other, rng)
        if moved.faults <= tree.faults or rng.random() < _DARING ** (moved.faults - tree.faults):
            tree = moved
            best = tree if tree.faults < best.faults else best
    return best


def _goes_on(into: complex, out: complex) -> bool:
    return (into * out.conjugate()).real > _STRAIGHT * abs(into) * abs(out)


class _Attempt:
    def __init__(self, neighbours: list[list[int]], centres: list[complex], start: int, goal: int, rng: Rng) -> None:
        self.neighbours, self.centres, self.rng = neighbours, centres, rng
        self.way = self._shortest(start, goal)
        self.free = set(range(len(centres))) - set(self.way)
        self.parents: dict[int, int] = {}
        """Of the cells off the way."""

    def toward_start(self) -> list[int]:
        parents = self.parents | {cell: before for before, cell in pairwise([self.way[0], *self.way])}
        return [parents[cell] for cell in range(len(parents))]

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
                trails += [
                    [*trail, cell] for cell in self.neighbours[trail[-1]] if cell in self.free and cell not in trail
                ]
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
        self.parents[cell] = parent
        self.free.remove(cell)

    def _can_branch(self, cell: int) -> bool:
        return cell not in (self.way[0], self.way[-1]) and cell not in self.parents.values()

    def _hides(self, cell: int, parent: int) -> bool:
        if parent in self.parents:
            return not self._in_line(self.parents[parent], parent, cell)
        return not self._can_branch(parent)

    def _in_line(self, first: int, second: int, third: int) -> bool:
        return _goes_on(self.centres[second] - self.centres[first], self.centres[third] - self.centres[second])
