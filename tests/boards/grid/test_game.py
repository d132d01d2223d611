from itertools import combinations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import mazeart
from mazeart.boards.extras.model import Kit
from mazeart.boards.extras.rules_words import steps_of_play
from mazeart.boards.grid.rows import cell_of

from support import refusal

# The Milton Bradley board, as Althoen, King and Schilling list it.
PUBLISHED = {1: 38, 4: 14, 9: 31, 16: 6, 21: 42, 28: 84, 36: 44, 47: 26, 49: 11, 51: 67}
PUBLISHED |= {56: 53, 62: 19, 64: 60, 71: 91, 80: 100, 87: 24, 93: 73, 95: 75, 98: 78}


def grid(**options):
    return mazeart.board(**{"layout": "grid", "seed": 1, **options})


def jumps_of(board):
    return {at: square.effect.to for at, square in enumerate(board.track.squares) if square.effect}


def cell(square, columns=10):
    row, along = divmod(square - 1, columns)
    return (columns - 1 - along if row % 2 else along), row


@pytest.mark.parametrize("size", ["10x10", None])
def test_the_published_board_takes_the_published_turns(size):
    events = [{"square": source, "effect": f"goto {to}"} for source, to in PUBLISHED.items()]
    board = grid(size=size, events=events, finish="exact")
    assert board.analysis.mean_turns == pytest.approx(39.2251, abs=5e-5)
    assert {(jump.source, jump.target) for jump in board.plan.jumps} == set(PUBLISHED.items())
    assert not any(jump.under for jump in board.plan.jumps)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.integers(4, 13), st.integers(4, 13))
def test_dealt_jumps_change_row_and_share_no_square(seed, columns, rows):
    board = grid(seed=seed, size=(columns, rows))
    jumps = jumps_of(board)
    ends = [*jumps, *jumps.values()]
    assert board.goal == columns * rows
    assert len(set(ends)) == len(ends) and all(1 < end < board.goal for end in ends)
    assert all(cell(source, columns)[1] != cell(to, columns)[1] for source, to in jumps.items())
    assert {to > source for source, to in jumps.items()} == {True, False}
    assert not any(square.text for square in board.track.squares[1:-1])


def test_they_are_spread_and_seldom_cross():
    crossings = 0
    for seed in range(12):
        jumps = jumps_of(grid(seed=seed))
        lines = [shapely.LineString([cell(source), cell(to)]) for source, to in jumps.items()]
        crossings += sum(one.intersects(other) for one, other in combinations(lines, 2))
        assert shapely.distance(shapely.points(list(map(cell, range(1, 101)))), shapely.union_all(lines)).max() < 3
        assert any(source > 80 > to - 10 and to < source for source, to in jumps.items())
    assert crossings <= 12


@pytest.mark.parametrize(("minutes", "size", "goal"), [(10, "10x10", 100), (35, "10x10", 100), (20, None, 100)])
def test_minutes_keep_the_size(minutes, size, goal):
    board = grid(minutes=minutes, size=size)
    assert board.goal == goal and board.analysis.minutes == pytest.approx(minutes, rel=0.05)


def test_a_short_game_gets_a_small_grid():
    board = grid(minutes=4)
    assert board.goal < 50 and board.analysis.minutes == pytest.approx(4, rel=0.05)


def test_fill_keeps_off_the_users_squares():
    events = [{"square": 5, "text": "Sing"}, {"square": 30, "effect": "+3"}, {"square": 50, "effect": "goto 12"}]
    for seed in range(5):
        jumps = jumps_of(grid(seed=seed, events=events, fill=True))
        assert (jumps.pop(30), jumps.pop(50)) == (33, 12)
        assert len(jumps) > 10 and {5, 30, 33, 50, 12}.isdisjoint([*jumps, *jumps.values()])


@pytest.mark.parametrize("dice", ["3d6", "3,4,5,3,4,5"])
def test_a_snake_frees_whoever_could_never_roll_the_goal(dice):
    jumps = jumps_of(grid(dice=dice, finish="exact"))
    assert max(jumps[98], jumps[99]) < 98


def test_the_rules_leave_the_snakes_where_they_are():
    assert jumps_of(grid()) == jumps_of(grid(finish="bounce", dice="1d4", players=2, theme="ice"))


@pytest.mark.parametrize(
    ("options", "goal"),
    [
        ({}, 100),
        ({"size": 8}, 64),
        ({"squares": 47}, 47),
        ({"size": "6x5", "squares": 27}, 27),
        ({"events": [{"square": 27, "text": "Hop"}]}, 30),
        ({"events": [{"square": 42, "text": "Goal"}]}, 42),
        ({"events": [{"square": 113, "text": "Hop"}]}, 120),
    ],
)
def test_its_length(options, goal):
    assert grid(**options).goal == goal


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--forks 1", "leave out --forks"),
        ("--straightness 0", "leave out --straightness"),
        ("--size 1x20", "2 or more squares a side"),
        ("--size 2x3", "8 or more in all"),
        ("--size 50x50", "limit is 2,000"),
        ("--size 10x10 --squares 50", "from 91 to 100"),
        ("--size 10x10 --minutes 3", "out of reach"),
        ("--size 30x30 --paper a5", "does not fit a5"),
    ],
)
def test_refusals(tmp_path, arguments, complaint):
    assert complaint in refusal("board", "--layout", "grid", *arguments.split(), "-o", tmp_path / "board.svg")


def test_the_classic_game_goes_by_its_name_in_any_theme_and_language():
    board = grid(size="5x5", theme="forest")
    assert board.title == "Snakes and Ladders"
    assert mazeart.load(board.to_dict()).replace(lang="es", theme="ice").title == "Serpientes y escaleras"
    assert grid(size="5x5", lang="zh").title == "蛇梯棋"


@pytest.mark.parametrize("options", [{"story": "wedding"}, {"set": ["board.story=farm"]}, {"events": "none"}])
def test_a_story_or_a_grid_without_snakes_keeps_its_title(options):
    assert grid(size="5x5", **options).title == mazeart.board(seed=1, squares=10, **options).title


def test_a_grid_that_is_too_small_for_the_minutes_is_not_tuned(monkeypatch):
    from mazeart.boards.game import tuning

    lengths, tune = [], tuning.tune
    monkeypatch.setattr(tuning, "tune", lambda *given: lengths.append(given[2]) or tune(*given))
    assert grid(minutes=60, seed=2).analysis.minutes == pytest.approx(60, rel=0.05)
    assert lengths == [144]


def test_card_squares_keep_out_from_under_snakes_and_ladders():
    cards = under = 0
    for seed in range(5):
        squares = mazeart.board(layout="grid", cards=[{"text": "Sing"}], seed=seed).track.squares
        effects = {at: square.effect for at, square in enumerate(squares) if square.effect}
        lines = [shapely.LineString([cell_of(at, 10), cell_of(each.to, 10)]) for at, each in effects.items() if each.to]
        spots = [shapely.Point(cell_of(at, 10)) for at, effect in effects.items() if effect.kind == "card"]
        cards, under = cards + len(spots), under + sum(min(shapely.distance(spot, lines)) < 0.45 for spot in spots)
    assert cards > 60 and under < cards / 10


@pytest.mark.parametrize(
    ("events", "obeys"),
    [
        ("auto", False),
        ([{"square": 3, "text": "Sing"}], True),
        ([{"square": 3, "effect": "goto 12"}, {"square": 12, "effect": "goto 5"}], True),
    ],
)
def test_the_rules_tell_players_to_obey_a_square_only_if_one_has_something_to_say(events, obeys):
    track = mazeart.board(layout="grid", squares=16, events=events, seed=1).track
    steps = steps_of_play(Kit(track, "", "en", 5, (), False, False, has_rules=True, is_grid=True), "en")
    assert any("Do what your square says" in step for step in steps) == obeys
