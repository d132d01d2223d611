"""Wide paths."""

from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.linework import Linework
from mazeart.mazes.draw.styles.pipe import piped

ROAD_SHARE = 0.66
"""Of a cell, where the grid has the room."""


def linework(geometry: MazeGeometry, cell: float, seed: int | str) -> Linework:
    return piped(geometry, cell, ROAD_SHARE)
