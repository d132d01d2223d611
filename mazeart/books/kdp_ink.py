"""Which of KDP's inks a book is printed in."""

from typing import TYPE_CHECKING

from mazeart.books.interior import ink_name
from mazeart.core.errors import InputError
from mazeart.drawing.printing.interiors import BLACK, INTERIORS, bound_pages, ink_for

if TYPE_CHECKING:
    from mazeart.books.product import BookProduct


def chosen_ink(book: "BookProduct") -> str:
    """--interior, or the cheapest that prints the pages. Other printers' spines are reckoned as for black."""
    recipe, trim, pages = book.recipe, book.interior.trim, book.page_count
    ink = recipe.interior
    if recipe.printer != "kdp":
        return BLACK
    if not ink:
        return ink_for(book.has_colour(), recipe.stock, trim, pages)
    if ink == BLACK and book.has_colour():
        raise InputError("covers.colour_in_black", "interior")
    if recipe.stock not in INTERIORS[ink]:
        raise InputError("covers.ink_on_stock", "stock", ink=ink_name(ink), stock=recipe.stock)
    printing = INTERIORS[ink][recipe.stock]
    if not printing.most_at(trim):
        raise InputError("covers.ink_at_trim", "interior", ink=ink_name(ink), paper=str(trim))
    # Every ink starts at the same few pages, which the book checks itself, but for this one.
    if bound_pages(pages) < printing.least > INTERIORS[BLACK][recipe.stock].least:
        raise InputError("covers.too_thin_for_ink", "interior", ink=ink_name(ink), least=printing.least, pages=pages)
    return ink
