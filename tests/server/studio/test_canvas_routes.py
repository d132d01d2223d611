"""What the service tells the page for editing on the picture, and what it keeps between previews."""

import csv
import io
import json
from base64 import b64decode, b64encode
from collections import deque

import numpy as np
import pytest
from PIL import Image

import mazeart
from mazeart.core.reuse import ReusingRun
from mazeart.server.jobs import Order
from mazeart.server.studio import memory, products
from mazeart.server.studio.canvas.pages import changed_alone
from mazeart.server.studio.canvas.routes import answer
from mazeart.server.studio.preview import preview
from mazeart.stories.story import load_story


@pytest.fixture(autouse=True)
def as_another_worker(monkeypatch):
    monkeypatch.setattr(products, "_recent", deque(maxlen=0))


def shown(kind, page=1, **options):
    return json.loads(preview(kind, page, Order({"seed": 3} | options)).data)


def as_csv(rows):
    writer = csv.DictWriter(text := io.StringIO(), [*dict.fromkeys(name for row in rows for name in row)])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


EPISODE = next(iter(load_story("farm").episodes))
LOOKS = [{"title": "New words"}, {"theme": "sweets"}, {"lang": "ja", "ink": "outline"}]


@pytest.mark.parametrize(
    ("kind", "options", "looks"),
    [
        ("maze", {"shape": "heart", "grid": "hex"}, [*LOOKS, {"solution": True, "style": "pipe"}]),
        ("maze", {"story": "farm", "age": 6, "keys": 1}, [LOOKS[0], LOOKS[2], {"instruction": "Go!"}]),
        ("maze", {"quiz": "add", "age": 7}, LOOKS),
        ("book", {"count": 3, "difficulty": "1-3", "grid": ["square", "circle"]}, [*LOOKS, {"answers": "next"}]),
        ("tilemap", {"layout": "dungeon"}, [{"theme": "ice"}, {"tile": 8, "solution": True}]),
        ("board", {"minutes": 5}, LOOKS),
        ("board", {"layout": "grid", "size": "5x5"}, LOOKS[:1]),
    ],
)
def test_words_and_looks_generate_nothing_again_and_show_what_a_fresh_run_would(kind, options, looks):
    first = Order({"seed": 3} | options)
    steps = memory.remembering({}, first, preview, kind, 1, first)[1].made
    assert steps
    for look in looks:
        order = Order({**first.options, **look})
        again, run = memory.remembering(steps, order, preview, kind, 1, order)
        assert run.used and not run.made, look
        assert again.data == preview(kind, 1, order).data, look


@pytest.mark.parametrize(
    ("kind", "options", "change"),
    [
        ("maze", {}, {"paper": "a5"}),
        ("maze", {"size": 9}, {"ends": "farthest"}),
        ("maze", {"story": "farm", "age": 4}, {"style": "line"}),
        ("maze", {"story": "farm"}, {"cell": "12mm"}),
        ("book", {"count": 4}, {"per_page": 4}),
        ("tilemap", {}, {"corridor": 2}),
        ("board", {"squares": 20}, {"portrait": True}),
    ],
)
def test_what_does_change_the_structure_is_not_taken_from_memory(kind, options, change):
    first, order = Order({"seed": 3} | options), Order({"seed": 3} | options | change)
    steps = memory.remembering({}, first, preview, kind, 1, first)[1].made
    again, run = memory.remembering(steps, order, preview, kind, 1, order)
    assert run.made and again.data == preview(kind, 1, order).data


def test_a_file_that_changes_under_its_name_is_read_again():
    first, second = (
        Order({"seed": 1, "follow": "a.csv"}, {"a.csv": as_csv(rows)})
        for rows in (
            [{"right": word, "wrong": word.upper()} for word in words.split()]
            for words in ("a b c d e f", "g h i j k l")
        )
    )
    steps = memory.remembering({}, first, preview, "maze", 1, first)[1].made
    assert memory.remembering(steps, second, preview, "maze", 1, second)[0].data == preview("maze", 1, second).data


def test_the_memory_drops_old_steps_and_old_works(monkeypatch):
    monkeypatch.setattr(memory, "_IN_ALL", 7_000_000)
    kept = memory.Memory()
    for work in "abc":
        for step in (b"1", b"2", b"3", b"4"):
            kept.keep(("maze", work), ReusingRun({}, b"", [step], {step: bytes(900_000)}))
    assert {work: [*steps] for (_, work), steps in kept._works.items()} == dict.fromkeys("bc", [b"4", b"3", b"2"])  # noqa: RUF024


@pytest.mark.parametrize(
    "options",
    [
        {"size": "6x4"},
        {"size": 9, "shape": "heart"},
        *({"size": 5, "grid": grid} for grid in ("hex", "triangle", "circle", "organic", "octagon")),
    ],
    ids=str,
)
def test_each_spot_of_a_maze_is_where_its_name_puts_the_start(options):
    spots = shown("maze", **options)["canvas"]["spots"]
    for name, point in [*zip(spots["names"], spots["points"], strict=True)][::4]:
        maze = mazeart.maze(seed=3, start=name, **options)
        cells = mazeart.maze(seed=3, **options)
        assert np.allclose(cells.cells[maze.start] / cells.page_mm, point, atol=2e-4), name


@pytest.mark.parametrize("options", [{}, {"corridor": 3, "wall_width": 2, "border": 1}], ids=str)
def test_each_spot_of_a_level_is_where_its_name_puts_the_goal(options):
    spots = shown("tilemap", size="5x3", **options)["canvas"]["spots"]
    assert len(spots["names"]) == 15
    for name, point in zip(spots["names"], spots["points"], strict=True):
        level = mazeart.tilemap(seed=3, size="5x3", goal=name, **options)
        assert np.allclose(np.add(level.goal, 0.5) / level.walls.shape[::-1], point, atol=1e-3)


def test_only_the_page_with_the_whole_picture_can_be_edited():
    assert shown("board", 2, squares=12, kit=True)["canvas"] == shown("maze", 1, size=60, split="a6")["canvas"] == {}
    assert shown("maze", 0, size=60, split="a6")["canvas"]["spots"]


@pytest.mark.parametrize(
    "options",
    [
        {"forks": 2, "squares": 40},
        {"minutes": 6, "lang": "ja"},
        {"layout": "grid", "size": "6x6"},
        {"layout": "cave"},
        {"layout": "walk", "size": "14x10"},
        {"story": "space", "lang": "es", "route": "heart"},
    ],
    ids=str,
)
def test_the_cells_of_a_dealt_boards_squares_give_the_same_board(options):
    canvas = shown("board", **options)["canvas"]
    rows = [{"square": square["label"], **square["cells"]} for square in canvas["squares"] if square["cells"]]
    kept = {name: value for name, value in (options | canvas["keeping"]).items() if value}
    dealt, own = mazeart.board(seed=3, **options), mazeart.board(seed=3, events=as_csv(rows), **kept)
    assert [(each.text, each.effect, each.icon, each.centre) for each in own.squares] == [
        (each.text, each.effect, each.icon, each.centre) for each in dealt.squares
    ]


@pytest.mark.parametrize(
    ("options", "cells"),
    [
        ({}, {"seed": "x"}),
        ({"count": 5}, {"title": "Mine", "instruction": "Take care", "theme": "ice"}),
        ({"count": 8, "story": "farm", "age": "4-7"}, {"seed": "x", "title": "Mine"}),
        ({"count": 8, "story": "farm", "age": "5-7"}, {"story": "space"}),
        ({"count": 8, "story": "farm", "age": "4-7"}, {"age": "9"}),
        ({"count": 8, "story": "farm"}, {"episode": EPISODE}),
        ({"count": 8, "story": "ocean"}, {"shape": "fish"}),
        ({"count": 8, "difficulty": "1-3", "grid": ["square", "hex"]}, {"shape": "star"}),
    ],
    ids=str,
)
def test_one_puzzle_of_a_book_changes_alone(options, cells):
    found = changed_alone(Order({"seed": 3} | options), {3: cells})
    before = mazeart.book(seed=3, **options)
    after = mazeart.book(seed=3, pages=as_csv(found["rows"]), **options)
    pictures = [[book.finished_page(each.page) for each in book.puzzles] for book in (before, after)]
    from mazeart.drawing.writers.svg import write_svg

    assert [at for at, both in enumerate(zip(*pictures, strict=True)) if len({*map(write_svg, both)}) > 1] == [3]
    if "episode" not in cells:
        assert [at for at, row in enumerate(found["rows"]) if len(row) > 1] == [3]


def test_thumbnails_are_small_pictures_of_the_pages_asked_for(client):
    pictures = client.post("/studio/canvas/book/thumbnails", json={"seed": 1, "count": 3, "asked": [2, 4, 99]}).json()
    images = {page: Image.open(io.BytesIO(b64decode(url.split(",")[1]))) for page, url in pictures["pictures"].items()}
    assert [*images] == ["2", "4"] and max(images["2"].size) in (200, 201)


@pytest.mark.parametrize(
    ("address", "body", "status"),
    [
        ("book/thumbnails", {"asked": [1] * 13}, 400),
        ("book/thumbnails", {}, 400),
        ("book/page", {"asked": {}}, 400),
        ("book/page", {"asked": {"99": {"seed": "1"}}}, 400),
        ("book/page", {"asked": {"0": {"shape": "nothing we know"}}}, 400),
        ("tileset/sheet", {}, 400),
        ("tilemap/autotiles", {"autotile": "a.png", "files": {"a.png": b64encode(b"no picture").decode()}}, 400),
        ("maze/sheet", {}, 404),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(client, address, body, status):
    assert client.post(f"/studio/canvas/{address}", json=body).status_code == status


def test_each_block_of_a_whole_a2_file_can_be_chosen():
    whole = Image.new("RGBA", (256, 192))
    for at, theme in (((0, 0), "ice"), ((64, 48), "dungeon")):
        whole.paste(mazeart.tileset(theme=theme, order="a2").image().crop((0, 0, 32, 48)), at)
    whole.save(data := io.BytesIO(), "png")
    order = Order({"autotile": "a.png", "autotile_index": "10"}, {"a.png": data.getvalue()})
    sets = json.loads(answer("tileset", "autotiles", order).data)["sets"]
    assert [(each["box"], each["options"]["autotile_index"], each["chosen"]) for each in sets] == [
        ([0, 0, 32, 48], "0", False),
        ([64, 48, 32, 48], "10", True),
    ]
