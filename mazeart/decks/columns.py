"""Finding a table's headings, and which of our columns each one stands for."""

from pathlib import Path
from typing import NamedTuple

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.headings import ColumnHeading, Glossary, bare_heading, other_columns, with_stand_ins
from mazeart.core.tables import ROWS_ABOVE_HEADINGS, Reading, Row, readings
from mazeart.words import Phrase

COLUMNS = ("title", "text", "effect", "picture", "answer", "count", "back", "colour")

_HEADINGS = Glossary(Path(__file__).with_name("headings.toml"))
# The first of these columns that the table lacks.
_STANDS_IN_FOR = {
    "question": ("text", "title"),
    "word": ("title", "text"),
    "front": ("title", "text"),
    "description": ("text",),
    "meaning": ("answer", "text"),
    "pile": ("back",),
}
_ON_THE_FACE = {"title", "text", "effect", "picture", "question", "word", "front", "description"}


class Table(NamedTuple):
    headings: Row
    columns: dict[str, int]
    rows: list[Row]
    lang: str | None
    unread: list[str]
    """The headings of columns that are not ours."""


def read_table(asset: Asset, encoding: str | None) -> Table:
    reading, index = _find_headings(asset, encoding)
    if reading.fault:
        raise reading.fault
    headings = reading.rows[index]
    rows = [row for row in reading.rows[index + 1 :] if row.cells != headings.cells]
    known = _HEADINGS.read(headings.cells)
    lang = next(iter(known.values())).lang
    columns = _columns(headings, dict(sorted(known.items())), asset.name)
    unread = _unread(headings, known, rows, columns, lang, asset.name)
    rows = [row for row in rows if not row.cells.keys().isdisjoint(columns.values())]
    return Table(headings, columns, rows, None if lang == "en" else lang, unread)


def _find_headings(asset: Asset, encoding: str | None) -> tuple[Reading, int]:
    """The sheet, separator and row with the most headings that we know. Title rows may lie above it."""
    found = []
    for reading in readings(asset, encoding):
        widest, above = max((len(row.cells) for row in reading.rows), default=0), 0
        for index, row in enumerate(reading.rows[:ROWS_ABOVE_HEADINGS]):
            roles = {heading.role for heading in _HEADINGS.read(row.cells).values()} - {"aside"}
            # Among the cards, one cell that reads "picture" or "name" is just a word to learn.
            if roles & _ON_THE_FACE and (len(roles) > 1 or len(row.cells) > above):
                found.append(((len(roles), widest <= len(row.cells)), reading, index))
                if len(roles) > 1:
                    break
            above = max(above, len(row.cells))
    if not found:
        raise InputError("decks.no_headings", "cards", file=asset.name, columns=COLUMNS)
    return max(found, key=lambda each: each[0])[1:]


def _at(file: str, row: int) -> Phrase:
    return Phrase("core.row", file=file, row=row)


def _columns(headings: Row, known: dict[int, ColumnHeading], file: str) -> dict[str, int]:
    roles = {heading.role for heading in known.values()}
    if "front" in roles and "answer" not in roles:
        # Flash cards: what is on the back is the answer.
        known = {at: ColumnHeading("answer" if role == "back" else role, lang) for at, (role, lang) in known.items()}
    columns: dict[str, int] = {}
    for at, (role, _) in known.items():
        if role in COLUMNS and (first := columns.setdefault(role, at)) != at:
            both = {"heading": headings.cells[at], "first": headings.cells[first], "column": role}
            raise InputError("decks.repeated_column", "cards", **both).at(_at(file, headings.number))
    return with_stand_ins(columns, known, _STANDS_IN_FOR)


def _unread(
    headings: Row, known: dict[int, ColumnHeading], rows: list[Row], columns: dict[str, int], lang: str, file: str
) -> list[str]:
    """Refuses a column without a heading, or with one of ours misspelt, as its cells would be lost."""
    unread = []
    for at, first in other_columns(rows, columns):
        if at in headings.cells:
            if at not in known and (meant := _meant(headings.cells[at], columns, lang)):
                fault = InputError("decks.misspelt_column", "cards", heading=headings.cells[at], meant=meant)
                raise fault.at(_at(file, headings.number))
            unread.append(headings.cells[at])
        # A data tool writes row numbers before the first heading.
        elif at > min(columns.values()) or not first.cells[at].isdigit():
            raise InputError("decks.unheaded_column", "cards", text=first.cells[at]).at(_at(file, first.number))
    return unread


def _meant(heading: str, columns: dict[str, int], lang: str) -> str | None:
    from difflib import get_close_matches

    words = _HEADINGS.roles["en"] | _HEADINGS.roles[lang]
    lacking = [word for word, role in words.items() if _STANDS_IN_FOR.get(role, (role,))[0] in {*COLUMNS} - {*columns}]
    close = get_close_matches(bare_heading(heading), lacking, n=1, cutoff=0.8)
    # "Country" is not a slip for "count".
    return close[0] if close and abs(len(close[0]) - len(bare_heading(heading))) < 2 else None
