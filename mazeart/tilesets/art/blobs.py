"""Shapes that join up across tiles, for each of the 47 masks: what walls and pools are cut from."""

from collections.abc import Sequence

import numpy as np

from mazeart.tilesets.art.canvas import UNITS, Canvas, Field
from mazeart.tilesets.masks import NE, NW, SE, SW, E, N, S, W

Inset = Field | float


class Blobs(Canvas):
    def __init__(self, size: int, masks: Sequence[int], name: str = "") -> None:
        super().__init__(size, len(masks), name)
        self.mask: Field = np.array(masks)[:, None, None]

    def joins(self, neighbour: int) -> Field:
        joined: Field = self.mask & neighbour > 0
        return joined

    def region(self, left: Inset, top: Inset, right: Inset, bottom: Inset, radius: float = 0) -> Field:
        """The tile, less so many pixels at each open side and corner. `radius` rounds it, in sixteenths."""
        columns = {W: (self.x + 0.5, left), E: (self.size - self.x - 0.5, right)}
        rows = {N: (self.y + 0.5, top), S: (self.size - self.y - 0.5, bottom)}
        curve = radius * self.size / UNITS
        inside = np.ones(self.ink.shape, bool)
        for side, (along, inset) in (columns | rows).items():
            inside &= self.joins(side) | (along > inset)
        for corner, column, row in ((NW, W, N), (NE, E, N), (SW, W, S), (SE, E, S)):
            (x, beside), (y, beyond) = columns[column], rows[row]
            # A notch is rounded too, but never as far as the tile's edge, where the next tile must agree.
            fillet = np.minimum(curve * 0.7, np.minimum(beside, np.minimum(beyond, self.size - beyond)) - 1)
            inside &= self.joins(corner) | (x > beside) | (y > beyond) | _cut(beside - x, beyond - y, fillet)
            inside &= self.joins(column | row) | ~_cut(x - beside, y - beyond, curve)
        return inside

    def scallops(self, bumps: int, depth: float) -> tuple[Field, Field]:
        """Insets that make an edge a row of arcs: for the left and right, and for the top and bottom."""
        off_crest = abs((2 * self.x + 1) * bumps % (2 * self.size) / self.size - 1)
        insets = np.floor(off_crest**2 * depth * self.size / UNITS * (not self.tiny) + 0.5)
        return insets.transpose(0, 2, 1), insets


def _cut(across: Field, down: Field, radius: Inset) -> Field:
    """What rounding takes off a corner. The fields are distances inwards from its two sides."""
    taken: Field = np.maximum(radius - across, 0) ** 2 + np.maximum(radius - down, 0) ** 2 > np.square(radius)
    return taken & (np.asarray(radius) > 0)
