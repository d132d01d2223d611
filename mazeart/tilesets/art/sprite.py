"""Small objects drawn from shapes, so that they are sharp and shaded at every size."""

from collections.abc import Callable

import numpy as np

from mazeart.tilesets.art.canvas import Canvas, Field, dark_rim, grown, lit_rim
from mazeart.tilesets.art.inks import CLEAR, OUTLINE, SHADOW


class Sprite(Canvas):
    def solid(self, shape: Field, ink: int) -> None:
        """Flat, with a lit edge and a shaded one."""
        self.paint(shape, ink)
        if not self.tiny:
            self.paint(dark_rim(shape, self.line), ink - 1)
            self.paint(lit_rim(shape, self.line), ink + 1)

    def ball(self, left: float, top: float, right: float, bottom: float, ink: int, clip: Field | bool = True) -> Field:
        shape: Field = self.oval(left, top, right, bottom) & clip
        across, down = self.offsets(left, top, right, bottom)
        from_light = (across + 0.3) ** 2 + (down + 0.4) ** 2
        self.paint(shape, ink + 1 - np.digitize(from_light, (0.22, 1.15)))
        return shape

    def outline(self, ink: int = OUTLINE) -> None:
        self.behind(grown(self.ink != CLEAR, self.line), ink)

    def behind(self, shape: Field, ink: int) -> None:
        self.paint(shape & (self.ink == CLEAR), ink)

    def shadow(self, left: float, top: float, right: float, bottom: float) -> None:
        self.behind(self.oval(left, top, right, bottom), SHADOW)


Drawing = Callable[[Sprite], None]


def drawn(drawing: Drawing, size: int) -> Field:
    sprite = Sprite(size)
    drawing(sprite)
    tile: Field = sprite.ink[0]
    return tile
