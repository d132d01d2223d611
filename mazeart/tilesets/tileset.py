"""A set of square tiles, and the part that each plays in a level.

Tile numbers are a promise: levels and edited tileset files hold them. `assemble` puts the basic tiles at fixed
numbers, and all others in the rows below.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.masks import COLUMNS, MASKS, WALL_ORDER, E, N, S, W, reduced

Pixels = NDArray[np.uint8]
"""RGBA, with the channel last."""

Weighted = Sequence[tuple[Pixels, float]]
"""Pictures for one place, and their odds. Each is (size, size, 4), or (frames, size, size, 4) if it moves.

A wall whose weight is under 1 is a feature, such as a banner or a torch, and a level keeps features apart.
"""

FRAME_MS = 200
"""How long each frame of an animation shows."""

# How many variants of each kind are basic tiles. Changing one renumbers tiles that levels hold.
_BASIC_FLOORS, _BASIC_DECORATIONS = 8, 5
_BASIC_WALLS = {
    **{E | W: 7, N | S: 6, 255: 16},
    **dict.fromkeys((S | E, S | W, N | E, N | W, E, W), 2),
    **{reduced(255 - side): 4 for side in (N, E, S, W)},
}


class Variant(NamedTuple):
    tile: int
    weight: float = 1.0
    """Its odds against the others that could stand in the same place."""


class Pool(NamedTuple):
    """A second terrain, which lies on the floor and joins up as walls do."""

    name: str
    """Such as water, lava or pit."""
    tiles: Mapping[int, int]
    """The tile for each of the 47 masks."""


@dataclass(frozen=True, eq=False)
class Tileset:
    tiles: Pixels
    """(count, size, size, 4). A tile's number is its place here, and in the atlas, row by row."""
    walls: Mapping[int, tuple[Variant, ...]]
    """For each of the 47 masks, the plain tile and then any others. The floor shows through them."""
    floors: tuple[Variant, ...]
    """Opaque, and fit to lie under a wall. The first is the plainest."""
    start: int
    goal: int
    solution: int
    decorations: tuple[Variant, ...] = ()
    """Floor tiles with something on them, weighted against `floors`, for places with no wall or marker."""
    columns: int = COLUMNS
    sprites: Mapping[str, int] = field(default_factory=dict)
    """The tile of each object, such as key or door_shut. The floor shows through them."""
    pool: Pool | None = None
    animations: Mapping[int, int] = field(default_factory=dict)
    """For a tile that moves, how many frames it has: itself, and the tiles to its right."""
    stills: Mapping[int, int] = field(default_factory=dict)
    """For a tile that moves, the basic tile that shows its first frame, if there is one."""
    basic: int = 0
    """How many tiles the rows of basic tiles hold."""

    @property
    def size(self) -> int:
        return int(self.tiles.shape[1])

    @property
    def autotiled(self) -> bool:
        """Whether each mask has a tile of its own, as a Wang set needs."""
        return len({variants[0].tile for variants in self.walls.values()}) == len(MASKS)

    @property
    def uniform_walls(self) -> bool:
        """Whether all walls look the same, so that a picture need not work out their masks."""
        walls = self.tiles[[variant.tile for variants in self.walls.values() for variant in variants]]
        return bool((walls == walls[0]).all())

    def frames(self, tile: int) -> Pixels:
        """(frames, size, size, 4): one frame for a tile that does not move."""
        return self.tiles[tile : tile + self.animations.get(tile, 1)]


class Rows:
    """An atlas being filled. An animation's frames stay in one row, as Godot needs."""

    def __init__(self, size: int, columns: int = COLUMNS) -> None:
        self.columns, self.blank = columns, np.zeros((size, size, 4), np.uint8)
        self.tiles: list[Pixels] = []
        self.animations: dict[int, int] = {}

    def add(self, picture: Pixels) -> int:
        """Gives the number of its first frame."""
        frames = _frames(picture)
        if len(self.tiles) % self.columns + len(frames) > self.columns:
            self.end_row()
        tile = len(self.tiles)
        self.tiles.extend(frames)
        if len(frames) > 1:
            self.animations[tile] = len(frames)
        return tile

    def end_row(self) -> int:
        """Gives the number of tiles so far."""
        self.tiles += [self.blank] * (-len(self.tiles) % self.columns)
        return len(self.tiles)


def assemble(
    walls: Mapping[int, Weighted],
    floors: Weighted,
    start: Pixels,
    goal: Pixels,
    solution: Pixels,
    decorations: Weighted = (),
    sprites: Mapping[str, Pixels] | None = None,
    pool: tuple[str, Mapping[int, Pixels]] | None = None,
) -> Tileset:
    """The basic tiles, then further variants, the sprites and the pool, in whole rows.

    The basic tiles are the 12x4 walls, start, goal, solution mark, the first 8 floors, the first 5 decorations, and
    the first few variants of the commonest walls. Give at least those, in their order; any more may follow them.
    Rock behind thick walls is the variants of mask 255.

    `sprites` holds see-through frames, (frames, size, size, 4), by name: door_open, door_shut, door_locked, key,
    door_locked_2, key_2 and so on, stairs_up, stairs_down, chest, chest_open, hero, enemy, enemy_2, enemy_3, pellet,
    torch, and props by their own names. `pool` is a name, and frames for each of the 47 masks, through which the floor
    shows. An animation has at most 12 frames, and 2, 3, 4 or 6 fill rows without gaps.
    """
    rows = Rows(len(start))
    for mask in WALL_ORDER:
        rows.add(rows.blank if mask is None else _frames(walls[mask][0][0])[0])
    markers = rows.add(start), rows.add(goal), rows.add(solution)

    def basic_places(pictures: Weighted) -> list[int]:
        return [rows.add(_frames(picture)[0]) for picture, _ in pictures]

    floor_places, decoration_places = (
        basic_places(floors[:_BASIC_FLOORS]),
        basic_places(decorations[:_BASIC_DECORATIONS]),
    )
    wall_places = {
        mask: [WALL_ORDER.index(mask), *basic_places(walls[mask][1 : _BASIC_WALLS.get(mask, 1)])] for mask in MASKS
    }
    basic = rows.end_row()
    stills = {}

    def variants(pictures: Weighted, places: list[int]) -> tuple[Variant, ...]:
        chosen = []
        for index, (picture, weight) in enumerate(pictures):
            stays = index < len(places) and len(_frames(picture)) == 1
            chosen.append(Variant(places[index] if stays else rows.add(picture), weight))
            if index < len(places) and not stays:
                stills[chosen[-1].tile] = places[index]
        return tuple(chosen)

    floor_variants, decoration_variants = variants(floors, floor_places), variants(decorations, decoration_places)
    wall_variants = {mask: variants(walls[mask], wall_places[mask]) for mask in MASKS}
    rows.end_row()
    sprite_tiles = {name: rows.add(frames) for name, frames in (sprites or {}).items()}
    rows.end_row()
    pool_tiles = pool and Pool(pool[0], {mask: rows.add(pool[1][mask]) for mask in MASKS})
    rows.end_row()
    return Tileset(
        np.stack(rows.tiles),
        wall_variants,
        floor_variants,
        *markers,
        decoration_variants,
        sprites=sprite_tiles,
        pool=pool_tiles,
        animations=rows.animations,
        stills=stills,
        basic=basic,
    )


def _frames(picture: Pixels) -> Pixels:
    return picture.reshape(-1, *picture.shape[-3:])
