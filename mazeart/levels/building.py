"""From a maze's field of walls, a tile to a cell, to a level."""

from dataclasses import replace

import numpy as np

from mazeart.grids.base import Indices
from mazeart.levels.model import Level


def with_cleared_rooms(level: Level, boxes: Indices) -> Level:
    """Takes away the posts that stand between the cells of each room. `boxes` are in cells."""
    rooms = (2 * boxes + (1, 1, -1, -1)).astype(np.int32)
    walls = level.walls.copy()
    for column, row, width, height in rooms.tolist():
        walls[row : row + height, column : column + width] = False
    return replace(level, walls=walls, rooms=rooms)


def widened(level: Level, corridor: int, wall: int, border: int) -> Level:
    """Corridors this many tiles wide between walls this thick, inside `border` more rings of wall."""
    if corridor == wall == 1 and not border:
        return level
    walls = level.walls
    for axis, length in enumerate(walls.shape):
        walls = walls.repeat(np.resize([wall, corridor], length), axis)

    def moved(places: Indices) -> Indices:
        """The top left tile of each cell."""
        return places // 2 * (corridor + wall) + wall + border

    start, goal = (moved(np.array([level.start, level.goal])) + (corridor - 1) // 2).tolist()
    sides = (level.rooms[:, 2:] + 1) // 2 * (corridor + wall) - wall
    rooms = np.hstack([moved(level.rooms[:, :2]), sides])
    return Level(np.pad(walls, border, constant_values=True), tuple(start), tuple(goal), rooms)
