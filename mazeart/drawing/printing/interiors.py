"""The inks and papers that KDP prints a book's pages with: how many pages each takes, and how thick they are."""

from typing import NamedTuple

from mazeart.core.errors import InputError
from mazeart.core.units import INCH, Paper

BLACK_INK, STANDARD_COLOUR, PREMIUM_COLOUR = "black", "standard-colour", "premium-colour"

# A trim belongs to the first of these sizes, in inches, that holds it.
_TRIMS = (8, 10), (8.25, 8.25), (8.27, 11.69), (8.5, 11.69)


class InkOnPaper(NamedTuple):
    least: int
    most: tuple[int, int, int, int]
    """Pages, for each of the trims."""
    thickness: float
    """Inches a page, as most guides to KDP give it."""

    def most_at(self, trim: Paper) -> int:
        width, height = round(trim.width / INCH, 2), round(trim.height / INCH, 2)
        holding = (
            most for most, sides in zip(self.most, _TRIMS, strict=True) if width <= sides[0] and height <= sides[1]
        )
        return next(holding, self.most[-1])


INTERIORS = {
    BLACK_INK: {
        "white": InkOnPaper(24, (828, 800, 780, 590), 0.002252),
        "cream": InkOnPaper(24, (776, 750, 730, 550), 0.0025),
    },
    # A4 is not offered in standard colour.
    STANDARD_COLOUR: {"white": InkOnPaper(72, (600, 600, 0, 600), 0.002252)},
    PREMIUM_COLOUR: {"white": InkOnPaper(24, (828, 800, 590, 590), 0.002347)},
}
"""By ink, then by paper."""


def bound_pages(pages: int) -> int:
    """A leaf has two sides, so the binder adds a blank to an odd number."""
    return pages + pages % 2


def most_pages(stock: str, trim: Paper, inks: tuple[str, ...] = tuple(INTERIORS)) -> int:
    """In whichever of the inks takes most."""
    return max(INTERIORS[ink][stock].most_at(trim) for ink in inks if stock in INTERIORS[ink])


def ink_for(coloured: bool, stock: str, trim: Paper, pages: int) -> str:
    """The cheapest ink that prints these pages or, for a book too long for any, the one that comes nearest."""
    if not coloured:
        return BLACK_INK
    if stock not in INTERIORS[PREMIUM_COLOUR]:
        raise InputError("printing.colour_on_stock", "stock", stock=stock)
    standard, premium = INTERIORS[STANDARD_COLOUR][stock], INTERIORS[PREMIUM_COLOUR][stock]
    within = pages <= standard.most_at(trim) or premium.most_at(trim) < standard.most_at(trim)
    return STANDARD_COLOUR if bound_pages(pages) >= standard.least and within else PREMIUM_COLOUR
