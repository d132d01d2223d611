"""Masks, flat tiles, and the theme keys."""

import hashlib
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeart.core.errors import InputError
from mazeart.themes.theme import load_theme
from mazeart.themes.tiles import LOOKS, SPRITES
from mazeart.tilesets.art.catalogue import themed_markers, themed_tileset
from mazeart.tilesets.masks import MASKS, REDUCED, WALL_ORDER


def tileset(theme, size, **keys):
    return themed_tileset(load_theme(theme, [f"tiles.{key}={value}" for key, value in keys.items()]), size)


def colours(tile):
    return {bytes(pixel).hex() for pixel in tile.reshape(-1, 4)}


def test_all_neighbourhoods_reduce_to_the_47_masks_of_the_sheet():
    assert len(MASKS) == 47
    assert set(REDUCED.tolist()) == set(MASKS)
    assert REDUCED[2 + 8 + 32 + 128] == 0
    assert REDUCED[1 + 2 + 4 + 8] == 7


@pytest.mark.parametrize("theme", ["plain", "dungeon", "ocean"])
def test_every_look_keeps_the_same_tile_numbers(theme):
    tiles = tileset(theme, 16)
    assert [tiles.walls[mask][0].tile for mask in MASKS] == [WALL_ORDER.index(mask) for mask in MASKS]
    assert (tiles.start, tiles.goal, tiles.solution, tiles.floors[0].tile) == (48, 49, 50, 51)
    assert tiles.autotiled
    assert tiles.uniform_walls == (theme == "plain")


@pytest.mark.parametrize("size", [1, 2, 4, 5, 7, 9, 16, 128])
def test_flat_themes_have_exact_colours(size):
    classic, plain = tileset("classic", size), tileset("plain", size)
    for flat in (classic, plain):
        assert colours(flat.tiles[[flat.walls[mask][0].tile for mask in MASKS]]) == {"000000ff"}
        assert colours(flat.tiles[flat.floors[0].tile]) == {"ffffffff"}
    assert colours(classic.tiles[classic.start]) == {"ffff00ff"}
    assert colours(classic.tiles[classic.goal]) == {"ff0000ff"}
    assert len({plain.tiles[tile].tobytes() for tile in (0, 48, 49, 50, 51)}) == 5
    if size >= 5:
        assert colours(plain.tiles[48:50]) == {"000000ff", "ffffffff"}


@pytest.mark.parametrize("size", [8, 11, 12, 16, 33])
def test_each_sprite_is_its_own_picture_in_the_markers_colour(size):
    pictures = set()
    for sprite in SPRITES:
        theme = load_theme("dungeon", [f"tiles.start_sprite={sprite}", "tiles.start=#e020e0"])
        start = themed_markers(theme, size)[0].astype(int)
        assert (np.minimum(start[..., 0], start[..., 2]) > start[..., 1] + 60).mean() > 0.04, sprite
        pictures.add(start.tobytes())
    assert len(pictures) == len(SPRITES)


@pytest.mark.parametrize("size", [1, 4, 7, 8, 200, 211])
def test_markers_come_at_any_size(size):
    start, goal, solution = themed_markers(load_theme("dungeon"), size)
    assert start.shape == (size, size, 4)
    assert (start != goal).any()
    assert solution.any()


@pytest.mark.parametrize(("size", "keys", "drawn_at"), [(48, {"pixel": 3}, 16), (96, {}, 48), (128, {}, 64)])
def test_enlarged_art_has_even_pixels(size, keys, drawn_at):
    zoom = size // drawn_at
    assert (tileset("ice", size, **keys).tiles == tileset("ice", drawn_at).tiles.repeat(zoom, 1).repeat(zoom, 2)).all()


@pytest.mark.parametrize("share", [0, 0.06, 0.5])
def test_decorations_cover_the_share_asked_for(share):
    tiles = tileset("meadow", 16, decorations=share)
    decorated, bare = (sum(weight for _, weight in variants) for variants in (tiles.decorations, tiles.floors))
    assert decorated / (decorated + bare) == pytest.approx(share, abs=1e-5)


@pytest.mark.parametrize(
    ("theme", "size", "keys", "cure"),
    [
        ("dungeon", 7, {}, 'theme="plain"'),
        ("dungeon", 129, {}, "8 to 128"),
        ("plain", 0, {}, "1 to 128"),
        ("dungeon", 50, {"pixel": 3}, "multiple of 3"),
        ("dungeon", 16, {"pixel": 4}, "from 32 up"),
        ("dungeon", 16, {"look": "hedeg"}, "hedge"),
        ("dungeon", 16, {"goal_sprite": "chset"}, "chest"),
    ],
)
def test_refusals_name_the_cure(theme, size, keys, cure):
    with pytest.raises(InputError, match=cure):
        tileset(theme, size, **keys)


@pytest.mark.parametrize("floor", ["#ffffff", "#808080", "#555555"])
def test_black_walls_stay_darker_than_the_floor(floor):
    tiles = tileset("plain", 16, look="blocks", floor=floor)
    assert tiles.tiles[tiles.walls[255][0].tile, 8, 8, 1] + 30 < tiles.tiles[tiles.floors[0].tile, 8, 8, 1]


COLOUR = st.one_of(st.sampled_from([0, 0xFFFFFF, 0xFF, 0xFFFF00]), st.integers(0, 0xFFFFFF)).map("#{:06x}".format)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(LOOKS), st.sampled_from([8, 13, 16, 25]), COLOUR, COLOUR, COLOUR)
def test_colours_never_change_a_walls_shape(look, size, wall, floor, trim):
    tiles = tileset("paper", size, look=look, wall=wall, floor=floor, trim=trim).tiles
    assert (tiles[:48, :, :, 3] == tileset("paper", size, look=look).tiles[:48, :, :, 3]).all()


def test_another_process_draws_the_same_tiles():
    program = (
        "import hashlib; from mazeart.themes.theme import load_theme;"
        "from mazeart.tilesets.art.catalogue import themed_tileset;"
        "print(hashlib.sha256(themed_tileset(load_theme('forest'), 24).tiles).hexdigest())"
    )
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert printed.strip() == hashlib.sha256(tileset("forest", 24).tiles).hexdigest()


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_tiny_plain_marks_are_floor_to_a_threshold_yet_distinct(size):
    start, goal, solution = themed_markers(load_theme("plain"), size)[:, 0, 0].astype(int)
    greys = [128, goal[0], start[0], solution[0] if solution[3] else 224, 255]
    assert min(np.diff(greys)) >= 24


def test_plain_start_and_goal_are_floor_at_their_middle_and_on_average():
    for size in range(1, 129):
        for marker in themed_markers(load_theme("plain"), size)[:2, :, :, 0]:
            assert min(marker[size // 2, size // 2], marker.mean()) > 150, size


def test_a_plain_picture_of_a_level_loads_no_art_and_no_reader():
    program = "import sys, mazeart; mazeart.tilemap(theme='plain', tile=1).render('png'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    for part in ("art.sprites", "art.look", "autotiles.", "palettes", "engines.tiled", "atlas", "sources"):
        assert f"mazeart.tilesets.{part}" not in loaded


@pytest.mark.parametrize("theme", ["plain", "ice"])
def test_tiles_without_the_sprites_are_the_start_of_the_whole_set(theme):
    part, whole = (themed_tileset(load_theme(theme), 16, each) for each in (False, True))
    assert (part.walls, part.floors, part.sprites) == (whole.walls, whole.floors, {})
    assert (part.tiles == whole.tiles[: len(part.tiles)]).all()
