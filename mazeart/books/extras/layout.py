"""Where things go on the pages that hold no puzzle."""

from mazeart.core.units import Box


def part_of(box: Box, top: float, bottom: float, sides: float = 0.0) -> Box:
    """From shares of the box's height, and of its width at each side."""
    down, across = box.height, sides * box.width
    return Box(box.left + across, box.top + top * down, box.right - across, box.top + bottom * down)


def contents_rows(safe: Box, count: int) -> list[Box]:
    room = part_of(safe, 0.21, 0.72, 0.14)
    step = min(room.height / count, 0.062 * safe.height)
    return [room._replace(top=room.top + step * row, bottom=room.top + step * (row + 1)) for row in range(count)]
