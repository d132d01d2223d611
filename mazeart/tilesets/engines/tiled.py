"""Tiled's tilesets, which Phaser and most other engines read too."""

from mazeart.tilesets.atlas import Atlas, AtlasTile, relative
from mazeart.tilesets.engines.tiled_syntax import Table, as_json, as_xml, object_group, object_table
from mazeart.tilesets.masks import STEPS
from mazeart.tilesets.sharing import STAMP_KEY

_WALL, _FLOOR = 1, 2


def tileset_file(format: str, atlas: Atlas) -> bytes:
    return (as_json if format == "tsj" else as_xml)("tileset", tileset_table(atlas))


def tileset_table(atlas: Atlas) -> Table:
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
        tile["objectgroup"] = {"id": 1, **object_group("", [{"id": 1, **object_table("", "", 0, 0, size, size)}])}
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
