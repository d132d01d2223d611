"""Strands that never branch or cross, coaxed into covering the squares that are wanted.

Each cell is a mask of its open sides, and has two of them or none. The one move swaps the walls and the passages round
a corner where four cells meet. That bulges a strand, flattens it, moves a bend, or reconnects two strands. It is tried
at a quarter of all corners at once, and chance lets some bad moves through, so that gaps drift until they close.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.arrays import Numbers, components
from mazeart.grids.base import Flags, Indices
from mazeart.kernels.pieces import span
from mazeart.kernels.rng import Rng
from mazeart.mazes.graphs import to_flags, to_vec

Worth = NDArray[np.int16]
NORTH, EAST, SOUTH, WEST, END = 1, 2, 4, 8, 16
BARRED = -2000
"""The worth of a cell that no strand may enter."""

# The four cells round a corner: their row, their column, and their sides that meet there.
_ROUND = ((0, 0, EAST | SOUTH), (0, 1, WEST | SOUTH), (1, 0, EAST | NORTH), (1, 1, WEST | NORTH))
_QUARTERS = ((0, 0), (1, 1), (0, 1), (1, 0))
# Long walls must be common everywhere, since the picture's edge makes some.
_STRAIGHT, _MOST_STRAIGHT = 5, 9
_SPARE_LUCK = 4096


@cache
def _tables(sides: int, liking: int) -> tuple[Worth, Worth]:
    """For each mask, 1 if swapping these sides takes the cell and -1 if it leaves it; and the gain in shape."""
    masks = np.arange(2 * END)
    after = masks ^ sides
    is_whole = np.array([mask.bit_count() in (0, 2) for mask in after.tolist()])
    straight = liking * _is_straight(masks)
    gain = np.where(is_whole, straight[after] - straight, 2 * BARRED)
    return (np.sign(after) - np.sign(masks)).astype(np.int16), gain.astype(np.int16)


def _is_straight(masks: Numbers) -> Flags:
    return np.asarray((masks == NORTH | SOUTH) | (masks == EAST | WEST))


class CellStrands:
    def __init__(self, height: int, width: int, rng: Rng, like: "CellStrands | None" = None) -> None:
        """They come to run straight about as often as those that they are `like`."""
        self._liking, self._wanted = _STRAIGHT, like.straight_percent if like else None
        self.sides = np.zeros((height, width), np.uint8)
        self.rng = rng
        bits = np.frombuffer(rng.block(height * width // 4 + _SPARE_LUCK), "<u4")
        # Each step up is half as likely, and a third of the moves are not tried at all.
        self._luck = np.where(bits % 3, 32 - np.frexp(bits)[1], -100).astype(np.int16)

    @property
    def covered(self) -> Flags:
        return np.asarray(self.sides > 0)

    @property
    def straight_percent(self) -> int:
        return 100 * int(_is_straight(self.sides).sum()) // max(int(self.covered.sum()), 1)

    def lay(self, way: Indices) -> None:
        """A strand whose two ends stay where they are."""
        width, flat = self.sides.shape[1], self.sides.ravel()
        first, second = np.minimum(way[:-1], way[1:]), np.maximum(way[:-1], way[1:])
        is_level = second - first < width
        np.bitwise_or.at(flat, first, np.where(is_level, EAST, SOUTH).astype(np.uint8))
        np.bitwise_or.at(flat, second, np.where(is_level, WEST, NORTH).astype(np.uint8))
        flat[way[[0, -1]]] |= END

    def settle(self, worth: Worth, heats: list[int], reconnect: bool, pinned: Flags | None = None) -> None:
        """A sweep for each heat. Unless they may `reconnect`, no strand is made, lost, parted or joined."""
        pins = np.zeros_like(worth) if pinned is None else pinned * 1
        quarters = [
            (_round(self.sides, *at), np.array(_round(worth, *at)), ~np.any(_round(pins, *at), axis=0))
            for at in _QUARTERS
        ]
        for heat in heats:
            if self._wanted is not None:
                self._liking = min(max(_STRAIGHT + (self._wanted - self.straight_percent) // 2, 0), _MOST_STRAIGHT)
            tables = [_tables(sides, self._liking) for _, _, sides in _ROUND]
            for cells, worths, is_free in quarters:
                skip = self.rng.below(_SPARE_LUCK)
                luck = self._luck[skip : skip + cells[0].size].reshape(cells[0].shape)
                gain, changed = luck * np.int16(heat), np.zeros_like(luck)
                for masks, value, (taken, own) in zip(cells, worths, tables, strict=True):
                    index = masks.astype(np.intp)
                    change = taken.take(index)
                    gain += change * value + own.take(index)
                    changed += change * change
                swaps = (gain >= 0) & (luck >= 0) & is_free & (reconnect or changed == 2)
                _swap(cells, swaps)

    def passages(self) -> Flags:
        """In the order of a square grid's links."""
        return np.concatenate([(self.sides[:, :-1] & EAST).ravel(), (self.sides[:-1] & SOUTH).ravel()]) > 0

    def numbered(self, links: Indices) -> Numbers:
        """A number for each cell, which those of one strand share."""
        return components(self.sides.size, links[self.passages()]).reshape(self.sides.shape)

    def join(self, links: Indices) -> Numbers:
        """Splices strands wherever two run side by side, and numbers what is left."""
        numbers = self.numbered(links)
        for quarter in self.rng.shuffled(list(_QUARTERS)):
            cells, (first, *_, last) = _round(self.sides, *quarter), _round(numbers, *quarter)
            near, far = cells[0] & (EAST | SOUTH), cells[3] & (WEST | NORTH)
            is_pair = ((near == EAST) & (far == WEST)) | ((near == SOUTH) & (far == NORTH))
            places = np.flatnonzero(is_pair & (first != last))
            places = places[np.argsort(np.frombuffer(self.rng.block(len(places)), "<u4"), kind="stable")]
            pairs = np.stack([first.flat[places], last.flat[places]], axis=1)
            swaps = np.zeros(is_pair.shape, np.bool_)
            swaps.flat[places[to_flags(span(numbers.size, to_vec(pairs)))]] = True
            _swap(cells, swaps)
            numbers = components(int(numbers.max()) + 1, pairs)[numbers]
        return numbers


def _round(values: Numbers, top: int, left: int) -> list[Numbers]:
    """Views of the four cells round every other corner, across and down."""
    height, width = values.shape
    return [
        values[top + row : height - 1 + row : 2, left + column : width - 1 + column : 2] for row, column, _ in _ROUND
    ]


def _swap(cells: list[Numbers], swaps: Flags) -> None:
    for masks, (_, _, sides) in zip(cells, _ROUND, strict=True):
        masks ^= swaps * np.uint8(sides)
