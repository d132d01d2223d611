"""Which tile lies where. The PNG and every engine's files are made from these same layers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.kernels.rng import Rng
from mazeart.levels.model import Level, index_of
from mazeart.levels.scattering import WIDEST_GAP, Scatter, repeated, share_of
from mazeart.tilesets.bands import bands
from mazeart.tilesets.masks import MASKS, REDUCED, STEPS, S
from mazeart.tilesets.tileset import Tileset, Variant, dual_shift

if TYPE_CHECKING:
    from mazeart.levels.sprites import Sprite

TileNumbers = NDArray[np.uint8 | np.uint16 | np.uint32]
"""For each place, its tile's number plus one, or 0 for no tile: Tiled's own numbering."""

_MASK_PLACES = np.array([MASKS.index(mask) for mask in REDUCED.tolist()])


class Layer(NamedTuple):
    name: str
    numbers: TileNumbers
    visible: bool = True
    shift: int = 0
    """Pixels up and to the left. A dual grid has it, and one more row and column than the level."""


@dataclass(frozen=True, eq=False)
class TileLayers:
    level: Level
    tileset: Tileset
    seed: int | str
    show_solution: bool
    show_markers: bool = True
    look: str = "dungeon"
    """The theme's `tiles.look`, which chooses the props' pictures."""
    number: int = 1
    """The level's place in its campaign."""
    names: tuple[str, ...] = ()
    """In a campaign, each level's file without its extension, such as level-01. Stairs lead to `names[to - 1]`."""

    def __iter__(self) -> Iterator[Layer]:
        """From the bottom up. The `sprites` are drawn over them all."""
        yield Layer("floor", self.floor)
        if self.pool is not None:
            yield Layer("pool", self.pool)
        yield Layer("walls", self.walls)
        if dual := self.tileset.dual:
            art = self._numbers(dual.tiles).take(wall_corners(self.level.walls))
            yield Layer("wall_art", art, shift=dual_shift(self.tileset.size))
        yield Layer("markers", self._scattered(self.markers), self.show_markers)
        yield Layer("solution", self._scattered(self.solution), self.show_solution)

    @cached_property
    def floor(self) -> TileNumbers:
        """Under walls too, since it shows round them. Decorations keep clear of walls and markers."""
        floors, decorations, shape = self.tileset.floors, self.tileset.decorations, self.level.walls.shape
        scatter = Scatter.for_share(share_of(decorations, floors))
        luck = scatter.luck(Rng(self.seed, "floor tiles"), shape)
        floor = repeated(self._numbers(scatter.odds(floors))[luck], shape)
        if decorations:
            level = self.level
            clear = ~(level.walls | level.wet)
            clear[index_of([level.start, level.goal, *(each.at for each in level.objects)])] = False
            np.copyto(floor, repeated(self._numbers(scatter.odds(floors, decorations))[luck], shape), where=clear)
        return floor

    @cached_property
    def walls(self) -> TileNumbers:
        field, dual = self.level.walls, self.tileset.dual
        if dual and dual.solid is not None:
            return field * self._numbers([dual.solid])
        scatter = Scatter(WIDEST_GAP)
        odds = [scatter.odds(*plain_and_features(self.tileset.walls[mask])) for mask in MASKS]
        table = self._numbers(np.stack(odds))[_MASK_PLACES].ravel()
        around = neighbours(field)
        luck = repeated(scatter.luck(Rng(self.seed, "walls tiles"), field.shape), field.shape)
        walls = np.empty(luck.shape, table.dtype)
        for band in bands(walls):
            walls[band] = table.take(around[band].astype(np.uint16) << 8 | luck[band]) * field[band]
        if self.level.room_uses:
            self._light_rooms(walls, around)
        return walls

    def _light_rooms(self, walls: TileNumbers, around: NDArray[np.uint8]) -> None:
        """The wall that faces the player has lamps in pairs, and in a special room a hanging between them."""
        # `plain` takes the chance features off a room's wall.
        field, plain, features = self.level.walls, np.arange(self.highest + 1, dtype=walls.dtype), {}
        for mask, variants in self.tileset.walls.items():
            features[mask] = [each.tile + 1 for each in plain_and_features(variants)[1]]
            if not mask & S:
                plain[features[mask]] = variants[0].tile + 1
        for (x, y, width, _), (role, _) in zip(self.level.rooms.tolist(), self.level.room_uses, strict=True):
            if not y or width < 3:
                continue
            near = np.s_[max(y - 3, 0) : y + 2, max(x - 2, 0) : x + width + 2]
            walls[near] = plain[walls[near]]
            for column, which in _wall_features(x, width, role).items():
                own = features[REDUCED[around[y - 1, column]]]
                if field[y - 1, column] and not field[y, column] and which < len(own):
                    walls[y - 1, column] = own[which]

    @cached_property
    def pool(self) -> TileNumbers | None:
        field, pool = self.level.pool, self.tileset.pool
        if field is None or not pool:
            return None
        table = self._numbers([pool.tiles[mask] for mask in MASKS])[_MASK_PLACES]
        return np.asarray(table[neighbours(field)] * field)

    @cached_property
    def sprites(self) -> "list[Sprite]":
        """Each of the level's objects, in their order, with its tile."""
        if not self.level.objects:
            return []
        from mazeart.levels.sprites import sprites_of

        return sprites_of(self.level, self.tileset, self.look)

    @property
    def markers(self) -> list[tuple[int, NDArray[np.int32]]]:
        """Each tile, and its places. Stairs take a marker's place."""
        tiles = {self.level.start: self.tileset.start, self.level.goal: self.tileset.goal}
        stairs = {each.at for each in self.level.objects if each.type == "stairs"}
        return [(tile, np.array([place], np.int32)) for place, tile in tiles.items() if place not in stairs]

    @property
    def solution(self) -> list[tuple[int, NDArray[np.int32]]]:
        places = self.level.solution[1:-1]
        if len(self.level.legs) > 1:
            places = places[(places != self.level.start).any(axis=1)]
        return [(self.tileset.solution, places)]

    @cached_property
    def highest(self) -> int:
        """The highest number that the floor or the walls may hold."""
        tileset = self.tileset
        return 1 + max(
            tile for each in (tileset.floors, tileset.decorations, *tileset.walls.values()) for tile, _ in each
        )

    def _numbers(self, tiles: Sequence[int] | NDArray[np.intp]) -> TileNumbers:
        """In the smallest type, which every tile of the floor and the walls shares."""
        numbers = np.add(tiles, 1)
        return numbers.astype(np.min_scalar_type(max(self.highest, numbers.max())))

    def _scattered(self, tiles: list[tuple[int, NDArray[np.int32]]]) -> TileNumbers:
        numbers = np.zeros(self.level.walls.shape, self._numbers([tile for tile, _ in tiles] or [0]).dtype)
        for tile, places in tiles:
            numbers[places[:, 1], places[:, 0]] = tile + 1
        return numbers


def _wall_features(left: int, width: int, role: str) -> dict[int, int]:
    """By column, which of its features a room's wall has: 0 is the lamp, and 1 and 2 are hangings."""
    has_hanging = role != "hall" and width % 2 == 1 and width > 5
    lamps = range((width - 1) // 2 - 2 - has_hanging, -1, -4) if width > 3 else [1]
    features = {left + offset: 0 for lamp in lamps for offset in (lamp, width - 1 - lamp)}
    return features | {left + width // 2: 1 if role == "boss" else 2} if has_hanging else features


def plain_and_features(variants: Sequence[Variant]) -> tuple[list[Variant], list[Variant]]:
    first, *others = variants
    return [first, *(each for each in others if each.weight >= 1)], [each for each in others if each.weight < 1]


def neighbours(walls: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Each place's eight neighbour bits. Beyond the edge is open, as it is when an editor repaints a tile."""
    height, width = walls.shape
    around = np.pad(walls, 1).view(np.uint8)
    bits = np.zeros(walls.shape, np.uint8)
    for bit, (x, y) in STEPS.items():
        bits |= around[1 + y : 1 + y + height, 1 + x : 1 + x + width] * np.uint8(bit)
    return bits


def wall_corners(walls: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Wherever four places meet, the edge too, which of them are walls: NW 1, NE 2, SE 4 and SW 8."""
    around = np.pad(walls, 1).view(np.uint8)
    return np.asarray(around[:-1, :-1] | around[:-1, 1:] << 1 | around[1:, 1:] << 2 | around[1:, :-1] << 3, np.uint8)
