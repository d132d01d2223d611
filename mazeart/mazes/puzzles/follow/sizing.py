"""How long a way, and how large a cell, suit a lesson."""

import math
import unicodedata

from mazeart.core.units import POINT, Size
from mazeart.drawing.text.shaping import characters
from mazeart.grids.catalogue import count_cells
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.puzzles.follow.lesson import Lesson

LEAST_LABEL = 11 * POINT
LABEL_HEIGHT = 0.9
"""In ems."""
LEAST_STEPS = 6
"""A shorter lesson is gone through more than once."""
# At each level: the steps of a count, the steps among words or look-alikes, and the cells for each step.
_COUNTED, _PICKED, _CELLS_A_STEP = (12, 20, 28, 38, 50), (14, 26, 38, 52, 70), (2.1, 2.5, 2.8, 3.1, 3.4)
# The share of a cell that is clear of its sides, in the tightest cells of each grid.
_ROOM = {"square": 1.0, "hex": 0.9}
_USUAL_ROOM, _SHAPED_ROOM = 0.75, 0.75


def usual_steps(lesson: Lesson, level: float) -> int:
    if lesson.length:
        return lesson.length * math.ceil((1 if lesson.length >= LEAST_STEPS else 12) / lesson.length)
    return round(at_level(_PICKED if lesson.form == "one" else _COUNTED, level))


def cells_a_step(level: float) -> float:
    return at_level(_CELLS_A_STEP, level)


def roomy_cell(lesson: Lesson, level: float, grid: str, area: float) -> float:
    steps = usual_steps(lesson, level)
    # A short way must still reach from corner to corner.
    cells = min(steps * cells_a_step(level), max(steps**2 / 4.6, 14))
    density = count_cells(grid, Size(100, 100), grid != "circle") / 100**2
    return 0.94 * math.sqrt(area * density / cells)


def least_cell(lesson: Lesson, steps: int, grid: str, shaped: bool) -> float:
    """That holds the widest label. It is judged without a font, which must not change the puzzle."""
    labels = lesson.right or lesson.counted(steps + 2)
    ems = max(sum(map(_ems, characters(label))) for label in (*labels, *lesson.wrong))
    across = LEAST_LABEL * math.hypot(max(ems, 1.2), LABEL_HEIGHT)
    return (across / 0.85 + 3.5) / min(_ROOM.get(grid, _USUAL_ROOM), _SHAPED_ROOM if shaped else 1)


def _ems(letter: str) -> float:
    if unicodedata.east_asian_width(letter[0]) in "WF" or letter in "MWmw":
        return 1.0
    return 0.35 if letter in "ijlI .,'" else 0.72 if letter.isupper() else 0.6
