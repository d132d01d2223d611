"""A board as a game: its roads, effects and rules, with no geometry."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.words import Phrase

Kind = Literal["forward", "back", "goto", "skip", "again", "stop", "card"]

FINISHES = ("pass", "exact", "bounce")
SHORTEST_ROAD = 8
MOST_DICE, MOST_FACES, MOST_PLAYERS = 6, 20, 40
HIGHEST_FACE = 99
RIGHT_ANSWERS = 75
QUICKEST_TURN, SLOWEST_TURN = 0.1, 3600


@dataclass(frozen=True)
class Effect:
    kind: Kind
    to: int | None = None
    """The destination of forward, back and goto."""
    turns: int | None = None
    """The turns that a skip costs."""


class Action(NamedTuple):
    """An effect before it has a square to act from."""

    kind: Kind
    amount: int = 0
    """Squares to move, or turns to skip."""
    target: str = ""
    """Where a goto leads: a square's label, or GOAL."""


@dataclass(frozen=True)
class Draw:
    """One thing that drawing a card can lead to."""

    action: Action | None
    odds: float
    cell: Phrase | str = field(default="", compare=False)
    """The first that asks for it."""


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
    own_faces: tuple[int, ...] = ()
    """What the one die shows, in order, unless that is 1 to `faces`."""
    draws: tuple[Draw, ...] = ()
    """What a card square leads to. Every draw is from the full deck."""
    right_answers: float = RIGHT_ANSWERS
    """The per cent of the cards' questions that `draws` takes to be answered right."""

    @property
    def numbers(self) -> tuple[int, ...]:
        """On the faces of each die."""
        return self.own_faces or tuple(range(1, self.faces + 1))

    @property
    def least_move(self) -> int:
        """The shortest roll that moves a pawn."""
        return self.dice * min(filter(None, self.numbers))

    @property
    def dice_text(self) -> str:
        """As --dice takes it."""
        return ",".join(map(str, self.own_faces)) or f"{self.dice}d{self.faces}"

    def __post_init__(self) -> None:
        if self.finish not in FINISHES:
            raise InputError("core.not_a_choice", "finish", value=self.finish, choices=FINISHES)
        if not (1 <= self.dice <= MOST_DICE and 2 <= self.faces <= MOST_FACES):
            raise _not_dice(f"{self.dice}d{self.faces}")
        for name, least, most in (("players", 1, MOST_PLAYERS), ("turn_seconds", QUICKEST_TURN, SLOWEST_TURN)):
            if not least <= (value := getattr(self, name)) <= most:
                raise InputError("game.out_of_range", name, name=name, value=value, least=least, most=most)


def read_dice(typed: object) -> Rules:
    """The usual rules with these dice: "2d6", "d6", or the faces of one die, as "1,1,2,2,3,3" or a list."""
    text = plain(",".join(map(str, typed)) if isinstance(typed, list | tuple) else typed)
    if match := re.fullmatch(r"([0-9]{0,3}) ?d ?([0-9]{1,3})", text):
        return Rules(dice=int(match[1] or 1), faces=int(match[2]))
    parts = re.split(r" *[,、;・] *| +", text.strip("[](), "))
    if len(parts) < 2:
        raise _not_dice(str(typed))
    if len(parts) > MOST_FACES or not all(re.fullmatch("[0-9]{1,2}", part) for part in parts):
        raise InputError("game.not_faces", "dice", value=text, faces=MOST_FACES, highest=HIGHEST_FACE)
    numbers = tuple(sorted(map(int, parts)))
    if not any(numbers):
        raise InputError("game.only_zeros", "dice")
    usual = Rules(faces=len(numbers))
    return usual if usual.numbers == numbers else Rules(faces=len(numbers), own_faces=numbers)


def _not_dice(typed: str) -> InputError:
    return InputError("game.not_dice", "dice", value=typed, dice=MOST_DICE, faces=MOST_FACES)


@dataclass(frozen=True)
class Track:
    squares: tuple[Square, ...]
    """The start is square 0. The main road runs to `goal`, and the squares of forks follow."""
    goal: int
    forks: tuple[Fork, ...] = ()
    rules: Rules = Rules()
