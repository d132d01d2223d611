"""A deck: the rows of a table, each of which is one card and its number of copies."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mazeart.art import Art
from mazeart.words import Phrase

WORDED = ("title", "text", "effect", "answer", "back")
"""The columns that hold words to print."""


@dataclass(frozen=True)
class Card:
    row: int
    """From 1, as a spreadsheet shows it."""
    title: str = ""
    text: str = ""
    effect: str = ""
    """As typed. A deck only prints it."""
    answer: str = ""
    picture: Art | None = None
    """The user's own is upright, scaled down and without metadata."""
    count: int = 1
    back: str = ""
    back_picture: Art | None = None
    colour: str | None = None

    @property
    def pile(self) -> tuple[str, Art | None]:
        """The same for all the cards that are shuffled together."""
        return self.back, self.back_picture


@dataclass(frozen=True, eq=False)
class Deck:
    file: str
    rows: tuple[Card, ...]
    lang: str | None = None
    """The language of its headings, unless that is English."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """What each of our columns was headed as."""
    notes: tuple[Phrase, ...] = ()
    """What was read, and what was not."""

    @property
    def count(self) -> int:
        return sum(card.count for card in self.rows)

    def copies(self) -> list[Card]:
        return [card for card in self.rows for _ in range(card.count)]

    def place(self, row: int, column: str) -> Phrase:
        """A cell, for `InputError.at` and `blaming`."""
        return Phrase("decks.cell", file=self.file, row=row, heading=self.headings.get(column, column))
