"""Text as a region: letters fat enough to hold corridors, and far enough apart to stay letters."""

import re
from functools import cache, partial
from unicodedata import east_asian_width

import numpy as np
import shapely

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.drawing.text.breaking import words_left_to_right
from mazeart.drawing.text.direction import runs_backwards
from mazeart.drawing.text.fonts import EMOJI, HEAVIEST, glyph_outline
from mazeart.drawing.text.shaping import characters, is_emoji, shape
from mazeart.grids.shapes.drawing import word_region
from mazeart.grids.shapes.fattening import fattened, plump
from mazeart.grids.shapes.names import shape_word
from mazeart.grids.shapes.regions import Region, fitted, moved, pieces

# All in ems.
_LETTER_GAP, _WORD_GAP, _LINE_GAP = 0.12, 0.38, 0.16
_EMOJI_SIZE, _EMOJI_TOP = 0.85, -0.78
_BEST_ASPECT = 2
# Plump letters stand close, so that a bridge is a doorway and no stroke of its own.
_PLUMP_GAP, _MOST_STRETCH = 0.075, 1.8
_LEAST_LETTER = 0.4
"""Of a usual piece's area."""
# Of a letter's separate strokes, the upper comes first.
_LEAN = 0.3
# A child would not know the letters of a joined "fi".
_LIGATURE = re.compile("f(?=[a-z])")


def plump_text_region(text: str) -> Region:
    """Wide text is drawn taller, toward the shape of a page's room."""
    left, top, right, bottom = text_region(text, 1).bounds
    return text_region(text, min(max((right - left) / (bottom - top) / _BEST_ASPECT, 1), _MOST_STRETCH))


def text_region(text: str, stretch: float | None = None) -> Region:
    """With a `stretch`, the letters are plump and so many times taller."""
    limits.SHAPED_TEXT.check(len(characters(text)), "shapes.text_too_long", "text")
    region = cache(partial(_word, stretch=stretch))
    typed = [words for line in text.splitlines() if (words := [w for w in line.split() if region(w) is not None])]
    if not typed:
        raise InputError("shapes.text_empty", "text")
    lines: list[list[str]] = []
    for words in typed:
        broken = _wrapped([*map(region, words)]) if len(typed) == 1 else [words]
        lines += words_left_to_right(" ".join(words), [*map(len, broken)])
    rows, bottom = [], 0.0
    for words in lines:
        row = _side_by_side([each for each in map(region, words) if each is not None])
        left, top, right, _ = row.bounds
        rows.append(moved(row, -(left + right) / 2, bottom + _LINE_GAP - top))
        bottom = rows[-1].bounds[3]
    return shapely.union_all(rows)


def end_letters(region: Region, text: str) -> tuple[Region, Region]:
    """The pieces of its region where the text begins and ends. Dots and accents do not count."""
    parts = pieces(region)
    parts = parts[shapely.area(parts) > _LEAST_LETTER * np.median(shapely.area(parts))]
    lefts, tops, rights, bottoms = shapely.bounds(parts).T
    begins, ends = (-rights, -lefts) if runs_backwards(text) else (lefts, rights)
    first = np.where(tops < bottoms.min(), begins + _LEAN * tops, np.inf).argmin()
    last = np.where(bottoms > tops.max(), ends + _LEAN * bottoms, -np.inf).argmax()
    return parts[first], parts[last]


def _wrapped(words: list[Region]) -> list[list[Region]]:
    """Broken at spaces into the block that is largest on a page, whatever the page."""
    widths = [_width(word) + _WORD_GAP for word in words]

    def broken(most: float) -> list[list[int]]:
        lines: list[list[int]] = []
        for index, width in enumerate(widths):
            if not lines or sum(widths[other] for other in lines[-1]) + width > most + 1e-9:
                lines.append([])
            lines[-1].append(index)
        return lines

    choices = sorted({sum(widths[a:b]) for a in range(len(words)) for b in range(a + 1, len(words) + 1)})
    most = min((w for w in choices if w >= max(widths)), key=lambda w: max(w, _BEST_ASPECT * len(broken(w))))
    return [[words[index] for index in line] for line in broken(most)]


def _side_by_side(words: list[Region]) -> Region:
    placed = [words[0]]
    for word in words[1:]:
        placed.append(moved(word, placed[-1].bounds[2] + _WORD_GAP - word.bounds[0], 0))
    return shapely.union_all(placed)


def _width(region: Region) -> float:
    return float(region.bounds[2] - region.bounds[0])


def _word(word: str, stretch: float | None) -> Region | None:
    """Each letter is as near the one before as leaves it well clear, since that makes them all larger."""
    placed: list[Region] = []
    gap = _PLUMP_GAP if stretch else _LETTER_GAP
    is_dense = any(each.isalpha() and east_asian_width(each) == "W" for each in word)
    for glyphs in _letters(_LIGATURE.sub("f\u200c", word) if stretch else word):
        letter = plump(glyphs, stretch, is_dense) if stretch else fattened(glyphs)
        shift = placed[-1].bounds[2] - letter.bounds[0] + gap / 3 if placed else 0
        for _ in range(8):
            short = gap - placed[-1].distance(moved(letter, shift, 0)) if placed else 0
            if short < 0.003:
                break
            shift += round(short, 3)
        placed.append(moved(letter, shift, 0))
    return shapely.union_all(placed) if placed else None


def _letters(word: str) -> list[Region]:
    """Accents and joined-up letters stay with their neighbours."""
    line = shape(word, HEAVIEST)
    emoji = iter(part for part in characters(word) if _is_from_emoji_font(part))
    groups: list[Region] = []
    for glyph in line.glyphs:
        region = moved(glyph_outline(glyph.font, glyph.number).region(), glyph.x, glyph.y)
        if region.is_empty:
            continue
        if glyph.font.file == EMOJI and (part := next(emoji, None)):
            region = moved(fitted(word_region(shape_word(part) or part), 1, _EMOJI_SIZE), glyph.x, _EMOJI_TOP)
        if groups and _belongs(region, groups[-1]):
            region = region.union(groups.pop())
        groups.append(region)
    return groups


def _is_from_emoji_font(character: str) -> bool:
    return is_emoji(character) and shape(character, HEAVIEST).glyphs[0].font.file == EMOJI


def _belongs(glyph: Region, before: Region) -> bool:
    overlap = min(glyph.bounds[2], before.bounds[2]) - max(glyph.bounds[0], before.bounds[0])
    return bool(overlap > 0.6 * min(_width(glyph), _width(before)) or glyph.dwithin(before, 0.001))
