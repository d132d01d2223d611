"""A user's picture, read as the 47 wall tiles."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.tilesets.autotiles.layouts import LAYOUTS
from mazeart.tilesets.autotiles.quarters import completed, walls_of
from mazeart.tilesets.sprite_sheet import cut, read_pixels
from mazeart.tilesets.tileset import Pixels
from mazeart.words import Phrase


@dataclass(frozen=True, eq=False)
class Autotile:
    walls: Pixels
    """A tile for each of MASKS."""
    corners: Pixels | None
    """For a dual grid, its 16 tiles by their corners."""
    floor: Pixels
    """Opaque floor tiles that came with it, the plainest first: (count, size, size, 4), and the count may be 0."""
    variants: Mapping[int, tuple[Pixels, ...]]
    """Further tiles for some masks."""
    layout: str
    tile: int
    at: tuple[int, int]
    """The column and row of its top left tile in the picture."""
    note: Phrase
    """What was recognised, to tell the user."""


@lru_cache(maxsize=4)
def read_autotile(
    asset: Asset,
    layout: str | None = None,
    at: tuple[int, int] | None = None,
    tile: int | None = None,
    index: int | None = None,
    margin: int = 0,
    spacing: int = 0,
) -> Autotile:
    pixels = read_pixels(asset)
    height, width = pixels.shape[:2]
    if index is not None:
        layout, tile, at = "a2", width // 16, (index % 8 * 2, index // 8 * 3)
    column, row = at or (0, 0)
    for shape in (shape for each in LAYOUTS.values() if layout in (None, each.name) for shape in each.shapes):
        size = tile or width // shape.columns
        if (layout and tile) or (width, height) == (size * shape.columns, size * shape.rows):
            tiles = cut(pixels[margin:, margin:], size, spacing)[row:, column:]
            drawn = {key: tiles[y, x] for y, x, key in shape.held}
            corners = np.stack([drawn[key] for key in range(16)]) if shape.dual else None
            walls = completed(drawn) if corners is None else walls_of(corners)
            note = Phrase("autotiles.read", file=asset.name, layout=shape.name, size=size)
            return Autotile(walls, corners, walls[:0], {}, shape.name, size, (column, row), note)
    raise InputError("autotiles.none", "autotile", file=asset.name)
