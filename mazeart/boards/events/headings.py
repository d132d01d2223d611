"""What the headings of an events file stand for, by `headings.toml`."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mazeart.boards.events.signs import unaccented
from mazeart.core.errors import InputError
from mazeart.core.units import plain

COLUMNS = ("square", "text", "effect", "icon", "size", "photo")
STANDS_IN_FOR = {"number": ("square",), "description": ("text",), "happens": ("text", "effect")}
"""The first of these columns that the table lacks."""


class Heading(NamedTuple):
    role: str
    """A key of `headings.toml`."""
    lang: str


@cache
def _roles(name: str = "headings") -> dict[str, dict[str, str]]:
    """By language and word."""
    tables = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))
    return {lang: {word: role for role in table for word in table[role].split()} for lang, table in tables.items()}


def bare_heading(cell: str) -> str:
    text = plain(cell[:80])
    return text if text == "#" else re.sub(r"\(.*\)|[\W_]", "", unaccented(text))


def read_headings(cells: Mapping[int, str]) -> dict[int, Heading]:
    """Those that we know, by column. The language that has most of them is asked first, and its headings come first."""
    words, roles = {at: bare_heading(cell) for at, cell in cells.items()}, _roles()
    found: dict[int, Heading] = {}
    for lang in sorted(roles, key=lambda lang: -sum(word in roles[lang] for word in words.values())):
        for at, word in words.items():
            if word in roles[lang]:
                found.setdefault(at, Heading(roles[lang][word], lang))
    return found


def heading_languages(cells: Iterable[str]) -> list[str]:
    """Those that have most of the headings which are not also English."""
    words = {bare_heading(cell) for cell in cells} - _roles()["en"].keys()
    counts = {lang: len(words & roles.keys()) for lang, roles in _roles().items()}
    return [lang for lang, count in counts.items() if count == max(1, *counts.values())]


def column_words(langs: Iterable[str]) -> dict[str, str]:
    """These languages' headings for our main columns, each with its column."""
    return {word: role for lang in sorted(langs) for word, role in _roles()[lang].items() if role in COLUMNS[:4]}


def is_large(cell: str) -> bool:
    """What a cell of the size column says, in any language."""
    word = bare_heading(cell)
    sizes = {words[word] for words in _roles("sizes").values() if word in words}
    if not sizes and cell.strip("-–—ー 0"):
        raise InputError("events.not_a_size", "events", text=cell)
    return "large" in sizes
