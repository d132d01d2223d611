"""Grids and mazes as the kernels see them. A plain square grid is never tabled."""

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, u8
from numpy.typing import ArrayLike, NDArray

from mazeart.grids.base import Grid, Indices
from mazeart.grids.square import SquareGrid
from mazeart.kernels.graph import Graph, lattice, table

Flags = NDArray[np.bool_]

UNIT = 64
"""Positions are snapped to this many steps a cell, so that no choice hangs on a float's last bit."""


def to_vec(numbers: ArrayLike) -> vec[i32]:
    return vec[i32](np.ascontiguousarray(numbers, np.int32).ravel())


def to_array(numbers: vec[i32]) -> Indices:
    return np.frombuffer(memoryview(numbers), np.int32)


def snapped(points: NDArray[np.float64]) -> NDArray[np.int64]:
    # The offset keeps halves, quarters and so on away from the point where rounding turns.
    return np.floor(points * UNIT + 0.501).astype(np.int64)


def spots(grid: Grid, cells: Indices) -> NDArray[np.int64]:
    """The snapped centres of some cells."""
    if isinstance(grid, SquareGrid):
        return np.stack(np.divmod(cells.astype(np.int64), grid.width)[::-1], axis=1) * UNIT + UNIT // 2
    return snapped(grid.centres[cells])


def graph_of(grid: Grid, passages: Flags | None = None) -> Graph:
    """Every link of a grid, or only those flagged."""
    if not isinstance(grid, SquareGrid):
        return table(grid.cell_count, to_vec(grid.links if passages is None else grid.links[passages]))
    east, south = (np.True_, np.True_) if passages is None else grid.east_and_south(passages)
    masks = np.zeros((grid.height, grid.width), np.uint8)
    for side, (cells, has) in enumerate(
        [(masks[1:], south), (masks[:, :-1], east), (masks[:-1], south), (masks[:, 1:], east)]
    ):
        cells |= has * np.uint8(1 << side)
    return lattice(grid.width, vec[u8](masks.ravel()))


def dug_links(grid: Grid, graph: Graph) -> Flags:
    """What a kernel dug in `graph_of(grid)`, for each of the grid's links."""
    dug = np.frombuffer(memoryview(graph.open), np.bool_)
    if not isinstance(grid, SquareGrid):
        return dug
    passages = np.empty(grid.link_count, np.bool_)
    east, south = grid.east_and_south(passages)
    planes = dug.reshape(2, grid.height, grid.width)
    east[:], south[:] = planes[0, :, :-1], planes[1, :-1]
    return passages


def tunnel_ends(grid: Grid, tunnels: Indices) -> Indices:
    """The two cells that each tunnel joins: of its links' four cells, those that they do not share."""
    one, other = grid.links[tunnels[:, 0]], grid.links[tunnels[:, 1]]
    under = np.where((one[:, :1] == other).any(axis=1), one[:, 0], one[:, 1])
    return np.sort(np.stack([one.sum(axis=1) - under, other.sum(axis=1) - under], axis=1)).astype(np.int32)


def joined_cells(grid: Grid, passages: Flags, tunnels: Indices) -> Indices:
    return np.concatenate([grid.links[passages], tunnel_ends(grid, tunnels)])


def maze_graph(grid: Grid, passages: Flags, tunnels: Indices) -> Graph:
    """The ways that a solver can take."""
    if len(tunnels):
        return table(grid.cell_count, to_vec(joined_cells(grid, passages, tunnels)))
    return graph_of(grid, passages)
