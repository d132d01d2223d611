"""An error or a note in parts, so that the page can link each option to its control and each row to its table."""

import re
from collections.abc import Iterator
from copy import copy
from itertools import groupby
from typing import Any

from mazeart.core.assets import base_name
from mazeart.core.errors import InputError
from mazeart.core.units import PAPERS
from mazeart.server.studio.tables import TABLES
from mazeart.words import OptionName, Phrase

# The page sends each table as a file that is named after its option.
_TABLE_FILE = re.compile(rf"['「]?(?<![\w.-])({'|'.join(TABLES)})\.csv['」]?", re.ASCII)
_PASTE_FILE = "pasted.tsv"
_PAPER_KEYS = ("paper", "sheet", "enough")

Part = str | dict[str, Any]


def for_page(message: Phrase, lang: str) -> list[Part]:
    """Text, `{"option", "value"}` and `{"table", "row", "column"}` in the order to read them, and then `{"lacks"}`."""
    if message.code == "core.not_uploaded":
        # Its usual cure is for programs.
        message = copy(message)
        message.code = "server.file_not_chosen"
        return [*for_page(message, lang), {"lacks": base_name(message.values["file"])}]
    cell = next(filter(None, map(_cell, message.places)), None) if isinstance(message, InputError) else None
    if not cell or not isinstance(message, InputError):
        return list(_parts(message, lang))
    rest = copy(message)
    # The file's first row is the headings, which the page does not count.
    rest.values = {name: value - 1 if name == "other_row" else value for name, value in message.values.items()}
    rest.places = ("",)
    return [cell, *_parts(rest, lang)]


def _parts(message: Phrase, lang: str) -> Iterator[Part]:
    for is_option, run in groupby(_with_papers_named(message).parts(lang), lambda part: isinstance(part, OptionName)):
        if is_option:
            yield from ({"option": each.name, "value": each.value} for each in run if isinstance(each, OptionName))
        else:
            text = "".join(map(str, run)).replace(_PASTE_FILE, Phrase("server.pasted_table").worded(lang))
            pieces = _TABLE_FILE.split(text)
            yield from ({"table": piece} if place % 2 else piece for place, piece in enumerate(pieces) if piece)


def _with_papers_named(message: Phrase) -> Phrase:
    """A command line takes a4 and letter, where a reader expects A4 and Letter."""
    named = copy(message)
    papers = {key: str(message.values[key]) for key in _PAPER_KEYS if str(message.values.get(key)) in PAPERS}
    named.values = message.values | {
        key: name.title() if name.isalpha() else name.upper() for key, name in papers.items()
    }
    return named


def _cell(place: object) -> dict[str, Any] | None:
    values = place.values if isinstance(place, Phrase) else {}
    if "row" not in values or not (file := _TABLE_FILE.fullmatch(str(values.get("file")))):
        return None
    return {"table": file[1], "row": values["row"] - 1, "column": values.get("column") or values.get("heading")}
