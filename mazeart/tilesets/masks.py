"""The 47 ways in which a wall tile can meet its eight neighbours."""

import numpy as np
from numpy.typing import NDArray

N, NE, E, SE, S, SW, W, NW = 1, 2, 4, 8, 16, 32, 64, 128
SIDES = N | E | S | W

STEPS = {N: (0, -1), NE: (1, -1), E: (1, 0), SE: (1, 1), S: (0, 1), SW: (-1, 1), W: (-1, 0), NW: (-1, -1)}
"""Each neighbour's bit and its (x, y) offset, clockwise from the top: the order of Tiled's `wangid`."""

CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}
"""Each corner's bit and the two sides without which it does not count."""

COLUMNS = 12
# fmt: off
WALL_ORDER: tuple[int | None, ...] = (
    16, 20, 84, 80, 213,  92, 116,  87, 28, 125,  124, 112,
    17, 21, 85, 81,  29, 127, 253, 113, 31, 119, None, 245,
     1,  5, 69, 65,  23, 223, 247, 209, 95, 255,  221, 241,
     0,  4, 68, 64, 117,  71, 197,  93,  7, 199,  215, 193,
)
"""The common 12x4 layout, row by row. One place is empty."""
# fmt: on

MASKS = tuple(mask for mask in WALL_ORDER if mask is not None)


def reduced(neighbours: int) -> int:
    """The mask for any eight neighbour bits."""
    return neighbours & ~sum(corner for corner, sides in CORNERS.items() if neighbours & sides != sides)


REDUCED: NDArray[np.uint8] = np.array([reduced(neighbours) for neighbours in range(256)], np.uint8)
"""`reduced` as a table."""
