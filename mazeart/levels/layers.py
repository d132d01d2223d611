"""Which tile lies where. The PNG and every engine's files are made from these same layers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.kernels.rng import Rng
from mazeart.levels.model import Level
from mazeart.tilesets.bands import bands
from mazeart.tilesets.masks import REDUCED, STEPS
from mazeart.tilesets.tileset import Tileset, Variant

TileNumbers = NDArray[np.uint8 | np.uint16]
"""For each place, its tile's number plus one, or 0 for no tile: Tiled's own numbering."""

# Variants follow a patch of random bytes that repeats, too far apart for a player to see.
_PATCH = (241, 251)


class Layer(NamedTuple):
    name: str
    numbers: TileNumbers
    visible: bool = True


@dataclass(frozen=True, eq=False)
class TileLayers:
    level: Level
    tileset: Tileset
    seed: int | str
    show_solution: bool
    show_markers: bool = True

    def __iter__(self) -> Iterator[Layer]:
        """From the bottom up."""
        yield Layer("floor", self.floor)
        yield Layer("walls", self.walls)
        yield Layer("markers", self._scattered(self.markers), self.show_markers)
        yield Layer("solution", self._scattered(self.solution), self.show_solution)

    @cached_property
    def floor(self) -> TileNumbers:
        """Under walls too, since it shows round them. Decorations keep clear of walls and markers."""
        tileset, luck = self.tileset, self._luck("floor")
        floor = self._repeated(self._odds(tileset.floors)[luck])
        if tileset.decorations:
            clear = ~self.level.walls
            clear[self.level.start[::-1]] = clear[self.level.goal[::-1]] = False
            np.copyto(floor, self._repeated(self._odds(tileset.floors + tileset.decorations)[luck]), where=clear)
        return floor

    @cached_property
    def walls(self) -> TileNumbers:
        by_mask = {mask: self._odds(variants) for mask, variants in self.tileset.walls.items()}
        table = np.stack([by_mask[mask] for mask in REDUCED.tolist()]).ravel()
        neighbours, luck = _neighbours(self.level.walls), self._repeated(self._luck("walls"))
        walls = np.empty(luck.shape, table.dtype)
        for band in bands(walls):
            walls[band] = table.take(neighbours[band].astype(np.uint16) << 8 | luck[band]) * self.level.walls[band]
        return walls

    @property
    def markers(self) -> dict[int, NDArray[np.int32]]:
        """The places of each tile."""
        places = np.array([[self.level.start], [self.level.goal]], np.int32)
        if self.level.start == self.level.goal:
            return {self.tileset.goal: places[1]}
        return {self.tileset.start: places[0], self.tileset.goal: places[1]}

    @property
    def solution(self) -> dict[int, NDArray[np.int32]]:
        return {self.tileset.solution: self.level.solution[1:-1]}

    @property
    def _dtype(self) -> np.dtype[np.uint8 | np.uint16]:
        return np.min_scalar_type(len(self.tileset.tiles))

    def _scattered(self, tiles: dict[int, NDArray[np.int32]]) -> TileNumbers:
        numbers = np.zeros(self.level.walls.shape, self._dtype)
        for tile, places in tiles.items():
            numbers[places[:, 1], places[:, 0]] = tile + 1
        return numbers

    def _odds(self, variants: Sequence[Variant]) -> TileNumbers:
        """The variant that each of the 256 values of a random byte picks."""
        tiles, weights = zip(*variants, strict=True)
        shares = np.cumsum(weights) / sum(weights)
        numbers: TileNumbers = np.array(tiles, self._dtype) + 1
        return numbers.take(np.searchsorted(shares, (np.arange(256) + 0.5) / 256))

    def _luck(self, layer: str) -> NDArray[np.uint8]:
        height, width = map(min, zip(_PATCH, self.level.walls.shape, strict=True))
        block = Rng(self.seed, f"{layer} tiles").block(height * width // 4 + 1)
        return np.frombuffer(block, np.uint8, height * width).reshape(height, width)

    def _repeated(self, patch: TileNumbers) -> TileNumbers:
        height, width = self.level.walls.shape
        strip = np.tile(patch, width // patch.shape[1] + 1)[:, :width]
        return strip.take(np.arange(height) % len(strip), axis=0)


def _neighbours(walls: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Each place's eight neighbour bits. Beyond the edge is open, as it is when an editor repaints a tile."""
    height, width = walls.shape
    around = np.pad(walls, 1).view(np.uint8)
    bits = np.zeros(walls.shape, np.uint8)
    for bit, (x, y) in STEPS.items():
        bits |= around[1 + y : 1 + y + height, 1 + x : 1 + x + width] * np.uint8(bit)
    return bits
