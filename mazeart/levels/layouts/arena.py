"""A chase: mirrored, with no dead ends, a pen in the middle, a tunnel that wraps round, and pellets.

It begins as a field of posts. Links are walled, with their mirror images, to join the posts into small islands.
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Flags
from mazeart.kernels.islands import Islands
from mazeart.kernels.rng import Rng
from mazeart.levels.arrays import shuffled
from mazeart.levels.contents.ground import FREE, Ground
from mazeart.levels.contents.stocking import stocked
from mazeart.levels.model import Box, Level, LevelObject, RoomUse, objects_at
from mazeart.levels.request import LevelRequest
from mazeart.levels.spacing import Spacing
from mazeart.mazes.graphs import to_bytes, to_flags, to_vec

_PEN_HEIGHT = 2
_KINDS = "minion", "guard", "minion"
_CELLS_A_BLOCK = 28


def lay_out(request: LevelRequest) -> Level:
    width, height, spacing = request.grid.width, request.grid.height, request.spacing
    pen_width = 4 - width % 2
    pen = (width - pen_width) // 2, (height - _PEN_HEIGHT) // 2, pen_width, _PEN_HEIGHT
    left, top = 2 * pen[0], 2 * pen[1]
    inside_pen = np.s_[top + 1 : top + 2 * _PEN_HEIGHT, left + 1 : left + 2 * pen_width]
    field = _islands(request, pen, Rng(request.seed, "arena"))
    lanes = ~field
    field[inside_pen] = field[top, width] = False
    walls, tunnel = spacing.widened(field), spacing.span(top + 1)
    walls[tunnel, : spacing.wall + spacing.border] = walls[tunnel, -spacing.wall - spacing.border :] = False
    tunnels = tuple(((0, row), (walls.shape[1] - 1, row)) for row in range(tunnel.start, tunnel.stop))

    ground = Ground(walls, spacing.middle((width, 2 * height - 1)), spacing.middle((width, top + 2)))
    across, row = spacing.span(width), spacing.span(top).stop - 1
    gate = tuple((column, row) for column in range(across.start, across.stop))
    for place in gate:
        ground.put(LevelObject("door", place, None, "shut"))
    enemies = 2 + round(4 * request.hardness) + width * height // 400
    enemies = enemies if request.enemies is None else request.enemies
    for index, (aside, down) in enumerate([(-1, 2), (1, 2), (-2, 1), (2, 1), (-2, 3), (2, 3)][:enemies]):
        ground.put(LevelObject("enemy", spacing.middle((width + aside, top + down)), None, _KINDS[index // 2]))
    things = stocked(ground, request, enemies=enemies)
    objects = (*_pellets(ground, lanes, request), *things)
    rooms = spacing.boxes(np.array([pen], np.int32))
    return Level(walls, ground.start, ground.goal, rooms, (RoomUse("pen", gate),), objects, None, tunnels)


def _islands(request: LevelRequest, pen: Box, rng: Rng) -> Flags:
    """The field's walls, with the pen solid. Only the left half is worked on, up to the middle column."""
    width, height = request.grid.width, request.grid.height
    field = np.zeros((2 * height + 1, 2 * width + 1), np.bool_)
    field[::2, ::2] = field[[0, -1]] = field[:, [0, -1]] = True
    kept = np.zeros_like(field)
    kept[-2, width - 1 : width + 2] = True
    for x, y, across, down in [pen, *_blocks(width, height, rng)]:
        around = np.s_[2 * y - 1 : 2 * (y + down) + 2, 2 * x - 1 : 2 * (x + across) + 2]
        block = np.s_[2 * y : 2 * (y + down) + 1, 2 * x : 2 * (x + across) + 1]
        if not kept[block].any() and not field[around][::2, ::2].any():
            field[block] = True
            kept[around] |= (x, y, across, down) == pen
    kept[2 * pen[1] + 1, :3] = True
    field |= field[:, ::-1]
    field = _joined(field, kept, 3 + round(4 * request.hardness), rng)
    field[:, width + 1 :] = field[:, :width][:, ::-1]
    return field


def _blocks(width: int, height: int, rng: Rng) -> list[Box]:
    """Solid cells, in the left half and clear of the edge."""
    if width < 10 or height < 6:
        return []
    sizes = (rng.choice([(1, 1), (2, 1), (1, 1), (1, 2)]) for _ in range(width * height // _CELLS_A_BLOCK))
    return [(1 + rng.below(width // 2 - 1 - w), 1 + rng.below(height - 1 - h), w, h) for w, h in sizes]


def _joined(field: Flags, kept: Flags, largest: int, rng: Rng) -> Flags:
    """With more links walled in the left half. Those that are `kept` stay open."""
    width = field.shape[1]
    is_link = np.zeros_like(field)
    is_link[1::2, : width // 2 + 1 : 2] = is_link[::2, 1 : width // 2 + 1 : 2] = True
    islands = Islands(to_bytes(field), width, to_vec(np.flatnonzero(is_link & field)))
    links = np.flatnonzero(is_link & ~field & ~kept)
    islands.grow(to_vec(shuffled(links, rng)), largest, rng)
    return to_flags(islands.walls).reshape(field.shape).copy()


def _pellets(ground: Ground, lanes: Flags, request: LevelRequest) -> list[LevelObject]:
    """Along the middle of each lane, with a power pellet in each corner."""
    spacing, (rows, columns) = request.spacing, lanes.shape
    down, across = _lane_lines(spacing, rows, len(ground.states)), _lane_lines(spacing, columns, ground.width)
    is_laid = lanes[np.ix_(down, across)] & (ground.states == FREE)
    tiles = np.flatnonzero(is_laid)
    pellets = objects_at(LevelObject("pellet", (0, 0)), ground.places(tiles))
    for corner in map(spacing.middle, product((1, columns - 2), (1, rows - 2))):
        if is_laid[corner[::-1]]:
            pellets[np.searchsorted(tiles, ground.number(corner))] = LevelObject("power_pellet", corner)
    return pellets


def _lane_lines(spacing: Spacing, length: int, tiles: int) -> NDArray[np.intp]:
    """For each row of tiles, the field's row: a cell's on its middle line, and a link's from there to the next."""
    middles = [spacing.middle((cell, cell))[0] for cell in range(1, length, 2)]
    return np.searchsorted(middles, np.arange(tiles), "left") + np.searchsorted(middles, np.arange(tiles), "right")
