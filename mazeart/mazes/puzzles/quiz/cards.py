"""Questions before they have a place in a maze."""

from collections.abc import Mapping
from typing import NamedTuple

from mazeart.core.assets import Asset

LEAST_QUESTIONS = 6
"""On the way from start to goal."""


class Card(NamedTuple):
    text: str
    answer: str
    wrong: tuple[str, ...]


class Deck(NamedTuple):
    cards: list[Card]
    art: Mapping[str, str | Asset] = {}
    """By the text that stands for it."""
