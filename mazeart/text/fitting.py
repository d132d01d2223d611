"""Upright lettering set in centred rows, and the largest size at which those rows fit a shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np

from mazeart.assets import Asset
from mazeart.paths import Points
from mazeart.text.breaking import Break, Line, width_of, wrappings
from mazeart.text.lettering import LEAST_TYPE
from mazeart.units import Box

Role = Literal["number", "text", "caption", "furigana", "icon"]

LEADING = 1.22
READING = 0.7
"""The room kept for furigana, in ems. They print smaller where that leaves them at 7 pt or more."""

_PRINTED = {"furigana": 0.55, "caption": 0.9}
_BREAK_QUALITY = {Break.PHRASE: 1.0, Break.DOUBTFUL: 0.76, Break.CHARACTER: 0.58, Break.WORD: 0.35}
# How far a reading may reach over a neighbour that has none, in ems.
_OVERHANG = 0.5
# A block leaves the middle of its room only if its em grows by this share of the distance.
_STRAY = 0.14


class Words(NamedTuple):
    """One run of bold lettering: `lettering(text, x, y, size, colour)` draws it inside `box`."""

    text: str
    x: float
    y: float
    size: float
    role: Role
    box: Box


class Piece(NamedTuple):
    """A run or an icon, in ems from the middle of its row."""

    text: str
    role: Role
    x: float
    y: float
    size: float
    width: float


class Row(NamedTuple):
    pieces: tuple[Piece, ...]
    width: float
    height: float


@dataclass(frozen=True, eq=False)
class Block:
    """Rows one under another, measured in ems from the middle of the whole."""

    rows: tuple[Row, ...]
    quality: float = 1.0
    """Below 1, what it is worth beside a flawless block of the same size."""

    @cached_property
    def width(self) -> float:
        return max(1e-3, *(row.width for row in self.rows))

    @cached_property
    def height(self) -> float:
        return sum(row.height for row in self.rows)

    @cached_property
    def least(self) -> float:
        """The smallest em at which nothing in it is below 7 pt."""
        return LEAST_TYPE / min([1.0, *(piece.size for row in self.rows for piece in row.pieces)])

    @cached_property
    def growth(self) -> np.ndarray:
        """For each row, the ems that it takes to reach one millimetre across, up and down."""
        reaches = []
        top = -self.height / 2
        for row in self.rows:
            reaches.append((row.width / 2, -top, top + row.height))
            top += row.height
        # A row counts as reaching to the middle, so whatever fits also fits when it is smaller.
        return np.asarray(1 / np.maximum(np.array(reaches, np.float32), 1e-6)).T[:, :, None, None]

    def set(self, x: float, y: float, em: float) -> list[Words]:
        placed = []
        top = y - em * self.height / 2
        for row in self.rows:
            for piece in row.pieces:
                size = em * piece.size
                if piece.role in _PRINTED:
                    size = min(size, max(LEAST_TYPE, em * _PRINTED[piece.role]))
                at = x + em * piece.x, top + em * (row.height / 2 + piece.y)
                box = Box(*at, *at).inset(-piece.width / piece.size * size / 2, -size / 2)
                placed.append(Words(piece.text, *at, size, piece.role, box))
            top += em * row.height
        return placed


@lru_cache(maxsize=4096)
def text_blocks(text: str, role: Role = "text", typeface: Asset | None = None) -> tuple[Block, ...]:
    """Each good way of setting a text, which may hold furigana and line breaks."""
    return tuple(
        Block(tuple(_row(line, role, typeface) for line in lines), _BREAK_QUALITY[worst])
        for lines, worst in wrappings(text, READING, typeface)
    )


def _row(line: Line, role: Role, typeface: Asset | None) -> Row:
    widths = [width_of(run.base, typeface) for run in line]
    bare = {index for index, run in enumerate(line) if not run.reading and widths[index] >= 2 * _OVERHANG}
    above = READING + 0.04 if any(run.reading for run in line) else 0.0
    pieces = []
    x = 0.0
    for index, (base, reading) in enumerate(line):
        width, reading_width = widths[index], READING * width_of(reading, typeface)
        excess = max(0.0, reading_width - width) / 2
        before, after = (max(0.0, excess - _OVERHANG) if side in bare else excess for side in (index - 1, index + 1))
        middle = x + before + width / 2
        pieces.append(Piece(base, role, middle, above / 2, 1.0, width))
        if reading:
            pieces.append(Piece(reading, "furigana", middle, above / 2 - 0.52 - READING / 2, READING, reading_width))
        x += before + width + after
    return Row(tuple(piece._replace(x=piece.x - x / 2) for piece in pieces), x, LEADING + above)


def fit_box(text: str, box: Box, largest: float, typeface: Asset | None = None) -> list[Words]:
    """A text wrapped and centred in a box, at an em of up to `largest`."""
    blocks = text_blocks(text, "text", typeface)
    if not blocks[0].rows:
        return []

    def size(block: Block) -> float:
        return min(largest, box.width / block.width, box.height / block.height)

    best = max(blocks, key=lambda block: (size(block) >= block.least, size(block) * block.quality))
    return best.set(*box.centre, size(best))


class Fit(NamedTuple):
    block: Block
    em: float
    sizes: Points
    """The largest em at each of the room's spots."""

    @property
    def worth(self) -> float:
        return self.em * self.block.quality

    @property
    def shortfall(self) -> float:
        """Above 1, how many times larger the room must be for nothing to fall below 7 pt."""
        return self.block.least / max(self.em, 1e-3)


@lru_cache(maxsize=4096)
def measures(blocks: tuple[Block, ...]) -> Points:
    """Four rows: the blocks' widths, heights, least ems and qualities."""
    return np.array([(block.width, block.height, block.least, block.quality) for block in blocks]).T


class Room:
    """The spots at which a block may be centred, and the points that it must keep `padding` away from.

    The first spot is the middle.
    """

    def __init__(self, spots: Points, edges: Points, padding: float) -> None:
        self.spots = spots
        self._strays = _STRAY * np.hypot(*(spots - spots[0]).T)
        self._span = np.ptp(edges, axis=0) - 2 * padding
        x, y = edges[:, 0] - spots[:, :1], edges[:, 1] - spots[:, 1:]
        self._gaps = [np.maximum(gap - padding, 0).astype(np.float32) for gap in (np.abs(x), -y, y)]

    def sizes(self, block: Block) -> Points:
        """At each spot, the em at which the growing block first meets an edge."""
        across, up, down = block.growth
        beside, above, below = self._gaps
        meeting = np.maximum(np.maximum(beside * across, above * up), below * down)
        return np.asarray(meeting.min(axis=0).min(axis=1), np.float64)

    def best(self, blocks: tuple[Block, ...], wanted: float) -> Fit:
        """The block that comes nearest to an em of `wanted` with the fewest flaws."""
        widths, heights, leasts, qualities = measures(blocks)
        # A legible block is worth more than nothing, and any other less.
        bound = np.minimum(self._span[0] / widths, self._span[1] / heights)
        hopes = np.where(bound >= leasts, np.minimum(bound, np.maximum(wanted, leasts)) * qualities, bound / leasts - 1)
        best: tuple[float, Fit] | None = None
        for index in np.argsort(-hopes, kind="stable").tolist():
            if best and best[0] >= hopes[index]:
                break
            block = blocks[index]
            sizes = self.sizes(block)
            em = float(max(sizes[(np.minimum(sizes, wanted) - self._strays).argmax()], min(sizes.max(), block.least)))
            fit = Fit(block, min(em, max(wanted, block.least)), sizes)
            worth = fit.worth if em >= block.least else em / block.least - 1
            if not best or worth > best[0]:
                best = worth, fit
        assert best
        return best[1]

    def set(self, fit: Fit, towards: Sequence[float]) -> list[Words]:
        """The block at a spot near `towards`. It strays from there only for a good deal more air."""
        air = np.minimum(fit.sizes, 1.15 * fit.em)
        worth = np.where(fit.sizes >= fit.em, air - 2 * _STRAY * np.hypot(*(self.spots - towards).T), -np.inf)
        x, y = self.spots[worth.argmax()].tolist()
        return fit.block.set(x, y, fit.em)
