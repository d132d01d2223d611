"""A row's cells over the book's options."""

from collections.abc import Mapping
from typing import Any

from mazeart.books.options import BookRecipe
from mazeart.books.place import BookPlace, RowSource, blaming_row
from mazeart.books.rows.reading import CHAPTER, PuzzleRow
from mazeart.core.assets import Uploads
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.core.units import plain
from mazeart.mazes.options import MazeRecipe
from mazeart.product.encoding_option import has_encoding
from mazeart.product.in_memory import as_json
from mazeart.product.option import parse_text
from mazeart.themes.theme import Theme, changed_theme, load_theme
from mazeart.words import OptionName

_NONE = "none"
# There, the word is a text or a choice like any other.
_TAKES_NONE = ("text", "word", "reveal_text", "markers", "seed")
_COUNTS = ("keys", "collect", "avoid", "which")
_OF_A_PAGE = ("theme", "ink")
_KEEP_THE_KIND = {"title", "instruction", "episode", "story", "lang", "seed", *_OF_A_PAGE}
_ICONS = ("maze.start_icon", "maze.goal_icon")


def place_for(book: BookRecipe, dealt: Mapping[str, Any], row: PuzzleRow, variation: Mapping[str, Any]) -> BookPlace:
    """`dealt` are the options that the book has for this place. Those that clash with the row's give way."""
    source = row.source
    with blaming_row(source):
        for name in _OF_A_PAGE if book.per_page > 1 else ():
            if name in row.cells:
                raise InputError("rows.one_a_page", name, name=OptionName(name))
        try:
            chapter = parse_text(row.chapter)
        except InputError as error:
            raise error.at(OptionName(CHAPTER)) from None
    off = {name for name, cell in row.cells.items() if _is_off(name, cell)}
    own: dict[str, Any] = {name: cell for name, cell in row.cells.items() if "." not in name and name not in off}
    own |= {name: "" for name in ("title", "instruction") if name in off}
    look = _look(book, row, own)
    # A row that chooses its puzzle gets no variation.
    variation = variation if own.keys() | off <= _KEEP_THE_KIND else {}
    kept = {name: value for name, value in (dict(dealt) | dict(variation)).items() if name not in off}
    kept |= {"ink": book.ink} if look and book.ink != "colour" else {}
    with blaming_row(source):
        recipe = _parsed(kept, own, row, look or book.look)
        if recipe.illustrated and (icons := [name for name in _ICONS if name in row.cells]):
            raise InputError("rows.icon_in_a_story", icons[0])
    if book.encoding and not recipe.encoding and has_encoding(recipe.puzzle_table):
        recipe = recipe.model_copy(update={"encoding": book.encoding})
    return BookPlace(recipe, chapter, frozenset(own), source, variation=frozenset(filter(recipe.given, variation)))


def _is_off(name: str, cell: str) -> bool:
    return (plain(cell) == _NONE and name not in _TAKES_NONE and "." not in name) or (name in _COUNTS and cell == "0")


def _parsed(kept: dict[str, Any], own: Mapping[str, Any], row: PuzzleRow, look: Theme) -> MazeRecipe:
    while True:
        try:
            return MazeRecipe.parse(kept | dict(own), row.folder, look)
        except NeedlessOptionError as error:
            if not (spare := [name for name in error.options if name in kept and name not in own]):
                raise
            del kept[spare[0]]


def _look(book: BookRecipe, row: PuzzleRow, own: dict[str, Any]) -> Theme | None:
    """The row's theme, if it changes the book's. Its theme keys join `set` in `own`."""
    changes = {name: f"{name}={_as_value(cell)}" for name, cell in row.cells.items() if "." in name}
    changes |= {f"set {at}": each for at, each in enumerate(own.get("set", "").splitlines())}
    if not (changes or own.keys() & {*_OF_A_PAGE}):
        return None
    look = book.coloured_look
    if "theme" in own:
        with blaming_row(row.source):
            look = load_theme(MazeRecipe.read_options({"theme": own["theme"]}, row.folder).theme or "")
    for name, change in changes.items():
        try:
            look = changed_theme(look, [change], row.folder)
        except InputError as error:
            raise _in_column(row.source, error, name.split()[0]) from None
    own |= {"set": [*changes.values()]} if changes else {}
    return look


def _as_value(cell: str) -> str:
    """A spreadsheet writes its truth values in capitals."""
    return cell.lower() if cell in ("TRUE", "FALSE") else cell


def _in_column(source: RowSource, error: InputError, name: str) -> InputError:
    error.option, error.places = name, ()
    return source.blamed(error)


def look_again(book: BookRecipe, options: Mapping[str, Any], own: frozenset[str], saved: Theme) -> Theme:
    """A saved row's theme. Keys that it set over the book's theme are set over the one that the book has now."""
    if "theme" in own:
        return saved
    tables, keys = saved.tables(), [plain(each.partition("=")[0]).replace("-", "_") for each in options.get("set", ())]
    values = {key: tables.get(key.partition(".")[0], {}).get(key.partition(".")[2]) for key in keys}
    changes = [f"{key}={as_json(value)}" for key, value in values.items() if value is not None]
    return changed_theme(book.coloured_look, changes, Uploads())
