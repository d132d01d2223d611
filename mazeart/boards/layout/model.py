"""A track placed on a page. Positions are millimetres from the page's top left."""

from dataclasses import dataclass

import numpy as np

from mazeart.core.units import Box
from mazeart.drawing.paths import Points


@dataclass(frozen=True, eq=False)
class Place:
    """Where one square lies."""

    centre: tuple[float, float]
    outline: Points
    """A simple polygon, not closed by a repeated point. Neighbours share a side, and no two overlap."""
    tile: tuple[int, int] | None = None
    """Column and row, on a floor of tiles."""

    @property
    def ring(self) -> Points:
        """The outline, with its first point repeated at the end."""
        return np.concatenate([self.outline, self.outline[:1]])


@dataclass(frozen=True, eq=False)
class BoardLayout:
    name: str
    places: tuple[Place, ...]
    """One for each of the track's squares. On a curved road, start and goal are large discs."""
    road_width: float
    area: Box
    """The part of the page that the road was given."""
    floor: tuple[int, int] | None = None
    """Columns and rows of the whole floor, for `walk` and `cave`."""

    @property
    def covered(self) -> Box:
        """The box around all its squares."""
        corners = np.concatenate([place.outline for place in self.places])
        return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())

    def margin_in(self, box: Box) -> float:
        """The least distance from a square to the box's edge. It is negative if one reaches outside."""
        left, top, right, bottom = self.covered
        return min(left - box.left, top - box.top, box.right - right, box.bottom - bottom)
