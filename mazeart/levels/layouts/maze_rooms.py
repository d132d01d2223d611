"""Rooms in a maze of whole squares. Boxes are (column, row, width, height) in cells."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import InputError
from mazeart.grids.base import OUTSIDE, Indices
from mazeart.kernels.pieces import span
from mazeart.kernels.rng import Rng
from mazeart.levels.arrays import rank_within, shuffled
from mazeart.mazes.generate.difficulty import tuned
from mazeart.mazes.graphs import to_flags, to_vec
from mazeart.mazes.model import Maze

_LEAST_SIDE, _MOST_SIDE = 2, 7
_DOORS = 2
_MOST_SHARE = 0.45
NO_ROOM = -1


def place_rooms(cells: Indices, count: int, seed: int | str) -> Indices:
    """Boxes at least a cell apart, from the top down.

    The field is cut into plots, as large as leaves some to spare, and each room lies in a plot of its own.
    """
    inside = cells != OUTSIDE
    most: Indices = np.zeros((0, 4), np.int32)
    for side in range(_MOST_SIDE, _LEAST_SIDE - 1, -1):
        most = max(most, _plots(inside, side), key=len)
        if len(most) > count * 1.4:
            break
    if len(most) < count:
        code = "levels.too_many_rooms" if len(most) else "levels.too_small_for_rooms"
        raise InputError(code, "rooms", count=count, most=len(most))
    rng = Rng(seed, "rooms")
    plots = most[np.sort(shuffled(np.arange(len(most)), rng)[:count])]
    luck = np.frombuffer(rng.block(4 * count), "<u4").reshape(2, count, 2)
    fair_side = math.isqrt(int(inside.sum() * _MOST_SHARE / count))
    largest = np.minimum(plots[:, 2:], min(max(fair_side, _LEAST_SIDE + 1), _MOST_SIDE))
    least = np.maximum(_LEAST_SIDE, (2 * largest + 1) // 3)
    sides = least + luck[0] % (largest - least + 1)
    return np.hstack([plots[:, :2] + luck[1] % (plots[:, 2:] - sides + 1), sides]).astype(np.int32)


def _plots(inside: NDArray[np.bool_], side: int) -> Indices:
    """Boxes of at least this side, spread evenly with a cell between them, that lie wholly in the shape."""
    if min(inside.shape) < side:
        return np.zeros((0, 4), np.int32)
    (tops, bottoms), (lefts, rights) = (_spans(length, side) for length in inside.shape)
    whole = _all_within(_all_within(inside, tops, bottoms).T, lefts, rights).T
    rows, columns = np.nonzero(whole)
    boxes = [lefts[columns], tops[rows], (rights - lefts)[columns], (bottoms - tops)[rows]]
    return np.stack(boxes, axis=1).astype(np.int32)


def _spans(length: int, side: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    count = (length + 1) // (side + 1)
    cuts = np.arange(count + 1) * (length + 1) // count
    return cuts[:-1], cuts[1:] - 1


def _all_within(flags: NDArray[np.bool_], starts: NDArray[np.int64], ends: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Whether each column is set all through each run of rows."""
    cuts = np.stack([starts, ends], axis=1).ravel()[:-1]
    return np.logical_and.reduceat(flags, cuts, axis=0)[::2]


def with_rooms(maze: Maze, cells: Indices, boxes: Indices, seed: int | str) -> Maze:
    """The maze with each box opened into a room, and still one way between any two places outside the rooms.

    Merely clearing a box would leave a door in every other wall and a short cut through each. So the doors are shut,
    and the pieces are joined again: along the old solution, by a few doors a room, and by corridors before more doors.
    """
    links, rng = maze.grid.links, Rng(seed, "doors")
    one, other = _rooms_at_links(maze, cells, boxes)
    is_door = one != other
    kept = ~is_door & (maze.open | (one != NO_ROOM))

    doors = _shuffled(is_door, rng)
    on_solution = np.zeros(maze.grid.cell_count, np.bool_)
    on_solution[maze.solution] = True
    used = on_solution[links[doors]].all(axis=1) & maze.open[doors]
    doors = doors[np.argsort(~used, kind="stable")]
    wanted = rank_within(np.maximum(one[doors], other[doors])) < _DOORS
    wanted[: used.sum()] = True

    order = np.concatenate([_numbers(kept), doors[wanted], _shuffled(~is_door & ~kept, rng), doors[~wanted]])
    kept[order[to_flags(span(maze.grid.cell_count, to_vec(links.take(order, axis=0))))]] = True
    return replace(maze, open=kept)


def tuned_around_rooms(maze: Maze, cells: Indices, boxes: Indices, difficulty: float, seed: int | str) -> Maze:
    """Rooms cut up the decoys that made the level easy or hard, so the corridors between them are reshaped."""
    one, other = _rooms_at_links(maze, cells, boxes)
    return tuned(maze, difficulty, Rng(seed, "decoys around rooms"), fixed=(one != NO_ROOM) | (other != NO_ROOM))


def _rooms_at_links(maze: Maze, cells: Indices, boxes: Indices) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """The room at each end of each link."""
    room_of = np.full(maze.grid.cell_count, NO_ROOM, np.int16)
    for number, (column, row, width, height) in enumerate(boxes.tolist()):
        room_of[cells[row : row + height, column : column + width]] = number
    return room_of[maze.grid.links[:, 0]], room_of[maze.grid.links[:, 1]]


def _numbers(flags: NDArray[np.bool_]) -> Indices:
    return np.flatnonzero(flags).astype(np.int32)


def _shuffled(flags: NDArray[np.bool_], rng: Rng) -> Indices:
    return shuffled(_numbers(flags), rng)
