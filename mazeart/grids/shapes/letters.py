"""Text as a region: letters fat enough to hold corridors, and far enough apart to stay letters."""

from functools import cache

import shapely

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.drawing.text.breaking import words_left_to_right
from mazeart.drawing.text.fonts import EMOJI, HEAVIEST, glyph_outline
from mazeart.drawing.text.shaping import characters, is_emoji, shape
from mazeart.grids.shapes.drawing import word_region
from mazeart.grids.shapes.names import shape_word
from mazeart.grids.shapes.regions import Region, fitted, holes, moved, pieces

# All in ems. A letter takes the first growth that closes none of its gaps.
_GROWTHS = (0.036, 0.028, 0.02, 0.012, 0.006)
_LEAST_GAP = 0.022
_LETTER_GAP, _WORD_GAP, _LINE_GAP = 0.12, 0.38, 0.16
_EMOJI_SIZE, _EMOJI_TOP = 0.85, -0.78
_BEST_ASPECT = 2


def text_region(text: str) -> Region:
    limits.SHAPED_TEXT.check(len(characters(text)), "shapes.text_too_long", "text")
    region = cache(_word)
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


def _word(word: str) -> Region | None:
    """Each letter is as near the one before as leaves it well clear, since that makes them all larger."""
    placed: list[Region] = []
    for letter in _letters(word):
        shift = placed[-1].bounds[2] - letter.bounds[0] + _LETTER_GAP / 3 if placed else 0
        for _ in range(8):
            short = _LETTER_GAP - placed[-1].distance(moved(letter, shift, 0)) if placed else 0
            if short < 0.003:
                break
            shift += round(short, 3)
        placed.append(moved(letter, shift, 0))
    return shapely.union_all(placed) if placed else None


def _letters(word: str) -> list[Region]:
    """Glyphs, fattened. Accents and joined-up letters stay with their neighbours."""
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
    return [_fattened(region) for region in groups]


def _is_from_emoji_font(character: str) -> bool:
    return is_emoji(character) and shape(character, HEAVIEST).glyphs[0].font.file == EMOJI


def _belongs(glyph: Region, before: Region) -> bool:
    overlap = min(glyph.bounds[2], before.bounds[2]) - max(glyph.bounds[0], before.bounds[0])
    return bool(overlap > 0.6 * min(_width(glyph), _width(before)) or glyph.dwithin(before, 0.001))


def _fattened(letter: Region) -> Region:
    def grown(by: float) -> Region:
        return letter.buffer(by, quad_segs=4, join_style="mitre", mitre_limit=1.5)

    counts = len(pieces(letter)), len(holes(letter))
    for growth in _GROWTHS:
        trial = grown(growth + _LEAST_GAP)
        if (len(pieces(trial)), len(holes(trial))) == counts and trial.length > 0.95 * letter.length:
            return grown(growth)
    return letter
