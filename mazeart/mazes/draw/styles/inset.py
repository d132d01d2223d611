"""Thick walls."""

from dataclasses import replace

from mazeart.mazes.draw.linework import Linework, wall_band, walled
from mazeart.mazes.draw.survey import MazeGeometry


def linework(survey: MazeGeometry, cell: float, seed: int | str) -> Linework:
    return replace(walled(survey, wall_band(survey, cell, 0.3)), inside="wall")
