"""From a book's options, and its table if it has one, to what each of its puzzles is to be."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mazeart.books.options import DEFAULT_COUNT, BookRecipe
from mazeart.books.place import Place
from mazeart.books.variety.mixing import mixed
from mazeart.books.variety.variations import variations
from mazeart.core.errors import InputError
from mazeart.mazes.options import MazeRecipe

if TYPE_CHECKING:
    from mazeart.books.rows.reading import PuzzleRow


def places_of(book: BookRecipe) -> list[Place]:
    names, rows = book.pupils(), book.rows()
    count = book.count or max(len(names), len(rows)) or DEFAULT_COUNT
    if count < len(names):
        raise InputError("books.fewer_mazes_than_names", "count", count=count, names=len(names))
    if count < len(rows):
        raise InputError("rows.fewer_mazes_than_rows", "count", count=count, rows=len(rows))
    book.check_count(count)
    places = _undealt(book, count, rows)
    places[: len(names)] = [replace(place, name=name) for place, name in zip(places, names, strict=False)]
    if not any(place.recipe.story for place in places):
        return places
    from mazeart.books.variety.dealing import dealt

    return dealt(places, book.seed)


def _undealt(book: BookRecipe, count: int, rows: "Sequence[PuzzleRow]") -> list[Place]:
    def made(values: dict[str, Any]) -> tuple[dict[str, Any], MazeRecipe]:
        return book.maze_options(values), book.maze_recipe(values)

    rises = {name: rise for name in ("difficulty", "age") if (rise := getattr(book, name))}
    places = []
    for number, ((options, recipe), variation) in enumerate(
        zip(mixed(book.lists(), count, made), variations(book, count), strict=True)
    ):
        own = {"seed": f"{book.seed}-{number + 1}"} | {name: rise.at(number, count) for name, rise in rises.items()}
        if number < len(rows):
            from mazeart.books.rows.applying import place_for

            places.append(place_for(book, options | own, rows[number], variation))
        else:
            places.append(Place(recipe.model_copy(update=own | variation), variation=frozenset(variation)))
            if book.age:
                places[-1].recipe.check()
    return places
