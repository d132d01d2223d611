"""KDP's inks: which one a book gets, its limits and its spine."""

from pathlib import Path

import numpy as np
import pytest
from reportlab.pdfgen.canvas import Canvas

import mazeart
from mazeart import InputError
from mazeart.core.units import parse_paper
from mazeart.drawing.printing.interiors import ink_for, most_pages

from support import poppler, run

INCH = 25.4
SIX_BY_NINE = {"paper": "6x9in", "printer": "kdp", "seed": 1, "size": "8x10"}


def test_black_ink_draws_the_pages_grey_and_says_so(folder):
    options = "--count", 20, "--size", 5, "--printer", "kdp", "--theme", "forest", "--interior", "black"
    told = run("book", *options, "-o", "book.pdf", "-o", "book.json").stderr
    assert "drawn in grey" in told
    assert not np.ptp(np.asarray(poppler(Path("book.pdf").read_bytes(), 20)), axis=2).any()
    book = mazeart.load("book.json")
    assert book.render("pdf") == Path("book.pdf").read_bytes()
    assert np.ptp(np.asarray(poppler(book.replace(interior="premium-colour").render("pdf"), 20)), axis=2).any()


@pytest.mark.parametrize(
    ("interior", "thickness"), [("black", 0.002252), ("standard-color", 0.002252), ("Premium Colour", 0.002347)]
)
def test_the_interior_sets_the_spine(interior, thickness):
    book = mazeart.book(count=80, interior=interior, **SIX_BY_NINE | {"size": 4})
    assert book.cover_page().frame.trim.width / INCH == pytest.approx(12 + 100 * thickness)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"interior": "black", "ink": "colour"}, "prints no colour"),
        ({"interior": "standard-colour"}, "from 72 pages and this book has 25"),
        ({"interior": "standard-colour", "paper": "a4"}, "does not offer standard colour"),
        ({"interior": "premium-colour", "stock": "cream"}, "white paper only"),
        ({"interior": "standard-colour", "count": 601, "answers": "none"}, "KDP binds 600 pages"),
    ],
)
def test_an_interior_that_cannot_print_the_book(options, message):
    with pytest.raises(InputError, match=message):
        mazeart.book(**SIX_BY_NINE | {"count": 20, "size": 4} | options)


@pytest.mark.parametrize(
    ("paper", "white", "cream"),
    [("6x9in", 828, 776), ("8.25x6in", 800, 750), ("8.25x8.25in", 800, 750), ("8.5x11in", 590, 550), ("a4", 780, 730)],
)
def test_the_most_pages_depend_on_trim_and_paper(paper, white, cream):
    assert [most_pages(stock, parse_paper(paper), ("black",)) for stock in ("white", "cream")] == [white, cream]


@pytest.mark.parametrize(
    ("paper", "pages", "ink"),
    [("6x9in", 70, "premium"), ("6x9in", 71, "standard"), ("6x9in", 601, "premium"), ("a4", 100, "premium")],
)
def test_colour_is_standard_where_kdp_offers_that(paper, pages, ink):
    assert ink_for(True, "white", parse_paper(paper), pages) == f"{ink}-colour"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": 20, "stock": "cream", "theme": "forest"}, "colour on white paper only"),
        ({"count": 777, "stock": "cream", "theme": "plain"}, "KDP binds 776 pages .* count=776 or less"),
        ({"count": 591, "paper": "8.5x11in", "theme": "plain"}, "KDP binds 590 pages"),
        ({"count": 591, "paper": "a4", "theme": "forest"}, "KDP binds 590 pages .* premium colour"),
    ],
)
def test_books_that_kdp_cannot_print(options, message):
    with pytest.raises(InputError, match=message):
        mazeart.book(
            **SIX_BY_NINE | {"size": 5} | options, answers="none" if options["count"] > 20 else "back", cover="c.pdf"
        )


def test_colour_in_an_own_page_makes_a_colour_book_with_its_spine(folder):
    canvas = Canvas("front.pdf", (432, 648))
    canvas.addLiteral("0 0 1 rg 99 99 9 9 re f")
    canvas.save()
    summary = mazeart.book(count=20, theme="plain", front="front.pdf", cover="cover.pdf", **SIX_BY_NINE).summary()
    assert "premium colour" in summary
    assert f"{26 * 0.002347:.3f} in" in summary
