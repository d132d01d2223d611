"""Text as a region: letters fat enough to hold corridors, and far enough apart to stay letters."""

import shapely

from mazeart import limits
from mazeart.errors import InputError
from mazeart.grids.shapes.emoji import emoji_region
from mazeart.grids.shapes.regions import Region, holes, moved, pieces
from mazeart.text.fonts import BLACK, EMOJI, JAPANESE, glyph_outline
from mazeart.text.shaping import Glyph, characters, is_emoji, shape

SHAPED_TEXT = limits.Limit(100, "characters")

# All in ems. A letter takes the first growth that closes none of its gaps.
_GROWTHS = {True: (0.036, 0.028, 0.02, 0.012, 0.006), False: (0.018, 0.01)}
_LEAST_GAP = 0.022
_LETTER_GAP, _WORD_GAP, _LINE_GAP = 0.11, 0.38, 0.2
_EMOJI_SIZE, _EMOJI_MIDDLE = 0.85, -0.36
_BEST_ASPECT = 1.5


def text_region(text: str) -> Region:
    SHAPED_TEXT.check(len(characters(text)), "--text", "give a name or a few words")
    lines = [words for line in text.splitlines() if (words := [w for w in map(_word, line.split()) if w is not None])]
    if not lines:
        raise InputError("--text has nothing to draw; give a name or a word.")
    if len(lines) == 1:
        lines = _wrapped(lines[0])
    backwards = runs_right_to_left(text)
    rows, bottom = [], 0.0
    for words in lines:
        row = _side_by_side(words[::-1] if backwards else words)
        left, top, right, _ = row.bounds
        rows.append(moved(row, -(left + right) / 2, bottom + _LINE_GAP - top))
        bottom = rows[-1].bounds[3]
    return shapely.union_all(rows)


def runs_right_to_left(text: str) -> bool:
    from unicodedata import bidirectional

    return next((kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"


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

    limits_ = sorted({sum(widths[a:b]) for a in range(len(words)) for b in range(a + 1, len(words) + 1)})
    most = min((w for w in limits_ if w >= max(widths)), key=lambda w: max(w, _BEST_ASPECT * len(broken(w))))
    return [[words[index] for index in line] for line in broken(most)]


def _side_by_side(words: list[Region]) -> Region:
    placed = [words[0]]
    for word in words[1:]:
        placed.append(moved(word, placed[-1].bounds[2] + _WORD_GAP - word.bounds[0], 0))
    return shapely.union_all(placed)


def _width(region: Region) -> float:
    return float(region.bounds[2] - region.bounds[0])


def _word(word: str) -> Region | None:
    """Each letter moves right until it is well clear of the one before."""
    placed: list[Region] = []
    shift = 0.0
    for letter in _letters(word):
        for _ in range(8):
            short = _LETTER_GAP - placed[-1].distance(moved(letter, shift, 0)) if placed else 0
            if short < 0.003:
                break
            shift += round(short, 3)
        placed.append(moved(letter, shift, 0))
    return shapely.union_all(placed) if placed else None


def _letters(word: str) -> list[Region]:
    """Glyphs, fattened. Accents and joined-up letters stay with their neighbours."""
    line = shape(word, BLACK)
    emoji = iter(part for part in characters(word) if _is_from_emoji_font(part))
    groups: list[tuple[Region, Glyph]] = []
    for glyph in line.glyphs:
        region = moved(glyph_outline(glyph.font, glyph.number).region(), glyph.x, glyph.y)
        if region.is_empty:
            continue
        if glyph.font.file == EMOJI and (part := next(emoji, None)):
            region = shapely.transform(emoji_region(part), lambda points: points * _EMOJI_SIZE)
            region = moved(region, glyph.x + 0.55, _EMOJI_MIDDLE)
        if groups and _belongs(region, groups[-1][0]):
            region = region.union(groups.pop()[0])
        groups.append((region, glyph))
    return [_fattened(region, _GROWTHS[glyph.font.file == JAPANESE]) for region, glyph in groups]


def _is_from_emoji_font(character: str) -> bool:
    return is_emoji(character) and shape(character, BLACK).glyphs[0].font.file == EMOJI


def _belongs(glyph: Region, before: Region) -> bool:
    overlap = min(glyph.bounds[2], before.bounds[2]) - max(glyph.bounds[0], before.bounds[0])
    return bool(overlap > 0.6 * min(_width(glyph), _width(before)) or glyph.dwithin(before, 0.001))


def _fattened(letter: Region, growths: tuple[float, ...]) -> Region:
    def grown(by: float) -> Region:
        return letter.buffer(by, quad_segs=4, join_style="mitre", mitre_limit=1.5)

    counts = len(pieces(letter)), len(holes(letter))
    for growth in growths:
        trial = grown(growth + _LEAST_GAP)
        if (len(pieces(trial)), len(holes(trial))) == counts and trial.length > 0.95 * letter.length:
            return grown(growth)
    return letter
