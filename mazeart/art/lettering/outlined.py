"""Letters drawn like the figures: a flat colour inside an even dark line."""

from functools import lru_cache

import numpy as np

from mazeart.drawing.paths import MOVE, Path, placed
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.drawing.text.fitting import Words
from mazeart.drawing.text.fonts import BOLD, EMOJI, JAPANESE, Font, glyph_outline
from mazeart.drawing.text.lettering import MIDDLE
from mazeart.drawing.text.shaping import as_typed, shape

# In ems. The line is thinner inside a counter, which it would otherwise fill.
_OUTSIDE, _INSIDE = 0.05, 0.022
# Kana and kanji have no display face. A stroke of their own colour makes them rounder and bolder.
_PLUMP = 0.012


def outlined(words: Words, colour: str, ink: str) -> Group:
    line = shape(words.text, BOLD, words.typeface)
    glyphs = [glyph for glyph in line.glyphs if len(glyph_outline(glyph.font, glyph.number))]
    # All the outlines come first, so that letters that join are not cut apart.
    uses: list[Item] = [
        Use(_coats(glyph.font, glyph.number, colour, ink)[coat], placed(glyph.x - line.width / 2, glyph.y + MIDDLE))
        for coat in (0, 1)
        for glyph in glyphs
    ]
    return Group(uses, placed(words.x, words.y, words.size), text=as_typed(words.text))


@lru_cache(maxsize=1024)
def _coats(font: Font, glyph: int, colour: str, ink: str) -> tuple[Symbol, Symbol]:
    path = glyph_outline(font, glyph)
    outer = _without_counters(path)
    if font.file == EMOJI:
        # It is line art already.
        return Symbol([Shape(outer, colour)]), Symbol([Shape(path, ink)])
    plump = _PLUMP if font.file == JAPANESE else 0
    under = [Shape(path, ink, ink, 2 * (_INSIDE + plump)), Shape(outer, None, ink, 2 * (_OUTSIDE + plump / 2))]
    return Symbol(under[len(outer) == len(path) :]), Symbol([Shape(path, colour, colour if plump else None, 2 * plump)])


def _without_counters(path: Path) -> Path:
    """The contours that run the same way round as the largest."""
    starts = np.flatnonzero(path.verbs == MOVE)
    x, y = path.points.T
    # A contour's last point closes it, so the step from there to the next contour counts for nothing.
    swept = np.append((x[:-1] * y[1:] - x[1:] * y[:-1]) * (path.verbs[1:] != MOVE), 0)
    areas = np.add.reduceat(swept, starts)
    kept = np.repeat(areas * areas[np.abs(areas).argmax()] > 0, np.diff(starts, append=len(x)))
    return Path(path.verbs[kept], path.points[kept])
