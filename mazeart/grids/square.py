"""Plain squares. Huge mazes use this grid, so nothing is tabled until a caller needs it."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import distinct
from mazeart.grids.base import OUTSIDE, Gap, Grid, Indices, Mesh


class SquareGrid(Grid):
    """Cells run row by row. Links run the same way: first each to the east, then each to the south."""

    name = "square"

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cell_count = width * height
        self.east_count = (width - 1) * height
        self.link_count = self.east_count + width * (height - 1)
        self.extent = (width, height)

    @property
    def lattice(self) -> "SquareGrid":
        return self

    def east_and_south(self, by_link: NDArray[np.bool_]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Views of a value for each link, shaped (height, width - 1) and (height - 1, width)."""
        return (
            by_link[: self.east_count].reshape(self.height, self.width - 1),
            by_link[self.east_count :].reshape(self.height - 1, self.width),
        )

    @cached_property
    def rows(self) -> Indices:
        return np.arange(self.cell_count, dtype=np.int32).reshape(self.height, self.width)

    def cell_numbers(self) -> Indices:
        return self.rows

    @cached_property
    def links(self) -> Indices:
        west, north = self.rows[:, :-1].ravel(), self.rows[:-1].ravel()
        return np.stack([np.concatenate([west, north]), np.concatenate([west + 1, north + self.width])], axis=1)

    @cached_property
    def centres(self) -> Points:
        return self.centres_of(self.rows.ravel())

    def centres_of(self, cells: Indices) -> Points:
        return np.asarray(np.stack(np.divmod(cells, self.width)[::-1], axis=-1) + 0.5)

    @cached_property
    def doors(self) -> Points:
        return np.asarray(self.centres[self.links].mean(axis=1))

    @cached_property
    def rim(self) -> Indices:
        return distinct(np.concatenate(self._borders()))

    def edge_cells(self) -> Indices:
        return self.rim

    def _borders(self) -> list[Indices]:
        """The cells along the top, right, bottom and left."""
        across, down = (
            np.arange(self.width, dtype=np.int32),
            np.arange(self.height, dtype=np.int32) * self.width,
        )
        return [across, down + self.width - 1, across + self.cell_count - self.width, down]

    @cached_property
    def mesh(self) -> Mesh:
        """An edge for each link, in the links' order, then the top, right, bottom and left walls."""
        line = self.width + 1
        # Each side runs clockwise around its cell, between these offsets from the cell's top left vertex.
        top, right, bottom, left = (0, 1), (1, line + 1), (line + 1, line), (line, 0)
        cells = [self.links[: self.east_count, 0], self.links[self.east_count :, 0], *self._borders()]
        offsets = [right, bottom, top, right, bottom, left]
        edges = np.concatenate(
            [(part + part // self.width)[:, None] + side for part, side in zip(cells, offsets, strict=True)]
        )
        beyond = np.full(len(edges), OUTSIDE, np.int32)
        beyond[: self.link_count] = self.links[:, 1]
        link = np.full(len(edges), -1, np.int32)
        link[: self.link_count] = np.arange(self.link_count)
        vertices = np.stack(np.divmod(np.arange(line * (self.height + 1)), line)[::-1], axis=1).astype(np.float64)
        sides = np.stack([np.concatenate(cells), beyond], axis=1)
        return Mesh(vertices, edges.astype(np.int32), sides, link, np.zeros(len(edges)))

    def gap(self, cell: int, toward: tuple[float, float]) -> Gap:
        width, height = self.width, self.height
        row, column = divmod(cell, width)
        walls = [
            (row == 0, column, (0.0, -1.0)),
            (row == height - 1, width + height + column, (0.0, 1.0)),
            (column == 0, 2 * width + height + row, (-1.0, 0.0)),
            (column == width - 1, width + row, (1.0, 0.0)),
        ]
        _, edge, (x, y) = max(
            (wall for wall in walls if wall[0]),
            key=lambda wall: wall[2][0] * toward[0] + wall[2][1] * toward[1],
        )
        return Gap(cell, (self.link_count + edge,), (column + 0.5 + x / 2, row + 0.5 + y / 2), (x, y))
