"""A stack of tiles painted at once. Lengths are in sixteenths of a tile unless they are called pixels."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.kernels.rng import Rng

Field = NDArray[Any]
"""A value for each pixel: anything that broadcasts to (tiles, size, size)."""

UNITS = 16
FINE = 24
"""From this size up, there is room for detail that a drawing for 16 px does not have."""


def outline_width(size: int) -> int:
    return max(1, (size + 8) // 32)


class Canvas:
    def __init__(self, size: int, count: int = 1, name: str = "") -> None:
        self.size = size
        self.count = count
        self.ink: Field = np.zeros((count, size, size), np.int16)
        self.x: Field = np.arange(size)[None, None, :]
        self.y: Field = np.arange(size)[None, :, None]
        self.number: Field = np.arange(count)[:, None, None]
        self.line = outline_width(size)
        """The width of an outline, in pixels."""
        self.tiny = size < 12
        self.fine = size >= FINE
        self._rng = Rng(name, "tile art")

    def px(self, length: float) -> int:
        """Whole pixels, rounded so that a symmetrical drawing stays symmetrical."""
        if length > UNITS / 2:
            return self.size - self.px(UNITS - length)
        return math.floor(length * self.size / UNITS + 0.5)

    def thick(self, length: float) -> int:
        """Like `px`, for something that must not vanish."""
        return max(1, self.px(length))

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

    def offsets(self, left: float, top: float, right: float, bottom: float) -> tuple[Field, Field]:
        """Each pixel's place in a box, from -1 to 1 across and down."""
        left, top, right, bottom = map(self.px, (left, top, right, bottom))
        width, height = max(1, right - left), max(1, bottom - top)
        return (2 * (self.x - left) + 1) / width - 1, (2 * (self.y - top) + 1) / height - 1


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


def ringed(region: Field, pixels: int) -> Field:
    """Grown at its corners too, which makes a bolder outline."""
    for _ in range(pixels):
        region = region | moved(region, 1, 0) | moved(region, -1, 0)
        region = region | moved(region, 0, 1) | moved(region, 0, -1)
    return region


def shrunk(region: Field, pixels: int = 1) -> Field:
    return ~grown(~region, pixels)


def lit_rim(region: Field, pixels: int = 1) -> Field:
    """The top and left edges: the light comes from there."""
    rim: Field = region & ~(moved(region, pixels, 0) & moved(region, 0, pixels))
    return rim


def dark_rim(region: Field, pixels: int = 1) -> Field:
    return lit_rim(region, -pixels)
