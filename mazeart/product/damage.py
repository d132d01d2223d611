"""Whether saved JSON that failed to load is itself at fault."""

from base64 import b64decode
from collections.abc import Callable, Mapping
from typing import Any

from mazeart.boards.saved import board_from_json
from mazeart.core.errors import InputError, damaged, quoted
from mazeart.levels.saved import level_from_json
from mazeart.mazes.saved import maze_from_json


def refuse_damaged(name: str, document: Mapping[str, Any]) -> None:
    """Only reads the document, so that a fault in what is then made from it is never blamed on the file."""
    try:
        _read_shared_keys(document)
        if read := _READERS.get(document["kind"]):
            read(document)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        fault = f"{error} is missing" if isinstance(error, KeyError) else str(error).partition("\n")[0]
        raise damaged(f"{name} is broken ({fault})") from None


def _table(saved: Mapping[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(table := saved.get(key, {}), dict):
        raise ValueError(f"`{key}` must be an object")
    return table


def _read_shared_keys(document: Mapping[str, Any]) -> None:
    recipe = _table(document, "recipe")
    _table(document, "theme")
    for option, data in _table(document, "files").items():
        if recipe.get(option) is None:
            raise ValueError(f"`files` has {quoted(option)}, which is no option of the recipe")
        b64decode(data)


def _read_book(document: Mapping[str, Any]) -> None:
    puzzles = document["puzzles"]
    if not isinstance(puzzles, list) or not all(isinstance(each, dict) for each in puzzles):
        raise ValueError("`puzzles` must be a list of objects")
    for puzzle in puzzles:
        recipe = _table(puzzle, "recipe")
        if "seed" not in recipe:
            raise KeyError("seed")
        int(recipe.get("difficulty", 0))
        maze_from_json(puzzle)


_READERS: dict[str, Callable[[Mapping[str, Any]], object]] = {
    "maze": maze_from_json,
    "tilemap": level_from_json,
    "board": board_from_json,
    "book": _read_book,
}
