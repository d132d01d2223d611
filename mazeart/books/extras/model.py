"""What one of these pages says, and the look in which it is drawn."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from mazeart.core.units import Box
from mazeart.drawing.scene import Item, Symbol
from mazeart.drawing.text.faces import Typeface


class ExtraWords(NamedTuple):
    title: str
    subtitle: str
    author: str
    notice: str
    year: int | None
    puzzles: int
    chapters: Sequence[tuple[str, int]]
    """The name and the page of each."""


class PageDress(Protocol):
    """The book's own look, on a page without a puzzle."""

    ink: str
    """Of small words on a card."""
    accent: str
    face: Typeface

    def background(self, horizon: float, taken: Sequence[Item]) -> tuple[str | None, list[Item]]:
        """The page's colour and what lies on it, clear of what is `taken`. Any ground begins at this share of it."""

    def heading(self, text: str, box: Box) -> list[Item]: ...

    def note(self, text: str, box: Box, size: float) -> list[Item]:
        """Smaller words, straight on the background."""

    def card(self, box: Box) -> list[Item]:
        """To read from, or to write on."""

    def picture(self, box: Box) -> list[Item]: ...

    def motifs(self) -> Sequence[Symbol]:
        """Line drawings in the unit square, if the book has any."""
