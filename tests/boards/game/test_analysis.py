"""The analysis against published figures, closed forms, and a simulation that reads only the saved JSON."""

import json
import random
import statistics

import pytest

import mazeart
from mazeart.boards.game.analysis import analyse_effects
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Rules
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError

CHUTES_AND_LADDERS = {
    **{1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100},
    **{16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78},
}
EVERY_EFFECT = """square,effect
2,again
3,again
5,+4
9,skip 2
11,stop
13,goto A2
16,-3
19,start
22,skip 1
25,goto goal
27,stop
28,again
29,-5
A1,+5
A2,again
A3,-4
B1,stop
B2,skip 1
"""
CARD_SQUARES = EVERY_EFFECT + "4,card\n7,card\n8,card\n14,card\n18,card\n26,card\n"
CARDS = """text,effect,answer,count
Wind,+3,,3
Mud,-4,,2
Nap,skip 1,,2
Long nap,skip 3,,1
Luck,again,,2
Bridge,goto 14,,1
Home,start,,1
More,card,,2
Sing,,,2
Six sevens?,+5,42,3
Nine nines?,skip 2,81,1
Eight eights?,right: again / wrong: -2,64,2
"""
# The same deck for the simulation: what a right and a wrong answer do, and the copies.
PILE = [
    *[({"by": 3},) * 2] * 3,
    *[({"by": -4},) * 2, ({"turns": 1},) * 2, ({"kind": "again"},) * 2, ({"kind": "card"},) * 2, ({}, {})] * 2,
    *[({"turns": 3},) * 2, ({"to": 14},) * 2, ({"to": 0},) * 2, ({}, {"turns": 2})],
    *[({"by": 5}, {})] * 3,
    *[({"kind": "again"}, {"by": -2})] * 2,
]


def gotos(jumps):
    return {square: Effect("goto", to) for square, to in jumps.items()}


@pytest.mark.parametrize(
    ("finish", "mean", "median", "first"), [("exact", 39.22512231, 32, 0.507912), ("pass", 35.83493841, 29, 0.508784)]
)
def test_chutes_and_ladders(finish, mean, median, first):
    analysis = analyse_effects(Roads(100), gotos(CHUTES_AND_LADDERS), Rules(finish, players=2))
    assert (analysis.mean_turns, analysis.median_turns) == (mean, median)
    assert analysis.seat_wins == pytest.approx((first, 1 - first), abs=5e-7)


def test_an_empty_road():
    assert analyse_effects(Roads(100), {}, Rules("exact")).mean_turns == pytest.approx(33.3333, abs=1e-4)


def test_back_to_start_before_the_goal():
    means = [analyse_effects(Roads(50), jumps, Rules("bounce")).mean_turns for jumps in ({}, gotos({49: 0}))]
    assert [round(mean, 1) for mean in means] == [19.0, 45.1]


def test_a_game_that_is_all_stops_takes_a_fixed_time():
    analysis = analyse_effects(Roads(9), dict.fromkeys(range(1, 9), Effect("stop")), Rules(players=3))
    assert (analysis.mean_turns, analysis.median_turns, analysis.p90_turns) == (9, 9, 9)
    assert analysis.seat_wins == (1, 0, 0)
    assert (analysis.minutes, analysis.minutes_to_last) == (25 / 4, 27 / 4)


def test_a_game_that_is_all_extra_rolls_takes_one_turn():
    analysis = analyse_effects(Roads(300), dict.fromkeys(range(1, 300), Effect("again")), Rules("bounce"))
    assert (analysis.mean_turns, analysis.p90_turns, analysis.seat_wins[0]) == (1, 1, 1)


def test_a_long_road_solved_in_stretches_agrees_with_following_it_turn_by_turn():
    analysis = mazeart.board(seed=1, squares=700, forks=9, players=1, finish="bounce", turn_seconds=60).analysis
    assert analysis.mean_turns == pytest.approx(analysis.minutes, abs=1e-4)


def sixes_in_a_row(count):
    return gotos({square: 0 for square in range(1, 6 * count) if square % 6})


def test_a_very_long_game_has_the_closed_form():
    analysis = analyse_effects(Roads(48), sixes_in_a_row(8), Rules())
    mean = sum(6**power for power in range(1, 9))
    assert analysis.mean_turns == pytest.approx(mean, rel=1e-8)
    assert analysis.median_turns == pytest.approx(mean * 0.693147, rel=1e-4)
    assert analysis.minutes == pytest.approx(mean / 4, rel=1e-4)
    assert sum(analysis.seat_wins) == pytest.approx(1)


def test_two_slow_stretches_in_a_row():
    effects = sixes_in_a_row(3) | {square + 18: Effect("goto", 18) for square in sixes_in_a_row(3)}
    analysis = analyse_effects(Roads(36), effects, Rules(players=1))
    assert analysis.mean_turns == pytest.approx(2 * 258)
    assert analysis.minutes == pytest.approx(2 * 258 / 4, rel=1e-6)


@pytest.mark.parametrize("count", [12, 30, 300])
def test_a_game_that_would_outlast_its_players_is_refused(count):
    with pytest.raises(InputError, match=r"turns to finish.*squares 1, 2"):
        analyse_effects(Roads(6 * count), sixes_in_a_row(count), Rules())


def test_a_wall_is_refused_by_its_squares():
    with pytest.raises(InputError, match=r"trapped.*squares 10, 11, 12, 13, 14 and 15"):
        analyse_effects(Roads(20), gotos(dict.fromkeys(range(10, 16), 0)), Rules())


def test_a_trap_that_only_some_players_meet_is_refused():
    wall = gotos({3: 19} | dict.fromkeys(range(10, 16), 9))
    with pytest.raises(InputError, match="trapped for ever on squares 4, 5, 6, 7, 8 and 9"):
        analyse_effects(Roads(20), wall, Rules())


def test_a_trap_that_nobody_can_reach_is_no_fault():
    effects = gotos(dict.fromkeys(range(1, 7), 19) | dict.fromkeys(range(10, 16), 9))
    assert analyse_effects(Roads(20), effects, Rules()).mean_turns == 2


def test_two_dice_cannot_roll_one():
    with pytest.raises(InputError, match=r'square 19, .*2d6.*finish="pass"'):
        analyse_effects(Roads(20), {}, Rules("exact", dice=2))


def play(board, rng, landings):
    """One player's turns."""
    squares, goal, finish = board["squares"], board["goal"], board["rules"]["finish"]
    dice, _, faces = board["rules"]["dice"].rpartition("d")
    dice, faces = (int(dice), range(1, int(faces) + 1)) if dice else (1, [*map(int, faces.split(","))])
    at = turns = owed = 0
    while at != goal:
        turns += 1
        if owed:
            owed -= 1
            continue
        while True:
            began, backwards = at, False
            if not (roll := sum(rng.choice(faces) for _ in range(dice))):
                break
            for _ in range(roll):
                if at == goal and finish != "bounce":
                    at = goal if finish == "pass" else None
                    break
                backwards = backwards or at == goal
                at = max(at - 1, 0) if backwards else rng.choice(squares[at]["next"])
                if (squares[at]["effect"] or {}).get("kind") == "stop":
                    break
            if at is None:
                at = began
                break
            landings[at] += 1
            effect = squares[at]["effect"] or {}
            while effect.get("kind") == "card":
                effect = rng.choice(PILE)[100 * rng.random() >= board["rules"]["right_answers"]]
            for _ in range(abs(effect.get("by", 0))):
                behind = [number for number, square in enumerate(squares) if at in square["next"]]
                at = ((squares[at]["next"] if effect["by"] > 0 else behind) or [at])[0]
            at, owed = effect.get("to", at), effect.get("turns", 0)
            if effect.get("kind") != "again":
                break
    return turns


@pytest.mark.parametrize(
    "options",
    [
        {"finish": "pass", "own": True},
        {"finish": "exact", "own": True},
        {"finish": "bounce", "own": True},
        {"finish": "bounce", "dice": "2d4", "own": True},
        {"finish": "exact", "dice": "2d6", "forks": 1},
        {"layout": "walk", "size": "14x14", "forks": 1, "dice": "1d10", "theme": "classic"},
        {"finish": "exact", "dice": "0,1,1,2,3,5", "own": True},
        {"finish": "bounce", "dice": "1,1,2,2,3,3", "own": True, "cards": CARDS.encode(), "right_answers": 40},
        {"finish": "exact", "dice": "0,2,3,7", "forks": 2, "cards": CARDS.encode()},
        {"layout": "grid", "size": "6x6", "dice": "0,1,2,4,4", "cards": CARDS.encode()},
    ],
)
def test_a_simulation_agrees(options):
    options = dict(options)
    if options.pop("own", False):
        events = CARD_SQUARES if "cards" in options else EVERY_EFFECT
        options |= {"events": Asset("every.csv", events.encode()), "squares": 30, "forks": 2}
    board = json.loads(mazeart.board(seed=5, players=3, turn_seconds=20, **options).render("json"))
    rng, landings, count = random.Random(1), [0] * len(board["squares"]), 6000
    games = [play(board, rng, landings) for _ in range(count)]
    analysis = board["analysis"]

    def assert_mean(samples, expected):
        assert abs(statistics.fmean(samples) - expected) < 4 * statistics.stdev(samples) / len(samples) ** 0.5

    assert_mean(games, analysis["mean_turns"])
    for share, turns in ((0.5, analysis["median_turns"]), (0.9, analysis["p90_turns"])):
        assert (
            sum(game < turns for game in games) / count - 0.02
            < share
            < sum(game <= turns for game in games) / count + 0.02
        )
    tables = [games[first : first + 3] for first in range(0, count, 3)]
    for seat, odds in enumerate(analysis["seat_wins"]):
        assert_mean([table.index(min(table)) == seat for table in tables], odds)
    assert_mean([(3 * (min(table) - 1) + table.index(min(table)) + 1) / 3 for table in tables], analysis["minutes"])
    assert_mean([sum(table) / 3 for table in tables], analysis["minutes_to_last"])
    landings[board["goal"]] = count
    assert [times / count for times in landings] == pytest.approx(analysis["landing"], rel=0.08, abs=0.03)


def test_a_road_of_nothing_but_long_skips_is_still_analysed():
    roads, rules = Roads(2000), Rules(players=1)
    plain = analyse_effects(roads, {}, rules)
    slow = analyse_effects(roads, dict.fromkeys(range(1, 2000), Effect("skip", turns=20)), rules)
    assert slow.median_turns == 21 * plain.median_turns - 20
    assert slow.minutes == pytest.approx((21 * plain.mean_turns - 20) / 4)
