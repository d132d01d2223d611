"""Every way from start to goal that passes no cell twice, found on the graph of junctions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mazeart.core.errors import InputError
from mazeart.mazes.model import Maze

Pair = tuple[int, int]

# Our own mazes take a few thousand. An edited file may have any number of loops.
_MOST_STEPS = 300_000


class Route(NamedTuple):
    corridors: tuple[tuple[int, ...], ...]
    """Each runs up to and including its next junction. The first holds only the start."""
    met: int
    """A bit for each of the things that it passes."""

    @property
    def cells(self) -> tuple[int, ...]:
        return tuple(cell for corridor in self.corridors for cell in corridor)


def routes(passages: Iterable[Sequence[int]], start: int, goal: int, things: Sequence[int] = ()) -> Iterator[Route]:
    """`things` are cells, no two the same."""
    bits = {cell: 1 << place for place, cell in enumerate(things)}
    neighbours = _without_dead_ends(passages, (start, goal))
    junctions = {start, goal} | {cell for cell, others in neighbours.items() if len(others) > 2}
    numbers = {cell: 1 << place for place, cell in enumerate(junctions)}

    def corridor(behind: int, cell: int) -> tuple[tuple[int, ...], int]:
        cells = [cell]
        while cell not in junctions:
            one, other = neighbours[cell]
            behind, cell = cell, other if one == behind else one
            cells.append(cell)
        return tuple(cells), sum(bits[each] for each in bits.keys() & cells)

    onward = {cell: [corridor(cell, other) for other in neighbours[cell]] for cell in junctions}
    stack: list[tuple[tuple[tuple[int, ...], ...], int, int]] = [(((start,),), bits.get(start, 0), numbers[start])]
    for _ in range(_MOST_STEPS):
        if not stack:
            return
        corridors, met, passed = stack.pop()
        if (here := corridors[-1][-1]) == goal:
            yield Route(corridors, met)
            continue
        for cells, more in onward[here]:
            if not passed & (number := numbers[cells[-1]]):
                stack.append(((*corridors, cells), met | more, passed | number))
    raise InputError("puzzles.too_many_loops")


def cells_with(maze: Maze, kind: str) -> list[int]:
    """Where the things of one type stand."""
    return sorted({thing.cell for thing in maze.rule.objects if thing.type == kind}) if maze.rule else []


def _without_dead_ends(passages: Iterable[Sequence[int]], ends: Pair) -> defaultdict[int, list[int]]:
    neighbours = defaultdict(list)
    for one, other in passages:
        neighbours[one].append(other)
        neighbours[other].append(one)
    tips = [cell for cell, others in neighbours.items() if len(others) == 1]
    for tip in tips:
        if tip not in ends and len(neighbours[tip]) == 1:
            other = neighbours[tip].pop()
            neighbours[other].remove(tip)
            tips.append(other)
    return neighbours
