"""Tiled's maps, which Phaser and most other engines read too."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from mazeart.levels.layers import Layer, TileLayers
from mazeart.levels.text import number_rows
from mazeart.tilesets.atlas import Atlas, relative
from mazeart.tilesets.engines.tiled import tileset_file, tileset_table
from mazeart.tilesets.engines.tiled_syntax import PLACED, Table, as_json, as_xml, object_group, object_table


def level_files(format: str, name: str, layers: TileLayers, atlas: Atlas) -> dict[str, bytes]:
    # Phaser cannot read a tileset file, so a TMJ always holds its own copy and shares the picture alone.
    if format == "tmj":
        return {name: as_json("map", _map(layers, tileset_table(atlas)))}
    if not atlas.shared:
        return {name: as_xml("map", _map(layers, tileset_table(atlas)))}
    source = f"{atlas.name}.tsx"
    return {name: as_xml("map", _map(layers, {"source": relative(source)})), source: tileset_file("tsx", atlas)}


def _map(layers: TileLayers, tileset: Table) -> Table:
    tile_layers = list(layers)
    # All layers are as large as the map, so a dual grid's extra row and column are the map's too.
    height, width = max(layer.numbers.shape for layer in tile_layers)
    size = {"width": width, "height": height}
    objects = [{"id": number, **each} for number, each in enumerate(_objects(layers), 1)]
    stack = [_tile_layer(layer, width, height) for layer in tile_layers]
    stack.append(object_group("objects", objects))
    return {
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **size,
        "tilewidth": layers.tileset.size,
        "tileheight": layers.tileset.size,
        "infinite": False,
        "nextlayerid": len(stack) + 1,
        "nextobjectid": len(objects) + 1,
        "properties": [{"name": "mazeart_seed", "type": "string", "value": _printable(str(layers.seed))}],
        "tilesets": [{"firstgid": 1, **tileset}],
        "layers": [{"id": number, **PLACED, **layer} for number, layer in enumerate(stack, 1)],
    }


def _tile_layer(layer: Layer, width: int, height: int) -> Table:
    numbers, shift = layer.numbers, layer.shift
    if numbers.shape != (height, width):
        numbers = np.pad(numbers, (0, 1))
    table = {"name": layer.name, "type": "tilelayer", "width": width, "height": height, "visible": layer.visible}
    offset = {"offsetx": -shift, "offsety": -shift} if shift else {}
    return table | offset | {"data": partial(number_rows, numbers, b",\n")}


def _printable(text: str) -> str:
    """XML has no way to write most control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _objects(layers: TileLayers) -> Iterator[Table]:
    level, size = layers.level, layers.tileset.size
    for name, place in ("start", level.start), ("goal", level.goal):
        x, y = ((along + 0.5) * size for along in place)
        yield object_table(name, name, x, y, 0, 0) | {"point": True}
    for number, room in enumerate(level.rooms.tolist(), 1):
        yield object_table(f"room{number}", "room", *(along * size for along in room))
