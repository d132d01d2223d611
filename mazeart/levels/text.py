"""A level as text, as CSV, and on a terminal's screen."""

import numpy as np
import orjson
from numpy.typing import NDArray

from mazeart.levels.model import FLOOR, GOAL, MOST_KEYS, SOLUTION, START, WALL, Level, LevelObject
from mazeart.mazes.text import field_text

POOL = "~"
_NOWHERE = 0, 0
OBJECTS = {
    **{"abcd"[id]: LevelObject("key", _NOWHERE, id + 1) for id in range(MOST_KEYS)},
    **{"ABCD"[id]: LevelObject("door", _NOWHERE, id + 1) for id in range(MOST_KEYS)},
    "+": LevelObject("door", _NOWHERE, kind="shut"),
    "$": LevelObject("treasure", _NOWHERE),
    "M": LevelObject("enemy", _NOWHERE, kind="minion"),
    "&": LevelObject("prop", _NOWHERE, kind="any", solid=True),
}
LETTERS = "# SG" + POOL + "".join(OBJECTS)
"""What `--markers letters` writes, and `--walls` reads."""
_LETTER_OF = {(each.type, each.id, each.solid): letter for letter, each in OBJECTS.items()}

# Two characters a tile make it square.
_ON_SCREEN = {
    FLOOR: "  ",
    WALL: "██",
    START: "\x1b[1;30;42mS \x1b[0m",
    GOAL: "\x1b[1;97;41mG \x1b[0m",
    SOLUTION: "\x1b[1;33m··\x1b[0m",
}


def number_rows(numbers: NDArray[np.uint8 | np.uint16 | np.uint32], between: bytes) -> bytes:
    """Rows of numbers with commas, and `between` from one row to the next."""
    return orjson.dumps(numbers, option=orjson.OPT_SERIALIZE_NUMPY)[2:-2].replace(b"],[", between)


def level_csv(level: Level, solution: bool) -> bytes:
    return number_rows(level.marks(solution), b"\n") + b"\n"


def level_text(level: Level, letters: bool, solution: bool) -> bytes:
    """The walls alone; or with `letters` all that has one, and the way as dots if it is asked for."""
    if not letters:
        return field_text(level.walls)
    return _lines(np.frombuffer(b" #SG.".ljust(32) + bytes(range(32, 128)), np.uint8)[_marks(level, solution)])


def level_screen(level: Level, solution: bool) -> str:
    things = {ord(letter): f"\x1b[1m{letter} \x1b[0m" for letter in OBJECTS} | {ord(POOL): "\x1b[34m~~\x1b[0m"}
    return _lines(_marks(level, solution)).decode().translate(_ON_SCREEN | things)


def _marks(level: Level, solution: bool) -> NDArray[np.uint8]:
    """Those of `Level.marks`, and the letters of the pool and the objects."""
    marks = level.marks(solution)
    if level.pool is not None:
        marks[level.pool] = ord(POOL)
    for each in level.objects:
        letter = _LETTER_OF.get((each.type, each.id if each.type in ("key", "door") else None, each.solid))
        if letter and each.at not in (level.start, level.goal):
            marks[each.at[::-1]] = ord(letter)
    return marks


def _lines(marks: NDArray[np.uint8]) -> bytes:
    return np.pad(marks, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()
