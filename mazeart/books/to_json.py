"""A book's puzzles as JSON."""

from collections.abc import Sequence
from typing import Any

from mazeart.books.attributes import BookMaze
from mazeart.core import limits
from mazeart.mazes.to_json import maze_to_json
from mazeart.product.document import FORMAT


def book_to_json(puzzles: Sequence[BookMaze], pages: int) -> dict[str, Any]:
    limits.SAVED_CELLS.check(sum(each.maze.grid.cell_count for each in puzzles), "books.too_big_for_json", "count")
    return {"page_mm": puzzles[-1].page_mm, "pages": pages, "puzzles": list(map(_puzzle_to_json, puzzles))}


def _puzzle_to_json(each: BookMaze) -> dict[str, Any]:
    return (
        {"number": each.number, "page": each.page, "answer_page": each.answer_page}
        | {"level": each.level, "name": each.name, "title": each.title, "instruction": each.instruction}
        | {"format": FORMAT, "kind": "maze", "recipe": each.recipe.saved(), "page_mm": each.page_mm}
        | maze_to_json(each)
        | each.illustration_keys()
        | each.place_keys()
    )
