"""Tiled's tilesets, which Phaser and most other engines read too."""

from mazeart.tilesets.atlas import Atlas, relative
from mazeart.tilesets.atlas_stamps import STAMP_KEY
from mazeart.tilesets.engines.tiled_syntax import Table, as_json, as_xml, object_group, object_table
from mazeart.tilesets.masks import MASKS, SIDES, STEPS
from mazeart.tilesets.roles import Role, TerrainSet
from mazeart.tilesets.tileset import FRAME_MS, Tileset

_UNSET, _PAINTED, _FLOOR = 0, 1, 2
_MATCHED_BITS = {"mixed": 255, "corner": 255 - SIDES, "edge": SIDES}


def tileset_file(format: str, atlas: Atlas) -> bytes:
    return (as_json if format == "tsj" else as_xml)("tileset", tileset_table(atlas))


def tileset_table(atlas: Atlas) -> Table:
    tileset = atlas.tileset
    # A still may not move in Godot, but here its frames can lie anywhere.
    moves_as = {still: tile for tile, still in tileset.stills.items()}
    roles = dict(atlas.roles)
    if copy := stand_in(tileset):
        roles[0], roles[copy] = roles[copy], roles[0]
    return {
        "name": atlas.name,
        "tilewidth": tileset.size,
        "tileheight": tileset.size,
        "spacing": atlas.spacing,
        "margin": atlas.margin,
        "tilecount": len(tileset.tiles),
        "columns": tileset.columns,
        "image": relative(atlas.image),
        "imagewidth": atlas.pixels.shape[1],
        "imageheight": atlas.pixels.shape[0],
        "properties": [{"name": STAMP_KEY, "type": "string", "value": atlas.stamp}],
        "tiles": [_tile(tile, role) | _animation(moves_as.get(tile, tile), tileset) for tile, role in roles.items()],
        **({"wangsets": [_wang_set(terrain, atlas) for terrain in atlas.terrains]} if atlas.terrains else {}),
    }


def stand_in(tileset: Tileset) -> int:
    """The copy that is laid in place of a wall at tile 0, which GameMaker would leave as a hole; or else 0."""
    variants = tileset.walls.get(MASKS[0])
    return variants[-1].tile if variants and variants[0].tile == 0 and not variants[-1].weight else 0


def _tile(number: int, role: Role) -> Table:
    tile: Table = {"id": number, "type": role.type}
    if role.weight != 1:
        tile["probability"] = round(role.weight, 4)
    if role.type == "wall":
        tile["properties"] = [{"name": "collides", "type": "bool", "value": True}]
    if role.boxes:
        boxes = [{"id": place, **object_table("", "", *box)} for place, box in enumerate(role.boxes, 1)]
        tile["objectgroup"] = {"id": 1, **object_group("", boxes)}
    return tile


def _animation(first: int, tileset: Tileset) -> Table:
    frames = [{"tileid": first + frame, "duration": FRAME_MS} for frame in range(tileset.animations.get(first, 0))]
    return {"animation": frames} if frames else {}


def _wang_set(terrain: TerrainSet, atlas: Atlas) -> Table:
    """Tiled knows a tile only by its rim, so a lone wall stays out: with floor all round, it would pass for floor."""
    tiles, matched = dict(terrain.tiles), _MATCHED_BITS[terrain.matches]
    if terrain.matches != "corner":
        tiles = {tile: mask for tile, mask in tiles.items() if mask} | {tile: 0 for tile, _ in atlas.tileset.floors}
    full, empty = (next(tile for tile, mask in tiles.items() if mask == wanted) for wanted in (matched, 0))
    ids = {
        tile: [_PAINTED if mask & bit else _FLOOR if matched & bit else _UNSET for bit in STEPS]
        for tile, mask in tiles.items()
    }
    # Without a tile that leads from floor to nothing, Tiled ends a stroke on an empty layer with any tile at all.
    ids[_blank_tile(atlas)] = [*ids[empty][:2], *[_UNSET] * (len(STEPS) - 2)]
    return {
        "name": terrain.name,
        "type": terrain.matches,
        "tile": full,
        "colors": [
            {"name": terrain.paints, "color": terrain.colour, "tile": full, "probability": 1},
            {"name": "floor", "color": "#1c7ed6", "tile": empty, "probability": 1},
        ],
        "wangtiles": [{"tileid": tile, "wangid": ids[tile]} for tile in sorted(ids)],
    }


def _blank_tile(atlas: Atlas) -> int:
    """Every atlas with a terrain has one."""
    tiles = atlas.tileset.tiles
    return next(tile for tile in range(atlas.tileset.own, len(tiles)) if not (tile in atlas.roles or tiles[tile].any()))
