"""Which of a tileset's sprites each object has. The look chooses the picture, and nothing else."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from mazeart.levels.collector import without_collection
from mazeart.levels.model import MOST_KEYS, Level, LevelObject
from mazeart.tilesets.art.sprites.cast import props
from mazeart.tilesets.tileset import Tileset

_ENEMIES = {"guard": "enemy_2", "boss": "enemy_3"}
# Each look's stand-ins for what the rooms are built round, and the props that are too grand to stand in rows.
_WILD = {
    *("rubble", "bones", "pot", "topiary", "sunflower", "flowers", "crystals", "snowy_pine", "snowdrift", "canister"),
    *("cable", "cactus", "cattle_skull", "reef", "coral", "seaweed", "starfish", "lollipop", "gumdrops", "bonsai"),
    *("blossom", "pine", "bush", "boulder", "stump", "mushrooms", "fern", "tombstone"),
}  # fmt: skip
_STORES = {"barrel", "crate", "pot", "urn", "basket", "cargo", "canister", "ice_block", "logs", "sake_barrel", "gift"}
_FURNITURE = {
    "pillar": ("pillar", "topiary", "tank", "standing_stone", "candy_cane", "jizo", "coral"),
    "throne": (
        "throne", "fountain", "crystals", "chair", "sarcophagus", "cannon", "layer_cake", "bell", "rocking_horse",
    ),
}  # fmt: skip


class Sprite(NamedTuple):
    object: LevelObject
    name: str
    """Its key in `Tileset.sprites`, such as door_locked_2_side or barrel; "" where the tileset has no picture."""
    tile: int
    """Its first frame. With no picture, the solution's mark."""


def sprites_of(level: Level, tileset: Tileset, look: str) -> list[Sprite]:
    ids = [each.id for each in level.locks if each.id is not None]
    # Our own ids are the colours' numbers. Any others take the colours in turn.
    is_numbered = all(id in range(1, MOST_KEYS + 1) for id in ids)
    numbers = {id: int(id) if is_numbered else 1 + place % MOST_KEYS for place, id in enumerate(dict.fromkeys(ids))}
    colours: dict[object, str] = {id: f"_{number}" if number > 1 else "" for id, number in numbers.items()}

    def sprite(thing: LevelObject) -> Sprite:
        name = thing.kind if thing.kind in tileset.sprites else _name(level, thing, colours, look)
        if not (variants := tileset.sprites.get(name)):
            return Sprite(thing, "", tileset.solution)
        column, row = thing.at
        return Sprite(thing, name, variants[(3 * column + 7 * row + column * row) % len(variants)].tile)

    with without_collection():
        return [*map(sprite, level.objects)]


def _name(level: Level, thing: LevelObject, colours: Mapping[object, str], look: str) -> str:
    match thing.type:
        case "key":
            return f"key{colours.get(thing.id, '')}"
        case "door":
            state = f"locked{colours[thing.id]}" if thing.locked else "open" if thing.kind == "open" else "shut"
            return f"door_{state}{'_side' * level.faces_sideways(thing)}"
        case "enemy":
            return _ENEMIES.get(thing.kind, "enemy")
        case "treasure":
            return "chest"
        case "stairs":
            return "stairs_up" if thing.kind == "up" else "stairs_down"
        case "prop":
            names = _props_for(look, thing.kind, thing.solid)
            return names[thing.variant % len(names)]
    return thing.type


@cache
def _props_for(look: str, kind: str, solid: bool) -> list[str]:
    alike = {name: prop.rooms for name, prop in props(look).items() if prop.solid == solid}
    if kind in _FURNITURE:
        return [name for name in _FURNITURE[kind] if name in alike][:1] or _props_for(look, "boss", solid)
    named = {"wild": _WILD, "store": _STORES}.get(kind, ())
    suited = [name for name, rooms in alike.items() if kind in rooms or name in named]
    plain = [name for name in suited if name not in _FURNITURE["throne"]]
    return plain or suited or [name for name, rooms in alike.items() if "any" in rooms]
