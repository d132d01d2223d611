"""A few lines of words beside one puzzle: its instruction, or its answer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from mazeart.core.units import Box
from mazeart.drawing.scene import Item
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.lettering import LEAST_TYPE

if TYPE_CHECKING:
    from mazeart.drawing.text.fitting import Words

# Of a slot's height.
_MOST_ROOM = 0.25
# Type shrinks to this share of its size before it takes another line.
_SQUEEZE = 0.85
# Between a maze and its answer, in millimetres.
_GAP = 3.0


class Statement(NamedTuple):
    lines: "Sequence[Words]" = ()
    box: Box = Box(0, 0, 0, 0)

    @property
    def height(self) -> float:
        return self.box.height + _GAP * bool(self.lines)

    def drawn(self, colour: str, under: float | None = None) -> list[Item]:
        """Below this height on the page, or else in its own box."""
        drop = 0.0 if under is None else under + _GAP - self.box.top
        return [each.drawn(colour, down=drop) for each in self.lines]


def statement(text: str, slot: Box, size: float, typeface: Typeface) -> Statement:
    """In as few lines of the slot's width as keep it near this size."""
    if not text:
        return Statement()
    from mazeart.drawing.text.fitting import LEADING, fit_box

    size = max(size, LEAST_TYPE)
    most = max(1, int(_MOST_ROOM * slot.height / (LEADING * size)))
    for rows in range(1, most + 1):
        box = slot._replace(bottom=slot.top + rows * LEADING * size)
        if all(line.size >= max(_SQUEEZE * size, LEAST_TYPE) for line in fit_box(text, box, size, typeface)):
            break
    return within(text, box, size, typeface)


def within(text: str, box: Box, size: float, typeface: Typeface) -> Statement:
    """What would not be legible in the box is cut off, with a mark."""
    from mazeart.drawing.text.fitting import fit_box

    shown = text
    while text:
        lines = fit_box(shown, box, max(size, LEAST_TYPE), typeface)
        if all(line.size >= LEAST_TYPE - 1e-6 for line in lines):
            return Statement(lines, box)
        text = text[: int(0.85 * len(text))].rsplit(" ", 1)[0]
        shown = text + " …"
    return Statement()
