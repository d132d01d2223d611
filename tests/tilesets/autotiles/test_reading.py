"""Recognising sheets as artists share them, and refusing all else."""

import numpy as np
import pytest
from PIL import Image
from tilesets.autotiles.sheets import DECOYS, HABITS, Artist, asset, decoy, joined, prop, sheet

import mazeart
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.tilesets.autotiles import LAYOUT_NAMES
from mazeart.tilesets.autotiles.layouts import LAYOUTS
from mazeart.tilesets.autotiles.reading import read_autotile
from mazeart.tilesets.masks import MASKS
from mazeart.words import LANGUAGES, as_flag

SMALL = (12, 16, 24)


def artist(seed=1, size=16, style="outlined", clear=True, **traits):
    """One with no grain and square corners, so that a tile from quarters can equal the one that is drawn."""
    made = Artist(np.random.default_rng(seed), size, style, clear)
    vars(made).update({"grain": 0, "specks": 0, "round": False, "radius": 0, "inset": 2, "line": 1} | traits)
    return made


def block(name, seed=1, **traits):
    return artist(seed, **traits).block(LAYOUTS[name])


def refusal(tiles, **options):
    with pytest.raises(InputError) as caught:
        read_autotile(tiles if isinstance(tiles, Asset) else asset(joined(tiles)), **options)
    assert all(caught.value.worded(lang) for lang in LANGUAGES)
    return caught.value.worded("en", as_flag)


def padded(tiles, above=0, below=0, left=0, right=0):
    return np.pad(tiles, ((above, below), (left, right), (0, 0), (0, 0), (0, 0)))


@pytest.mark.parametrize("size", [9, 16])
@pytest.mark.parametrize("name", [name for name in LAYOUT_NAMES if name != "edges"])
def test_each_layout_gives_the_47_tiles_that_its_artist_would_draw(name, size):
    read = read_autotile(asset(joined(block(name, size=size))))
    assert (read.layout, read.tile, read.at) == (name, size, (0, 0))
    drawn = artist(size=size)
    expected = np.stack([drawn.wall(mask) for mask in MASKS])
    if name == "corners":
        assert (read.corners == [drawn.dual(key) for key in range(16)]).all()
    assert (read.walls == expected).all()


def test_a_set_of_sides_alone_ignores_corners():
    read = read_autotile(asset(joined(block("edges"))))
    assert (read.walls == [artist().wall(mask & 85) for mask in MASKS]).all()


@pytest.mark.parametrize("shape", LAYOUTS["gamemaker"].shapes + LAYOUTS["wolf"].shapes, ids=lambda each: each.columns)
def test_a_run_may_be_wrapped_and_may_lack_its_blank(shape):
    read = read_autotile(asset(joined(artist(size=8).block(shape))))
    assert (read.walls == [artist(size=8).wall(mask) for mask in MASKS]).all()


@pytest.mark.parametrize("habit", sorted({*HABITS}))
def test_sheets_as_artists_share_them_are_read(habit):
    right = 0
    for seed, name in enumerate(LAYOUT_NAMES):
        made = sheet(seed + 100 * len(habit), name, habit, SMALL)
        try:
            read = read_autotile(made.asset)
        except InputError:
            continue
        assert (read.layout, read.tile, read.at) == (name, made.size, made.at), (seed, made.style)
        right += 1
    assert right >= len(LAYOUT_NAMES) - 2


@pytest.mark.parametrize("kind", [kind for kind in DECOYS if kind != "drawing"])
def test_other_pictures_are_refused(kind):
    for seed in range(4):
        refusal(decoy(seed, kind, SMALL)[0])


@pytest.mark.parametrize("theme", ["dungeon", "classic"])
def test_a_levels_picture_is_refused(theme):
    assert "no autotile" in refusal(Asset("level.png", mazeart.tilemap(theme=theme, size=5, seed=1).render("png")))


def test_a_set_with_tiles_out_of_place_is_refused():
    tiles = block("gamemaker")
    tiles[[0, 5], [1, 7]] = tiles[[5, 0], [7, 1]]
    assert "no autotile" in refusal(tiles)


def test_a_set_of_which_only_a_part_meets_may_be_named_whole():
    tiles = block("godot")
    tiles[[0, 2, 1, 3], [8, 9, 5, 11]] = tiles[[2, 0, 3, 1], [9, 8, 11, 5]]
    assert read_autotile(asset(joined(tiles))).layout == "edges"
    assert read_autotile(asset(joined(tiles)), "godot").layout == "godot"


def test_blank_places_in_a_template_are_made_from_quarters():
    tiles = block("godot")
    tiles[[0, 3, 2], [4, 0, 10]] = 0
    assert (read_autotile(asset(joined(tiles))).walls == [artist().wall(mask) for mask in MASKS]).all()


def test_several_sets_are_named_and_one_is_picked():
    sets = [block("godot", seed) for seed in (1, 2, 3)]
    tiles = np.concatenate(sets)
    words = refusal(tiles)
    assert "godot at 0,0, godot at 0,4 and godot at 0,8" in words and "--autotile-at 0,4" in words
    assert (read_autotile(asset(joined(tiles)), at=(0, 8)).walls[0] == sets[2][0, 0]).all()
    assert "godot at 0,4" in refusal(tiles, at=(0, 1))
    assert "godot at 0,4" in refusal(tiles, at=(40, 40))


def test_a_layouts_name_picks_among_sets():
    tiles = np.concatenate([block("edges"), block("corners", 2)], axis=1)
    assert "2 autotiles" in refusal(tiles)
    assert read_autotile(asset(joined(tiles)), "corners").at == (4, 0)


def test_of_an_animation_the_first_frame_is_taken():
    frames = artist(grain=3)
    read = read_autotile(asset(joined(np.concatenate([frames.block(LAYOUTS["wolf"]) for _ in range(3)], axis=1))))
    assert read.at == (0, 0) and "3 frames" in str(read.note)


@pytest.mark.parametrize("name", [name for name in LAYOUT_NAMES if name != "gamemaker"])
def test_a_wrong_name_is_refused_with_the_right_one(name):
    assert "holds gamemaker at 0,0" in refusal(artist().block(LAYOUTS["gamemaker"].shapes[2]), layout=name)


def test_the_users_word_is_taken_only_where_it_leaves_no_choice():
    noise = np.random.default_rng(1).integers(0, 256, (5, 1, 16, 16, 4), np.uint8)
    assert "no autotile" in refusal(noise)
    assert "16×80 px" in refusal(noise, layout="godot")
    assert "do not seem to meet" in str(read_autotile(asset(joined(noise)), "wolf").note)
    wider = padded(noise, left=1, below=1)
    assert "--autotile-at" in refusal(wider, layout="wolf")
    assert (
        read_autotile(asset(joined(wider)), "wolf", (1, 0), 16).walls[MASKS.index(255)][..., 3] == noise[4, 0, ..., 3]
    ).all()
    assert "0,0" in refusal(wider, layout="wolf", at=(1, 2), tile=16)
    assert "0,0" in refusal(wider, layout="wolf", at=(0, 0), tile=500)


def test_an_island_among_many_tiles_is_only_likely():
    rng = np.random.default_rng(1)
    tiles = np.reshape([prop(rng, 16) for _ in range(81)], (9, 9, 16, 16, 4))
    tiles[2:5, 3:6] = block("nine")
    assert "may hold nine at 3,2" in refusal(tiles)
    assert read_autotile(asset(joined(tiles)), at=(3, 2)).layout == "nine"


def test_a_cut_into_too_many_tiles_is_refused():
    assert "the limit is" in refusal(block("godot", size=48), tile=1)


@pytest.mark.parametrize("clear", [True, False])
def test_the_floor_beside_a_set_is_found_among_props(clear):
    rng, drawn = np.random.default_rng(1), artist(clear=clear, inset=3)
    tiles = padded(drawn.block(LAYOUTS["edges"]), right=1)
    tiles[:, 4] = [prop(rng, 16, drawn.floor()) for _ in range(4)]
    tiles[2, 4] = drawn.floor()
    assert (read_autotile(asset(joined(tiles))).floor == [drawn.floor()]).all()


def test_ground_that_is_painted_in_gives_a_floor_and_an_outline_does_not():
    drawn = artist(clear=False, inset=3)
    (floor,) = read_autotile(asset(joined(drawn.block(LAYOUTS["a2"])))).floor
    assert np.abs(floor[..., :3] - drawn.ground).max() < 20
    assert not len(read_autotile(asset(joined(block("a2", style="flush", inset=0)))).floor)
    assert not len(read_autotile(asset(joined(block("a2")))).floor)


def test_magenta_is_clear_only_in_a_picture_with_nothing_clear():
    pixels = joined(block("a2"))
    keyed = np.where(pixels[..., 3:], pixels, np.uint8([255, 0, 255, 255]))
    assert (read_autotile(asset(keyed)).walls == read_autotile(asset(pixels)).walls).all()
    pixels[28, 12] = 255, 0, 255, 255
    assert (read_autotile(asset(pixels)).walls == (255, 0, 255, 255)).all(axis=-1).any()


def test_an_island_with_its_shore_midway_is_a_dual_grid():
    drawn = artist(inset=0)
    keys = [[4, 12, 8, 11, 7], [6, 15, 9, 13, 14], [2, 3, 1, 0, 0]]
    read = read_autotile(asset(joined(np.array([[drawn.dual(key) for key in row] for row in keys]))))
    assert read.layout == "nine-four"
    assert all((read.corners[key] == drawn.dual(key)).all() for row in keys for key in row)


def test_a_hole_gives_variants_of_the_islands_edges():
    assert read_autotile(asset(joined(block("nine-nine", grain=3)))).variants.keys() == {31, 124, 199, 241}


def test_a_whole_a2_file_is_picked_from_by_index_or_by_place():
    blocks = [block("a2", seed) for seed in range(32)]
    tiles = np.concatenate([np.concatenate(blocks[row : row + 8], axis=1) for row in range(0, 32, 8)])
    assert "--autotile-index 0 to 31" in refusal(tiles)
    expected = read_autotile(asset(joined(blocks[11]))).walls
    assert (read_autotile(asset(joined(tiles)), index=11).walls == expected).all()
    assert (read_autotile(asset(joined(tiles)), at=(6, 3)).walls == expected).all()
    assert "drop --autotile-index" in refusal(blocks[0], index=0)


def test_an_extruded_sheet_and_a_doubled_one_give_the_same_tiles():
    tiles = block("godot", grain=4)
    walls = read_autotile(asset(joined(tiles))).walls
    assert (
        read_autotile(asset(joined(np.pad(tiles, [(0, 0)] * 2 + [(1, 1)] * 2 + [(0, 0)], "edge")))).walls == walls
    ).all()
    doubled = np.asarray(Image.fromarray(joined(tiles)).resize((384, 128), Image.Resampling.NEAREST))
    assert (read_autotile(asset(doubled)).walls[:, ::2, ::2] == walls).all()
