"""The outlines of a dungeon's rooms, as floor by [row, column]. The middle is always floor."""

from functools import lru_cache

import numpy as np

from mazeart.grids.base import Flags

# A repeated one is more common.
GRAND_SHAPES = ("round", "round", "notched", "apse")
SHAPES = (*GRAND_SHAPES, "square", "square", "square", "cross", "cross", "ell-0", "ell-1", "ell-2", "ell-3")
_LEAST_SHAPED = 5


@lru_cache(maxsize=512)
def room_floor(shape: str, width: int, height: int) -> Flags:
    rows, columns = np.indices((height, width))
    # Tiles from the nearer wall.
    across, down = np.minimum(columns, width - 1 - columns), np.minimum(rows, height - 1 - rows)
    shorter = min(width, height)
    if shape == "square" or shorter < _LEAST_SHAPED:
        return np.ones((height, width), np.bool_)
    if shape == "notched":
        return np.asarray(across + down > 0)
    if shape == "cross":
        return np.asarray((across >= (width + 1) // 4) | (down >= (height + 1) // 4))
    if shape.startswith("ell"):
        corner = int(shape[-1])
        kept = (columns >= (width - 1) // 2 - (width > 6)) | (rows >= (height - 1) // 2 - (height > 6))
        return np.asarray(kept[:: 1 if corner & 1 else -1, :: 1 if corner & 2 else -1])
    rounded = across + down >= (shorter + 1) // 4
    return np.asarray(rounded if shape == "round" else rounded | (2 * rows > height))
