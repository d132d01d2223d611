"""A set of square tiles, and the part that each plays in a level."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.masks import COLUMNS, MASKS, WALL_ORDER

Pixels = NDArray[np.uint8]
"""RGBA, with the channel last."""


class Variant(NamedTuple):
    tile: int
    weight: float = 1.0
    """Its odds against the others that could stand in the same place."""


Weighted = Sequence[tuple[Pixels, float]]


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


def assemble(
    walls: Mapping[int, Weighted],
    floors: Weighted,
    start: Pixels,
    goal: Pixels,
    solution: Pixels,
    decorations: Weighted = (),
) -> Tileset:
    """The 12x4 walls, then start, goal, solution mark, floors, decorations and further walls, in whole rows."""
    blank = np.zeros_like(start)
    tiles = [blank if mask is None else walls[mask][0][0] for mask in WALL_ORDER] + [start, goal, solution]

    def added(pictures: Weighted) -> tuple[Variant, ...]:
        first = len(tiles)
        tiles.extend(picture for picture, _ in pictures)
        return tuple(Variant(first + place, weight) for place, (_, weight) in enumerate(pictures))

    floor_variants, decoration_variants = added(floors), added(decorations)
    wall_variants = {
        mask: (Variant(WALL_ORDER.index(mask), walls[mask][0][1]), *added(walls[mask][1:])) for mask in MASKS
    }
    tiles += [blank] * (-len(tiles) % COLUMNS)
    first = len(WALL_ORDER)
    return Tileset(np.stack(tiles), wall_variants, floor_variants, first, first + 1, first + 2, decoration_variants)
