import json
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import pytiled_parser
import pytmx
from levels import art

import mazeart
from mazeart.themes.theme import theme_names

from support import program, refusal, run

ODD_NAME = """迷路 "1" & <Tom's> 50% #2?"""


@pytest.fixture
def check_tiled_draws_our_png(folder, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")

    def check(stem="level", **options):
        made = mazeart.tilemap(**{"size": "9x7", "seed": 1, "rooms": 2} | options)
        made.save(f"made/{stem}.tmx", f"made/{stem}.tmj")
        moved = Path("made").rename("moved 先").resolve()
        for format in "tmx", "tmj":
            command = ["--no-smoothing", "--hide-layer", "objects", moved / f"{stem}.{format}", "tiled.png"]
            subprocess.run([program("tmxrasterizer"), *command], check=True, capture_output=True)
            theirs, ours = art.pixels_of("tiled.png"), art.pixels_of(made.render("png"))
            if options.get("autotile_layout") == "corners":
                # A dual grid reaches half a tile past the level.
                shift = (made.recipe.tile_size + 1) // 2
                theirs = theirs[shift : shift + ours.shape[0], shift : shift + ours.shape[1]]
            assert np.array_equal(theirs, ours)

    return check


@pytest.mark.parametrize("theme", theme_names())
def test_tiled_draws_each_look(check_tiled_draws_our_png, theme):
    check_tiled_draws_our_png(theme=theme)


@pytest.mark.parametrize(
    "options",
    [
        {"solution": True, "corridor": 2, "border": 2, "tile": 9},
        {"extrude": 2, "tile": 32},
        {"theme": "classic", "tile": 1},
        {"palette": "black,navy,teal,white", "solution": True},
        {"shape": "heart", "size": 20},
        {"size": 1, "rooms": 0},
        {"stem": ODD_NAME},
        {"stem": "a:b"},
        {"tileset": ODD_NAME, "extrude": 1},
    ],
    ids=str,
)
def test_tiled_draws_each_option(check_tiled_draws_our_png, options):
    check_tiled_draws_our_png(**options)


@pytest.mark.parametrize(
    ("option", "pixels", "more"),
    [
        ("autotile", art.a2_block(16), {}),
        ("autotile", art.whole_a2(12, 31), {"autotile_index": 31}),
        ("autotile", art.wolf_strip(16), {"tile": 24}),
        ("autotile", art.twelve_by_four(32), {"extrude": 1}),
        (
            "sheet",
            art.sheet(16, 1, 2),
            {"sheet_tile": 16, "sheet_margin": 1, "sheet_spacing": 2, "floor": 2, "wall": 3},
        ),
        ("sheet", art.sheet(32), {"sheet_tile": 32, "floor": 2, "start_tile": 4, "goal_tile": 5}),
        ("sheet", art.sheet(16, 0, 1), {"sheet_tile": 16, "sheet_spacing": 1, "floor": "0,1,1", "wall": "4-6"}),
        ("sheet", art.sheet(16, 2, 1), {"sheet_tile": 16, "sheet_margin": 2, "sheet_spacing": 1, "wall": 1, "tile": 9}),
        ("sheet", art.sheet(8), {"sheet_tile": 8, "floor": "0,1", "autotile": art.wolf_strip(16), "extrude": 1}),
        ("sheet", art.sheet(8), {"sheet_tile": 8, "floor": "0,1", "wall": 11, "palette": "black,navy,teal,white"}),
        ("autotile", art.dual_grid(16), {"autotile_layout": "corners", "solution": True}),
        ("autotile", art.dual_grid(9), {"autotile_layout": "corners", "extrude": 1}),
    ],
    ids=[
        "a2",
        "whole-a2",
        "wolf",
        "12x4",
        "sheet",
        "sheet-floor",
        "variants",
        "resized",
        "both",
        "palette",
        "dual",
        "odd-dual",
    ],
)
def test_tiled_draws_each_kind_of_input(check_tiled_draws_our_png, folder, option, pixels, more):
    check_tiled_draws_our_png(**{option: art.saved(folder, "art.png", pixels)}, **more)


def test_tiled_blends_soft_edges_as_we_do(check_tiled_draws_our_png, folder):
    pixels = np.random.default_rng(1).integers(0, 256, (80, 16, 4), np.uint8)
    check_tiled_draws_our_png(autotile=art.saved(folder, "soft.png", pixels), autotile_layout="wolf")


@pytest.mark.parametrize("format", ["tsx", "tsj"])
def test_each_wangid_says_what_the_tiles_edges_show(folder, format):
    mazeart.tileset(autotile=art.saved(folder, "a2.png", art.a2_block(16)), extrude=1).save(f"set.{format}")
    tileset = pytiled_parser.parse_tileset(folder / f"set.{format}")
    wang_set, _ = tileset.wang_sets
    assert (wang_set.wang_type, [colour.name for colour in wang_set.wang_colors]) == ("mixed", ["wall", "floor"])
    assert (tileset.margin, tileset.spacing) == (1, 2)
    atlas = art.pixels_of(folder / tileset.image)
    assert atlas.shape[1::-1] == (tileset.image_width, tileset.image_height)
    for number, tile in wang_set.wang_tiles.items():
        solid = art.tile_at(atlas, number % 12, number // 12, 18)[1:-1, 1:-1, 3]
        if solid.any() and tileset.tiles[number].class_ == "wall":
            assert tile.wang_id == [1 if solid[(0, 8, 15)[y + 1], (0, 8, 15)[x + 1]] else 2 for x, y in art.AROUND]
    assert len({tuple(tile.wang_id) for tile in wang_set.wang_tiles.values() if 0 not in tile.wang_id}) == 47


@pytest.mark.parametrize("format", ["tmx", "tmj"])
@pytest.mark.parametrize("tileset", [None, "shared"])
def test_pytiled_parser_reads_walls_whose_wangids_match_their_neighbours(folder, format, tileset):
    made = mazeart.tilemap(seed=2, rooms=3, border=1, tileset=tileset)
    made.save(f"level.{format}")
    level = pytiled_parser.parse_map(folder / f"level.{format}")
    assert [layer.name for layer in level.layers] == ["floor", "walls", "markers", "solution", "objects"]
    assert [layer.visible for layer in level.layers] == [True, True, True, False, True]
    numbers = np.array(level.layers[1].data)
    assert ((numbers > 0) == json.loads(made.render("json"))["walls"]).all()
    wall = np.pad(numbers > 0, 1)
    for y, x in np.argwhere(wall):
        joined = [wall[y + dy, x + dx] and wall[y, x + dx] and wall[y + dy, x] for dx, dy in art.AROUND]
        if any(joined):
            tile = level.tilesets[1].wang_sets[0].wang_tiles[numbers[y - 1, x - 1] - 1]
            assert tile.wang_id == [1 if each else 2 for each in joined]


@pytest.mark.parametrize("theme", ["dungeon", "forest"])
def test_in_tiled_the_floor_colour_paints_floor_and_nothing_else(folder, monkeypatch, theme):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    mazeart.tileset(theme=theme).save("set.tsx")
    subprocess.run([program("tiled"), "--export-tileset", "json", "set.tsx", "read.json"], check=True)
    read = json.loads(Path("read.json").read_bytes())
    tiles = {tile["id"]: tile for tile in read["tiles"]}
    wang_set, _ = read["wangsets"]
    painted = [each["tileid"] for each in wang_set["wangtiles"] if set(each["wangid"]) == {2}]
    assert wang_set["colors"][1]["tile"] in painted
    assert {(tiles[each]["type"], "objectgroup" in tiles[each]) for each in painted} == {("floor", False)}


@pytest.mark.parametrize("tileset", [None, ODD_NAME])
def test_pytmx_reads_collision_objects_and_the_solution(folder, tileset):
    made = mazeart.tilemap(seed='<"a" & \x01b>', rooms=2, tileset=tileset)
    made.save("level.tmx")
    saved, level = json.loads(made.render("json")), pytmx.TiledMap("level.tmx")
    assert level.tilesets[0].name == (tileset or "level")
    for name in "floor", "walls", "markers", "solution":
        for x, y, gid in level.get_layer_by_name(name).iter_data():
            if gid:
                tile = level.get_tile_properties_by_gid(gid)
                assert tile.get("collides", False) is (name == "walls")
                boxes = [(box.x, box.y, box.width, box.height) for box in tile.get("colliders", [])]
                assert boxes == [(0, 0, 16, 16)] * (name == "walls")
                assert tile["type"] != "decoration" or not saved["walls"][y][x]
    marked = [[x, y] for x, y, gid in level.get_layer_by_name("solution").iter_data() if gid]
    assert sorted(marked) == sorted(saved["solution"][1:-1])
    for name in "start", "goal":
        point = level.get_object_by_name(name)
        assert [point.type, point.x, point.y] == [name, *(16 * along + 8 for along in saved[name])]
    rooms = [[room.x, room.y, room.width, room.height] for room in level.objects if room.type == "room"]
    assert rooms == (16 * np.array(saved["rooms"])).tolist()


@pytest.mark.parametrize("format", ["tsx", "tsj"])
def test_things_have_their_types_and_frames(folder, format):
    made = mazeart.tileset(extrude=1)
    made.save(f"set.{format}")
    ours, tiles = made.recipe.tiles(), pytiled_parser.parse_tileset(folder / f"set.{format}").tiles
    assert {name: tiles[tile].class_ for name, ((tile, _),) in ours.sprites.items()} == {
        key: key for key in ours.sprites
    }
    atlas = art.pixels_of(folder / "set.tiles.png")
    for tile in ours.animations:
        frames = [art.tile_at(atlas, *divmod(frame.tile_id, 12)[::-1], 18) for frame in tiles[tile].animation]
        assert np.array_equal(np.array(frames)[:, 1:-1, 1:-1], ours.frames(tile))
    assert {"wall", "lava", "torch"} <= {tile.class_ for tile in tiles.values() if tile.animation}


def test_outputs_with_one_stem_share_their_companions(folder):
    assert run("tilemap", *(f"-olevel.{format}" for format in ("png", "tmx", "TMJ", "tscn"))).status == 0
    names = {path.name.removeprefix("level.") for path in folder.iterdir()}
    assert names == {"png", "tmx", "TMJ", "tscn", "tiles.png", "tiles.tres"}


def test_levels_share_the_files_that_the_tileset_command_writes():
    tileset = mazeart.tileset(theme="ice", extrude=1)
    shared = tileset.files("game.tsx") | tileset.files("game.tres")
    for seed, name in enumerate(["game", "game.tsx"]):
        made = mazeart.tilemap(theme="ice", extrude=1, tileset=name, seed=seed, size=5 + seed)
        files = made.files("a.tmx") | made.files("a.tmj") | made.files("a.tscn")
        assert ElementTree.fromstring(files.pop("a.tmx")).find("tileset").get("source") == "game.tsx"
        assert json.loads(files.pop("a.tmj"))["tilesets"][0]["image"] == "game.tiles.png"
        assert b'path="game.tres"' in files.pop("a.tscn")
        assert files == shared


@pytest.mark.parametrize("name", ["../up", "/top", "a/b", "..\\up", "c:game", "..", " ", ".tsx", "a\nb"])
def test_a_tileset_name_stays_in_the_outputs_folder(folder, name):
    assert "no folder" in refusal("tilemap", "--tileset", name, "-o", "deep/level.tmx")


def test_a_file_name_that_xml_cannot_hold_is_refused(folder):
    assert "rename" in refusal("tilemap", "-o", "a\x01b.tmx")
