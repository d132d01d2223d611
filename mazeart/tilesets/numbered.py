"""A sheet with each tile's number under it, to pick frames from."""

from collections.abc import Sequence

import numpy as np

from mazeart.drawing.colours import luminance, rgb
from mazeart.tilesets.mosaic import Mosaic, over
from mazeart.tilesets.pixels import resized_tiles, side_by_side
from mazeart.tilesets.tileset import Pixels

_DIGIT_ROWS = """
    ###.  .#..  ###.  ###.  #.#.  ###.  ###.  ###.  ###.  ###.
    #.#.  ##..  ..#.  ..#.  #.#.  #...  #...  ..#.  #.#.  #.#.
    #.#.  .#..  ###.  .##.  ###.  ###.  ###.  ..#.  ###.  ###.
    #.#.  .#..  #...  ..#.  ..#.  ..#.  #.#.  .#..  #.#.  ..#.
    ###.  ###.  ###.  ###.  ..#.  ###.  ###.  .#..  ###.  ###.
"""
_DIGITS = np.array([[list(row) for row in line.split()] for line in _DIGIT_ROWS.strip().splitlines()]) == "#"
_INK_PIXEL, _LEAST_SIDE, _GAP, _SQUARE = 2, 48, 3, 8
_LABEL = (len(_DIGITS) + 2) * _INK_PIXEL
_GREYS = ("#22222a", "#9696a0", "#aaaab4", "#ffffff")


def shown_size(size: int) -> int:
    """A whole multiple, wide enough for six digits."""
    return -(-_LEAST_SIDE // size) * size


def numbered(tiles: Pixels, palette: Sequence[str] = _GREYS) -> Mosaic:
    """`tiles` is (rows, columns, size, size, 4)."""
    colours = np.array([(*rgb(colour), 255) for colour in sorted(palette, key=luminance)], np.uint8)
    rows, columns, size = *tiles.shape[:2], shown_size(tiles.shape[2])
    cells = np.empty((rows, columns, _GAP + size + _LABEL, size + 2 * _GAP, 4), np.uint8)
    cells[:] = colours[0]
    squares = np.indices((size, size)) // _SQUARE
    chequer = colours[len(colours) // 2 - squares.sum(axis=0) % 2]
    enlarged = resized_tiles(tiles, size)
    cells[:, :, _GAP : _GAP + size, _GAP:-_GAP] = over(enlarged, np.broadcast_to(chequer, enlarged.shape))
    for number, cell in enumerate(cells.reshape(-1, *cells.shape[2:])):
        ink = np.hstack([_DIGITS[:, int(digit)] for digit in str(number)]).repeat(_INK_PIXEL, 0).repeat(_INK_PIXEL, 1)
        y, x = np.nonzero(ink)
        cell[_GAP + size + _INK_PIXEL + y, (cell.shape[1] + _INK_PIXEL - ink.shape[1]) // 2 + x] = colours[-1]
    return Mosaic.of(side_by_side(cells))
