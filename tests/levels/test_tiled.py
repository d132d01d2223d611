import json
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import pytiled_parser
import pytmx
from levels import art, stocked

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
        *({"layout": layout, "size": "16x12", "rooms": None} for layout in ("dungeon", "cave", "arena")),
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
    ours, tiles = made.recipe.tiles(whole=True), pytiled_parser.parse_tileset(folder / f"set.{format}").tiles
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


@pytest.mark.parametrize(
    "look",
    [{"solution": True}, {"theme": "forest", "tile": 9, "extrude": 1}, {"autotile": art.wolf_strip(8), "tileset": "a"}],
    ids=["dungeon", "forest", "autotile"],
)
def test_tiled_draws_the_objects_and_the_pool_of_a_campaign(folder, monkeypatch, look):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    made = stocked.campaign(odd=True, **look)
    made.save("level.tmx", "level.tmj")
    for name, level in zip(("level-01.tmx", "level-02.tmj"), made.levels, strict=True):
        command = [program("tmxrasterizer"), "--no-smoothing", "--hide-layer", "objects", name, "tiled.png"]
        subprocess.run(command, check=True, capture_output=True)
        assert np.array_equal(art.pixels_of("tiled.png"), level.image().convert("RGBA"))


def test_pytmx_reads_each_object_with_its_type_fields_and_sprite(folder):
    made = stocked.campaign(odd=True)
    made.save("level.tmx")
    first, second = pytmx.TiledMap("level-01.tmx"), pytmx.TiledMap("level-02.tmx")
    assert (second.mazeart_level, second.mazeart_levels) == (2, 2)
    for level, ours in zip((first, second), made.levels, strict=True):
        assert len({each.id for each in level.objects}) == len(list(level.objects)) == int(level.nextobjectid) - 1
        for theirs, thing in zip(level.get_layer_by_name("entities"), ours.objects, strict=True):
            assert [theirs.type, [theirs.x / 16, theirs.y / 16]] == [thing["type"], thing["at"]]
            fields, is_door = theirs.properties, thing["type"] == "door"
            assert fields.get("key_id", fields.get("object_id")) == thing.get("id")
            assert (fields.get("kind"), fields.get("to")) == (thing.get("kind"), thing.get("to"))
            assert fields["collides"] is (thing.get("solid") or (is_door and "id" in thing))
            assert level.get_tile_properties_by_gid(theirs.gid)["type"] == (fields["sprite"] or "solution")
    assert [level.get_object_by_name("stairs_1").level for level in (first, second)] == ["level-02", "level-01"]
    assert [room.role for room in first.objects if room.type == "room"] == ["entrance", "boss"]
    tunnels = [
        (each.x / 16, each.y / 16, each.to_column, each.to_row) for each in second.objects if each.type == "tunnel"
    ]
    assert tunnels == [(0, 2, 8, 2), (8, 2, 0, 2)]


@pytest.mark.parametrize("format", ["tmx", "tmj"])
def test_users_own_objects_come_back_from_tiled_as_they_were(folder, monkeypatch, format):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    stocked.campaign(odd=True).save(f"level.{format}")
    command = [program("tiled"), "--embed-tilesets", "--export-map", "json", f"level-01.{format}", "read.json"]
    subprocess.run(command, check=True)
    read = json.loads(Path("read.json").read_bytes())
    objects = next(layer["objects"] for layer in read["layers"] if layer["name"] == "entities")
    fields = [{field["name"]: field["value"] for field in each["properties"]} for each in objects]
    first, second = (own for each, own in zip(objects, fields, strict=True) if each["type"] == stocked.ODD_TEXT)
    assert [first[key] for key in (stocked.ODD_TEXT, "name_2", "hp", "loot")] == [stocked.ODD_TEXT, "Bob", 3, '[1,"a"]']
    assert [second[key] for key in ("hp", "collides", "collides_2", "huge")] == [2.5, False, "no", str(2**40)]
    types = {tile["id"]: tile["type"] for tile in read["tilesets"][0]["tiles"]}
    opened = [types[each["open_tile"]] for each in fields if "open_tile" in each]
    assert opened == ["door_open_side", "door_open", "door_open", "chest_open"]


@pytest.mark.parametrize(
    "look",
    [
        {},
        {"theme": "classic"},
        {"palette": "black,navy,teal,white"},
        {"autotile": art.wolf_strip(8)},
        {"autotile": art.dual_grid(8), "autotile_layout": "corners"},
        {"sheet": art.sheet(8), "sheet_tile": 8, "floor": 2},
        {"sheet": art.sheet(8), "sheet_tile": 8, "floor": 2, "wall": 3},
    ],
    ids=["dungeon", "flat", "palette", "autotile", "dual", "floor", "sheet"],
)
def test_every_wall_survives_tileds_export_to_gamemaker(folder, monkeypatch, look):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    made = mazeart.tilemap(size="6x5", seed=1, **look)
    # The top end of a wall is the first tile of the atlas.
    assert (made.walls[2:, 1:-1] & made.walls[1:-1, 1:-1] & ~made.walls[:-2, 1:-1])[
        ~(made.walls[1:-1, :-2] | made.walls[1:-1, 2:])
    ].any()
    made.save("level.tmx")
    subprocess.run([program("tiled"), "--export-map", "yy", "level.tmx", "room.yy"], check=True, capture_output=True)
    room = json.loads(re.sub(r",(?=\s*[]}])", "", Path("room.yy").read_text()))
    layers = {layer["name"]: layer["tiles"] for layer in room["layers"] if "tiles" in layer}
    height, width = made.walls.shape
    for name, wanted in ("walls", made.walls), ("floor", True):
        # GameMaker draws nothing for tile 0. The top bit marks a place that was never painted.
        tiles = np.reshape(layers[name]["TileSerialiseData"], (-1, layers[name]["SerialiseWidth"])) % 2**31
        assert ((tiles[:height, :width] > 0) == wanted).all()
