"""Where each copy of each card is printed."""

from typing import NamedTuple

from mazeart.core.units import Box
from mazeart.decks.model import Card
from mazeart.drawing.scene import Page
from mazeart.words import Phrase


class CardPlace(NamedTuple):
    page: int
    """From 1."""
    box: Box
    """As trimmed."""


class Copy(NamedTuple):
    card: Card
    face: CardPlace
    back: CardPlace | None


class Printing(NamedTuple):
    pages: list[Page]
    copies: list[Copy]
    notes: list[Phrase]
    """What to do with the pages."""
