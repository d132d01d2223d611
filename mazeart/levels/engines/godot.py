"""Godot 4: a TileSet resource, and a scene of TileMapLayer nodes (4.3 and later)."""

import re
from collections.abc import Iterator

import numpy as np

from mazeart.levels.layers import Layers, Numbers
from mazeart.levels.text import number_rows
from mazeart.tilesets.atlas import Atlas, AtlasTile, relative
from mazeart.tilesets.masks import NE, NW, SE, SW, E, N, S, W
from mazeart.tilesets.sharing import STAMP_KEY

_PEERING_BITS = {
    E: "right_side",
    SE: "bottom_right_corner",
    S: "bottom_side",
    SW: "bottom_left_corner",
    W: "left_side",
    NW: "top_left_corner",
    N: "top_side",
    NE: "top_right_corner",
}
_NEAREST_FILTER = 1
_MATCH_CORNERS_AND_SIDES = 0


def level_files(format: str, name: str, layers: Layers, atlas: Atlas) -> dict[str, bytes]:
    resource = f"{atlas.name}.tres" if atlas.shared else f"{atlas.name}.tiles.tres"
    lines = _scene(name.rpartition(".")[0], resource, layers)
    scene = b"\n".join([line if isinstance(line, bytes) else line.encode() for line in lines])
    return {name: scene, resource: tileset_file("tres", atlas)}


def tileset_file(format: str, atlas: Atlas) -> bytes:
    size = atlas.tileset.size
    terrain = [
        f"terrain_set_0/mode = {_MATCH_CORNERS_AND_SIDES}",
        'terrain_set_0/terrain_0/name = "wall"',
        "terrain_set_0/terrain_0/color = Color(0.91, 0.35, 0.05, 1)",
    ]
    lines = [
        '[gd_resource type="TileSet" load_steps=3 format=3]\n',
        f'[ext_resource type="Texture2D" path={_string(relative(atlas.image))} id="1"]\n',
        '[sub_resource type="TileSetAtlasSource" id="atlas"]',
        'texture = ExtResource("1")',
        f"margins = Vector2i({atlas.extrude}, {atlas.extrude})",
        f"separation = Vector2i({2 * atlas.extrude}, {2 * atlas.extrude})",
        f"texture_region_size = Vector2i({size}, {size})",
        *(line for entry in atlas.entries() for line in _tile(entry, atlas)),
        "\n[resource]",
        f"tile_size = Vector2i({size}, {size})",
        "physics_layer_0/collision_layer = 1",
        *(terrain if atlas.tileset.autotiled else []),
        'sources/0 = SubResource("atlas")',
        f'metadata/{STAMP_KEY} = "{atlas.stamp}"\n',
    ]
    return "\n".join(lines).encode()


def _tile(entry: AtlasTile, atlas: Atlas) -> Iterator[str]:
    row, column = divmod(entry.tile, atlas.tileset.columns)
    key = f"{column}:{row}/0"
    yield f"{key} = 0"
    if entry.mask is not None:
        yield f"{key}/terrain_set = 0"
        yield f"{key}/terrain = 0"
    if entry.weight != 1:
        yield f"{key}/probability = {entry.weight:.4f}"
    if entry.role == "wall":
        # Points count from the tile's centre.
        half = atlas.tileset.size / 2
        corners = _numbers(-half, -half, half, -half, half, half, -half, half)
        yield f"{key}/physics_layer_0/polygon_0/points = PackedVector2Array({corners})"
    for bit, side in _PEERING_BITS.items():
        if bit & (entry.mask or 0):
            yield f"{key}/terrains_peering_bit/{side} = 0"


def _scene(stem: str, resource: str, layers: Layers) -> Iterator[str | bytes]:
    level, size = layers.level, layers.tileset.size
    rooms = list(enumerate((level.rooms.astype(np.int64) * size).tolist(), 1))
    yield f"[gd_scene load_steps={2 + len(rooms)} format=3]\n"
    yield f'[ext_resource type="TileSet" path={_string(relative(resource))} id="1"]\n'
    for number, (_, _, width, height) in rooms:
        yield f'[sub_resource type="RectangleShape2D" id="room{number}"]\nsize = Vector2({width}, {height})\n'
    # Godot allows none of these marks in a node's name, and a file's name may hold bytes that are not text.
    root = re.sub(r'[.:@/"%\x00-\x1f\ud800-\udfff]', "_", stem).strip() or "level"
    yield f'[node name={_string(root)} type="Node2D"]\ntexture_filter = {_NEAREST_FILTER}\n'
    for layer in layers:
        yield f'[node name="{layer.name}" type="TileMapLayer" parent="."]'
        if not layer.visible:
            yield "visible = false"
        data = tile_map_data(layer.numbers, layers.tileset.columns)
        yield b"tile_map_data = PackedByteArray(%b)" % number_rows(data[None], b"").replace(b",", b", ")
        yield 'tile_set = ExtResource("1")\n'
    yield '[node name="objects" type="Node2D" parent="."]\n'
    for name, (column, row) in ("start", level.start), ("goal", level.goal):
        yield f'[node name="{name}" type="Marker2D" parent="objects"]'
        yield f"position = Vector2({_numbers((column + 0.5) * size, (row + 0.5) * size)})\n"
    for number, (x, y, width, height) in rooms:
        yield f'[node name="room{number}" type="Area2D" parent="objects"]'
        yield f"position = Vector2({_numbers(x + width / 2, y + height / 2)})\n"
        yield f'[node name="shape" type="CollisionShape2D" parent="objects/room{number}"]'
        yield f'shape = SubResource("room{number}")\n'


def tile_map_data(numbers: Numbers, columns: int) -> Numbers:
    """Bytes: a version, then x, y, source, atlas x, atlas y and alternative for each tile, all 16 bits."""
    y, x = np.nonzero(numbers)
    data = np.zeros(1 + 6 * len(x), "<u2")
    cells = data[1:].reshape(-1, 6)
    cells[:, 0], cells[:, 1] = x, y
    cells[:, 4], cells[:, 3] = np.divmod(numbers[y, x] - 1, columns)
    return data.view(np.uint8)


def _numbers(*values: float) -> str:
    return ", ".join(f"{value:.1f}".removesuffix(".0") for value in values)


def _string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
