"""Godot 4's TileSet resource."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np

from mazeart.drawing.colours import rgb
from mazeart.tilesets.atlas import Atlas, relative
from mazeart.tilesets.atlas_stamps import STAMP_KEY
from mazeart.tilesets.masks import NE, NW, SE, SW, E, N, S, W
from mazeart.tilesets.roles import Box, Role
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
    opaque = _opaque(atlas)
    shadows = {boxes: number for number, boxes in enumerate(dict.fromkeys(opaque.values()), 1)}
    occluders = {tile: shadows[boxes] for tile, boxes in opaque.items()}
    tiles = sorted({*atlas.roles, *_own_frames(atlas.tileset)})
    lines = [
        f'[gd_resource type="TileSet" load_steps={3 + len(shadows)} format=3]\n',
        f'[ext_resource type="Texture2D" path={string(relative(atlas.image))} id="1"]\n',
        *(occluder(f"shadow{number}", boxes, size) for boxes, number in shadows.items()),
        '[sub_resource type="TileSetAtlasSource" id="atlas"]',
        'texture = ExtResource("1")',
        f"margins = Vector2i({atlas.margin}, {atlas.margin})",
        f"separation = Vector2i({atlas.spacing}, {atlas.spacing})",
        f"texture_region_size = Vector2i({size}, {size})",
        *(line for tile in tiles for line in _tile(tile, atlas, occluders.get(tile))),
        "\n[resource]",
        f"tile_size = Vector2i({size}, {size})",
        "occlusion_layer_0/light_mask = 1",
        "physics_layer_0/collision_layer = 1",
        *(["physics_layer_1/collision_layer = 2"] if atlas.tileset.pool else []),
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


def _opaque(atlas: Atlas) -> dict[int, tuple[Box, ...]]:
    """What collides stops light, but for the clear tile under a dual grid, which stays when the grid is repainted."""
    clear = atlas.tileset.dual.solid if atlas.tileset.dual else None
    return {tile: role.boxes for tile, role in atlas.roles.items() if role.boxes and tile != clear}


def occluder(id: str, boxes: tuple[Box, ...], size: int) -> str:
    """One outline, since a tile has only one in Godot 4.3. Boxes are a whole tile, or quarters that meet."""
    sides = [side for box in boxes for side in pairwise(_round(box, size))]
    outer = [side for side in sides if side[::-1] not in sides]
    # Quarters that touch at a corner alone are walked as a figure of eight, from where they meet.
    points = [Counter(first for first, _ in outer).most_common(1)[0][0]]
    while outer:
        outer.remove(side := next(side for side in outer if side[0] == points[-1]))
        points.append(side[1])
    outline = number_list(*chain(*points[:-1]))
    return f'[sub_resource type="OccluderPolygon2D" id="{id}"]\npolygon = PackedVector2Array({outline})\n'


def _round(box: Box, size: int) -> list[tuple[float, float]]:
    """Its corners, clockwise and back to the first, from the tile's centre."""
    left, top = box[0] - size / 2, box[1] - size / 2
    right, bottom = left + box[2], top + box[3]
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


@lru_cache(maxsize=16)
def _corners(box: Box, size: int) -> str:
    return number_list(*chain(*_round(box, size)[:-1]))


def _terrain_sets(atlas: Atlas) -> Iterator[str]:
    for number, terrain in enumerate(atlas.terrains):
        colour = ", ".join(f"{channel / 255:.2f}" for channel in rgb(terrain.colour))
        yield f"terrain_set_{number}/mode = {_TERRAIN_MODES[terrain.matches]}"
        yield f"terrain_set_{number}/terrain_0/name = {string(terrain.paints)}"
        yield f"terrain_set_{number}/terrain_0/color = Color({colour}, 1)"


def _tile(tile: int, atlas: Atlas, shadow: int | None) -> Iterator[str]:
    row, column = divmod(tile, atlas.tileset.columns)
    for frame in range(atlas.tileset.animations.get(tile, 0)):
        yield f"{column}:{row}/animation_frame_{frame}/duration = {FRAME_MS / 1000}"
    key, role = f"{column}:{row}/0", atlas.roles.get(tile, Role(""))
    yield f"{key} = 0"
    if role.weight != 1:
        yield f"{key}/probability = {role.weight:.4f}"
    if shadow:
        yield f'{key}/occlusion_layer_0/polygon = SubResource("shadow{shadow}")'
    size, pool = atlas.tileset.size, atlas.tileset.pool
    # A pool stops only the bodies that ask for it, by their collision mask.
    layer, boxes = (1, ((0, 0, size, size),)) if pool and tile in pool.tiles.values() else (0, role.boxes)
    for number, box in enumerate(boxes):
        yield f"{key}/physics_layer_{layer}/polygon_{number}/points = PackedVector2Array({_corners(box, size)})"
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
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\r", "\\r") + '"'
