"""A set of square tiles, and the part that each plays in a level.

Tile numbers are a promise: levels and edited tileset files hold them. `assemble` puts the basic tiles at fixed
numbers, and all others in the rows below.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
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

# A wall or a pool that moves in any look takes this many places in every look, so that a level can change looks.
_SLOT = 4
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


Variants = tuple[Variant, ...]


class DualGrid(NamedTuple):
    """Walls drawn half a tile off the grid, each tile where four places meet."""

    tiles: tuple[int, ...]
    """16, by the corners that are wall: NW 1, NE 2, SE 4 and SW 8."""
    solid: int | None = None
    """A clear tile for the wall's own place, by which a game knows it."""


def dual_shift(size: int) -> int:
    """How many pixels up and to the left a dual grid is drawn."""
    return size - size // 2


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
    walls: Mapping[int, Variants]
    """For each of the 47 masks, the plain tile and then any others. The floor shows through them."""
    floors: Variants
    """Opaque, and fit to lie under a wall. The first is the plainest."""
    start: int
    goal: int
    solution: int
    decorations: Variants = ()
    """Floor tiles with something on them, weighted against `floors`, for places with no wall or marker."""
    columns: int = COLUMNS
    sprites: Mapping[str, Variants] = field(default_factory=dict)
    """The tiles of each object, such as key or door_shut. The floor shows through them."""
    pool: Pool | None = None
    dual: DualGrid | None = None
    """If there is one, a level's walls are drawn with it."""
    animations: Mapping[int, int] = field(default_factory=dict)
    """For a tile that moves, how many frames it has: itself, and the tiles to its right."""
    stills: Mapping[int, int] = field(default_factory=dict)
    """For a tile that has left the basic rows to make room for its frames, the basic tile that shows the first."""
    basic: int = 0
    """How many of the tiles are basic."""
    own: int = 0
    """How many, from the first, are the frames of the user's sheet."""

    @property
    def size(self) -> int:
        return int(self.tiles.shape[1])

    @property
    def autotiled(self) -> bool:
        """Whether each mask has a tile of its own."""
        return len({variants[0].tile for variants in self.walls.values()}) == len(MASKS)

    @cached_property
    def uniform_walls(self) -> bool:
        """Whether all walls look the same, so that a picture need not work out their masks."""
        first, *others = {variant.tile for variants in self.walls.values() for variant in variants}
        return all(np.array_equal(self.tiles[first], self.tiles[other]) for other in others)

    def frames(self, tile: int) -> Pixels:
        """(frames, size, size, 4): one frame for a tile that does not move."""
        return self.tiles[tile : tile + self.animations.get(tile, 1)]


class Rows:
    """An atlas being filled. An animation's frames stay in one row, as Godot needs."""

    def __init__(self, size: int, columns: int = COLUMNS) -> None:
        self.columns, self.blank = columns, np.zeros((size, size, 4), np.uint8)
        self.tiles: list[Pixels] = []
        self.animations: dict[int, int] = {}

    def add(self, picture: Pixels, places: int = 1) -> int:
        """Gives the number of its first frame. Frames repeat to fill `places`. One too long for a row stands still."""
        frames = _frames(picture)
        frames = frames if len(frames) <= self.columns else frames[:1]
        places = max(places, len(frames))
        if len(self.tiles) % self.columns + places > self.columns:
            self.end_row()
        tile = len(self.tiles)
        self.tiles += [frames[place % len(frames)] for place in range(places)]
        if len(frames) > 1:
            self.animations[tile] = len(frames)
        return tile

    def end_row(self) -> int:
        """Gives the number of tiles so far."""
        self.tiles += [self.blank] * (-len(self.tiles) % self.columns)
        return len(self.tiles)

    def finished(self) -> Pixels:
        self.end_row()
        return np.stack(self.tiles)


def assemble(
    walls: Mapping[int, Weighted] | Weighted,
    floors: Weighted,
    start: Pixels,
    goal: Pixels,
    solution: Pixels,
    decorations: Weighted = (),
    sprites: Mapping[str, Pixels | Weighted] | None = None,
    pool: tuple[str, Mapping[int, Pixels]] | None = None,
    corners: Pixels | None = None,
) -> Tileset:
    """The basic tiles, then further variants, a dual grid's `corners`, the pool and the sprites, in whole rows.

    The basic tiles are the 12x4 walls, start, goal, solution mark, the first 8 floors, the first 5 decorations, and
    the first few variants of the commonest walls. Give at least those, in their order; any more may follow them.
    Rock behind thick walls is the variants of mask 255. Walls that do not join up are given without masks.

    `sprites` holds see-through frames, (frames, size, size, 4), by name: door_open, door_shut, door_locked, key,
    door_locked_2, key_2 and so on, stairs_up, stairs_down, chest, chest_open, hero, enemy, enemy_2, enemy_3, pellet,
    torch, and props by their own names. `pool` is a name, and frames for each of the 47 masks, through which the floor
    shows. Walls and pools have up to 4 frames, and sprites up to 12.
    """
    rows, stills = Rows(len(start)), {}

    def basic_places(pictures: Weighted) -> list[int]:
        return [rows.add(_frames(picture)[0]) for picture, _ in pictures]

    def variants(pictures: Weighted, places: Sequence[int] = ()) -> Variants:
        chosen = []
        for index, (picture, weight) in enumerate(pictures):
            moves, is_basic = picture.ndim == 4, index < len(places)
            tile = places[index] if is_basic and not moves else rows.add(picture, _SLOT if moves else 1)
            if is_basic and moves:
                stills[tile] = places[index]
            chosen.append(Variant(tile, weight))
        return tuple(chosen)

    by_mask, order = (walls, WALL_ORDER) if isinstance(walls, Mapping) else ({0: walls}, (0,))
    basic_places([(rows.blank, 0) if mask is None else by_mask[mask][0] for mask in order])
    markers = rows.add(start), rows.add(goal), rows.add(solution)
    floor_places = basic_places(floors[:_BASIC_FLOORS])
    decoration_places = basic_places(decorations[:_BASIC_DECORATIONS])
    wall_places = {
        mask: [place, *basic_places(by_mask[mask][1 : _BASIC_WALLS.get(mask, 1)])]
        for place, mask in enumerate(order)
        if mask is not None
    }
    basic = rows.end_row() if by_mask is walls else len(rows.tiles)

    floor_variants, decoration_variants = variants(floors, floor_places), variants(decorations, decoration_places)
    wall_variants = {mask: variants(by_mask[mask], places) for mask, places in wall_places.items()}
    if by_mask is walls:
        # GameMaker never draws tile 0, so Tiled's maps use this copy. With no weight, it is chosen nowhere else.
        wall_variants[MASKS[0]] += (Variant(rows.add(rows.tiles[0]), 0),)
    rows.end_row()
    dual = None if corners is None else DualGrid(tuple(map(rows.add, corners)), rows.add(rows.blank))
    rows.end_row()
    pool_tiles = Pool(pool[0], {mask: rows.add(pool[1][mask], _SLOT) for mask in MASKS}) if pool else None
    rows.end_row()
    sprite_variants = {
        name: tuple(Variant(rows.add(picture), weight) for picture, weight in _weighted(pictures))
        for name, pictures in (sprites or {}).items()
    }
    return Tileset(
        rows.finished(),
        {mask: wall_variants.get(mask, wall_variants[0]) for mask in MASKS},
        floor_variants,
        *markers,
        decoration_variants,
        sprites=sprite_variants,
        pool=pool_tiles,
        dual=dual,
        animations=rows.animations,
        stills=stills,
        basic=basic,
    )


def _weighted(pictures: Pixels | Weighted) -> Weighted:
    return [(pictures, 1.0)] if isinstance(pictures, np.ndarray) else pictures


def _frames(picture: Pixels) -> Pixels:
    return picture.reshape(-1, *picture.shape[-3:])
