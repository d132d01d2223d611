"""A piece of art that can stand in a scene, with outlines of any weight."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import log

from mazeart.core.units import Box
from mazeart.drawing.paths import Transform, placed
from mazeart.drawing.scene import Item, Shape, Symbol

INK = "#33261f"

# A small figure's details clog if its outline grows more than this.
_BOLDEST = 1.55
# Weights come in steps, so that a book holds few copies of a figure.
_STEP = 1.22


@dataclass(frozen=True, eq=False)
class Figure:
    items: tuple[Item, ...]
    """One unit tall, from the origin, facing right."""
    aspect: float
    """Width over height."""
    height: float | None = None
    """As it was drawn for A4, in millimetres."""
    pen: float = 0.0
    """The width of its outlines, if they can be changed."""
    floats: bool = False
    body: int | None = None
    """The item that can hold a maze."""
    size: float | None = None
    """Its longer side in a board's scenery, in road widths, unless its part there should decide."""

    def fitted(self, width: float, height: float) -> float:
        """Its height when it is as large as fits."""
        return min(height, width / self.aspect)

    def into(self, box: Box, flipped: bool = False) -> Transform:
        return placed(box.right if flipped else box.left, box.top, box.height, flip=flipped)

    def symbol(self, pen: float) -> Symbol:
        """With outlines about `pen` wide, as a share of its height."""
        return _symbol(self, round(log(min(pen / self.pen, _BOLDEST), _STEP)) if self.pen else 0)

    def outlined(self, items: Iterable[Item], pen: float) -> list[Item]:
        """Some of its items, with outlines `pen` wide."""
        return [self._outlined(item, pen) if isinstance(item, Shape) and self.pen else item for item in items]

    def _outlined(self, shape: Shape, pen: float) -> Shape:
        if shape.stroke != INK:
            return shape
        # A wider stroke lies under a limb or a group of shapes, and shows as their outline on both sides.
        is_casing = shape.width > 1.5 * self.pen
        return replace(shape, width=shape.width + 2 * (pen - self.pen) if is_casing else shape.width * pen / self.pen)


@lru_cache(maxsize=1024)
def _symbol(figure: Figure, steps: int) -> Symbol:
    return Symbol(figure.outlined(figure.items, figure.pen * _STEP**steps))
