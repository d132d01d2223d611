"""Every look's sprites, read back from their pixels."""

import subprocess
import sys
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from mazeart.themes.theme import load_theme, theme_names
from mazeart.themes.tiles import LOOKS, SPRITES
from mazeart.tilesets.art.catalogue import themed_tileset
from mazeart.tilesets.art.sprites import draw_markers, draw_sprites
from mazeart.tilesets.art.sprites.cast import COMMON, props
from mazeart.tilesets.art.sprites.materials import read, shadow_colour
from mazeart.tilesets.frames import MARKERS

CHARACTERS = ("hero", "enemy", "enemy_2", "enemy_3")
KEYS = ("", "_2", "_3", "_4")
FILES = ["shared", "markers", *(f"looks/{look}" for look in LOOKS)]
every_look = pytest.mark.parametrize("look", LOOKS)


@cache
def tiles(*settings):
    return load_theme("dungeon", [f"tiles.{setting}" for setting in settings]).tiles


def with_markers(theme, size):
    return dict(zip(MARKERS, draw_markers(theme, size)[:, None], strict=True)) | draw_sprites(theme, size)


@cache
def sprites(look, size):
    return with_markers(tiles(f"look={look}"), size)


def grey(pixels):
    return pixels[..., :3] @ np.array([0.299, 0.587, 0.114])


def shown(picture):
    return picture[picture[..., 3] > 0]


def shadow(look, picture):
    return (picture == shadow_colour(tiles(f"look={look}"))).all(axis=-1)


def rim(solid):
    padded = np.pad(solid, 1)
    return solid & ~(padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:])


@pytest.mark.parametrize("file", FILES)
def test_drawings_are_whole_grids_of_known_marks(file):
    known = set(".~#@0" + "".join(material.get("marks", "") for material in read("materials")["materials"].values()))
    drawings, miniatures = read(file)["drawings"], read(file).get("miniatures", {})
    assert set(miniatures) <= set(drawings)
    for table, shapes in (
        (drawings, {(16, 16), *((height, 14) for height in range(1, 15))}),
        (miniatures, {(8, 8)}),
    ):
        for name, drawing in table.items():
            for rows in map(str.split, drawing.split("\n\n")):
                (width,) = set(map(len, rows))
                assert (len(rows), width) in shapes, name
                assert set("".join(rows)) <= known, name


def test_every_drawing_is_used():
    def named(file):
        recipes = [file.get("start", ""), file.get("goal", "")]
        recipes += [*file["sprites"].values(), *(prop.get("art", name) for name, prop in file.get("props", {}).items())]
        return set(" ".join(recipes).split())

    shared, looks = read("shared"), [read(f"looks/{look}") for look in LOOKS]
    for look in looks:
        assert set(look["drawings"]) <= named(look) | named(shared)
    assert set(shared["drawings"]) <= named(shared).union(*map(named, looks))
    assert set(read("markers")["drawings"]) == {*SPRITES, "dot"}


@every_look
def test_common_sprites_come_first_with_the_same_frames_in_every_look(look):
    assert list(sprites(look, 16)) == [*MARKERS, *COMMON, *props(look)]
    assert all(len(sprites(look, 16)[name]) == len(sprites("dungeon", 16)[name]) for name in COMMON)


@every_look
def test_props_can_furnish_every_room(look):
    own = props(look).values()
    assert len(own) >= 10
    assert {room for prop in own for room in prop.rooms} == {"entrance", "treasure", "boss", "any"}
    assert {prop.solid for prop in own if "any" in prop.rooms} == {True, False}


@pytest.mark.parametrize(
    ("look", "size"),
    [(look, size) for look in LOOKS for size in (8, 11, 16, 23, 32)]
    + [("dungeon", size) for size in (9, 10, 12, 13, 14, 15, 17, 24, 25, 48, 67, 128)]
    + [("flat", size) for size in range(1, 8)],
)
def test_every_frame_is_crisp_and_not_empty(look, size):
    for name, frames in sprites(look, size).items():
        assert (frames.shape[1:], frames.dtype) == ((size, size, 4), np.uint8)
        assert np.isin(frames[..., 3], (0, 255)).all()
        assert frames[..., 3].any(axis=(1, 2)).all(), name


@every_look
@pytest.mark.parametrize("size", [8, 16, 32])
def test_no_two_sprites_are_alike(look, size):
    pictures = {frames[0].tobytes() for frames in sprites(look, size).values()}
    assert len(pictures) == len(sprites(look, size))


def test_each_look_has_characters_of_its_own():
    shapes = {sprites(look, 16)[name][0, ..., 3].tobytes() for look in LOOKS for name in CHARACTERS}
    assert len(shapes) == len(LOOKS) * len(CHARACTERS)


@every_look
@pytest.mark.parametrize("size", [16, 32])
def test_characters_and_torches_move(look, size):
    for name in (*CHARACTERS, "torch", "power_pellet"):
        frames = sprites(look, size)[name]
        assert (frames != frames[0]).any(), name


@every_look
@pytest.mark.parametrize("size", [16, 32])
def test_an_open_door_lets_the_floor_through_and_a_shut_one_does_not(look, size):
    for name in COMMON:
        if name.startswith("door"):
            assert bool(sprites(look, size)[name][0, size // 2, size // 2, 3]) == ("open" not in name), name


@pytest.mark.parametrize("size", [8, 12, 16, 32])
def test_keys_differ_in_shape_and_match_their_locks_in_colour(size):
    def colours(pixels):
        return set(map(tuple, shown(pixels).tolist()))

    drawn = sprites("dungeon", size)
    for one, other in combinations(KEYS, 2):
        assert (drawn[f"key{one}"][..., 3] != drawn[f"key{other}"][..., 3]).sum() >= size // 8
    for side in ("", "_side"):
        for lock in KEYS:
            door = drawn[f"door_locked{lock}{side}"]
            plate = colours(door[(door != drawn[f"door_shut{side}"]).any(axis=-1)])
            in_common = {key: len(colours(drawn[f"key{key}"]) & plate) for key in KEYS}
            assert max(in_common, key=in_common.get) == lock


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("size", [16, 32])
def test_every_sprite_stands_out_on_every_floor(theme, size):
    look, tileset = load_theme(theme).tiles, themed_tileset(load_theme(theme), size)
    floors = np.array([grey(tileset.tiles[tile]).mean() for tile, _ in tileset.floors])
    for name, frames in with_markers(look, size).items():
        # By lightness alone, so that it holds for any eyes.
        apart = abs(grey(shown(frames[0]))[:, None] - floors) > 40
        assert apart.mean(axis=0).min() > 0.25, name


@every_look
@pytest.mark.parametrize("size", [16, 32])
def test_what_stands_is_outlined_all_round_and_not_cut_by_the_edge_of_its_tile(look, size):
    solid = [name for name, prop in props(look).items() if prop.solid]
    for name in (*CHARACTERS, "key", "chest", "chest_open", "coin", "torch", *solid):
        for frame in sprites(look, size)[name]:
            body = (frame[..., 3] > 0) & ~shadow(look, frame)
            assert (grey(frame[rim(body)]) < 40).all(), name


@pytest.mark.parametrize("look", [look for look in LOOKS if look != "flat"])
@pytest.mark.parametrize("size", [16, 32])
def test_what_stands_casts_a_shadow_at_its_foot(look, size):
    drawn = sprites(look, size)
    standing = [*CHARACTERS, "chest", *(name for name, prop in props(look).items() if prop.solid)]
    # A few fill the foot of their tile, and hide it.
    assert np.mean([shadow(look, drawn[name]).any() for name in standing]) > 0.7
    for name, frames in drawn.items():
        assert not shadow(look, frames)[:, : size * 2 // 3].any(), name
    for name in (*MARKERS, "door_open", *(name for name, prop in props(look).items() if not prop.solid)):
        assert not shadow(look, drawn[name]).any(), name


@pytest.mark.parametrize("name", SPRITES)
def test_large_markers_have_thin_outlines_and_no_doubled_pixels(name):
    marker = draw_markers(tiles(f"goal_sprite={name}"), 32)[1]
    solid = marker[..., 3] > 0
    within_outline = rim(solid & ~rim(solid))
    assert (grey(marker[within_outline]) < 40).mean() < 0.2
    blocks = marker.view("u4").reshape(16, 2, 16, 2)
    mixed = (blocks != blocks[:, :1, :, :1]).any(axis=(1, 3))
    assert mixed[blocks.any(axis=(1, 3))].mean() > 0.4


@pytest.mark.parametrize("name", SPRITES)
@pytest.mark.parametrize("size", [8, 16, 32])
@pytest.mark.parametrize("colour", ["#ffec27", "#ffffff", "#000000", "#00e436"])
def test_a_marker_takes_its_colour_and_keeps_its_shading(name, size, colour):
    marker = draw_markers(tiles(f"goal_sprite={name}", f"goal={colour}"), size)[1]
    other = draw_markers(tiles(f"goal_sprite={name}", "goal=#8040c0"), size)[1]
    coloured = (marker != other).any(axis=-1)
    assert coloured.sum() >= size * size / 16
    tones = np.unique(grey(marker[coloured]))
    assert len(tones) == len(np.unique(grey(other[coloured])))
    assert np.ptp(tones) > (20 if size > 8 else 10)


def test_only_the_one_look_is_read():
    program = """
import sys
from mazeart.themes.theme import load_theme
from mazeart.tilesets.art.sprites import draw_sprites
look = load_theme("ice").tiles
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
draw_sprites(look, 16)
"""
    opened = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert [look for look in LOOKS if f"{look}.toml" in opened] == ["ice"]
