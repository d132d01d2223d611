"""The tileset command as a converter, and a dual grid in a level."""

import numpy as np
import pytest
from levels import art
from PIL import Image

import mazeart

from support import refusal, run

SHAPES = {"godot": (12, 4), "gamemaker": (8, 6), "a2": (2, 3), "corners": (4, 4), "edges": (4, 4), "a2-file": (16, 12)}


def converted(pixels, order, **more):
    return art.pixels_of(mazeart.tileset(autotile=pixels, order=order, **more).render("png"))


@pytest.mark.parametrize("order", SHAPES)
def test_the_picture_is_the_layout_and_nothing_else(order):
    assert mazeart.tileset(order=order, tile=24).image().size == tuple(24 * side for side in SHAPES[order])


@pytest.mark.parametrize("order", ["godot", "gamemaker", "a2", "corners"])
def test_an_order_is_read_back_as_the_same_set(order):
    assert np.array_equal(converted(converted(art.wolf_strip(16), order), "godot"), art.twelve_by_four(16))


@pytest.mark.parametrize(("order", "height"), [("a2", "low"), ("corners", "low"), ("godot", "tall")])
def test_the_themes_walls_are_low_where_they_are_cut_into_quarters(order, height):
    pictures = {
        each: mazeart.tileset(order=order, set=f"tiles.height={each}").render("png") for each in ("low", "tall")
    }
    assert [each for each in pictures if pictures[each] == mazeart.tileset(order=order).render("png")] == [height]


def test_edges_are_the_first_four_columns():
    edges = converted(art.wolf_strip(16), "edges")
    assert np.array_equal(edges, art.twelve_by_four(16)[:, :64])
    assert np.array_equal(converted(edges, "edges"), edges)


def test_gamemakers_first_tile_is_empty():
    assert not converted(art.wolf_strip(16), "gamemaker")[:16, :16].any()


def test_an_a2_file_has_ground_on_its_left_and_overlays_on_its_right():
    file = converted(art.wolf_strip(16), "a2-file")
    assert file[:48, : 3 * 32, 3].all()
    assert np.array_equal(converted(file, "godot", autotile_index=4), art.twelve_by_four(16))


def test_an_engine_gets_all_47_tiles_for_an_a2_block(folder):
    art.saved(folder, "wolf.png", art.wolf_strip(16))
    assert "all 47" in run("tileset", "--autotile", "wolf.png", "--order", "a2", "-o", "a.png", "-o", "a.tsx").stderr
    assert np.array_equal(art.pixels_of(folder / "a.tiles.png")[:64], art.twelve_by_four(16))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("--order a2 --extrude 1", "drop --extrude"), ("--order edges --sheet s.png --wall 1", "do not join up")],
)
def test_refusals(folder, arguments, words):
    art.saved(folder, "s.png", art.sheet(16))
    assert words in refusal("tileset", *arguments.split(), "-o", "a.png")


def bulging(walls, size):
    """Walls that reach past their own places, which only a dual grid can draw."""
    return art.blob(np.pad(~np.array(walls, bool), 1, "edge"), size)[size:-size, size:-size, 3] == 0


@pytest.mark.parametrize("size", [9, 16])
def test_a_dual_grid_draws_over_the_floor_beside_its_walls(size):
    order, middle = [[8, 6, 13, 12], [5, 14, 15, 11], [2, 3, 7, 9], [0, 4, 10, 1]], slice(size // 2, size // 2 + size)
    solid = np.block([[bulging([[k & 1, k & 2], [k & 8, k & 4]], size)[middle, middle] for k in row] for row in order])
    red = (solid[..., None] * (255, 0, 0, 255)).astype(np.uint8)
    made = mazeart.tilemap(autotile=red, autotile_layout="corners", size=5, rooms=1, seed=1, markers="none")
    assert np.array_equal((np.asarray(made.image()) == (255, 0, 0, 255)).all(axis=2), bulging(made.walls, size))


def test_a_sheet_cut_into_too_many_frames_is_refused():
    with pytest.raises(mazeart.InputError, match="tiles and the limit is"):
        mazeart.tileset(sheet=Image.new("RGB", (600, 600)), sheet_tile=1, floor=0).files("set.tsx")
