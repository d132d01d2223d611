"""Ways to draw a maze. Each name in `themes.maze.STYLES` is a module here with a `linework` function."""

from importlib import import_module

from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.linework import Linework


def linework(style: str, geometry: MazeGeometry, cell: float, seed: int | str) -> Linework:
    """`cell` is the millimetres that one cell will take."""
    drawn: Linework = import_module(f"{__name__}.{style}").linework(geometry, cell, seed)
    return drawn
