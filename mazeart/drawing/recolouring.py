"""A finished page in another ink, or without its background. A symbol is changed once, however often it is used."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from math import log2
from typing import TYPE_CHECKING

from mazeart.drawing.colours import BLACK, WHITE, is_grey, luminance, mix, rgb
from mazeart.drawing.scene import Bitmap, Group, Item, Page, Shape, Symbol, Use, scale_of, walk

if TYPE_CHECKING:
    from PIL.Image import Image

_BACKGROUNDS = ("land", "ground", "frame", "panel")
# Lines, eyes and lettering are no lighter than this, and whatever they enclose is.
_INKY = 0.028
# Lettering that is darker than this is there to be read. Lighter letters fill an outline.
_READ = 0.4
_DARK_LAND = 0.25
# Greys print darker than they look, so the lighter colours are lifted by this much. Lines keep their strength.
_LIFT = 0.8
# A book printer wants a tint of a tenth or more. One of less than half that is left white.
_LIGHTEST, _PAPER = 229, 242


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
        light = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
        lifted = 255 * (light + _LIFT * light**2 * (1 - light))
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
            # Only a traced picture depends on its size. Uses of about one size still share it.
            is_traced = ink == "outline" and _has_picture(item.symbol)
            size = 2.0 ** round(log2(scale * scale_of(item.transform))) if is_traced else 1.0
            item = replace(item, symbol=_inked_symbol(item.symbol, ink, size, darkest))
        elif isinstance(item, Group):
            if item.layer == "land":
                item = _paled(item)
            own = _darkest(item) if item.text and ink == "outline" else darkest
            item = replace(item, items=_inked(item.items, ink, scale * scale_of(item.transform), own))
        else:
            item = replace(item, image=_inked_picture(item, ink, scale))
        inked.append(item)
    return inked


@lru_cache(maxsize=16384)
def _inked_symbol(symbol: Symbol, ink: str, scale: float, darkest: str | None) -> Symbol:
    return Symbol(_inked(symbol.items, ink, scale, darkest))


@lru_cache(maxsize=16384)
def _has_picture(symbol: Symbol) -> bool:
    return any(isinstance(item, Bitmap) for item, _ in walk(symbol.items))


def _paled(land: Group) -> Group:
    """A night sky would be taken for ink."""

    def paled(item: Item) -> Item:
        if isinstance(item, Shape) and item.fill and luminance(item.fill) < _DARK_LAND:
            return replace(item, fill=mix(item.fill, WHITE, 0.7))
        return _paled(item) if isinstance(item, Group) else item

    return replace(land, items=[*map(paled, land.items)])


def _painted(shape: Shape, paint: Callable[[str], str]) -> Shape:
    return replace(shape, fill=shape.fill and paint(shape.fill), stroke=shape.stroke and paint(shape.stroke))


def _outlined(shape: Shape, darkest: str | None) -> Shape:
    plain = _painted(shape, lambda colour: BLACK if colour == darkest or _is_inky(colour) else WHITE)
    is_edged = shape.fill and shape.stroke and luminance(shape.stroke) < luminance(shape.fill)
    return replace(plain, stroke=BLACK) if is_edged else plain


def _darkest(lettering: Group) -> str | None:
    """The colour that has to turn black for it to be read. Letters inside a line of ink are left hollow."""
    shapes = (item for item, _ in walk(lettering.items) if isinstance(item, Shape))
    colours = {colour for shape in shapes for colour in (shape.fill, shape.stroke) if colour}
    darkest = min(sorted(colours), key=luminance, default=WHITE)
    return darkest if _INKY <= luminance(darkest) < _READ else None


@lru_cache(maxsize=8)
def _inked_picture(bitmap: Bitmap, ink: str, scale: float) -> "Image":
    if ink == "grey":
        return bitmap.image.convert("LA").convert("RGBA")
    from mazeart.drawing.line_pictures import line_picture

    return line_picture(bitmap.image, scale * bitmap.box.width)
