"""Sets that we write, which are known exactly and without their edges: some of our looks have none to go by."""

import numpy as np

from mazeart.tilesets.autotiles import ORDERS
from mazeart.tilesets.autotiles.cuts import SheetCut
from mazeart.tilesets.autotiles.layouts import LAYOUTS
from mazeart.tilesets.autotiles.quarters import from_quarters
from mazeart.tilesets.autotiles.recognition import Sheet, SheetReading
from mazeart.tilesets.tileset import Pixels

_A2 = LAYOUTS["a2"]


def signed_sets(pixels: Pixels) -> list[SheetReading]:
    return _blocks_of_one_tile(pixels) or _previewed_block(pixels)


def _previewed_block(pixels: Pixels) -> list[SheetReading]:
    """An A2 block whose preview is made of its four outer corners."""
    size, spare = divmod(pixels.shape[1], _A2.columns)
    if spare or not size or pixels.shape[0] != size * _A2.rows:
        return []
    reading = SheetReading(Sheet(pixels, SheetCut(size)), _A2, 0, 0, sure=True)
    tiles = reading.sheet.tiles
    drawn = {mask: tiles[row, column] for row, column, mask in _A2.held}
    are_distinct = len({tile.tobytes() for tile in drawn.values()}) == len(drawn)
    return [reading] if are_distinct and np.array_equal(tiles[0, 0], from_quarters(drawn, 0)) else []


def _blocks_of_one_tile(pixels: Pixels) -> list[SheetReading]:
    """Walls that all look the same, in the outline of an order, at the top of an atlas."""
    height, width = pixels.shape[:2]
    for layout in (LAYOUTS[order] for order in ORDERS if not LAYOUTS[order].dual):
        size, spare = divmod(width, layout.columns)
        if spare or not size or height % size or height < size * layout.rows:
            continue
        reading = SheetReading(Sheet(pixels, SheetCut(size)), layout, 0, 0, sure=True)
        tiles = reading.sheet.tiles
        same = (tiles[: layout.rows + 1] == tiles[reading.places][0]).all(axis=(2, 3, 4))
        outline = np.zeros_like(same)
        outline[reading.places] = True
        outline[0, 0] |= layout.preview is not None
        ends_in_loose_tiles = len(tiles) > layout.rows and (tiles[layout.rows] != tiles[layout.rows, 0]).any()
        is_wall = tiles[0, -1, ..., 3].all() and (tiles[0, -1] < 255).any()
        if is_wall and (same == outline).all() and (ends_in_loose_tiles or not outline[: layout.rows].all()):
            return [reading]
    return []
