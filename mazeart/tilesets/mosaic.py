"""Tiles laid side by side as one picture: a level, or the atlas that an engine reads."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeart.drawing.images import encode_png
from mazeart.tilesets.bands import bands
from mazeart.tilesets.tileset import Pixels, Tileset

_PALETTE_COLOURS = 256
# On levels, zlib's usual 6 takes twice as long for a file a sixth smaller; 1 to 3 give files up to twice the size.
_COMPRESSION = 4


@dataclass(frozen=True, eq=False)
class Mosaic:
    pieces: Pixels
    """(count, size, size, 4)."""
    layout: NDArray[np.uint16]
    """The piece at each place."""

    def picture(self) -> Image.Image:
        """With a palette where the colours allow one."""
        pixels = np.ascontiguousarray(self.pieces).view(np.uint32)[..., 0]
        colours = np.unique(pixels)
        if len(colours) > _PALETTE_COLOURS:
            return self._laid(pixels, "RGBA")
        picture = self._laid(np.searchsorted(colours, pixels).astype(np.uint8), "P")
        palette = colours.view(np.uint8).reshape(-1, 4)
        mode = "RGB" if (palette[:, 3] == 255).all() else "RGBA"
        picture.putpalette(palette[:, : len(mode)].tobytes(), mode)
        return picture

    def png(self) -> bytes:
        return encode_png(self.picture(), level=_COMPRESSION)

    def preview(self, pixels: int) -> bytes:
        """A PNG of at most this many pixels a side: enlarged by a whole factor, or else shrunk smoothly."""
        places, size = max(self.layout.shape), self.pieces.shape[1]
        if zoom := pixels // (places * size):
            return Mosaic(resized_tiles(self.pieces, size * zoom), self.layout).png()
        # An odd stride still meets both walls and corridors.
        layout = self.layout[:: places // (2 * pixels) | 1, :: places // (2 * pixels) | 1]
        size = min(size, math.ceil(2 * pixels / places))
        pieces = [Image.fromarray(piece).resize((size, size), Image.Resampling.BOX) for piece in self.pieces]
        picture = Mosaic(np.stack([np.asarray(piece) for piece in pieces]), layout).picture().convert("RGBA")
        width, height = (max(1, side * pixels // max(picture.size)) for side in picture.size)
        return encode_png(picture.resize((width, height), Image.Resampling.LANCZOS), level=1)

    def _laid(self, pieces: NDArray[np.uint8 | np.uint32], mode: str) -> Image.Image:
        (rows, columns), size = self.layout.shape, pieces.shape[1]
        canvas = np.empty((rows, size, columns, size), pieces.dtype)
        for band in bands(self.layout, size * size):
            canvas[band] = pieces.take(self.layout[band], axis=0).swapaxes(1, 2)
        return Image.frombuffer(mode, (columns * size, rows * size), canvas, "raw", mode, 0, 1)


def atlas_mosaic(tileset: Tileset, extrude: int) -> Mosaic:
    pieces = extruded(tileset.tiles, extrude)
    return Mosaic(pieces, np.arange(len(pieces), dtype=np.uint16).reshape(-1, tileset.columns))


def extruded(tiles: Pixels, extrude: int) -> Pixels:
    """Each tile with its edge pixels repeated outward."""
    return np.pad(tiles, ((0, 0), (extrude, extrude), (extrude, extrude), (0, 0)), "edge")


def resized_tiles(tiles: Pixels, size: int) -> Pixels:
    """Tiles at another size, each pixel taken from the nearest one so that no new colour appears."""
    nearest = (2 * np.arange(size) + 1) * tiles.shape[-2] // (2 * size)
    return np.asarray(tiles.take(nearest, axis=-3).take(nearest, axis=-2))
