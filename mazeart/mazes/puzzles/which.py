"""--which: several entrances, each with a hero whose own maze leads toward the goal. One of them reaches it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import InputError
from mazeart.grids.base import Flags, Gap, Grid, Indices
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.difficulty import carved_for_level, tuned
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.graphs import UNIT, integer_points
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.locks import shortest_walks
from mazeart.mazes.puzzles.neighbours import neighbours_of
from mazeart.mazes.puzzles.request import PuzzleCast, PuzzleOptions, PuzzleRequest
from mazeart.mazes.puzzles.territories import Territories
from mazeart.mazes.rule import Rule
from mazeart.words import Phrase
from mazeart.words.languages import printed_word

_LEAST_CELLS_EACH, _AMPLE_CELLS_EACH = 5, 12
# For each try, how far the borders swing. Straighter ones suit thinner grids.
_WINDINGS = (100, 90, 80, 70, 60, 60, 50, 50, 40, 40, 30, 30, 20, 20, 10, 0)
# In cells: the least way between two entrances.
_LEAST_APART = 1.4
# Of so many ways through a slice, higher levels take the longer ones.
_DIGS, _LARGEST_PATCH = 6, 22


class _Plan(NamedTuple):
    flaws: int
    owners: NDArray[np.intp]
    starts: list[int]


class _Territory(Grid):
    """Some cells of a grid, with as much of it as digging needs."""

    def __init__(self, grid: Grid, owned: Flags, at_edge: Flags) -> None:
        self.numbers = (np.cumsum(owned) - 1).astype(np.int32)
        self.inner = owned[grid.links].all(axis=1)
        self.name, self.extent, self.shaped = grid.name, grid.extent, True
        self.links, self.centres = self.numbers[grid.links[self.inner]], grid.centres[owned]
        self.cell_count, self.link_count = len(self.centres), len(self.links)
        self._at_edge = at_edge[owned]

    def edge_cells(self) -> Indices:
        return np.flatnonzero(self._at_edge).astype(np.int32)


def hero_name(number: int) -> str:
    """In `Rule.art`, for this place in `Rule.starts`."""
    return f"hero-{number}"


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    return usual


def make(request: PuzzleRequest) -> Maze:
    options, grid, ends, count = request.options, request.grid, request.ends, request.options.which
    assert count
    land = Territories(grid, neighbours_of(grid.cell_count, grid.links.tolist()), ends.goal)
    winner, plan = _planned(request, land, count)
    if not plan:
        if most := next((fewer for fewer in range(count - 1, 1, -1) if _planned(request, land, fewer)[1]), 0):
            raise InputError("which.too_many", "which", count=count, cells=grid.cell_count, most=most)
        raise InputError("which.no_room", "which", cells=grid.cell_count, least=_AMPLE_CELLS_EACH * count)

    at_edge = np.zeros(grid.cell_count, np.bool_)
    at_edge[grid.edge_cells()] = True
    passages = np.zeros(grid.link_count, np.bool_)
    for owner, start in enumerate(plan.starts):
        owned = plan.owners == owner
        part = _Territory(grid, owned, at_edge)
        tip = next(cell for cell in land.toward_goal if owned[cell])
        between = Ends(int(part.numbers[start]), int(part.numbers[tip]), None, None)
        width = part.cell_count // (int(np.ptp(land.steps[owned])) + 1)
        passages[part.inner] = _dug(part, between, width, request.digging_level, Rng(options.seed, f"which/{owner}"))

    gaps = tuple(_gap(grid, cell) for cell in plan.starts)
    maze = Maze(grid, passages, plan.starts[winner], ends.goal, gaps[winner], ends.exit)
    # A story with few heroes borrows the usual ones.
    heroes = list(dict.fromkeys((*request.cast.heroes, *PuzzleCast().heroes)))[:count]
    order = Rng(options.seed, "heroes").shuffled(heroes)
    if request.cast != PuzzleCast():
        # The goal is the episode's, so its own hero is the one who arrives.
        order.remove(heroes[0])
        order.insert(winner, heroes[0])
    art = {hero_name(number): hero for number, hero in enumerate(order)}
    rule = Rule("which", tuple(maze.shortest_way.tolist()), starts=gaps, art=art | {"goal": request.cast.items[0]})
    return Maze(grid, passages, maze.start, maze.goal, maze.entrance, maze.exit, rule=rule)


def _dug(part: Grid, ends: Ends, width: int, level: float, rng: Rng) -> Flags:
    """In a narrow slice, a way winds only if the patches that it wanders through are narrower still."""
    patch = min(max(width * width // 10, 3), _LARGEST_PATCH)
    mazes = [Maze(part, carved_for_level(part, ends.start, ends.goal, level, rng, patch), *ends) for _ in range(_DIGS)]
    chosen = sorted(mazes, key=lambda maze: len(maze.solution))[min(round(level) + 1, _DIGS - 1)]
    return tuned(chosen, level, rng).open


def _planned(request: PuzzleRequest, land: Territories, count: int) -> tuple[int, _Plan | None]:
    """The winner is drawn first and kept, so that no place is likelier for being easier to plan."""
    grid, rng = request.grid, Rng(request.options.seed, "which")
    winner = rng.below(count)
    # A grid without loops has no two ways side by side.
    if grid.cell_count < _LEAST_CELLS_EACH * count or grid.link_count < grid.cell_count:
        return winner, None
    plans: list[_Plan] = []
    for winding in _WINDINGS:
        owners, drawn_out = land.shared_out(count, winner, winding, rng)
        if plan := _with_starts(grid, land, owners, count, rng):
            # A long, straight run to the goal would give the winner away.
            plans.append(plan._replace(flaws=plan.flaws + 5 * max(0, drawn_out - count // 2 - 1)))
            if not plans[-1].flaws:
                break
    return winner, min(plans, key=lambda plan: plan.flaws, default=None)


def _with_starts(grid: Grid, land: Territories, owners: NDArray[np.intp], count: int, rng: Rng) -> _Plan | None:
    """Flaws are in hundredths: of a fair share of the cells, of the way to the goal, and of the room for a hero."""
    rim, fair = grid.open_all_round().rim, grid.cell_count // count
    sizes = np.bincount(owners, minlength=count)
    if sizes.min() < max(_LEAST_CELLS_EACH - 1, fair // 3):
        return None
    choices, flaws = [], max(0, 70 - 100 * int(sizes.min()) // fair)
    farthest = int(land.steps.max())
    for owner in range(count):
        own, nearest = rim[owners[rim] == owner], int(land.steps[owners == owner].min())
        own = own[(land.steps[own] > nearest + 1) & (4 * land.steps[own] >= farthest)]
        if not len(own):
            return None
        # Those with room for a large figure come first, where a likeness has others too.
        roomy = own[np.isin(own, grid.rim) & (3 * land.steps[own] >= 2 * land.steps[own].max())]
        choices.append(roomy if len(roomy) else own[4 * land.steps[own] >= 3 * land.steps[own].max()])
        flaws += max(0, 100 * (nearest - count // 2 - 1) // farthest - 8)

    def apart(starts: list[int]) -> int:
        places = land.places[[*starts, land.goal]]
        return min(int(np.abs(one - other).max()) for one, other in combinations(places, 2))

    starts = max(([int(rng.choice(each.tolist())) for each in choices] for _ in range(3 * count)), key=apart)
    if apart(starts) < _LEAST_APART * UNIT:
        return None
    flaws += max(0, 100 - 100 * apart(starts) * 5 // int(np.ptp(land.places, axis=0).max()))
    return _Plan(flaws, owners, starts)


def _gap(grid: Grid, cell: int) -> Gap:
    # A corner opens upward or downward, where the page has most room.
    x, y = (integer_points(2 * grid.centres[cell] / grid.extent - 1) * (2, 3)).tolist()
    return (grid if cell in grid.rim else grid.open_all_round()).gap(cell, (x, y or 1))


def solutions(maze: Maze) -> Iterator[tuple[int, ...]]:
    """The shortest ways from each entrance that has one."""
    assert maze.rule
    neighbours = neighbours_of(maze.grid.cell_count, maze.passages.tolist())
    for gap in maze.rule.starts:
        yield from shortest_walks(neighbours, gap.cell, maze.goal, {}, {})


def instruction(maze: Maze) -> Phrase:
    return Phrase("which.instruction")


def answer(maze: Maze) -> Phrase | None:
    assert maze.rule
    cells = [gap.cell for gap in maze.rule.starts]
    hero = maze.rule.art.get(hero_name(cells.index(maze.start))) if maze.start in cells else None
    key = str(hero).replace("-", "_")
    if isinstance(hero, str) and printed_word(f"which.hero_{key}", "en"):
        return Phrase("which.arrives", hero=Phrase(f"which.hero_{key}"))
    return Phrase("which.ringed_arrives")
