"""Mazes built to a level: the solution first, then decoys from it, then walls moved until it measures right."""

from collections.abc import Callable
from dataclasses import replace

from mazeart.grids.base import Flags, Grid
from mazeart.kernels.carve import grow
from mazeart.kernels.decoys import TURN, Aim, Decoys
from mazeart.kernels.rng import Rng
from mazeart.kernels.wander import lay_way
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.generate.effort import AIM_CELLS, aimed_effort, level_for, room_in
from mazeart.mazes.graphs import Site, to_vec
from mazeart.mazes.model import Maze

# Each row runs from level 1 to level 5. The first is the aim for 30×30, and grows with the number of cells.
_DEEP_DECISIONS = (6.0, 11.0, 19.0, 29.0, 44.0)
# Easy mazes have few, plain corridors. Hard ones branch everywhere, so that branching is no clue to the solution.
_JUMP_PERCENT = (0.0, 3.0, 10.0, 25.0, 50.0)
_DEAD_END_SHARE = (0.11, 0.13, 0.16, 0.19, 0.21)

_PATCH_CELLS = 22
# Luck in laying the solution matters most in a small maze, where more attempts cost little.
_ATTEMPT_CELLS, _MOST_ATTEMPTS = 3000, 12
_NEAR_ENOUGH = 0.06


def level_on(grid: Grid, effort: float) -> float:
    """Up to 5. It may be below 1."""
    return level_for(effort, _room(grid))


def _room(grid: Grid) -> float:
    return room_in(grid.cell_count, len(grid.edge_cells()))


def _aim(level: float, grid: Grid) -> Aim:
    effort, scale, level = aimed_effort(level, _room(grid)) * TURN, grid.cell_count / AIM_CELLS, max(level, 1)
    # A circle or shape in that box has fewer cells, so its decisions lie closer together.
    deep_decisions = at_level(_DEEP_DECISIONS, level) * max(scale, min(1.25 * scale, 1))
    dead_ends = at_level(_DEAD_END_SHARE, level) * grid.cell_count
    # One fewer spares a tiny maze from spending all its cells on a single deep decoy.
    return Aim(max(1, round(effort)), max(0, round(deep_decisions) - 1), round(dead_ends))


def carved_for_level(grid: Grid, start: int, goal: int, level: float, rng: Rng, patch: int = _PATCH_CELLS) -> Flags:
    """A solution that wanders through patches of at most so many cells, and decoys grown from it."""
    site = Site(grid)
    patch_cells = min(patch, max(2, grid.cell_count // 8))
    way = to_vec(start) if start == goal else lay_way(site.graph, start, goal, patch_cells, rng)
    grow(site.graph, way, round(at_level(_JUMP_PERCENT, max(level, 1))), True, rng)
    return site.passages()


def tuned(maze: Maze, level: float, rng: Rng, fixed: Flags | None = None) -> Maze:
    """The same solution and crossings, with the decoys reshaped. Links flagged `fixed` stay as they are."""
    site = Site(maze.grid, maze.open, maze.tunnels, fixed)
    decoys = Decoys(site.graph, to_vec(maze.solution), site.places())
    decoys.measure()
    decoys.improve(site.fixed_links(), _aim(level, maze.grid), rng)
    return replace(maze, open=site.passages())


def nearest_to(level: float, attempt: Callable[[float], Maze], by_effort: bool = False) -> Maze:
    """The best of a few attempts. `by_effort` leaves the deep decisions to chance."""
    best = attempt(level)
    aim = _aim(level, best.grid)
    effort: int = aim.effort
    deep_decisions: int = aim.deep_decisions

    def miss(maze: Maze) -> float:
        deep_miss = abs(maze.stats.deep_decisions - deep_decisions) / (deep_decisions + 4)
        return abs(maze.stats.effort * TURN / effort - 1) + deep_miss * (not by_effort)

    for _ in range(min(_ATTEMPT_CELLS // best.grid.cell_count, _MOST_ATTEMPTS) - 1):
        if miss(best) > _NEAR_ENOUGH:
            best = min(best, attempt(level), key=miss)
    return best
