"""LDtk's entities: a definition for each type of object, with the fields that any of them has, and the instances."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import orjson

from mazeart.levels.engines.entities import Entity, Value, areas, corner_in, ends, things, unused
from mazeart.levels.engines.ldtk_ids import Ids
from mazeart.levels.layers import TileLayers
from mazeart.tilesets.atlas import Atlas

Table = dict[str, Any]


class Usual(NamedTuple):
    """A type that every project defines, so that it can be added to any level."""

    colour: str
    sprite: str = ""
    fields: Mapping[str, Value] = {}
    """With the values that a new one starts from."""


_USUAL = {
    "start": Usual("#2F9E44"),
    "goal": Usual("#E03131"),
    "key": Usual("#FCC419", "key", {"key_id": 1}),
    "door": Usual("#E8590C", "door_locked", {"key_id": 1, "locked": True, "collides": True}),
    "enemy": Usual("#C2255C", "enemy", {"kind": "minion"}),
    "treasure": Usual("#FAB005", "chest"),
    "stairs": Usual("#4DABF7", "stairs_down", {"kind": "down", "to": 1}),
    "room": Usual("#748FFC", "", {"role": "hall"}),
}
_OTHER = Usual("#ADB5BD")
_TYPES: dict[object, str] = {bool: "Bool", int: "Int", float: "Float", str: "String"}
_SHOWN = ("key_id", "role", "to")


class Key(NamedTuple):
    name: str
    is_own: bool = False
    """Whether the user added it in saved JSON."""


_key = cache(Key)


class Field(NamedTuple):
    identifier: str
    uid: int
    type: str


@dataclass
class Definition:
    identifier: str
    uid: int
    fields: dict[Key, Field]
    tile: int | None


class Link(NamedTuple):
    """Another entity."""

    level: int
    name: str


class Tile(NamedTuple):
    number: int


Values = dict[Key, Value | Link | Tile]


def identifier(text: str, otherwise: str) -> str:
    """LDtk takes ASCII letters, digits and underscores, and no digit first."""
    name = re.sub(r"[^A-Za-z0-9]+", "_", text).strip("_") or otherwise
    return f"_{name}" if name[0].isdigit() else name


class Entities:
    def __init__(self, levels: Sequence[TileLayers], atlas: Atlas, ids: Ids) -> None:
        self._atlas, self._ids = atlas, ids
        # Most entities have the same few values.
        self._field = lru_cache(1024, typed=True)(self._new_field)
        self._rectangle = cache(self._new_rectangle)
        found = {layers.number: [*areas(layers), *_markers(layers), *things(layers)] for layers in levels}
        links = _links(found)
        self._placed = {
            number: [(each, _values(each, links(number, each))) for each in entities]
            for number, entities in found.items()
        }
        seen: dict[str, list[Values]] = {type: [] for type in _USUAL}
        for placed in self._placed.values():
            for entity, values in placed:
                seen.setdefault(entity.type, []).append(values)
        taken: set[str] = set()
        self._definitions = {type: self._define(type, values, taken) for type, values in seen.items()}

    def _define(self, type: str, instances: list[Values], taken: set[str]) -> Definition:
        usual = _USUAL.get(type, _OTHER)
        kinds: dict[Key, set[object]] = {Key(name): {value.__class__} for name, value in usual.fields.items()}
        for values in instances:
            for key, value in values.items():
                kinds.setdefault(key, set()).add(value.__class__)
        names: set[str] = set()
        fields = {
            key: Field(unused(identifier(key.name, "field"), names), self._ids.uid(), _field_type(kinds[key]))
            for key in sorted(kinds, key=lambda key: key.is_own)
        }
        first = instances[0].get(Key("tile")) if instances else None
        # A marker that is not drawn has no tile, and must not get one from its definition.
        tile = first.number if isinstance(first, Tile) and type not in ("start", "goal") else None
        if variants := self._atlas.tileset.sprites.get(usual.sprite):
            tile = variants[0].tile
        return Definition(unused(identifier(type, "thing").capitalize(), taken), self._ids.uid(), fields, tile)

    def definitions(self) -> Iterator[Table]:
        size = self._atlas.tileset.size
        for type, definition in self._definitions.items():
            usual, has_tile = _USUAL.get(type, _OTHER), definition.tile is not None
            is_area = type in ("room", "tunnel")
            yield {
                "identifier": definition.identifier,
                "uid": definition.uid,
                "doc": type,
                "width": size,
                "height": size,
                "color": usual.colour,
                "renderMode": "Tile" if has_tile else "Rectangle",
                "tileRenderMode": "FitInside",
                "tilesetId": self._ids.tileset if has_tile else None,
                "tileRect": self._rectangle(definition.tile),
                "tileOpacity": 1,
                "fillOpacity": 0.08,
                "lineOpacity": int(not has_tile),
                **dict.fromkeys(("hollow", "resizableX", "resizableY"), is_area),
                **dict.fromkeys(("showName", "keepAspectRatio", "exportToToc", "allowOutOfBounds"), False),
                "maxCount": int(type in ("start", "goal")),
                "limitScope": "PerLevel",
                "limitBehavior": "MoveLastOne",
                "pivotX": 0,
                "pivotY": 0,
                "tags": [],
                "nineSliceBorders": [],
                "fieldDefs": [self._field_definition(key, field, usual) for key, field in definition.fields.items()],
            }

    def _field_definition(self, key: Key, field: Field, usual: Usual) -> Table:
        mode = "ValueOnly" if key.name in _SHOWN and not key.is_own else "Hidden"
        mode = {Key("tile"): "EntityTile", Key("target"): "RefLinkBetweenCenters"}.get(key, mode)
        # An instance with no value would take its field's default, and only a flag always has a value.
        default = usual.fields.get(key.name) if field.type == "Bool" and not key.is_own else None
        return {
            "identifier": field.identifier,
            "uid": field.uid,
            "doc": None if field.identifier == key.name else key.name,
            "__type": field.type,
            "type": f"F_{field.type}",
            "canBeNull": field.type != "Bool",
            "defaultOverride": default and {"id": "V_Bool", "params": [default]},
            "tilesetUid": self._ids.tileset if field.type == "Tile" else None,
            "editorDisplayMode": mode,
            "editorDisplayPos": "Above",
            "editorDisplayScale": 1,
            "editorLinkStyle": "DashedLine",
            "allowedRefs": "Any",
            "allowedRefTags": [],
            **dict.fromkeys(("allowOutOfLevelRef", "editorCutLongValues", "editorShowInWorld"), True),
            **dict.fromkeys(("isArray", "editorAlwaysShow", "autoChainRef", "symmetricalRef"), False),
            **dict.fromkeys(("exportToToc", "searchable", "useForSmartColor"), False),
        }

    def instances(self, level: int, world_x: int) -> Iterator[Table]:
        size = self._atlas.tileset.size
        for entity, values in self._placed[level]:
            definition, (x, y) = self._definitions[entity.type], (along * size for along in entity.at)
            yield {
                "__identifier": definition.identifier,
                "__grid": entity.at,
                "__pivot": (0, 0),
                "__tags": (),
                "__tile": self._rectangle(definition.tile if entity.tile is None else entity.tile),
                "__smartColor": _USUAL.get(entity.type, _OTHER).colour,
                "__worldX": world_x + x,
                "__worldY": y,
                "iid": self._ids.iid(level, "entity", entity.name),
                "defUid": definition.uid,
                "px": (x, y),
                "width": entity.size[0] * size,
                "height": entity.size[1] * size,
                "fieldInstances": [self._field(field, values.get(key)) for key, field in definition.fields.items()],
            }

    def _new_field(self, field: Field, given: Value | Link | Tile | None) -> Table:
        """Loaders read `__value`, and the editor reads `realEditorValues`."""
        value: Any
        if isinstance(given, Tile):
            value = self._rectangle(given.number)
            stored: Any = "{x},{y},{w},{h}".format_map(value)
        elif isinstance(given, Link):
            iid = self._ids.iid
            stored = iid(given.level, "entity", given.name)
            layer, level = iid(given.level, "entities"), iid(given.level)
            value = {"entityIid": stored, "layerIid": layer, "levelIid": level, "worldIid": iid("world")}
        elif field.type == "String" and not isinstance(given, str | None):
            value = stored = orjson.dumps(given).decode()
        else:
            value = stored = bool(given) if field.type == "Bool" else given
        wrapper = "V_String" if isinstance(stored, str) else f"V_{field.type}"
        return {
            "__identifier": field.identifier,
            "__type": field.type,
            "__value": value,
            "__tile": value if field.type == "Tile" else None,
            "defUid": field.uid,
            "realEditorValues": [] if stored is None else [{"id": wrapper, "params": [stored]}],
        }

    def _new_rectangle(self, tile: int | None) -> Table | None:
        if tile is None:
            return None
        size, (x, y) = self._atlas.tileset.size, corner_in(self._atlas, tile)
        return {"tilesetUid": self._ids.tileset, "x": x, "y": y, "w": size, "h": size}


def _markers(layers: TileLayers) -> list[Entity]:
    """The start and the goal carry their own pictures, which then move with them."""
    drawn = {tile for tile, _ in layers.markers} if layers.show_markers else set()
    tiles = layers.tileset.start, layers.tileset.goal
    return [end._replace(tile=tile if tile in drawn else None) for end, tile in zip(ends(layers), tiles, strict=True)]


def _links(levels: dict[int, list[Entity]]) -> Callable[[int, Entity], Link | None]:
    """A door points at its key, stairs at where the player arrives, and a tunnel at its other end."""
    keys, tunnels = {}, {}
    for number, entities in levels.items():
        for each in entities:
            if each.type == "key":
                keys[number, each.fields.get("key_id")] = Link(number, each.name)
            elif "to_column" in each.fields:
                tunnels[number, *each.at] = Link(number, each.name)

    def link(number: int, entity: Entity) -> Link | None:
        fields = entity.fields
        if fields.get("locked"):
            return keys.get((number, fields["key_id"]))
        if "to_column" in fields:
            return tunnels.get((number, int(fields["to_column"]), int(fields["to_row"])))
        if (to := int(fields.get("to", 0))) in levels:
            return Link(to, "goal" if to < number else "start")
        return None

    return link


def _values(entity: Entity, link: Link | None) -> Values:
    # There are no files for stairs to name: `target` leads into the other level.
    values: Values = {_key(name): value for name, value in entity.fields.items() if name != "level"}
    for name, tile in ("tile", entity.tile), ("open_tile", entity.open_tile):
        if tile is not None:
            values[_key(name)] = Tile(tile)
    if link:
        values[Key("target")] = link
    return values | {Key(name, True): value for name, value in entity.own.items()}


def _field_type(kinds: set[object]) -> str:
    if kinds == {int, float}:
        return "Float"
    names: dict[object, str] = {Tile: "Tile", Link: "EntityRef", **_TYPES}
    return names[next(iter(kinds))] if len(kinds) == 1 else "String"
