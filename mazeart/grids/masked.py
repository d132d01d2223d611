"""A shape made of whole squares, for tilemaps."""

from math import ceil
from typing import TYPE_CHECKING

import numpy as np

from mazeart.core.units import Size
from mazeart.grids.arrays import connected
from mazeart.grids.base import OUTSIDE, Flags, Indices
from mazeart.grids.catalogue import check_size
from mazeart.grids.meshed import MeshGrid
from mazeart.grids.tiling import repeated_cells
from mazeart.grids.tilings.square import STAMP

if TYPE_CHECKING:
    from mazeart.grids.outlines import Outline

# This makes a bridge wider than a square, so that its squares touch at least at their corners.
_SLACK = 0.1
# Down and across from one square to another: side by side, then with one square missing between them.
_STEPS = np.array([(0, 1), (1, 0), (1, 1), (1, -1), (0, 2), (2, 0)])


class MaskedGrid(MeshGrid):
    """Cells run row by row."""

    def __init__(self, mask: Flags) -> None:
        self.mask = mask
        self.height, self.width = mask.shape
        centres = np.argwhere(mask)[:, ::-1].astype(np.float64) + 0.5
        super().__init__("square", repeated_cells(centres, STAMP).mesh(np.zeros(2)), centres, shaped=True)
        self.extent = (self.width, self.height)

    def cell_numbers(self) -> Indices:
        """In rows, with OUTSIDE beyond the shape."""
        cells = np.full(self.mask.shape, OUTSIDE, np.int32)
        cells[self.mask] = np.arange(self.cell_count)
        return cells


def masked_squares(size: Size, outline: "Outline") -> MaskedGrid:
    """Two numbers give a field of that size with the shape in its middle. One gives the shape's longer side."""
    import shapely

    check_size("square", size, shaped=True)
    outline.check_room(size)
    region = outline.sized(*size.sides)
    extent = np.array(region.bounds[2:])
    width, height = size.sides if size.height else (max(ceil(side - 0.5), 1) for side in extent)
    left, top = (extent - (width, height)) / 2 + 0.5
    region = region.buffer(_SLACK, quad_segs=2)
    shapely.prepare(region)
    mask = _joined(shapely.contains_xy(region, np.arange(width) + left, np.arange(height)[:, None] + top))
    if not size.height:
        # A sharp point may reach no square's centre, and would leave an empty line.
        mask = mask[mask.any(axis=1)] if width >= height else mask[:, mask.any(axis=0)]
    return MaskedGrid(mask)


def _joined(mask: Flags) -> Flags:
    """With a square added wherever two parts only come near each other."""
    places = np.argwhere(mask)
    numbers = np.full(np.add(mask.shape, 2), OUTSIDE, np.int32)
    numbers[tuple(places.T)] = np.arange(len(places))
    beyond = np.stack([numbers[tuple((places + step).T)] for step in _STEPS], axis=1)
    cell, step = np.nonzero(beyond != OUTSIDE)
    pairs, touches = np.stack([cell, beyond[cell, step]], axis=1), step < 2
    added = connected(len(places), pairs, touches, -step.astype(np.float64)) & ~touches
    fillers = np.where(_STEPS[step[added], :1] > 0, (1, 0), (0, 1))
    mask[tuple((places[cell[added]] + fillers).T)] = True
    return mask
