"""Where things go on a book's page. No theme changes any of it."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from mazeart.books.pagination import SLOTS
from mazeart.core.units import Box
from mazeart.drawing.scene import Frame
from mazeart.drawing.text.lettering import LEAST_TYPE

FOOTER_SIDES = 0.28
"""The share of a footer's width at each end, for a caption and for the answer's page."""


Instructed = Literal["page", "each"] | None
"""Whether a page has one instruction, or one for each puzzle."""
# A long instruction in the least type, in millimetres.
_INSTRUCTION_LENGTH = 130


class PageSlot(NamedTuple):
    caption: Box
    maze: Box

    @property
    def instruction(self) -> Box:
        return self.maze._replace(top=self.caption.bottom, bottom=self.maze.top)


class PageGrid(NamedTuple):
    heading: Box
    instruction: Box
    name_line: Box
    slots: Sequence[PageSlot]
    footer: Box
    scale: float
    """The size of the page's furniture, against that on A4."""


def part_of(box: Box, top: float, bottom: float, sides: float = 0.0) -> Box:
    """From shares of the box's height, and of its width at each side."""
    down, across = box.height, sides * box.width
    return Box(box.left + across, box.top + top * down, box.right - across, box.top + bottom * down)


def _scale(frame: Frame) -> float:
    return max(min(frame.trim.width, frame.trim.height) / 210, 0.55)


@lru_cache(maxsize=16)
def story_grid(frame: Frame, slots: int, name_line: bool) -> PageGrid:
    """Pictures carry their own headings. The book's title goes to the footer, and so does a lone picture's caption."""
    scale = _scale(frame)
    area = frame.safe.inset(3 * scale)
    line = area._replace(bottom=area.top + 13 * scale * name_line)
    footer = area._replace(top=area.bottom - max(7.5 * scale, 1.9 * LEAST_TYPE))
    body = area._replace(top=line.bottom + 1.8 * scale * name_line, bottom=footer.top - 1.8 * scale)
    if slots > 1:
        placed = _slots(frame, body, slots, max(7 * scale, 1.9 * LEAST_TYPE), 1.2 * scale)
    else:
        placed = [PageSlot(footer._replace(right=footer.left + FOOTER_SIDES * footer.width), body)]
    nowhere = area._replace(bottom=area.top)
    return PageGrid(nowhere, nowhere, line, placed, footer, scale)


@lru_cache(maxsize=16)
def page_grid(frame: Frame, slots: int, headed: bool, name_line: bool, instructed: Instructed = None) -> PageGrid:
    scale = _scale(frame)
    area = frame.safe.inset(4.5 * scale, 3 * scale)
    heading = area._replace(bottom=area.top + (13 if name_line else 11) * scale * headed)
    in_slots = instructed == "each" and slots > 1
    band = max(7.6 * scale, 2.9 * LEAST_TYPE * (instructed == "each")) if instructed and not in_slots else 0
    instruction = area._replace(top=heading.bottom, bottom=heading.bottom + band)
    line = area._replace(top=instruction.bottom, bottom=instruction.bottom + 13 * scale * name_line)
    footer = area._replace(top=area.bottom - max(5 * scale, 1.5 * LEAST_TYPE))
    body = area._replace(top=line.bottom, bottom=footer.top)
    caption = max(11 * scale / slots**0.28, 1.9 * LEAST_TYPE)
    placed = _slots(frame, body, slots, caption)
    if in_slots:
        rows = ceil(_INSTRUCTION_LENGTH / max(placed[0].maze.width, 1))
        placed = _slots(frame, body, slots, caption, max(4.4 * scale * min(rows, 2), 1.3 * LEAST_TYPE * rows))
    return PageGrid(heading, instruction, line, placed, footer, scale)


def _slots(frame: Frame, body: Box, slots: int, caption: float, under_caption: float = 0) -> list[PageSlot]:
    columns, rows = SLOTS[slots][:: -1 if frame.trim.width > frame.trim.height else 1]
    gap = 6 * _scale(frame)
    width, height = (body.width - gap * (columns - 1)) / columns, (body.height - gap / 2 * (rows - 1)) / rows
    placed = []
    for place in range(slots):
        left, top = body.left + (width + gap) * (place % columns), body.top + (height + gap / 2) * (place // columns)
        whole = Box(left, top, left + width, top + height)
        placed.append(PageSlot(whole._replace(bottom=top + caption), whole._replace(top=top + caption + under_caption)))
    return placed
