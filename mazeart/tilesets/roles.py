"""What each tile of a set is for, in the terms that engines share: types, collision boxes and terrains."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from mazeart.tilesets.frames import MARKERS
from mazeart.tilesets.masks import MASKS, NE, NW, SE, SIDES, SW
from mazeart.tilesets.tileset import Tileset, dual_shift

Box = tuple[int, int, int, int]
"""Left, top, width and height, in a tile's pixels."""

# In the order of a dual tile's bits.
_CORNERS = NW, NE, SE, SW
_WALL_COLOUR, _POOL_COLOUR = "#e8590c", "#12b886"


class Role(NamedTuple):
    type: str
    """wall, wall_art, floor, decoration, start, goal, solution, or the name of the pool or of a sprite."""
    weight: float = 1.0
    boxes: tuple[Box, ...] = ()
    """What it blocks."""


class TerrainSet(NamedTuple):
    name: str
    paints: str
    colour: str
    matches: Literal["mixed", "corner", "edge"]
    tiles: Mapping[int, int]
    """For each tile, the neighbour bits of the sides and corners that the terrain reaches."""


def roles_of(tileset: Tileset) -> dict[int, Role]:
    """By tile, in order. A user's frame may play several parts, and is typed by the first."""
    roles: dict[int, Role] = {}
    for tile, role in _parts(tileset):
        roles.setdefault(tile, role)
    roles |= {still: roles[tile] for tile, still in tileset.stills.items()}
    return dict(sorted(roles.items()))


def _parts(tileset: Tileset) -> Iterator[tuple[int, Role]]:
    whole = ((0, 0, tileset.size, tileset.size),)
    for variants in tileset.walls.values():
        yield from ((tile, Role("wall", weight, whole)) for tile, weight in variants)
    if dual := tileset.dual:
        yield from ((tile, Role("wall_art", 1, _quarters(key, tileset.size))) for key, tile in enumerate(dual.tiles))
        if dual.solid is not None:
            yield dual.solid, Role("wall", 1, whole)
    yield from ((tile, Role("floor", weight)) for tile, weight in tileset.floors)
    yield from ((tile, Role("decoration", weight)) for tile, weight in tileset.decorations)
    yield from ((getattr(tileset, marker), Role(marker)) for marker in MARKERS)
    if tileset.pool:
        yield from ((tile, Role(tileset.pool.name)) for tile in tileset.pool.tiles.values())
    for name, variants in tileset.sprites.items():
        yield from ((tile, Role(name, weight)) for tile, weight in variants)


def _quarters(corners: int, size: int) -> tuple[Box, ...]:
    near = dual_shift(size)
    far = size - near
    boxes = (0, 0, near, near), (near, 0, far, near), (near, near, far, far), (0, near, near, far)
    return tuple(box for bit, box in enumerate(boxes) if corners >> bit & 1)


def terrains_of(tileset: Tileset) -> Iterator[TerrainSet]:
    """Walls of one picture have none."""
    plain = {variants[0].tile for variants in tileset.walls.values()}
    if len(plain) > 1:
        mixed = len(plain) == len(MASKS)
        tiles = {tile: mask if mixed else mask & SIDES for mask in MASKS for tile, _ in tileset.walls[mask]}
        yield TerrainSet("walls", "wall", _WALL_COLOUR, "mixed" if mixed else "edge", tiles)
    if tileset.dual:
        bits = [sum(corner for bit, corner in enumerate(_CORNERS) if key >> bit & 1) for key in range(16)]
        tiles = dict(zip(tileset.dual.tiles, bits, strict=True))
        yield TerrainSet("wall_art" if plain else "walls", "wall", _WALL_COLOUR, "corner", tiles)
    if pool := tileset.pool:
        yield TerrainSet(pool.name, pool.name, _POOL_COLOUR, "mixed", {tile: mask for mask, tile in pool.tiles.items()})
