"""The title on its banner, and the line of rules."""

from collections.abc import Sequence

from mazeart.art.brush import CREAM
from mazeart.art.lettering.banners import BANNERS
from mazeart.art.lettering.display import Display
from mazeart.boards.draw.fills import dark_ink
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix, most_legible
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape
from mazeart.drawing.text.fitting import Words, fit_box
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.themes.board import BoardLook

_RULES_TYPE = 4.4
_LABEL_LINE = 0.3


def draw_title(text: str, box: Box, look: BoardLook, typeface: Asset | None = None) -> list[Item]:
    """As large as it goes. A title too long for its banner is set on a plain label."""
    if look.banner == "none":
        lines = fit_box(text, box, max(LEAST_TYPE, 0.62 * box.height), typeface)
        return _set(lines, look.banner_colour, typeface)
    banner, side = BANNERS[look.banner], min(box.height, box.width / 5)
    lines = fit_box(text, box.inset(banner.beside * side, banner.above * box.height), box.height, typeface)
    if not _is_legible(lines):
        return _labelled(text, box, box.height, look, typeface)
    ink = _around(lines).inset(-banner.beside * side, 0)
    return banner.draw(Display(lines, typeface), Box(ink.left, box.top, ink.right, box.bottom), side, look)


def draw_rules(text: str, box: Box, look: BoardLook, typeface: Asset | None = None) -> list[Item]:
    return _labelled(text, box, max(_RULES_TYPE, 0.42 * box.height), look, typeface)


def _labelled(text: str, box: Box, largest: float, look: BoardLook, typeface: Asset | None) -> list[Item]:
    """On a label, so that it can be read over any background."""
    lines = fit_box(text, box.inset(min(0.4 * box.height, 0.02 * box.width), 0.04 * box.height), largest, typeface)
    if not _is_legible(lines):
        lines = fit_box(text, box, largest, typeface)
    if not lines or not (look.coloured or look.picture):
        return _set(lines, most_legible(look.background, dark_ink(look), WHITE), typeface)
    size = max(line.size for line in lines)
    wanted, most = _around(lines).inset(-size, -0.4 * size), box.inset(_LABEL_LINE / 2)
    label = Box(*map(max, wanted[:2], most[:2]), *map(min, wanted[2:], most[2:]))
    paper = Shape(Path.rectangle(label, size), mix(WHITE, CREAM, 0.5), dark_ink(look), _LABEL_LINE)
    return [paper, *_set(lines, dark_ink(look), typeface)]


def _is_legible(lines: Sequence[Words]) -> bool:
    return bool(lines) and min(line.size for line in lines) >= LEAST_TYPE


def _around(lines: Sequence[Words]) -> Box:
    left, top, right, bottom = zip(*(line.box for line in lines), strict=True)
    return Box(min(left), min(top), max(right), max(bottom))


def _set(lines: Sequence[Words], colour: str, typeface: Asset | None) -> list[Item]:
    return [lettering(line.text, line.x, line.y, line.size, colour, typeface=typeface) for line in lines]
