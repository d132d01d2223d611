"""A class list: one name a line, or a table with columns of names."""

import re

from mazeart.books.class_lists.columns import entries_under, entries_without_header, find_headers
from mazeart.books.class_lists.entries import pupils_among
from mazeart.books.class_lists.name_words import could_be_name
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.tables import Reading, Row, readings
from mazeart.words import Phrase

_COLUMN_GAP = re.compile(" {3,}")


def read_names(asset: Asset, encoding: str | None = None) -> list[str]:
    """The pupils, without headings, titles, teachers, totals or numbers."""
    reading = _best_reading(asset, encoding)
    if reading.fault:
        raise reading.fault
    rows = _typed_lines(asset.text(encoding), reading) if reading.separator == "," else reading.rows
    try:
        headers = find_headers(rows)
        names = pupils_among(entries_under(headers, rows) if headers else entries_without_header(rows))
    except InputError as error:
        raise error.at(Phrase("core.row", file=asset.name, row=error.values["row"])) from None
    if not names:
        raise InputError("class_lists.no_names", "names", file=asset.name)
    for name in names:
        limits.TEXT_LENGTH.check(len(name), "class_lists.name_too_long", "names", file=asset.name, name=name)
    return names


def _best_reading(asset: Asset, encoding: str | None) -> Reading:
    """The one sheet with a list, or the separator that makes most sense of the text."""
    ways = [reading for reading in readings(asset, encoding) if reading.rows or reading.fault]
    for way in ways:
        cells = sum(len(row.cells) for row in way.rows)
        limits.CLASS_LIST_CELLS.check(cells, "class_lists.too_big", "names", file=asset.name)
        limits.CLASS_LIST_ROWS.check(len(way.rows), "class_lists.too_big", "names", file=asset.name)
    if len(ways) > 1 and not ways[0].separator:
        ways = [way for way in ways if find_headers(way.rows)] or [way for way in ways if _has_names(way)]
        if len(ways) > 1:
            raise InputError("class_lists.several_sheets", "names", file=asset.name)
    return max(ways, key=_sense) if len(ways) > 1 else next(iter(ways), Reading([]))


def _has_names(reading: Reading) -> bool:
    return any(could_be_name(cell) for row in reading.rows for cell in row.cells.values())


def _sense(reading: Reading) -> tuple[int, bool, int]:
    # A comma may be part of a name, which the other separators never are.
    parts_most_rows = 2 * sum(max(row.cells) > 0 for row in reading.rows) > len(reading.rows)
    cells = sum(len(row.cells) for row in reading.rows)
    return _headings(reading), parts_most_rows and reading.separator != ",", cells


def _headings(reading: Reading) -> int:
    """How many cells its header has."""
    return next((len(reading.rows[header.place].cells) for header in find_headers(reading.rows)), 0)


def _typed_lines(text: str, reading: Reading) -> list[Row]:
    """Whole lines, if the commas are punctuation, as in "Berg, Anna". Otherwise the columns that they part."""
    if _headings(reading) > 1 or re.search(r'^ *"|,[^\s]|^ *,', text, re.MULTILINE):
        return reading.rows
    lines = [line.strip().strip("\0\ufeff\u200b, ") for line in re.split(r"\r\n?|\n", text)]
    # Runs of spaces line up columns, if most lines have them.
    aligned = 2 * sum(bool(_COLUMN_GAP.search(line)) for line in lines) > len(reading.rows)
    return [
        Row(number, dict(enumerate(re.split(" {2,}", line) if aligned else [line])))
        for number, line in enumerate(lines, 1)
        if line
    ]
