"""The sizes of cards and tokens."""

import re
from typing import NamedTuple

from mazeart.core.errors import InputError
from mazeart.core.units import INCH, Box, parse_length, plain
from mazeart.drawing.printing.makers import GAMECRAFTER_CARDS

LEAST_CARD, LEAST_TOKEN, LONGEST_SIDE = 20, 12, 300

_SIDES = r"([0-9.,]+) *([a-z\"]*) *[x×*] *([0-9.,]+) *([a-z\"]*)"


class CardSize(NamedTuple):
    name: str
    width: float
    height: float

    def __str__(self) -> str:
        return self.name

    @property
    def is_round(self) -> bool:
        return self.name == "token"

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


SIZES = {name: CardSize(name, *sides) for name, sides in (GAMECRAFTER_CARDS | {"token": (INCH, INCH)}).items()}
POKER = SIZES["poker"]


def parse_card(typed: object) -> CardSize:
    """A name, or width and height. Without a unit they are millimetres."""
    text = plain("x".join(map(str, typed)) if isinstance(typed, list | tuple) and not hasattr(typed, "name") else typed)
    if text in SIZES:
        return SIZES[text]
    if not (found := re.fullmatch(_SIDES, text.replace(",", "."))):
        raise InputError("decks.not_a_card", typed=typed, names=list(SIZES))
    unit = found[4] or found[2] or "mm"
    width, height = parse_length(found[1] + (found[2] or unit)), parse_length(found[3] + unit)
    if min(width, height) < LEAST_CARD or max(width, height) > LONGEST_SIDE:
        raise InputError("decks.card_out_of_range", width=width, height=height, least=LEAST_CARD, most=LONGEST_SIDE)
    return CardSize(text.replace(" ", ""), width, height)
