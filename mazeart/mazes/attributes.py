"""A maze on a page, with the main keys of its JSON as attributes. The arrays are read-only."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

import numpy as np

from mazeart.drawing.paths import Points, Transform, apply
from mazeart.grids.base import Indices
from mazeart.mazes.model import Maze, Stats
from mazeart.product.base import read_only


class MazeAttributes(ABC):
    maze: Maze
    letters: dict[int, str]
    """What `word` puts in each cell that has a letter."""

    @property
    @abstractmethod
    def transform(self) -> Transform:
        """From cell units to the page."""

    @cached_property
    def cells(self) -> Points:
        """Shape (n, 2): each cell's centre, in millimetres from the page's top left. Its row is its number."""
        return read_only(np.round(apply(self.transform, self.maze.grid.centres), 3))

    @property
    def neighbours(self) -> Indices:
        """Shape (n, 2): each pair of cells that a passage could join."""
        return read_only(self.maze.grid.links)

    @property
    def passages(self) -> Indices:
        """Shape (n, 2): each pair of cells that a passage joins."""
        return read_only(self.maze.passages)

    @property
    def start(self) -> int:
        return int(self.maze.start)

    @property
    def goal(self) -> int:
        return int(self.maze.goal)

    @property
    def solution(self) -> Indices:
        """Each step of the way that keeps the puzzle's rule, or else of a shortest way from start to goal."""
        return read_only(self.maze.solution)

    @property
    def labels(self) -> list[str]:
        """For `follow`: the text of each cell, "" for none."""
        return list(self.maze.rule.labels) if self.maze.rule else []

    @property
    def questions(self) -> list[dict[str, Any]]:
        """For `quiz`: the `cell`, `text`, `answer` and `ways` of each. A way has `to` and `label`."""
        questions = self.maze.rule.questions if self.maze.rule else ()
        return [each._asdict() | {"ways": [way._asdict() for way in each.ways]} for each in questions]

    @property
    def objects(self) -> list[dict[str, Any]]:
        """The `type`, `id` and `cell` of each key, door, item and hazard."""
        return [each._asdict() for each in self.maze.rule.objects] if self.maze.rule else []

    @property
    def starts(self) -> list[int]:
        """For `which`: all of them. `start` is the one that arrives."""
        return [int(gap.cell) for gap in self.maze.rule.starts] if self.maze.rule else []

    @property
    def stats(self) -> Stats:
        return self.maze.stats
