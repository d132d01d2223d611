"""The user's own caption, rules and pawns, and the kit's cards."""

import io
import random
from itertools import combinations

import numpy as np
import pypdf
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from page_words import lettered, printed
from PIL import Image

import mazeart
from mazeart.boards.extras.own_rules import read_rules
from mazeart.core.assets import Asset
from mazeart.drawing.scene import bounds

CARDS = [{"text": f"{n} + {n}?", "answer": f"It is {2 * n}", "effect": "+2"} for n in range(11)]
OUTLINE = [
    (2, "", "Setting up"),
    (0, "1", "Take a pawn."),
    (0, "2", "Roll."),
    (2, "", "Winning"),
    (0, "•", "Be first."),
]


@pytest.fixture(scope="module")
def board():
    return mazeart.board(seed=1, squares=14, paper="a4", cards=CARDS)


def outline(text, encoding="utf-8"):
    return [(each.heading, each.mark, each.text) for each in read_rules(Asset("r.txt", text.encode(encoding))).blocks]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "# Game\n## Setting up\n1. Take a pawn.\n1. Roll.\n## Winning\n* Be first.\n",
        "---\nauthor: me\n---\n<!-- draft -->\n##Setting up\n1) Take a\n   pawn.\n2) Roll.\n\nWinning\n---\n-Be first.",
        "Game\r\n\r\nSetting up:\r\n1.\tTake a pawn.\r\n2.\tRoll.\r\n\r\nWinning\r\n•\tBe first.\r\n",
        "Setting up\n1. Take a pawn.\n2. Roll.\nWinning\n• Be first.\n",
        "Game\r【Setting up】\r①Take a pawn.\r２．Roll.\r■Winning\r・Be first.",
    ],
)
def test_rules_as_people_save_them(text, encoding):
    assert outline(text, encoding) == OUTLINE


@pytest.mark.parametrize(
    "text",
    [
        "Roll 2*3*4 <b> & go.",
        "Name: ______",
        "-2 means go back.",
        "1.5 points each.",
        "#1 wins.",
        "Red: go\nBlue: stop",
    ],
)
def test_plain_words_stay_as_they_are(text):
    assert outline(text) == [(0, "", text)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04..", "not plain text"),
        (b"{\\rtf1 Hi}", "not plain text"),
        (b" \n", "no words"),
        (b"a " * 20000, "shorten"),
    ],
)
def test_rules_that_cannot_be_printed(board, data, message):
    with pytest.raises(mazeart.InputError, match=message):
        board.replace(rules=data).render("json")


@pytest.mark.parametrize("text", ["<!-- draft -->\nRoll.", "BMX riders go first."])
def test_rules_that_begin_as_a_picture_does_are_saved(board, text):
    assert text.split("\n")[-1] in printed(mazeart.load(board.replace(rules=text.encode()).to_dict()))


def test_a_short_line_is_a_heading_only_between_sentences():
    assert [level for level, *_ in outline("Aim\nBe first.\nPlay\nRoll.\nMove.")] == [2, 0, 2, 0]
    assert outline("You need\nPawns\nA die.\nGood luck") == [(0, "", "You need\nPawns\nA die.\nGood luck")]


def test_long_rules_flow_over_pages_and_lose_no_word(board):
    rng = random.Random(1)
    words = [f"w{n}{'m' * rng.randrange(9)}." for n in range(900)]
    starts = ["\n\n## ", "\n\n", "\n\n- ", "\n\n"]
    text = "".join((starts[n // 30 % 4] if n % 30 == 0 else " ") + word for n, word in enumerate(words))
    pages = mazeart.load(board.replace(rules=text.encode()).to_dict()).finished_pages()[1:]
    lines = [lettered([layer for layer in page.items if layer.layer == "rules"]) for page in pages]
    assert len(pages) > 2 and " ".join(line.text for page in lines for line in page).split() == words
    for page, texts in zip(pages, lines, strict=True):
        boxes = [shapely.box(*bounds([line])) for line in texts]
        assert all(map(shapely.box(*page.frame.safe).covers, boxes))
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_the_user_s_options_leave_the_road_alone():
    def road(**options):
        return [square.centre for square in mazeart.board(seed=3, squares=20, **options).squares]

    assert (
        road() == road(caption="none") == road(caption="For Anna", rules=b"Roll.", kit=True, pawns="cat", dice="0,1,2")
    )


def test_the_caption(board):
    assert "For Anna" in printed(board.replace(caption="For Anna"))
    assert set(printed(board)) - set(printed(board.replace(caption="None"))) == {board.rules_line}


def test_pawns_are_saved_with_their_photos(board, tmp_path):
    noise = np.random.default_rng(1).integers(0, 255, (90, 120, 3), np.uint8)
    Image.fromarray(noise).save(tmp_path / "gran.jpg")
    own = board.replace(kit=True, pawns=f"cat, 🐸🐼、{tmp_path / 'gran.jpg'},🦊")
    saved, kit = own.to_dict(), own.files("a.svg")["a.kit.svg"]
    (tmp_path / "gran.jpg").unlink()
    assert saved["recipe"]["pawns"] == "cat,🐸,🐼,gran.jpg,🦊" and b"<image" in kit
    assert mazeart.load(saved).files("a.svg")["a.kit.svg"] == kit
    with pytest.raises(mazeart.InputError, match="cat") as error:
        board.replace(kit=True, pawns="catt")
    assert error.value.option == "pawns"


@pytest.mark.parametrize("options", [{}, {"report": True}, {"split": "a5"}])
def test_printed_on_both_sides_only_the_cards_have_backs(board, options):
    other = board.replace(kit=True, **options)
    pages = other.finished_pages("pdf")
    assert len(pypdf.PdfReader(io.BytesIO(other.render("pdf"))).pages) == len(pages)
    sheets = list(zip(pages[::2], pages[1::2], strict=True))
    for front, back in sheets:
        assert back.suffix == f"{front.suffix}-back" if ".cards" in front.suffix else not list(back.items)
    assert ".cards" in sheets[-1][0].suffix


def test_the_kit_and_the_report_say_how_cards_count(board):
    words = " ".join(printed(board.replace(kit=True, report=True)))
    assert "from a full deck." in words and "full deck of 11" in words and "75% of answers" in words
    assert "Right? Forward 2" in words and "It is 20" in words


def test_a_maker_gets_each_part_at_its_size():
    options = {"seed": 1, "squares": 8, "cards": CARDS[:2], "kit": True, "players": 2, "pawns": "cat"}
    files = mazeart.board(printer="gamecrafter", board_size="square", **options).files("g.jpg")
    (rules,) = pypdf.PdfReader(io.BytesIO(files.pop("g.rules.pdf"))).pages
    assert [round(side) for side in rules.mediabox[2:]] == [612, 792]
    sizes = {name: Image.open(io.BytesIO(data)).size for name, data in files.items()}
    ends = ("[face,1]", "[back]")
    assert sizes == {
        "g.jpg": (3075, 3075),
        **{f"g.pawn-{n}{end}.jpg": (375, 375) for n in (1, 2) for end in ends},
        **{f"g.cards-00{n}{end}.jpg": (825, 1125) for n in (1, 2) for end in ends},
    }
    table = mazeart.board(printer="tabletop", **options)
    parts = ["", ".rules", ".pawn-1", ".pawn-2", ".cards-001", ".cards-001-back"]
    assert [page.suffix for page in table.finished_pages()] == parts and "left out" in table.summary()


def test_a_title_too_long_for_the_backs_is_left_off_them(board):
    title = "The Very Long and Wonderful Story of Grandmother’s Eighty Years on this Earth"
    assert board.replace(kit=True, card="mini", title=title).finished_pages()[-1].suffix.endswith("-back")


def test_a_grid_s_rules_tell_of_snakes_and_ladders(board):
    grid = mazeart.board(seed=1, layout="grid", size="5x5", kit=True)
    assert "ladder" in " ".join(printed(grid)) and "ladder" not in " ".join(printed(board.replace(kit=True)))


@pytest.mark.parametrize(
    ("cards", "backs", "drawn"),
    [
        (CARDS, "duplex", "bottom"),
        (CARDS, "fold", "bottom"),
        (CARDS, "none", "top"),
        ([{"text": "Hop"}], "fold", "top"),
    ],
)
def test_the_rules_never_leave_an_answer_on_top_of_the_deck(cards, backs, drawn):
    words = printed(mazeart.board(seed=1, squares=14, paper="a4", cards=cards, backs=backs, kit=True))
    assert f"take the {drawn} card" in " ".join(words)


def test_a_saved_board_turns_its_sheets_of_cards_as_it_did():
    made = mazeart.board(seed=1, layout="grid", size="4x6", cards=CARDS, kit=True)
    sides = [[page.frame.width for page in each.finished_pages()] for each in (made, mazeart.load(made.to_dict()))]
    assert sides[0] == sides[1] == [297, 297, 420, 420]


def test_hatched_tabs_are_not_called_grey(board):
    assert "grey" not in " ".join(printed(board.replace(kit=True, ink="outline")))


def test_a_grids_legend_tells_of_snakes_and_ladders_which_say_nothing_themselves():
    words = " ".join(printed(mazeart.board(seed=1, layout="grid", size="4x4", paper="a4", kit=True)))
    assert "Ladder: climb" in words
    assert "Snake: slide" in words
    assert "as it says" not in words


@pytest.mark.parametrize("lang", ["en", "ja", "de", "fr", "ko", "zh"])
def test_long_rules_keep_their_steps_apart(lang, monkeypatch):
    from mazeart.boards.extras import rules_card

    spare = []

    def measured(desk, card, entries, size, track):
        spare.append(card.height - rules_card._height(desk, entries, size, card.width))
        return []

    monkeypatch.setattr(rules_card, "_entries", measured)
    options = {"layout": "grid", "size": "4x4", "finish": "exact", "dice": "0,1,2,3"}
    mazeart.board(seed=1, paper="a4", lang=lang, cards=CARDS, kit=True, **options).finished_pages()
    assert min(spare) >= 0


_MARKS = [
    "\n",
    "\n\n",
    " ",
    "\t",
    "# ",
    "- ",
    "1. ",
    "①",
    "・",
    "■",
    "**",
    "_",
    "|",
    "|---|",
    "> ",
    "===",
    "<b>",
    "。",
    ":",
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*_MARKS, "Roll", "Roll", "ふる"]), max_size=14))
def test_no_word_of_any_rules_is_lost(scraps):
    typed = "".join(scraps)
    try:
        rules = read_rules(Asset("rules.md", typed.encode()))
    except mazeart.InputError as error:
        assert error.code == "kit.rules_empty" and "Roll" not in typed and "ふる" not in typed
        return
    read = rules.title + "".join(block.text for block in rules.blocks)
    assert [read.count(word) for word in ("Roll", "ふる")] == [typed.count(word) for word in ("Roll", "ふる")]
