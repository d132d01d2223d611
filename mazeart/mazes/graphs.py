"""A grid, and what is dug in it so far, as the kernels see them. A plain square grid is never tabled."""

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, u8
from numpy.typing import ArrayLike, NDArray

from mazeart.core.limits import Limit
from mazeart.grids.base import Flags, Grid, Indices
from mazeart.grids.square import SquareGrid
from mazeart.kernels.graph import MOST_SIDES, Graph, closed, lattice, table

NEIGHBOURS = Limit(MOST_SIDES, "neighbours")
NO_TUNNELS: Indices = np.zeros((0, 2), np.int32)
UNIT = 64
"""Positions are snapped to this many steps a cell, so that no choice hangs on a float's last bit."""


def to_vec(numbers: ArrayLike) -> vec[i32]:
    return vec[i32](np.ascontiguousarray(numbers, np.int32).ravel())


def to_bytes(flags: Flags) -> vec[u8]:
    return vec[u8](np.ascontiguousarray(flags).view(np.uint8).ravel())


def to_array(numbers: vec[i32]) -> Indices:
    return np.frombuffer(memoryview(numbers), np.int32)


def to_flags(flags: vec[u8]) -> Flags:
    return np.frombuffer(memoryview(flags), np.bool_)


def integer_points(points: NDArray[np.float64]) -> NDArray[np.int64]:
    # The odd offset keeps halves, quarters and so on away from the point where rounding turns.
    return np.floor(points * UNIT + 0.501).astype(np.int64)


def crossing_cells(grid: Grid, tunnels: Indices) -> Indices:
    """The cell that each tunnel passes under: the one that its two links share."""
    one, other = grid.links[tunnels[:, 0]], grid.links[tunnels[:, 1]]
    return np.where((one[:, :1] == other).any(axis=1), one[:, 0], one[:, 1])


def touches_crossing(grid: Grid, tunnels: Indices) -> Flags:
    """For each link."""
    is_crossing = np.zeros(grid.cell_count, np.bool_)
    is_crossing[crossing_cells(grid, tunnels)] = True
    return is_crossing[grid.links[:, 0]] | is_crossing[grid.links[:, 1]]


def tunnel_ends(grid: Grid, tunnels: Indices) -> Indices:
    """The two cells that each tunnel joins, the lower number first."""
    return np.sort(cells_at_mouths(grid, tunnels))


def cells_at_mouths(grid: Grid, tunnels: Indices) -> Indices:
    """The same, in the order of the tunnel's two links."""
    return np.asarray(grid.links[tunnels].sum(axis=2, dtype=np.int32) - crossing_cells(grid, tunnels)[:, None])


def tabled(count: int, links: Indices, passages: Flags | None = None) -> Graph:
    NEIGHBOURS.check(int(np.bincount(links.ravel(), minlength=1).max()), "grids.too_many_neighbours", "shape")
    return table(count, to_vec(links), closed(len(links)) if passages is None else to_bytes(passages))


class Site:
    """Links flagged `fixed`, and those of crossings, must stay as they are.

    A fixed wall is no link at all here, and each tunnel is one more link.
    """

    def __init__(
        self, grid: Grid, passages: Flags | None = None, tunnels: Indices = NO_TUNNELS, fixed: Flags | None = None
    ) -> None:
        self.grid = grid
        self._usable: Flags | None = None
        if passages is not None and (len(tunnels) or fixed is not None):
            stays = touches_crossing(grid, tunnels) | (False if fixed is None else fixed)
            self._usable = passages | ~stays
            under = np.ones(len(tunnels), np.bool_)
            self._fixed = np.concatenate([stays[self._usable], under])
            links = np.concatenate([grid.links[self._usable], tunnel_ends(grid, tunnels)])
            self.graph = tabled(grid.cell_count, links, np.concatenate([passages[self._usable], under]))
        elif squares := grid.lattice:
            dug = closed(2 * grid.cell_count) if passages is None else to_bytes(_as_planes(squares, passages))
            self.graph = lattice(squares.width, squares.height, dug)
        else:
            self.graph = tabled(grid.cell_count, grid.links, passages)

    def passages(self) -> Flags:
        """For each of the grid's links, whether it is dug now."""
        grid, dug = self.grid, to_flags(self.graph.open)
        passages = np.zeros(grid.link_count, np.bool_)
        if self._usable is not None:
            passages[self._usable] = dug[: np.count_nonzero(self._usable)]
        elif squares := grid.lattice:
            east, south = squares.east_and_south(passages)
            planes = dug.reshape(2, squares.height, squares.width)
            east[:], south[:] = planes[0, :, :-1], planes[1, :-1]
        else:
            passages[:] = dug
        return passages

    def fixed_links(self) -> vec[u8]:
        """For each of the graph's links, whether it must stay open."""
        return closed(len(self.graph.open)) if self._usable is None else to_bytes(self._fixed)

    def places(self) -> vec[i32]:
        """The cells' centres, where the graph cannot work them out."""
        return vec[i32]() if self.graph.width else to_vec(integer_points(self.grid.centres))


def _as_planes(grid: SquareGrid, passages: Flags) -> Flags:
    planes = np.zeros((2, grid.height, grid.width), np.bool_)
    planes[0, :, :-1], planes[1, :-1] = grid.east_and_south(passages)
    return planes
