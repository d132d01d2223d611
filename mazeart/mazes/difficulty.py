"""Mazes built to a level: the solution first, then decoys from it, then walls moved until it measures right."""

from dataclasses import replace

from mazeart.grids.base import Flags, Grid
from mazeart.kernels.carve import grow
from mazeart.kernels.decoys import TURN, Decoys
from mazeart.kernels.rng import Rng
from mazeart.kernels.wander import lay_way
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.graphs import Site, to_vec
from mazeart.mazes.model import Maze

# For levels 1 to 5. Targets are for each 900 cells.
_WRONG_TURNS = (3.0, 8.0, 16.0, 29.0, 50.0)
_DEEP_DECISIONS = (6.0, 12.0, 20.0, 30.0, 44.0)
_PATCH_SIZE = (12.0, 14.0, 16.0, 18.0, 20.0)
_PERCENT_VISITED = (75.0, 75.0, 75.0, 75.0, 75.0)
_JUMP_PERCENT = (0.0, 2.0, 5.0, 8.0, 10.0)
_DEAD_END_COST = (30.0, 30.0, 30.0, 30.0, 30.0)
_SWEEPS = 40
_HEAT = 100
_DEEP_WEIGHT = 8


def drafted(grid: Grid, start: int, goal: int, level: float, rng: Rng) -> Flags:
    site = Site(grid)
    patch_size = min(round(at_level(_PATCH_SIZE, level)), max(2, grid.cell_count // 8))
    way = to_vec(start)
    if start != goal:
        way = lay_way(site.graph, start, goal, patch_size, round(at_level(_PERCENT_VISITED, level)), rng)
    grow(site.graph, way, round(at_level(_JUMP_PERCENT, level)), True, rng)
    return site.passages()


def tuned(maze: Maze, level: float, rng: Rng) -> Maze:
    site = maze.site()
    decoys = Decoys(site.graph, to_vec(maze.solution), site.places())
    decoys.measure()
    scale = maze.grid.cell_count / 900
    effort, deep = at_level(_WRONG_TURNS, level) * scale * TURN, at_level(_DEEP_DECISIONS, level) * scale
    decoys.improve(
        site.fixed_links(),
        round(effort),
        round(deep),
        round(at_level(_DEAD_END_COST, level)),
        _SWEEPS,
        _HEAT,
        _DEEP_WEIGHT,
        rng,
    )
    return replace(maze, open=site.passages())
