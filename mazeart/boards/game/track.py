"""A board as a game: its roads, effects and rules, with no geometry."""

from dataclasses import dataclass
from typing import Literal

from mazeart.core.assets import Asset

Kind = Literal["forward", "back", "goto", "skip", "again", "stop"]

FINISHES = ("pass", "exact", "bounce")
SHORTEST_ROAD = 8
MOST_DICE, MOST_FACES, MOST_PLAYERS = 6, 20, 40


@dataclass(frozen=True)
class Effect:
    kind: Kind
    to: int | None = None
    """The destination of forward, back and goto."""
    turns: int | None = None
    """The turns that a skip costs."""


@dataclass(frozen=True)
class Square:
    label: str
    """What is printed as its number: "12", or "A1" on a fork."""
    next: tuple[int, ...]
    """The main road first. Empty at the goal."""
    text: str = ""
    """The square's own words, with furigana as 漢字《かんじ》."""
    effect: Effect | None = None
    icon: str | Asset | None = None
    caption: str = ""
    """The effect in words, printed under `text` where that does not already state it."""
    writable: bool = False
    """Left empty, to be written in by hand."""


@dataclass(frozen=True)
class Fork:
    """A side road. Its squares lie between two squares of the main road."""

    leaves: int
    rejoins: int
    squares: tuple[int, ...]


@dataclass(frozen=True)
class Rules:
    finish: str = "pass"
    dice: int = 1
    faces: int = 6
    players: int = 4
    turn_seconds: float = 15


@dataclass(frozen=True)
class Track:
    squares: tuple[Square, ...]
    """The start is square 0. The main road runs to `goal`, and the squares of forks follow."""
    goal: int
    forks: tuple[Fork, ...] = ()
    rules: Rules = Rules()
