"""What a table's headings stand for, in any of our languages and however they are typed."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from mazeart.core.tables import Row

_LONGEST_HEADING = 80


class ColumnHeading(NamedTuple):
    role: str
    lang: str


def bare_heading(cell: str) -> str:
    """Without case, Latin accents, spaces, punctuation or a remark in brackets. "#" is a heading, and stays."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell[:_LONGEST_HEADING]).casefold()).strip()
    return text if text == "#" else re.sub(r"\(.*\)|[\W_]", "", unicodedata.normalize("NFC", text))


class Glossary:
    """A TOML file with a table for each language, which lists each role's bare headings with spaces between them."""

    def __init__(self, file: Path) -> None:
        self._file = file

    @cached_property
    def roles(self) -> dict[str, dict[str, str]]:
        """By language and heading."""
        tables = tomllib.loads(self._file.read_text("utf-8"))
        return {lang: {word: role for role in table for word in table[role].split()} for lang, table in tables.items()}

    def read(self, cells: Mapping[int, str]) -> dict[int, ColumnHeading]:
        """The headings that it has, by column. The language that has most of them is asked first, and comes first."""
        words = {at: bare_heading(cell) for at, cell in cells.items()}
        found: dict[int, ColumnHeading] = {}
        for lang, roles in sorted(self.roles.items(), key=lambda each: -sum(map(each[1].__contains__, words.values()))):
            for at, word in words.items():
                if word in roles:
                    found.setdefault(at, ColumnHeading(roles[word], lang))
        return found


def with_stand_ins(
    columns: Mapping[str, int], headings: Mapping[int, ColumnHeading], stands_in_for: Mapping[str, Iterable[str]]
) -> dict[str, int]:
    """A role such as "description" takes the first of its columns that the table lacks. All come from the left."""
    taken = dict(columns)
    for role, wanted in stands_in_for.items():
        for at in (at for at, heading in headings.items() if heading.role == role):
            if lacking := [column for column in wanted if column not in taken]:
                taken[lacking[0]] = at
    return dict(sorted(taken.items(), key=lambda column: column[1]))


def other_columns(rows: Iterable[Row], columns: Mapping[str, int]) -> Iterator[tuple[int, Row]]:
    """Each column that holds something and is not among `columns`, from the left, with its first filled row."""
    first: dict[int, Row] = {}
    for row in rows:
        for at in row.cells:
            first.setdefault(at, row)
    return ((at, first[at]) for at in sorted(first.keys() - columns.values()))
