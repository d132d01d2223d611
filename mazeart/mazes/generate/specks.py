"""Along a curved outline, some walls are too short to be a door. Left standing alone, they look like specks."""

from dataclasses import replace

import numpy as np

from mazeart.grids.arrays import length
from mazeart.grids.base import OUTSIDE, Flags, Grid
from mazeart.kernels.flood import flood
from mazeart.kernels.graph import NONE, Graph
from mazeart.mazes.graphs import tabled, to_array, to_flags, to_vec
from mazeart.mazes.model import Maze

_LONGEST_SPECK = 0.45
_MOST_TRIES = 120


def without_specks(maze: Maze) -> Maze:
    """Carries each on with another wall, and opens a wall elsewhere. The solution stays as it is."""
    grid, mesh = maze.grid, maze.grid.mesh
    is_short = length(np.diff(mesh.vertices[mesh.edges], axis=1)[:, 0]) < _LONGEST_SPECK
    is_inner = mesh.sides[:, 1] != OUTSIDE
    tips = np.setdiff1d(mesh.edges[is_short & is_inner], mesh.edges[~is_inner])
    on_way = np.asarray(np.isin(grid.links, maze.solution).all(axis=1))
    at_tips = np.isin(mesh.edges, tips).any(axis=1)
    # Opening a wall that meets a tip could leave another speck.
    is_spare = ~np.isin(np.arange(grid.link_count), mesh.link[at_tips])
    links_at: dict[int, list[int]] = {tip: [] for tip in tips[:_MOST_TRIES].tolist()}
    for ends, link in zip(mesh.edges[at_tips].tolist(), mesh.link[at_tips].tolist(), strict=True):
        for end in links_at.keys() & ends:
            links_at[end].append(link)
    graph = tabled(grid.cell_count, grid.links, maze.open)
    for links in links_at.values():
        passages = [link for link in links if link >= 0 and graph.open[link]]
        if len(passages) == len(links) - 1:
            _move_wall(grid, graph, [link for link in passages if not on_way[link]], is_spare)
    return replace(maze, open=to_flags(graph.open).copy())


def _move_wall(grid: Grid, graph: Graph, onto: list[int], is_spare: Flags) -> None:
    one, other = grid.links.T
    for link in onto:
        graph.open[link] = 0
        reached = np.zeros(grid.cell_count, np.bool_)
        reached[to_array(flood(graph, to_vec(one[link]), NONE, False))] = True
        joining = np.flatnonzero((reached[one] != reached[other]) & is_spare)
        if len(joining):
            graph.open[int(joining[np.argmin(length(grid.doors[joining] - grid.doors[link]).round(6))])] = 1
            return
        graph.open[link] = 1
