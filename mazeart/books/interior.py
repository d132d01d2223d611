"""A book's pages: their plan, and the printer's rules for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

from mazeart.books.draw.grid import Instructed, PageGrid, page_grid, story_grid
from mazeart.books.options import BookRecipe
from mazeart.books.pagination import Leaf, Pagination
from mazeart.books.place import BookPlace
from mazeart.books.variety.kinds import KINDS
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Box, Paper
from mazeart.drawing.printing.interiors import BLACK_INK, most_pages
from mazeart.drawing.printing.press import KDP_BLEED, Press
from mazeart.drawing.printing.rules import KDP_LEAST_PAGES
from mazeart.drawing.scene import Frame
from mazeart.words import Phrase

# Fewer pages of puzzles than a printer would bind make a set of worksheets.
_LONGEST_WORKSHEET = 20
_LEAST_SLOT = 15
_WITH_A_LINE = {"instruction", "word", *KINDS}
# What an exact --cell leaves room for: the user's own pages, and a line of words as a share of a caption's height.
_SPARE_PAGES, _SPARE_LINE = 50, 0.7


def ink_name(ink: str) -> Phrase:
    return Phrase("books.ink_" + ink.replace("-", "_"))


def _is_worksheets(recipe: BookRecipe, count: int) -> bool:
    return count / recipe.per_page <= _LONGEST_WORKSHEET and recipe.printer == "home"


def nominal_boxes(recipe: BookRecipe, places: Sequence[BookPlace]) -> list[Box]:
    box, has_rules = cache(partial(_nominal_box, recipe, len(places))), recipe.has_rules
    return [
        box(own.illustrated, bool(recipe.cell or own.cell), bool(has_rules or own.puzzle_name), bool(own.word))
        for own in (place.recipe for place in places)
    ]


def _nominal_box(recipe: BookRecipe, count: int, pictured: bool, exact: bool, ruled: bool, worded: bool) -> Box:
    """The room that a maze's cells are counted for. No word or look changes it; the drawing scales to the real room.

    It is the room in a book that asks for nothing else. An exact --cell cannot scale, so it gets the room that is left
    on the fullest page: with every line of words, and the margins of a thick book. So does a puzzle with a rule, whose
    labels and things must keep their size.
    """
    if not (exact or ruled):
        frame = Press(recipe.printer).frame(recipe.trim, 1, len(Pagination(recipe.per_page, "back").leaves(count)))
        if pictured:
            return story_grid(frame, recipe.per_page, _is_worksheets(recipe, count)).slots[0].maze
        return page_grid(frame, recipe.per_page, False, _is_worksheets(recipe, count)).slots[0].maze
    press = Press(recipe.printer, KDP_BLEED)
    frame = press.frame(recipe.trim, 1, len(Pagination(recipe.per_page, "next").leaves(count)) + _SPARE_PAGES)
    if pictured:
        return story_grid(frame, recipe.per_page, True).slots[0].maze
    if ruled or worded:
        # Several on a page have a line each, which is more than one line for them all.
        return page_grid(frame, recipe.per_page, True, True, "each").slots[0].maze
    slot = page_grid(frame, recipe.per_page, True, True).slots[0]
    return slot.maze._replace(top=slot.maze.top + _SPARE_LINE * slot.caption.height)


@dataclass(frozen=True)
class Interior:
    recipe: BookRecipe
    pagination: Pagination
    pictured: tuple[bool, ...]
    """For each puzzle, whether it is a scene."""
    titled: tuple[bool, ...]
    lined: tuple[bool, ...]
    """Whether it has a line of its own, for its instruction or its answer."""
    name_line: bool
    trim: Paper
    drops_blanks: bool = False
    """Whether --word goes without its instruction and its blanks, for lack of room."""

    @classmethod
    def plan(cls, recipe: BookRecipe, places: Sequence[BookPlace]) -> "Interior":
        """The pages that the recipe asks for, before its mazes are known."""
        front = back = 0
        if recipe.front or recipe.back:
            from mazeart.books.own_pages.pages import page_count

            front, back = page_count(recipe.front), page_count(recipe.back)
        # --cover has no say: saved JSON leaves it out, and must give the same pages.
        is_bound = bool(front or recipe.extras)
        named = any(place.name for place in places)
        automatic = recipe.per_page == 1 if named else _is_worksheets(recipe, len(places)) and not is_bound
        name_line = automatic if recipe.name_line == "auto" else recipe.name_line == "yes"
        chapters = tuple(number for number, place in enumerate(places) if place.chapter)
        pagination = Pagination(
            recipe.per_page,
            recipe.answers,
            own=(front, back),
            extras=recipe.extras,
            chapters=chapters,
            single_sided=recipe.single_sided,
        )
        pictured = tuple(place.recipe.illustrated for place in places)
        # A row's words take room on its own page only.
        titled = tuple(bool(recipe.title or (recipe.per_page == 1 and place.recipe.title)) for place in places)
        lined = (True,) * len(places)
        if not recipe.has_own_lines:
            lined = tuple(bool(place.own & _WITH_A_LINE) and not place.recipe.illustrated for place in places)
        interior = cls(recipe, pagination, pictured, titled, lined, name_line, recipe.trim)
        interior.check_length(final=False)
        boxes = interior.puzzle_box(0), *nominal_boxes(recipe, places)
        if any(min(box.width, box.height) < _LEAST_SLOT for box in boxes):
            raise InputError("books.no_room_on_page", "per_page")
        return interior

    @property
    def count(self) -> int:
        return len(self.pictured)

    def check_length(self, final: bool = True, ink: str | None = None) -> None:
        """Until it is `final`, the answers may still take more pages. Until `ink` is known, any of KDP's may do."""
        recipe, pages = self.recipe, len(self.leaves)
        limits.PAGES.check(pages, "books.too_many_pages", "count", count=self.count)
        if recipe.printer != "kdp" or recipe.puzzle:
            return
        count_for = self.pagination.count_for
        if final and pages < KDP_LEAST_PAGES:
            least = KDP_LEAST_PAGES
            raise InputError("books.too_thin_for_kdp", "count", least=least, pages=pages, count=count_for(least))
        most = most_pages(recipe.stock, self.trim, (ink or BLACK_INK,))
        if pages > (most if ink else most_pages(recipe.stock, self.trim)):
            facts = {"most": most, "pages": pages, "count": count_for(most + 1) - 1}
            stock = Phrase(f"books.stock_{recipe.stock}")
            raise InputError("books.too_thick_for_kdp", "count", ink=ink_name(ink or BLACK_INK), stock=stock, **facts)

    @cached_property
    def leaves(self) -> list[Leaf]:
        return self.pagination.leaves(self.count)

    def frame(self, leaf: Leaf) -> Frame:
        return self.recipe.press.frame(self.trim, leaf.number, len(self.leaves))

    def grid(self, leaf: Leaf) -> PageGrid:
        recipe, frame = self.recipe, self.frame(leaf)
        if leaf.role != "puzzles":
            return page_grid(frame, leaf.slots if leaf.role == "answers" else 1, True, False)
        is_pictured, is_titled, is_lined = self._sort_of(leaf)
        if is_pictured:
            return story_grid(frame, leaf.slots, self.name_line)
        instructed: Instructed = "page" if recipe.instruction else None
        if is_lined and not self.drops_blanks:
            instructed = "each"
        return page_grid(frame, leaf.slots, is_titled, self.name_line, instructed)

    def _sort_of(self, leaf: Leaf) -> tuple[bool, bool, bool]:
        """Whether the page is pictured, titled and lined."""
        held = slice(leaf.holds.start, leaf.holds.stop)
        return all(self.pictured[held]), any(self.titled[held]), any(self.lined[held])

    def puzzle_box(self, place: int) -> Box:
        """As large as its slot."""
        return self._puzzle_boxes[place]

    @cached_property
    def _puzzle_boxes(self) -> list[Box]:
        leaves = [leaf for leaf in self.leaves if leaf.role == "puzzles"]
        firsts = {self._sort_of(leaf): leaf for leaf in reversed(leaves)}
        boxes = {sort: self.grid(leaf).slots[0].maze for sort, leaf in firsts.items()}
        return [boxes[self._sort_of(leaf)] for leaf in leaves for _ in leaf.holds]

    def blanks_for(self, word: str | None) -> str:
        """The word, if it has blanks. They go when the instruction is taken off."""
        return "" if self.drops_blanks or self.recipe.instruction == "" else word or ""

    @property
    def answer_box(self) -> Box:
        """The least that an answer has."""
        return self.grid(next(leaf for leaf in self.leaves if leaf.role == "answers")).slots[0].maze
