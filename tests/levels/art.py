"""Users' art, drawn here by one rule that knows nothing of masks: a wall is its tiles, shrunk a little all round."""

from io import BytesIO

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

INSET = 2
# N, NE, E, SE, S, SW, W and NW as (x, y), which is both the order of the mask's bits and that of a wangid.
AROUND = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
TWELVE_BY_FOUR = """
    16 20 84 80 213  92 116  87 28 125 124 112
    17 21 85 81  29 127 253 113 31 119   - 245
     1  5 69 65  23 223 247 209 95 255 221 241
     0  4 68 64 117  71 197  93  7 199 215 193
"""


def blob(walls, size):
    """RGBA. The colour tells where in its tile a pixel lies, so that a misplaced quarter shows."""
    solid = np.pad(np.kron(np.array(walls, bool), np.ones((size, size), bool)), INSET)
    solid = sliding_window_view(solid, (2 * INSET + 1, 2 * INSET + 1)).all(axis=(2, 3))
    y, x = np.indices(solid.shape) % size
    pixels = np.stack([x * 255 // size, y * 255 // size, np.full_like(x, 200), np.full_like(x, 255)], axis=-1)
    return (pixels * solid[..., None]).astype(np.uint8)


def middle(mask, size):
    walls = np.zeros((3, 3), bool)
    walls[1, 1] = True
    for bit, (x, y) in enumerate(AROUND):
        walls[1 + y, 1 + x] = mask >> bit & 1
    return blob(walls, size)[size:-size, size:-size]


def a2_block(size):
    preview = np.full((size, size, 4), 255, np.uint8)
    return np.vstack([np.hstack([preview, middle(85, size)]), blob([[1, 1], [1, 1]], size)])


def whole_a2(size, index):
    pixels = np.zeros((12 * size, 16 * size, 4), np.uint8)
    top, left = index // 8 * 3 * size, index % 8 * 2 * size
    pixels[top : top + 3 * size, left : left + 2 * size] = a2_block(size)
    return pixels


def wolf_strip(size):
    return np.vstack([middle(mask, size) for mask in (0, 17, 68, 85, 255)])


def twelve_by_four(size):
    rows = [line.split() for line in TWELVE_BY_FOUR.strip().splitlines()]
    return np.vstack(
        [np.hstack([middle(0, size) * 0 if mask == "-" else middle(int(mask), size) for mask in row]) for row in rows]
    )


def dual_grid(size):
    """Each tile is the middle of a picture of four places."""
    order = [[8, 6, 13, 12], [5, 14, 15, 11], [2, 3, 7, 9], [0, 4, 10, 1]]
    middles = slice(size + size // 2, 2 * size + size // 2)

    def tile(key):
        return blob(np.pad([[key & 1, key & 2], [key & 8, key & 4]], 1, "edge"), size)[middles, middles]

    return np.vstack([np.hstack([tile(key) for key in row]) for row in order])


def over(above, below):
    return np.where(above[..., 3:], above, below)


def frame(number, size):
    """An opaque tile unlike any other, with over 256 colours at 32 px."""
    y, x = np.indices((size, size))
    return np.stack([x * 7, y * 7, np.full_like(x, number * 20), np.full_like(x, 255)], axis=-1).astype(np.uint8)


def sheet(size, margin=0, spacing=0):
    """Twelve frames, four across, with magenta between them."""
    pitch = size + spacing
    pixels = np.full((2 * margin + 3 * pitch - spacing, 2 * margin + 4 * pitch - spacing, 4), (255, 0, 255, 255))
    for number in range(12):
        top, left = margin + number // 4 * pitch, margin + number % 4 * pitch
        pixels[top : top + size, left : left + size] = frame(number, size)
    return pixels.astype(np.uint8)


def saved(folder, name, pixels):
    Image.fromarray(pixels).save(folder / name)
    return str(folder / name)


def pixels_of(png):
    return np.asarray(Image.open(BytesIO(png) if isinstance(png, bytes) else png).convert("RGBA"))


def tile_at(pixels, column, row, size):
    return pixels[row * size : (row + 1) * size, column * size : (column + 1) * size]
