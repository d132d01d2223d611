"""A track placed on a page. Positions are millimetres from the page's top left."""

from dataclasses import dataclass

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
