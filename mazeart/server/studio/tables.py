"""Rows for the page's tables, from a file or a paste. Each is read by the code that reads it for the command line."""

import csv
import io
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from mazeart.books.options import BookRecipe
from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError
from mazeart.server.answers import Answer
from mazeart.server.jobs import Order

Rows = list[dict[str, str]]
Read = tuple[Rows, list[str]]
"""The rows as typed and unchecked, and the headings of columns that are not ours."""

PASTED_CELLS = limits.Limit(100_000, "cells", "A table that is pasted into the studio")
_MOST_COLUMNS = 50


class TableKind(NamedTuple):
    read: Callable[[Asset, str | None], Read]
    columns: tuple[str, ...]
    """Those of a new table."""
    prompt: str
    """The column that a bare list belongs in."""
    more: tuple[str, ...] = ()
    """Those that can be added."""
    picture: str = ""
    takes_drawings: bool = False
    """Whether that column takes the names of our drawings."""
    stays: bool = False
    """Whether the whole work is made from it, so that it never gives way to another option."""


def _events(file: Asset, encoding: str | None) -> Read:
    from mazeart.boards.events.table import typed_rows

    rows, unread = typed_rows(file, encoding)
    return [{name: cell for name, cell in row.items() if name != "photo"} for row in rows], list(unread)


def _cards(file: Asset, encoding: str | None) -> Read:
    from mazeart.decks.columns import read_table

    table = read_table(file, encoding)
    return [{name: row.cells.get(at, "") for name, at in table.columns.items()} for row in table.rows], table.unread


def _pages(file: Asset, encoding: str | None) -> Read:
    from mazeart.books.rows.reading import read_table

    table = read_table(file, encoding)
    rows = [{"no": str(at), "chapter": row.chapter, **row.cells} for at, row in enumerate(table.rows, 1)]
    return rows, table.unused


def _names(file: Asset, encoding: str | None) -> Read:
    from mazeart.books.class_lists.reading import read_names

    return [{"name": name} for name in read_names(file, encoding)], []


def _quiz(file: Asset, encoding: str | None) -> Read:
    from mazeart.mazes.puzzles.quiz.table import typed_rows

    return typed_rows(file, encoding)


def _follow(file: Asset, encoding: str | None) -> Read:
    from mazeart.mazes.puzzles.follow.table import typed_rows

    return typed_rows(file, encoding)


_OF_A_PAGE = ("instruction", "story", "episode", "text", "age", "grid", "size", "style", "theme", "word", "seed")
_OF_A_PUZZLE = ("follow", "quiz", "numbers", "reveal", "reveal_text", "keys", "collect", "avoid", "which")
TABLES = {
    "events": TableKind(_events, ("square", "text", "effect", "icon"), "text", ("size",), "icon", True),
    "cards": TableKind(
        _cards, ("title", "text", "picture", "count"), "text", ("effect", "answer", "back", "colour"), "picture", True
    ),
    "pages": TableKind(
        _pages, ("chapter", "title", "shape", "difficulty"), "title", (*_OF_A_PAGE, *_OF_A_PUZZLE), "shape", stays=True
    ),
    "names": TableKind(_names, ("name",), "name", stays=True),
    "quiz": TableKind(_quiz, ("question", "answer", "wrong 1", "wrong 2"), "question", ("wrong 3",), "question"),
    "follow": TableKind(_follow, ("right", "wrong"), "right"),
}


class _Cursor(BaseModel):
    columns: list[str]
    column: str
    is_at_end: bool


def table(option: str, order: Order) -> Answer:
    """`is_whole` says that it had headings, and so replaces the page's table. Other rows go in at the cursor."""
    if not isinstance(name := order.options.get("file"), str):
        raise InputError("server.no_table", option)
    file, kind = Uploads(order.files).read(name), TABLES[option]
    if "pasted" in order.options:
        try:
            cursor = _Cursor.model_validate(order.options["pasted"])
        except ValidationError:
            raise InputError("server.no_table", option) from None
        answer = _pasted(option, file, cursor)
    else:
        given = BookRecipe.read_options({"encoding": order.options.get("encoding")}, Uploads())
        answer = _whole(kind, *kind.read(file, given.encoding))
    return Answer("table.json", json.dumps(answer).encode())


def _whole(kind: TableKind, rows: Rows, unread: list[str]) -> dict[str, Any]:
    from mazeart.core.tables import as_shown

    filled = [column for row in rows for column, cell in row.items() if as_shown(cell)]
    columns = list(dict.fromkeys([*kind.columns, *filled]))
    return {"is_whole": True, "columns": columns, "rows": rows, "unread": unread}


def _pasted(option: str, file: Asset, cursor: _Cursor) -> dict[str, Any]:
    kind, lines = TABLES[option], _cells(file.text("utf_8"), option)
    if option == "names":
        return {"columns": kind.columns, "rows": kind.read(file, "utf_8")[0]}
    if _has_headings(kind, lines):
        return _whole(kind, *kind.read(file, "utf_8"))
    width = max(map(len, lines), default=0)
    columns = cursor.columns[_first_column(option, lines, width, cursor) :][:width]
    rows = [dict(zip(columns, [*line, *[""] * width], strict=False)) for line in lines]
    return {"columns": columns, "rows": rows, "is_cut": width > len(columns)}


def _cells(text: str, option: str) -> list[list[str]]:
    PASTED_CELLS.check(text.count("\t") + text.count("\n"), "server.paste_too_long", option)
    try:
        lines = list(csv.reader(io.StringIO(text, newline=""), "excel-tab", strict=True))
    except csv.Error:
        # Google Sheets leaves a cell's own quotation marks as they are.
        lines = [line.split("\t") for line in text.splitlines()]
    for line in lines:
        while line and not line[-1].strip():
            line.pop()
    return [[cell.strip() for cell in line] for line in lines]


def _has_headings(kind: TableKind, lines: list[list[str]]) -> bool:
    """Whether the top row that is as wide as the table reads as headings. One word such as "picture" may be a card."""
    filled = [line for line in lines if any(line)]
    headings = next((line for line in filled[:3] if sum(map(bool, line)) > 1), filled[0] if filled else [])
    headings = [cell for cell in headings if cell][:_MOST_COLUMNS]
    if len(headings) == 1 and len(parts := re.split("[,;]", headings[0], maxsplit=_MOST_COLUMNS)) > 1:
        # CSV from a text editor, or a sentence with a comma. Only the first has nothing but our headings.
        return _columns_known(kind, parts) == len(parts)
    known = _columns_known(kind, headings)
    if known is None:
        # Beside two that we know, one that is repeated or misspelt is refused in the reader's own words.
        return sum(_columns_known(kind, [cell]) or 0 for cell in headings) >= 2
    return known >= min(2, len(headings))


def _columns_known(kind: TableKind, headings: list[str]) -> int | None:
    """None if the reader refuses them."""
    sample = io.StringIO()
    csv.writer(sample, "excel-tab").writerows([headings, ["1"] * len(headings)])
    try:
        rows, _ = kind.read(Asset("pasted.tsv", sample.getvalue().encode()), "utf_8")
    except InputError:
        return None
    return sum(bool(cell) for row in rows[:1] for name, cell in row.items() if name != "no")


def _first_column(option: str, lines: list[list[str]], width: int, cursor: _Cursor) -> int:
    """The cursor's, unless the cells plainly begin elsewhere."""
    columns = cursor.columns
    at = columns.index(cursor.column) if cursor.column in columns else 0
    if option == "events" and columns[:2] == ["square", "text"] and at < 2:
        from mazeart.boards.events.effects import read_place

        squares = sum(not line or not line[0] or bool(read_place(line[0][:20])) for line in lines)
        return at if at == 1 and width == 1 else int(2 * squares <= len(lines))
    # In the empty last row the cursor is only where the prompt was.
    if cursor.is_at_end and width > 1:
        return max(0, min(at, len(columns) - width)) if option == "pages" else 0
    return at
