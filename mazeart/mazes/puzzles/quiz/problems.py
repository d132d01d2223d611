"""Questions before they have a place in a maze."""

from collections.abc import Mapping
from typing import NamedTuple

from mazeart.core.assets import Asset

LEAST_QUESTIONS = 6
"""On the way from start to goal."""


class Problem(NamedTuple):
    text: str
    answer: str
    wrong: tuple[str, ...]


class ProblemSet(NamedTuple):
    problems: list[Problem]
    art: Mapping[str, str | Asset] = {}
    """By the text that stands for it."""
    headings: tuple[str, ...] = ()
    """A table's. They show the teacher's language, where the questions may be in one that is being taught."""
