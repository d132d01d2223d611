"""How large a maze is drawn in a box, and where."""

from mazeart.core.units import Box
from mazeart.drawing.paths import Transform, placed
from mazeart.mazes.draw.linework import WIDEST_WALL
from mazeart.mazes.model import Maze

Extent = tuple[float, float]

# Ink reaches this far beyond the grid's extent, in cells.
_OVERHANG = 0.25


def overhang(cell: float) -> float:
    return min(_OVERHANG * cell, 0.75 * WIDEST_WALL)


def cell_to_fit(extent: Extent, box: Box, bounds: Box) -> float:
    """The largest cell at which the grid fits `box`, and its ink fits `bounds`."""

    def inked(length: float, cells: float) -> float:
        return max(length / (cells + 2 * _OVERHANG), (length - 2 * overhang(length)) / cells)

    width, height = extent
    return min(box.width / width, box.height / height, inked(bounds.width, width), inked(bounds.height, height))


def centred(extent: Extent, box: Box, cell: float) -> Transform:
    # Rounded as a saved file holds them, so that it gives the same picture.
    x, y = (round(middle - length * cell / 2, 4) for middle, length in zip(box.centre, extent, strict=True))
    return placed(x, y, cell)


def opens_sideways(maze: Maze) -> bool:
    """Whether a marker will stand to the left or right of the grid."""
    width = maze.grid.extent[0]
    return any(abs(gap.outward[0]) > 0.45 and not 0 < gap.middle[0] + 2 * gap.outward[0] < width for gap in maze.gaps)


def within_markers(box: Box, sideways: bool) -> Box:
    """What is left for the grid in a box that must hold its markers too. `sideways` gaps may face left or right."""
    room = min(max(0.065 * min(box.width, box.height), 5.0), 14.0, 0.2 * min(box.width, box.height))
    return box.inset(room if sideways else 0.2 * room, room)


def with_blanks(box: Box, word: str | None) -> tuple[Box, Box]:
    """The box's part for the maze, and under it the part for the blanks of this word, if there is one."""
    if not word:
        return box, box._replace(top=box.bottom)
    side = min(max(0.055 * box.height, 5.0), 0.2 * box.height)
    rows = 1 if len(word) * 0.8 * side < box.width else 1.7
    blanks = box._replace(top=box.bottom - rows * side)
    return box._replace(bottom=blanks.top - 0.2 * side), blanks
