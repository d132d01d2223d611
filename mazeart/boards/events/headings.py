"""What the headings of an events file stand for, by `headings.toml`."""

from collections.abc import Iterable
from pathlib import Path

from mazeart.core.errors import InputError
from mazeart.core.headings import Glossary, bare_heading

COLUMNS = ("square", "text", "effect", "icon", "size", "photo")
STANDS_IN_FOR = {"number": ("square",), "description": ("text",), "happens": ("text", "effect")}
"""The first of these columns that the table lacks."""

HEADINGS = Glossary(Path(__file__).with_name("headings.toml"))
_SIZES = Glossary(Path(__file__).with_name("sizes.toml"))


def heading_languages(cells: Iterable[str]) -> list[str]:
    """Those that have most of the headings which are not also English."""
    words = {bare_heading(cell) for cell in cells} - HEADINGS.roles["en"].keys()
    counts = {lang: len(words & roles.keys()) for lang, roles in HEADINGS.roles.items()}
    return [lang for lang, count in counts.items() if count == max(1, *counts.values())]


def column_words(langs: Iterable[str]) -> dict[str, str]:
    """These languages' headings for our main columns, each with its column."""
    return {word: role for lang in sorted(langs) for word, role in HEADINGS.roles[lang].items() if role in COLUMNS[:4]}


def is_large(cell: str) -> bool:
    """What a cell of the size column says, in any language."""
    word = bare_heading(cell)
    sizes = {words[word] for words in _SIZES.roles.values() if word in words}
    if not sizes and cell.strip("-–—ー 0"):
        raise InputError("events.not_a_size", "events", text=cell)
    return "large" in sizes
