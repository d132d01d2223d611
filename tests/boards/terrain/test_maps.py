"""A user's map as the ground."""

from base64 import b64decode
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
import shapely
from boards.plans import check_plan, polygons
from PIL import Image, ImageDraw, ImageOps

import mazeart
from mazeart.core.errors import InputError

from support import poppler

ISLAND = Path(__file__).parents[3] / "examples" / "pictures" / "island.svg"
SEA, PIN = (20, 90, 200), (255, 0, 255)
ROUTE = [(0.15, 0.85), (0.15, 0.3), (0.5, 0.3), (0.5, 0.85), (0.85, 0.85), (0.85, 0.3)]


def chart(width, height):
    """Open sea, with a pin where the route does not go."""
    picture = Image.new("RGB", (width, height), SEA)
    ImageDraw.Draw(picture).circle((0.32 * width, 0.7 * height), 6, PIN)
    return picture


def horseshoe():
    picture = Image.new("RGBA", (600, 424))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((20, 40, 580, 410), 110, "tan")
    pen.rounded_rectangle((250, 230, 350, 500), 40, (0, 0, 0, 0))
    return picture


@pytest.mark.parametrize(
    ("size", "page", "paper"),
    [
        ((600, 424), {}, (420, 297)),
        ((500, 500), {}, (297, 297)),
        ((400, 600), {"printer": "shop", "crop_marks": True}, (280, 420)),
        ((500, 500), {"paper": "a3", "landscape": True}, (420, 297)),
    ],
)
def test_route_and_map_are_in_register_and_nothing_else_lies_on_it(size, page, paper):
    board = mazeart.board(seed=1, map=chart(*size), route=ROUTE, squares=24, events="none", **page)
    plan, pixels = board.plan, np.asarray(poppler(board.render("pdf"), 25.4)).astype(int)
    check_plan(board.track, plan)
    assert plan.paper[1:] == paper
    assert plan.map.width / plan.map.height == pytest.approx(size[0] / size[1], rel=0.001)

    def on_page(x, y):
        return plan.map.left + x * plan.map.width, plan.map.top + y * plan.map.height

    pin = np.argwhere(np.abs(pixels - PIN).max(axis=2) < 30).mean(axis=0)[::-1] + 0.5
    assert pin == pytest.approx(on_page(0.32, 0.7), abs=1.6)
    assert board.squares[0].centre == pytest.approx(on_page(*ROUTE[0]), abs=0.1)
    ours = [*polygons(plan), shapely.box(*plan.title), shapely.box(*plan.rules), shapely.Point(pin).buffer(4)]
    bare = shapely.box(*plan.frame.bleed.inset(1)).difference(shapely.union_all(ours).buffer(5))
    rows, columns = np.indices(pixels.shape[:2]) + 0.5
    assert np.abs(pixels[shapely.contains_xy(bare, columns, rows)] - SEA).max() <= 2


@pytest.mark.parametrize("seed", range(8))
def test_without_a_route_the_road_keeps_to_the_opaque_part(seed):
    options = [
        {},
        {"forks": 1},
        {"layout": "zigzag", "squares": 16},
        {"events": [{"square": 9, "text": "Hi", "size": "large"}], "squares": 30},
    ]
    board = mazeart.board(seed=seed, map=horseshoe(), **options[seed % 4])
    check_plan(board.track, board.plan)
    corners, box = np.concatenate([square.outline for square in board.squares]), board.plan.map
    x, y = ((corners - box[:2]) / box.width * 600).astype(int).T
    assert (np.asarray(horseshoe())[y, x, 3] == 255).mean() > 0.995
    assert board.plan.paper.name == "a3"


def test_the_title_finds_room_beside_a_road_along_the_top():
    board = mazeart.board(seed=1, map=chart(600, 424), route="0.1,0.9 0.1,0.1 0.9,0.1 0.9,0.9", squares=24)
    check_plan(board.track, board.plan)
    assert board.plan.title.top > 40
    assert board.plan.map == pytest.approx((0, 0, 420, 297), abs=0.2)


def test_saved_json_holds_a_smaller_upright_map_without_metadata():
    exif = Image.Exif()
    exif.update({274: 6, 315: "Secret Author"})
    Image.radial_gradient("L").resize((2800, 4000)).convert("RGB").save(file := BytesIO(), "JPEG", exif=exif)
    board = mazeart.board(seed=1, map=file.getvalue(), paper="a5", squares=12, events="none", dpi=20)
    kept = b64decode(board.to_dict()["files"]["map"])
    assert Image.open(BytesIO(kept)).size == (2480, 1736)
    assert b"Secret" not in kept
    assert mazeart.load(board.render("json")).render("png") == board.render("png")


def test_one_drawing_is_both_map_and_route_and_stays_in_register_on_other_paper():
    board = mazeart.board(seed=1, map=ISLAND, route=ISLAND, squares=36)
    assert b'id="route"' not in board.recipe.map.data
    assert b'id="island"' in board.recipe.map.data
    for again in (mazeart.load(board.render("json")), board.replace(paper="600x600mm", printer="shop")):
        check_plan(again.track, again.plan)
        box = again.plan.map
        start = np.subtract(again.squares[0].centre, box[:2]) / box.width * 1680
        assert start == pytest.approx((300, 940), abs=2)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"map": Image.new("RGBA", (60, 40))}, "routes.map_is_clear"),
        ({"map": chart(900, 20)}, "routes.map_too_oblong"),
        ({"map": b"not a picture"}, "drawing.not_a_picture"),
        ({"map": horseshoe(), "layout": "cave"}, "options.clash"),
        ({"map": ImageOps.expand(horseshoe(), 1500), "paper": "a5", "events": "none"}, "routes.no_room_on_land"),
    ],
)
def test_a_map_that_cannot_hold_the_road_is_refused(options, code):
    with pytest.raises(InputError) as caught:
        mazeart.board(seed=1, **options).render("json")
    assert caught.value.code == code


def test_another_map_keeps_the_road():
    board = mazeart.board(seed=1, map=chart(600, 424), route=ROUTE, squares=24)
    other = board.replace(map=horseshoe())
    assert [square.centre for square in other.squares] == [square.centre for square in board.squares]
    assert other.render("svg") != board.render("svg")
    added = mazeart.board(seed=1).replace(map=chart(500, 500))
    check_plan(added.track, added.plan)
