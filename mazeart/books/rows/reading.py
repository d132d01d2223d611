"""The rows of a table of puzzles, with each column known by the option that it sets."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from mazeart.books.options import BookRecipe
from mazeart.books.place import RowSource
from mazeart.core import limits
from mazeart.core.assets import Asset, Resolver, toml_beside
from mazeart.core.errors import InputError, nearest
from mazeart.core.headings import bare_heading
from mazeart.core.tables import SPOILT_CELL, Row, as_number, as_shown, headed_rows
from mazeart.core.units import plain
from mazeart.mazes.options import MazeRecipe
from mazeart.product.printed_options import SplitRecipe
from mazeart.themes.theme import SECTIONS
from mazeart.words import OptionName

CHAPTER, UNUSED = "chapter", ""
# These are the paper's and the printer's, which a book has one of.
_WHOLE_BOOK = {*SplitRecipe.model_fields, "machine", "name_line", "stage"} - {
    *("seed", "theme", "set", "title", "lang", "ink")
}
_SHARES = ("braid", "weave")
_DECIMAL = (*_SHARES, "effort", "across", "cell", "wall_width")
_PRINTED = (CHAPTER, "title", "instruction", "text", "word", "reveal_text", "follow", "decoys")
_TOTAL = re.compile(r"(?i)(totals?|summe|gesamt|合計|合计|합계):?")
_ANY_ART = ("art", "picture", "image", "icon")


class PuzzleRow(NamedTuple):
    cells: dict[str, str]
    """By an option's name or a theme's key."""
    chapter: str
    """The one that begins here."""
    source: RowSource
    folder: Resolver


class PuzzleTable(NamedTuple):
    rows: list[PuzzleRow]
    used: list[str]
    """What its columns were taken for."""
    unused: list[str]
    """The headings of the others."""


@lru_cache(maxsize=2)
def _rows_of(asset: Asset, encoding: str | None) -> tuple[Row, list[Row]]:
    """The headings, which are the row that names most options, and the rows below them."""
    if not (found := headed_rows(asset, encoding, lambda row: sum(bool(_column(cell)) for cell in row.cells.values()))):
        raise InputError("rows.no_headings", "pages", file=asset.name)
    headings, rows = found
    # Printed lists repeat their headings on each page.
    return headings, [row for row in rows if row.cells != headings.cells or len(row.cells) == 1]


def read_table(asset: Asset, encoding: str | None) -> PuzzleTable:
    headings, rows = _rows_of(asset, encoding)
    limits.ROWS_OF_PUZZLES.check(len(rows), "rows.too_many", "pages", file=asset.name)
    columns = dict(_columns(headings, RowSource(asset.name, headings.number, ())))
    if not rows:
        raise InputError("rows.no_rows", "pages", file=asset.name)
    if _TOTAL.fullmatch(word := next(iter(rows[-1].cells.values()))):
        raise RowSource(asset.name, rows[-1].number, ()).blamed(InputError("rows.total", text=word))
    read, current = [], ""
    for row in rows:
        named = ((columns[at], headings.cells[at]) for at in row.cells if columns.get(at))
        source = RowSource(asset.name, row.number, tuple(named))
        for at, cell in row.cells.items():
            if at not in columns:
                raise source.blamed(InputError("rows.unheaded", text=cell, column=at + 1))
            if columns[at] and SPOILT_CELL.fullmatch(cell):
                raise source.blamed(InputError("rows.spoilt", columns[at], text=cell))
        cells = {columns[at]: _as_typed(columns[at], cell) for at, cell in row.cells.items() if columns[at]}
        # A chapter's name may stand on its first row alone, or on all of them.
        chapter = cells.pop(CHAPTER, current)
        read.append(PuzzleRow(cells, "" if chapter == current else chapter, source, asset.beside))
        current = chapter
    unused = [headings.cells[at] for at, name in columns.items() if name == UNUSED]
    return PuzzleTable(read, [name for name in columns.values() if name], unused)


def _as_typed(name: str, cell: str) -> str:
    """A spreadsheet's CSV has numbers as they are shown: with a decimal comma, or a share as a percentage."""
    cell = as_shown(cell) if name in _PRINTED else as_number(cell)
    if name in _DECIMAL:
        cell = re.sub(r"^(\d+),(\d\d?)(?!\d)", r"\1.\2", cell)
    if name in _SHARES and (percent := re.fullmatch(r"(\d{1,3}(?:\.\d+)?) ?%", plain(cell))):
        return f"{float(percent[1]) / 100:g}"
    return cell


def _columns(headings: Row, source: RowSource) -> Iterator[tuple[int, str]]:
    seen = set()
    for at, heading in headings.cells.items():
        name = _column(heading)
        if name is None and bare_heading(heading) in _ANY_ART:
            raise source.blamed(InputError("rows.which_art"), heading)
        if name is None:
            closest = nearest(heading.lower(), sorted({CHAPTER, *MazeRecipe.model_fields} - _WHOLE_BOOK))
            raise source.blamed(InputError("rows.unknown_column", nearest=closest), heading)
        if name in _WHOLE_BOOK:
            code = "rows.whole_book" if name in BookRecipe.model_fields else "rows.not_in_a_book"
            raise source.blamed(InputError(code, name=OptionName(name)), heading)
        if name in seen:
            raise source.blamed(InputError("rows.repeated_column", name=name), heading)
        seen |= {name} - {UNUSED}
        yield at, name


def _column(heading: str) -> str | None:
    return _names().get(bare_heading(heading))


@cache
def _names() -> dict[str, str]:
    others = toml_beside(__file__, "headings")
    keys = [f"{table}.{key}" for table in MazeRecipe.theme_tables for key in SECTIONS[table].model_fields]
    names = {bare_heading(word): name for name, words in others.items() for word in words}
    return names | {bare_heading(name): name for name in (*keys, CHAPTER, *MazeRecipe.model_fields)}
