"""Large squares, and the room that the road makes for their photos."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from boards.plans import check_plan, polygons
from PIL import Image

import mazeart
from mazeart.boards.draw.road import RoadPainter
from mazeart.boards.layout.catalogue import CURVES
from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng

from support import poppler

WORDS = ["Where we met", "Our first holiday, in Lisbon", "はじめてのデート", ""]


def gift(at, icon=lambda _: "🎂", **options):
    events = [{"square": square, "text": WORDS[square % 4], "icon": icon(square), "size": "large"} for square in at]
    board = mazeart.board(**{"seed": 1, "events": events, "lang": "en"} | options)
    check_plan(board.track, board.plan)
    mounts = {number: content.mount for number, content in enumerate(board.plan.contents) if content.mount}
    assert list(mounts) == list(at)
    for number, (card, photo) in mounts.items():
        assert polygons(board.plan)[number].buffer(0.02).contains(shapely.box(*card))
        assert all(
            words.box.top >= photo.bottom for words in board.plan.contents[number].words if words.role != "number"
        )
    return board, mounts


@pytest.mark.parametrize("layout", CURVES)
def test_a_dozen_photos_print_five_centimetres_wide_on_a3(layout):
    def colour(square):
        return 250, 6 * square, 250 - 6 * square

    board, mounts = gift(range(3, 39, 3), lambda at: Image.new("RGB", (40, 30), colour(at)), squares=40, layout=layout)
    assert board.plan.paper.name == "a3"
    assert board.plan.layout.road_width > 20
    pixels = np.asarray(poppler(board.render("pdf"), 50.8))
    for square in mounts:
        shown = (pixels == colour(square)).all(axis=2)
        assert shown.sum(axis=1).max() / 2 >= 49.5
        assert shown.sum() / 4 > 50 * 36


@pytest.mark.parametrize("seed", range(12))
def test_landmarks_may_lie_anywhere(seed):
    rng = Rng(seed, "landmarks")
    squares, road = 20 + rng.below(16), [{"layout": name} for name in CURVES] + [{"route": "heart"}]
    at = sorted(rng.shuffled(list(range(squares + 1)))[: 1 + rng.below(6)])
    page = rng.choice([{}, {}, {"split": "a4"}])
    _, mounts = gift(
        at,
        seed=seed,
        squares=squares,
        forks=rng.below(2) * (seed % 4 < 3),
        fill=seed % 2 == 0,
        **road[seed % 4],
        **page,
    )
    assert min(photo.width for _, photo in mounts.values()) >= 50


def test_the_start_the_goal_a_junction_and_two_in_a_row():
    fork = mazeart.board(seed=1, squares=30, forks=1).track.forks[0]
    gift([0, 1, fork.leaves, 30], squares=30, forks=1)


def test_many_landmarks_get_a_larger_page_or_the_name_of_one():
    at = range(2, 42, 2)
    assert gift(at, squares=42)[0].plan.paper.name == "a2"
    with pytest.raises(InputError, match=r'20 landmarks.*paper="a2"'):
        gift(at, squares=42, paper="a3")


def test_on_a_floor_a_landmark_fills_its_tile():
    board, mounts = gift([4, 9], squares=24, layout="walk")
    assert mounts[4].card.width > 0.9 * board.plan.layout.road_width


def test_a_saved_gift_is_drawn_the_same():
    board, _ = gift([0, 5, 11], lambda _: Image.radial_gradient("L"), squares=20)
    assert mazeart.load(board.render("json")).render("svg") == board.render("svg")


def test_no_scrap_of_road_peeps_out_from_under_a_card():
    events = Path(__file__).parents[3] / "examples/events/our-story.csv"
    board = mazeart.board(seed=1, events=events, squares=36)
    road = RoadPainter(board.track, board.plan, board.recipe.look.board, ["#ffffff"] * 37)
    assert [number for number, square in enumerate(board.squares) if square.large and road.squares[number].area] == []


def test_landmarks_past_the_limit_are_refused():
    events = [{"square": 2 * number + 1, "text": "Hi", "size": "large"} for number in range(151)]
    with pytest.raises(InputError, match="151 landmarks and the limit is 150"):
        mazeart.board(seed=1, events=events).render("json")
