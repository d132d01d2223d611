"""Cards on paper, read back from poppler's pixels."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdf_reading import boxes, pages

import mazeart
from mazeart.core.units import POINT
from mazeart.drawing.scene import Group, bounds, scale_of, walk
from mazeart.stories import story_names

from support import librsvg

DPI = 64
COLOURS = ["#" + bytes((30 + 40 * (n % 5), 20 + 50 * (n // 5), 222)).hex() for n in range(11)]
MIXED = [
    {"title": "Storm", "text": "Wind and rain.", "effect": "-2", "picture": "sun", "back": "Sky"},
    {"title": "cat", "picture": "🐈", "colour": "red"},
    {"text": "Two and two?", "answer": "Four", "colour": "blue"},
    {"title": "word"},
    {"text": "Sing a song.", "effect": "+1"},
]


def where(page, colour):
    """The box round this colour, and the height of its middle of mass, in millimetres."""
    rows, columns = np.nonzero((page == tuple(bytes.fromhex(colour[1:]))).all(axis=2))
    assert len(rows), colour
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1, rows.mean()]) * 25.4 / DPI


def lines(page):
    """Each line of lettering: its words, its size, and the box round its ink."""
    for item, transform in walk(page.items):
        if isinstance(item, Group) and item.text and (box := bounds([Group(item.items, transform)])):
            yield item.text, scale_of(transform), box


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"paper": "letter"},
        {"landscape": True},
        {"card": "mini"},
        {"card": "token", "token_size": "50mm"},
        {"backs": "fold"},
        {"backs": "fold", "card": "mini", "portrait": True},
        {"backs": "fold", "card": "tarot", "paper": "letter"},
        {"backs": "fold", "card": "bridge"},
    ],
    ids=str,
)
def test_every_back_lies_behind_its_card_the_same_way_up(options):
    rows = [{"title": "A", "text": "b", "back": str(n), "colour": colour} for n, colour in enumerate(COLOURS)]
    deck = mazeart.deck(cards=rows, theme="plain", **options)
    pdf = deck.render("pdf")
    sheets, (*_, width, height) = pages(pdf, DPI), boxes(pdf)[0]["Media"]
    for card, colour in zip(deck.cards, COLOURS, strict=True):
        front, back = sheets[card.page - 1].copy(), sheets[card.back_page - 1].copy()
        if options.get("backs") == "fold":
            assert card.page == card.back_page
            # Folding turns one half over onto the other.
            tumbles = card.box[0] == card.back_box[0]
            half = front.shape[not tumbles] // 2
            (front if tumbles else front.swapaxes(0, 1))[half:] = 255
            (back if tumbles else back.swapaxes(0, 1))[:half] = 255
        else:
            assert (card.page % 2, card.back_page) == (1, card.page + 1)
            tumbles = width > height
        face, seen_through = where(front, colour), where(back[::-1] if tumbles else back[:, ::-1], colour)
        x, y, across, down = card.box
        for left, top, right, bottom, _ in (face, seen_through):
            assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((x + across / 2, y + down / 2), abs=1.3)
        if options.get("card") != "token":
            # A face has most of its colour at the top, and a back at the bottom, where its ribbon is.
            assert face[4] < y + down / 2 < seen_through[4]


@pytest.mark.parametrize(
    ("options", "most"),
    [({}, 9), ({"paper": "letter"}, 9), ({"card": "mini"}, 18), ({"card": "square"}, 6), ({"backs": "fold"}, 4)],
)
def test_a_sheet_holds_as_many_as_fit_inside_a_home_printers_margins(options, most):
    deck = mazeart.deck(cards=[{"title": "A", "count": 20}], **options)
    first = [card.box for card in deck.cards if card.page == 1]
    frame = deck.pages()[0].frame
    assert len(first) == most
    assert all(min(x, y, frame.width - x - w, frame.height - y - h) > 6.34 for x, y, w, h in first)
    assert all(abs(a[0] - b[0]) > a[2] - 0.01 or abs(a[1] - b[1]) > a[3] - 0.01 for a, b in combinations(first, 2))


def test_a_back_that_is_cut_two_millimetres_out_shows_nothing_of_its_neighbours_or_the_paper():
    def cut(piles, index):
        rows = [{"title": "A", "back": pile, "colour": {"Mine": "red", "Other": "blue"}[pile]} for pile in piles]
        deck = mazeart.deck(cards=rows, paper="letter")
        x, y, w, h = (int(side * 10 + 0.01) for side in deck.cards[index].back_box)
        return pages(deck.render("pdf"), 254)[1][y - 20 : y + h + 20, x - 20 : x + w + 20].astype(int)

    alone, surrounded = cut(["Mine"], 0), cut(["Mine"] + ["Other"] * 3 + ["Mine"] + ["Other"] * 4, 4)
    assert (np.abs(alone - surrounded).max(axis=2) > 60).mean() < 0.01
    assert not (alone[[0, -1]] == 255).all(axis=2).any() and not (alone[:, [0, -1]] == 255).all(axis=2).any()


def test_cut_marks_point_at_each_edge():
    deck = mazeart.deck(cards=[{"title": "A", "count": 9}])
    page = pages(deck.render("pdf"), 254, "L")[0]
    x, y, width, _ = deck.cards[0].box
    marked = np.flatnonzero(page[round(10 * (y - 4))] < 128) / 10
    assert sorted({round((each - x) / width, 2) for each in marked}) == [0, 1, 2, 3]


WORDS = [
    "a",
    "dragon",
    "Wjgy",
    "Überraschungseier",
    "jack-in-the-box",
    "宝箱《たからばこ》",
    "進む。",
    "مرحبا",
    "한국어",
    "!",
]


def texts(most):
    return st.lists(st.sampled_from(WORDS), max_size=most).map(" ".join)


@settings(max_examples=80)
@given(
    st.fixed_dictionaries(
        {"title": texts(3), "text": texts(25), "effect": texts(3), "answer": texts(6), "back": texts(2)}
        | {"picture": st.sampled_from(["", "cat"]), "colour": st.just("red")}
    ).filter(lambda row: row["title"] or row["text"]),
    st.sampled_from(["poker", "mini", "tarot", "square", "88x55", "30x40", "20x90", "token"]),
    st.sampled_from(["duplex", "none"]),
    st.sampled_from(["home", "shop"]),
)
def test_words_are_legible_apart_and_inside_the_safe_zone_or_refused_by_row(row, card, backs, printer):
    size = {"card": card, "token_size": "60mm" if card == "token" else None}
    try:
        deck = mazeart.deck(cards=[row], backs=backs, printer=printer, **size)
    except mazeart.InputError as error:
        assert "row 2, column" in str(error)
        assert error.code in ("decks.does_not_fit", "decks.does_not_fit_token", "decks.token_answer")
        return
    (copy,), printed = deck.cards, []
    for number, (x, y, width, height) in [(copy.page, copy.box), (copy.back_page, copy.back_box)][
        : 2 - (backs == "none")
    ]:
        found = [each for each in lines(deck.pages()[number - 1]) if not each[0].endswith(("side.", "lines."))]
        found = [each for each in found if each[2].top < y + height]
        for _, em, box in found:
            assert em >= 7 * POINT
            assert min(box.left - x, box.top - y, x + width - box.right, y + height - box.bottom) >= 3
            if card == "token":
                reach = np.abs(np.reshape(box, (2, 2)) - (x + 30, y + 30)).max(axis=0)
                assert np.hypot(*reach) <= 27
        for (*_, a), (*_, b) in combinations(found, 2):
            shared = min(a.right, b.right) - max(a.left, b.left), min(a.bottom, b.bottom) - max(a.top, b.top)
            assert min(shared) < 0.35 * min(a.height, b.height) + 0.3
        printed += [text for text, *_ in found]
    wanted = "".join(row[name] for name in ("title", "text", "effect", "answer"))
    assert all("".join(printed).count(letter) >= wanted.count(letter) for letter in "dW進한م")


@pytest.mark.parametrize(
    ("column", "card"), [("text", "mini"), ("title", "poker"), ("answer", "mini"), ("text", "token")]
)
def test_words_that_cannot_fit_are_refused_by_row(column, card):
    with pytest.raises(mazeart.InputError, match=f"row 3, column '{column}'.*does not fit at 7 pt"):
        mazeart.deck(cards=[{"text": "Fine"}, {"text": "Q", column: "far too many words " * 60}], card=card)


def test_texts_share_a_size_that_one_long_text_does_not_drag_down():
    rows = [{"text": "go " * count} for count in (1, 5, 12, 20, 30, 250)]
    sizes = [em for text, em, _ in lines(mazeart.deck(cards=rows).pages()[0]) if text.startswith("go")]
    assert len({round(em, 3) for em in sizes}) == 2 and max(sizes) > 1.4 * min(sizes)


def test_an_answer_is_on_the_back_or_else_upside_down():
    rows = [{"question": "Two and two?", "answer": "Four"}]
    front, back = ([text for text, *_ in lines(page)] for page in mazeart.deck(cards=rows, lang="de").pages())
    assert "Four" not in front and back == ["Antwort", "Four"]
    (page,) = mazeart.deck(cards=rows, backs="none").pages()
    assert [transform[0] < 0 for item, transform in walk(page.items) if getattr(item, "text", "") == "Four"] == [True]


def test_backs_of_one_pile_are_alike_whatever_the_colours_of_their_cards():
    deck = mazeart.deck(cards=[{"title": "A", "colour": colour} for colour in ("red", "blue")], printer="shop")
    _, first, _, second = pages(deck.render("pdf"), DPI)
    assert (first == second).all()


@pytest.mark.parametrize(
    "look", [{"theme": each} for each in mazeart.theme_names()] + [{"story": each} for each in story_names()], ids=str
)
def test_outline_is_black_lines_on_white_in_every_look(look):
    deck = mazeart.deck(cards=MIXED, ink="outline", title="Chance", **look)
    for page in deck.finished_pages():
        assert {getattr(item, paint, None) for item, _ in walk(page.items) for paint in ("fill", "stroke")} <= {
            None,
            "#000000",
            "#ffffff",
        }
    assert all(0.005 < 1 - page.mean() / 255 < 0.1 for page in pages(deck.render("pdf"), 20, "L"))


def test_svg_shows_what_pdf_shows():
    deck = mazeart.deck(cards=MIXED, story="ocean", backs="fold", card="mini")
    (pdf,), svg = pages(deck.render("pdf"), 60), np.asarray(librsvg(deck.render("svg"), 60))
    assert np.abs(pdf[:490, :490].astype(int) - svg[:490, :490]).mean() < 6
