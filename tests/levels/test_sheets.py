"""A user's whole sheet, which engines get with its own numbers."""

import json

import numpy as np
import pytest
import pytmx
from levels import art

import mazeart

from support import refusal, run

GAPS = [(0, 0), (0, 1), (1, 2), (3, 0)]


def own(margin=0, spacing=0, **more):
    cut = {"sheet_tile": 8, "sheet_margin": margin, "sheet_spacing": spacing}
    return mazeart.tilemap(**{"sheet": art.sheet(8, margin, spacing), "seed": 1, **cut, **more})


def frames_in(made, layer):
    (data,) = (each["data"] for each in json.loads(made.render("tmj"))["layers"] if each["name"] == layer)
    return np.array([gid - 1 for gid in data if gid])


def types_in(made):
    return {tile["id"]: tile["type"] for tile in json.loads(made.render("tmj"))["tilesets"][0]["tiles"]}


@pytest.mark.parametrize(("margin", "spacing"), GAPS)
def test_the_atlas_begins_with_the_sheet(folder, margin, spacing):
    own(margin, spacing, floor=2, wall=7, start_tile=9).save("level.tmx")
    sheet, atlas = art.sheet(8, margin, spacing), art.pixels_of(folder / "level.tiles.png")
    assert np.array_equal(atlas[: len(sheet) - margin], sheet[: len(sheet) - margin])
    (tileset,) = pytmx.TiledMap("level.tmx").tilesets
    assert (tileset.margin, tileset.spacing, tileset.columns) == (margin, spacing, 4)
    # As Phaser counts them.
    assert [(side - 2 * margin + spacing) / (8 + spacing) for side in atlas.shape[:2]] == [tileset.tilecount / 4, 4]


@pytest.mark.parametrize("more", [{}, {"extrude": 2}, {"tile": 12}, {"sheet_margin": 0, "tileset": "game"}], ids=str)
def test_frames_keep_their_numbers(more):
    made = own(floor=2, wall=7, start_tile=9, goal_tile=4, sprite=["key=11", "solution=0"], **more)
    layers = [set(frames_in(made, layer)) for layer in ("floor", "walls", "markers", "solution")]
    assert layers == [{2}, {7}, {9, 4}, {0}]
    assert [tile for tile, type in types_in(made).items() if type == "key"] == [11]


def test_a_repeated_frame_is_more_common():
    made = own(size=60, floor="0,0,0,1", wall=[4, 5, 5])
    assert np.bincount(frames_in(made, "floor")) / made.walls.size == pytest.approx([0.75, 0.25], abs=0.02)
    assert np.bincount(frames_in(made, "walls"))[4:] / made.walls.sum() == pytest.approx([1 / 3, 2 / 3], abs=0.02)


@pytest.mark.parametrize(
    "typed", ["1,2,3", "1, 2 ,3,", "１，２、３", "1-3", "1 2 3", [1, 2, 3], np.arange(1, 4)], ids=str
)
def test_frames_as_users_type_them(typed):
    assert own(floor=typed).to_dict()["recipe"]["floor"] == "1,2,3"


@pytest.mark.parametrize(
    "typed", [["key=1,2", "hero=3"], "Key = 1, 2, hero=3", "ｋｅｙ＝１-２ hero=3", {"key": [1, 2], "hero": 3}], ids=str
)
def test_sprites_as_users_type_them(typed):
    made = own(floor=0, sprite=typed)
    assert made.to_dict()["recipe"]["sprite"] == ["key=1,2", "hero=3"]
    assert [types_in(made)[frame] for frame in (1, 2, 3)] == ["key", "key", "hero"]
    assert mazeart.load(made.render("json")).files("a.tscn") == made.files("a.tscn")


def test_the_theme_gives_the_objects_that_the_sheet_does_not():
    types = types_in(own(floor=0, sprite="door=5 treasure=6"))
    assert (types[5], types[6]) == ("door_shut", "chest")
    assert {"key", "hero", "lava"} <= {*types.values()}
    assert not {"door_locked", "door_shut_side"} & {*types.values()}


def test_a_name_that_is_not_ours_is_kept_and_noted():
    made = own(sprite="kye=5")
    assert types_in(made)[5] == "kye"
    assert "The nearest is key" in made.summary()
    assert not own(sprite="key=5 door=6 stairs=7 door_open=8").summary()


def test_a_marker_that_looks_like_a_wall_does_not_collide():
    made = own(wall=3, start_tile=3)
    assert {types_in(made)[frame] for frame in frames_in(made, "markers")} == {"start", "goal"}


def test_an_autotile_within_the_sheet_is_cut_as_the_sheet_is():
    sheet = np.hstack([art.wolf_strip(8), np.vstack([art.frame(number, 8) for number in range(5)])])
    made = mazeart.tilemap(autotile=sheet, sheet=sheet, floor=3, seed=1, markers="none")
    assert set(frames_in(made, "floor")) == {3}
    floor = np.tile(art.frame(1, 8), (*made.walls.shape, 1))
    assert np.array_equal(made.image(), art.over(art.blob(made.walls, 8), floor))


def test_an_autotile_within_the_sheet_keeps_its_frames():
    sheet = np.hstack([np.vstack([art.frame(number, 8) for number in range(4)]), art.twelve_by_four(8)])
    made = mazeart.tilemap(autotile=sheet, sheet=sheet, seed=1)
    walls = [tile for tile, type in types_in(made).items() if type == "wall"]
    assert walls == [frame for frame in range(4 * 13) if frame % 13 and frame != 13 + 11]


def test_a_shared_sheet_is_refused_once_its_frames_play_other_parts(folder):
    own(floor=0, wall=1, tileset="game").save("1.tmx")
    own(floor="0,0", wall=1, tileset="game").save("2.tmx")
    with pytest.raises(mazeart.InputError, match="other tiles"):
        own(floor=1, wall=0, tileset="game").save("3.tmx")


def test_a_levels_own_atlas_is_replaced_with_its_gaps(folder):
    own(1, 3, floor=0).save("1.tmx")
    assert [path.name for path in own(1, 3, floor=1).save("1.tmx")] == ["1.tmx", "1.tiles.png"]


def test_a_bare_sheet_is_shown_with_its_numbers(folder):
    art.saved(folder, "sheet.png", art.sheet(16))
    assert "4×3 tiles of 16 px" in run("tileset", "--sheet", "sheet.png").stderr
    shown = art.pixels_of(folder / "tileset.png")
    cells = shown.reshape(3, -1, 4, shown.shape[1] // 4, 4).swapaxes(1, 2).reshape(12, -1, shown.shape[1] // 4, 4)
    for number, cell in enumerate(cells):
        assert np.array_equal(cell[3:51:3, 3:51:3], art.frame(number, 16))
    assert len({cell[51:].tobytes() for cell in cells}) == 12
    assert "add --floor" in refusal("tileset", "--sheet", "sheet.png", "-o", "set.tsx")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--floor 1,x", "not a list of frames"),
        ("--floor -1", "not a list of frames"),
        ("--floor 1.5", "not a list of frames"),
        ("--floor 0-999999999", "more than 64"),
        ("--floor 1,12", "--floor 12 is past the end"),
        ("--floor 1,2 --wall 3,2", "same picture"),
        ("--sprite key", "key=101"),
        ("--sprite =3", "key=101"),
        ("--sprite key=", "not a list of frames"),
        ("--sprite key=40", "--sprite key=40 is past the end"),
        ("--sprite key=1 --sprite key=2", "key=101,102"),
        ("--sprite wall=1", "set with --wall"),
        ("--sprite start=1 --start-tile 2", "set with --start-tile"),
        ("--sprite goal=1,2", "one frame"),
    ],
)
def test_bad_frames_are_refused(folder, arguments, words):
    art.saved(folder, "sheet.png", art.sheet(8))
    assert words in refusal("tilemap", "--sheet", "sheet.png", "--sheet-tile", 8, *arguments.split(), "-o", "level.tmx")
