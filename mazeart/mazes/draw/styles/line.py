"""Thin walls with sharp corners."""

from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.linework import Linework, walled, weave_band


def linework(geometry: MazeGeometry, cell: float, seed: int | str) -> Linework:
    return walled(geometry, weave_band(geometry, cell))
