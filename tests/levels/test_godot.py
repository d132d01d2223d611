import json
import struct

import godot_parser
import numpy as np
import pytest
from levels import art
from PIL import Image

import mazeart

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:godot_parser")
PEERS = (
    "top_side top_right_corner right_side bottom_right_corner bottom_side bottom_left_corner left_side top_left_corner"
)


def parsed(data):
    return godot_parser.parse(data.decode())


def cells(node):
    data = bytes(node["tile_map_data"].args)
    assert data[:2] == b"\0\0"
    return list(struct.iter_unpack("<hhHHHH", data[2:]))


def test_the_scene_rebuilt_from_its_bytes_is_our_png():
    made = mazeart.tilemap(size="4x3", seed=1, rooms=1, extrude=1, tile=9)
    saved, files = json.loads(made.render("json")), made.files('壁 "1".tscn')
    scene = parsed(files['壁 "1".tscn'])
    resource = parsed(files[scene.find_ext_resource(type="TileSet").path])
    atlas = art.pixels_of(files[resource.find_ext_resource(type="Texture2D").path])
    source = resource.find_sub_resource(type="TileSetAtlasSource")
    assert [source[key].args for key in ("margins", "separation", "texture_region_size")] == [[1, 1], [2, 2], [9, 9]]

    picture = Image.new("RGBA", (9 * 9, 7 * 9))
    layers = [node for node in scene.get_nodes() if node.type == "TileMapLayer"]
    assert [node.name for node in layers] == ["floor", "walls", "markers", "solution"]
    for node in layers:
        for x, y, source_id, column, row, alternative in cells(node):
            assert (source_id, alternative, source[f"{column}:{row}/0"]) == (0, 0, 0)
            polygon = source.get(f"{column}:{row}/0/physics_layer_0/polygon_0/points")
            corners = [-4.5, -4.5, 4.5, -4.5, 4.5, 4.5, -4.5, 4.5]
            assert (polygon and polygon.args) == (corners if node.name == "walls" else None)
            if node.get("visible", True):
                tile = art.tile_at(atlas, column, row, 11)[1:-1, 1:-1]
                picture.alpha_composite(Image.fromarray(tile), (9 * x, 9 * y))
    assert np.array_equal(picture, art.pixels_of(made.render("png")))

    assert scene.get_nodes()[0].name == "壁 _1_"
    for name in "start", "goal":
        assert list(scene.find_node(name=name)["position"].args) == [9 * along + 4.5 for along in saved[name]]
    ((x, y, width, height),) = 9 * np.array(saved["rooms"])
    assert list(scene.find_node(name="room1")["position"].args) == [x + width / 2, y + height / 2]
    assert list(scene.find_sub_resource(type="RectangleShape2D")["size"].args) == [width, height]


def test_a_name_that_is_not_text_still_gives_a_scene():
    scene = mazeart.tilemap(size=1, tileset="game").files("a\udce9.tscn")["a\udce9.tscn"]
    assert parsed(scene).get_nodes()[0].name == "a_"


def test_terrain_bits_say_what_the_tiles_edges_show(folder):
    files = mazeart.tileset(autotile=art.saved(folder, "wolf.png", art.wolf_strip(16))).files("set.tres")
    resource, atlas = parsed(files["set.tres"]), art.pixels_of(files["set.tiles.png"])
    settings, source = resource.find_section("resource"), resource.find_sub_resource(type="TileSetAtlasSource")
    assert (settings["terrain_set_0/mode"], settings["physics_layer_0/collision_layer"]) == (0, 1)
    seen = set()
    for row, column in np.ndindex(4, 12):
        solid, key = art.tile_at(atlas, column, row, 16)[..., 3], f"{column}:{row}/0"
        if solid.any():
            assert (source[f"{key}/terrain_set"], source[f"{key}/terrain"]) == (0, 0)
            bits = tuple(source.get(f"{key}/terrains_peering_bit/{peer}") == 0 for peer in PEERS.split())
            assert bits == tuple(solid[(0, 8, 15)[y + 1], (0, 8, 15)[x + 1]] > 0 for x, y in art.AROUND)
            seen.add(bits)
    assert len(seen) == 47
