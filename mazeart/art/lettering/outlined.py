"""Letters drawn like the figures: a flat colour inside an even dark line."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
import shapely

from mazeart.drawing.paths import MOVE, Path, placed
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.drawing.text.fitting import Words
from mazeart.drawing.text.fonts import BOLD, CJK, EMOJI, Font, glyph_outline
from mazeart.drawing.text.language import in_page_forms
from mazeart.drawing.text.lettering import MIDDLE
from mazeart.drawing.text.shaping import Glyph, as_typed, shape

# In ems. The line is thinner inside a counter, which it would otherwise fill.
_OUTSIDE, _INSIDE = 0.04, 0.022
# The least room between letters leaves paper between their outlines, and words move apart to match.
_APART, _WORD_SPACE = 0.115, 0.08
# Writing is joined-up if more than this share of its neighbours touch.
_JOINED = 0.25
# Kana and kanji have no display face. A stroke of their own colour makes them rounder and bolder.
_PLUMP = 0.012


def outlined(words: Words, colour: str, ink: str) -> Group:
    """As wide as the plain words: the letters are a little smaller, to make room between them."""
    line = shape(in_page_forms(words.text), BOLD, words.typeface)
    glyphs = [glyph for glyph in line.glyphs if len(glyph_outline(glyph.font, glyph.number))]
    shifts = _shifts(glyphs)
    width = line.width + max(shifts, default=0)
    # All the outlines come first, so that letters that join are not cut apart.
    uses: list[Item] = [
        Use(_coats(glyph.font, glyph.number, colour, ink)[coat], placed(glyph.x + shift - width / 2, glyph.y + MIDDLE))
        for coat in (0, 1)
        for glyph, shift in zip(glyphs, shifts, strict=True)
    ]
    size = words.size * line.width / width if any(shifts) else words.size
    return Group(uses, placed(words.x, words.y, size), text=as_typed(words.text))


def _shifts(glyphs: Sequence[Glyph]) -> list[float]:
    """How far to move each along, so that its outline clears its neighbour's. Joined-up writing stays as it is."""
    letters: list[shapely.Geometry] = []
    owners = []
    for glyph in glyphs:
        edge = shapely.LineString(np.add(glyph_outline(glyph.font, glyph.number).points, (glyph.x, glyph.y)))
        is_mark = letters and _is_stacked(letters[-1], edge)
        letters.append(shapely.GeometryCollection([letters.pop(), edge]) if is_mark else edge)
        owners.append(len(letters) - 1)
    gaps = [one.distance(other) for one, other in pairwise(letters)]
    if gaps.count(0) > _JOINED * len(gaps):
        return [0.0] * len(glyphs)
    steps = [_WORD_SPACE if gap > 1.8 * _APART else max(_APART - gap, 0) for gap in gaps]
    shifts = list(accumulate(steps, initial=0.0))
    return [shifts[owner] for owner in owners]


def _is_stacked(one: shapely.Geometry, other: shapely.Geometry) -> bool:
    """As an accent is on its letter."""
    (left, _, right, _), (start, _, end, _) = one.bounds, other.bounds
    return bool(left < (start + end) / 2 < right or start < (left + right) / 2 < end)


@lru_cache(maxsize=1024)
def _coats(font: Font, glyph: int, colour: str, ink: str) -> tuple[Symbol, Symbol]:
    path = glyph_outline(font, glyph)
    outer = _without_counters(path)
    if font.file == EMOJI:
        # It is line art already.
        return Symbol([Shape(outer, colour)]), Symbol([Shape(path, ink)])
    plump = _PLUMP if font.file == CJK else 0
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
