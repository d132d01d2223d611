"""From a book's options, and its table if it has one, to what each of its puzzles is to be."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import prod
from typing import TYPE_CHECKING, Any

from mazeart.books.options import DEFAULT_COUNT, BookRecipe
from mazeart.books.place import BookPlace, puzzle_seed
from mazeart.books.variety.mixing import mixed
from mazeart.books.variety.rising import step_at
from mazeart.books.variety.variations import variations
from mazeart.core.errors import InputError
from mazeart.mazes.options import MazeRecipe

if TYPE_CHECKING:
    from mazeart.books.rows.reading import PuzzleRow


def places_of(book: BookRecipe) -> list[BookPlace]:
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


def _undealt(book: BookRecipe, count: int, rows: "Sequence[PuzzleRow]") -> list[BookPlace]:
    def made(values: dict[str, Any]) -> tuple[dict[str, Any], MazeRecipe]:
        return book.maze_options(values), book.maze_recipe(values)

    rises = {name: rise for name in ("difficulty", "age") if (rise := getattr(book, name))}
    growing = _growing(book) if any(rise.first < rise.last for rise in rises.values()) else {}
    places: list[BookPlace] = []
    # Checking a recipe is slow, and most places differ from an earlier one only in their seed.
    checked: dict[Hashable, BookPlace] = {}
    turns = zip(mixed(book.lists(), count, made), variations(book, count), strict=True)
    for number, ((options, recipe), variation) in enumerate(turns):
        seed = {"seed": puzzle_seed(book.seed, number)}
        steps: dict[str, Any] = {name: step_at(rise, number, count) for name, rise in rises.items()}
        steps |= {name: values[number * len(values) // count] for name, values in growing.items()}
        if number < len(rows):
            from mazeart.books.rows.applying import place_for

            place = place_for(book, options | book.maze_options(seed | steps), rows[number], variation)
            places.append(replace(place, without_row=_without_row(recipe.model_copy(update=seed | steps), variation)))
            continue
        if (key := (id(recipe), *steps.values(), *variation.items())) not in checked:
            checked[key] = _varied(recipe.model_copy(update=steps), variation)
        places.append(BookPlace(checked[key].recipe.model_copy(update=seed), variation=checked[key].variation))
    return places


def _growing(book: BookRecipe) -> dict[str, list[Any]]:
    """No digging makes a small maze as hard as a large one, so a rising book goes from few cells to many."""
    lists: dict[str, list[Any]] = {
        "size": sorted(book.size, key=lambda size: prod(size.sides)),
        "cell": sorted(book.cell, reverse=True),
    }
    return {name: values for name, values in lists.items() if len(values) > 1}


def _without_row(recipe: MazeRecipe, variation: dict[str, Any]) -> MazeRecipe | None:
    """None if only the row makes it possible."""
    try:
        return _varied(recipe, variation).recipe
    except InputError:
        return None


def _varied(recipe: MazeRecipe, variation: dict[str, Any]) -> BookPlace:
    if recipe.age or recipe.size:
        recipe.check()
    if variation:
        varied = recipe.model_copy(update=variation)
        with suppress(InputError):
            varied.check()
            return BookPlace(varied, variation=frozenset(variation))
    return BookPlace(recipe)
