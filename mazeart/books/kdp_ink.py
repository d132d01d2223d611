"""Which of KDP's inks a book is printed in."""

from typing import TYPE_CHECKING

from mazeart.books.interior import ink_name
from mazeart.books.pagination import EXTRAS
from mazeart.core.errors import InputError
from mazeart.drawing.printing.interiors import BLACK_INK, INTERIORS, bound_pages, ink_for
from mazeart.drawing.printing.rules import needs_colour

if TYPE_CHECKING:
    from mazeart.books.product import BookProduct


def chosen_ink(book: "BookProduct") -> str:
    """--interior, or the cheapest that prints the pages. Other printers' spines are reckoned as for black."""
    recipe, trim, pages = book.recipe, book.interior.trim, book.page_count
    ink = recipe.interior
    if recipe.printer != "kdp":
        return BLACK_INK
    if not ink:
        return ink_for(has_colour(book), recipe.stock, trim, pages)
    if ink == BLACK_INK and has_colour(book):
        raise InputError("covers.colour_in_black", "interior")
    if recipe.stock not in INTERIORS[ink]:
        raise InputError("covers.ink_on_stock", "stock", ink=ink_name(ink), stock=recipe.stock)
    printing = INTERIORS[ink][recipe.stock]
    if not printing.most_at(trim):
        raise InputError("covers.ink_at_trim", "interior", ink=ink_name(ink), paper=str(trim))
    # Every ink starts at the same few pages, which the book checks itself, but for this one.
    if bound_pages(pages) < printing.least > INTERIORS[BLACK_INK][recipe.stock].least:
        raise InputError("covers.too_thin_for_ink", "interior", ink=ink_name(ink), least=printing.least, pages=pages)
    return ink


def has_colour(book: "BookProduct") -> bool:
    """Mazes that are drawn alike have the same colours, so one page stands for all that are like it."""
    placing, leaves, is_coloured = book.placing, book.interior.leaves, book.recipe.ink == "colour"
    if not is_coloured and not any("ink" in each.place.own for each in placing.puzzles):
        return False
    samples = {}
    for each, made in zip(placing.entries, placing.puzzles, strict=True):
        drawn, own = each.options, made.recipe
        look = drawn.look, drawn.style, drawn.markers, drawn.shaped, bool(each.letters)
        samples[*look, own.ends, own.story, own.episode, own.inside, own.puzzle_name] = each
    numbers = {number for each in samples.values() for number in (each.page, each.answer_page) if number}
    numbers |= {leaf.number for leaf in leaves if leaf.role in (*EXTRAS, "divider")}
    jobs = (placing.job(leaves[number - 1], "") for number in sorted(numbers))
    if any(job.recipe.ink == "colour" and needs_colour(job.page()) for job in jobs):
        return True
    return is_coloured and any(own.has_colour() for own in book.own_pages.values())
