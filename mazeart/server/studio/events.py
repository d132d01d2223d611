"""Rows for the page's events table: from a file, from a paste, or from a board that was dealt."""

import csv
import io
import json
from typing import TYPE_CHECKING

from mazeart.boards.options import BoardRecipe
from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError
from mazeart.server.jobs import Answer, Order

if TYPE_CHECKING:
    from mazeart.boards.game.track import Track

COLUMNS = ("square", "text", "effect", "icon")


def table(order: Order) -> Answer:
    """A whole table comes back as `rows`. A paste with no headings comes back as `cells`, to go where it was put."""
    from mazeart.boards.events.table import column_named, typed_rows

    options = dict(order.options)
    is_pasted = options.pop("pasted", False)
    recipe = BoardRecipe.read_options(options, Uploads(order.files))
    if not isinstance(recipe.events, Asset):
        raise InputError("server.no_table", "events")
    if is_pasted:
        cells = _cells(recipe.events.text("utf_8"))
        first = [cell for line in cells[:1] for cell in line if cell]
        if not first or sum(column_named(cell) is not None for cell in first) < min(2, len(first)):
            return _answer(cells=cells)
    rows, unread = typed_rows(recipe.events, recipe.encoding)
    return _answer(rows=[[row.get(column, "") for column in COLUMNS] for row in rows], unread=unread)


def _cells(text: str) -> list[list[str]]:
    try:
        cells = [line[: len(COLUMNS) + 1] for line in csv.reader(io.StringIO(text, newline=""), "excel-tab")]
    except csv.Error:
        raise InputError("server.paste_not_table", "events") from None
    limits.SQUARES.check(len(cells), "server.paste_too_long", "events")
    return cells


def _answer(**parts: object) -> Answer:
    return Answer("events.json", json.dumps(parts).encode())


def dealt_rows(track: "Track") -> list[list[str]]:
    """The events of the main road, as an events file would give them."""
    return [
        [square.label, square.text, square.caption, square.icon if isinstance(square.icon, str) else ""]
        for square in track.squares[1 : track.goal]
        if square.text or square.effect
    ]
