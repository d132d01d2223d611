"""Which parts of the page are still free for scenery, on a grid of small cells."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from mazeart.core.units import Box
from mazeart.drawing.paths import IDENTITY, Path, Points, Transform, apply
from mazeart.drawing.scene import Bitmap, Group, Item, Shape, Symbol, compose, scale_of

CELLS = 22
"""To one unit of scenery."""

# With a little air.
_HALF_CELL = 0.62
_WIDEST_ROOM = CELLS


class Footprint(NamedTuple):
    """The cells that a piece touches, around the cell that holds its middle."""

    rows: tuple[tuple[int, int], ...]
    """Each row's offset and its cells as bits, the widest first since it is the likeliest to collide."""
    left: int
    top: int
    foot: int
    room: int
    """A spot with less room than this cannot hold it."""


class FreeLand:
    def __init__(self, safe: Box, unit: float, obstacles: Iterable[tuple[Points, float]]) -> None:
        """Each obstacle is a polygon, and the distance to keep from it."""
        self.safe, self.cell = safe, unit / CELLS
        taken = self._blocked(obstacles)
        self.room = _room(~taken)
        # A row is one integer, so that a piece is tried with a shift and a mask for each of its rows.
        self._rows = [_bits(row) for row in taken]

    def _blocked(self, obstacles: Iterable[tuple[Points, float]]) -> NDArray[np.bool_]:
        from PIL import Image, ImageDraw

        size = int(self.safe.width / self.cell) + 2, int(self.safe.height / self.cell) + 2
        layers: dict[int, Image.Image] = {}
        pens = {}
        for polygon, distance in obstacles:
            # The extra cell covers what the rasteriser rounds away.
            reach = math.ceil(distance / self.cell) + 1
            if reach not in layers:
                layers[reach] = Image.new("1", size)
                pens[reach] = ImageDraw.Draw(layers[reach])
            corners = np.floor((polygon - self.safe[:2]) / self.cell) + 1
            pens[reach].polygon(corners.ravel().tolist(), 1, 1)
        taken = np.ones(size[::-1], bool)
        taken[1:-1, 1:-1] = False
        for reach, layer in layers.items():
            cells = np.asarray(layer)
            for step in range(reach):
                cells = _grown(cells, corners=step % 2 == 0)
            taken |= cells
        return taken

    def point(self, column: int, row: int) -> tuple[float, float]:
        return self.safe.left + (column - 0.5) * self.cell, self.safe.top + (row - 0.5) * self.cell

    def is_free(self, column: int, row: int) -> bool:
        return not self._rows[row] >> column & 1

    def claim(self, footprint: Footprint, column: int, row: int) -> bool:
        """Takes the cells if they are all free."""
        rows, shift = self._rows, column + footprint.left
        if shift < 0 or row + footprint.top < 0 or row + footprint.foot >= len(rows):
            return False
        for offset, bits in footprint.rows:
            if rows[row + offset] >> shift & bits:
                return False
        for offset, bits in footprint.rows:
            rows[row + offset] |= bits << shift
        return True


def _bits(row: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(row, bitorder="little").tobytes(), "little")


def _grown(cells: NDArray[np.bool_], corners: bool) -> NDArray[np.bool_]:
    wide = cells.copy()
    wide[:, 1:] |= cells[:, :-1]
    wide[:, :-1] |= cells[:, 1:]
    source = wide.copy() if corners else cells
    wide[1:] |= source[:-1]
    wide[:-1] |= source[1:]
    return wide


def _room(free: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Each cell's distance from the nearest taken one."""
    room, taken = np.zeros(free.shape, np.uint8), ~free
    for step in range(_WIDEST_ROOM):
        room += ~taken
        taken = _grown(taken, corners=step % 2 == 1)
    return room


@lru_cache(maxsize=1024)
def hull(symbol: Symbol) -> Points:
    """A convex polygon around the symbol's ink."""
    points = np.concatenate(list(_extremes(symbol.items, IDENTITY)))
    return np.asarray(shapely.get_coordinates(shapely.convex_hull(shapely.linestrings(points))))


_PEN = np.array([(np.cos(turn), np.sin(turn)) for turn in np.arange(6) * np.pi / 3]) / np.cos(np.pi / 6)


def _extremes(items: Iterable[Item], transform: Transform) -> Iterator[Points]:
    for item in items:
        if isinstance(item, Shape):
            # A curve lies within its control points.
            points = apply(transform, item.path.points)
            reach = item.width / 2 * scale_of(transform)
            yield (points[:, None] + _PEN * reach).reshape(-1, 2) if reach else points
        elif isinstance(item, Bitmap):
            yield apply(transform, Path.rectangle(item.box).points)
        elif not isinstance(item, Group):
            yield apply(compose(transform, item.transform), hull(item.symbol))
        elif not item.clip:  # A clipped group only colours the body before it.
            yield from _extremes(item.items, compose(transform, item.transform))


@lru_cache(maxsize=1024)
def middle(symbol: Symbol) -> tuple[float, float]:
    x, y = (hull(symbol).min(axis=0) + hull(symbol).max(axis=0)) / 2
    return float(x), float(y)


@lru_cache(maxsize=1024)
def _flanks(symbol: Symbol) -> tuple[Points, Points]:
    """The hull's left side in a mirror and its right side, each from the top down, around its middle."""
    ring = hull(symbol) - middle(symbol)
    rises = np.zeros(len(ring) + 1)
    rises[1:-1] = ring[1:, 1] - ring[:-1, 1]
    sides = []
    for steps in (rises > 0, rises < 0):
        corners = ring[steps[:-1] | steps[1:]]
        sides.append(corners[corners[:, 1].argsort(kind="stable")])
    left, right = sorted(sides, key=lambda side: (side[:, 0].min(), side[:, 0].max()))
    return left * (-1, 1), right


@lru_cache(maxsize=4096)
def footprint(symbol: Symbol, scale: float) -> Footprint:
    flanks, size = _flanks(symbol), scale * CELLS
    down = int(flanks[1][-1, 1] * size + _HALF_CELL)
    levels = np.arange(-down, down + 1)
    reaches = []
    for x, y in (flank.T * size for flank in flanks):
        # In each row, a convex side reaches farthest where it is nearest to its widest point.
        nearest = np.minimum(np.maximum(y[x.argmax()], levels - _HALF_CELL), levels + _HALF_CELL)
        reaches.append(np.floor(np.interp(nearest, y, x) + _HALF_CELL).astype(int).tolist())
    across = max(map(max, reaches))
    rows = [
        (level, (1 << max(0, left + right + 1)) - 1 << across - left)
        for level, left, right in zip(range(-down, down + 1), *reaches, strict=True)
    ]
    rows.sort(key=lambda row: -row[1].bit_count())
    return Footprint(tuple(rows), -across, -down, down, int(0.7 * min(across, down)))
