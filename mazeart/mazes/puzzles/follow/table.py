"""A lesson from a table with the columns right and wrong."""

import re
import unicodedata
from functools import lru_cache
from itertools import zip_longest

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, blaming
from mazeart.core.headings import bare_heading
from mazeart.core.tables import Reading, readings
from mazeart.mazes.puzzles.follow.lesson import Lesson
from mazeart.mazes.puzzles.follow.typed import tidy
from mazeart.mazes.puzzles.table_cells import cell_text
from mazeart.words import Phrase

_RIGHT = """right correct 正解 せいかい 正しい 正 correcto correctas correctos correcta richtig juste vrai certo correto
correta 正确 对 정답 맞음"""
_WRONG = """wrong incorrect 不正解 まちがい 間違い 誤 incorrecto incorrectas incorrectos incorrecta falsch faux
errado errada incorreto 错误 错 오답 틀림 misspelling misspellings misspelt misspelled"""
_HEADINGS = dict.fromkeys(_RIGHT.split(), "right") | dict.fromkeys(_WRONG.split(), "wrong")
# What may follow a heading, as in "Correct spelling" and "Wrong 2".
_TAIL = re.compile(r"((?<!mis)spellings?|words?)?[0-9]*$")
_LEAST_WORDS = 3


def _find_table(asset: Asset, encoding: str | None, needed: set[str]) -> tuple[Reading, int, dict[int, str]]:
    """With the place of its headings, and what each column holds."""
    found = [
        (reading, place, columns)
        for reading in readings(asset, encoding)
        for place, columns in [_header(reading, needed)]
        if columns
    ]
    if not found:
        raise InputError("follow.no_columns", "follow", file=asset.name)
    if len(found) > 1 and not found[0][0].separator:
        raise InputError("follow.several_sheets", "follow", file=asset.name)
    reading, place, columns = max(found, key=lambda each: len(each[2]))
    if reading.fault:
        raise reading.fault
    limits.FOLLOWED_ROWS.check(len(reading.rows) - place - 1, "puzzles.too_many_rows", "follow", file=asset.name)
    return reading, place, columns


def typed_rows(asset: Asset, encoding: str | None) -> tuple[list[dict[str, str]], list[str]]:
    """The right and the wrong words side by side, unchecked, and the headings of other columns."""
    reading, place, columns = _find_table(asset, encoding, {"right"})
    rows = []
    for row in reading.rows[place + 1 :]:
        sides = ([row.cells[at] for at in row.cells if columns.get(at) == name] for name in ("right", "wrong"))
        rows += [{"right": right, "wrong": wrong} for right, wrong in zip_longest(*sides, fillvalue="")]
    return rows, unread_columns(asset, encoding, has_decoys=True)


def unread_columns(asset: Asset, encoding: str | None, has_decoys: bool) -> list[str]:
    reading, place, columns = _find_table(asset, encoding, _needed(has_decoys))
    return [cell for at, cell in reading.rows[place].cells.items() if at not in columns]


def _needed(has_decoys: bool) -> set[str]:
    return {"right"} if has_decoys else {"right", "wrong"}


@lru_cache(maxsize=4)
def table_lesson(asset: Asset, encoding: str | None, has_decoys: bool) -> Lesson:
    needed = _needed(has_decoys)
    reading, place, columns = _find_table(asset, encoding, needed)

    def at(row: int) -> Phrase:
        return Phrase("core.row", file=asset.name, row=row)

    # The first row of each word.
    words: dict[str, dict[str, int]] = {"right": {}, "wrong": {}}
    for row in reading.rows[place + 1 :]:
        with blaming(at(row.number)):
            if reading.separator and max(row.cells) > max(reading.rows[place].cells):
                raise InputError("follow.beyond_columns", "follow", word=row.cells[max(row.cells)])
            limits.ROW_CELLS.check(len(row.cells), "puzzles.too_many_columns", "follow")
            for column, text in row.cells.items():
                if column in columns and (word := tidy(cell_text(text, "follow"))):
                    words[columns[column]].setdefault(word, row.number)
    right, wrong = words["right"], words["wrong"]
    if clash := _clash(right, wrong):
        word, right_row, wrong_row = clash
        raise InputError("follow.right_and_wrong", "follow", word=word, other=right_row).at(at(wrong_row))
    for name in sorted(needed):
        if len(words[name]) < _LEAST_WORDS:
            fault = InputError("follow.too_few_rows", "follow", column=name, count=len(words[name]), least=_LEAST_WORDS)
            raise fault.at(at(reading.rows[-1].number))
    in_row = {row: word for word, row in wrong.items()}
    beside = {word: in_row[row] for word, row in right.items() if row in in_row}
    return Lesson("table", tuple(right), tuple(wrong), beside=beside)


def _header(reading: Reading, needed: set[str]) -> tuple[int, dict[int, str]]:
    for place, row in enumerate(reading.rows):
        names = {column: _TAIL.sub("", bare_heading(text)) for column, text in row.cells.items()}
        columns = {column: _HEADINGS[name] for column, name in names.items() if name in _HEADINGS}
        if needed <= set(columns.values()):
            return place, columns
    return 0, {}


def _clash(right: dict[str, int], wrong: dict[str, int]) -> tuple[str, int, int] | None:
    """A word in both columns, and its rows. Capitals tell words apart in one row, or in a table that is about them."""
    folded = {_folded(word): row for word, row in right.items()}
    alike = [(word, folded[_folded(word)], row) for word, row in wrong.items() if _folded(word) in folded]
    same = [(word, right[word], row) for word, row in wrong.items() if word in right]
    slips = [each for each in alike if each[1] != each[2]] if len(alike) < _LEAST_WORDS else []
    return next(iter(same + slips), None)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
