"""Natural caverns, all joined, with pools. Rock is worn away round a network's ways; all sums are whole numbers."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Flags
from mazeart.kernels.rng import Rng
from mazeart.levels.arrays import luck_for
from mazeart.levels.contents.ground import BLOCKED, FREE, Ground
from mazeart.levels.contents.locks import pieces
from mazeart.levels.contents.stocking import stocked
from mazeart.levels.layouts.chambers import chambers_for
from mazeart.levels.layouts.network import Network
from mazeart.levels.model import Box, Level, Place
from mazeart.levels.request import LevelRequest

Field = NDArray[np.int32]
Number = TypeVar("Number", np.uint8, np.int32)
_FULL = 256
_TILES_A_PROP = 45


def lay_out(request: LevelRequest) -> Level:
    rng, spacing = Rng(request.seed, "cave"), request.spacing
    network = Network(request, chambers_for(request, 36 - 8 * request.hardness, rng), rng, natural=True)
    plan, pitch = network.plan, spacing.corridor + spacing.wall
    middles = [spacing.middle((2 * x + 1, 2 * y + 1)) for x, y, _, _ in network.boxes]
    links = [network.crossing(lock.door) for lock in plan.locks]
    ways, ridges = spacing.widened(network.dug, False), spacing.widened(_ridges(network, links))
    floor = _worn(_hollows(ways.shape, middles, network.rooms, pitch), ways, ridges, pitch, rng)
    walls = ~floor
    doors = [spacing.narrow(walls, link) for link in links]
    piece = pieces(walls)
    walls |= piece != piece[middles[plan.start][::-1]]

    ground = Ground(walls, middles[plan.start], middles[plan.goal])
    for lock, door in zip(plan.locks, doors, strict=True):
        ground.lock(middles[lock.key], door)
    for column, row in doors:
        ground.keep_clear([(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)])
    pool = _pools(ground, pitch, rng)
    ground.states[pool] = BLOCKED
    _strew(ground, walls, rng)
    objects = stocked(ground, request, request.usual_treasure(), request.usual_enemies(), boss=True)
    return Level(walls, ground.start, ground.goal, objects=objects, pool=pool if pool.any() else None)


def _ridges(network: Network, doors: list[Place]) -> Flags:
    """The field's places that stay rock: round the edge, and between caverns, but for a gap at each open way."""
    owners = np.pad(network.owners, 1, constant_values=-1)
    upright, level = owners[:, :-1] != owners[:, 1:], owners[:-1] != owners[1:]
    upright, level = upright | (owners[:, 1:] < 0), level | (owners[1:] < 0)
    ways = np.setdiff1d(network.ways, [lock.door for lock in network.plan.locks], assume_unique=True)
    (columns, rows), chambers = network.link(*network.crossings[ways].T), np.sort(network.pairs[ways])
    x, y, is_level = (columns + 1) // 2, (rows + 1) // 2, columns % 2 == 1
    # The gap takes in the links on either side, where they part the same two caverns.
    for aside in -1, 0, 1:
        column, row = x + aside * is_level, y + aside * ~is_level
        parted = np.stack([owners[row, column], owners[row + is_level, column + ~is_level]], axis=1)
        is_gap = (np.sort(parted) == chambers).all(axis=1)
        level[row[is_gap & is_level], column[is_gap & is_level]] = False
        upright[row[is_gap & ~is_level], column[is_gap & ~is_level]] = False
    ridges = np.empty(network.dug.shape, np.bool_)
    ridges[1::2, 1::2], ridges[1::2, ::2], ridges[::2, 1::2] = network.owners < 0, upright[1:-1], level[:, 1:-1]
    ridges[::2, ::2] = upright[:-1] | upright[1:] | level[:, :-1] | level[:, 1:]
    for column, row in doors:
        ridges[row, column] = False
    return ridges


def _hollows(shape: tuple[int, ...], middles: list[Place], rooms: list[Box], pitch: int) -> Field:
    hollows = np.zeros(shape, np.int32)
    for (column, row), (_, _, width, height) in zip(middles, rooms, strict=False):
        across, down = width * pitch // 2, height * pitch // 2
        hollows[max(row - down, 0) : row + down + 1, max(column - across, 0) : column + across + 1] = _FULL
    return hollows


def _worn(hollows: Field, ways: Flags, ridges: Flags, pitch: int, rng: Rng) -> Flags:
    """The floor."""
    reach = (pitch + 1) // 2
    openness = _blurred(hollows, 2 * reach) + 2 * _blurred(ways * np.int32(_FULL), reach)
    openness -= _blurred(ridges * np.int32(_FULL), reach)
    floor = openness + 5 * _noise(ways.shape, reach, rng) // 2 > _FULL // 2
    # A ridge of one tile would look built.
    floor &= _count_near(ridges) == 0
    floor = (_count_near(floor | ways) >= 5) & ~ridges | ways
    # A speck of rock draws badly.
    floor |= (_count_near(~floor) <= 2) & ~ridges
    return floor


def _sums(field: NDArray[Number], reach: int) -> NDArray[Number]:
    """Over the square round each tile. The edge goes on as it is."""
    sums = np.pad(field, reach, "edge")
    for length in field.shape:
        # Runs of 1, 2, 4 and so on make up a side. A running total would cross the rows against the cache.
        runs, sums, side = sums, sums[:length].copy(order="K"), 2 * reach + 1
        for bit in range(1, side.bit_length()):
            runs = runs[: -(1 << bit - 1)] + runs[1 << bit - 1 :]
            if side >> bit & 1:
                sums += runs[side % (1 << bit) :][:length]
        sums = sums.T
    return sums


def _count_near(flags: Flags) -> NDArray[np.uint8]:
    """Of the nine tiles round each, its own too."""
    return _sums(flags.astype(np.uint8), 1)


def _blurred(field: Field, reach: int) -> Field:
    area = np.int32((2 * reach + 1) ** 2)
    return _sums(_sums(field, reach) // area, reach) // area


def _noise(shape: tuple[int, ...], reach: int, rng: Rng) -> Field:
    """Smooth, and mostly within half of _FULL either way."""
    white = np.frombuffer(rng.block((shape[0] * shape[1] + 3) // 4), np.int8)[: shape[0] * shape[1]]
    return _blurred(np.pad(white.reshape(shape).astype(np.int32) * (2 * reach + 1), 1), reach)[1:-1, 1:-1]


def _pools(ground: Ground, pitch: int, rng: Rng) -> Flags:
    """Each has a shore all round, so none cuts anything off. The floor inside a ring of water is flooded too."""
    open_floor = _count_near(ground.states != FREE) == 0
    depth = _blurred(open_floor * np.int32(_FULL), 1) + _noise(open_floor.shape, pitch + 1, rng) * 2
    pool = np.zeros_like(open_floor)
    if not open_floor.any():
        return np.asarray(pool)
    wet = open_floor & (depth >= np.sort(depth[open_floor])[int(open_floor.sum()) * 3 // 5])
    # Only whole squares of four, since a thread of water is all rim.
    squares = wet[:-1, :-1] & wet[1:, :-1] & wet[:-1, 1:] & wet[1:, 1:]
    for rows in np.s_[:-1], np.s_[1:]:
        for columns in np.s_[:-1], np.s_[1:]:
            pool[rows, columns] |= squares
    piece = pieces((ground.states == BLOCKED) | pool)
    islands = (piece != piece[ground.start[::-1]]) & (ground.states != BLOCKED) & ~pool
    # An island with rock or a thing on it stays, so the pools round it go.
    if (islands & ~open_floor).any():
        lake = pieces(_count_near(pool | islands) == 0)
        return np.asarray((pool | islands) & ~np.isin(lake, lake[islands & ~open_floor]))
    return np.asarray(pool | islands)


def _strew(ground: Ground, walls: Flags, rng: Rng) -> None:
    """Rocks and plants gather in the hollows of the walls, in ones and twos."""
    rock = _count_near(walls)
    tiles = np.flatnonzero((ground.states == FREE) & (rock >= 3) & (rock <= 5))
    count = int(np.count_nonzero(~walls)) // _TILES_A_PROP
    for column, row in ground.places(tiles[np.argsort(luck_for(rng, len(tiles)), kind="stable")[:count]]):
        variant = rng.below(60)
        ground.furnish([(column, row)], "wild", variant, solid=True)
        beside = rng.choice([(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)])
        ground.furnish([beside], "wild", variant, solid=rng.below(3) == 0)
