"""Which of KDP's inks a book is printed in."""

from typing import TYPE_CHECKING

from mazeart.drawing.printing.interiors import BLACK, ink_for

if TYPE_CHECKING:
    from mazeart.books.product import BookProduct


def chosen_ink(book: "BookProduct") -> str:
    """Other printers' spines are reckoned as for black."""
    recipe = book.recipe
    if recipe.printer != "kdp":
        return BLACK
    return ink_for(book.has_colour(), recipe.stock, book.interior.trim, book.page_count)
