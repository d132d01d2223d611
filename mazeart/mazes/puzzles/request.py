"""What a kind of puzzle is asked for."""

from typing import NamedTuple, Protocol

from mazeart.art import Art
from mazeart.core.assets import Asset
from mazeart.core.units import POINT
from mazeart.grids.base import Grid
from mazeart.mazes.generate.difficulty import level_on
from mazeart.mazes.generate.ends import Ends

LEAST_LABEL = 11 * POINT
"""The smallest type in a puzzle's cells."""


class PuzzleOptions(Protocol):
    """The part of a recipe that puzzles read."""

    seed: int | str
    age: int | None
    difficulty: int | None
    effort: float | None
    follow: str | Asset | None
    decoys: str | None
    quiz: str | Asset | None
    numbers: str | None
    reveal: str | Asset | None
    reveal_text: str | None
    keys: int | None
    collect: int | None
    avoid: int | None
    which: int | None
    encoding: str | None

    def given(self, name: str) -> bool: ...

    @property
    def grid_name(self) -> str: ...

    @property
    def shaped(self) -> bool: ...

    @property
    def illustrated(self) -> bool: ...

    @property
    def wants_landscape(self) -> bool | None: ...

    @property
    def places_ends(self) -> bool: ...

    @property
    def level(self) -> float:
        """From 1 to 5, for the age or the difficulty."""


class PuzzleCast(NamedTuple):
    """The figures that a puzzle may use, the most fitting first."""

    heroes: tuple[Art, ...] = ("rabbit", "hedgehog", "frog", "squirrel", "duck", "snail")
    items: tuple[Art, ...] = ("star", "strawberry", "acorns")
    hazards: tuple[Art, ...] = ("spider", "snake", "ghost")


class PuzzleRequest(NamedTuple):
    options: PuzzleOptions
    grid: Grid
    ends: Ends
    cast: PuzzleCast = PuzzleCast()

    @property
    def digging_level(self) -> float:
        """For the passages alone. It may be below 1."""
        return level_on(self.grid, self.options.effort) if self.options.effort else self.options.level
