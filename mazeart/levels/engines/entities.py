"""A level's objects, rooms and tunnels as typed data, under the names that they have in every engine."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import orjson

from mazeart.levels.layers import TileLayers
from mazeart.levels.model import LevelObject, Place
from mazeart.tilesets.atlas import Atlas

Value = bool | int | float | str
# Tiled's and LDtk's whole numbers have 32 bits.
_LARGEST_INT = 2**31 - 1
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Entity(NamedTuple):
    name: str
    """No other in its level has it."""
    type: str
    at: Place
    size: tuple[int, int] = (1, 1)
    """In tiles."""
    fields: Mapping[str, Value] = {}
    own: Mapping[str, Value] = {}
    """The keys that the user added in saved JSON."""
    tile: int | None = None
    open_tile: int | None = None
    """What a door or a chest looks like once it is open."""


def ends(layers: TileLayers) -> list[Entity]:
    return [Entity(name, name, getattr(layers.level, name)) for name in ("start", "goal")]


def areas(layers: TileLayers) -> Iterator[Entity]:
    """The rooms, and each end of a tunnel."""
    level = layers.level
    for number, (column, row, width, height) in enumerate(level.rooms.tolist(), 1):
        role = {"role": _text(level.room_uses[number - 1].role)} if level.room_uses else {}
        yield Entity(f"room{number}", "room", (column, row), (width, height), role)
    ways = [way for one, other in level.tunnels for way in ((one, other), (other, one))]
    for number, (at, (column, row)) in enumerate(ways, 1):
        yield Entity(f"tunnel{number}", "tunnel", at, fields={"to_column": column, "to_row": row})


def things(layers: TileLayers) -> Iterator[Entity]:
    """The objects, from the bottom up."""
    counts: Counter[str] = Counter()

    # Alike objects share the stem of their names, their type, their fields and their open tile.
    shared: dict[object, tuple[str, str, dict[str, Value], int | None]] = {}
    for thing, sprite, tile in layers.sprites:
        if (sort := (thing.type, thing.id, thing.kind, thing.solid, thing.to, sprite)) not in shared:
            fields = {name: _value(value) for name, value in _fields(thing, sprite, layers.names)}
            shared[sort] = re.sub(r"\W", "_", thing.type), _text(thing.type), fields, _open_tile(sprite, layers)
        stem, type, fields, open_tile = shared[sort]
        counts[stem] += 1
        own = {_text(name): _value(value) for name, value in thing.properties.items()}
        yield Entity(f"{stem}_{counts[stem]}", type, thing.at, (1, 1), fields, own, tile, open_tile)


def _fields(thing: LevelObject, sprite: str, levels: tuple[str, ...]) -> Iterator[tuple[str, object]]:
    # pytmx refuses a property called id.
    if thing.id is not None:
        yield "key_id" if thing.type in ("key", "door") else "object_id", thing.id
    if thing.kind:
        yield "kind", thing.kind
    if thing.type == "door":
        yield "locked", thing.locked
    if thing.to is not None:
        yield "to", thing.to
        if levels:
            yield "level", levels[thing.to - 1]
    yield "collides", thing.blocks
    yield "sprite", sprite


def _open_tile(sprite: str, layers: TileLayers) -> int | None:
    if not (shut := re.fullmatch(r"(door)_(?:shut|locked)(?:_\d)?(_side)?|chest", sprite)):
        return None
    variants = layers.tileset.sprites.get(f"{shut[1] or sprite}_open{shut[2] or ''}")
    return variants[0].tile if variants else None


def _value(value: object) -> Value:
    """What no engine has a type for becomes JSON text."""
    if isinstance(value, int):
        return value if abs(value) <= _LARGEST_INT else str(value)
    if isinstance(value, float):
        return value
    return _text(value if isinstance(value, str) else orjson.dumps(value, str).decode())


def _text(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def corner_in(atlas: Atlas, tile: int) -> tuple[int, int]:
    """The x and y of a tile's picture."""
    (row, column), pitch = divmod(tile, atlas.tileset.columns), atlas.tileset.size + atlas.spacing
    return atlas.margin + column * pitch, atlas.margin + row * pitch


def unused(name: str, taken: set[str]) -> str:
    """The name, numbered if `taken` has it in any case. It is then taken too."""
    free, number = name, 1
    while free.lower() in taken:
        number += 1
        free = f"{name}_{number}"
    taken.add(free.lower())
    return free
