"""Drawing one page of a book, in any process."""

from typing import TYPE_CHECKING, NamedTuple

from mazeart.books.draw.grid import PageGrid
from mazeart.books.draw.model import BookStyle, PlacedPuzzle
from mazeart.books.draw.page import draw_leaf
from mazeart.books.options import BookRecipe
from mazeart.books.pagination import Leaf
from mazeart.books.place import blaming_row
from mazeart.drawing.printing.rules import finished
from mazeart.drawing.scene import Bitmap, Frame, Page
from mazeart.drawing.text.language import lettered_in
from mazeart.product.printed import inked, page_file, pdf_page

if TYPE_CHECKING:
    from mazeart.books.extras.model import ExtraWords
    from mazeart.books.own_pages.pages import OwnPage
    from mazeart.drawing.writers.pdf_content import DrawnPage

_FLATTENING_DPI = 400


class PageJob(NamedTuple):
    """All that a process needs to draw one page."""

    recipe: BookRecipe
    leaf: Leaf
    frame: Frame
    grid: PageGrid
    style: BookStyle
    entries: list[PlacedPuzzle]
    flattened: "OwnPage | None"
    """One of the user's pages, if it has to be drawn as a picture."""
    words: "ExtraWords | None"
    """For a page of ours without a puzzle."""
    format: str

    def finished(self) -> Page:
        return finished(inked(self.recipe, self.page(), self.format), self.recipe.press)

    def page(self) -> Page:
        with lettered_in(self.style.lang):
            return self._drawn()

    def _drawn(self) -> Page:
        if self.words:
            from mazeart.books.extras.pages import draw_extra

            return draw_extra(self.leaf, self.frame, self.words, self.entries, self.style)
        if self.entries:
            with blaming_row(self.entries[0].row if len(self.entries) == 1 else None):
                return draw_leaf(self.leaf, self.entries, self.frame, self.grid, self.style)
        own = self.flattened
        return Page(self.frame, [Bitmap(own.picture(_FLATTENING_DPI), own.box)] if own else [])


def as_pdf_page(job: PageJob) -> "DrawnPage":
    return pdf_page(job.recipe, job.finished())


def as_file(job: PageJob) -> bytes:
    return page_file(job.recipe, job.finished(), job.format)
