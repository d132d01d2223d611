"""How long a way, and how large a cell, suit a lesson."""

import math
import unicodedata

from mazeart.drawing.text.shaping import characters
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.puzzles.follow.lesson import Lesson
from mazeart.mazes.puzzles.request import LEAST_LABEL

LABEL_HEIGHT = 0.9
"""In ems."""
LEAST_STEPS = 6
"""A shorter lesson is gone through more than once."""
# At each level: the steps of a count, the steps among words or look-alikes, and the cells for each step.
_COUNTED, _PICKED, _CELLS_A_STEP = (12, 20, 28, 38, 50), (14, 26, 38, 52, 70), (2.1, 2.5, 2.8, 3.1, 3.4)
# The share of a cell that is clear of its sides, in the tightest cells of each grid and along an outline.
_ROOM, _SHAPED_ROOM = {"square": 1.0, "hex": 1.0, "circle": 0.88, "triangle": 0.66}, 0.54
_OTHER_ROOM = 0.62
# Millimetres for walls: thin ones, and those of any style.
THIN_WALLS, _ANY_WALLS = 1.0, 3.5
# The corridors that are lost across a page, since only whole ones fit.
_LOST = {"square": 0.4, "circle": 0.9}
_OTHERS_LOST = 0.9
# A disc's share of the page round it.
_DISC = 0.62
# The cells of a disc of three rings, and a few more.
_LEAST_ROUND = 22


def usual_steps(lesson: Lesson, level: float) -> int:
    if lesson.length:
        return lesson.length * math.ceil((1 if lesson.length >= LEAST_STEPS else 12) / lesson.length)
    return round(at_level(_PICKED if lesson.form == "one" else _COUNTED, level))


def cells_a_step(level: float) -> float:
    return at_level(_CELLS_A_STEP, level)


def roomy_cell(lesson: Lesson, level: float, grid: str, shaped: bool, area: float) -> float:
    steps = usual_steps(lesson, level)
    # A short way must still reach from corner to corner.
    cells = min(
        steps * cells_a_step(level), max(steps**2 / 4.6, 2.2 * steps, _LEAST_ROUND * (shaped or grid == "circle"))
    )
    density = _DISC if grid == "circle" and not shaped else math.sqrt(3) if grid == "triangle" else 1
    return math.sqrt(area) / (math.sqrt(cells / density) + _LOST.get(grid, _OTHERS_LOST))


def least_cell(lesson: Lesson, steps: int, grid: str, shaped: bool, walls: float = _ANY_WALLS) -> float:
    """That holds the widest label. It is judged without a font, which must not change the puzzle."""
    labels = lesson.right or lesson.counted(steps + 2)
    ems = max(map(label_ems, (*labels, *lesson.wrong)))
    # A number's decoys may be a digit longer.
    across = LEAST_LABEL * math.hypot(max(ems, 1.2 if labels[0].isdecimal() else 1), LABEL_HEIGHT)
    return 1.06 * across / (_SHAPED_ROOM if shaped else _ROOM.get(grid, _OTHER_ROOM)) + walls


def label_ems(label: str) -> float:
    return sum(map(_ems, characters(label)))


def _ems(letter: str) -> float:
    if unicodedata.east_asian_width(letter[0]) in "WF" or letter in "MWmw":
        return 1.0
    return 0.35 if letter in "ijlI .,'" else 0.72 if letter.isupper() else 0.6
