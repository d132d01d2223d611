"""The options of a board's game, and of the pages that go with it."""

from typing import Annotated, Any

from mazeart.boards.game.track import (
    FINISHES,
    MOST_PLAYERS,
    QUICKEST_TURN,
    SLOWEST_TURN,
    Rules,
    read_dice,
)
from mazeart.core.assets import Asset
from mazeart.core.units import plain
from mazeart.core.validation import Parsed, one_of
from mazeart.product.option import A_FILE, DRAWN, Encoding, Real, Whole, check_encoding, file_or, option
from mazeart.product.printed_options import SplitRecipe

OWN_EVENTS = ("events", A_FILE)
_EVENT_WORDS = ("auto", "none")


def _dice(typed: object) -> str:
    return "{}d{}".format(*read_dice(typed))


def _game(default: object, help: str, metavar: str = "", **more: Any) -> Any:
    return option(default, help, **{"group": "Game", "metavar": metavar, **more})


Events = Annotated[
    str | Asset,
    file_or(
        "records", word=lambda typed: plain(typed) if plain(typed) in _EVENT_WORDS else None, examples=_EVENT_WORDS
    ),
]
Dice = Annotated[str, Parsed(_dice, {"type": "string", "examples": ["1d6", "2d6", "1d4"]})]


class GameOptions(SplitRecipe):
    events: Events = _game(
        "auto",
        "Your own events (CSV, TSV, xlsx or ods), auto to have them dealt, or none for squares to write in.",
        "FILE|auto|none",
        common=True,
    )
    fill: bool = _game(False, "Deal automatic events around those of the file.", needs=OWN_EVENTS)
    encoding: Encoding | None = _game(
        None, "The encoding of the events file, if it is misread.", "NAME", needs=OWN_EVENTS
    )
    finish: Annotated[str, one_of(*FINISHES)] = _game(
        "pass", "What a roll past the goal does: it wins, it is lost, or the rest is walked back."
    )
    dice: Dice = _game("1d6", "How many dice, and their faces.", "NdM")
    players: Whole = _game(4, "The players that times and odds are worked out for.", "N", ge=1, le=MOST_PLAYERS)
    minutes: Real | None = _game(
        None,
        "Choose the length and the events so that the first player finishes in this time.",
        "N",
        gt=0,
        common=True,
        displaces=["squares"],
    )
    turn_seconds: Real = _game(15, "How long one turn takes.", "N", ge=QUICKEST_TURN, le=SLOWEST_TURN)
    report: bool = _game(False, "Add a page on how the game plays.", formats=DRAWN, redraw=True)
    kit: bool = _game(False, "Add the rules, a die to fold and pawns to cut out.", formats=DRAWN, redraw=True)

    def check(self) -> None:
        super().check()
        check_encoding(self.encoding, self.events)

    @property
    def rules(self) -> Rules:
        return Rules(self.finish, *read_dice(self.dice), self.players, float(self.turn_seconds))
