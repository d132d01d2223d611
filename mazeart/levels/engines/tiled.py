"""Tiled's maps, which Phaser and most other engines read too."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from mazeart.levels.engines.entities import Entity, Value, areas, ends, things, unused
from mazeart.levels.layers import Layer, TileLayers
from mazeart.levels.text import number_rows
from mazeart.tilesets.atlas import Atlas, relative
from mazeart.tilesets.engines.tiled import stand_in, tileset_file, tileset_table
from mazeart.tilesets.engines.tiled_syntax import PLACED, Table, as_json, as_xml, object_group, object_table

_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
# pytmx refuses a whole map for one property that is named like an attribute of an object.
_ATTRIBUTES = "id name type class x y width height rotation gid visible template parent properties image closed points"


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
    entities = [{"id": number, **each} for number, each in enumerate(_entities(layers), len(objects) + 1)]
    about: dict[str, Value] = {"mazeart_seed": _printable(str(layers.seed))}
    if layers.names:
        about |= {"mazeart_level": layers.number, "mazeart_levels": len(layers.names)}
    stack = [_tile_layer(layer, width, height, stand_in(layers.tileset)) for layer in tile_layers]
    if entities:
        stack.append(object_group("entities", entities))
    stack.append(object_group("objects", objects))
    return {
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **size,
        "tilewidth": layers.tileset.size,
        "tileheight": layers.tileset.size,
        "infinite": False,
        "nextlayerid": len(stack) + 1,
        "nextobjectid": len(objects) + len(entities) + 1,
        "properties": _properties(about),
        "tilesets": [{"firstgid": 1, **tileset}],
        "layers": [{"id": number, **PLACED, **layer} for number, layer in enumerate(stack, 1)],
    }


def _tile_layer(layer: Layer, width: int, height: int, for_zero: int) -> Table:
    numbers, shift = layer.numbers, layer.shift
    if for_zero and layer.name == "walls":
        numbers = numbers + (numbers == 1) * numbers.dtype.type(for_zero)
    if numbers.shape != (height, width):
        numbers = np.pad(numbers, (0, 1))
    table = {"name": layer.name, "type": "tilelayer", "width": width, "height": height, "visible": layer.visible}
    offset = {"offsetx": -shift, "offsety": -shift} if shift else {}
    return table | offset | {"data": partial(number_rows, numbers, b",\n")}


def _printable(text: str) -> str:
    """XML has no way to write most control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _objects(layers: TileLayers) -> Iterator[Table]:
    size = layers.tileset.size
    for end in ends(layers):
        yield object_table(end.name, end.type, *((along + 0.5) * size for along in end.at), 0, 0) | {"point": True}
    for area in areas(layers):
        table = object_table(area.name, area.type, *(along * size for along in (*area.at, *area.size)))
        yield table | {"properties": _properties(area.fields)} if area.fields else table


def _entities(layers: TileLayers) -> Iterator[Table]:
    size = layers.tileset.size
    for thing in things(layers):
        column, row = thing.at
        # An object with a tile is placed by its bottom left corner.
        table = object_table(thing.name, thing.type, column * size, (row + 1) * size, size, size)
        yield table | {"gid": (thing.tile or 0) + 1, "properties": _properties(_values(thing))}


def _values(thing: Entity) -> Mapping[str, Value]:
    values = thing.fields if thing.open_tile is None else {**thing.fields, "open_tile": thing.open_tile}
    if not thing.own:
        return values
    taken = {*values, *_ATTRIBUTES.split()}
    return {**values, **{unused(name, taken): value for name, value in thing.own.items()}}


def _properties(values: Mapping[str, Value]) -> list[Table]:
    return [{"name": name, "type": _PROPERTY_TYPES[type(value)], "value": value} for name, value in values.items()]
