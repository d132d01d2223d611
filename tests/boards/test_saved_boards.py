import copy
import json
import random
import re
from functools import cache

import pytest

import mazeart
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError

from support import restored

OWN = Asset("own.csv", "square,text,effect,icon\n3,Go back 2,,🐢\n5,給食《きゅうしょく》,+4,\n9,,goto 15,\n".encode())


@cache
def saved_bytes():
    return mazeart.board(seed=1, squares=20, forks=1, events=OWN, lang="en").render("json")


def saved():
    return json.loads(saved_bytes())


def test_the_keys():
    board = saved()
    assert (board["format"], board["kind"], board["start"], board["goal"]) == (1, "board", 0, 20)
    assert {"mean_turns", "median_turns", "p90_turns", "seat_wins", "minutes", "landing"} <= board["analysis"].keys()
    squares = board["squares"]
    assert all({"centre", "outline", "next", "text", "effect"} <= square.keys() for square in squares)
    assert [squares[number]["effect"] for number in (2, 3, 5, 9)] == [
        None,
        {"kind": "back", "to": 1},
        {"kind": "forward", "to": 9},
        {"kind": "goto", "to": 15},
    ]
    assert (squares[20]["next"], squares[21]["label"]) == ([], "A1")
    assert sum(len(square["next"]) == 2 for square in squares) == 1
    assert len(board["analysis"]["landing"]) == len(squares)
    width, height = board["page_mm"]
    assert all(0 < x < width and 0 < y < height for square in squares for x, y in square["outline"])


@pytest.mark.parametrize(
    "options",
    [
        {"forks": 1, "report": True, "kit": True},
        {"events": OWN, "layout": "spiral", "theme": "ocean", "printer": "shop", "crop_marks": True},
        {"events": "none", "layout": "zigzag", "paper": "letter", "title": "Ours", "set": "palette.ink=navy"},
        {"layout": "walk", "size": "14x14", "forks": 1, "lang": "ja"},
        {"layout": "cave", "size": "20x20", "theme": "classic"},
        {"split": "a4", "dice": "2d4", "finish": "bounce"},
    ],
)
def test_a_saved_board_gives_the_same_bytes(options):
    made = mazeart.board(seed=2, squares=20, **options)
    again = restored(made.render("json"))
    assert again.render("json") == made.render("json")
    assert again.files("board.svg") == made.files("board.svg")


def test_edited_words_and_effects_are_printed_and_analysed():
    board = saved()
    board["squares"][9] |= {"text": "Hello", "effect": {"kind": "skip", "turns": 3}}
    board["squares"][11] |= {"text": "Miss a turn", "effect": {"kind": "skip", "turns": 1}}
    board["rules"]["finish"] = "exact"
    edited = restored(board)
    rows = "square,text,effect,icon\n3,Go back 2,,🐢\n5,給食《きゅうしょく》,+4,\n9,Hello,skip 3,\n11,Miss a turn,,\n"
    fresh = mazeart.board(
        seed=1, squares=20, forks=1, events=Asset("own.csv", rows.encode()), lang="en", finish="exact"
    )
    assert edited.track == fresh.track
    assert json.loads(edited.render("json"))["analysis"] == json.loads(fresh.render("json"))["analysis"]


def test_saved_effects_are_kept_whatever_the_words_say():
    board = saved()
    board["squares"][5]["text"] = "Spin again"
    board["squares"][9]["text"] = "家に戻る"
    board["squares"][11]["text"] = "Go to No. 99"
    edited = restored(board)
    assert [each.effect for each in edited.track.squares] == [each.effect for each in restored(saved()).track.squares]
    assert [edited.track.squares[number].caption for number in (3, 5, 9)] == ["", "Forward 4", "Go to 15"]
    assert "The words of squares 5 and 11 differ from the saved effect" in edited.summary()


def test_another_theme_keeps_the_words_and_another_language_translates_ours():
    made = mazeart.board(seed=1, squares=20)
    assert restored(made.render("json"), theme="space").track == made.track
    japanese, expected = restored(made.render("json"), lang="ja"), mazeart.board(seed=1, squares=20, lang="ja")
    assert (japanese.track, japanese.title) == (expected.track, expected.title)


@pytest.mark.parametrize(
    ("square", "change", "complaint"),
    [
        (4, {"effect": {"kind": "forward", "to": 2}}, "squares[4]: effect.to: The kind forward never leads"),
        (4, {"effect": {"kind": "goto", "to": 99}}, "squares[4]: effect.to: It names no square"),
        (4, {"effect": {"kind": "fly"}}, "squares[4].effect.kind: 'fly' is not a choice"),
        (4, {"effect": {"kind": "skip"}}, "effect.turns: It is missing"),
        (20, {"effect": {"kind": "stop"}}, "cannot have an effect"),
        (4, {"icon": "cat.png"}, "is not a picture"),
        (4, {"text": 5}, "is not text"),
        (4, {"next": [9]}, "do not describe a road"),
        (4, {"outline": [[0, 0], [1e9, 0], [0, 1]]}, "squares[4].outline[1][0]"),
    ],
)
def test_a_bad_edit_is_refused(square, change, complaint):
    board = saved()
    board["squares"][square] |= change
    with pytest.raises(InputError, match=re.escape(complaint)):
        restored(board)


def test_an_edit_that_traps_players_is_refused():
    board = saved()
    for square in board["squares"][14:20]:
        square["effect"] = {"kind": "goto", "to": 0}
    board["squares"][9]["effect"] = None
    with pytest.raises(InputError, match="trapped"):
        restored(board)


def test_any_edit_is_drawn_or_refused():
    rng, original = random.Random(1), saved()
    values = [None, -1, 0, 3, 2.5, 10**30, 1e300, True, "", "x", [], [0], [1, 2], [[9, 9], [300, 9], [9, 200]], {}]
    drawn = 0
    for _ in range(120):
        board = copy.deepcopy(original)
        table = rng.choice([board, board["rules"], board["layout"], rng.choice(board["squares"])])
        table[rng.choice(list(table))] = rng.choice(values)
        try:
            drawn += bool(restored(board).plan)
        except InputError as error:
            assert "\n" not in str(error)
    assert 0 < drawn < 120


def test_a_theme_keeps_the_words_and_a_story_tells_the_dealt_events_anew(tmp_path):
    (tmp_path / "own.csv").write_text("square,text\n4,My own words\n")
    board = mazeart.board(seed=1, squares=24, events=tmp_path / "own.csv", fill=True, set="palette.ink=navy")
    (saved,) = board.save(tmp_path / "saved.json")
    assert mazeart.load(saved, theme="space").track == board.track
    retold = mazeart.load(saved, theme="space", set="board.story=space")
    assert retold.title == "Race to the Stars"
    assert (
        retold.track == mazeart.board(seed=1, squares=24, events=tmp_path / "own.csv", fill=True, theme="space").track
    )
    assert retold.render("svg")
