"""--keys: locked doors, whose keys lie at the ends of side ways."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mazeart.core.errors import InputError
from mazeart.grids.arrays import distance_to_segment, length
from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.ages import AGES
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.locks import Lock, LockSite, LockSpec, shortest_walks
from mazeart.mazes.puzzles.neighbours import neighbours_of
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.rule import Rule, Thing
from mazeart.words import Phrase

EMBLEMS = ("heart", "star", "circle", "triangle", "square", "moon", "diamond", "cross")
"""By id: the shape that a key shares with its door."""

# In millimetres: cells in which a key's shape is plain to see.
_CELLS, _OTHER_CELL = {"square": 9.5, "circle": 10.5, "hex": 11.0, "triangle": 14.0}, 12.0
# From level 1 to level 5: a detour against the maze's side, and the share of doors that guard only a key.
_DETOUR = (0.5, 0.7, 0.9, 1.1, 1.3)
_SIDE_DOORS = (0.0, 0.0, 0.5, 0.6, 0.7)
_CELLS_A_KEY, _PLEASANT_CELLS = 12, 140
# From level 1 to level 5: how much larger the cells are where the page has room, for a young child's eyes.
_ROOMIER = (1.45, 1.35, 1.1, 1.0, 1.0)
# Small mazes get more tries, since they need them and cost little.
_TRIED_CELLS, _FEWEST_MAZES, _MOST_MAZES, _CHAINS = 6000, 3, 40, 6
# Of the usual room in a cell.
_ROOMY = 0.8
# The length of the sum of the unit vectors to a cell's two doors: 0 when straight, 1.41 at a right angle.
_SHARP = 1.1


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    least = _CELLS.get(options.grid_name, _OTHER_CELL)
    enough = math.sqrt(area / max(_PLEASANT_CELLS, 2 * _CELLS_A_KEY * (options.keys or 1)))
    return max(usual, least, min(at_level(_ROOMIER, options.level) * least, enough))


def make(request: PuzzleRequest) -> Maze:
    count = request.options.keys
    assert count
    if found := _locked(request, count):
        maze, locks = found
        # Shuffled, so that the shapes do not tell the order.
        ids = Rng(request.options.seed, "emblems").shuffled(list(range(count)))
        things = [
            thing
            for id, lock in sorted(zip(ids, locks, strict=True))
            for thing in (Thing("key", id, lock.key), Thing("door", id, lock.door))
        ]
        rule = Rule("keys", (), objects=tuple(things))
        return replace(maze, rule=replace(rule, solution=next(solutions(replace(maze, rule=rule)))))
    cells = request.grid.cell_count
    if most := next((fewer for fewer in range(count - 1, 0, -1) if _locked(request, fewer)), 0):
        raise InputError("keys.too_many", "keys", count=count, cells=cells, most=most)
    raise InputError("keys.no_side_ways", "keys", cells=cells, least=_CELLS_A_KEY * (count + 1))


def _locked(request: PuzzleRequest, count: int) -> tuple[Maze, list[Lock]] | None:
    options, grid, ends = request.options, request.grid, request.ends
    if ends.start == ends.goal or grid.cell_count < 4 * count:
        return None
    side_doors = int(at_level(_SIDE_DOORS, options.level) * (count - 1) + 0.51)
    spec = LockSpec(max(2, round(at_level(_DETOUR, options.level) * grid.cell_count**0.5)), side_doors)
    cramped, rng = _cramped(grid), Rng(options.seed, "locks")
    choices = AGES[options.age].choices if options.age else range(0)
    tries = min(max(_TRIED_CELLS // grid.cell_count, _FEWEST_MAZES), _MOST_MAZES)
    best: tuple[int, Maze, list[Lock]] | None = None
    for attempt in range(tries):
        # A first maze has few turnings, and an easy one may have too few for the keys.
        late = 2 * attempt >= tries
        few = range(max(choices.start, count), choices.stop) if attempt < _FEWEST_MAZES else range(0)
        level = max(request.digging_level, 3.0) if late else request.digging_level
        maze = generate(grid, f"{options.seed}/keys/{attempt}", difficulty=level, choices=few, between=ends)
        neighbours = neighbours_of(grid.cell_count, maze.passages.tolist())
        # Small pictures are better than none.
        unfit = cramped if 4 * attempt < 3 * tries else set()
        site = LockSite(neighbours, ends.start, ends.goal, unfit, cramped | _bends(maze))
        for locks in filter(None, (site.chain(count, spec, rng) for _ in range(_CHAINS))):
            flaws = _flaws(site, locks, spec)
            if not best or flaws < best[0]:
                best = flaws, maze, locks
            if not flaws:
                return maze, locks
        if best and attempt + 1 >= _FEWEST_MAZES:
            break
    return best[1:] if best else None


def _flaws(site: LockSite, locks: list[Lock], spec: LockSpec) -> int:
    """Keys in plain sight of the way, and side doors that found no place."""
    enough = max(2, spec.detour // 3)
    shallow = sum(max(0, enough - site.detour[lock.key]) for lock in locks)
    return shallow + enough * (spec.side_doors - sum(site.detour[lock.door] > 0 for lock in locks))


def _bends(maze: Maze) -> set[int]:
    """The cells where a corridor turns sharply. A door looks best across a straight one."""
    grid, pull = maze.grid, np.zeros((maze.grid.cell_count, 2))
    for cells in maze.passages.T:
        toward = grid.doors[maze.open] - grid.centres[cells]
        np.add.at(pull, cells, toward / length(toward)[:, None])
    return set(np.flatnonzero(length(pull).round(4) > _SHARP).tolist())


def _cramped(grid: Grid) -> set[int]:
    """The cells that would hold a much smaller picture than most."""
    if grid.lattice:
        return set()
    mesh, room = grid.mesh, np.full(grid.cell_count + 1, np.inf)
    for cells in mesh.sides.T:
        np.minimum.at(room, cells, distance_to_segment(grid.centres[cells], *mesh.vertices[mesh.edges.T]))
    return set(np.flatnonzero((room[:-1] / np.median(room[:-1])).round(4) < _ROOMY).tolist())


def solutions(maze: Maze) -> Iterator[tuple[int, ...]]:
    """The shortest walks, since any walk may be made longer."""
    assert maze.rule
    keys, doors = ({each.cell: each.id for each in maze.rule.objects if each.type == type} for type in ("key", "door"))
    neighbours = neighbours_of(maze.grid.cell_count, maze.passages.tolist())
    return shortest_walks(neighbours, maze.start, maze.goal, keys, doors)


def keys_in_order(rule: Rule) -> list[Thing]:
    """As the solution picks them up."""
    keys = {each.cell: each for each in rule.objects if each.type == "key"}
    return [keys[cell] for cell in dict.fromkeys(rule.solution) if cell in keys]


def instruction(maze: Maze) -> Phrase:
    assert maze.rule
    several = sum(each.type == "door" for each in maze.rule.objects) > 1
    return Phrase("keys.find_keys") if several else Phrase("keys.find_key")


def answer(maze: Maze) -> Phrase | None:
    assert maze.rule
    emblems = [EMBLEMS[key.id % len(EMBLEMS)] for key in keys_in_order(maze.rule)]
    names = [Phrase(f"keys.emblem_{emblem}") for emblem in emblems]
    return Phrase("keys.order", order=names) if len(names) > 1 else None
