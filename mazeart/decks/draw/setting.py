"""Fitting words to cards, at one size for the whole deck as far as they allow."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mazeart.core.errors import InputError
from mazeart.decks.model import Card, Deck
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Group, Item, Symbol, Use
from mazeart.drawing.text.breaking import Break
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import BREAK_QUALITY, LEADING, Block, Piece, TextRow, Words, text_blocks
from mazeart.drawing.text.furigana import parse_furigana
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.drawing.text.shaping import face_for, width_of

Room = tuple[float, float]

# A little over 7 pt, so that rounding in a file never takes it under.
_LEAST = LEAST_TYPE * 1.002
_STEP = 0.96
# All come down to the size of a longer text, unless that is less than this share of the usual size.
_DRAG = 0.75
_HYPHENATED = 0.35
# Latin, Greek and Cyrillic part at spaces only, which is much quicker than the general rules.
_SPACED = re.compile("[\n -\u052f\u1e00-\u1fff\u2010-\u2027\u202f\u20ac]*")
_BETWEEN_WORDS = re.compile(r"(?<![«¿¡(]) (?![!?:;%]|»(?!\w))")


class Wanted(NamedTuple):
    card: Card
    column: str
    text: str
    rooms: Sequence[Room]
    """The first in which it is large enough to read with ease is taken, or else the best."""


class _SpacedBlock(Block):
    """Its words run from left to right, with spaces between them."""


class Setting(NamedTuple):
    block: Block
    em: float
    face: Typeface
    room: int

    @property
    def width(self) -> float:
        return self.block.width * self.em

    @property
    def height(self) -> float:
        return self.block.height * self.em

    def at(
        self, x: float, y: float, colour: str, halo: tuple[str, float] | None = None, upside_down: bool = False
    ) -> list[Item]:
        if upside_down:
            return [Group(self.at(0, 0, colour, halo), placed(x, y, 1, math.pi))]
        return [
            _word_by_word(line, colour, self.face)
            if isinstance(self.block, _SpacedBlock) and not halo
            else lettering(line.text, line.x, line.y, max(line.size, _LEAST), colour, typeface=self.face, halo=halo)
            for line in self.block.set(x, y, self.em)
        ]


def _word_by_word(line: Words, colour: str, face: Typeface) -> Group:
    """Like `lettering`, but each word of a deck is shaped once."""
    uses: list[Item] = []
    left, space = -line.box.width / line.size / 2, width_of(" ", face)
    for word in _BETWEEN_WORDS.split(line.text):
        uses += [Use(symbol, (1, 0, 0, 1, left + x, y)) for symbol, x, y in _letters(word, colour, face)]
        left += width_of(word, face) + space
    return Group(uses, placed(line.x, line.y, line.size), text=line.text)


@lru_cache(maxsize=8192)
def _letters(word: str, colour: str, face: Typeface) -> list[tuple[Symbol, float, float]]:
    uses = lettering(word, 0, 0, 1, colour, anchor="start", typeface=face).items
    return [(use.symbol, *use.transform[4:]) for use in uses if isinstance(use, Use)]


def set_alike(
    deck: Deck, wanted: Sequence[Wanted], largest: float, face: Typeface, easy: float = 0, fault: str = ""
) -> dict[Card, Setting]:
    """`easy` is the size that reads with ease. What does not fit at 7 pt is refused by its row."""
    settings = {}
    for each in wanted:
        if not (setting := fit(each.text, each.rooms, largest, face, easy)):
            error = InputError(fault or "decks.does_not_fit", "cards", text=each.text)
            raise error.at(deck.place(each.card.row, each.column))
        settings[each.card] = setting
    if not settings:
        return {}
    sizes = sorted(setting.em for setting in settings.values())
    usual = sizes[len(sizes) // 2]
    common = next(size for size in sizes if size >= _DRAG * usual)
    for each in wanted:
        if settings[each.card].em > common:
            settings[each.card] = fit(each.text, each.rooms, common, face, easy) or settings[each.card]
    return settings


def fit(text: str, rooms: Sequence[Room], largest: float, face: Typeface, easy: float = 0) -> Setting | None:
    letters = sorted(set(text)) if text.isascii() else map("".join, parse_furigana(text))
    face = face_for("".join(letters), face)
    largest = max(largest, _LEAST)
    found = []
    for index, (width, height) in enumerate(rooms):
        if min(width, height) > 0 and (best := _fitted(text, width, height, largest, face)):
            found.append(Setting(*best, face, index))
            if easy and best[1] >= min(easy, largest) and best[0].quality == 1:
                return found[-1]
    return max(found, key=lambda setting: setting.em * setting.block.quality, default=None)


@lru_cache(maxsize=4096)
def _fitted(text: str, width: float, height: float, largest: float, face: Typeface) -> tuple[Block, float] | None:
    if _SPACED.fullmatch(text):
        # The general rules may part a long word at its own hyphen.
        compounds = re.findall(r"\S+\w[-–—/]\w\S+", text) if re.search("[-–—/]", text) else []
        if all(width_of(word, face) * largest <= width for word in compounds):
            return _by_words(text, width, height, largest, face)
    # Even the narrowest letters need more than this.
    if len(text) * 0.1 * _LEAST**2 > width * height:
        return None
    for last in (Break.PHRASE, Break.WORD):
        blocks = text_blocks(text, "text", face, last)
        most = max(largest, blocks[0].least * 1.002)
        sized = [(block, min(most, width / block.width, height / block.height)) for block in blocks]
        legible = [(block, em) for block, em in sized if em >= block.least * 1.001]
        best = max(legible, key=lambda each: each[1] * each[0].quality, default=None)
        # Worse breaks take most of the time, and are not tried where they could not win.
        if best and best[1] * best[0].quality >= most * BREAK_QUALITY[Break.DOUBTFUL]:
            break
    return best


def _by_words(text: str, width: float, height: float, largest: float, face: Typeface) -> tuple[Block, float] | None:
    whole = [_BETWEEN_WORDS.split(paragraph) for paragraph in text.split("\n")]
    paragraphs = [[piece for word in words for piece in _pieces(word, width / _LEAST, face)] for words in whole]
    widths = [[width_of(word, face) for word in words] for words in paragraphs]
    space, longest = width_of(" ", face), max(map(max, widths))
    # Sizes come from one ladder, so that texts of about one length share theirs.
    em = largest
    while True:
        if em * longest <= width:
            wraps = [_wrapped(each, space, width / em) for each in widths]
            if sum(map(len, wraps)) * LEADING * em <= height:
                break
        if em <= _LEAST:
            return None
        em = max(em * _STEP, _LEAST)
    # A text of two lines may take a third for the sake of its sentences.
    spare = sum(map(len, wraps)) == 2 and 3 * LEADING * em <= height
    rows = [
        TextRow((Piece(" ".join(words[start:end]), "text", 0.0, 0.0, 1.0, across),), across, LEADING)
        for words, each, lines in zip(paragraphs, widths, wraps, strict=True)
        for start, end, across in _by_sentences(words, each, space, width / em, len(lines) + spare)
        or _balanced(each, space, lines)
    ]
    return _SpacedBlock(tuple(rows), 1.0 if paragraphs == whole else _HYPHENATED), em


def _pieces(word: str, limit: float, face: Typeface) -> list[str]:
    """A word that is too wide even at 7 pt is hyphenated into even parts, at the start of a syllable if one is near."""
    if (across := width_of(word, face)) <= limit:
        return [word]
    count = min(math.ceil(1.25 * across / limit), len(word) // 4)
    syllables = {
        found.start() for found in re.finditer(r"(?i)(?<=\w)(?<![cst](?=h))[b-df-hj-np-tv-z][aeiouäöüé]", word)
    }
    even = [len(word) * part // count for part in range(1, count)]
    cuts = [next((at for at in (cut, cut - 1, cut + 1) if at in syllables), cut) for cut in even]
    return [word[start:end] + "-" * (end < len(word)) for start, end in pairwise([0, *cuts, len(word)])]


_Lines = list[tuple[int, int, float]]
"""Each line's first word, the word after its last, and its width."""


def _wrapped(widths: list[float], space: float, limit: float) -> _Lines:
    lines, start, across = [], 0, widths[0]
    for index in range(1, len(widths)):
        if across + space + widths[index] > limit:
            lines.append((start, index, across))
            start, across = index, widths[index]
        else:
            across += space + widths[index]
    return [*lines, (start, len(widths), across)]


def _by_sentences(words: list[str], widths: list[float], space: float, limit: float, most: int) -> _Lines | None:
    """With each sentence starting a line, if they need several and this takes no more than `most`."""
    ends = [at for at in range(1, len(words)) if words[at - 1][-1] in ".!?" and len(words[at - 1]) > 4]
    if not ends or sum(widths) + space * (len(words) - 1) <= limit:
        return None
    lines = [
        (first + start, first + end, across)
        for first, last in pairwise([0, *ends, len(words)])
        for start, end, across in _balanced(widths[first:last], space, _wrapped(widths[first:last], space, limit))
    ]
    return lines if len(lines) <= most else None


def _balanced(widths: list[float], space: float, lines: _Lines) -> _Lines:
    """As narrow as they can be in as many lines."""
    while (limit := max(line[2] for line in lines) - 0.01) >= max(widths):
        if len(narrower := _wrapped(widths, space, limit)) > len(lines):
            break
        lines = narrower
    return lines
