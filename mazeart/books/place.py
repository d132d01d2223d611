"""One place in a book: what its puzzle is to be, before that is made."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.mazes.ages import AGES
from mazeart.mazes.catalogue import corridor_for
from mazeart.mazes.options import MazeRecipe
from mazeart.themes.theme import Theme
from mazeart.words import OptionName, Phrase


class RowSource(NamedTuple):
    """Where a row of --pages is."""

    file: str
    number: int
    columns: tuple[tuple[str, str], ...]
    """Each option that it sets, with the heading over it."""

    def blamed(self, error: InputError, heading: str | None = None) -> InputError:
        heading = heading or dict(self.columns).get(error.option or "")
        where = {"file": self.file, "row": self.number}
        placed = error.at(Phrase("rows.cell", column=heading, **where) if heading else Phrase("core.row", **where))
        # The column stands for the option.
        placed.places = tuple(each for each in placed.places if not (heading and isinstance(each, OptionName)))
        placed.option = "pages"
        return placed


@dataclass(frozen=True)
class BookPlace:
    recipe: MazeRecipe
    chapter: str = ""
    """The name of the one that begins here."""
    own: frozenset[str] = frozenset()
    """The options that its row sets."""
    row: RowSource | None = None
    name: str = ""
    """Its pupil's."""
    variation: frozenset[str] = frozenset()
    """Options that nobody asked for, which go if the puzzle has no room for them."""
    without_row: MazeRecipe | None = None
    """What the book alone would have here, if it has a row."""
    spare_title: str = ""
    """A key of the printed words' `titles`, to head it in place of its episode's."""

    @property
    def look(self) -> Theme | None:
        """Its theme, if its row changes the book's."""
        return self.recipe.coloured_look if self.own & {"theme", "set", "ink"} else None


def cells_filling(recipe: MazeRecipe, box: Box) -> float:
    """About how many square cells of the recipe's corridors fill the box."""
    area = box.width * box.height
    return area / (recipe.cell or (AGES[recipe.age].cell(area) if recipe.age else corridor_for(recipe.level))) ** 2


def puzzle_seed(book_seed: int | str, place: int) -> str:
    return f"{book_seed}-{place + 1}"


@contextmanager
def blaming_row(row: RowSource | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        # A page of one puzzle and that puzzle's own drawing both blame its row.
        raise row.blamed(error) if row and error.option != "pages" else error from None
