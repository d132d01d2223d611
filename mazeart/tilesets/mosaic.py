"""Tiles laid side by side as one picture: a level, or the atlas that an engine reads."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.bands import bands
from mazeart.tilesets.pixels import distinct_colours, enlarged, looked_up
from mazeart.tilesets.tileset import Pixels

if TYPE_CHECKING:
    from PIL.Image import Image

_PALETTE_COLOURS = 256
# On levels, zlib's usual 6 takes twice as long for a file a sixth smaller; 1 to 3 give files up to twice the size.
_COMPRESSION = 4


@dataclass(frozen=True, eq=False)
class Mosaic:
    pieces: Pixels
    """(count, height, width, 4)."""
    layout: NDArray[np.uint8 | np.uint16]
    """The piece at each place."""

    @classmethod
    def of(cls, picture: Pixels) -> Self:
        return cls(picture[None], np.zeros((1, 1), np.uint16))

    @property
    def longer_side(self) -> int:
        return int(max(np.multiply(self.layout.shape, self.pieces.shape[1:3])))

    def picture(self) -> "Image":
        """With a palette where the colours allow one."""
        colours = distinct_colours(self.pieces)
        if len(colours) > _PALETTE_COLOURS:
            return self._laid(np.ascontiguousarray(self.pieces).view(np.uint32)[..., 0], "RGBA")
        picture = self._laid(looked_up(self.pieces, colours, np.arange(len(colours))), "P")
        palette = colours.view(np.uint8).reshape(-1, 4)
        mode = "RGB" if (palette[:, 3] == 255).all() else "RGBA"
        picture.putpalette(palette[:, : len(mode)].tobytes(), mode)
        return picture

    def png(self) -> bytes:
        from mazeart.drawing.images import encode_png

        return encode_png(self.picture(), level=_COMPRESSION)

    def png_with(self, notes: Mapping[str, str]) -> bytes:
        """A PNG that carries these words, by their keys."""
        from PIL.PngImagePlugin import PngInfo

        chunks, png = PngInfo(), BytesIO()
        for key, text in notes.items():
            chunks.add_text(key, text)
        self.picture().save(png, "PNG", pnginfo=chunks)
        return png.getvalue()

    def preview(self, pixels: int) -> bytes:
        """A PNG of at most this many pixels a side: enlarged by a whole factor, or else shrunk smoothly."""
        from PIL import Image

        from mazeart.drawing.images import encode_png

        if zoom := pixels // self.longer_side:
            return Mosaic(enlarged(self.pieces, zoom), self.layout).png()
        # An odd stride still meets both walls and corridors.
        stride, scale = max(self.layout.shape) // (2 * pixels) | 1, min(1, 2 * pixels / self.longer_side)
        layout = self.layout[::stride, ::stride]
        size = math.ceil(self.pieces.shape[2] * scale), math.ceil(self.pieces.shape[1] * scale)
        pieces = [Image.fromarray(piece).resize(size, Image.Resampling.BOX) for piece in self.pieces]
        picture = Mosaic(np.stack([np.asarray(piece) for piece in pieces]), layout).picture().convert("RGBA")
        width, height = (max(1, side * pixels // max(picture.size)) for side in picture.size)
        return encode_png(picture.resize((width, height), Image.Resampling.LANCZOS), level=1)

    def _laid(self, pieces: NDArray[np.uint8 | np.uint32], mode: str) -> "Image":
        from PIL import Image

        (rows, columns), (height, width) = self.layout.shape, pieces.shape[1:]
        canvas = np.empty((rows, height, columns, width), pieces.dtype)
        for band in bands(self.layout, height * width):
            canvas[band] = pieces.take(self.layout[band], axis=0).swapaxes(1, 2)
        return Image.frombuffer(mode, (columns * width, rows * height), canvas, "raw", mode, 0, 1)


def over(above: Pixels, below: Pixels) -> Pixels:
    """Tiles laid on others."""
    above = np.broadcast_to(above, below.shape)
    alpha = above[..., 3]
    stacked = np.where(alpha[..., None], above.view(np.uint32), below.view(np.uint32)).view(np.uint8)
    soft = (alpha > 0) & (alpha < 255)
    if soft.any():
        stacked[soft] = _blended(above[soft], below[soft])
    return stacked


def _blended(above: Pixels, below: Pixels) -> Pixels:
    """Rounded as Tiled rounds, so that soft edges come out the same there."""
    upper, lower = (pixels.astype(np.uint32) for pixels in (above, below))
    for pixels in upper, lower:
        product = pixels[:, :3] * pixels[:, 3:]
        pixels[:, :3] = (product + (product >> 8) + 128) >> 8
    both = upper + (lower * (255 - upper[:, 3:]) + 127) // 255
    both[:, :3] = (both[:, :3] * 255 + both[:, 3:] // 2) // both[:, 3:]
    return np.asarray(both, np.uint8)
