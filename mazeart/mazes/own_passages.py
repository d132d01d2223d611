"""A maze from pairs of cells that the user gives, as an option or in saved JSON."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import InputError
from mazeart.grids.base import Flags, Grid, Indices
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends, farthest, placed_ends
from mazeart.mazes.model import Maze
from mazeart.words import OptionName

Pairs = NDArray[np.signedinteger[Any]]


def maze_of_passages(grid: Grid, passages: Pairs, ends: str, seed: int | str, between: Ends | None = None) -> Maze:
    """It may have loops, and cells that nothing reaches. `between` takes the place of `ends`."""
    try:
        maze = Maze(grid, opened(grid, passages), *(between or placed_ends(grid, ends, Rng(seed, "ends"))))
        # The search for the farthest ends sets out from one cell, which may be walled in. The first ends then stay.
        if ends == "farthest" and (far := farthest(maze)).start != far.goal:
            maze = replace(maze, **far._asdict())
        check_way(maze)
    except InputError as error:
        raise error.at(OptionName("passages")) from None
    return maze


def check_way(maze: Maze) -> None:
    if not len(maze.solution):
        raise InputError("product.no_way", start=int(maze.start), goal=int(maze.goal))


def check_cells(grid: Grid, cells: Pairs) -> None:
    if len(lacking := cells[(cells < 0) | (cells >= grid.cell_count)]):
        raise InputError("product.no_such_cell", cell=int(lacking[0]), last=grid.cell_count - 1)


def opened(grid: Grid, pairs: Pairs) -> Flags:
    is_open = np.zeros(grid.link_count, np.bool_)
    is_open[links_between(grid, pairs)] = True
    return is_open


def links_between(grid: Grid, pairs: Pairs) -> Indices:
    if not len(pairs):
        return np.zeros(0, np.int32)
    check_cells(grid, pairs)
    known, asked = pair_keys(grid, grid.links), pair_keys(grid, pairs)
    order = np.argsort(known, kind="stable")
    # A key past the last link meets the -1, which matches none.
    ordered = np.append(known[order], -1)
    found = np.searchsorted(ordered[:-1], asked)
    if len(apart := pairs[ordered[found] != asked]):
        raise InputError("product.not_neighbours", one=int(apart[0, 0]), other=int(apart[0, 1]))
    return order[found].astype(np.int32)


def pair_keys(grid: Grid, pairs: Pairs) -> NDArray[np.int64]:
    """One number for each pair, whichever way round it is."""
    one, other = pairs.T.astype(np.int64)
    return np.asarray(np.minimum(one, other) * grid.cell_count + np.maximum(one, other))
