"""A book: its puzzles on pages, its cover, and its JSON."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from mazeart.books.attributes import BookMaze
from mazeart.books.covers.ink import chosen_ink
from mazeart.books.draw.page import BookStyle, PlacedPuzzle
from mazeart.books.interior import Interior, PageJob, as_file, as_pdf_page, ink_name, nominal_box
from mazeart.books.options import DEFAULT_COUNT, BookRecipe
from mazeart.books.pagination import Leaf, pages_of
from mazeart.books.puzzles import BookPuzzle, make_puzzles, redrawn_recipe
from mazeart.books.remarks import remarks
from mazeart.books.room import check_per_page, check_sizes, with_room
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.parallel import spread
from mazeart.core.units import INCH, Box
from mazeart.drawing.printing.rules import needs_colour
from mazeart.drawing.scene import Frame, Page
from mazeart.drawing.text.shaping import is_japanese
from mazeart.mazes.draw.placing import with_blanks
from mazeart.mazes.product import MazeProduct, draw_options, product_for, puzzle_words
from mazeart.mazes.puzzles.wording import instruction_of
from mazeart.product.option import RASTERS
from mazeart.product.printed import PrintedProduct, bound, page_files, page_of
from mazeart.product.printed_options import PrintedRecipe
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.books.covers.cover import Cover
    from mazeart.books.own_pages.pages import OwnPage
    from mazeart.books.saved import SavedBook


class BookProduct(PrintedProduct[BookRecipe]):
    def __init__(self, interior: Interior, puzzles: list[BookPuzzle]) -> None:
        self.recipe, self.interior, self._puzzles = interior.recipe, with_room(interior, puzzles), puzzles
        if self.recipe.puzzle and self.recipe.puzzle > len(puzzles):
            raise InputError("books.no_such_puzzle", "puzzle", count=len(puzzles))
        if self.recipe.printer == "kdp" and not self.recipe.puzzle:
            self.interior.check_length(ink=self.ink)

    @classmethod
    def make(cls, recipe: BookRecipe) -> Self:
        names = recipe.pupils()
        count = recipe.count or len(names) or DEFAULT_COUNT
        if count < len(names):
            raise InputError("books.fewer_mazes_than_names", "count", count=count, names=len(names))
        interior = Interior.plan(recipe, count, bool(names))
        check_sizes(interior)
        try:
            puzzles = make_puzzles(recipe, count, nominal_box(recipe, count), names)
        except InputError:
            check_per_page(recipe, count)
            raise
        return cls(interior, puzzles)

    @classmethod
    def restore(cls, recipe: BookRecipe, saved: "SavedBook") -> Self:
        from mazeart.books.saved import puzzle_from_json

        interior = Interior.plan(recipe, len(saved.puzzles), any(each.name for each in saved.puzzles))
        return cls(interior, [puzzle_from_json(recipe, each, place) for place, each in enumerate(saved.puzzles)])

    def redrawn(self, recipe: BookRecipe) -> Self:
        puzzles = [
            BookPuzzle(redrawn_recipe(recipe, each.recipe.saved(), place), each.puzzle, each.level, each.name)
            for place, each in enumerate(self._puzzles)
        ]
        return type(self)(Interior.plan(recipe, len(puzzles), any(each.name for each in puzzles)), puzzles)

    @cached_property
    def puzzles(self) -> list[BookMaze]:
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
        shared = {name: getattr(recipe, name) for name in names if recipe.given(name)}
        shared |= {"seed": each.recipe.seed} | (
            {"lang": self.language()} if each.name or recipe.story or recipe.has_rules else {}
        )
        return product_for(each.recipe)(each.recipe.model_copy(update=shared), each.puzzle, each.name)

    def language(self) -> str:
        names = [each.name for each in self._puzzles if each.name]
        # One Japanese pupil does not make a Japanese class.
        deciding = names if 2 * sum(map(is_japanese, names)) > len(names) else []
        deciding += [text for each in self._puzzles for text in puzzle_words(each.recipe, each.puzzle.maze)]
        return self.recipe.language(*deciding, *self.recipe.text, *self.recipe.word, self.recipe.instruction or "")

    @cached_property
    def style(self) -> BookStyle:
        look = self.recipe.look
        return BookStyle(
            look.maze,
            look.text.font,
            self.language(),
            self.recipe.title or "",
            self.interior.name_line,
            look.text.title_face,
            look.text.instruction_face,
            self.recipe.ink,
        )

    @cached_property
    def entries(self) -> list[PlacedPuzzle]:
        pages, answer_pages = (pages_of(self.interior.leaves, role) for role in ("puzzles", "answers"))
        return [
            PlacedPuzzle(
                place + 1,
                each.puzzle.maze,
                each.puzzle.letters,
                replace(draw_options(each.recipe), lang=self.style.lang, solution=self.recipe.solution),
                each.recipe.cell,
                each.level,
                each.name,
                pages[place],
                answer_pages.get(place),
                *self._words_of(each),
                each.puzzle.illustration,
                self.interior.puzzle_box,
                each.recipe.word or "",
                self.interior.blanks_for(each.recipe.word),
            )
            for place, each in enumerate(self._puzzles)
        ]

    def _words_of(self, each: BookPuzzle) -> tuple[str, str]:
        """Its title and its instruction."""
        title, line = self._wanted_words(each)
        return title, "" if self._is_cramped else line

    def _wanted_words(self, each: BookPuzzle) -> tuple[str, str]:
        picture, lang = each.puzzle.illustration, self.style.lang
        title, own = picture.telling.words(lang) if picture and picture.telling else (self.style.title, "")
        word = self.interior.blanks_for(each.recipe.word)
        line = instruction_of(each.puzzle.maze, word, self.recipe.instruction, lang, self.recipe.solution)
        return title, own if line is None else line

    @cached_property
    def _is_cramped(self) -> bool:
        """Whether the pictures are too small for their own instructions."""
        if not self.recipe.story or self.recipe.instruction is not None:
            return False
        from mazeart.books.draw.story_page import instruction_fits

        pictures = {
            (self._wanted_words(each), self.interior.blanks_for(each.recipe.word)): each.puzzle.illustration
            for each in self._puzzles
        }
        return not all(
            instruction_fits(each, words, with_blanks(self.interior.puzzle_box, word)[0], self.style)
            for (words, word), each in pictures.items()
            if each
        )

    @cached_property
    def ink(self) -> str:
        """KDP's ink for these pages."""
        return chosen_ink(self)

    def has_colour(self) -> bool:
        """Mazes that are drawn alike have the same colours, so one page stands for all that are like it."""
        if self.recipe.ink != "colour":
            return False
        leaves, samples = self.interior.leaves, {}
        for each in self.entries:
            look = each.options.style, each.options.markers, each.options.shaped, bool(each.letters)
            own = self._puzzles[each.number - 1].recipe
            samples[*look, own.ends, own.story, own.episode, own.inside, own.puzzle_name] = each
        numbers = {number for each in samples.values() for number in (each.page, each.answer_page) if number}
        if any(needs_colour(self._job(leaves[number - 1], "", {}).page()) for number in sorted(numbers)):
            return True
        if not any(self.interior.own):
            return False
        from mazeart.books.own_pages.pages import has_colour

        return any(has_colour(own, place) for own, place, _ in self.interior.own_pages().values())

    def _job(self, leaf: Leaf, format: str, flattened: "Mapping[int, tuple[OwnPage, Box, Frame]]") -> PageJob:
        interior = self.interior
        entries = self.entries[leaf.holds.start : leaf.holds.stop] if leaf.role in ("puzzles", "answers") else []
        own = flattened[leaf.number][:2] if leaf.number in flattened else None
        return PageJob(self.recipe, leaf, interior.frame(leaf), interior.grid(leaf), self.style, entries, own, format)

    def _jobs(self, format: str, flattened: "Mapping[int, tuple[OwnPage, Box, Frame]]") -> Iterator[PageJob]:
        return (self._job(leaf, format, flattened) for leaf in self.interior.leaves)

    def pages(self) -> Iterable[Page]:
        if self.recipe.puzzle:
            return self.maze(self.recipe.puzzle).pages()
        return (job.page() for job in self._jobs("", self.interior.own_pages()))

    def finished_page(self, number: int) -> Page:
        """One page, from 1, without drawing the others."""
        if self.recipe.puzzle:
            return super().finished_page(number)
        job = self._job(page_of(self.interior.leaves, number), "png", self.interior.own_pages())
        return job.finished()

    def export(self, format: str, name: str) -> dict[str, bytes]:
        if self.recipe.puzzle:
            return super().export(format, name)
        own = self.interior.own_pages()
        if format == "pdf":
            return {name: self._pdf(own)}
        if format in RASTERS:
            self._check_pixels()
        files = spread(as_file, list(self._jobs(format, own)), Phrase("books.drawing_pages"))
        digits = max(3, len(str(self.page_count)))
        return page_files(name, {f"-{number:0{digits}}": data for number, data in enumerate(files, 1)})

    def _check_pixels(self) -> None:
        from mazeart.drawing.writers.png import resolution

        leaves = self.interior.leaves
        frame = self.interior.frame(leaves[0])
        each = frame.width * frame.height * (resolution(frame, self.recipe.dpi) / INCH) ** 2
        limits.BOOK_PIXELS.check(len(leaves) * each, "books.too_big_for_png", "dpi")

    def _pdf(self, own: "Mapping[int, tuple[OwnPage, Box, Frame]]") -> bytes:
        recipe, flattened = self.recipe, {}
        if own:
            from mazeart.books.own_pages.pages import has_colour, has_transparency, merged

            # Only as a picture can a page lose its transparency or its colours, or go through a profile.
            kdp = recipe.printer == "kdp"
            flattened = {at: page for at, page in own.items() if recipe.cmyk or (kdp and has_transparency(page[0]))}
            if recipe.ink != "colour":
                flattened |= {at: page for at, page in own.items() if recipe.ink == "outline" or has_colour(*page[:2])}
        data = bound(recipe, spread(as_pdf_page, list(self._jobs("pdf", flattened)), Phrase("books.drawing_pages")))
        kept = {at: page for at, page in own.items() if at not in flattened}
        return merged(data, kept) if kept else data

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
        cramped = [Phrase("books.no_room_for_instructions")] if self._is_cramped else []
        cramped += [Phrase("books.no_room_for_blanks")] * self.interior.is_bare
        return [*self._extent(), *remarks(self.interior, self._puzzles), *cramped]

    def _extent(self) -> Iterator[Phrase]:
        recipe, trim, pages = self.recipe, self.interior.trim, self.page_count
        code = "notes.book_length" if trim == recipe.trim else "notes.book_length_on_larger_paper"
        line = Phrase(code, count=len(self._puzzles), pages=pages, paper=str(trim))
        yield Phrase("notes.for_kdp", book=line, ink=ink_name(self.ink)) if recipe.printer == "kdp" else line
        if recipe.cover:
            yield from self._cover.notes()

    def document(self) -> dict[str, Any]:
        return self.maze(self.recipe.puzzle).document() if self.recipe.puzzle else super().document()

    def structure(self) -> dict[str, Any]:
        from mazeart.mazes.to_json import maze_to_json
        from mazeart.product.document import FORMAT

        cells = sum(each.maze.grid.cell_count for each in self.puzzles)
        limits.SAVED_CELLS.check(cells, "books.too_big_for_json", "count")
        puzzles = [
            {"number": each.number, "page": each.page, "answer_page": each.answer_page}
            | {"level": each.level, "name": each.name, "title": each.title, "instruction": each.instruction}
            | {"format": FORMAT, "kind": "maze", "recipe": each.recipe.saved(), "page_mm": each.page_mm}
            | maze_to_json(each)
            | each.illustration_keys()
            for each in self.puzzles
        ]
        return {"page_mm": puzzles[-1]["page_mm"], "pages": self.page_count, "puzzles": puzzles}
