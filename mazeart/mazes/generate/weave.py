"""Adding crossings to a perfect maze, whatever made it, so that it stays perfect and keeps its solution."""

from dataclasses import replace

import numpy as np

from mazeart.core.errors import InputError
from mazeart.grids.base import Flags, Indices
from mazeart.kernels.crossings import Loom
from mazeart.kernels.pieces import permutation, span
from mazeart.kernels.rng import Rng
from mazeart.mazes.graphs import (
    integer_points,
    tabled,
    to_array,
    to_bytes,
    to_flags,
    to_vec,
    touches_crossing,
    tunnel_ends,
)
from mazeart.mazes.model import Maze


def woven(maze: Maze, share: float, seed: int | str) -> Maze:
    """A share of 1 is as many crossings as fit."""
    if not share:
        return maze
    rng = Rng(seed, "weave")
    on_solution = np.isin(np.arange(maze.grid.cell_count), maze.solution)
    solution = maze.open & on_solution[maze.grid.links].all(axis=1)
    # In a tiny maze the solution may be in the way of every crossing.
    for kept in (solution, np.zeros_like(solution)):
        if len(crossings := _crossings(maze, kept, rng)):
            crossings = crossings[: max(1, round(share * len(crossings)))]
            return replace(maze, open=_rewired(maze, crossings, kept, rng), tunnels=crossings[:, 2:].copy())
    raise InputError("mazes.no_room_to_weave", "weave")


def _crossings(maze: Maze, kept: Flags, rng: Rng) -> Indices:
    grid = maze.grid
    barred = np.zeros(grid.cell_count, np.bool_)
    barred[grid.edge_cells()] = True
    barred[[maze.start, maze.goal]] = True
    aims = integer_points(grid.doors)[:, None] - integer_points(grid.centres)[grid.links]
    lengths = np.sqrt((aims * aims).sum(axis=2, keepdims=True))
    aims = np.rint(100 * aims / np.maximum(lengths, 1))
    graph = tabled(grid.cell_count, grid.links, maze.open)
    loom = Loom(graph, to_vec(grid.links), to_vec(aims), to_bytes(kept), to_bytes(barred))
    return to_array(loom.crossings(rng)).reshape(-1, 4)


def _rewired(maze: Maze, crossings: Indices, kept: Flags, rng: Rng) -> Flags:
    """A tree that holds the crossings, then the kept links, then as much of the old maze as makes no loop."""
    grid, links = maze.grid, maze.grid.links
    over, under = crossings[:, :2].ravel(), crossings[:, 2:]
    forced = np.concatenate([links[over], tunnel_ends(grid, under)])
    free = ~touches_crossing(grid, under)
    ways = np.bincount(np.concatenate([forced, links[maze.open & free]]).ravel(), minlength=grid.cell_count)
    # Closing a passage between junctions, or opening one from a dead end, keeps the algorithm's long corridors.
    rank = 8 * ~kept + 8 * ~maze.open + np.minimum(ways[links], 3).sum(axis=1)
    order = to_array(permutation(len(links), rng))
    order = order[free[order]]
    order = order[np.argsort(rank[order].astype(np.uint8), kind="stable")]
    passages = np.zeros(len(links), np.bool_)
    passages[order] = to_flags(span(grid.cell_count, to_vec(np.concatenate([forced, links[order]]))))[len(forced) :]
    passages[over] = True
    return passages
