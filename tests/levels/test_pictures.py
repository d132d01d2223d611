import json

import numpy as np
import pytest
from levels import art
from PIL import Image

import mazeart

from support import open_png, refusal, run

AUTOTILES = {
    "a2": (art.a2_block, {}),
    "whole-a2": (lambda size: art.whole_a2(size, 11), {"autotile_index": 11}),
    "wolf": (art.wolf_strip, {}),
    "12x4": (art.twelve_by_four, {}),
}


def drawn(**options):
    made = mazeart.tilemap(**{"seed": 1, "size": "6x5"} | options)
    return art.pixels_of(made.render("png")), json.loads(made.render("json"))


@pytest.mark.parametrize("size", [1, 2, 7, 16])
def test_plain_pixels_read_back_as_the_level(size):
    pixels, saved = drawn(theme="plain", tile=size, size="150x130")
    walls = np.array(saved["walls"], bool)
    dark = pixels[..., 0].reshape(walls.shape[0], size, -1, size).mean(axis=(1, 3)) < 100
    assert (dark == walls).all()
    start, goal, floor = (art.tile_at(pixels, *saved["solution"][step], size) for step in (0, -1, 1))
    assert len({start.tobytes(), goal.tobytes(), floor.tobytes()}) == 3


def test_the_solution_is_drawn_on_its_own_tiles_alone():
    (without, saved), (shown, _) = drawn(corridor=2), drawn(corridor=2, solution=True)
    rows, columns = np.nonzero((without != shown).any(axis=2))
    assert set(zip(columns // 16, rows // 16, strict=True)) == {tuple(place) for place in saved["solution"][1:-1]}


def test_the_first_classic_program(folder):
    art.saved(folder, "map0.png", art.sheet(16))
    command = "--algorithm digger --size 18x18 --border 1 --sheet map0.png --sheet-tile 16 --floor 2 --wall 3 --tile 8"
    assert run("tilemap", *command.split(), "-o", "map.png", "-o", "map.json").status == 0
    pixels, saved = art.pixels_of(folder / "map.png"), json.loads((folder / "map.json").read_bytes())
    assert pixels.shape == (312, 312, 4)
    floor, wall = (np.asarray(Image.fromarray(art.frame(number, 16)).resize((8, 8), 0)) for number in (2, 3))
    for (row, column), is_wall in np.ndenumerate(saved["walls"]):
        is_plain = (art.tile_at(pixels, column, row, 8) == (wall if is_wall else floor)).all()
        assert is_plain == ([column, row] not in (saved["start"], saved["goal"]))


@pytest.mark.parametrize(("size", "margin", "spacing"), [(4, 0, 0), (16, 1, 2), (32, 3, 0), (150, 0, 1)])
def test_frames_are_cut_between_margin_and_spacing(folder, size, margin, spacing):
    sheet = art.saved(folder, "sheet.png", art.sheet(size, margin, spacing))
    frames = {"floor": 0, "wall": 11, "start_tile": 5, "goal_tile": 7}
    pixels, saved = drawn(
        size="2x1", sheet=sheet, sheet_tile=size, sheet_margin=margin, sheet_spacing=spacing, **frames
    )
    for place, number in ((2, 1), 0), ((0, 0), 11), (saved["start"], 5), (saved["goal"], 7):
        assert (art.tile_at(pixels, *place, size) == art.frame(number, size)).all()


@pytest.mark.parametrize("size", [5, 150])
def test_the_theme_fills_in_at_sizes_that_it_cannot_draw(folder, size):
    pixels, _ = drawn(size="2x1", sheet=art.saved(folder, "sheet.png", art.sheet(size)), sheet_tile=size, wall=1)
    assert pixels.shape == (3 * size, 5 * size, 4)
    assert (pixels[..., 3] == 255).all()


@pytest.mark.parametrize("size", [9, 16])
@pytest.mark.parametrize("kind", AUTOTILES)
def test_autotiles_join_up_in_all_47_ways(folder, kind, size):
    draw, options = AUTOTILES[kind]
    made = mazeart.tileset(autotile=art.saved(folder, "walls.png", draw(size)), **options)
    assert (art.pixels_of(made.render("png"))[: 4 * size] == art.twelve_by_four(size)).all()


def test_an_a2_fill_is_made_of_the_four_middle_quarters(folder):
    quarters = np.array([[(x, y, 0, 255) for x in range(4)] for y in range(6)], np.uint8)
    made = mazeart.tileset(
        autotile=art.saved(folder, "a2.png", quarters.repeat(4, 0).repeat(4, 1)), autotile_layout="a2"
    )
    fill = art.tile_at(art.pixels_of(made.render("png")), 9, 2, 8)
    assert fill[::4, ::4, :2].tolist() == [[[2, 4], [1, 4]], [[2, 3], [1, 3]]]


def test_autotiled_walls_stand_on_a_sheets_floor(folder):
    """The walls are random, so that every mask occurs."""
    walls = np.random.default_rng(1).random((40, 40)) < 0.7
    walls[0, :2] = False
    options = {
        "autotile": art.saved(folder, "walls.png", art.wolf_strip(8)),
        "sheet": art.saved(folder, "sheet.png", art.sheet(8)),
    }
    _, saved = drawn(**options, floor=1, start_tile=1, goal_tile=1)
    saved |= {"walls": walls.astype(int).tolist(), "start": [0, 0], "goal": [1, 0]}
    (folder / "level.json").write_text(json.dumps(saved))
    above = art.blob(walls, 8)
    expected = np.where(above[..., 3:], above, np.tile(art.frame(1, 8), (40, 40, 1)))
    assert (art.pixels_of(mazeart.load("level.json").render("png")) == expected).all()


def test_extruding_repeats_each_tiles_edge():
    plain, extruded = (art.pixels_of(mazeart.tileset(extrude=pixels).render("png")) for pixels in (0, 2))
    for row, column in np.ndindex(len(plain) // 16, 12):
        expected = np.pad(art.tile_at(plain, column, row, 16), ((2, 2), (2, 2), (0, 0)), "edge")
        assert (art.tile_at(extruded, column, row, 20) == expected).all()


def test_a_palette_is_used_where_the_colours_allow(folder):
    assert open_png(mazeart.tilemap().render("png")).mode == "P"
    sheet = art.saved(folder, "sheet.png", art.sheet(32))
    assert open_png(mazeart.tilemap(size=2, sheet=sheet, sheet_tile=32, floor=0).render("png")).mode == "RGBA"


@pytest.mark.parametrize(("size", "side"), [("4x3", 432), ("40x3", 500), ("600x600", 500), ("2000x1", 500)])
def test_a_preview_fits_its_pixels(size, side):
    assert max(open_png(mazeart.tilemap(size=size).preview(500)).size) == side


def test_a_tileset_shows_itself_and_has_no_seed(folder):
    assert mazeart.tileset(seed=1)._repr_png_() == mazeart.tileset(seed=2)._repr_png_()
    assert run("tileset").stderr == "Wrote tileset.png\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--floor 1", "for use with --sheet"),
        ("--sheet-tile 8", "for use with --sheet or --autotile"),
        ("--autotile-at 0,4", "for use with --autotile"),
        ("--autotile wolf.png --autotile-at 4", "a column and a row"),
        ("--autotile-index 1", "for use with --autotile"),
        ("--sheet sheet.png --sheet-tile 16", "add --floor"),
        ("--sheet sheet.png --floor 1", "add --sheet-tile"),
        ("--sheet sheet.png --sheet-tile 15 --floor 1", "does not divide"),
        ("--sheet sheet.png --sheet-tile 64 --floor 0", "does not divide"),
        ("--sheet sheet.png --sheet-tile 16 --sheet-margin 99 --floor 0", "does not divide"),
        ("--sheet sheet.png --sheet-tile 16 --wall 12", "use 0 to 11"),
        ("--sheet sheet.png --sheet-tile 16 --wall 1 --floor 1", "same picture"),
        ("--sheet sheet.png --sheet-tile 16 --wall 1 --tile 513", "--tile 512 or less"),
        ("--sheet whole.png --sheet-tile 16 --wall 0", "blank frame"),
        ("--sheet cut.png --sheet-tile 16 --wall 0", "cut off"),
        ("--sheet missing.png --sheet-tile 16 --wall 0", "Cannot read"),
        ("--autotile wolf.png --sheet sheet.png --wall 1", "do not go together"),
        ("--autotile square.png", "holds no autotile"),
        ("--autotile wolf.png --autotile-index 0", "drop --autotile-index"),
        ("--autotile whole.png --autotile-index 32", "--autotile-index 0 to 31"),
        ("--autotile whole.png --autotile-index 0", "is blank"),
        ("--autotile white.png", "is blank"),
        ("--sheet white.png --sheet-tile 16 --floor 0 --wall 1", "same picture"),
    ],
)
def test_bad_art_is_refused(folder, arguments, words):
    Image.new("RGB", (32, 48), "white").save("white.png")
    pictures = {
        "sheet": art.sheet(16),
        "wolf": art.wolf_strip(8),
        "whole": art.whole_a2(8, 9),
        "square": art.frame(0, 8),
    }
    for name, pixels in pictures.items():
        art.saved(folder, f"{name}.png", pixels)
    (folder / "cut.png").write_bytes((folder / "sheet.png").read_bytes()[:90])
    assert words in refusal("tilemap", *arguments.split(), "-o", "level.png")


def test_a_companion_never_replaces_the_users_sheet(folder):
    art.saved(folder, "level.tiles.png", art.wolf_strip(8))
    assert "also an input" in refusal("tilemap", "--autotile", "level.tiles.png", "-o", "level.tmx")


def test_without_markers_a_plain_level_is_only_walls_and_floor():
    level = mazeart.tilemap(seed=1, size=5, tile=1, theme="plain", markers="none")
    picture = np.asarray(open_png(level.render("png")).convert("L"))
    assert (picture == np.where(level.level.walls, 0, 255)).all()


@pytest.mark.parametrize(
    "options",
    [{"size": (9, 4)}, {"size": 600}, {"corridor": 3, "solution": True}, {"layout": "dungeon", "theme": "classic"}],
    ids=str,
)
def test_a_png_of_a_pixel_a_tile_is_the_picture(options):
    level = mazeart.tilemap(**{"theme": "plain"} | options, tile=1, seed=1)
    assert np.array_equal(art.pixels_of(level.render("png")), level.image())
