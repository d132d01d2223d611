"""Godot 4's TileSet resource."""

from collections.abc import Iterator

from mazeart.tilesets.atlas import Atlas, AtlasTile, relative
from mazeart.tilesets.masks import NE, NW, SE, SW, E, N, S, W
from mazeart.tilesets.sharing import STAMP_KEY

_PEERING_BITS = {
    E: "right_side",
    SE: "bottom_right_corner",
    S: "bottom_side",
    SW: "bottom_left_corner",
    W: "left_side",
    NW: "top_left_corner",
    N: "top_side",
    NE: "top_right_corner",
}
_MATCH_CORNERS_AND_SIDES = 0


def tileset_file(format: str, atlas: Atlas) -> bytes:
    size = atlas.tileset.size
    terrain = [
        f"terrain_set_0/mode = {_MATCH_CORNERS_AND_SIDES}",
        'terrain_set_0/terrain_0/name = "wall"',
        "terrain_set_0/terrain_0/color = Color(0.91, 0.35, 0.05, 1)",
    ]
    lines = [
        '[gd_resource type="TileSet" load_steps=3 format=3]\n',
        f'[ext_resource type="Texture2D" path={string(relative(atlas.image))} id="1"]\n',
        '[sub_resource type="TileSetAtlasSource" id="atlas"]',
        'texture = ExtResource("1")',
        f"margins = Vector2i({atlas.extrude}, {atlas.extrude})",
        f"separation = Vector2i({2 * atlas.extrude}, {2 * atlas.extrude})",
        f"texture_region_size = Vector2i({size}, {size})",
        *(line for entry in atlas.entries() for line in _tile(entry, atlas)),
        "\n[resource]",
        f"tile_size = Vector2i({size}, {size})",
        "physics_layer_0/collision_layer = 1",
        *(terrain if atlas.tileset.autotiled else []),
        'sources/0 = SubResource("atlas")',
        f'metadata/{STAMP_KEY} = "{atlas.stamp}"\n',
    ]
    return "\n".join(lines).encode()


def _tile(entry: AtlasTile, atlas: Atlas) -> Iterator[str]:
    row, column = divmod(entry.tile, atlas.tileset.columns)
    key = f"{column}:{row}/0"
    yield f"{key} = 0"
    if entry.mask is not None:
        yield f"{key}/terrain_set = 0"
        yield f"{key}/terrain = 0"
    if entry.weight != 1:
        yield f"{key}/probability = {entry.weight:.4f}"
    if entry.role == "wall":
        # Points count from the tile's centre.
        half = atlas.tileset.size / 2
        corners = number_list(-half, -half, half, -half, half, half, -half, half)
        yield f"{key}/physics_layer_0/polygon_0/points = PackedVector2Array({corners})"
    for bit, side in _PEERING_BITS.items():
        if bit & (entry.mask or 0):
            yield f"{key}/terrains_peering_bit/{side} = 0"


def number_list(*values: float) -> str:
    return ", ".join(f"{value:.1f}".removesuffix(".0") for value in values)


def string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
