"""A board as a game: its roads, effects and rules, with no geometry."""

import re
from dataclasses import dataclass
from typing import Literal

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import plain

Kind = Literal["forward", "back", "goto", "skip", "again", "stop"]

FINISHES = ("pass", "exact", "bounce")
SHORTEST_ROAD = 8
MOST_DICE, MOST_FACES, MOST_PLAYERS = 6, 20, 40
QUICKEST_TURN, SLOWEST_TURN = 0.1, 3600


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
    large: bool = False
    """A landmark, with room for a photo."""


@dataclass(frozen=True)
class Fork:
    """A side road. Its squares lie between two squares of the main road."""

    leaves: int
    rejoins: int
    squares: tuple[int, ...]


@dataclass(frozen=True)
class Rules:
    """Rules that cannot be played are refused here, wherever they come from."""

    finish: str = "pass"
    dice: int = 1
    faces: int = 6
    players: int = 4
    turn_seconds: float = 15

    def __post_init__(self) -> None:
        if self.finish not in FINISHES:
            raise InputError("core.not_a_choice", "finish", value=self.finish, choices=FINISHES)
        if not (1 <= self.dice <= MOST_DICE and 2 <= self.faces <= MOST_FACES):
            raise _not_dice(f"{self.dice}d{self.faces}")
        for name, least, most in (("players", 1, MOST_PLAYERS), ("turn_seconds", QUICKEST_TURN, SLOWEST_TURN)):
            if not least <= (value := getattr(self, name)) <= most:
                raise InputError("game.out_of_range", name, name=name, value=value, least=least, most=most)


def read_dice(typed: object) -> tuple[int, int]:
    """How many dice and how many faces, from "2d6" or "d6"."""
    match = re.fullmatch(r"([0-9]{0,3}) ?d ?([0-9]{1,3})", plain(typed))
    if not match:
        raise _not_dice(str(typed))
    rules = Rules(dice=int(match[1] or 1), faces=int(match[2]))
    return rules.dice, rules.faces


def _not_dice(typed: str) -> InputError:
    return InputError("game.not_dice", "dice", value=typed, dice=MOST_DICE, faces=MOST_FACES)


@dataclass(frozen=True)
class Track:
    squares: tuple[Square, ...]
    """The start is square 0. The main road runs to `goal`, and the squares of forks follow."""
    goal: int
    forks: tuple[Fork, ...] = ()
    rules: Rules = Rules()
