"""Roads that follow points and shapes."""

import math
import re

import numpy as np
import pytest
import shapely
from boards.plans import check_plan, polygons

import mazeart
from mazeart.art.scenery.land import hull
from mazeart.boards.road_finder import RoadFinder
from mazeart.core.errors import InputError
from mazeart.drawing.paths import apply
from mazeart.drawing.scene import Use
from mazeart.grids.shapes.names import SHAPES
from mazeart.kernels.rng import Rng

from support import run

SNAKE = "0.1,0.1 0.9,0.1 0.9,0.5 0.1,0.5 0.1,0.9 0.9,0.9"


def planned(**options):
    board = mazeart.board(**{"seed": 1} | options)
    check_plan(board.track, board.plan)
    return board


def main_road(board):
    return shapely.LineString([square.centre for square in board.squares[: board.goal + 1]])


@pytest.mark.parametrize("seed", range(16))
def test_the_road_follows_its_points_from_first_to_last(seed):
    rng = Rng(seed, "points")
    points = [(0.1 + 0.26 * (n // 2) + rng.uniform(-0.02, 0.02), rng.uniform(0.2, 0.28)) for n in range(8)]
    points = [(x, 1 - y if n % 4 in (0, 3) else y) for n, (x, y) in enumerate(points)]
    page = rng.choice([{}, {}, {"paper": "a2"}, {"printer": "shop", "crop_marks": True}, {"split": "a4"}])
    board = planned(seed=seed, route=points, squares=30 + rng.below(12), forks=seed % 3, **page)
    trim, width = board.plan.frame.trim, board.plan.layout.road_width
    drawn = shapely.LineString(np.array(points) * (trim.width, trim.height) + trim[:2])
    assert shapely.distance(drawn, shapely.points(main_road(board).coords)).max() < 0.5 * width
    assert math.dist(drawn.coords[0], board.squares[0].centre) < 0.5 * width
    assert math.dist(drawn.coords[-1], board.squares[board.goal].centre) < 0.5 * width
    assert len(board.track.forks) == seed % 3


@pytest.mark.parametrize("name", [*SHAPES[::4], "🐟"])
def test_a_shape_is_a_ring_with_a_gap(name):
    board = planned(route=name, squares=30, events="none")
    start, goal = (shapely.Polygon(board.squares[end].outline) for end in (0, 30))
    assert 2 < start.distance(goal) < board.plan.layout.road_width
    area, (left, top, right, bottom) = board.plan.layout.area, main_road(board).bounds
    assert max((right - left) / area.width, (bottom - top) / area.height) > 0.8


def test_a_heart_has_a_cleft_above_its_tip():
    heart = shapely.Polygon(main_road(planned(route="heart", squares=36)).coords)
    left, top, right, bottom = heart.bounds
    axis = shapely.LineString([((left + right) / 2, top - 1), ((left + right) / 2, bottom + 1)]).intersection(heart)
    assert axis.bounds[1] > top + 0.12 * (bottom - top)
    assert axis.bounds[3] > bottom - 0.05 * (bottom - top)


def test_points_that_end_where_they_began_leave_a_gap_there():
    board = planned(route="0.5,0.9 0.1,0.9 0.1,0.25 0.9,0.25 0.9,0.9 0.5,0.9", squares=30)
    assert board.squares[0].centre[0] < 200 < 220 < board.squares[30].centre[0]


@pytest.mark.parametrize(
    "typed",
    [
        "10%,80% 90%,20%",
        " 0.1, 0.8; .9, .2 ",
        "(0.1, 0.8), (0.9, 0.2)",
        "０．１，０．８　０．９，０．２",
        np.array([[0.1, 0.8], [0.9, 0.2]]),
    ],
)
def test_points_as_people_type_them(typed):
    assert mazeart.board(route=typed).recipe.route == "0.1,0.8 0.9,0.2"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"route": "0.1,0.1 0.9,0.9 0.9,0.1 0.1,0.9"}, r"crosses itself at 0.50,0.50 .*18%"),
        ({"route": "0.1,0.5 0.9,0.5 0.9,0.52 0.1,0.52"}, r"too close to itself near 0.90,0.5\d.*further apart"),
        ({"route": "0,0 1,0 1,1 0,1", "paper": "a3"}, "runs off the page near"),
        ({"route": "0.1,0.5 0.12,0.5"}, "8 mm long.*longer route"),
        ({"route": "0.5,0.5 0.5,0.5"}, "two different points"),
        ({"route": "10,80 90,20"}, "from 0 to 1"),
        ({"route": "0,1,0,8 0,9,0,2"}, "dot for decimals"),
        ({"route": [1, 2, 3]}, "pair of numbers"),
        ({"route": [(0, math.nan), (1, 1)]}, "not a point"),
        ({"route": "haert"}, "did you mean heart"),
        ({"route": "heart", "layout": "spiral"}, "do not go together"),
    ],
)
def test_a_refusal_names_the_place_and_the_cure(options, said):
    with pytest.raises(InputError, match=said) as caught:
        mazeart.board(seed=1, **options).render("json")
    assert caught.value.option == "route"


def test_both_cures_for_a_short_route_work():
    options = {"route": "0.1,0.8 0.5,0.3 0.9,0.8", "paper": "a4", "landscape": True, "squares": 40}
    with pytest.raises(InputError, match="too short for 40 squares") as caught:
        planned(**options)
    planned(**options | {"squares": caught.value.values["most"]})
    planned(**options | {"paper": re.search(r'paper="(.*?)"', str(caught.value))[1]})


def test_a_route_suits_as_many_squares_as_fill_it_with_a_broad_road():
    for route in ("heart", SNAKE, "0.1,0.8 0.3,0.3 0.6,0.8 0.9,0.3"):
        squares = RoadFinder(mazeart.board(route=route).recipe).usual_length(40)
        plan = planned(route=route, squares=squares).plan
        assert plan.paper.name == "a3"
        assert 25 < plan.layout.road_width < 33


@pytest.mark.parametrize("route", ["star", SNAKE])
def test_a_saved_route_is_drawn_again_and_on_other_paper(route):
    board = planned(route=route, squares=30, forks=1)
    assert mazeart.load(board.render("json")).render("svg") == board.render("svg")
    other = board.replace(paper="a1", title="A much longer title than it had before")
    check_plan(other.track, other.plan)


def test_a_recipe_file_takes_points_as_a_list(tmp_path):
    recipe = '[[board]]\nseed = 1\nsquares = 12\nroute = [[0.1, 0.8], [0.9, 0.3]]\nout = "a.json"'
    (tmp_path / "boards.toml").write_text(recipe, "utf-8")
    assert run("build", tmp_path / "boards.toml", "--out-dir", tmp_path).status == 0
    assert mazeart.load(tmp_path / "a.json").squares[0].centre == pytest.approx((42, 237.6), abs=0.1)


@pytest.mark.parametrize(("route", "is_wide"), [("star", False), ("circle", False), ("heart", True), ("fish", True)])
def test_a_shape_turns_its_page_and_gets_a_broad_road(route, is_wide):
    plan = planned(route=route).plan
    assert (plan.paper.name, plan.paper.width > plan.paper.height) == ("a3", is_wide)
    assert plan.layout.road_width > 28


@pytest.mark.parametrize(
    ("options", "is_pictured"),
    [
        ({"route": "elephant"}, True),
        ({"route": "🐧", "forks": 1}, True),
        ({"route": "star"}, False),
        ({"route": "elephant", "theme": "plain"}, False),
    ],
)
def test_a_shapes_picture_stands_on_its_lawn_clear_of_the_road_and_the_scenery(options, is_pictured):
    board = planned(**options)
    layers = {layer.layer: layer.items for layer in next(board.pages()).items}
    uses = [[use for use in layers.get(name, ()) if isinstance(use, Use)] for name in ("ground", "scenery")]
    pictures, scenery = ([shapely.Polygon(apply(use.transform, hull(use.symbol))) for use in each] for each in uses)
    assert len(pictures) == is_pictured
    for picture in pictures:
        assert shapely.Polygon(main_road(board).coords).contains(picture)
        assert not picture.intersects([*polygons(board.plan), *scenery]).any()
    first, second = shapely.STRtree(scenery).query(scenery, "intersects") if scenery else ([], [])
    assert np.array_equal(first, second)
