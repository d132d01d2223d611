"""The measures of a wrap-around cover."""

from dataclasses import dataclass

from mazeart.core.units import INCH, Box, Paper
from mazeart.drawing.printing.interiors import bound_pages
from mazeart.drawing.printing.press import KDP_BLEED, Press
from mazeart.drawing.scene import Frame

SPINE_TEXT_PAGES = 80

_SAFE = 0.25 * INCH
_BARCODE = 2 * INCH, 1.2 * INCH


@dataclass(frozen=True)
class Wrap:
    frame: Frame
    back: Box
    spine: Box
    front: Box
    barcode: Box
    spine_has_text: bool


def spine_width(pages: int, thickness: float) -> float:
    """`thickness` is in inches a page."""
    return bound_pages(pages) * thickness * INCH


def wrap_for(trim: Paper, pages: int, thickness: float, press: Press) -> Wrap:
    spine = spine_width(pages, thickness)
    bleed = press.bleed_width if press.printer == "shop" or press.bleed else KDP_BLEED
    sheet = Paper("cover", 2 * trim.width + spine, trim.height)
    boxes = Press("shop", bleed, press.crop_marks).frame(sheet)
    whole = boxes.trim
    least_line = press.frame(trim).least_line
    frame = Frame(boxes.width, boxes.height, whole, boxes.bleed, whole.inset(_SAFE), least_line)
    back, front = whole._replace(right=whole.left + trim.width), whole._replace(left=whole.right - trim.width)
    corner = back.inset(_SAFE)
    barcode = corner._replace(left=corner.right - _BARCODE[0], top=corner.bottom - _BARCODE[1])
    between = whole._replace(left=back.right, right=front.left)
    return Wrap(frame, back, between, front, barcode, bound_pages(pages) >= SPINE_TEXT_PAGES)
