"""A map as people type it, or save it from a spreadsheet or a program."""

import csv
import re
import textwrap
import unicodedata
from collections.abc import Sequence

import numpy as np

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.levels.own_maps.option import OwnMap
from mazeart.levels.text import LETTERS
from mazeart.words import Phrase

_BOX_LINES = "".join(map(chr, range(0x2500, 0x2580)))
_SPELLINGS = {
    "#": [*"#1█▓▒■⬛壁", *_BOX_LINES, "true", "wall"],
    " ": [*" .04*_·・□░⬜", "", "false", "floor"],
    "S": [*"Ss2@", "start"],
    "G": [*"Gg3", "goal"],
}
_TILES = {letter: letter for letter in LETTERS} | {each: tile for tile, all in _SPELLINGS.items() for each in all}
# These are walls only in a map that has no others. Beside a #, an X may well mark a spot, and a plus is a door.
_CROSSED, _RULED = dict.fromkeys("Xx", "#"), dict.fromkeys("+-|", "#")
_NO_TILE = "-1"


def map_of_numbers(rows: object) -> OwnMap:
    """From a copy, which later changes to the caller's do not reach."""
    try:
        tiles = np.array(rows)
    except ValueError:
        raise InputError("options.not_walls") from None
    # Other numbers could be a tile's index or a pixel's grey, and either may be a floor.
    if tiles.ndim != 2 or not tiles.size or tiles.dtype.kind not in "biuf" or not ((tiles == 0) | (tiles == 1)).all():
        raise InputError("options.not_walls")
    return OwnMap(np.ascontiguousarray(np.where(tiles == 1, np.uint8(ord("#")), np.uint8(ord(" ")))))


def map_of_text(text: str) -> OwnMap:
    lines = unicodedata.normalize("NFKC", re.sub("[\ufe0f\ufeff\u200b\x1a]", "", text)).splitlines()
    filled = [number for number, line in enumerate(lines) if _has_tiles(line)]
    if not filled:
        raise InputError("options.not_walls")
    first, lines = filled[0] + 1, lines[filled[0] : filled[-1] + 1]
    # Some programs end each line twice.
    if len(lines) > 2 and not any(lines[1::2]):
        lines = lines[::2]
    rows, notes = _table(lines) or _characters(lines), []
    width = max(map(len, rows))
    limits.TILES.check(width * len(rows), "options.too_many_tiles", columns=width, rows=len(rows))

    used = set().union(*rows)
    meanings = _meanings(used)
    if _is_from_tiled(used):
        notes.append(Phrase("levels.read_tiled_layer"))
    for number, row in enumerate(rows, first) if None in meanings.values() else ():
        for column, each in enumerate(row, 1):
            if meanings[each] is None:
                raise InputError("options.not_a_tile", row=number, column=column, typed=each)
    if uneven := [number for number, row in enumerate(rows, first) if len(row) < width]:
        # Editors take the spaces off the ends of lines, but nothing else goes missing by itself.
        if not used & {" ", ""} or not all(rows):
            raise InputError("levels.uneven_rows", row=uneven[0], length=len(rows[uneven[0] - first]), width=width)
        notes.append(Phrase("levels.short_rows", count=len(uneven), row=uneven[0]))
    if {"", "0"} <= used:
        notes.append(Phrase("levels.empty_cells", count=sum(row.count("") for row in rows)))
    letters = "".join("".join([meanings[each] or "" for each in row]).ljust(width) for row in rows)
    return OwnMap(np.frombuffer(letters.encode(), np.uint8).reshape(-1, width), tuple(notes))


def _meanings(used: set[str]) -> dict[str, str | None]:
    """The letter for each spelling, or None if it is no tile."""
    if _is_from_tiled(used):
        return {each: " " if each == _NO_TILE else "#" for each in used}
    tiles = _TILES
    if used.isdisjoint(_SPELLINGS["#"]):
        tiles = tiles | (_RULED if used & {"-", "|"} else _CROSSED)
    return {each: tiles.get(each) or tiles.get(_plain_word(each)) for each in used}


def _is_from_tiled(used: set[str]) -> bool:
    """Its CSV holds a layer's tile numbers, which are negative where a tile is flipped."""
    return _NO_TILE in used and all(re.fullmatch(r"-?[0-9]+", each) for each in used)


def _has_tiles(line: str) -> bool:
    """Excel's first line has none, nor has the fence round a quoted block."""
    return bool(re.search(r'[^\s,;"\[\]]', line)) and not line.startswith(("sep=", "```"))


def _plain_word(cell: str) -> str:
    """TRUE is true, and 1.0 is 1."""
    whole = re.fullmatch(r"(?i)(\d)(?:[.,]0+)?(?:e\+0+)?", cell)
    return whole[1] if whole else cell.lower() if len(cell) > 1 else cell


def _table(lines: Sequence[str]) -> list[Sequence[str]]:
    """The cells of each row, or nothing if the rows have no marks between their tiles."""
    lines = [line.strip(" ").strip("[]").removesuffix("],") if "[" in line else line for line in lines]
    marks = (mark for mark in "\t;," if 2 * sum(mark in line.strip() for line in lines) >= len(lines))
    if delimiter := next(marks, ""):
        try:
            cells = csv.reader((line if line.strip(" ") else "" for line in lines), delimiter=delimiter)
            rows = [[cell.strip() for cell in row] for row in cells]
        except csv.Error:
            raise InputError("options.not_walls") from None
        # A spreadsheet pads with empty columns, and Tiled ends each row with a comma.
        filled = {column for row in rows for column, cell in enumerate(row) if cell}
        columns = slice(min(filled, default=0), max(filled, default=0) + 1)
        return [row[columns] for row in rows]
    words = [line.split() for line in lines]
    is_spaced = all(re.fullmatch(r" *(\S( +|$))+", line) and not line.strip()[1::2].strip() for line in lines)
    is_numbers = all(re.fullmatch(r"\d(\.0+(e\+0+)?)?", word) for row in words for word in row)
    is_even = len({*map(len, words)}) == 1 and len(words[0]) > 1
    return [*words] if is_even and (is_spaced or is_numbers) else []


def _characters(lines: Sequence[str]) -> list[Sequence[str]]:
    """Without the indent of a quoted block, or stray spaces past the map's edge."""
    lines = [line.rstrip("\t") for line in lines]
    if all(lines) and all(line[0] in " \t" for line in lines):
        lines = textwrap.dedent("\n".join(lines)).split("\n")
    width = max(len(line.rstrip()) for line in lines)
    return [line[:width] for line in lines]
