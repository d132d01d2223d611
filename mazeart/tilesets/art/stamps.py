"""Small pictures whose pixels are placed one by one for a 16 px tile, and smoothed for larger ones."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from mazeart.tilesets.art.canvas import UNITS, Canvas, Field, grown
from mazeart.tilesets.art.inks import CLEAR, OUTLINE
from mazeart.tilesets.pixels import nearest_pixels

_TONES = ("123456", "abcdef", "ABCDEF", "uvwxyz")


@dataclass(frozen=True)
class Stamp:
    picture: str
    """Its rows are words. 1 to 6 are the first material from dark to light, so 4 is its plain tone. Then come a to f,
    A to F and u to z. "#" is the outline's ink, and "." is clear, as is the rest of a short row."""
    materials: tuple[int, ...] = ()
    left: int = 0
    top: int = 0
    edge: int = CLEAR
    """The ink of a line round it, which stays thin in a large tile."""

    def at(self, left: int, top: int) -> "Stamp":
        return replace(self, left=left, top=top)

    def on(self, canvas: Canvas, where: Field | bool = True) -> None:
        marks = _marks(self, canvas.size)
        where = np.broadcast_to(where, canvas.ink.shape)
        # Most stamps go on a few tiles of a tall stack.
        tiles = np.flatnonzero(where.any((1, 2)))
        if self.edge:
            # In a small tile, the picture gives way so that its edge fits.
            near, far = np.minimum(canvas.x, canvas.y), np.maximum(canvas.x, canvas.y)
            inked = (marks != CLEAR) & (near >= canvas.line) & (far < canvas.size - canvas.line)
            marks = np.where(inked, marks, grown(inked, canvas.line) * self.edge)
        canvas.ink[tiles] = np.where(where[tiles] & (marks != CLEAR), marks, canvas.ink[tiles])


def deal(canvas: Canvas, stamps: dict[int, Stamp], numbers: Field, where: Field | bool = True) -> None:
    """Each stamp on the tiles that have its number."""
    for number, stamp in stamps.items():
        stamp.on(canvas, (numbers == number) & where)


@lru_cache(maxsize=256)
def _marks(stamp: Stamp, size: int) -> Field:
    """A whole tile. What passes one edge comes in at the other."""
    inks = {".": CLEAR, "#": OUTLINE}
    for material, letters in zip(stamp.materials, _TONES, strict=False):
        inks |= {letter: material + tone for tone, letter in enumerate(letters, -3)}
    tile = np.zeros((UNITS, UNITS), np.int16)
    for y, row in enumerate(stamp.picture.split(), stamp.top):
        tile[y % UNITS].put(range(stamp.left, stamp.left + len(row)), [inks[mark] for mark in row], "wrap")
    while len(tile) * 1.25 < size:
        tile = _doubled(tile)
    nearest = nearest_pixels(len(tile), size)
    return tile[None, nearest[:, None], nearest]


def _doubled(tile: Field) -> Field:
    """Twice the size, with stairs turned into slopes: a corner takes the ink that lies on both sides of it."""
    large = tile.repeat(2, 0).repeat(2, 1)
    places = np.arange(len(tile))
    rows = [tile.take(places + step, 0, mode="wrap") for step in (-1, 1)]
    columns = [tile.take(places + step, 1, mode="wrap") for step in (-1, 1)]
    sloping = (rows[0] != rows[1]) & (columns[0] != columns[1])
    for y, row in enumerate(rows):
        for x, column in enumerate(columns):
            np.copyto(large[y::2, x::2], row, where=sloping & (row == column))
    return large
