"""One line of text as a scene item."""

from functools import lru_cache
from typing import Literal

from mazeart.core.units import POINT
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Group, Shape, Symbol, Use
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fonts import BOLD, Font, glyph_outline
from mazeart.drawing.text.language import in_page_forms
from mazeart.drawing.text.shaping import as_typed, shape

LEAST_TYPE = 7 * POINT
MIDDLE = 0.36
"""From the baseline up to the visual middle of capitals, digits and kana, in ems."""

_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}


def lettering(
    text: str,
    x: float,
    y: float,
    size: float,
    colour: str,
    *,
    anchor: Literal["start", "middle", "end"] = "middle",
    weight: int = BOLD,
    typeface: Typeface = None,
    halo: tuple[str, float] | None = None,
    angle: float = 0,
) -> Group:
    """`y` is the middle of the letters and `size` their em. `halo` is a colour and its reach in ems."""
    line = shape(in_page_forms(text), weight, typeface)
    left = -line.width * _ANCHORS[anchor]
    coats = [halo, (colour, 0.0)] if halo else [(colour, 0.0)]
    uses = [
        Use(_glyph_symbol(glyph.font, glyph.number, *coat), placed(left + glyph.x, glyph.y + MIDDLE))
        for coat in coats
        for glyph in line.glyphs
        if len(glyph_outline(glyph.font, glyph.number))
    ]
    return Group(uses, placed(x, y, size, angle), text=as_typed(text))


def size_to_fit(text: str, width: float, largest: float, weight: int = BOLD, typeface: Typeface = None) -> float:
    """The largest em, up to `largest`, at which one line is no wider than `width`."""
    return min(largest, width / max(shape(text, weight, typeface).width, 1e-9))


@lru_cache(maxsize=16384)
def _glyph_symbol(font: Font, glyph: int, colour: str, reach: float) -> Symbol:
    return Symbol([Shape(glyph_outline(font, glyph), colour, colour if reach else None, 2 * reach)])
