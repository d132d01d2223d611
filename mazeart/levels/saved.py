"""A level to and from the keys of its saved JSON."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.core import limits
from mazeart.core.errors import quoted
from mazeart.grids.base import Indices
from mazeart.levels.model import Level, Place


def level_to_json(level: Level) -> dict[str, Any]:
    return {
        "start": level.start,
        "goal": level.goal,
        "rooms": level.rooms,
        "walls": np.ascontiguousarray(level.walls).view(np.uint8),
        "solution": level.solution,
    }


def level_from_json(saved: Mapping[str, Any]) -> Level:
    """Raises ValueError where an edit has broken it. The solution follows the walls, so it is not read."""
    walls = _walls(saved["walls"])
    return Level(walls, _place(saved, "start", walls), _place(saved, "goal", walls), _rooms(saved, walls))


def _walls(rows: object) -> NDArray[np.bool_]:
    fault = ValueError("`walls` must be rows of 1 and 0, all of one length")
    if not isinstance(rows, list) or not rows or not all(isinstance(row, list) and row for row in rows):
        raise fault
    if len(set(map(len, rows))) > 1:
        raise fault
    limits.TILES.check(len(rows) * len(rows[0]), "The saved level", "make a smaller one")
    try:
        tiles = np.frombuffer(b"".join(map(bytes, rows)), np.uint8)
    except (TypeError, ValueError):
        raise fault from None
    if tiles.max() > 1:
        raise fault
    return tiles.view(np.bool_).reshape(len(rows), -1)


def _whole_numbers(value: Any, count: int) -> bool:
    return isinstance(value, list) and len(value) == count and all(type(each) is int and each >= 0 for each in value)


def _place(saved: Mapping[str, Any], key: str, walls: NDArray[np.bool_]) -> Place:
    place = saved[key]
    height, width = walls.shape
    if not _whole_numbers(place, 2) or place[0] >= width or place[1] >= height or walls[place[1], place[0]]:
        raise ValueError(f"`{key}` must be the [column, row] of a floor tile, not {quoted(place)}")
    return place[0], place[1]


def _rooms(saved: Mapping[str, Any], walls: NDArray[np.bool_]) -> Indices:
    rooms = saved.get("rooms", [])
    height, width = walls.shape
    limits.ROOMS.check(len(rooms), "The saved level", "remove some")
    for room in rooms:
        if not _whole_numbers(room, 4) or 0 in room[2:] or room[0] + room[2] > width or room[1] + room[3] > height:
            raise ValueError(f"a room must be [column, row, width, height] inside the level, not {quoted(room)}")
    return np.array(rooms, np.int32).reshape(-1, 4)
