"""A book's pages: their plan, the printer's rules for them, and drawing one."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from mazeart.books.draw.grid import Instructed, PageGrid, page_grid, story_grid
from mazeart.books.draw.page import BookStyle, PlacedPuzzle, draw_leaf
from mazeart.books.options import BookRecipe
from mazeart.books.pagination import ANSWERS_AT_THE_BACK, Leaf, count_for_pages, paginate
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Box, Paper
from mazeart.drawing.printing.interiors import BLACK, most_pages
from mazeart.drawing.printing.press import KDP_BLEED, Press
from mazeart.drawing.printing.rules import KDP_LEAST_PAGES, finished
from mazeart.drawing.scene import Bitmap, Frame, Page
from mazeart.product.printed import inked, page_file, pdf_page
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.books.own_pages.pages import OwnPage
    from mazeart.drawing.writers.pdf_content import DrawnPage

# Fewer pages of puzzles than a printer would bind make a set of worksheets.
_LONGEST_WORKSHEET = 20
_FLATTENING_DPI = 400
_MOST_BLANK = 2
_LEAST_SLOT = 15
# What an exact --cell leaves room for: the user's own pages, and a line of words as a share of a caption's height.
_SPARE_PAGES, _SPARE_LINE = 50, 0.7


def ink_name(ink: str) -> Phrase:
    return Phrase("books.ink_" + ink.replace("-", "_"))


def _is_worksheets(recipe: BookRecipe, count: int) -> bool:
    return count / recipe.per_page <= _LONGEST_WORKSHEET and recipe.printer == "home"


def nominal_box(recipe: BookRecipe, count: int) -> Box:
    """The room that a maze's cells are counted for. No word or look changes it; the drawing scales to the real room.

    It is the room in a book that asks for nothing else. An exact --cell cannot scale, so it gets the room that is left
    on the fullest page: with every line of words, and the margins of a thick book. So does a puzzle with a rule, whose
    labels and things must keep their size.
    """
    if not (recipe.cell or recipe.has_rules):
        frame = Press(recipe.printer).frame(recipe.trim, 1, len(paginate(count, recipe.per_page, "back")))
        if recipe.illustrated:
            return story_grid(frame, recipe.per_page, _is_worksheets(recipe, count)).slots[0].maze
        return page_grid(frame, recipe.per_page, False, _is_worksheets(recipe, count)).slots[0].maze
    press = Press(recipe.printer, KDP_BLEED)
    frame = press.frame(recipe.trim, 1, len(paginate(count, recipe.per_page, "next")) + _SPARE_PAGES)
    if recipe.illustrated:
        return story_grid(frame, recipe.per_page, True).slots[0].maze
    if recipe.has_rules or recipe.word:
        # Several on a page have a line each, which is more than one line for them all.
        return page_grid(frame, recipe.per_page, True, True, "each").slots[0].maze
    slot = page_grid(frame, recipe.per_page, True, True).slots[0]
    return slot.maze._replace(top=slot.maze.top + _SPARE_LINE * slot.caption.height)


@dataclass(frozen=True)
class Interior:
    recipe: BookRecipe
    count: int
    own: tuple[int, int]
    """The user's pages at the front and at the back."""
    name_line: bool
    trim: Paper
    per_key: int
    """Answers on a page at the back."""
    is_bare: bool = False
    """Whether --word goes without its instruction and its blanks, for lack of room."""

    @classmethod
    def plan(cls, recipe: BookRecipe, count: int, named: bool) -> "Interior":
        """The pages that the recipe asks for, before its mazes are known."""
        front = back = 0
        if recipe.front or recipe.back:
            from mazeart.books.own_pages.pages import page_count

            front, back = page_count(recipe.front), page_count(recipe.back)
        # --cover has no say: saved JSON leaves it out, and must give the same pages.
        automatic = recipe.per_page == 1 if named else _is_worksheets(recipe, count) and not front
        name_line = automatic if recipe.name_line == "auto" else recipe.name_line == "yes"
        interior = cls(recipe, count, (front, back), name_line, recipe.trim, ANSWERS_AT_THE_BACK[recipe.per_page])
        interior.check_length(final=False)
        if any(min(box.width, box.height) < _LEAST_SLOT for box in (interior.puzzle_box, nominal_box(recipe, count))):
            raise InputError("books.no_room_on_page", "per_page")
        return interior

    def check_length(self, final: bool = True, ink: str | None = None) -> None:
        """Until it is `final`, the answers may still take more pages. Until `ink` is known, any of KDP's may do."""
        recipe, pages = self.recipe, len(self.leaves)
        limits.PAGES.check(pages, "books.too_many_pages", "count", count=self.count)
        if recipe.printer != "kdp" or recipe.puzzle:
            return

        def count_for(pages: int) -> int:
            return count_for_pages(pages, recipe.per_page, recipe.answers, sum(self.own), self.per_key)

        if final and pages < KDP_LEAST_PAGES:
            least = KDP_LEAST_PAGES
            raise InputError("books.too_thin_for_kdp", "count", least=least, pages=pages, count=count_for(least))
        most = most_pages(recipe.stock, self.trim, (ink or BLACK,))
        if pages > (most if ink else most_pages(recipe.stock, self.trim)):
            facts = {"most": most, "pages": pages, "count": count_for(most + 1) - 1}
            stock = Phrase(f"books.stock_{recipe.stock}")
            raise InputError("books.too_thick_for_kdp", "count", ink=ink_name(ink or BLACK), stock=stock, **facts)

    @cached_property
    def leaves(self) -> list[Leaf]:
        return paginate(self.count, self.recipe.per_page, self.recipe.answers, *self.own, self.per_key)

    def frame(self, leaf: Leaf) -> Frame:
        return self.recipe.press.frame(self.trim, leaf.number, len(self.leaves))

    def grid(self, leaf: Leaf) -> PageGrid:
        recipe, frame = self.recipe, self.frame(leaf)
        if leaf.role == "answers":
            return page_grid(frame, leaf.slots, True, False)
        if recipe.illustrated:
            return story_grid(frame, leaf.slots, self.name_line)
        instructed: Instructed = (
            "each" if recipe.has_own_lines and not self.is_bare else "page" if recipe.instruction else None
        )
        return page_grid(frame, leaf.slots, bool(recipe.title), self.name_line, instructed)

    @cached_property
    def puzzle_box(self) -> Box:
        return self.box_of("puzzles")

    def blanks_for(self, word: str | None) -> str:
        """The word, if it has blanks. They go when the instruction is taken off."""
        return "" if self.is_bare or self.recipe.instruction == "" else word or ""

    def box_of(self, role: str) -> Box:
        """The least that a maze has on a page of this role."""
        return self.grid(next(leaf for leaf in self.leaves if leaf.role == role)).slots[0].maze

    def own_pages(self) -> "dict[int, tuple[OwnPage, Box, Frame]]":
        """The user's pages by number, each with its place, checked against the printer's rules."""
        leaves = [leaf for leaf in self.leaves if leaf.role in ("front", "back")]
        if not leaves:
            return {}
        from mazeart.books.own_pages import pages as own_pages

        printer, pages, blanks = self.recipe.printer, {}, set()
        for leaf in leaves:
            own, frame = own_pages.OwnPage(getattr(self.recipe, leaf.role), leaf.holds[0]), self.frame(leaf)
            place = own_pages.place_of(own, frame, exact=printer != "home")
            pages[leaf.number] = own, place, frame
            if printer != "home":
                own_pages.check_fonts(own)
            if printer == "kdp":
                own_pages.check_pictures(own)
                own_pages.check_type(own, place, frame)
            if printer == "kdp" and not self.recipe.bleed:
                own_pages.check_margins(own, place, frame)
            if printer == "kdp" and own_pages.is_blank(own, place):
                blanks.add(leaf.number)
                if blanks >= set(range(leaf.number - _MOST_BLANK, leaf.number)):
                    raise InputError("own_pages.third_blank", page=own.name)
        return pages


@dataclass(frozen=True)
class PageJob:
    """All that a process needs to draw one page."""

    recipe: BookRecipe
    leaf: Leaf
    frame: Frame
    grid: PageGrid
    style: BookStyle
    entries: list[PlacedPuzzle]
    flattened: "tuple[OwnPage, Box] | None"
    """One of the user's pages, if it has to be drawn as a picture."""
    format: str

    def finished(self) -> Page:
        return finished(inked(self.recipe, self.page(), self.format), self.recipe.press)

    def page(self) -> Page:
        if self.entries:
            return draw_leaf(self.leaf, self.entries, self.frame, self.grid, self.style)
        if not self.flattened:
            return Page(self.frame, [])
        from mazeart.books.own_pages.pages import picture_of

        own, place = self.flattened
        return Page(self.frame, [Bitmap(picture_of(own, place, _FLATTENING_DPI), place)])


def as_pdf_page(job: PageJob) -> "DrawnPage":
    return pdf_page(job.recipe, job.finished())


def as_file(job: PageJob) -> bytes:
    return page_file(job.recipe, job.finished(), job.format)
