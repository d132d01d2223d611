import re

import pytest

import mazeart
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError

PLACED = Asset("placed.csv", b"square,text,effect\n3,Early bird,+2\n9,Oops,-3\n15,Nap,skip 1\n")
LOOSE = Asset(
    "loose.csv", b"text,effect\nEarly bird,+2\nSing,\nOops,-3\nNap,skip 1\nLost,start\nBell,stop\nLucky,again\n"
)


@pytest.mark.parametrize(
    "options",
    [
        {"minutes": 3},
        {"minutes": 12.5, "finish": "bounce"},
        {"minutes": 25, "players": 2},
        {"minutes": 60},
        {"minutes": 20, "forks": 2, "layout": "spiral"},
        {"minutes": 10, "dice": "2d6", "finish": "exact", "turn_seconds": 10},
        {"minutes": 15, "squares": 45},
        {"minutes": 15, "events": "none"},
        {"minutes": 25, "events": PLACED},
        {"minutes": 25, "events": PLACED, "fill": True},
        {"minutes": 14, "events": LOOSE},
        {"minutes": 15, "layout": "walk", "size": "20x20", "forks": 1},
        {"minutes": 15, "layout": "cave"},
    ],
)
def test_the_game_lasts_within_five_per_cent(options):
    for seed in range(3):
        board = mazeart.board(seed=seed, **options)
        assert board.analysis.minutes == pytest.approx(options["minutes"], rel=0.05)
        assert board.track.goal == options.get("squares", board.track.goal)


def test_a_lesson_takes_sixty_squares_or_fewer_and_is_not_a_wall_of_setbacks():
    for seed in range(10):
        board = mazeart.board(seed=seed, minutes=25, players=4)
        events = [(at, square.effect) for at, square in enumerate(board.track.squares) if square.icon]
        setbacks = [at for at, effect in events if effect and (effect.turns or at > (effect.to or at))]
        assert board.track.goal <= 60
        assert len(setbacks) <= 0.55 * len(events)
        assert board.analysis.minutes_to_last < 1.55 * board.analysis.minutes


@pytest.mark.parametrize(
    "options",
    [{}, {"squares": 30}, {"events": "none"}, {"events": PLACED}, {"events": LOOSE, "squares": 30, "players": 1}],
)
def test_a_refusal_gives_a_range_that_can_be_had(options):
    ranges = set()
    for minutes in (5e-324, 0.1, 1000):
        with pytest.raises(InputError, match="out of reach") as refusal:
            mazeart.board(seed=1, minutes=minutes, **options)
        ranges.add(re.search(r"([\d.]+) to ([\d.]+) minutes", str(refusal.value)).groups())
    ((low, high),) = ranges
    for minutes in (float(low), (float(low) + float(high)) / 2, float(high)):
        assert mazeart.board(seed=1, minutes=minutes, **options).analysis.minutes == pytest.approx(minutes, rel=0.05)


def test_a_file_keeps_its_own_events_and_a_long_empty_road_points_to_fill():
    board = mazeart.board(seed=1, minutes=25, events=PLACED)
    assert [number for number, square in enumerate(board.track.squares) if square.effect] == [3, 9, 15]
    assert re.search(r"Squares 16 to \d+ have no event; fill", board.summary())
    assert "--fill" not in mazeart.board(seed=1, minutes=25, events=PLACED, fill=True).summary()


def test_a_file_that_traps_players_is_refused_for_that():
    wall = Asset("wall.csv", b"square,effect\n" + b"".join(b"%d,start\n" % square for square in range(10, 16)))
    with pytest.raises(InputError, match="trapped"):
        mazeart.board(events=wall, minutes=10)
