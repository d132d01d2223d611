"""Pages without a puzzle, single-sided books, bookmarks and links."""

import io
import json
import time

import numpy as np
import pdf_reading
import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from page_words import words_on
from PIL import Image

import mazeart
from mazeart import InputError
from mazeart.books.pagination import EXTRAS, SLOTS, Pagination, pages_of
from mazeart.words import PRINTED_LANGUAGES

from support import output_of, refusal, run

pytestmark = pytest.mark.usefixtures("folder")
INCH, DPI = 25.4, 40
KDP_4X6 = {"printer": "kdp", "paper": "4x6in"}
ALL = ",".join(EXTRAS)
WORDS = {"title": "Odd <Mazes> & Co", "subtitle": "For rainy days", "author": "Fern Press"}


def text_of(book, number):
    return " ".join(words_on(book.finished_page(number)))


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.integers(1, 30),
    st.sampled_from(list(SLOTS)),
    st.sampled_from(["back", "next", "none"]),
    st.integers(0, 3),
    st.sets(st.sampled_from(EXTRAS)),
    st.sets(st.integers(0, 29)),
)
def test_a_single_sided_puzzle_is_a_right_hand_page_with_a_free_back(count, per_page, answers, front, extras, starts):
    chapters = tuple(sorted(each for each in starts if each < count))
    leaves = Pagination(per_page, answers, (front, 0), 0, extras, chapters, True).leaves(count)
    roles, pages = [leaf.role for leaf in leaves], pages_of(leaves, "puzzles")
    assert list(pages) == list(range(count))
    assert all(page % 2 and roles[page] == "reverse" for page in pages.values())
    assert "reverse reverse" not in " ".join(roles)
    assert all(roles[pages[first] - 3] == "divider" for first in chapters)
    assert all(roles.count(name) == (name in extras) for name in EXTRAS)


@pytest.mark.parametrize("look", [{"story": "space", "age": 6}, {"size": 6, "theme": "dungeon"}], ids=str)
def test_each_extra_page_says_its_words_and_is_drawn_again_from_json(look):
    book = mazeart.book(count=2, seed=1, extras=ALL, copyright="ISBN 978-0", **WORDS, **look)
    year = time.localtime().tm_year
    assert text_of(book, 1) == " ".join(WORDS.values())
    assert f"© {year} Fern Press" in text_of(book, 2) and "ISBN 978-0" in text_of(book, 2)
    assert text_of(book, 3) == "This book belongs to"
    assert "all 2 mazes in “Odd <Mazes> & Co”" in text_of(book, 6)
    assert [(each.page, each.answer_page) for each in book.puzzles] == [(4, 7), (5, 7)]
    saved = book.to_dict()
    assert saved["recipe"]["year"] == year and mazeart.load(saved).render("pdf") == book.render("pdf")


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES)
def test_every_language_fits_the_smallest_book(lang):
    rows = [{"chapter": "A", "story": "farm"}, {"chapter": "B"}]
    book = mazeart.book(pages=rows, count=8, age=9, extras=ALL, single_sided=True, lang=lang, seed=1, **KDP_4X6)
    numbers = [leaf.number for leaf in book.interior.leaves if leaf.role in (*EXTRAS, "contents", "divider")]
    texts = [text_of(book, number) for number in numbers]
    assert all(texts) and (lang == "en" or not any(word in " ".join(texts) for word in ("book", "Maze", "Chapter")))


@pytest.mark.parametrize("look", [{"story": "winter", "age": 9, "ink": "outline"}, {"size": 8, "ink": "grey"}], ids=str)
def test_a_single_sided_book_for_kdp_has_no_blank_page_and_keeps_its_margins(look):
    book = mazeart.book(count=9, seed=1, extras=ALL, single_sided=True, printer="kdp", paper="6x9in", **WORDS, **look)
    pdf = book.render("pdf")
    assert book.ink == "black" and not any(key in pdf_reading.expanded(pdf) for key in (b"/Annots", b"/Outlines"))
    for number, page in enumerate(pdf_reading.pages(pdf, DPI, "L"), 1):
        least = np.array([0.375, 0.25, 0.25, 0.25] if number % 2 else [0.25, 0.25, 0.375, 0.25]) * INCH
        assert np.min(page) < 255 and (pdf_reading.margins(page, DPI) >= least - INCH / DPI).all(), number


def test_at_home_the_backs_are_blank():
    book = mazeart.book(count=2, size=5, single_sided=True, seed=1)
    assert [np.min(page) == 255 for page in pdf_reading.pages(book.render("pdf"), DPI, "L")] == [0, 1, 0, 1, 0]


def test_words_for_a_page_that_is_not_there_are_refused():
    for options in ({"year": 2030, "extras": "title"}, {"copyright": "x"}):
        with pytest.raises(InputError):
            mazeart.book(count=1, size=5, **options).save("book.pdf")
    assert "--cover" in refusal("book", "--author", "Fern Press", "--extras", "owner")
    assert run("book", "--count", 1, "--author", "Fern Press", "--extras", "title").status == 0
    with pytest.raises(InputError, match="certificate"):
        mazeart.book(extras="diploma")


@pytest.mark.parametrize("has_own_page", [False, True])
def test_bookmarks_and_links_join_each_puzzle_and_its_answer(has_own_page):
    Image.new("L", (210, 297)).save("front.pdf")
    rows = [{"chapter": "章 (1)", "title": "A\\B"}, {"grid": "hex"}, {"chapter": "Two"}]
    own = {"front": "front.pdf"} if has_own_page else {}
    book = mazeart.book(pages=rows, size=5, per_page=2, seed=1, extras="owner", **own)
    book.save("book.pdf")
    first, _, third = book.puzzles

    def marks(items):
        return [(each["title"], each["destpageposfrom1"], marks(each["kids"])) for each in items]

    found = marks(json.loads(output_of("qpdf", "--json", "--json-key=outlines", "book.pdf"))["outlines"])
    assert [title for title, *_ in found] == ["This book belongs to", "Contents", "章 (1)", "Two", "Answers"]
    assert found[2][1:] == (first.page - 1, [("1. A\\B", first.page, []), ("Maze 2", first.page, [])])
    reader = pypdf.PdfReader(io.BytesIO(book.render("pdf")))

    def targets(number):
        links = [each.get_object() for each in reader.pages[number - 1]["/Annots"]]
        return [reader.get_page_number(each["/Dest"][0].get_object()) + 1 for each in links]

    assert {*targets(first.page)} == {first.answer_page}
    assert targets(first.answer_page) == [first.page, first.page, third.page]
    assert targets(found[1][1]) == [first.page - 1, third.page - 1]


def test_none_takes_the_extras_off_a_saved_book():
    book = mazeart.book(count=1, size=5, extras="title,owner", seed=1)
    book.save("book.json")
    assert run("render", "book.json", "--extras", "none", "-o", "bare.json").status == 0
    assert mazeart.load("bare.json").page_count == book.page_count - 2


def test_a_saved_book_may_lose_its_copyright_page():
    book = mazeart.book(count=1, size=5, extras="title,copyright", copyright="ISBN 978-0", year=2020, seed=1)
    assert book.replace(extras="title").page_count == book.replace(extras="none").page_count + 1 == book.page_count - 1
    assert book.replace(extras="copyright").recipe.year == 2020
    with pytest.raises(InputError, match="year"):
        book.replace(extras="title", year=2030)


def test_a_book_for_kdp_can_be_proofed_at_home():
    book = mazeart.book(count=20, size=4, printer="kdp", paper="6x9in", interior="black", seed=1)
    assert book.replace(printer="home").page_count == book.page_count
    with pytest.raises(InputError, match="kdp"):
        book.replace(printer="home", interior="black")
