"""Where a dungeon's rooms or a cave's caverns lie. Boxes are (column, row, width, height) in cells."""

from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from mazeart.core.errors import InputError
from mazeart.grids.base import OUTSIDE, Flags
from mazeart.kernels.rng import Rng
from mazeart.levels.model import Box
from mazeart.levels.request import LevelRequest, NoRoomError

_LEAST_SIDE, _MOST_SIDE = 2, 8
# A plot holds a room, and a cell of rock to its right and below.
_LEAST_PLOT = _LEAST_SIDE + 1
_ROOMS_A_JUNCTION = 6
_FITTINGS = 6


class Chambers(NamedTuple):
    inside: Flags
    """By [row, column], the cells that may be dug."""
    rooms: list[Box]
    junctions: list[Box]
    """Single cells, where corridors may meet."""


def chambers_for(request: LevelRequest, cells_each: float, rng: Rng) -> Chambers:
    """A room for about so many cells, and more if the keys need them."""
    inside = request.grid.cell_numbers() != OUTSIDE
    height, width = inside.shape
    share = int(np.count_nonzero(inside)) / inside.size
    # A large level has room for larger halls.
    cells_each += min(request.grid.cell_count, 1000) / 60
    usual = round((width + 1) * (height + 1) * share / cells_each)
    count = request.rooms or max(usual, 3, 2 * (request.keys or 0) + 2)
    plots = _plots(width + 1, height + 1, round((count + count // _ROOMS_A_JUNCTION) / share**1.5), rng)
    rooms = [room for plot in plots if (room := _room_in(plot, None if share == 1 else inside, rng))]
    if len(rooms) < 2:
        raise InputError("levels.too_small_for_layout", "size", least="6x5" if share == 1 else 2 * max(width, 8))
    if len(rooms) < (request.rooms or 0):
        raise NoRoomError("rooms", len(rooms))
    # The smallest give way to junctions.
    rooms.sort(key=lambda box: -box[2] * box[3])
    junctions = [(x + across // 2, y + down // 2, 1, 1) for x, y, across, down in rooms[count:]]
    return Chambers(inside, sorted(rooms[:count], key=lambda box: (box[1], box[0])), junctions)


def _plots(width: int, height: int, count: int, rng: Rng) -> list[Box]:
    """Cuts up the field, large plots sooner, until there are so many or none can be cut."""
    waiting: list[tuple[int, Box]] = [(0, (0, 0, width, height))]
    done: list[Box] = []
    while waiting and len(waiting) + len(done) < count:
        _, (x, y, across, down) = heappop(waiting)
        longer = max(across, down)
        if longer < 2 * _LEAST_PLOT:
            done.append((x, y, across, down))
            continue
        least = max(_LEAST_PLOT + (longer > 2 * _LEAST_PLOT + 1), longer * 3 // 10)
        cut = least + rng.below(longer - 2 * least + 1)
        if across + rng.below(2) > down:
            halves = (x, y, cut, down), (x + cut, y, across - cut, down)
        else:
            halves = (x, y, across, cut), (x, y + cut, across, down - cut)
        for half in halves:
            heappush(waiting, (-half[2] * half[3] * (4 + rng.below(5)), half))
    return done + [plot for _, plot in waiting]


def _room_in(plot: Box, inside: Flags | None, rng: Rng) -> Box | None:
    x, y, across, down = plot
    across, down = across - 1, down - 1
    if min(across, down) < _LEAST_SIDE:
        return None
    width, height = (min(side, _MOST_SIDE, max(3, side - rng.below(5) // 2)) for side in (across, down))
    width, height = min(width, 2 * height), min(height, 2 * width - 1)
    while True:
        for _ in range(_FITTINGS):
            left, top = x + rng.below(across - width + 1), y + rng.below(down - height + 1)
            if inside is None or inside[top : top + height, left : left + width].all():
                return left, top, width, height
        if max(width, height) == _LEAST_SIDE:
            return None
        width, height = (width - 1, height) if width > height else (width, height - 1)
