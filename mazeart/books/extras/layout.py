"""Where things go on the pages that hold no puzzle."""

from mazeart.books.draw.grid import part_of
from mazeart.core.units import Box


def page_scale(safe: Box) -> float:
    """The size of the page's words and figures, against that on A4."""
    return min(safe.width / 190, safe.height / 255)


def contents_rows(safe: Box, count: int) -> list[Box]:
    room = part_of(safe, 0.21, 0.72, 0.14)
    step = min(room.height / count, 0.062 * safe.height)
    return [room._replace(top=room.top + step * row, bottom=room.top + step * (row + 1)) for row in range(count)]
