"""Upright lettering set in centred rows, and the largest size at which those rows fit a shape."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal, NamedTuple

import numpy as np

from mazeart.core.units import Box
from mazeart.drawing.paths import Points
from mazeart.drawing.scene import Item
from mazeart.drawing.text.breaking import Break, Line, wrappings
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.furigana import parse_furigana
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.drawing.text.shaping import face_for, width_of

Role = Literal["number", "text", "caption", "furigana", "icon"]
_Reaches = tuple[tuple[float, float, float], ...]

LEADING = 1.22
READING = 0.7
"""The room kept for furigana, in ems. They print smaller where that leaves them at 7 pt or more."""

_PRINTED = {"furigana": 0.55, "caption": 0.9}
BREAK_QUALITY = {Break.PHRASE: 1.0, Break.DOUBTFUL: 0.76, Break.CHARACTER: 0.58, Break.WORD: 0.35}
# How far a reading may reach over a neighbour that has none, in ems.
_OVERHANG = 0.5
# A block leaves the middle of its room only if its em grows by this share of the distance.
_STRAY = 0.14


class Words(NamedTuple):
    """One run of bold lettering, which is drawn inside `box`."""

    text: str
    x: float
    y: float
    size: float
    role: Role
    box: Box
    typeface: Typeface = None
    """From `fit_box`: the one face in which to draw all the lines of its text."""

    def drawn(self, colour: str, across: float = 0, down: float = 0) -> Item:
        return lettering(self.text, self.x + across, self.y + down, self.size, colour, typeface=self.typeface)


class Piece(NamedTuple):
    """A run or an icon, in ems from the middle of its row."""

    text: str
    role: Role
    x: float
    y: float
    size: float
    width: float


class TextRow(NamedTuple):
    pieces: tuple[Piece, ...]
    width: float
    height: float


class Block:
    """Rows one under another, measured in ems from the middle of the whole."""

    def __init__(self, rows: tuple[TextRow, ...], quality: float = 1.0, splits_a_word: bool = False) -> None:
        self.rows, self.splits_a_word = rows, splits_a_word
        self.quality = quality
        """Below 1, what it is worth beside a flawless block of the same size."""
        self.width = max([1e-3] + [row.width for row in rows])
        self.height = sum([row.height for row in rows])
        self.least = LEAST_TYPE / min([1.0] + [piece.size for row in rows for piece in row.pieces])
        """The smallest em at which nothing in it is below 7 pt."""

    @cached_property
    def reaches(self) -> _Reaches:
        """How far each row reaches across, up and down."""
        reaches = []
        top = -self.height / 2
        for row in self.rows:
            # A row counts as reaching to the middle, so whatever fits also fits when it is smaller.
            reaches.append((max(row.width / 2, 1e-6), max(-top, 1e-6), max(top + row.height, 1e-6)))
            top += row.height
        return tuple(reaches)

    def set(self, x: float, y: float, em: float) -> list[Words]:
        placed = []
        top = y - em * self.height / 2
        for row in self.rows:
            for piece in row.pieces:
                size = em * piece.size
                if piece.role in _PRINTED:
                    size = min(size, max(LEAST_TYPE, em * _PRINTED[piece.role]))
                across, down = x + em * piece.x, top + em * (row.height / 2 + piece.y)
                half = piece.width / piece.size * size / 2
                box = Box(across - half, down - size / 2, across + half, down + size / 2)
                placed.append(Words(piece.text, across, down, size, piece.role, box))
            top += em * row.height
        return placed


@lru_cache(maxsize=4096)
def text_blocks(
    text: str, role: Role = "text", typeface: Typeface = None, last: Break = Break.WORD
) -> tuple[Block, ...]:
    """Each good way of setting a text, which may hold furigana and line breaks. `last` is the worst break to try."""
    return tuple(
        Block(tuple(_row(line, role, typeface) for line in lines), BREAK_QUALITY[worst], worst == Break.WORD)
        for lines, worst in wrappings(text, READING, typeface, last)
    )


@lru_cache(maxsize=4096)
def _row(line: Line, role: Role, typeface: Typeface) -> TextRow:
    widths = [width_of(run.base, typeface) for run in line]
    if len(line) == 1 and not line[0].reading:
        return TextRow((Piece(line[0].base, role, 0.0, 0.0, 1.0, widths[0]),), widths[0], LEADING)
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
    return TextRow(tuple(piece._replace(x=piece.x - x / 2) for piece in pieces), x, LEADING + above)


def fit_box(text: str, box: Box, largest: float, typeface: Typeface = None) -> list[Words]:
    """A text wrapped and centred in a box, at an em of up to `largest`."""
    typeface = face_for("".join(map("".join, parse_furigana(text))), typeface)
    blocks = text_blocks(text, "text", typeface)
    if not blocks[0].rows:
        return []

    def size(block: Block) -> float:
        return min(largest, box.width / block.width, box.height / block.height)

    best = max(blocks, key=lambda block: (size(block) >= block.least, size(block) * block.quality))
    return [words._replace(typeface=typeface) for words in best.set(*box.centre, size(best))]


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


class Stacks:
    """Each head above each body. There are many and few are tried, so a block is made only when asked for."""

    def __init__(self, heads: Sequence[Block], bodies: Sequence[Block]) -> None:
        self._pairs = list(product(heads, bodies))
        self._made: dict[int, Block] = {}
        self.measures = [
            (
                head.width if head.width > body.width else body.width,
                head.height + body.height,
                head.least if head.least > body.least else body.least,
                head.quality * body.quality,
            )
            for head, body in self._pairs
        ]
        """Each block's width, height, least em and quality."""

    def __getitem__(self, index: int) -> Block:
        if index not in self._made:
            head, body = self._pairs[index]
            self._made[index] = Block(head.rows + body.rows, head.quality * body.quality, body.splits_a_word)
        return self._made[index]


class Room:
    """The spots at which a block may be centred, and the points that it must keep `padding` away from.

    Both are measured from the room's middle, which is the first spot.
    """

    def __init__(self, spots: Points, edges: Points, padding: float) -> None:
        self.spots = spots
        self._strays = _STRAY * np.hypot(spots[:, 0], spots[:, 1])
        across, down = np.ascontiguousarray(edges.T)
        self._span = [float(side.max() - side.min()) - 2 * padding for side in (across, down)]
        x, y = across[:, None] - spots[:, 0], down[:, None] - spots[:, 1]
        self._gaps = [np.maximum(gap - padding, 0, dtype=np.float32) for gap in (np.abs(x), -y, y)]
        self._sizes: dict[_Reaches, Points] = {}

    def sizes(self, block: Block) -> Points:
        """At each spot, the em at which the growing block first meets an edge."""
        if (sizes := self._sizes.get(block.reaches)) is None:
            beside, above, below = self._gaps
            across, up, down = 1 / np.array(block.reaches, np.float32).T[:, :, None, None]
            meeting = beside * across
            np.maximum(meeting, above * up, out=meeting)
            np.maximum(meeting, below * down, out=meeting)
            sizes = self._sizes[block.reaches] = meeting.min(axis=0).min(axis=0).astype(np.float64)
        return sizes

    def _hopes(self, blocks: Stacks, wanted: float) -> Iterator[float]:
        """The most that each block can be worth. A legible one is worth more than nothing, and any other less."""
        across, down = self._span
        for width, height, least, quality in blocks.measures:
            bound = across / width if across * height < down * width else down / height
            if bound < least:
                yield bound / least - 1
            else:
                yield quality * (bound if bound < wanted else wanted if wanted > least else least)

    def best(self, blocks: Stacks, wanted: float, useful: float = -math.inf) -> Fit:
        """The block that comes nearest to an em of `wanted` with the fewest flaws.

        The search ends early once no block can be worth as much as `useful`.
        """
        hopes = list(self._hopes(blocks, wanted))
        best: tuple[float, Fit] | None = None
        for index in sorted(range(len(hopes)), key=hopes.__getitem__, reverse=True):
            if best and (hopes[index] <= best[0] or hopes[index] < useful):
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

    def set(self, fit: Fit, middle: Sequence[float], towards: Sequence[float]) -> list[Words]:
        """The block near `towards`, in a room around `middle`. It strays only for a good deal more air."""
        chosen = 0
        if len(self.spots) > 1:
            air = np.minimum(fit.sizes, 1.15 * fit.em) - 2 * _STRAY * np.hypot(*(self.spots - towards).T)
            chosen = int(np.where(fit.sizes >= fit.em, air, -np.inf).argmax())
        x, y = self.spots[chosen].tolist()
        return fit.block.set(middle[0] + x, middle[1] + y, fit.em)
