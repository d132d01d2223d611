"""A Godot scene of TileMapLayer nodes (4.3 and later)."""

import re
from collections.abc import Iterator

import numpy as np

from mazeart.levels.layers import TileLayers, TileNumbers
from mazeart.levels.text import number_rows
from mazeart.tilesets.atlas import Atlas, relative
from mazeart.tilesets.engines.godot import number_list, string, tileset_file

_NEAREST_FILTER = 1


def level_files(format: str, name: str, layers: TileLayers, atlas: Atlas) -> dict[str, bytes]:
    resource = f"{atlas.name}.tres" if atlas.shared else f"{atlas.name}.tiles.tres"
    lines = _scene(name.rpartition(".")[0], resource, layers)
    scene = b"\n".join([line if isinstance(line, bytes) else line.encode() for line in lines])
    return {name: scene, resource: tileset_file("tres", atlas)}


def _scene(stem: str, resource: str, layers: TileLayers) -> Iterator[str | bytes]:
    level, size = layers.level, layers.tileset.size
    rooms = list(enumerate((level.rooms.astype(np.int64) * size).tolist(), 1))
    yield f"[gd_scene load_steps={2 + len(rooms)} format=3]\n"
    yield f'[ext_resource type="TileSet" path={string(relative(resource))} id="1"]\n'
    for number, (_, _, width, height) in rooms:
        yield f'[sub_resource type="RectangleShape2D" id="room{number}"]\nsize = Vector2({width}, {height})\n'
    # Godot allows none of these marks in a node's name, and a file's name may hold bytes that are not text.
    root = re.sub(r'[.:@/"%\x00-\x1f\ud800-\udfff]', "_", stem).strip() or "level"
    yield f'[node name={string(root)} type="Node2D"]\ntexture_filter = {_NEAREST_FILTER}\n'
    for layer in layers:
        yield f'[node name="{layer.name}" type="TileMapLayer" parent="."]'
        if not layer.visible:
            yield "visible = false"
        if layer.shift:
            yield f"position = Vector2({-layer.shift}, {-layer.shift})"
        # The dual grid's own quarters collide, and go on being right when it is repainted.
        if layer.name == "walls" and layers.tileset.dual:
            yield "collision_enabled = false"
        data = tile_map_data(layer.numbers, layers.tileset.columns)
        yield b"tile_map_data = PackedByteArray(%b)" % number_rows(data[None], b"").replace(b",", b", ")
        yield 'tile_set = ExtResource("1")\n'
    yield '[node name="objects" type="Node2D" parent="."]\n'
    for name, (column, row) in ("start", level.start), ("goal", level.goal):
        yield f'[node name="{name}" type="Marker2D" parent="objects"]'
        yield f"position = Vector2({number_list((column + 0.5) * size, (row + 0.5) * size)})\n"
    for number, (x, y, width, height) in rooms:
        yield f'[node name="room{number}" type="Area2D" parent="objects"]'
        yield f"position = Vector2({number_list(x + width / 2, y + height / 2)})\n"
        yield f'[node name="shape" type="CollisionShape2D" parent="objects/room{number}"]'
        yield f'shape = SubResource("room{number}")\n'


def tile_map_data(numbers: TileNumbers, columns: int) -> TileNumbers:
    """Bytes: a version, then x, y, source, atlas x, atlas y and alternative for each tile, all 16 bits."""
    y, x = np.nonzero(numbers)
    data = np.zeros(1 + 6 * len(x), "<u2")
    cells = data[1:].reshape(-1, 6)
    cells[:, 0], cells[:, 1] = x, y
    cells[:, 4], cells[:, 3] = np.divmod(numbers[y, x] - 1, columns)
    return data.view(np.uint8)
