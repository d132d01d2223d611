"""Thin walls with sharp corners."""

from mazeart.pictures.maze.linework import Linework, walled, weave_band
from mazeart.pictures.maze.survey import Survey


def linework(survey: Survey, cell: float, seed: int | str) -> Linework:
    return walled(survey, weave_band(survey, cell))
