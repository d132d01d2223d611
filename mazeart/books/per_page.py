"""A puzzle that is refused knows only its own place. These checks say so if fewer on a page would do."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from mazeart.books.interior import Interior, nominal_boxes
from mazeart.books.options import BookRecipe
from mazeart.books.pagination import SLOTS
from mazeart.books.placing import Placing
from mazeart.books.puzzles import BookPuzzle, make_puzzles
from mazeart.books.room import with_room
from mazeart.books.variety.places import places_of
from mazeart.core.errors import InputError

T = TypeVar("T")

# Puzzles from each end: enough to have each kind of most books, at their lowest level and at their highest.
_SAMPLE = 10


def check_room_to_make(recipe: BookRecipe) -> None:
    def make(fewer: BookRecipe) -> None:
        places = places_of(fewer)
        make_puzzles(fewer, _sample(places), _sample(nominal_boxes(fewer, places)))

    if recipe.has_rules and not recipe.pages:
        _advise(recipe, make)


def check_room_to_draw(recipe: BookRecipe, puzzles: list[BookPuzzle]) -> None:
    def draw(fewer: BookRecipe) -> None:
        interior = with_room(Interior.plan(fewer, [each.place for each in puzzles]), puzzles)
        placing = Placing(interior, puzzles)
        for page in {each.page for each in _sample(placing.entries)}:
            placing.job(interior.leaves[page - 1], "").page()

    _advise(recipe, draw)


def _advise(recipe: BookRecipe, attempt: Callable[[BookRecipe], None]) -> None:
    def works(per_page: int) -> bool:
        try:
            attempt(recipe.model_copy(update={"per_page": per_page}))
        except InputError:
            return False
        return True

    # A sample that works as it is has not met the fault, and so cannot tell what would cure it.
    if recipe.per_page == 1 or works(recipe.per_page):
        return
    if most := next(filter(works, (each for each in reversed(SLOTS) if each < recipe.per_page)), None):
        raise InputError("books.too_many_a_page", "per_page", per_page=recipe.per_page, most=most) from None


def _sample(puzzles: Sequence[T]) -> list[T]:
    return [*puzzles[:_SAMPLE], *puzzles[_SAMPLE:][-_SAMPLE:]]
