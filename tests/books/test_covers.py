from pathlib import Path

import pdf_reading
import pytest
import shapely
from reportlab.pdfgen.canvas import Canvas

import mazeart
from mazeart import InputError
from mazeart.core.units import parse_paper
from mazeart.drawing.printing.interiors import ink_for, most_pages
from mazeart.drawing.scene import bounds, walk

INCH, DPI = 25.4, 50
SIX_BY_NINE = {"paper": "6x9in", "printer": "kdp", "seed": 1, "size": "8x10"}


@pytest.mark.parametrize(("count", "stock", "inches"), [(20, "white", 26 * 0.002252), (160, "cream", 200 * 0.0025)])
def test_the_cover_wraps_round_the_spine_and_leaves_room_for_the_barcode(folder, count, stock, inches):
    words = {"title": "Mazes", "author": "A Press"}
    book = mazeart.book(count=count, stock=stock, theme="plain", cover="cover.pdf", **words, **SIX_BY_NINE)
    book.save("book.json")
    cover = Path("cover.pdf").read_bytes()
    assert [page["Media"][2:] for page in pdf_reading.boxes(cover)] == [
        pytest.approx([(12.25 + inches) * INCH, 9.25 * INCH], abs=0.01)
    ]
    (picture,) = pdf_reading.pages(cover, 80, "L")
    assert (picture[int(7.675 * 80) : int(8.875 * 80), int(3.875 * 80) : int(5.875 * 80)] == 255).all()
    assert f"{inches:.3f} in" in book.summary()
    spine_words = [item for item, _ in walk(book.cover_page().items) if getattr(item, "text", "").startswith("Mazes  ")]
    assert len(spine_words) == (count > 64)


def test_a_covers_colour_fills_its_bleed():
    cover = mazeart.book(count=20, title="Mazes", cover="cover.pdf", **SIX_BY_NINE).cover()
    assert pdf_reading.pages(cover, 80, "L")[0][[0, -2], :-1].max() < 250


@pytest.mark.parametrize(("count", "lettered"), [(64, False), (88, True), (160, True)])
def test_the_spines_words_keep_off_the_folds(count, lettered):
    book = mazeart.book(count=count, title="Jungle Quests", author="Ågypt Press", cover="cover.pdf", **SIX_BY_NINE)
    page = book.cover_page()
    (spine,) = [layer for layer in page.items if layer.layer == "spine"]
    assert bool(spine.items) == lettered != ("no room for the title" in book.summary())
    between_folds = shapely.box(*page.frame.trim.inset(6.0625 * INCH - 1e-6, 0.25 * INCH))
    assert not lettered or between_folds.contains(shapely.box(*bounds(spine.items[1:])))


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


def test_the_cover_comes_from_the_book():
    book = mazeart.book(story="dinosaurs", age="4-8", count=4, title="Dinosaur Mazes", seed=3, ink="outline")
    words = " ".join(getattr(item, "text", "") for item, _ in walk(book.cover_page().items))
    assert "ages 4–8" in words
    assert book.puzzles[0].title in words
