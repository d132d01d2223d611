"""Thick walls."""

from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.linework import Linework, wall_band, walled


def linework(geometry: MazeGeometry, cell: float, seed: int | str) -> Linework:
    return walled(geometry, wall_band(geometry, cell, 0.3))._replace(inside="wall")
