"""The model of a saved book, and the puzzles that it holds."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, SkipValidation

from mazeart.books.options import BookRecipe
from mazeart.books.place import BookPlace
from mazeart.books.puzzles import BookPuzzle
from mazeart.books.redrawing import redrawn_recipe
from mazeart.core.errors import InputError, blaming
from mazeart.core.saved import SavedModel, derived, key
from mazeart.mazes.saved import MazeKeys
from mazeart.mazes.saved import puzzle_from_json as puzzle_of
from mazeart.mazes.saved_gap import Point
from mazeart.product.option import Seed, Text
from mazeart.product.saved import SavedFile
from mazeart.themes.theme import theme_from_tables
from mazeart.words.languages import printed_catalogue

Level = Annotated[int, Field(ge=1, le=5)]


def _spare_title(key: str) -> str:
    """One that this version lacks gives way to the episode's."""
    return key if key in printed_catalogue("titles", "en") else ""


SpareTitle = Annotated[str, AfterValidator(_spare_title)]


class SavedPuzzleRecipe(SavedModel):
    """The options that make this maze alone."""

    model_config = ConfigDict(extra="allow")
    seed: Seed
    difficulty: Level | None = None


class SavedPuzzle(MazeKeys):
    """Also a saved maze in its own right. Puzzles and pages count from 1."""

    number: SkipValidation[int] = derived("Its place in the book.")
    page: SkipValidation[int] = derived("The page that it is on.")
    answer_page: SkipValidation[int | None] = derived("Null in a book without answers.")
    level: Level | None = key("The level printed beside it.", None)
    title: SkipValidation[str] = derived("Its row's, its spare one, its episode's, or else the book's.")
    instruction: SkipValidation[str] = derived("The line under the title.")
    chapter: Text = key("The name of the chapter that begins with it, if one does.", "")
    spare_title: SpareTitle = key("Which of the printed `titles` heads it, if its episode's heads another page.", "")
    own: list[str] = key("The options of its recipe that its row of --pages set, and that the book's leave alone.", [])
    theme: dict[str, Any] | None = key("Its whole theme, if its row changed the book's.", None)
    format: SkipValidation[Literal[1]] = derived("The book's.")
    kind: SkipValidation[Literal["maze"]] = derived("With format, it lets the puzzle load alone.")
    recipe: SavedPuzzleRecipe


class SavedBook(SavedFile):
    kind: Literal["book"]
    page_mm: SkipValidation[Point] = derived("A page's width and height.")
    pages: SkipValidation[int] = derived("How many pages it has.")
    puzzles: list[SavedPuzzle] = Field(min_length=1)


def puzzle_from_json(book: BookRecipe, saved: SavedPuzzle, number: int) -> BookPuzzle:
    own = frozenset(saved.own)
    with blaming(f"puzzles[{number}]"):
        puzzle = puzzle_of(saved)
        look = theme_from_tables(saved.theme, "theme") if saved.theme else None
    recipe = redrawn_recipe(book, saved.recipe.model_dump(), number, own, look)
    if not (puzzle.is_from(recipe) and (book.pages or book.illustrated == recipe.illustrated)):
        raise InputError("saved.other_recipe").at(f"puzzles[{number}].recipe")
    place = BookPlace(recipe, saved.chapter, own, name=saved.name, spare_title=saved.spare_title)
    return BookPuzzle(place, puzzle, saved.level)
