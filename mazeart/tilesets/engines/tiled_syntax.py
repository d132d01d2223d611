"""Tiled's two syntaxes. A map or a tileset is described once, with the keys of its JSON, and the XML transcribes that.

A layer's "data" is a function that gives its CSV, which may be too large to make before it is needed.
"""

from collections.abc import Iterator
from html import escape
from typing import Any

import orjson

Table = dict[str, Any]

# Phaser drops tile properties unless the version looks like this.
_VERSIONS = {"version": "1.10", "tiledversion": "1.10.2"}
# Phaser refuses a layer that leaves these to their defaults.
PLACED = {"x": 0, "y": 0, "opacity": 1}


def object_table(name: str, type: str, *box: float) -> Table:
    sides = dict(zip(("x", "y", "width", "height"), (side if side % 1 else int(side) for side in box), strict=True))
    return {"name": name, "type": type, **sides, "rotation": 0, "visible": True}


def object_group(name: str, objects: list[Table]) -> Table:
    return {"name": name, "type": "objectgroup", "draworder": "index", **PLACED, "visible": True, "objects": objects}


def as_json(kind: str, table: Table) -> bytes:
    options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    return orjson.dumps(
        {"type": kind, **_VERSIONS, **table}, lambda csv: orjson.Fragment(b"[\n" + csv() + b"]"), options
    )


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
    "animation": "frame",
}
_WRAPPED = ("properties", "wangsets", "animation")
# Written as they are, these would be read back as plain spaces.
_SPACES = {ord(space): f"&#{ord(space)};" for space in "\t\n\r"}


def as_xml(tag: str, table: Table) -> bytes:
    return b"\n".join([b'<?xml version="1.0" encoding="UTF-8"?>', *_element(tag, _VERSIONS | table, b""), b""])


def _element(tag: str, table: Table, indent: bytes) -> Iterator[bytes]:
    """Lines of XML. A layer's data is one of them, so that it is copied only once more."""
    table = dict(table)
    if tag in ("layer", "objectgroup"):
        tag = "layer" if table.pop("type") == "tilelayer" else "objectgroup"
        table = {key: value for key, value in table.items() if key not in PLACED}
    inside = list(_take_children(table, indent + b" "))
    attributes = "".join(f' {key}="{_attribute(key, value)}"' for key, value in table.items())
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
        yield from (indent + b'<data encoding="csv">', table.pop("data")(), b"</data>")


def _attribute(key: str, value: object) -> str:
    if isinstance(value, bool):
        # A property's value is a word; Tiled's own flags are digits.
        return str(value).lower() if key == "value" else str(int(value))
    if isinstance(value, str):
        return escape(value).translate(_SPACES)
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
