"""Thick walls."""

from dataclasses import replace

from mazeart.pictures.maze.linework import Linework, wall_band, walled
from mazeart.pictures.maze.survey import Survey


def linework(survey: Survey, cell: float, seed: int | str) -> Linework:
    return replace(walled(survey, wall_band(survey, cell, 0.3)), inside="wall")
