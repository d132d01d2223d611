"""Any set of walls, in the order that an engine wants."""

import numpy as np

from mazeart.tilesets.autotiles.layouts import LAYOUTS
from mazeart.tilesets.autotiles.quarters import QUARTERS, corners_of
from mazeart.tilesets.masks import MASKS
from mazeart.tilesets.tileset import Pixels


def laid_out(walls: Pixels, corners: Pixels | None, order: str, floor: Pixels | None = None) -> Pixels:
    """Of shape (rows, columns, size, size, 4), from a tile for each of MASKS and any 16 of a dual grid.

    `floor` is for walls that have their ground painted in: it fills what would be clear in a dual grid made of them.
    """
    layout, blank = LAYOUTS[order], np.zeros_like(walls[0])
    tiles = dict(zip(MASKS, walls, strict=True))
    if layout.dual:
        tiles = dict(enumerate(corners_of(tiles, blank if floor is None else floor) if corners is None else corners))
    elif layout.quartered:
        tiles = {mask: _in_quarters(tiles, mask) for mask in MASKS}
    places = [blank if key is None else tiles[key] for key in layout.places]
    if layout.preview is not None:
        places[layout.preview] = tiles[0]
    return np.stack(places).reshape(layout.rows, layout.columns, *blank.shape)


def _in_quarters(walls: dict[int, Pixels], mask: int) -> Pixels:
    """The tile with nothing in one quarter that belongs to another's edge."""
    tile = np.empty_like(walls[mask])
    for quarter in QUARTERS:
        area = quarter.area(len(tile))
        tile[area] = walls[quarter.purest(mask)][area]
    return tile
