"""Thin walls with sharp corners."""

from mazeart.mazes.draw.linework import Linework, walled, weave_band
from mazeart.mazes.draw.survey import MazeGeometry


def linework(survey: MazeGeometry, cell: float, seed: int | str) -> Linework:
    return walled(survey, weave_band(survey, cell))
