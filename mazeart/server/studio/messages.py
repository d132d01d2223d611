"""An error or a note in parts, so that the page can link each option to its control and each row to its table."""

from copy import copy
from typing import Any

from mazeart.core.errors import InputError
from mazeart.words import OptionName, Phrase

TABLE_FILE = "events.csv"
"""The name under which the page sends its events table."""

Part = str | dict[str, Any]


def for_page(message: Phrase, lang: str) -> list[Part]:
    """Text, `{"option", "value"}` and `{"row", "column"}`, in the order to read them."""
    if message.code == "core.not_uploaded":
        # Its usual cure is for programs.
        message = copy(message)
        message.code = "server.file_not_chosen"
    if not isinstance(message, InputError) or not any(map(_cell_in_table, message.places)):
        parts = message.parts(lang)
        return [{"option": each.name, "value": each.value} if isinstance(each, OptionName) else each for each in parts]
    cell = next(filter(None, map(_cell_in_table, message.places)))
    rest = copy(message)
    # The file's first row is the headings, which the page does not count.
    rest.values = {name: value - 1 if name == "other_row" else value for name, value in message.values.items()}
    rest.places = ("",)
    return [{"row": cell["row"] - 1, "column": cell.get("column", "text")}, *for_page(rest, lang)]


def _cell_in_table(place: object) -> dict[str, Any] | None:
    values = place.values if isinstance(place, Phrase) else {}
    return values if values.get("file") == TABLE_FILE and "row" in values else None
