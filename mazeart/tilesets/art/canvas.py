"""A stack of tiles painted at once. Lengths are in sixteenths of a tile unless they are called pixels."""

import math
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeart.kernels.rng import Rng

Field = NDArray[Any]
"""A value for each pixel: anything that broadcasts to (tiles, size, size)."""

T = TypeVar("T")
UNITS = 16


class Canvas:
    def __init__(self, size: int, count: int = 1, name: str = "") -> None:
        self.size = size
        self.count = count
        self.ink: Field = np.zeros((count, size, size), np.int16)
        self.x: Field = np.arange(size)[None, None, :]
        self.y: Field = np.arange(size)[None, :, None]
        self.number: Field = np.arange(count)[:, None, None]
        self.line = max(1, (size + 8) // 32)
        """The width of an outline, in pixels."""
        self.tiny = size < 12
        self.fine = size >= 24
        self._rng = Rng(name, "tile art")

    def px(self, length: float) -> int:
        """Whole pixels, rounded so that a symmetrical drawing stays symmetrical."""
        if length > UNITS / 2:
            return self.size - self.px(UNITS - length)
        return math.floor(length * self.size / UNITS + 0.5)

    def thick(self, length: float) -> int:
        """Like `px`, for something that must not vanish."""
        return max(1, self.px(length))

    def repeats(self, at_16: float) -> int:
        """How many bricks or leaves fit across a tile: in a larger tile they are both larger and more."""
        return max(1, round(at_16 * math.sqrt(self.size / UNITS)))

    def by_size(self, tiny: T, small: T, fine: T, large: T) -> T:
        """For a detail that is drawn pixel by pixel."""
        return tiny if self.tiny else large if self.size >= 44 else fine if self.fine else small

    def paint(self, where: Field, ink: Field | int) -> None:
        np.copyto(self.ink, ink, where=where, casting="unsafe")

    def shade(self, where: Field, steps: Field | int) -> None:
        """Lighter for positive steps, darker for negative."""
        self.paint(where & (self.ink > 0), self.ink + steps)

    def random(self, *shape: int) -> Field:
        """Numbers from 0 to 1 for each tile. They are short binary fractions, so sums are exact on any machine."""
        draws = np.frombuffer(self._rng.block(self.count * math.prod(shape)), "<u4")
        fractions: Field = (draws >> 22) / 1024
        return fractions.reshape(self.count, *shape)

    def chance(self, odds: float) -> Field:
        """True for some of the tiles."""
        return self.random(1, 1) < odds

    def box(self, left: float, top: float, right: float, bottom: float) -> Field:
        inside: Field = self._span(self.x, left, right) & self._span(self.y, top, bottom)
        return inside

    def _span(self, along: Field, low: float, high: float) -> Field:
        first, last = self.px(low), self.px(high)
        if first >= last:
            first = min(self.size - 1, int((low + high) / 2 * self.size / UNITS))
            last = first + 1
        return (along >= first) & (along < last)

    def offsets(self, left: float, top: float, right: float, bottom: float) -> tuple[Field, Field]:
        """Each pixel's place in a box, from -1 to 1 across and down."""
        left, top, right, bottom = map(self.px, (left, top, right, bottom))
        width, height = max(1, right - left), max(1, bottom - top)
        return (2 * (self.x - left) + 1) / width - 1, (2 * (self.y - top) + 1) / height - 1

    def oval(self, left: float, top: float, right: float, bottom: float) -> Field:
        across, down = self.offsets(left, top, right, bottom)
        inside: Field = across * across + down * down <= 0.97
        return inside

    def polygon(self, *corners: tuple[float, float]) -> Field:
        scale = self.size / UNITS
        x, y = (self.x + 0.5) / scale, (self.y + 0.5) / scale
        # Pixels exactly on an edge are settled by nudging them towards the middle, which keeps symmetry.
        x = x + (UNITS / 2 - x) * 1e-6
        inside = np.zeros((1, self.size, self.size), bool)
        for (x0, y0), (x1, y1) in zip(corners, (*corners[1:], corners[0]), strict=True):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return inside

    def stroke(self, *points: tuple[float, float], width: int = 0) -> Field:
        """A line through the points, `width` pixels wide or else as wide as an outline."""
        width = width or self.line
        drawn = np.zeros((1, self.size, self.size), bool)
        ends = np.floor(np.array(points) * self.size / UNITS - (width - 1) / 2)
        for start, end in pairwise(ends):
            steps = np.linspace(start, end, int(abs(end - start).max()) + 1)
            x, y = np.floor(steps + 0.5).astype(int).clip(0, self.size - 1).T
            drawn[0, y, x] = True
        for _ in range(width - 1):
            drawn |= moved(drawn, 1, 0)
            drawn |= moved(drawn, 0, 1)
        return drawn


def moved(field: Field, right: int, down: int) -> Field:
    """Shifted by whole pixels. The edge is repeated, since whatever reaches it goes on in the next tile."""
    for axis, step in ((1, down), (2, right)):
        if step:
            field = field.take(np.arange(field.shape[axis]) - step, axis, mode="clip")
    return field


def grown(region: Field, pixels: int = 1) -> Field:
    for _ in range(pixels):
        region = region | moved(region, 1, 0) | moved(region, -1, 0) | moved(region, 0, 1) | moved(region, 0, -1)
    return region


def shrunk(region: Field, pixels: int = 1) -> Field:
    return ~grown(~region, pixels)


def lit_rim(region: Field, pixels: int = 1) -> Field:
    """The top and left edges: the light comes from there."""
    rim: Field = region & ~(moved(region, pixels, 0) & moved(region, 0, pixels))
    return rim


def dark_rim(region: Field, pixels: int = 1) -> Field:
    return lit_rim(region, -pixels)
