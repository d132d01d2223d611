"""Removing dead ends."""

from dataclasses import replace

from mazeart.kernels.loops import dead_ends, open_dead_ends
from mazeart.kernels.rng import Rng
from mazeart.mazes.model import Maze


def braided(maze: Maze, share: float, seed: int | str) -> Maze:
    """Opens that share of the dead ends into loops. One in a cell with a single neighbour has to stay."""
    if not share:
        return maze
    site = maze.site()
    cells = dead_ends(site.graph)
    count: int = len(cells)
    open_dead_ends(site.graph, cells, max(1, round(share * count)), Rng(seed, "braid"))
    return replace(maze, open=site.passages())
