"""What a small change to a board leaves as it was."""

import numpy as np
import pytest
import shapely
from boards.plans import check_plan, polygons

import mazeart
from mazeart.boards.layout.catalogue import CURVES
from mazeart.boards.plan.jumps import drawn_jumps, shaping_jumps
from mazeart.kernels.rng import Rng

WORDS = ["Sing a song", "A fox shows the way", "はやおきできた", "すきな給食を言おう", "Hop"]
ROADS = [{"layout": name} for name in CURVES] + [
    {"route": "0.1,0.85 0.12,0.3 0.38,0.25 0.4,0.85 0.65,0.85 0.65,0.3 0.9,0.3 0.9,0.8"}
]


def some_board(seed):
    """Options, and events on every third square."""
    rng = Rng(seed, "holding still")
    options = {"seed": seed, "squares": 24 + rng.below(40), "forks": rng.below(2), "lang": "en"}
    options |= ROADS[seed % len(ROADS)] | rng.choice([{}, {}, {"paper": "a2"}, {"split": "a4"}])
    events = [{"square": at, "text": rng.choice(WORDS), "effect": ""} for at in range(2, options["squares"] - 1, 3)]
    events[0]["effect"], events[-1]["effect"] = "go to 13", "back 2"
    if seed % 3 == 1:
        events[2] |= {"size": "large", "icon": "🎂"}
    return options, events, 3 + rng.below(len(events) - 3)


def centres(board):
    return [square.centre for square in board.squares]


def reshaped(first, second):
    pairs = enumerate(zip(first.squares, second.squares, strict=True))
    return {number for number, (a, b) in pairs if not np.array_equal(a.outline, b.outline)}


def assert_same_road(first, second):
    assert centres(first) == centres(second)
    before, after = (shapely.union_all(polygons(board.plan)) for board in (first, second))
    assert before.symmetric_difference(after).area < 1e-3 * before.area


@pytest.mark.parametrize("seed", range(12))
def test_new_words_move_nothing_else(seed):
    options, events, chosen = some_board(seed)
    before = mazeart.board(events=events, **options)
    events[chosen]["text"] += ["よ", " twice"][seed % 2]
    after = mazeart.board(events=events, **options)
    assert not reshaped(before, after)
    pairs = enumerate(zip(before.plan.contents, after.plan.contents, strict=True))
    assert {number for number, (a, b) in pairs if a != b} == {events[chosen]["square"]}
    assert before.plan.marks == after.plan.marks
    assert np.array_equal(before.plan.jumps[0].points, after.plan.jumps[0].points)


@pytest.mark.parametrize("seed", range(12))
def test_removing_an_event_moves_only_the_sides_of_its_square(seed):
    options, events, chosen = some_board(seed)
    before = mazeart.board(events=events, **options)
    square = events.pop(chosen * (seed % 4 > 0))["square"]
    after = mazeart.board(events=events, **options)
    assert_same_road(before, after)
    assert reshaped(before, after) <= {square - 1, square, square + 1}


@pytest.mark.parametrize("seed", range(6))
def test_rules_title_and_language_keep_the_road(seed):
    options = some_board(seed)[0]
    changes = [{"dice": "2d6"}, {"finish": "exact"}, {"title": "Round the world in an afternoon"}, {"lang": "de"}]
    changes += [{"events": "none"}, {"caption": "none"}, {"theme": "space", "players": 2}]
    before = mazeart.board(**options)
    for change in Rng(seed, "changes").shuffled(changes)[:3]:
        assert_same_road(before, mazeart.board(**options | change))


def test_words_that_do_not_fit_take_room_from_their_neighbours_and_then_from_the_road():
    def board(times):
        made = mazeart.board(seed=1, squares=60, events=[{"square": 20, "text": "Tell a long story. " * times}])
        check_plan(made.track, made.plan)
        return made

    short = board(1)
    moved = [len(reshaped(short, board(times))) for times in range(2, 16)]
    assert moved[0] == 0
    assert 3 in moved
    assert moved[-1] > 50


def test_a_road_is_laid_for_the_jumps_that_its_seed_deals():
    for seed in range(4):
        track = mazeart.board(seed=seed, forks=seed % 2).track
        assert shaping_jumps(track, seed) == drawn_jumps(track) != []
