"""Frames cut from a user's plain sheet of tiles."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.images import open_picture
from mazeart.tilesets.tileset import Pixels
from mazeart.words import OptionName


@dataclass(frozen=True)
class SpriteSheet:
    asset: Asset
    tile: int
    """0 for the size of the autotile beside it."""
    margin: int
    spacing: int
    frames: tuple[tuple[str, int], ...]
    """Each option that names a frame, and its number."""

    def pictures(self) -> dict[str, Pixels]:
        """The tile for each of those options."""
        tiles = self._tiles()
        name, count = self.asset.name, tiles.shape[0] * tiles.shape[1]
        pictures = {}
        for option, frame in self.frames:
            given = OptionName(option, str(frame))
            if frame >= count:
                raise InputError(
                    "tilesets.frame_past_end",
                    option,
                    frame=given,
                    file=name,
                    count=count,
                    size=self.tile,
                    last=count - 1,
                )
            pictures[option] = tiles[divmod(frame, tiles.shape[1])].copy()
            if not pictures[option][..., 3].any():
                raise InputError("tilesets.frame_blank", option, frame=given, file=name)
        if {"floor", "wall"} <= pictures.keys() and np.array_equal(pictures["floor"], pictures["wall"]):
            raise InputError("tilesets.floor_same_as_wall", "wall", file=name)
        return pictures

    def _tiles(self) -> Pixels:
        pixels = read_pixels(self.asset)
        height, width = pixels.shape[:2]
        # A width that does not come out even would number every row wrongly. Spare rows below do no harm.
        spare = (width - self.margin - self.tile) % (self.tile + self.spacing)
        if min(width, height) < self.margin + self.tile or spare > self.margin + self.spacing:
            raise InputError(
                "tilesets.sheet_uneven", "sheet_tile", file=self.asset.name, width=width, height=height, size=self.tile
            )
        return cut(pixels[self.margin :, self.margin :], self.tile, self.spacing)


def read_pixels(asset: Asset) -> Pixels:
    pixels = np.array(open_picture(asset))
    # Editors leave colours under clear pixels, which would use up the palette.
    pixels.view(np.uint32)[pixels[..., 3] == 0] = 0
    return pixels


def cut(pixels: Pixels, size: int, spacing: int = 0) -> Pixels:
    """A view of shape (rows, columns, size, size, 4)."""
    return sliding_window_view(pixels, (size, size, 4))[:: size + spacing, :: size + spacing, 0]
