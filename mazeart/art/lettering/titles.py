"""A title on its banner, and a line of smaller text on a label."""

from collections.abc import Sequence

from mazeart.art.brush import CREAM
from mazeart.art.lettering.banners import BANNERS, TitleStyle
from mazeart.art.lettering.display import Display
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix, most_legible
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import Words, fit_box
from mazeart.drawing.text.lettering import LEAST_TYPE

_LABEL_TYPE = 4.4
_LABEL_LINE = 0.3


def draw_title(text: str, box: Box, style: TitleStyle, typeface: Typeface = None) -> list[Item]:
    """As large as it goes. A title too long for its banner is set on a plain label."""
    if style.banner == "none":
        lines = fit_box(text, box, max(LEAST_TYPE, 0.62 * box.height), typeface)
        return _set(lines, style.colour)
    banner, side = BANNERS[style.banner], min(box.height, box.width / 5)
    lines = fit_box(text, box.inset(banner.beside * side, banner.above * box.height), box.height, typeface)
    if not _is_legible(lines):
        return _labelled(text, box, box.height, style, typeface)
    ink = Box.around(line.box for line in lines).inset(-banner.beside * side, 0)
    return banner.draw(Display(lines), Box(ink.left, box.top, ink.right, box.bottom), side, style)


def draw_label(text: str, box: Box, style: TitleStyle, typeface: Typeface = None) -> list[Item]:
    return _labelled(text, box, max(_LABEL_TYPE, 0.42 * box.height), style, typeface)


def _labelled(text: str, box: Box, largest: float, style: TitleStyle, typeface: Typeface) -> list[Item]:
    """On a label, so that it can be read over any background."""
    lines = fit_box(text, box.inset(min(0.4 * box.height, 0.02 * box.width), 0.04 * box.height), largest, typeface)
    if not _is_legible(lines):
        lines = fit_box(text, box, largest, typeface)
    if not lines or not (style.coloured or style.on_picture):
        return _set(lines, most_legible(style.background, style.ink, WHITE))
    size = max(line.size for line in lines)
    wanted, most = Box.around(line.box for line in lines).inset(-size, -0.4 * size), box.inset(_LABEL_LINE / 2)
    label = wanted.within(most)
    paper = Shape(Path.rectangle(label, size), mix(WHITE, CREAM, 0.5), style.ink, _LABEL_LINE)
    return [paper, *_set(lines, style.ink)]


def _is_legible(lines: Sequence[Words]) -> bool:
    return bool(lines) and min(line.size for line in lines) >= LEAST_TYPE


def _set(lines: Sequence[Words], colour: str) -> list[Item]:
    return [line.drawn(colour) for line in lines]
