"""The options of a sugoroku board."""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import AfterValidator

from mazeart.boards.game.track import (
    FINISHES,
    MOST_PLAYERS,
    QUICKEST_TURN,
    SHORTEST_ROAD,
    SLOWEST_TURN,
    Rules,
    read_dice,
)
from mazeart.boards.layout.catalogue import FLOORS, LAYOUTS, check_layout
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.core.units import plain
from mazeart.core.validation import Parsed, one_of
from mazeart.product.option import A_FILE, DRAWN, Encoding, Real, Size, Whole, check_encoding, file_or, option
from mazeart.product.printed_options import SplitRecipe
from mazeart.words import OptionName

_OWN_EVENTS = ("events", A_FILE)
_EVENT_WORDS = ("auto", "none")


def _dice(typed: object) -> str:
    return "{}d{}".format(*read_dice(typed))


def _length(squares: int) -> int:
    if squares < SHORTEST_ROAD:
        raise InputError("options.road_too_short", squares=squares, least=SHORTEST_ROAD)
    limits.SQUARES.check(squares, "options.too_many_squares")
    return squares


def _game(default: object, help: str, metavar: str = "", **more: Any) -> Any:
    return option(default, help, **{"group": "Game", "metavar": metavar, **more})


Events = Annotated[
    str | Asset,
    file_or(
        "records", word=lambda typed: plain(typed) if plain(typed) in _EVENT_WORDS else None, examples=_EVENT_WORDS
    ),
]
Dice = Annotated[str, Parsed(_dice, {"type": "string", "examples": ["1d6", "2d6", "1d4"]})]


class BoardRecipe(SplitRecipe):
    """A sugoroku board, with your own events or automatic ones, and how long it takes to play."""

    kind = "board"
    formats = ("pdf", "svg", "png", "jpg", "webp", "json")
    default_theme = "meadow"
    theme_tables = ("palette", "text", "board")
    example = "mazeart board --theme space --minutes 20 --players 4 --kit -o board.pdf"

    layout: Annotated[str, one_of(*LAYOUTS)] = option("winding", "The shape of the road.", group="Road", common=True)
    squares: Annotated[Whole, AfterValidator(_length)] | None = option(
        None,
        "The goal's number. Without it 40, or what suits the events file, --minutes or the floor.",
        group="Road",
        metavar="N",
        common=True,
    )
    size: Size | None = option(
        None,
        "The floor of walk and cave, in tiles.",
        group="Road",
        metavar="WxH",
        needs=("layout", *FLOORS),
        unmet="options.size_without_floor",
    )
    straightness: Real | None = option(
        None,
        "From 0, a road that turns all the time, to 1, long straight runs.",
        group="Road",
        metavar="0..1",
        ge=0,
        le=1,
    )
    forks: Whole = option(0, "Side roads that leave and rejoin.", group="Road", metavar="N", ge=0, le=100)
    events: Events = _game(
        "auto",
        "Your own events (CSV, TSV, xlsx or ods), auto to have them dealt, or none for squares to write in.",
        "FILE|auto|none",
        common=True,
    )
    fill: bool = _game(False, "Deal automatic events around those of the file.", needs=_OWN_EVENTS)
    encoding: Encoding | None = _game(
        None, "The encoding of the events file, if it is misread.", "NAME", needs=_OWN_EVENTS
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
        check_layout(self.layout, self.squares, self.size, self.straightness, self.forks)

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        for name in () if self.lettered or self.report or self.kit else self.must_show(formats, among):
            if name in ("title", "lang") or (name == "events" and self.holds(_OWN_EVENTS)):
                raise NeedlessOptionError("options.theme_without_text", name, name=OptionName(name), layout=self.layout)
        super().check_outputs(formats, among)

    @property
    def on_floor(self) -> bool:
        return self.layout in FLOORS

    @property
    def lettered(self) -> bool:
        return not (self.on_floor and self.look.board.flat)

    @property
    def rules(self) -> Rules:
        return Rules(self.finish, *read_dice(self.dice), self.players, float(self.turn_seconds))
