"""A finished page in another ink, or without its background. A symbol is changed once, however often it is used."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from mazeart.drawing.colours import BLACK, WHITE, is_grey, luminance, rgb
from mazeart.drawing.scene import Bitmap, Group, Item, Page, Shape, Symbol, Use, scale_of, walk

if TYPE_CHECKING:
    from PIL.Image import Image

_BACKGROUNDS = ("land", "ground", "frame", "panel")
# Lines, eyes and lettering are no lighter than this, and whatever they enclose is.
_INKY = 0.028
# Colours print darker as greys than they look, so they are lifted by this power.
_LIFT = 0.72
# A book printer wants a tint of a tenth or more. One of less than half that is left white.
_LIGHTEST, _PAPER = 229, 242
# Millimetres. A picture inside a symbol is an icon or a figure of about this height.
_SYMBOL_SIZE = 35.0


def without_background(page: Page) -> Page:
    items = [item for item in page.items if not (isinstance(item, Group) and item.layer in _BACKGROUNDS)]
    return replace(page, items=items, background=None)


def in_ink(page: Page, ink: str) -> Page:
    """`ink` is "grey" or "outline". What colour alone tells apart must have been drawn another way already."""
    background = grey_of(page.background) if page.background and ink == "grey" else WHITE
    return replace(page, items=_inked(page.items, ink, 1.0), background=None if background == WHITE else background)


@lru_cache(maxsize=4096)
def grey_of(colour: str) -> str:
    red, green, blue = rgb(colour)
    level = red
    if not is_grey(colour):
        lifted = 255 * ((0.299 * red + 0.587 * green + 0.114 * blue) / 255) ** _LIFT
        level = 0 if _is_inky(colour) else round(lifted)
    return "#" + 3 * f"{255 if level > _PAPER else min(level, _LIGHTEST):02x}"


def _is_inky(colour: str) -> bool:
    return luminance(colour) < _INKY


def _inked(items: Iterable[Item], ink: str, scale: float, darkest: str | None = None) -> list[Item]:
    """`scale` is millimetres to a unit. `darkest` is the colour that shows the letters, in lettering."""
    inked: list[Item] = []
    for item in items:
        if isinstance(item, Shape):
            item = _outlined(item, darkest) if ink == "outline" else _painted(item, grey_of)
        elif isinstance(item, Use):
            item = replace(item, symbol=_inked_symbol(item.symbol, ink, darkest))
        elif isinstance(item, Group):
            own = _darkest(item) if item.text and ink == "outline" else darkest
            item = replace(item, items=_inked(item.items, ink, scale * scale_of(item.transform), own))
        else:
            item = replace(item, image=_inked_picture(item, ink, scale))
        inked.append(item)
    return inked


@lru_cache(maxsize=16384)
def _inked_symbol(symbol: Symbol, ink: str, darkest: str | None) -> Symbol:
    return Symbol(_inked(symbol.items, ink, _SYMBOL_SIZE, darkest))


def _painted(shape: Shape, paint: Callable[[str], str]) -> Shape:
    return replace(shape, fill=shape.fill and paint(shape.fill), stroke=shape.stroke and paint(shape.stroke))


def _outlined(shape: Shape, darkest: str | None) -> Shape:
    plain = _painted(shape, lambda colour: BLACK if colour == darkest or _is_inky(colour) else WHITE)
    is_edged = shape.fill and shape.stroke and luminance(shape.stroke) < luminance(shape.fill)
    return replace(plain, stroke=BLACK) if is_edged else plain


def _darkest(lettering: Group) -> str | None:
    """None for white letters, which stand on something black. Letters inside a line of ink are left hollow."""
    shapes = (item for item, _ in walk(lettering.items) if isinstance(item, Shape))
    colours = {colour for shape in shapes for colour in (shape.fill, shape.stroke) if colour and colour != WHITE}
    darkest = min(sorted(colours), key=luminance, default=None)
    return None if darkest is None or _is_inky(darkest) else darkest


@lru_cache(maxsize=8)
def _inked_picture(bitmap: Bitmap, ink: str, scale: float) -> "Image":
    if ink == "grey":
        return bitmap.image.convert("LA").convert("RGBA")
    from mazeart.drawing.line_pictures import line_picture

    return line_picture(bitmap.image, scale * bitmap.box.width)
