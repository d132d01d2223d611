"""Tiles put together from quarters of other tiles, and the way between walls and a dual grid."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.autotiles.layouts import CORNER_NE, CORNER_NW, CORNER_SE, CORNER_SW
from mazeart.tilesets.masks import MASKS, NE, NW, SE, SIDES, SW, E, N, S, W, reduced
from mazeart.tilesets.tileset import Pixels

FULL = 255


class Quarter(NamedTuple):
    """A quarter of a tile, and the three neighbours that decide how it looks."""

    x: int
    y: int
    beside: int
    beyond: int
    """Above a top quarter, or below a bottom one."""
    corner: int

    @property
    def bits(self) -> int:
        return self.beside | self.beyond | self.corner

    def area(self, size: int) -> tuple[slice, slice]:
        halves = slice(0, size // 2), slice(size // 2, size)
        return halves[self.y], halves[self.x]

    def purest(self, mask: int) -> int:
        """The mask to take this quarter from, to look as in `mask`.

        It is the same on its left and right, as most walls of a maze are thin. Its other half is walled in, so that no
        tall face reaches into this one.
        """
        mirror = next(each for each in QUARTERS if each.y == self.y and each.x != self.x)
        twin = sum(theirs for mine, theirs in zip(self[2:], mirror[2:], strict=True) if mask & mine)
        return reduced(mask & self.bits | twin | FULL & ~(self.bits | mirror.bits))

    @property
    def cells(self) -> dict[int, int]:
        """For its own cell (0) and each neighbour, the corner of the dual tile that covers this quarter."""
        corners = (CORNER_SE, CORNER_SW), (CORNER_NE, CORNER_NW)
        steps = {0: (0, 0), self.beside: (1, 0), self.beyond: (0, 1), self.corner: (1, 1)}
        return {bit: corners[self.y ^ down][self.x ^ across] for bit, (across, down) in steps.items()}


QUARTERS = Quarter(0, 0, W, N, NW), Quarter(1, 0, E, N, NE), Quarter(0, 1, W, S, SW), Quarter(1, 1, E, S, SE)


def completed(drawn: Mapping[int, Pixels]) -> Pixels:
    """A tile for each of MASKS: the one that is drawn, or else one made from quarters of those."""
    return np.stack([drawn[mask] if mask in drawn else from_quarters(drawn, mask) for mask in MASKS])


def from_quarters(drawn: Mapping[int, Pixels], mask: int) -> Pixels:
    tile = np.empty_like(next(iter(drawn.values())))
    for quarter in QUARTERS:
        area = quarter.area(len(tile))
        tile[area] = _source(drawn, mask, quarter)[area]
    return tile


def _source(drawn: Mapping[int, Pixels], mask: int, quarter: Quarter) -> Pixels:
    """Of the tiles whose quarter looks as it should, the one most like `mask`, since art runs across quarters."""
    if alike := [other for other in drawn if not (other ^ mask) & quarter.bits]:
        return drawn[min(alike, key=lambda other: (((other ^ mask) & SIDES).bit_count(), (other ^ mask).bit_count()))]
    if mask & quarter.corner:
        # A set of sides alone has no fill.
        return _source(drawn, mask & SIDES, quarter)
    # An island has no inner corners: its two edges are mitred, as in a picture frame.
    upright, level = (_source(drawn, reduced(FULL & ~side), quarter) for side in (quarter.beside, quarter.beyond))
    depths = np.minimum(np.arange(len(level)), np.arange(len(level))[::-1])
    return np.where((depths > depths[:, None])[..., None], upright, level)


def can_complete(masks: set[int]) -> bool:
    """Whether every quarter is there as an outer corner, as both edges, and as an inner corner or fill."""
    return all(
        {0, quarter.beside, quarter.beyond, quarter.beside | quarter.beyond}
        <= {mask & quarter.bits & SIDES for mask in masks}
        for quarter in QUARTERS
    )


def walls_of(corners: Pixels) -> Pixels:
    """What a dual grid shows within a wall's own cell, for each of MASKS."""
    size = corners.shape[1]
    on_grid = np.roll(corners, size // 2, axis=(1, 2))
    walls = np.empty((len(MASKS), *corners.shape[1:]), np.uint8)
    for wall, mask in zip(walls, MASKS, strict=True):
        for quarter in QUARTERS:
            key = sum(corner for bit, corner in quarter.cells.items() if mask & bit == bit)
            wall[quarter.area(size)] = on_grid[key][quarter.area(size)]
    return walls


def has_edges_midway(drawn: Mapping[int, Pixels]) -> bool:
    """Whether an island's shore runs through the middle of its tiles, so that quarters leave a thin wall no body."""
    fill, depths = drawn[FULL].mean(axis=(0, 1)), []
    for turn, side in enumerate((N, E, S, W)):
        lines = np.rot90(drawn[reduced(FULL & ~side)], turn).mean(axis=1)
        is_ground = np.abs(lines - lines[0]).max(axis=1) < np.abs(fill - lines[0]).max() / 2
        depths.append(is_ground.argmin() / len(lines))
    return bool(min(depths) >= 0.25 and np.mean(depths) >= 0.4)


def as_corners(walls: Pixels, ground: Pixels) -> Pixels:
    """The tiles of such an island are those of a dual grid, just as they are."""
    whole = {CORNER_NW: N | NW | W, CORNER_NE: N | NE | E, CORNER_SE: S | SE | E, CORNER_SW: S | SW | W}
    masks = [reduce(or_, (bits for corner, bits in whole.items() if key & corner)) for key in range(1, 16)]
    return np.stack([ground, *(walls[MASKS.index(mask)] for mask in masks)])


def corners_of(walls: Mapping[int, Pixels], floor: Pixels) -> Pixels:
    """The 16 tiles of a dual grid that draws the same picture as the walls on that floor."""
    size = len(floor)
    on_grid = np.stack([floor] * 16)
    for key, tile in enumerate(on_grid):
        for quarter in QUARTERS:
            if key & quarter.cells[0]:
                mask = sum(bit for bit, corner in quarter.cells.items() if key & corner)
                tile[quarter.area(size)] = walls[quarter.purest(mask)][quarter.area(size)]
    return np.roll(on_grid, -(size // 2), axis=(1, 2))
