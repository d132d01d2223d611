"""Tiled's maps and tilesets, which Phaser and most other engines read too.

Each is described once, with the keys of Tiled's JSON. The XML is a transcription of that.
"""

from collections.abc import Iterator
from html import escape
from typing import Any

import orjson

from mazeart.levels.layers import Layers
from mazeart.levels.text import number_rows
from mazeart.tilesets.atlas import Atlas, AtlasTile, relative
from mazeart.tilesets.masks import STEPS
from mazeart.tilesets.sharing import STAMP_KEY

Table = dict[str, Any]

# Phaser drops tile properties unless the version looks like this.
_VERSIONS = {"version": "1.10", "tiledversion": "1.10.2"}
# Phaser refuses a layer that leaves these to their defaults.
_PLACED = {"x": 0, "y": 0, "opacity": 1}
_WALL, _FLOOR = 1, 2


def level_files(format: str, name: str, layers: Layers, atlas: Atlas) -> dict[str, bytes]:
    # Phaser cannot read a tileset file, so a TMJ always holds its own copy and shares the picture alone.
    if format == "tmj":
        return {name: _json("map", _map(layers, _tileset(atlas)))}
    if not atlas.shared:
        return {name: _xml("map", _map(layers, _tileset(atlas)))}
    source = f"{atlas.name}.tsx"
    return {name: _xml("map", _map(layers, {"source": relative(source)})), source: tileset_file("tsx", atlas)}


def tileset_file(format: str, atlas: Atlas) -> bytes:
    return (_json if format == "tsj" else _xml)("tileset", _tileset(atlas))


def _map(layers: Layers, tileset: Table) -> Table:
    size = {"width": layers.level.width, "height": layers.level.height}
    objects = [{"id": number, **each} for number, each in enumerate(_objects(layers), 1)]
    stack = [
        {"name": layer.name, "type": "tilelayer", **size, "visible": layer.visible, "data": layer.numbers}
        for layer in layers
    ]
    stack.append(_object_group("objects", objects))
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
        "layers": [{"id": number, **_PLACED, **layer} for number, layer in enumerate(stack, 1)],
    }


def _printable(text: str) -> str:
    """XML has no way to write most control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _objects(layers: Layers) -> Iterator[Table]:
    level, size = layers.level, layers.tileset.size
    for name, place in ("start", level.start), ("goal", level.goal):
        x, y = ((along + 0.5) * size for along in place)
        yield _object(name, name, x, y, 0, 0) | {"point": True}
    for number, room in enumerate(level.rooms.tolist(), 1):
        yield _object(f"room{number}", "room", *(along * size for along in room))


def _object(name: str, type: str, *box: float) -> Table:
    sides = dict(zip(("x", "y", "width", "height"), (side if side % 1 else int(side) for side in box), strict=True))
    return {"name": name, "type": type, **sides, "rotation": 0, "visible": True}


def _object_group(name: str, objects: list[Table]) -> Table:
    return {"name": name, "type": "objectgroup", "draworder": "index", **_PLACED, "visible": True, "objects": objects}


def _tileset(atlas: Atlas) -> Table:
    tileset, entries = atlas.tileset, atlas.entries()
    return {
        "name": atlas.name,
        "tilewidth": tileset.size,
        "tileheight": tileset.size,
        "spacing": 2 * atlas.extrude,
        "margin": atlas.extrude,
        "tilecount": len(tileset.tiles),
        "columns": tileset.columns,
        "image": relative(atlas.image),
        "imagewidth": atlas.pixels[0],
        "imageheight": atlas.pixels[1],
        "properties": [{"name": STAMP_KEY, "type": "string", "value": atlas.stamp}],
        "tiles": [_tile(entry, tileset.size) for entry in entries],
        **({"wangsets": [_wang_set(atlas, entries)]} if tileset.autotiled else {}),
    }


def _tile(entry: AtlasTile, size: int) -> Table:
    tile: Table = {"id": entry.tile, "type": entry.role}
    if entry.weight != 1:
        tile["probability"] = round(entry.weight, 4)
    if entry.role == "wall":
        tile["properties"] = [{"name": "collides", "type": "bool", "value": True}]
        tile["objectgroup"] = {"id": 1, **_object_group("", [{"id": 1, **_object("", "", 0, 0, size, size)}])}
    return tile


def _wang_set(atlas: Atlas, entries: list[AtlasTile]) -> Table:
    """Tiled knows a tile only by its rim, so the lone wall stays out: with floor all round, it would pass for floor."""
    wall, floor = atlas.tileset.walls[255][0].tile, atlas.tileset.floors[0].tile
    return {
        "name": "walls",
        "type": "mixed",
        "tile": wall,
        "colors": [
            {"name": "wall", "color": "#e8590c", "tile": wall, "probability": 1},
            {"name": "floor", "color": "#1c7ed6", "tile": floor, "probability": 1},
        ],
        "wangtiles": [
            {"tileid": entry.tile, "wangid": [_WALL if (entry.mask or 0) & bit else _FLOOR for bit in STEPS]}
            for entry in entries
            if entry.mask or entry.role == "floor"
        ],
    }


def _json(kind: str, table: Table) -> bytes:
    def layer_data(numbers: Any) -> orjson.Fragment:
        return orjson.Fragment(b"[\n" + number_rows(numbers, b",\n") + b"]")

    options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    return orjson.dumps({"type": kind, **_VERSIONS, **table}, layer_data, options)


# The element that each member of a JSON list becomes, and the lists that have an element of their own around them.
_MEMBERS = {
    "tilesets": "tileset",
    "layers": "layer",
    "tiles": "tile",
    "objects": "object",
    "properties": "property",
    "wangsets": "wangset",
    "colors": "wangcolor",
    "wangtiles": "wangtile",
}
_WRAPPED = ("properties", "wangsets")


def _xml(tag: str, table: Table) -> bytes:
    return b"\n".join([b'<?xml version="1.0" encoding="UTF-8"?>', *_element(tag, _VERSIONS | table, b""), b""])


def _element(tag: str, table: Table, indent: bytes) -> Iterator[bytes]:
    """Lines of XML. A layer's data is one of them, so that it is copied only once more."""
    table = dict(table)
    if tag in ("layer", "objectgroup"):
        tag = "layer" if table.pop("type") == "tilelayer" else "objectgroup"
        table = {key: value for key, value in table.items() if key not in _PLACED}
    inside = list(_take_children(table, indent + b" "))
    attributes = "".join(f' {key}="{escape(_attribute(key, value))}"' for key, value in table.items())
    yield indent + f"<{tag}{attributes}{'' if inside else '/'}>".encode()
    if inside:
        yield from inside
        yield indent + f"</{tag}>".encode()


def _take_children(table: Table, indent: bytes) -> Iterator[bytes]:
    """Removes the keys that are elements in XML, and gives their lines."""
    if "image" in table:
        image = {"source": table.pop("image"), "width": table.pop("imagewidth"), "height": table.pop("imageheight")}
        yield from _element("image", image, indent)
    for key in [key for key in table if key in _MEMBERS]:
        wrapped = key in _WRAPPED
        lines = [line for each in table.pop(key) for line in _element(_MEMBERS[key], each, indent + b" " * wrapped)]
        yield from [indent + f"<{key}>".encode(), *lines, indent + f"</{key}>".encode()] if wrapped else lines
    if "objectgroup" in table:
        yield from _element("objectgroup", table.pop("objectgroup"), indent)
    if table.pop("point", False):
        yield indent + b"<point/>"
    if "data" in table:
        yield from (indent + b'<data encoding="csv">', number_rows(table.pop("data"), b",\n"), b"</data>")


def _attribute(key: str, value: object) -> str:
    if isinstance(value, bool):
        # A property's value is a word; Tiled's own flags are digits.
        return str(value).lower() if key == "value" else str(int(value))
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
