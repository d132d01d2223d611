"""A perfect maze gains loops one at a time, while things in its cells keep its way the only right one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice
from typing import ClassVar, Literal, NamedTuple

import numpy as np

from mazeart.art import Art
from mazeart.core.errors import InputError
from mazeart.grids.base import Flags, Grid
from mazeart.grids.catalogue import corridors_apart
from mazeart.kernels.flood import distances
from mazeart.kernels.rng import Rng
from mazeart.kernels.ways import Route, is_within
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.generate.difficulty import carved_for_level, tuned
from mazeart.mazes.graphs import UNIT, Site, integer_points, tabled, to_array, to_vec
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.neighbours import Branches, neighbours_of
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.puzzles.ways import Pair, more_routes, search_of
from mazeart.mazes.rule import Rule, Thing

# Each row runs from level 1 to level 5.
_LOOPS = (3.0, 5.0, 7.0, 8.0, 9.0)
# In millimetres: a smaller cell makes a figure hard to name.
_FIGURE_CELL = (13.0, 12.0, 9.5, 8.0, 7.0)
_LEAST_CELL, _PLEASANT_CELLS = 5.0, 80
# Any solver can then try every way, even one that walks each cell by cell.
_MOST_LOOPS, _MOST_ROUTES, _FEWEST_ALLOWED, _WALKED_CELLS = 10, 160, 12, 600_000
_SEVERAL = 3
# Against things that are evenly spaced: the least distance between two, and the least width and height of them all.
_APART, _REACH = 0.5, 0.7
# A puzzle whose things are bunched is made again, while that is cheap.
_MOST_DRAFTS, _DRAFTED_CELLS = 4, 500
_TREES_COMPARED, _WALLS_TRIED, _WALLS_COMPARED = 6, 40, 5
_ATTEMPT_CELLS, _LEAST_ATTEMPTS, _MOST_ATTEMPTS = 30_000, 12, 200


class Draft:
    """The maze so far. Its tree hangs from the right way."""

    def __init__(self, tree: Maze, rng: Rng) -> None:
        self.tree, self.rng = tree, rng
        self.way: list[int] = tree.solution.tolist()
        self.neighbours = neighbours_of(tree.grid.cell_count, tree.passages.tolist())
        self.places: list[list[int]] = integer_points(tree.grid.centres).tolist()
        sides = np.bincount(tree.grid.links.ravel(), minlength=tree.grid.cell_count)
        self.is_small: list[bool] = ((4 * sides < 3 * sides.max()) | _clipped(tree.grid)).tolist()
        branches = Branches(self.neighbours, self.way)
        self.depth, self.turning = branches.depth, branches.turning
        self.graph = tabled(tree.grid.cell_count, tree.grid.links, tree.open)
        self.links: list[Pair] = list(zip(*tree.grid.links.T.tolist(), strict=True))
        self.routes: list[Route] = []
        self.things: list[int] = []

    def span(self, wall: Pair) -> range:
        """The steps of the way that an opening here would let one skip."""
        one, other = self.turning[wall[0]], self.turning[wall[1]]
        return range(one + 1, other) if one < other else range(other + 1, one)

    def detour(self, wall: Pair) -> int:
        """How many cells one would pass instead."""
        return self.depth[wall[0]] + self.depth[wall[1]]

    def room(self, cell: int) -> int:
        """The square of the distance to the nearest thing or end."""
        x, y = self.places[cell]
        others = (self.places[other] for other in (self.way[0], self.way[-1], *self.things))
        return min((x - across) ** 2 + (y - down) ** 2 for across, down in others)

    def spread(self) -> float:
        """At least 1 where no two things are close together, and they reach both across the maze and down it."""
        if len(self.things) < 2:
            return 1
        everywhere = np.array(self.places)
        places = everywhere[self.things]
        nearest = min(math.dist(*pair) for pair in combinations(places.tolist(), 2))
        if_even = UNIT * math.sqrt(len(everywhere) / len(places))
        reach = np.ptp(places, axis=0) / np.maximum(np.ptp(everywhere, axis=0), 1)
        wanted = _REACH * (len(places) - 1) / (len(places) + 1)
        return round(min(nearest / if_even / _APART, float(reach.min()) / wanted), 3)

    def suits(self, cell: int) -> bool:
        """A small cell shrinks a figure, and at a junction it is unclear which ways pass it."""
        return len(self.neighbours[cell]) == 2 and not self.is_small[cell]

    def routes_with(self, link: int, most: int) -> list[Route]:
        """If this wall were opened."""
        self.graph.open[link] = 1
        search = search_of(self.graph, self.tree, self.things)
        self.graph.open[link] = 0
        return more_routes(search, most)


def _clipped(grid: Grid) -> Flags:
    """For each cell, whether an outline may have cut a piece off it."""
    clipped = np.zeros(grid.cell_count, np.bool_)
    if grid.shaped:
        clipped[grid.edge_cells()] = True
    return clipped


class Verdict(NamedTuple):
    merit: int
    adds: tuple[int, ...] = ()
    """The cells of the things that must come with the loop."""


class Placer(ABC):
    """What a kind does with its things."""

    kind: ClassVar[str]
    thing: ClassVar[Literal["item", "hazard"]]
    cells_each: ClassVar[int]
    loops_each: ClassVar[int] = 0
    too_many: ClassVar[str]
    """The code of its refusal where the cells are too few."""

    def __init__(self, draft: Draft, count: int) -> None:
        self.draft, self.count = draft, count

    @abstractmethod
    def begin(self) -> bool:
        """Before there are loops. False if this tree will not do."""

    @abstractmethod
    def may_open(self, wall: Pair) -> bool:
        """A quick guess."""

    @abstractmethod
    def judge(self, wall: Pair, found: list[Route]) -> Verdict | None:
        """None if the puzzle would have a second answer."""

    @abstractmethod
    def finish(self) -> bool:
        """After the last loop. False if the puzzle will not do."""


def cell_for_figures(options: PuzzleOptions, usual: float, area: float, least_cells: int) -> float:
    cell = max(usual, at_level(_FIGURE_CELL, options.level) / corridors_apart(options.grid_name))
    # A small box gets smaller figures rather than too few cells, but a child's corridors keep their width.
    enough = math.sqrt(area / max(_PLEASANT_CELLS, 1.5 * least_cells))
    return min(cell, max(enough, usual if options.age else min(usual, _LEAST_CELL)))


def maze_with_things(request: PuzzleRequest, placer: type[Placer], count: int, figures: Sequence[Art]) -> Maze:
    """One of the `figures` stands for all the things."""
    kind, cells, seed = placer.kind, request.grid.cell_count, request.options.seed
    if 0 < (most := cells // placer.cells_each) < count:
        raise InputError(placer.too_many, kind, count=count, cells=cells, need=count * placer.cells_each, most=most)
    if not (draft := _looped(request, placer, count, Rng(seed, kind))):
        raise InputError("puzzles.no_room_for_loops", kind, cells=cells)
    # A star also marks a goal inside the maze.
    unlike_goal = [figure for figure in figures if draft.tree.exit or figure != "star"]
    figure = Rng(seed, f"{kind} figure").choice(unlike_goal or list(figures))
    objects = tuple(Thing(placer.thing, number, cell) for number, cell in enumerate(draft.things))
    return replace(draft.tree, rule=Rule(kind, tuple(draft.way), objects=objects, art={placer.thing: figure}))


def _looped(request: PuzzleRequest, placer_for: type[Placer], count: int, rng: Rng) -> Draft | None:
    """With several ways, of which the right one is not the shortest. None if the grid has no room for that."""
    grid, level = request.grid, request.options.level
    loops = min(max(round(at_level(_LOOPS, level)), count * placer_for.loops_each), _MOST_LOOPS)
    drafts: list[Draft] = []
    for attempt in range(min(max(_ATTEMPT_CELLS // grid.cell_count, _LEAST_ATTEMPTS), _MOST_ATTEMPTS)):
        draft = Draft(tuned(_far_ranging(request, rng), request.digging_level, rng), rng)
        placer = placer_for(draft, count)
        # A small loop is seen at a glance, so it is the last resort.
        least_round = max(min(math.isqrt(grid.cell_count), 24) - attempt // 3, 3)
        if placer.begin():
            for _ in range(loops):
                if not _add_loop(draft, placer, least_round):
                    break
            if len(draft.routes) >= _SEVERAL and placer.finish():
                drafts.append(draft)
                if draft.spread() >= 1 or len(drafts) >= min(_MOST_DRAFTS, _DRAFTED_CELLS // grid.cell_count):
                    break
    return max(drafts, key=Draft.spread, default=None)


def _far_ranging(request: PuzzleRequest, rng: Rng) -> Maze:
    """Of a few perfect mazes, the one whose way comes nearest to every cell, so that things spread over the page."""
    grid, ends, level = request.grid, request.ends, request.digging_level

    def remoteness(tree: Maze) -> int:
        steps = to_array(distances(Site(grid).graph, to_vec(tree.solution), True))
        return int((steps.astype(np.int64) ** 2).sum())

    dug = (carved_for_level(grid, ends.start, ends.goal, level, rng) for _ in range(_TREES_COMPARED))
    return min((Maze(grid, passages, *ends) for passages in dug), key=remoteness)


def _add_loop(draft: Draft, placer: Placer, least_round: int) -> bool:
    tree = draft.tree
    most = min(max(_WALKED_CELLS // tree.grid.cell_count, _FEWEST_ALLOWED), _MOST_ROUTES)

    def walls() -> Iterator[tuple[int, Pair]]:
        for link in draft.rng.shuffled(np.flatnonzero(~tree.open).tolist()):
            wall = draft.links[link]
            # The first loop is a short cut, so that the shortest way is wrong.
            is_wanted = draft.routes or draft.detour(wall) < len(draft.span(wall))
            is_clear = wall[0] not in draft.things and wall[1] not in draft.things
            if is_wanted and is_clear and placer.may_open(wall) and not is_within(draft.graph, *wall, least_round):
                yield link, wall

    def openings() -> Iterator[tuple[Verdict, int, Pair, list[Route]]]:
        for link, wall in islice(walls(), _WALLS_TRIED):
            found = draft.routes_with(link, most + 1)
            if len(draft.routes) < len(found) <= most and (verdict := placer.judge(wall, found)):
                yield verdict, link, wall, found

    if 2 * most < 3 * len(draft.routes):
        return False
    best = max(islice(openings(), _WALLS_COMPARED), key=lambda opening: opening[0].merit, default=None)
    if not best:
        return False
    verdict, link, (one, other), draft.routes = best
    draft.things += verdict.adds
    draft.neighbours[one].append(other)
    draft.neighbours[other].append(one)
    draft.graph.open[link] = 1
    opened = tree.open.copy()
    opened[link] = True
    draft.tree = replace(tree, open=opened)
    return True
