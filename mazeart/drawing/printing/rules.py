"""Holding a page to its printer's rules: mending what can be mended, and refusing the rest."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from mazeart.core.errors import InputError
from mazeart.core.units import INCH, POINT
from mazeart.drawing.colours import BLACK, WHITE, is_grey, rgb
from mazeart.drawing.paths import Path
from mazeart.drawing.printing.press import CROP_MARK, Press
from mazeart.drawing.scene import Bitmap, Frame, Group, Item, Page, Shape, Symbol, Use, scale_of, walk
from mazeart.drawing.text.lettering import LEAST_TYPE

if TYPE_CHECKING:
    from PIL import Image

KDP_LEAST_PAGES = 24

_KDP_LIGHTEST_GREY = "#e5e5e5"
_KDP_SPARE = 0.3
# At 300 dpi, the dots across KDP's thinnest line of 0.75 pt, and a tenth more since symbols round that line up.
_KDP_DOTS_A_LINE = 1.1 * 300 * 0.75 / 72
# Compression leaves a grey picture's channels a few levels apart.
_NEARLY_GREY = 12
_BACKDROPS = ("background", "ground", "frame", "panel")
_KDP_SMALLEST, _KDP_LARGEST = (4, 6), (8.5, 11.69)


def finished(page: Page, press: Press) -> Page:
    if press.printer == "kdp":
        check_kdp_trim(page.frame.trim.width, page.frame.trim.height)
        _check_type(page)
    return mended(page, press)


def mended(page: Page, press: Press) -> Page:
    """With crop marks, and with no line too thin and no grey too faint."""
    if press.printer == "home" and not press.crop_marks:
        return page
    kdp, frame = press.printer == "kdp", page.frame
    items, background = list(page.items), _printable(page.background, kdp)
    if kdp and frame.bleed == frame.trim:
        # Without bleed, KDP allows no ink in the margins, so backdrops stop a little short of them.
        inside = Path.rectangle(frame.safe.inset(_KDP_SPARE))
        items = [
            Group([item], clip=inside) if isinstance(item, Group) and item.layer in _BACKDROPS else item
            for item in replace(page, background=background).painted()
        ]
        background = None
    marks = [_crop_marks(frame)] if press.crop_marks else []
    return replace(page, items=[*_mended(items, frame.least_line, kdp), *marks], background=background)


def check_kdp_trim(width: float, height: float) -> None:
    sides = round(width / INCH, 2), round(height / INCH, 2)
    if not all(least <= side <= most for least, side, most in zip(_KDP_SMALLEST, sides, _KDP_LARGEST, strict=True)):
        raise InputError("printing.kdp_trim", "paper", width=sides[0], height=sides[1])


def needs_colour(page: Page) -> bool:
    for item, _ in walk(page.painted()):
        if isinstance(item, Shape) and not all(is_grey(colour) for colour in (item.fill, item.stroke) if colour):
            return True
        if isinstance(item, Bitmap) and shows_colour(item.image):
            return True
    return False


def shows_colour(picture: "Image.Image") -> bool:
    import numpy as np

    pixels = np.asarray(picture)
    return bool(((np.ptp(pixels[..., :3], axis=2) > _NEARLY_GREY) & (pixels[..., 3] >= 128)).any())


def _check_type(page: Page) -> None:
    for item, transform in walk(page.items):
        if isinstance(item, Group) and item.text and scale_of(transform) < LEAST_TYPE - 1e-6:
            raise InputError("printing.kdp_small_type", text=item.text, points=scale_of(transform) / POINT)


def _mended(items: Iterable[Item], least: float, kdp: bool) -> list[Item]:
    """`least` is the thinnest line, in the items' own units."""
    mended: list[Item] = []
    for item in items:
        if isinstance(item, Shape):
            # The margin keeps a line legal after its width is rounded for writing.
            width = max(item.width, least * 1.002) if item.stroke else item.width
            item = replace(item, width=width, fill=_printable(item.fill, kdp), stroke=_printable(item.stroke, kdp))
        elif isinstance(item, Group):
            item = replace(item, items=_mended(item.items, least / scale_of(item.transform), kdp))
        elif isinstance(item, Use) and least:
            # Rounding up in steps lets uses of about one size share a symbol.
            step = math.ceil(math.log(least / scale_of(item.transform), 1.1))
            item = replace(item, symbol=_mended_symbol(item.symbol, step, kdp))
        elif isinstance(item, Bitmap) and kdp:
            item = _at_300_dpi(item, _KDP_DOTS_A_LINE / least)
        mended.append(item)
    return mended


def _at_300_dpi(bitmap: Bitmap, dots_a_unit: float) -> Bitmap:
    width, height = (math.ceil(side * dots_a_unit) for side in (bitmap.box.width, bitmap.box.height))
    if bitmap.image.width >= width and bitmap.image.height >= height:
        return bitmap
    return replace(bitmap, image=bitmap.image.resize((width, height)))


@lru_cache(maxsize=4096)
def _mended_symbol(symbol: Symbol, step: int, kdp: bool) -> Symbol:
    return Symbol(_mended(symbol.items, 1.1**step, kdp))


def _printable(colour: str | None, kdp: bool) -> str | None:
    too_faint = kdp and colour and colour != WHITE and is_grey(colour) and rgb(colour) > rgb(_KDP_LIGHTEST_GREY)
    return _KDP_LIGHTEST_GREY if too_faint else colour


def _crop_marks(frame: Frame) -> Group:
    trim = frame.trim
    lines = []
    for x in (trim.left, trim.right):
        lines += [((x, 0.0), (x, CROP_MARK)), ((x, frame.height), (x, frame.height - CROP_MARK))]
    for y in (trim.top, trim.bottom):
        lines += [((0.0, y), (CROP_MARK, y)), ((frame.width, y), (frame.width - CROP_MARK, y))]
    return Group([Shape(Path.segments(lines), stroke=BLACK, width=0.3 * POINT, cap="butt")], layer="crop-marks")
