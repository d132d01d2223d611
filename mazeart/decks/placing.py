"""Where each copy of each card is printed."""

from typing import NamedTuple

from mazeart.core.units import Box
from mazeart.decks.model import Card
from mazeart.drawing.scene import Page


class Spot(NamedTuple):
    page: int
    """From 1."""
    box: Box
    """As trimmed."""


class Copy(NamedTuple):
    card: Card
    face: Spot
    back: Spot | None


class Printing(NamedTuple):
    pages: list[Page]
    copies: list[Copy]
