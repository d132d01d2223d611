"""A table of cards as a deck."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mazeart.art import Art
from mazeart.core import limits
from mazeart.core.assets import Asset, Resolver
from mazeart.core.errors import InputError
from mazeart.core.headings import bare_heading
from mazeart.core.tables import Row, encoding_note
from mazeart.decks.cells import read_colour, read_count, read_picture, read_words, split_back
from mazeart.decks.columns import Table, read_table
from mazeart.decks.model import Card, Deck
from mazeart.themes.drawings import is_drawing
from mazeart.words import Phrase

_NOTHING = ("-", "–", "—", "ー", "－")
_PILES_LISTED = 12
_TOTALS = ("", "total", "totals", "sum", "suma", "soma", "summe", "gesamt", "合計", "計", "合计", "总计", "합계")


class _CardPictures:
    """Reads each picture once."""

    def __init__(self, folder: Resolver) -> None:
        self._folder = folder
        self._read: dict[str, Art] = {}
        self._files = 0

    def read(self, typed: str) -> Art:
        if typed not in self._read:
            art = read_picture(typed, self._folder)
            if isinstance(art, Asset):
                from mazeart.drawing.clean_copies import clean_copy

                self._files += 1
                limits.DECK_PICTURES.check(self._files, "decks.too_many_pictures", "cards")
                art = clean_copy(art)
            self._read[typed] = art
        return self._read[typed]


def read_cards(asset: Asset, encoding: str | None = None) -> Deck:
    """The cards of a CSV, TSV, xlsx or ods file, with the pictures that it names."""
    table = read_table(asset, encoding)
    limits.DECK_CARDS.check(len(table.rows), "decks.too_many_cards", "cards", file=asset.name)
    deck = Deck(asset.name, (), table.lang, {name: table.headings.cells[at] for name, at in table.columns.items()})
    pictures, drawn_backs = _CardPictures(asset.beside), _drawn_backs(table)
    cards = [_card(row, table, deck, pictures, drawn_backs) for row in table.rows if _typed(row, table)]
    total = cards.pop() if _ends_in_total(cards) else None
    deck = replace(deck, rows=tuple(card for card in cards if card.count))
    if not deck.rows:
        raise InputError("decks.no_cards", "cards", file=asset.name)
    limits.DECK_CARDS.check(deck.count, "decks.too_many_cards", "cards", file=asset.name)
    summed = Phrase("decks.total_row", row=total.row) if total else None
    notes = *_notes(deck, table, cards, drawn_backs), summed, encoding_note(asset, encoding)
    return replace(deck, notes=tuple(filter(None, notes)))


def _drawn_backs(table: Table) -> list[str]:
    """The backs that name our drawings. Among labels, "castle" is a label too."""
    typed = dict.fromkeys(row.cells.get(table.columns.get("back", -1), "") for row in table.rows)
    words = [back for back in typed if back and back not in _NOTHING and not split_back(back)[1]]
    return words if all(map(is_drawing, words)) else []


def _typed(row: Row, table: Table) -> dict[str, str]:
    """By column. A dash is how people fill an empty cell, but it may be all that a card says."""
    cells = {column: row.cells[at] for column, at in table.columns.items() if at in row.cells}
    return {name: cell for name, cell in cells.items() if cell not in _NOTHING or name in ("title", "text", "answer")}


def _card(row: Row, table: Table, deck: Deck, pictures: _CardPictures, drawn_backs: list[str]) -> Card:
    values: dict[str, Any] = {}
    for column, typed in _typed(row, table).items():
        try:
            if column == "back":
                label, picture = ("", typed) if typed in drawn_backs else split_back(typed)
                values |= {"back": read_words(label), "back_picture": pictures.read(picture) if picture else None}
            else:
                readers = {"picture": pictures.read, "count": read_count, "colour": read_colour}
                values[column] = readers.get(column, read_words)(typed)
        except InputError as error:
            error.option = "cards"
            raise error.at(deck.place(row.number, column)) from None
    card = Card(row.number, **values)
    if card.answer and _is_blank(card):
        raise InputError("decks.answer_alone", "cards").at(deck.place(row.number, "answer"))
    return card


def _ends_in_total(cards: list[Card]) -> bool:
    """Whether the last row only adds up the counts above it."""
    if len(cards) < 3 or (last := cards[-1]).picture or last.count != sum(card.count for card in cards[:-1]):
        return False
    return bare_heading(last.title + last.text + last.effect + last.back) in _TOTALS


def _is_blank(card: Card) -> bool:
    return not (card.title or card.text or card.effect or card.picture)


def _notes(deck: Deck, table: Table, cards: list[Card], drawn_backs: list[str]) -> Iterator[Phrase]:
    columns = [
        name if bare_heading(heading) == name else Phrase("decks.heading_as", heading=heading, column=name)
        for name, heading in deck.headings.items()
    ]
    yield Phrase("decks.read", file=deck.file, rows=len(deck.rows), cards=deck.count, columns=columns)
    if table.unread:
        yield Phrase("decks.unread_columns", headings=table.unread)
    piles = Counter(card.pile for card in deck.copies())
    if 1 < len(piles) <= _PILES_LISTED:
        named = [
            Phrase("decks.pile", name=label or str(art or "-"), count=count) for (label, art), count in piles.items()
        ]
        yield Phrase("decks.piles", piles=named)
    if drawn_backs:
        yield Phrase("decks.drawn_backs", names=drawn_backs[:5])
    if left_out := [card.row for card in cards if not card.count]:
        yield Phrase("decks.left_out", count=len(left_out), row=left_out[0])
    if blank := [card for card in deck.rows if _is_blank(card)]:
        yield Phrase("decks.blank_cards", count=sum(card.count for card in blank), row=blank[0].row)
