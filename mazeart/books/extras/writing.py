"""Words on a page without a puzzle. None is cut off or set too small: a text that does not fit is refused."""

from collections.abc import Iterable
from typing import Literal

from mazeart.books.draw.statement import statement
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import BLACK
from mazeart.drawing.scene import Item
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import Words, fit_box
from mazeart.drawing.text.lettering import LEAST_TYPE


def fitted(text: str, box: Box, size: float, face: Typeface) -> list[Words]:
    lines = fit_box(text, box, max(size, LEAST_TYPE), face)
    if any(line.size < LEAST_TYPE - 1e-6 for line in lines):
        raise InputError("printing.text_too_long", text=text)
    return lines


def written(
    text: str, box: Box, size: float, colour: str, face: Typeface, anchor: Literal["start", "middle"] = "middle"
) -> tuple[list[Item], float]:
    """Also gives how far to the right it reaches."""
    lines = fitted(text, box, size, face)
    shift = box.left - min((line.box.left for line in lines), default=0) if anchor == "start" else 0
    items = [line.drawn(colour, shift) for line in lines]
    return items, max((line.box.right + shift for line in lines), default=box.left)


def paragraphs(texts: Iterable[str], box: Box, size: float, face: Typeface) -> list[Item]:
    """Centred, and standing on the bottom of the box."""
    items: list[Item] = []
    bottom, face = box.bottom, face or "noto-sans-medium"
    for text in reversed([text for text in texts if text]):
        height = statement(text, box._replace(top=box.bottom - 2 * box.height), size, face).box.height
        items[:0] = written(text, box._replace(top=bottom - height, bottom=bottom), size, BLACK, face)[0]
        bottom -= height + size
    return items
