import json

import pytest
from page_words import words_on

import mazeart

from support import output_of, refusal, run, run_process


def test_with_no_option_it_writes_a_pdf_and_says_how_long_it_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("board", "--seed", 7)
    assert result.status == 0
    assert "40 squares: about" in result.stderr and "minutes for 4 players" in result.stderr
    assert b"(A3)" in output_of("pdfinfo", "board-7.pdf")


def test_another_process_gives_the_same_bytes():
    arguments = ["board", "--seed", "monday", "--minutes", 12, "--forks", 1, "-o", "-", "--format", "json"]
    assert run_process(*arguments).stdout == run(*arguments).stdout != b""


@pytest.mark.parametrize(
    ("options", "title", "rule"),
    [
        ({}, "A Day in the Meadow", "No exact roll"),
        ({"theme": "space", "finish": "bounce"}, "Race to the Stars", "bounce back"),
        ({"title": "うんどうかい", "finish": "exact"}, "うんどうかい", "うごかない"),
    ],
)
def test_a_board_has_a_title_and_states_its_finish(options, title, rule):
    words = " ".join(words_on(next(mazeart.board(seed=1, squares=12, **options).pages())))
    assert title in words and rule in words


def test_a_classic_floor_has_no_text_and_a_long_road():
    board = mazeart.board(seed=1, layout="walk", size="20x24", theme="classic")
    assert words_on(next(board.pages())) == []
    assert board.track.goal >= 2 * (20 + 24)


def test_report_and_kit_are_pages_of_the_pdf_and_companions_of_an_svg():
    board = mazeart.board(seed=1, squares=12, paper="a4", report=True, kit=True)
    assert list(board.files("game.svg")) == ["game.svg", "game.report.svg", "game.kit.svg"]
    assert b"Pages:           3" in output_of("pdfinfo", "-", data=board.render("pdf"))


def test_with_split_they_take_one_sheet():
    pages = mazeart.board(seed=1, squares=20, split="a4", report=True, kit=True).finished_pages()
    assert [(page.suffix, page.frame.width, page.frame.height) for page in pages[-2:]] == [
        (".report", 210, 297),
        (".kit", 210, 297),
    ]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--squares 7", "8 or more"),
        ("--squares 2001", "limit is 2,000"),
        ("--squares nan", "--squares"),
        ("--size 30x30", "--layout grid, --layout walk or --layout cave"),
        ("--fill", "--fill is for use with --events FILE"),
        ("--encoding utf-8", "--encoding is for use with --events FILE"),
        ("--encoding rot13", "not an encoding"),
        ("--dice 6", "such as 1d6"),
        ("--dice 1d100", "2 to 20 faces"),
        ("--players 0", "--players"),
        ("--minutes 0", "--minutes"),
        ("--minutes inf", "--minutes"),
        ("--turn-seconds -1", "--turn-seconds"),
        ("--straightness 2", "--straightness"),
        ("--forks 9 --squares 20", "forks"),
        ("--events missing.csv", "Cannot read"),
        ("--layout walk --theme classic --title Hello", "no text"),
        ("--squares 8 --events none --paper a6 --kit", "A5 or larger"),
    ],
)
def test_bad_options_are_refused(tmp_path, arguments, complaint):
    assert complaint in refusal("board", *arguments.split(), "-o", tmp_path / "board.svg")


def test_options_may_be_typed_in_full_width():
    board = json.loads(mazeart.board(seed=1, squares="２０", dice="２Ｄ６", events="NONE", players="３").render("json"))
    assert (board["goal"], board["rules"]["dice"], len(board["analysis"]["seat_wins"])) == (20, "2d6", 3)


@pytest.mark.parametrize("layout", ["walk", "cave"])
def test_a_floor_of_no_given_size_is_a_game_on_a3(layout):
    for seed in range(6):
        board = mazeart.board(seed=seed, layout=layout, lang=("en", "ja")[seed % 2])
        assert (board.track.goal, str(board.plan.paper)) == (40, "a3")
        assert board.plan.layout.road_width > 21
    assert mazeart.board(seed=1, layout=layout, theme="classic").track.goal >= 80
