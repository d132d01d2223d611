"""The model of a saved level, and the level that it holds."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, SkipValidation

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.saved import Count, derived, key, number_rows
from mazeart.levels.model import Level
from mazeart.product.saved import SavedFile

Side = Annotated[Count, Field(ge=1)]


class SavedTilemap(SavedFile):
    kind: Literal["tilemap"]
    start: tuple[Count, Count] = key("The column and row of a floor tile, from 0.")
    goal: tuple[Count, Count]
    rooms: list[tuple[Count, Count, Side, Side]] = key("The column, row, width and height of each room's floor.", [])
    walls: Annotated[Any, number_rows("B", 0, 1)] = key("Rows of one length, with 1 for a wall and 0 for a floor.")
    solution: SkipValidation[list[tuple[int, int]]] = derived("Each column and row on a shortest walk.")


def level_from_json(saved: SavedTilemap) -> Level:
    walls = saved.walls.view(np.bool_)
    height, width = walls.shape
    limits.TILES.check(walls.size, "saved.too_big", key="walls")
    limits.ROOMS.check(len(saved.rooms), "saved.too_big", key="rooms")
    for name, (column, row) in (("start", saved.start), ("goal", saved.goal)):
        if column >= width or row >= height or walls[row, column]:
            raise InputError("saved.not_on_floor", column=column, row=row).at(name)
    for index, (column, row, across, down) in enumerate(saved.rooms):
        if column + across > width or row + down > height:
            raise InputError("saved.room_outside", width=width, height=height).at(f"rooms[{index}]")
    return Level(walls, saved.start, saved.goal, np.array(saved.rooms, np.int32).reshape(-1, 4))
