"""A level as text, as CSV, and on a terminal's screen."""

import numpy as np
import orjson
from numpy.typing import NDArray

from mazeart.levels.model import FLOOR, GOAL, SOLUTION, START, WALL, Level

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


def level_screen(level: Level, solution: bool) -> str:
    lines = np.pad(level.marks(solution), ((0, 0), (0, 1)), constant_values=ord("\n"))
    return lines.tobytes().decode().translate(_ON_SCREEN)
