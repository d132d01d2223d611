"""The model of a saved book, and the puzzles that it holds."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, SkipValidation

from mazeart.books.options import BookRecipe
from mazeart.books.puzzles import BookPuzzle, redrawn_recipe
from mazeart.core.errors import InputError, blaming
from mazeart.core.saved import SavedModel, derived, key
from mazeart.mazes.saved import MazeKeys
from mazeart.mazes.saved import puzzle_from_json as puzzle_of
from mazeart.mazes.saved_gap import Point
from mazeart.product.option import Seed
from mazeart.product.saved import SavedFile

Level = Annotated[int, Field(ge=1, le=5)]


class PuzzleRecipe(SavedModel):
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
    title: SkipValidation[str] = derived("Its episode's, or else the book's.")
    instruction: SkipValidation[str] = derived("The line under the title.")
    format: SkipValidation[Literal[1]] = derived("The book's.")
    kind: SkipValidation[Literal["maze"]] = derived("With format, it lets the puzzle load alone.")
    recipe: PuzzleRecipe


class SavedBook(SavedFile):
    kind: Literal["book"]
    page_mm: SkipValidation[Point] = derived("A page's width and height.")
    pages: SkipValidation[int] = derived("How many pages it has.")
    puzzles: list[SavedPuzzle] = Field(min_length=1)


def puzzle_from_json(recipe: BookRecipe, saved: SavedPuzzle, place: int) -> BookPuzzle:
    with blaming(f"puzzles[{place}]"):
        puzzle = puzzle_of(saved)
    own = redrawn_recipe(recipe, saved.recipe.model_dump(), place)
    if recipe.illustrated != own.illustrated or not puzzle.is_from(own):
        raise InputError("saved.other_recipe").at(f"puzzles[{place}].recipe")
    return BookPuzzle(own, puzzle, saved.level, saved.name)
