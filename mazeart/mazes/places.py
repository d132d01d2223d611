"""Where a user asks for the start or the goal."""

import re
from typing import NamedTuple

from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.words import OptionName

Share = tuple[float, float]
"""A place, from 0 to 1 across and down."""

SHARES: dict[str, Share] = {
    "top-left": (0, 0),
    "top": (0.5, 0),
    "top-right": (1, 0),
    "left": (0, 0.5),
    "centre": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom-left": (0, 1),
    "bottom": (0.5, 1),
    "bottom-right": (1, 1),
}


class Position(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column},{self.row}"


def check_on_grid(place: Position, option: str, columns: int, rows: int) -> None:
    if place.column >= columns or place.row >= rows:
        name, last = OptionName(option, str(place)), str(Position(columns - 1, rows - 1))
        raise InputError("mazes.off_the_grid", option, name=name, last=last, columns=columns, rows=rows)


def across_from(share: Share, in_a_corner: bool = False) -> Share:
    """The place on the rim that is far from this one."""
    x, y = share
    return (int(x < 0.5), int(y < 0.5)) if in_a_corner or share == SHARES["centre"] else (1 - x, 1 - y)


def parse_place(typed: object) -> str | Position:
    text = plain(",".join(map(str, typed)) if isinstance(typed, tuple | list) else typed)
    if found := re.fullmatch(r"\(?([0-9]{1,9}) *[,、 ] *([0-9]{1,9})\)?", text):
        return Position(int(found[1]), int(found[2]))
    word = re.sub(r"[ _]+", "-", text).replace("center", "centre")
    if word not in SHARES:
        raise InputError("mazes.not_a_place", typed=typed, places=list(SHARES))
    return word
