"""Along a curved outline, some walls are too short to be a door. Left standing alone, they look like specks."""

from dataclasses import replace

import numpy as np

from mazeart.grids.arrays import Numbers, components, length
from mazeart.grids.base import OUTSIDE, Flags, Grid
from mazeart.mazes.model import Maze

_LONGEST_SPECK = 0.45
_MOST_TRIES = 120


def without_specks(maze: Maze) -> Maze:
    """Carries each on with another wall, and opens a wall elsewhere. The solution stays as it is."""
    grid, mesh, opened = maze.grid, maze.grid.mesh, maze.open.copy()
    is_short = length(np.diff(mesh.vertices[mesh.edges], axis=1)[:, 0]) < _LONGEST_SPECK
    is_inner = mesh.sides[:, 1] != OUTSIDE
    tips = np.setdiff1d(mesh.edges[is_short & is_inner], mesh.edges[~is_inner])
    on_way = np.asarray(np.isin(grid.links, maze.solution).all(axis=1))
    # Opening a wall that meets a tip could leave another speck.
    is_spare = ~np.isin(np.arange(grid.link_count), mesh.link[np.isin(mesh.edges, tips).any(axis=1)])
    for tip in tips[:_MOST_TRIES]:
        links = mesh.link[(mesh.edges == tip).any(axis=1)]
        passages = links[(links >= 0) & opened[links]]
        if len(passages) == len(links) - 1:
            _move_wall(grid, opened, passages[~on_way[passages]], is_spare)
    return replace(maze, open=opened)


def _move_wall(grid: Grid, opened: Flags, onto: Numbers, is_spare: Flags) -> None:
    for link in onto:
        opened[link] = False
        parts = components(grid.cell_count, grid.links[opened])[grid.links]
        joining = np.flatnonzero((parts[:, 0] != parts[:, 1]) & is_spare)
        if len(joining):
            opened[joining[np.argmin(length(grid.doors[joining] - grid.doors[link]).round(6))]] = True
            return
        opened[link] = True
