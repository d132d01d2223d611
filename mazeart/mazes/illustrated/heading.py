"""The title and the instruction of an illustrated page."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from mazeart.art.figures.model import INK
from mazeart.art.lettering.outlined import outlined
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Group, Item, Symbol, Use, bounds
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import LEADING, Words, fit_box
from mazeart.drawing.text.lettering import LEAST_TYPE, MIDDLE

# As shares of the box's height: two ems, the gap, and the most that an instruction takes from a title.
_TITLE, _INSTRUCTION, _GAP, _MOST = 0.6, 0.135, 0.06, 0.52
_SIGN = 0.34
# In ems. A title keeps this room below its baseline, so the gap is the same with or without descenders.
_DESCENT = 0.2
# Keeps a wide title off whatever is in the sky beside it.
_MARGIN = 0.09
# Each shrinks to this share of its size before it takes another line.
_TITLE_SQUEEZE, _INSTRUCTION_SQUEEZE = 0.78, 0.94
# In millimetres. An outline would clog smaller letters.
_LEAST_OUTLINED = 4.5


class _Part(NamedTuple):
    items: list[Item]
    ink: Box
    scale: float
    """Below 1 where accents or an outline reach past the room that the letters were fitted to."""

    @property
    def height(self) -> float:
        return self.scale * self.ink.height

    def hung(self, middle: float, top: float) -> Item:
        return Group(
            self.items, placed(middle - self.scale * self.ink.centre[0], top - self.scale * self.ink.top, self.scale)
        )


def draw_heading(
    title: str,
    instruction: str,
    box: Box,
    colour: str,
    title_font: Typeface,
    instruction_font: Typeface,
    sign: Symbol | None = None,
) -> list[Item]:
    """The title as large as it goes over the instruction, together in the middle of the box. Either may be empty.

    A `sign`, in the unit square, shows what the instruction speaks of.
    """
    gap, side = _GAP * box.height, _SIGN * box.height * bool(sign)
    room = box._replace(bottom=box.top + (_MOST if title.strip() else 1) * box.height)
    size, beside = max(_INSTRUCTION * box.height, LEAST_TYPE), room._replace(left=room.left + 1.25 * side)
    lines = _instruction_lines(instruction, beside, size, instruction_font)
    signs = []
    if sign and lines:
        signs.append(
            Use(sign, placed(min(line.box.left for line in lines) - 0.75 * side, fmean(line.y for line in lines), side))
        )
    below = _part(
        lines,
        [*map(_in_ink, lines), *signs],
        room,
        InputError("mazes.instruction_too_long", "instruction", instruction=instruction),
    )

    room = box._replace(bottom=box.bottom - below.height - gap) if below else box
    largest = max(_TITLE * box.height, LEAST_TYPE)
    lines = _title_lines(title, room.inset(_MARGIN * box.height, 0), largest, title_font)
    letters = [outlined(line, colour, INK) if line.size >= _LEAST_OUTLINED else _in_ink(line) for line in lines]
    above = _part(lines, letters, room, InputError("mazes.title_too_long", "title", title=title), _DESCENT)

    parts = [part for part in (above, below) if part]
    top = box.centre[1] - (sum(part.height + gap for part in parts) - gap) / 2
    items = []
    for part in parts:
        items.append(part.hung(box.centre[0], top))
        top += part.height + gap
    return items


def _title_lines(text: str, room: Box, largest: float, typeface: Typeface) -> list[Words]:
    wrapped = fit_box(text, room, largest, typeface)
    size = max((line.size for line in wrapped), default=0)
    single = fit_box(text, room._replace(bottom=room.top + LEADING * size), size, typeface)
    return single if all(line.size >= max(_TITLE_SQUEEZE * size, _LEAST_OUTLINED) for line in single) else wrapped


def _instruction_lines(text: str, room: Box, size: float, typeface: Typeface) -> list[Words]:
    for rows in range(1, int(room.height / (LEADING * size)) + 1):
        lines = fit_box(text, room._replace(bottom=room.top + rows * LEADING * size), size, typeface)
        if all(line.size >= max(_INSTRUCTION_SQUEEZE * size * (line.role == "text"), LEAST_TYPE) for line in lines):
            return lines
    return fit_box(text, room, size, typeface)


def _in_ink(line: Words) -> Item:
    return line.drawn(INK)


def _part(
    lines: Sequence[Words], items: list[Item], room: Box, refusal: InputError, descent: float = 0
) -> _Part | None:
    if not (ink := bounds(items)):
        return None
    ink = ink._replace(bottom=max(ink.bottom, *(line.y + (MIDDLE + descent) * line.size for line in lines)))
    scale = min(1, room.width / ink.width, room.height / ink.height)
    if scale * min(line.size for line in lines) < LEAST_TYPE - 1e-6:
        raise refusal
    return _Part(items, ink, scale)
