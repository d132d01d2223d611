"""Godot 4's TileSet resource."""

from collections.abc import Iterator

import numpy as np

from mazeart.drawing.colours import rgb
from mazeart.tilesets.atlas import Atlas, relative
from mazeart.tilesets.masks import NE, NW, SE, SW, E, N, S, W
from mazeart.tilesets.roles import Role
from mazeart.tilesets.sharing import STAMP_KEY
from mazeart.tilesets.tileset import FRAME_MS, Tileset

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
_TERRAIN_MODES = {"mixed": 0, "corner": 1, "edge": 2}
_STRING = 4


def tileset_file(format: str, atlas: Atlas) -> bytes:
    size = atlas.tileset.size
    lines = [
        '[gd_resource type="TileSet" load_steps=3 format=3]\n',
        f'[ext_resource type="Texture2D" path={string(relative(atlas.image))} id="1"]\n',
        '[sub_resource type="TileSetAtlasSource" id="atlas"]',
        'texture = ExtResource("1")',
        f"margins = Vector2i({atlas.margin}, {atlas.margin})",
        f"separation = Vector2i({atlas.spacing}, {atlas.spacing})",
        f"texture_region_size = Vector2i({size}, {size})",
        *(line for tile in sorted({*atlas.roles, *_own_frames(atlas.tileset)}) for line in _tile(tile, atlas)),
        "\n[resource]",
        f"tile_size = Vector2i({size}, {size})",
        "physics_layer_0/collision_layer = 1",
        *_terrain_sets(atlas),
        'custom_data_layer_0/name = "type"',
        f"custom_data_layer_0/type = {_STRING}",
        'sources/0 = SubResource("atlas")',
        f'metadata/{STAMP_KEY} = "{atlas.stamp}"\n',
    ]
    return "\n".join(lines).encode()


def _own_frames(tileset: Tileset) -> list[int]:
    """Godot offers only the tiles that are declared, and a user wants all of their sheet."""
    return [int(tile) for tile in np.flatnonzero(tileset.tiles[: tileset.own, ..., 3].any(axis=(1, 2)))]


def _terrain_sets(atlas: Atlas) -> Iterator[str]:
    for number, terrain in enumerate(atlas.terrains):
        colour = ", ".join(f"{channel / 255:.2f}" for channel in rgb(terrain.colour))
        yield f"terrain_set_{number}/mode = {_TERRAIN_MODES[terrain.matches]}"
        yield f"terrain_set_{number}/terrain_0/name = {string(terrain.paints)}"
        yield f"terrain_set_{number}/terrain_0/color = Color({colour}, 1)"


def _tile(tile: int, atlas: Atlas) -> Iterator[str]:
    row, column = divmod(tile, atlas.tileset.columns)
    for frame in range(atlas.tileset.animations.get(tile, 0)):
        yield f"{column}:{row}/animation_frame_{frame}/duration = {FRAME_MS / 1000}"
    key, role = f"{column}:{row}/0", atlas.roles.get(tile, Role(""))
    yield f"{key} = 0"
    if role.weight != 1:
        yield f"{key}/probability = {role.weight:.4f}"
    # Points count from the tile's centre.
    half = atlas.tileset.size / 2
    for number, (x, y, width, height) in enumerate(role.boxes):
        left, top, right, bottom = x - half, y - half, x + width - half, y + height - half
        corners = number_list(left, top, right, top, right, bottom, left, bottom)
        yield f"{key}/physics_layer_0/polygon_{number}/points = PackedVector2Array({corners})"
    for number, terrain in enumerate(atlas.terrains):
        if (mask := terrain.tiles.get(tile)) is not None:
            yield f"{key}/terrain_set = {number}"
            yield f"{key}/terrain = 0"
            yield from (f"{key}/terrains_peering_bit/{side} = 0" for bit, side in _PEERING_BITS.items() if bit & mask)
    if role.type:
        yield f"{key}/custom_data_0 = {string(role.type)}"


def number_list(*values: float) -> str:
    return ", ".join(f"{value:.1f}".removesuffix(".0") for value in values)


def string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
