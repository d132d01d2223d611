"""Where things go on a book's page. No theme changes any of it."""

from dataclasses import dataclass

from mazeart.books.pagination import SLOTS
from mazeart.core.units import Box
from mazeart.drawing.scene import Frame
from mazeart.drawing.text.lettering import LEAST_TYPE


@dataclass(frozen=True)
class Slot:
    caption: Box
    maze: Box


@dataclass(frozen=True)
class PageGrid:
    heading: Box
    name_line: Box
    slots: list[Slot]
    footer: Box
    scale: float
    """The size of the page's furniture, against that on A4."""


def page_grid(frame: Frame, slots: int, headed: bool, name_line: bool) -> PageGrid:
    scale = max(min(frame.trim.width, frame.trim.height) / 210, 0.55)
    area = frame.safe.inset(4.5 * scale, 3 * scale)
    heading = area._replace(bottom=area.top + (13 if name_line else 11) * scale * headed)
    line = area._replace(top=heading.bottom, bottom=heading.bottom + 13 * scale * name_line)
    footer = area._replace(top=area.bottom - max(5 * scale, 1.5 * LEAST_TYPE))
    body = area._replace(top=line.bottom, bottom=footer.top)

    columns, rows = SLOTS[slots][:: -1 if frame.trim.width > frame.trim.height else 1]
    gap = 6 * scale
    width, height = (body.width - gap * (columns - 1)) / columns, (body.height - gap / 2 * (rows - 1)) / rows
    caption = max(11 * scale / slots**0.28, 1.9 * LEAST_TYPE)
    placed = []
    for place in range(slots):
        left, top = body.left + (width + gap) * (place % columns), body.top + (height + gap / 2) * (place // columns)
        whole = Box(left, top, left + width, top + height)
        placed.append(Slot(whole._replace(bottom=top + caption), whole._replace(top=top + caption)))
    return PageGrid(heading, line, placed, footer, scale)
