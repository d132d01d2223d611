"""Images, arrays, polygons, dicts and lists go in wherever a file does."""

import json
import random
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

import mazeart
from mazeart import InputError
from mazeart.core.assets import Folder
from mazeart.kinds import recipe_class

from support import run

CORNERS = [(0, 0), (4, 0), (4, 4), (8, 4), (8, 8), (0, 8)]
MASK = np.tri(2, dtype=bool).repeat(4, 0).repeat(4, 1)


def parsed(kind, **options):
    return recipe_class(kind).parse(options, Folder())


def disc():
    image = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(image).ellipse((20, 40, 180, 160), "red")
    return image


def reloaded(made):
    made.save("saved.json")
    return mazeart.load("saved.json")


@pytest.mark.parametrize(
    "shape",
    [
        CORNERS,
        np.array(CORNERS),
        shapely.Polygon(CORNERS),
        MASK,
        MASK.astype(int),
        MASK.tolist(),
        MASK.repeat(150, 0).repeat(150, 1),
    ],
)
def test_polygons_and_masks_are_filled_as_they_are(folder, shape):
    outline = parsed("maze", shape=shape).outline().region
    assert outline.symmetric_difference(shapely.Polygon(np.array(CORNERS) / 8)).area < 0.01
    made = mazeart.maze(shape=shape, size=10, seed=1)
    assert reloaded(made).render("svg") == made.render("svg")


def test_an_image_gives_what_its_file_gives(folder):
    disc().save("disc.png")
    shapes = ["disc.png", disc(), np.asarray(disc()), Path("disc.png").read_bytes()]
    assert len({mazeart.maze(shape=shape, size=12, seed=1).render("svg") for shape in shapes}) == 1


def test_a_books_list_of_points_is_one_shape():
    counts = [len(parsed("book", shape=shape).shape) for shape in (CORNERS, MASK, [CORNERS, "cat", MASK], [])]
    assert counts == [1, 1, 3, 0]
    assert mazeart.book(shape=CORNERS, count=1, size=10).render("pdf").startswith(b"%PDF")


def test_a_sheet_is_saved_with_its_level(folder):
    sheet = np.zeros((8, 16, 3), np.uint8)
    sheet[:, 8:] = (1, 2, 3)
    made = mazeart.tilemap(size=3, sheet=sheet, sheet_tile=8, floor=0, wall=1)
    assert Image.open(BytesIO(reloaded(made).render("png"))).convert("RGB").getpixel((0, 0)) == (1, 2, 3)


def test_a_dict_is_a_theme_and_may_hold_images(folder):
    disc().save("disc.png")
    Path("own.toml").write_text('extends = "ice"\npalette.ink = "navy"\nmaze.start_icon = "disc.png"')
    tables = {"palette": {"ink": "navy"}, "maze": {"start_icon": disc()}}
    ways = [{"theme": "own.toml"}, {"theme": {"extends": "ice", **tables}}, {"theme": "ice", "set": tables}]
    made = [mazeart.maze(size=5, seed=1, markers="icons", dpi=40, **way) for way in ways]
    assert len({each.render("png") for each in made + [reloaded(each) for each in made]}) == 1


def test_dicts_are_the_rows_of_an_events_file(folder):
    disc().save("disc.png")
    Path("events.csv").write_text(
        'square,text,effect,icon\n3,Tailwind,+2,\n6,"Café; ""shut"", sorry",,disc.png', "utf-8"
    )
    rows = [
        {"square": 3, "text": "Tailwind", "effect": "+2"},
        {"square": 6, "text": 'Café; "shut", sorry', "icon": disc()},
    ]
    from_file, from_list = (mazeart.board(events=each, squares=12, seed=1, dpi=30) for each in ("events.csv", rows))
    assert from_file.render("png") == from_list.render("png") == reloaded(from_list).render("png")


def test_a_list_is_exactly_its_names():
    names = ["Name", "Berg, Anna", "Total", "Mr Smith", "7"]
    assert parsed("book", names=names).pupils() == names


def test_a_recipe_file_takes_tables_and_lists(folder):
    Path("jobs.toml").write_text(
        '[[maze]]\nsize = 8\nshape = [[0, 0], [9, 0], [0, 9]]\ntheme = {palette = {ink = "navy"}}\nout = "a.json"\n'
    )
    assert run("build", "jobs.toml").status == 0
    assert json.loads(Path("a.json").read_bytes())["theme"] == {"palette": {"ink": "navy"}}


@pytest.mark.parametrize("seed", range(5))
def test_passages_read_alike_however_they_are_written(folder, seed):
    rng = random.Random(seed)
    pairs = [[rng.randrange(400), rng.randrange(400)] for _ in range(20)]
    Path("p.json").write_text(json.dumps(pairs, indent=1))
    Path("p.csv").write_text("".join(f"{a},{b}\r\n" for a, b in pairs))
    for typed in pairs, np.array(pairs), " ".join(f"{a}-{b}" for a, b in pairs), "p.json", Path("p.csv"):
        assert parsed("maze", size=20, passages=typed).passages.tolist() == pairs


def test_walls_are_read_from_what_tilemap_writes(folder):
    mazeart.tilemap(size=5, seed=1, solution=True).save("a.txt", "a.csv")
    walls = np.loadtxt("a.csv", delimiter=",") == 1
    for typed in "a.txt", "a.csv", walls, walls.astype(int).tolist(), Path("a.txt").read_text().splitlines():
        level = mazeart.tilemap(walls=typed, seed=1)
        assert (level.walls.tolist(), level.recipe.saved()) == (walls.tolist(), {"seed": 1})


@pytest.mark.parametrize(
    ("kind", "option", "value", "code"),
    [
        ("maze", "shape", [(0, 0), (1, 1), (2, 2)], "not_an_outline"),
        ("maze", "shape", [(0, 0), (1, float("nan")), (2, 0)], "not_an_outline"),
        ("maze", "shape", np.zeros((9, 9), bool), "not_an_outline"),
        ("maze", "shape", shapely.Point(1, 1), "not_an_outline"),
        ("maze", "shape", np.full((9, 9), 0.5), "not_a_picture"),
        ("maze", "shape", 3, "not_a_file"),
        ("maze", "passages", [(0, 1.5)], "not_passages"),
        ("maze", "passages", [(0, 1, 2)], "not_passages"),
        ("tilemap", "walls", [[1, 0], [1]], "not_walls"),
        ("tilemap", "walls", [[255, 0]], "not_walls"),
        ("tilemap", "walls", "#x#", "not_a_tile"),
        ("tilemap", "walls", "10,11\n12,10", "not_a_tile"),
        ("book", "names", ["Anna", " "], "empty_name"),
        ("board", "events", ["Tailwind"], "not_a_file"),
    ],
)
def test_what_cannot_be_read_is_refused(kind, option, value, code):
    with pytest.raises(InputError) as refusal:
        parsed(kind, **{option: value})
    assert (refusal.value.code, refusal.value.option) == (f"options.{code}", option)
    assert refusal.value.worded("ja") != str(refusal.value)
