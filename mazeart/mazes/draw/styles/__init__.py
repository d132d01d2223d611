"""Ways to draw a maze. Each name in `themes.maze.STYLES` is a module here with a `linework` function."""

from importlib import import_module

from mazeart.mazes.draw.linework import Linework
from mazeart.mazes.draw.survey import MazeGeometry


def linework(style: str, survey: MazeGeometry, cell: float, seed: int | str) -> Linework:
    """`cell` is the millimetres that one cell will take."""
    drawn: Linework = import_module(f"{__name__}.{style}").linework(survey, cell, seed)
    return drawn
