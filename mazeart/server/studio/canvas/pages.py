"""A book's pages: what each holds, their thumbnails, and changing one puzzle alone."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any, cast

from mazeart.books.interior import nominal_boxes
from mazeart.books.options import BookRecipe
from mazeart.books.place import BookPlace
from mazeart.books.product import BookProduct
from mazeart.books.puzzles import grid_rooms
from mazeart.books.variety.places import places_of
from mazeart.books.variety.rising import aimed
from mazeart.core.errors import InputError
from mazeart.core.units import INCH
from mazeart.server.answers import data_url
from mazeart.server.jobs import Order, recipe_for
from mazeart.server.studio.products import unchecked_product

THUMBNAIL_PIXELS = 200
_TABLE = "pages.csv"
# A row needs a cell to count, and the book reads nothing from this column.
_NUMBER = "no"
# Each round settles at least the first page that is still disturbed; after these, all the rest are held at once.
_GENTLE_ROUNDS = 3
_DEALT = ("episode", "scene", "seed")

Cells = dict[str, str]


def of_book(book: BookProduct) -> dict[str, Any]:
    if book.recipe.puzzle:
        return {}
    leaves = book.interior.leaves
    frame = book.interior.frame(leaves[0])
    pages = [
        {"role": leaf.role, "puzzles": [*leaf.holds] if leaf.role in ("puzzles", "answers") else []} for leaf in leaves
    ]
    return {"pages": pages, "aspect": frame.width / frame.height}


def thumbnails(order: Order, numbers: Sequence[int]) -> dict[str, Any]:
    from mazeart.drawing.writers.png import rasterise

    book, pictures = cast("BookProduct", unchecked_product("book", order)), {}
    for number in (number for number in numbers if 1 <= number <= book.page_count):
        page = book.finished_page(number)
        image = rasterise(page, THUMBNAIL_PIXELS * INCH / max(page.frame.width, page.frame.height))
        image.convert("RGB").save(written := io.BytesIO(), "jpeg", quality=88, subsampling=0)
        pictures[number] = data_url("jpg", written.getvalue())
    return {"pictures": pictures}


def changed_alone(order: Order, asked: Mapping[int, Cells]) -> dict[str, Any]:
    """The cells to write into the table's `rows`, one for each puzzle, so that only the `asked` puzzles change.

    A book deals episodes and efforts with an eye to the other pages, so a row can disturb those. What they would lose
    is then written into their own rows.
    """
    book = _recipe(order)
    before = [_choices(place) for place in _planned(book)]
    if strays := [puzzle for puzzle in asked if not 0 <= puzzle < len(before)]:
        raise InputError("books.no_such_maze", number=strays[0] + 1, count=len(before))
    rows = [row.cells | {"chapter": row.chapter} for row in book.rows()]
    changes = dict(asked)
    for turn in range(_GENTLE_ROUNDS + len(before)):
        table = [{_NUMBER: str(at + 1)} | changes.get(at, {}) for at in range(len(before))]
        merged = [(rows[at] if at < len(rows) else {}) | change for at, change in enumerate(table)]
        changed = Order({**order.options, "pages": _TABLE}, {**order.files, _TABLE: _csv(merged)})
        after = _planned(_recipe(changed))
        lost = {at: _lost(*both) for at, both in enumerate(zip(before, map(_choices, after), strict=True))}
        lost = {at: each for at, each in lost.items() if at not in asked and each.items() - changes.get(at, {}).items()}
        if not lost:
            break
        if turn == _GENTLE_ROUNDS:
            dealt = {at: each for at, each in enumerate(before) if at not in asked and "episode" in each}
            lost |= {at: {name: each[name] for name in _DEALT} | lost.get(at, {}) for at, each in dealt.items()}
        changes |= {at: changes.get(at, {}) | each for at, each in lost.items()}
    # Whatever the book would be refused for is said now, before anything has changed.
    unchecked_product("book", changed)
    return {"rows": table}


def _recipe(order: Order) -> BookRecipe:
    return cast("BookRecipe", recipe_for("book", order))


def _planned(book: BookRecipe) -> list[BookPlace]:
    places = places_of(book)
    return aimed(book, places, grid_rooms(places, nominal_boxes(book, places)))


def _choices(place: BookPlace) -> Cells:
    return {name: str(value) for name, value in place.recipe.saved().items()}


def _lost(before: Cells, after: Cells) -> Cells:
    gained = dict.fromkeys(after.keys() - before.keys(), "none")
    return gained | {name: value for name, value in before.items() if after.get(name) != value}


def _csv(rows: Sequence[Cells]) -> bytes:
    writer = csv.DictWriter(text := io.StringIO(), [*dict.fromkeys(name for row in rows for name in row)])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")
