"""A chase: mirrored, with no dead ends, a pen in the middle, a tunnel that wraps round, and pellets.

It begins as a field of posts. Links are walled, with their mirror images, to join the posts into small islands.
"""

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Flags
from mazeart.kernels.pieces import Pieces, permutation
from mazeart.kernels.rng import Rng
from mazeart.levels.contents.ground import FREE, Ground
from mazeart.levels.contents.stocking import stocked
from mazeart.levels.model import Box, Level, LevelObject, RoomUse
from mazeart.levels.request import LevelRequest
from mazeart.levels.spacing import Spacing
from mazeart.mazes.graphs import to_array

_PEN_HEIGHT = 2
_KINDS = "minion", "guard", "minion"
_CELLS_A_BLOCK = 28
# The posts of an island that may join the outer wall.
_LONGEST_SPUR = 2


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
    pellets = _pellets(ground, lanes, request)
    rooms = spacing.boxes(np.array([pen], np.int32))
    return Level(walls, ground.start, ground.goal, rooms, (RoomUse("pen", gate),), pellets + things, None, tunnels)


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
    _join_posts(field, kept, 3 + round(4 * request.hardness), rng)
    field[:, width + 1 :] = field[:, :width][:, ::-1]
    return field


def _blocks(width: int, height: int, rng: Rng) -> list[Box]:
    """Solid cells, in the left half and clear of the edge."""
    if width < 10 or height < 6:
        return []
    sizes = (rng.choice([(1, 1), (2, 1), (1, 1), (1, 2)]) for _ in range(width * height // _CELLS_A_BLOCK))
    return [(1 + rng.below(width // 2 - 1 - w), 1 + rng.below(height - 1 - h), w, h) for w, h in sizes]


def _join_posts(field: Flags, kept: Flags, largest: int, rng: Rng) -> None:
    """No cell is left with fewer than two ways, and no island closes a ring, by itself or with its mirror image."""
    stride, middle = len(field[0]), len(field[0]) // 2
    is_link = np.zeros_like(field)
    is_link[1::2, : middle + 1 : 2] = is_link[::2, 1 : middle + 1 : 2] = True
    tiles = bytearray(field.tobytes())
    islands = Pieces(field.size)
    # How many posts each island has; and those that reach the middle, and so are one with their mirror images.
    sizes: dict[int, int] = {}
    central: set[int] = set()

    def posts(link: int) -> tuple[int, int]:
        """A link across the middle has its one post twice."""
        column = link % stride
        return (link - 1, link + (1 if column < middle else -1)) if column % 2 else (link - stride, link + stride)

    def wall_up(link: int) -> None:
        one, other = map(islands.head, posts(link))
        size = sizes.get(one, 1) + (sizes.get(other, 1) if one != other else 0)
        is_central = is_on_middle(one) or is_on_middle(other) or link % stride == middle
        islands.join(one, other)
        tiles[link], sizes[islands.head(one)] = 1, size
        if is_central:
            central.add(islands.head(one))

    def is_on_middle(head: int) -> bool:
        return head in central or head % stride == middle

    def ways(cell: int) -> int:
        east = cell + 1 if cell % stride < middle else cell - 1
        return 4 - tiles[cell - 1] - tiles[east] - tiles[cell - stride] - tiles[cell + stride]

    for link in np.flatnonzero(is_link & field).tolist():
        wall_up(link)
    links = np.flatnonzero(is_link & ~field & ~kept)
    links = links[to_array(permutation(len(links), rng))].tolist()
    for only_lone_posts in False, True:
        for link in links:
            if tiles[link]:
                continue
            column, (first, last) = link % stride, posts(link)
            one, other = islands.head(first), islands.head(last)
            small, large = sorted((sizes.get(one, 1), sizes.get(other, 1)))
            is_spur = islands.head(0) in (one, other)
            if column != middle:
                closes = one == other or (is_on_middle(one) and is_on_middle(other))
            else:
                # Across the middle an island meets its own image; along it, two islands that are their own.
                closes = is_on_middle(one) if column % 2 else one == other or (is_spur and small > 1)
            if only_lone_posts:
                fits = small == 1
            else:
                fits = small + large <= largest or (is_spur and small <= _LONGEST_SPUR and rng.below(3) == 0)
            cells = (link - stride, link + stride) if column % 2 else (link - 1, link + (1 if column < middle else -1))
            # A cell on the middle loses the mirrored link too.
            if fits and not closes and all(ways(cell) > 2 + (cell % stride == middle != column) for cell in cells):
                wall_up(link)
    field[:] = np.frombuffer(tiles, np.bool_).reshape(field.shape)


def _pellets(ground: Ground, lanes: Flags, request: LevelRequest) -> tuple[LevelObject, ...]:
    """Along the middle of each lane, with a power pellet in each corner."""
    spacing, (rows, columns) = request.spacing, lanes.shape
    down, across = _lane_lines(spacing, rows, len(ground.states)), _lane_lines(spacing, columns, ground.width)
    corners = {spacing.middle((column, row)) for column in (1, columns - 2) for row in (1, rows - 2)}
    places = ground.places(np.flatnonzero(lanes[np.ix_(down, across)] & (ground.states == FREE)))
    return tuple(LevelObject("power_pellet" if place in corners else "pellet", place) for place in places)


def _lane_lines(spacing: Spacing, length: int, tiles: int) -> NDArray[np.intp]:
    """For each row of tiles, the field's row: a cell's on its middle line, and a link's from there to the next."""
    middles = [spacing.middle((cell, cell))[0] for cell in range(1, length, 2)]
    return np.searchsorted(middles, np.arange(tiles), "left") + np.searchsorted(middles, np.arange(tiles), "right")
