"""Junctions joined by one-way corridors.

A corridor leaves a junction through a cell that holds an answer, and enters the next through a bare one. So whoever
walks it meets each question before its answers, from whichever side they come, and never walks over another's answer.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, permutations
from typing import NamedTuple

from mazeart.kernels.rng import Rng
from mazeart.mazes.puzzles.quiz.problems import LEAST_QUESTIONS

Corridor = list[int]
"""Its cells in order, with the junction or the end of the maze at either end. A dead end has only the first."""

_MOST_DOORS = 5
# Short corridors are laid first, as a long one cuts many others off.
_REACHES = (2, 4, 7, 16)
_WALKS, _STEPS = 8, 25
_SEVERAL_WAYS = 3
# Cells beyond its answer.
_OUT_OF_SIGHT = 3


class Plot(NamedTuple):
    neighbours: list[list[int]]
    roomy: list[bool]
    """Whether a cell can hold a question or an answer."""
    start: int
    goal: int


class _Walk(NamedTuple):
    right: list[Corridor]
    """From the start on."""
    wrong: list[Corridor]
    """One from each junction passed."""


@dataclass
class Junctions:
    exits: dict[int, list[Corridor]]
    """From the start, and from each junction. Of a junction on the way, the first is the right one."""
    way: list[int]
    """The junctions between start and goal."""
    plain_choices: int = 0
    """Wrong turns from the way after which no arrows lead to the goal, which a sharp eye could rule out."""


def networks(plot: Plot, wanted: int, most: int, answers: int, rng: Rng) -> list[Junctions]:
    """Those found in one scattering of junctions, with about `wanted` questions on the way and never over `most`."""
    doors = _scatter(plot, rng)
    corridors = _join(plot, doors, rng)
    walks = islice(_walks(plot, doors, corridors, wanted, most, rng), _WALKS)
    return [network for walk in walks if (network := _direct(plot, doors, corridors, walk, answers, rng))]


def _scatter(plot: Plot, rng: Rng) -> dict[int, list[int]]:
    """Junctions, each with the cells next door that are its own."""
    taken, doors = {plot.start, plot.goal}, {}
    cells = rng.shuffled([cell for cell, is_roomy in enumerate(plot.roomy) if is_roomy])
    # Two kinds of scattering pack tightly, as a small maze needs: row by row, and with fewer doors.
    if rng.below(2):
        cells.sort(key=lambda cell: cell + rng.below(6), reverse=bool(rng.below(2)))
    frugal, roomy = rng.below(3), 2 + rng.below(2)
    for least in (4, 3)[rng.below(2) :]:
        for cell in cells:
            if cell not in taken:
                free = [each for each in plot.neighbours[cell] if each not in taken]
                if len(free) >= least and sum(plot.roomy[each] for each in free) >= 2:
                    # A way in needs no room, so it takes a tight cell where there is one.
                    free = sorted(rng.shuffled(free), key=lambda each: not plot.roomy[each])
                    doors[cell] = [*free[:roomy], *free[roomy:][::-1]][: _MOST_DOORS - rng.below(frugal + 1)]
                    taken.update([cell, *doors[cell]])
    return doors


def _join(plot: Plot, doors: dict[int, list[int]], rng: Rng) -> dict[int, list[Corridor]]:
    """For each junction and end, the corridors from it. Each is listed from both its ends."""
    owner = {door: cell for cell, own in doors.items() for door in own}
    taken = {plot.start, plot.goal, *doors, *owner}
    corridors: dict[int, list[Corridor]] = {cell: [] for cell in (plot.start, plot.goal, *doors)}

    ways_out = {plot.start, *(door for door in owner if plot.roomy[door])}
    ways_in = {plot.goal}
    for own in doors.values():
        # Two roomy doors are kept for answers.
        ways_in.update(own if len(ways_out.intersection(own)) > 2 else set(own) - ways_out)

    def is_of_use(one: int, other: int) -> bool:
        return (one in ways_out and other in ways_in) or (other in ways_out and one in ways_in)

    def lay(lead: Corridor, reach: int) -> None:
        known = {lead[0], *(corridor[-1] for corridor in corridors[lead[0]])}
        queue, seen = deque([lead]), set()
        while queue and len(queue[0]) <= reach:
            cells = queue.popleft()
            for cell in plot.neighbours[cells[-1]]:
                if cell in owner and owner[cell] not in known and is_of_use(lead[-1], cell):
                    corridor = [*cells, cell, owner.pop(cell)]
                    owner.pop(lead[-1], None)
                    taken.update(corridor)
                    corridors[lead[0]].append(corridor)
                    corridors[corridor[-1]].append(corridor[::-1])
                    return
                if cell not in taken and cell not in seen:
                    seen.add(cell)
                    queue.append([*cells, cell])

    # Two ways into the goal keep the last question from giving itself away.
    for end in (plot.start, plot.goal, plot.goal)[: 3 if rng.below(4) else 2]:
        lay([end], len(plot.roomy))
    for reach in _REACHES:
        for door in rng.shuffled(list(owner)):
            if door in owner:
                lay([owner[door], door], reach)
    return corridors


def _walks(
    plot: Plot, doors: dict[int, list[int]], corridors: dict[int, list[Corridor]], wanted: int, most: int, rng: Rng
) -> Iterator[_Walk]:
    """Random ways to the goal with a wrong turn at each junction, as many as a short search finds."""
    to_goal, queue = {plot.goal: 0}, [plot.goal]
    for cell in queue:
        for corridor in corridors[cell]:
            if corridor[-1] not in to_goal:
                to_goal[corridor[-1]] = to_goal[cell] + 1
                queue.append(corridor[-1])
    if plot.start not in to_goal or sum(len(own) > 2 for own in corridors.values()) < LEAST_QUESTIONS:
        return
    stack = [_Walk(corridors[plot.start], [])]
    for _ in range(_STEPS * wanted):
        if not stack:
            return
        walk = stack.pop()
        here, questions = walk.right[-1][-1], len(walk.wrong)
        if here == plot.goal:
            if questions >= LEAST_QUESTIONS:
                yield walk
            continue
        passed, laid = {each[0] for each in walk.right}, [*walk.right, *walk.wrong]
        used, entered = {each[-2] for each in laid} | {each[1] for each in laid}, [each[-1] for each in laid]
        free = [
            each
            for each in corridors[here]
            if each[1] not in used and plot.roomy[each[1]]
            if each[-1] == plot.goal or entered.count(each[-1]) + 2 < len(doors.get(each[-1], ()))
        ]
        steps = [
            _Walk([*walk.right, right], [*walk.wrong, wrong])
            for right, wrong in permutations(free, 2)
            if right[-1] not in passed and wrong[-1] != plot.goal and questions + to_goal[right[-1]] <= most
        ]
        # It wanders while it has questions to spare, and then makes for the goal.
        stack += sorted(rng.shuffled(steps), key=lambda step: -max(questions + to_goal[step.right[-1][-1]], wanted))


def _direct(
    plot: Plot,
    doors: dict[int, list[int]],
    corridors: dict[int, list[Corridor]],
    walk: _Walk,
    answers: int,
    rng: Rng,
) -> Junctions | None:
    """Gives the other corridors a direction, so that every junction has from two to `answers` ways on."""
    way = [corridor[0] for corridor in walk.wrong]
    order = list(dict.fromkeys([*way, *(corridor[-1] for corridor in walk.wrong)]))
    exits: dict[int, list[Corridor]] = {cell: [] for cell in (plot.start, *order)}
    for corridor in (*walk.right, *walk.wrong):
        exits[corridor[0]].append(corridor)
    used = {cell for own in exits.values() for corridor in own for cell in (corridor[1], corridor[-2])}
    on_way = set(way)

    def spare(cell: int) -> list[Corridor]:
        return [each for each in corridors[cell] if each[1] not in used and each[-1] != plot.start]

    def can_enter(cell: int, through: int) -> bool:
        """Only if two answers will still have room there."""
        if cell == plot.goal:
            return True
        free = [each[1] for each in spare(cell)] if cell in on_way else {*doors[cell]} - used
        return len(exits.get(cell, ())) + sum(plot.roomy[door] for door in free if door != through) >= 2

    def leave(cell: int) -> bool:
        options = [each for each in spare(cell) if not (cell in on_way and each[-1] == plot.goal)]
        options = [each for each in options if plot.roomy[each[1]] and can_enter(each[-1], each[-2])]
        if options:
            corridor = rng.choice(options)
            exits[cell].append(corridor)
            used.update((corridor[1], corridor[-2]))
            if corridor[-1] not in exits and corridor[-1] != plot.goal:
                exits[corridor[-1]] = []
                order.append(corridor[-1])
        return bool(options)

    for count in range(2, answers + 1):
        for cell in order:
            while len(exits[cell]) < count and leave(cell):
                pass
    for cell in order[len(way) :]:
        bare = [door for door in doors[cell] if door not in used and plot.roomy[door]]
        exits[cell] += [[cell, door] for door in bare[: answers - len(exits[cell])]]
    if any(len(exits[cell]) < 2 for cell in order) or _count_ways(exits, plot.start, plot.goal) < _SEVERAL_WAYS:
        return None
    arriving = _arriving(exits, plot.goal)
    return Junctions(exits, way, sum(each[-1] not in arriving for cell in way for each in exits[cell]))


def _count_ways(exits: dict[int, list[Corridor]], start: int, goal: int) -> int:
    """Along the arrows, as far as a short search finds them."""
    queue, count = deque([[start]]), 0
    for _ in range(60 * len(exits)):
        if not queue or count >= _SEVERAL_WAYS:
            break
        walk = queue.pop()
        count += walk[-1] == goal
        queue += [[*walk, each[-1]] for each in exits.get(walk[-1], [])[::-1] if each[-1] not in walk]
    return count


def _arriving(exits: dict[int, list[Corridor]], goal: int) -> set[int]:
    found = {goal}
    while more := {cell for cell, own in exits.items() if cell not in found and any(c[-1] in found for c in own)}:
        found |= more
    return found


def wind_through_rest(plot: Plot, network: Junctions) -> int:
    """Winds the corridors through the cells that are left, which makes no junction. Returns how many stay unused."""
    corridors = [corridor for own in network.exits.values() for corridor in own]
    free = set(range(len(plot.roomy))).difference(*corridors)
    stops = {*network.exits, plot.goal}

    def detour(one: int, other: int) -> list[int]:
        queue = deque([cell] for cell in plot.neighbours[one] if cell in free)
        while queue:
            cells = queue.popleft()
            if other in plot.neighbours[cells[-1]]:
                return cells
            if len(cells) < 4:
                queue += [[*cells, each] for each in plot.neighbours[cells[-1]] if each in free and each not in cells]
        return []

    def lengthen(dead_end: Corridor) -> bool:
        if ahead := [each for each in plot.neighbours[dead_end[-1]] if each in free]:
            dead_end.append(min(ahead, key=lambda cell: len(free.intersection(plot.neighbours[cell])) or len(free)))
            free.remove(dead_end[-1])
        return bool(ahead)

    def grow(corridor: Corridor) -> bool:
        for at, (one, other) in enumerate(pairwise(corridor), 1):
            # An answer stays beside its question.
            if (at > 1 or one == plot.start) and (cells := detour(one, other)):
                corridor[at:at] = cells
                free.difference_update(cells)
                return True
        return corridor[-1] not in stops and lengthen(corridor)

    # The dead ends choose first, since a pupil can rule out one whose end is in sight.
    dead_ends = [corridor for corridor in corridors if corridor[-1] not in stops]
    for _ in range(_OUT_OF_SIGHT):
        dead_ends = list(filter(lengthen, dead_ends))
    while corridors := list(filter(grow, corridors)):
        pass
    return len(free)
