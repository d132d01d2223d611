"""Finding a table's headings, and which of our columns each one stands for."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.tables import ROWS_ABOVE_HEADINGS, Reading, Row, readings
from mazeart.words import Phrase

COLUMNS = ("title", "text", "effect", "picture", "answer", "count", "back", "colour")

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


def bare(cell: str) -> str:
    """Without case, Latin accents, spaces, punctuation or a remark in brackets."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell[:80].casefold()))
    return text if text == "#" else re.sub(r"\(.*\)|[\W_]", "", unicodedata.normalize("NFC", text))


@cache
def _roles() -> dict[str, dict[str, str]]:
    """By language and heading."""
    tables = tomllib.loads(Path(__file__).with_name("headings.toml").read_text("utf-8"))
    return {lang: {word: role for role in table for word in table[role].split()} for lang, table in tables.items()}


def _known(cells: Mapping[int, str]) -> tuple[dict[int, str], str]:
    """The role of each heading that we know, and the language that has most of them."""
    words, roles = {at: bare(cell) for at, cell in cells.items()}, _roles()
    langs = sorted(roles, key=lambda lang: -sum(word in roles[lang] for word in words.values()))
    found = {at: roles[lang][word] for lang in reversed(langs) for at, word in words.items() if word in roles[lang]}
    return dict(sorted(found.items())), langs[0]


def read_table(asset: Asset, encoding: str | None) -> Table:
    reading, index = _find_headings(asset, encoding)
    if reading.fault:
        raise reading.fault
    headings = reading.rows[index]
    rows = [row for row in reading.rows[index + 1 :] if row.cells != headings.cells]
    roles, lang = _known(headings.cells)
    columns = _columns(headings, roles, asset.name)
    unread = _unread(headings, roles, rows, columns, lang, asset.name)
    rows = [row for row in rows if not row.cells.keys().isdisjoint(columns.values())]
    return Table(headings, columns, rows, None if lang == "en" else lang, unread)


def _find_headings(asset: Asset, encoding: str | None) -> tuple[Reading, int]:
    """The sheet, separator and row with the most headings that we know. Title rows may lie above it."""
    found = []
    for reading in readings(asset, encoding):
        widest, above = max((len(row.cells) for row in reading.rows), default=0), 0
        for index, row in enumerate(reading.rows[:ROWS_ABOVE_HEADINGS]):
            roles = set(_known(row.cells)[0].values()) - {"aside"}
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


def _columns(headings: Row, roles: dict[int, str], file: str) -> dict[str, int]:
    if "front" in roles.values() and "answer" not in roles.values():
        # Flash cards: what is on the back is the answer.
        roles = {at: "answer" if role == "back" else role for at, role in roles.items()}
    columns: dict[str, int] = {}
    for at, role in roles.items():
        if role in COLUMNS and (first := columns.setdefault(role, at)) != at:
            both = {"heading": headings.cells[at], "first": headings.cells[first], "column": role}
            raise InputError("decks.repeated_column", "cards", **both).at(_at(file, headings.number))
    for role, stands_in_for in _STANDS_IN_FOR.items():
        for at in (at for at in roles if roles[at] == role):
            if lacking := [column for column in stands_in_for if column not in columns]:
                columns[lacking[0]] = at
    return dict(sorted(columns.items(), key=lambda column: column[1]))


def _unread(
    headings: Row, roles: dict[int, str], rows: list[Row], columns: dict[str, int], lang: str, file: str
) -> list[str]:
    """Refuses a column without a heading, or with one of ours misspelt, as its cells would be lost."""
    unread = []
    for at in sorted({at for row in rows for at in row.cells} - set(columns.values())):
        first = next(row for row in rows if at in row.cells)
        if at in headings.cells:
            if at not in roles and (meant := _meant(headings.cells[at], columns, lang)):
                fault = InputError("decks.misspelt_column", "cards", heading=headings.cells[at], meant=meant)
                raise fault.at(_at(file, headings.number))
            unread.append(headings.cells[at])
        # A data tool writes row numbers before the first heading.
        elif at > min(columns.values()) or not first.cells[at].isdigit():
            raise InputError("decks.unheaded_column", "cards", text=first.cells[at]).at(_at(file, first.number))
    return unread


def _meant(heading: str, columns: dict[str, int], lang: str) -> str | None:
    from difflib import get_close_matches

    words = _roles()["en"] | _roles()[lang]
    lacking = [word for word, role in words.items() if _STANDS_IN_FOR.get(role, (role,))[0] in {*COLUMNS} - {*columns}]
    close = get_close_matches(bare(heading), lacking, n=1, cutoff=0.8)
    # "Country" is not a slip for "count".
    return close[0] if close and abs(len(close[0]) - len(bare(heading))) < 2 else None
