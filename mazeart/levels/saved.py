"""The model of a saved level or campaign, and the levels that it holds."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import ConfigDict, Field, SkipValidation

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.saved import Count, SavedModel, Side, derived, key, number_rows
from mazeart.levels.model import Level, LevelObject, Place, RoomUse
from mazeart.levels.options import MOST_LEVELS
from mazeart.levels.solving import check_reach
from mazeart.product.saved import SavedFile

Word = Annotated[str, Field(min_length=1, max_length=100)]
Tile = tuple[Count, Count]
Rows = Annotated[Any, number_rows("B", 0, 1)]


class SavedObject(SavedModel):
    model_config = ConfigDict(extra="allow")

    type: Word = key("key, door, enemy, treasure, coin, stairs, prop, pellet, power_pellet, or a name of your own.")
    at: Tile = key("Its column and row.")
    id: Count | Word | None = key("A key opens the doors of its id. A door with none is not locked.", None)
    kind: str = key("Which sort of its type, or the name of a sprite.", "", max_length=100)
    variant: Count = key("Which of the look's props of that kind.", 0)
    solid: bool = key("Whether it can never be walked through.", False)
    to: Side | None = key("The level to which stairs lead, from 1.", None)


class SavedRoomUse(SavedModel):
    role: Word
    doorways: list[Tile] = key("The floor tiles in the room's wall.", [])


class SavedLevel(SavedModel):
    start: Tile | None = key("The column and row of a floor tile, from 0.", None)
    goal: Tile | None = None
    rooms: list[tuple[Count, Count, Side, Side]] = key("The column, row, width and height of each room's floor.", [])
    room_uses: list[SavedRoomUse] = key("One for each room, or none.", [])
    tunnels: list[tuple[Tile, Tile]] = key("Pairs of tiles on opposite edges that lead to each other.", [])
    objects: list[SavedObject] = key("What stands on the floor. Later ones are drawn over earlier ones.", [])
    walls: Rows = key("Rows of one length, with 1 for a wall and 0 for a floor.", None)
    pool: Rows = key("Like walls, with 1 for a floor tile under water or lava.", None)
    stats: SkipValidation[dict[str, float] | None] = derived("The effort, and the steps of the solution.")
    solution: SkipValidation[list[tuple[int, int]]] = derived("Each column and row on a shortest walk.")


class SavedTilemap(SavedLevel, SavedFile):
    """One level, which needs start, goal and walls; or a campaign, which has them in each of its levels."""

    kind: Literal["tilemap"]
    levels: list[SavedLevel] = key("A campaign's levels, in order.", [], max_length=MOST_LEVELS)


def levels_from_json(saved: SavedTilemap) -> list[Level]:
    if not saved.levels:
        return [_level(saved, "", MOST_LEVELS)]
    return [_level(level, f"levels[{index}].", len(saved.levels)) for index, level in enumerate(saved.levels)]


def _level(saved: SavedLevel, path: str, level_count: int) -> Level:
    if saved.start is None or saved.goal is None or saved.walls is None:
        missing = next(name for name in ("start", "goal", "walls") if getattr(saved, name) is None)
        raise InputError("saved.missing").at(path + missing)
    walls = saved.walls.view(np.bool_)
    height, width = walls.shape
    limits.TILES.check(walls.size, "saved.too_big", key="walls")
    if saved.objects:
        limits.FURNISHED_TILES.check(walls.size, "levels.too_large_for_objects")

    def check_floor(place: Place, name: str) -> None:
        column, row = place
        if column >= width or row >= height or walls[row, column]:
            raise InputError("saved.not_on_floor", column=column, row=row).at(path + name)

    check_floor(saved.start, "start")
    check_floor(saved.goal, "goal")
    for index, (column, row, across, down) in enumerate(saved.rooms):
        if column + across > width or row + down > height:
            raise InputError("saved.room_outside", width=width, height=height).at(f"{path}rooms[{index}]")
    if saved.room_uses and len(saved.room_uses) != len(saved.rooms):
        raise InputError("levels.uses_without_rooms", count=len(saved.rooms)).at(path + "room_uses")
    if saved.pool is not None and saved.pool.shape != walls.shape:
        raise InputError("levels.pool_of_other_size", width=width, height=height).at(path + "pool")
    for index, ends in enumerate(saved.tunnels):
        for end in ends:
            check_floor(end, f"tunnels[{index}]")
    for index, each in enumerate(saved.objects):
        check_floor(each.at, f"objects[{index}].at")
        if each.to and each.to > level_count:
            raise InputError("levels.no_such_level", count=level_count).at(f"{path}objects[{index}].to")

    pool = None if saved.pool is None else saved.pool.view(np.bool_) & ~walls
    level = Level(
        walls,
        saved.start,
        saved.goal,
        np.array(saved.rooms, np.int32).reshape(-1, 4),
        tuple(RoomUse(use.role, tuple(use.doorways)) for use in saved.room_uses),
        tuple(LevelObject(**each.__dict__, properties=each.model_extra or {}) for each in saved.objects),
        pool if pool is not None and pool.any() else None,
        tuple(saved.tunnels),
    )
    if level.objects:
        check_reach(level, path + "objects")
    return level
