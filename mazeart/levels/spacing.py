"""From cells to tiles. Light to import, so that a recipe can check its size before any work.

A layout is first dug in a field of 2W+1 by 2H+1 places, where a cell has an odd column and row, a link between two
cells has one even, and a post has both. Each place then becomes a block of tiles.
"""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from mazeart.grids.base import Flags, Indices
    from mazeart.levels.model import Place


class Spacing(NamedTuple):
    corridor: int = 1
    wall: int = 1
    border: int = 0

    def tiles_across(self, cells: int) -> int:
        return cells * (self.corridor + self.wall) + self.wall + 2 * self.border

    def span(self, index: int) -> slice:
        """The tiles of one of the field's columns or rows."""
        corridor, wall, border = self
        first = index // 2 * (corridor + wall) + index % 2 * wall + border
        return slice(first, first + (corridor if index % 2 else wall))

    def middle(self, place: "Place") -> "Place":
        across, down = map(self.span, place)
        return (across.start + across.stop - 1) // 2, (down.start + down.stop - 1) // 2

    def boxes(self, cells: "Indices") -> "Indices":
        """Shape (n, 4): column, row, width and height."""
        first, wall = self.wall + self.border, self.wall
        return (cells * (self.corridor + wall) + (first, first, -wall, -wall)).astype(cells.dtype)

    def widened(self, field: "Flags", outside: bool = True) -> "Flags":
        import numpy as np

        if (self.corridor, self.wall) != (1, 1):
            for axis, length in enumerate(field.shape):
                field = field.repeat(np.resize([self.wall, self.corridor], length), axis)
        return np.pad(field, self.border, constant_values=outside) if self.border else field

    def narrow(self, walls: "Flags", link: "Place") -> "Place":
        """Walls up a link but for a way one tile wide, and gives the tile in it for a door."""
        column, row = self.middle(link)
        if self.corridor > 1:
            across, down = map(self.span, link)
            walls[down, across] = True
            walls[(down, column) if link[0] % 2 else (row, across)] = False
        return column, row
