"""A saved puzzle's options, under a book's recipe that may draw it another way."""

from collections.abc import Mapping
from typing import Any

from mazeart.books.options import LOOKS, MIXED, PUZZLE_OPTIONS, BookRecipe
from mazeart.core.assets import Asset, Uploads
from mazeart.core.units import parse_length
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.puzzle_options import unless_a_table
from mazeart.themes.theme import Theme

_SHAPING = (*MIXED, *PUZZLE_OPTIONS, "across", "stage", "age", "effort")
_OF_ROWS = ("title", "instruction", "solution", "lang", "ink", "theme", "set")


def redrawn_recipe(
    book: BookRecipe, saved: Mapping[str, Any], number: int, own: frozenset[str], look: Theme | None
) -> MazeRecipe:
    """`own` are the options that its row set, and `look` its theme if the row changed that."""
    values = {name: saved[name] for name in _SHAPING if name in saved}
    if "wall_width" in values:
        values["wall_width"] = parse_length(values["wall_width"])
    for name in LOOKS:
        if name not in own and (choices := getattr(book, name)) and values.get(name) not in choices:
            values[name] = choices[number % len(choices)]
    if (cell := values.pop("cell", None)) and (book.cell or "cell" in own):
        values["cell"] = parse_length(cell)
    values |= {name: saved[name] for name in _OF_ROWS if name in own and name in saved}
    for name in ("shape", "story", "inside", "reveal", "follow", "quiz", "theme"):
        file = str(values.get(name, ""))
        if "." in file and not (name in ("follow", "quiz") and unless_a_table(file)):
            values[name] = Asset(file, b"")
    options, theme = book.maze_options(values), book.look
    if look:
        from mazeart.books.rows.applying import look_again

        theme = look_again(book, saved, own, look)
        options = options if book.ink == "colour" else {"ink": book.ink} | options
    kept = {name: saved[name] for name in ("seed", "difficulty") if saved.get(name) is not None}
    return MazeRecipe.parse(options, Uploads(), theme).model_copy(update=kept)
