"""A book: its puzzles on pages, its cover, and its JSON."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from mazeart.books.draw.model import BookStyle, PlacedPuzzle
from mazeart.books.interior import Interior, ink_name, nominal_boxes
from mazeart.books.navigation import navigation
from mazeart.books.options import BookRecipe
from mazeart.books.page_job import PageJob, as_file, as_pdf_page
from mazeart.books.place import BookPlace
from mazeart.books.placing import Placing
from mazeart.books.puzzles import BookPuzzle, make_puzzles
from mazeart.books.remarks import remarks
from mazeart.books.room import check_sizes, with_room
from mazeart.books.variety.places import places_of
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.parallel import spread
from mazeart.core.units import INCH
from mazeart.drawing.printing.interiors import BLACK_INK
from mazeart.drawing.scene import Page
from mazeart.mazes.product import MazeProduct, product_for
from mazeart.product.option import RASTERS
from mazeart.product.printed import PrintedProduct, bound, numbered, page_files, page_of
from mazeart.product.printed_options import PrintedRecipe
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.books.attributes import BookMaze
    from mazeart.books.covers.cover import Cover
    from mazeart.books.own_pages.pages import OwnPage
    from mazeart.books.saved import SavedBook


class BookProduct(PrintedProduct[BookRecipe]):
    def __init__(self, recipe: BookRecipe, puzzles: list[BookPuzzle]) -> None:
        if "copyright" in recipe.extras and not recipe.year:
            # Saved with the recipe, so that the book can be drawn again as it was.
            recipe = recipe.model_copy(update={"year": time.localtime().tm_year})
        self.recipe, self._puzzles = recipe, puzzles
        self.interior = with_room(Interior.plan(recipe, [each.place for each in puzzles]), puzzles)
        self.placing = Placing(self.interior, puzzles)
        if self.recipe.puzzle and self.recipe.puzzle > len(puzzles):
            raise InputError("books.no_such_puzzle", "puzzle", count=len(puzzles))
        if self.recipe.printer == "kdp" and not self.recipe.puzzle:
            with self._advising():
                self.interior.check_length(ink=self.ink)

    @classmethod
    def make(cls, recipe: BookRecipe) -> Self:
        places = places_of(recipe)
        check_sizes(Interior.plan(recipe, places))
        try:
            puzzles = make_puzzles(recipe, places, nominal_boxes(recipe, places))
        except InputError:
            from mazeart.books.per_page import check_room_to_make

            check_room_to_make(recipe)
            raise
        return cls(recipe, puzzles)

    @classmethod
    def restore(cls, recipe: BookRecipe, saved: "SavedBook") -> Self:
        from mazeart.books.saved import puzzle_from_json

        return cls(recipe, [puzzle_from_json(recipe, each, place) for place, each in enumerate(saved.puzzles)])

    def redrawn(self, recipe: BookRecipe) -> Self:
        from mazeart.books.redrawing import redrawn_recipe

        def again(number: int, place: BookPlace) -> BookPlace:
            own = redrawn_recipe(recipe, place.recipe.saved(), number, place.own, place.look)
            return replace(place, recipe=own)

        puzzles = [replace(each, place=again(at, each.place), notes=()) for at, each in enumerate(self._puzzles)]
        return type(self)(recipe, puzzles)

    @cached_property
    def puzzles(self) -> "list[BookMaze]":
        from mazeart.books.attributes import BookMaze

        return [BookMaze(*both, self.interior) for both in zip(self._puzzles, self.entries, strict=True)]

    @property
    def page_count(self) -> int:
        return len(self.interior.leaves)

    def maze(self, number: int) -> MazeProduct:
        """The puzzle of this number, from 1, as a maze on a page of its own."""
        if not 1 <= number <= len(self._puzzles):
            raise InputError("books.no_such_maze", number=number, count=len(self._puzzles))
        each, recipe = self._puzzles[number - 1], self.recipe
        # An episode keeps its own title.
        names = {*PrintedRecipe.model_fields, "solution", "instruction"} - ({"title"} if each.recipe.story else set())
        names -= each.place.own | ({"instruction"} if self.placing.keeps_its_line(each) else set())
        shared = {name: getattr(recipe, name) for name in names if recipe.given(name)} | {"seed": each.recipe.seed}
        if (each.place.name or each.recipe.story or each.recipe.puzzle_name) and "lang" not in each.place.own:
            shared["lang"] = self.language()
        if each.place.spare_title:
            shared["title"] = self.entries[number - 1].title
        return product_for(each.recipe)(each.recipe.model_copy(update=shared), each.puzzle, each.place.name)

    def language(self) -> str:
        return self.style.lang

    @property
    def style(self) -> BookStyle:
        return self.placing.style

    @property
    def entries(self) -> list[PlacedPuzzle]:
        return self.placing.entries

    @cached_property
    def ink(self) -> str:
        """KDP's ink for these pages."""
        from mazeart.books.kdp_ink import chosen_ink

        return chosen_ink(self)

    @cached_property
    def own_pages(self) -> "dict[int, OwnPage]":
        """Those of --front and --back, by their numbers in the book."""
        if not (self.recipe.front or self.recipe.back):
            return {}
        from mazeart.books.own_pages.checks import checked_pages

        return checked_pages(self.interior)

    def _jobs(self, format: str, flattened: "Mapping[int, OwnPage]") -> list[PageJob]:
        return [self.placing.job(leaf, format, flattened.get(leaf.number)) for leaf in self.interior.leaves]

    def pages(self) -> Iterable[Page]:
        if self.recipe.puzzle:
            return self.maze(self.recipe.puzzle).pages()
        return (job.page() for job in self._jobs("", self.own_pages))

    def finished_page(self, number: int) -> Page:
        """One page, from 1, without drawing the others."""
        if self.recipe.puzzle:
            return super().finished_page(number)
        job = self.placing.job(page_of(self.interior.leaves, number), "png", self.own_pages.get(number))
        with self._advising():
            return job.finished()

    def export(self, format: str, name: str) -> dict[str, bytes]:
        if self.recipe.puzzle:
            return super().export(format, name)
        with self._advising():
            return {name: self._pdf()} if format == "pdf" else self._file_a_page(format, name)

    @contextmanager
    def _advising(self) -> Iterator[None]:
        """Labels and keys find that their cells are too small only as they are drawn."""
        try:
            yield
        except InputError as error:
            if "cells_too_small" in error.code:
                from mazeart.books.per_page import check_room_to_draw

                check_room_to_draw(self.recipe, self._puzzles)
            raise

    def _file_a_page(self, format: str, name: str) -> dict[str, bytes]:
        if format in RASTERS:
            self._check_pixels()
        files = spread(as_file, self._jobs(format, self.own_pages), Phrase("books.drawing_pages"))
        return page_files(name, {numbered(number, self.page_count): data for number, data in enumerate(files, 1)})

    def _check_pixels(self) -> None:
        from mazeart.drawing.writers.png import resolution

        leaves = self.interior.leaves
        frame = self.interior.frame(leaves[0])
        each = frame.width * frame.height * (resolution(frame, self.recipe.dpi) / INCH) ** 2
        limits.BOOK_PIXELS.check(len(leaves) * each, "books.too_big_for_png", "dpi")

    def _pdf(self) -> bytes:
        recipe, style = self.recipe, self.style
        flattened = {number: own for number, own in self.own_pages.items() if self._must_flatten(own)}
        pages = spread(as_pdf_page, self._jobs("pdf", flattened), Phrase("books.drawing_pages"))
        # Printers of books refuse bookmarks and links.
        is_for_screen = recipe.printer == "home" and self.page_count > 1
        data = bound(recipe, pages, navigation(self.interior, self.entries, style) if is_for_screen else None)
        if not (kept := {number: own for number, own in self.own_pages.items() if number not in flattened}):
            return data
        from mazeart.books.own_pages.merging import merged

        return merged(data, kept)

    def _must_flatten(self, own: "OwnPage") -> bool:
        """Only as a picture can a page lose its transparency or its colours, or go through a profile."""
        recipe = self.recipe
        if recipe.cmyk or (recipe.printer == "kdp" and own.has_transparency()):
            return True
        return not own.is_black_and_white() if recipe.ink == "outline" else recipe.ink == "grey" and own.has_colour()

    def cover_page(self) -> Page:
        return self._cover.page

    @cached_property
    def _cover(self) -> "Cover":
        from mazeart.books.covers.cover import Cover

        return Cover(self)

    def cover(self) -> bytes:
        """The wrap-around cover as a PDF."""
        return self._cover.pdf()

    def outputs(self, paths: Iterable[Path]) -> dict[Path, bytes]:
        outputs = super().outputs(paths)
        for cover in self.recipe.extra_outputs():
            if any(cover.absolute() == path.absolute() for path in outputs):
                raise InputError("books.cover_is_the_book", "cover", name=str(cover))
            outputs[cover] = self._cover.file()
        return outputs

    def notes(self) -> list[Phrase]:
        if self.recipe.puzzle:
            return list(self._puzzles[self.recipe.puzzle - 1].notes)
        cramped = [Phrase("books.no_room_for_instructions")] if self.placing.is_cramped else []
        cramped += [Phrase("books.no_room_for_blanks")] if self.interior.drops_blanks else []
        return [*self._extent(), *remarks(self.interior, self._puzzles), *cramped, *self.recipe.language_notes()]

    def _extent(self) -> Iterator[Phrase]:
        recipe, trim, pages = self.recipe, self.interior.trim, self.page_count
        code = "notes.book_length" if trim == recipe.trim else "notes.book_length_on_larger_paper"
        line = Phrase(code, count=len(self._puzzles), pages=pages, paper=str(trim))
        yield Phrase("notes.for_kdp", book=line, ink=ink_name(self.ink)) if recipe.printer == "kdp" else line
        if recipe.printer == "kdp" and self.ink != BLACK_INK and not (recipe.interior or recipe.story):
            yield Phrase("notes.black_costs_less")
        if recipe.cover:
            yield from self._cover.notes()

    def document(self) -> dict[str, Any]:
        return self.maze(self.recipe.puzzle).document() if self.recipe.puzzle else super().document()

    def structure(self) -> dict[str, Any]:
        from mazeart.books.to_json import book_to_json

        return book_to_json(self.puzzles, self.page_count)
