"""The options of a board's game, and of the pages that go with it."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from mazeart.boards.extras.own_pawns import read_pawns
from mazeart.boards.game.track import (
    FINISHES,
    MOST_PLAYERS,
    QUICKEST_TURN,
    RIGHT_ANSWERS,
    SLOWEST_TURN,
    Rules,
    read_dice,
)
from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.core.units import plain
from mazeart.core.validation import one_of
from mazeart.product.encoding_option import Encoding, check_encoding, has_encoding
from mazeart.product.option import A_FILE, DRAWN, File, Real, Whole, file_or, option, parse_text
from mazeart.product.printed_options import SplitRecipe
from mazeart.words import OptionName

OWN_EVENTS = ("events", A_FILE)
NO_CAPTION = "none"
_EVENT_WORDS = ("auto", "none")


def _dice(typed: object) -> str:
    return read_dice(typed).dice_text


def _caption(typed: object) -> str:
    text = " ".join(parse_text(typed).splitlines())
    return NO_CAPTION if plain(text) in (NO_CAPTION, "") else text


def _card(typed: object) -> str:
    from mazeart.decks.sizes import parse_card

    if (size := parse_card(typed)).is_round:
        raise InputError("cards.no_tokens")
    return size.name


_kit = partial(option, group="Kit", formats=DRAWN, redraw=True)
_game = partial(option, group="Game")

Events = Annotated[
    str | Asset,
    file_or(
        "records", word=lambda typed: plain(typed) if plain(typed) in _EVENT_WORDS else None, examples=_EVENT_WORDS
    ),
]
Dice = Annotated[
    str, Parsed(_dice, {"type": "string", "x-takes": ["numbers"], "examples": ["1d6", "2d6", "1d4", "1,1,2,2,3,3"]})
]
Caption = Annotated[str, Parsed(_caption, {"type": "string", "examples": [NO_CAPTION]})]
Pawns = Annotated[
    Asset, Parsed(read_pawns, {"type": "string", "x-takes": ["names"], "examples": ["cat,dog,🐸"]}, with_info=True)
]
CardSize = Annotated[str, Parsed(_card, {"type": "string", "examples": ["poker", "bridge", "mini", "tarot", "square"]})]


class GameOptions(SplitRecipe):
    events: Events = _game(
        "auto",
        "Your own events (CSV, TSV, xlsx or ods), auto to have them dealt, or none for squares to write in.",
        "FILE|auto|none",
        common=True,
    )
    fill: bool = _game(False, "Deal automatic events around those of the file.", needs=OWN_EVENTS)
    cards: Annotated[Asset, file_or("records")] | None = _game(
        None, "A table of cards, as for `mazeart deck`, to draw on squares with the effect card.", "FILE"
    )
    right_answers: Real = _game(
        RIGHT_ANSWERS, "The per cent of the cards' questions that players get right.", "N", ge=0, le=100, needs="cards"
    )
    encoding: Encoding | None = _game(None, "The encoding of the events, cards or rules, if it is misread.", "NAME")
    finish: Annotated[str, one_of(*FINISHES)] = _game(
        "pass", "What a roll past the goal does: it wins, it is lost, or the rest is walked back."
    )
    dice: Dice = _game("1d6", "How many dice and their faces, or the numbers on one die.", "NdM|A,B,...")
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
    caption: Caption | None = _game(
        None, "Your own words for the strip under the title, or none.", "TEXT|none", formats=DRAWN, redraw=True
    )
    kit: bool = _kit(False, "Add the rules, a die to fold, pawns to cut out and any cards.")
    rules: File | None = _kit(
        None, "Add your own rules, from text or Markdown, in place of the kit's.", "FILE", verbatim=True
    )
    pawns: Pawns | None = _kit(None, "The pawns' figures: emoji, drawings' names or pictures.", "A,B,...", needs="kit")
    card: CardSize = _kit("poker", "The size of the cards.", "NAME|WxH", needs="cards")
    backs: Annotated[str, one_of("duplex", "fold", "none")] = _kit(
        "duplex",
        "Print the cards' backs on the other side, beside the faces to fold over, or not at all.",
        needs="cards",
    )

    def check(self) -> None:
        super().check()
        files = [file for file in (self.events, self.cards, self.rules) if isinstance(file, Asset)]
        if self.encoding and not files:
            needed = [OptionName(*OWN_EVENTS), OptionName("cards"), OptionName("rules")]
            raise NeedlessOptionError("options.needs", "encoding", name=OptionName("encoding"), needed=needed)
        if files and not any(map(has_encoding, files)):
            check_encoding(self.encoding, files[0])

    def encoding_of(self, file: Asset) -> str | None:
        """Among several files, --encoding is not meant for one that is plainly UTF-8."""
        is_alone = sum(isinstance(each, Asset) for each in (self.events, self.cards, self.rules)) == 1
        is_unicode = self.encoding and not is_alone and file.data.decode(errors="ignore").encode() == file.data
        return None if is_unicode or not has_encoding(file) else self.encoding

    @property
    def game_rules(self) -> Rules:
        """Without what the cards do."""
        dice, seconds, right = read_dice(self.dice), float(self.turn_seconds), float(self.right_answers)
        return replace(dice, finish=self.finish, players=self.players, turn_seconds=seconds, right_answers=right)
