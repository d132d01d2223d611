"""Rooms of many sizes and shapes, joined by corridors through solid rock."""

import numpy as np

from mazeart.grids.base import Flags
from mazeart.kernels.rng import Rng
from mazeart.levels.contents.furniture import SCHEMES, furnishing
from mazeart.levels.contents.ground import BLOCKED, TAKEN, Ground
from mazeart.levels.contents.stocking import stocked
from mazeart.levels.layouts.chambers import chambers_for
from mazeart.levels.layouts.network import Network
from mazeart.levels.layouts.room_shapes import GRAND_SHAPES, SHAPES, room_floor
from mazeart.levels.model import Box, Level, LevelObject, Place, RoomUse
from mazeart.levels.request import LevelRequest
from mazeart.levels.spacing import Spacing

_SHAPE_TRIES = 4
# A larger room, which only very wide corridors give, stays a bare rectangle.
_LARGEST_FURNISHED = 48
_SHORT_CORRIDOR = 8
_VARIANTS = 60


def lay_out(request: LevelRequest) -> Level:
    rng, spacing = Rng(request.seed, "dungeon"), request.spacing
    network = Network(request, chambers_for(request, 27 - 5 * request.hardness, rng), rng, natural=False)
    plan, walls = network.plan, spacing.widened(~network.dug)
    boxes = spacing.boxes(np.array(network.rooms, np.int32))
    rooms: list[Box] = list(map(tuple, boxes.tolist()))
    roles = dict.fromkeys(plan.hoards, "treasure") | {lock.key: "key" for lock in plan.locks}
    roles |= {plan.start: "entrance", plan.goal: "boss"}

    links = [network.innermost_link(lock) for lock in plan.locks]
    doors = [spacing.narrow(walls, link) for link in links]
    shapes, uses, thresholds = [], [], []
    for number, (room, doorways) in enumerate(zip(rooms, network.doorways(), strict=False)):
        role = roles.get(number, "hall")
        sills = [_sill(spacing, link, room) for link in doorways]
        inner = [place for sill in sills for place in sill[1]]
        shapes.append(_dig_room(walls, room, GRAND_SHAPES if role == "boss" else SHAPES, inner, rng))
        uses.append(RoomUse(role, tuple(place for sill in sills for place in sill[0] if not walls[place[::-1]])))
        thresholds += inner

    ground = Ground(walls, _middle(rooms[plan.start]), _middle(rooms[plan.goal]))
    ground.keep_clear(thresholds)
    for lock, door in zip(plan.locks, doors, strict=True):
        ground.lock(_middle(rooms[lock.key]), door)
    for hoard in plan.hoards:
        ground.put(LevelObject("treasure", _middle(rooms[hoard])))
    if spacing.corridor == 1:
        _hang_doors(ground, uses, doors, min(2 * spacing.wall, _SHORT_CORRIDOR), rng)
    pool = np.zeros_like(walls)
    for room, shape, use in zip(rooms, shapes, uses, strict=True):
        ground.keep_clear(use.doorways)
        if max(room[2:]) <= _LARGEST_FURNISHED:
            _furnish(ground, pool, room, shape, use.role, rng)
    x, y, width, height = rooms[plan.start]
    entrance = ground.states[y : y + height, x : x + width]
    np.maximum(entrance, TAKEN, out=entrance)
    spoken_for = [rooms[room] for room in (*plan.hoards, plan.goal)]
    objects = stocked(ground, request, request.usual_treasure(), request.usual_enemies(), True, spoken_for)
    return Level(walls, ground.start, ground.goal, boxes, tuple(uses), objects, pool if pool.any() else None)


def _middle(room: Box) -> Place:
    x, y, width, height = room
    return x + (width - 1) // 2, y + (height - 1) // 2


def _sill(spacing: Spacing, link: Place, room: Box) -> tuple[list[Place], list[Place]]:
    """A doorway's tiles in the room's wall, and the room's own tiles next to them."""
    x, y, width, height = room
    across, down = spacing.span(link[0]), spacing.span(link[1])
    if link[0] % 2:
        outer, inner = (y - 1, y) if down.start < y else (y + height, y + height - 1)
        columns = range(across.start, across.stop)
        return [(column, outer) for column in columns], [(column, inner) for column in columns]
    outer, inner = (x - 1, x) if across.start < x else (x + width, x + width - 1)
    rows = range(down.start, down.stop)
    return [(outer, row) for row in rows], [(inner, row) for row in rows]


def _dig_room(walls: Flags, room: Box, shapes: tuple[str, ...], thresholds: list[Place], rng: Rng) -> str:
    """In a shape that leaves floor inside every doorway, which it gives."""
    x, y, width, height = room
    for _ in range(_SHAPE_TRIES * (max(width, height) <= _LARGEST_FURNISHED)):
        floor = room_floor(shape := shapes[rng.below(len(shapes))], width, height)
        if all(floor[row - y, column - x] for column, row in thresholds):
            walls[y : y + height, x : x + width] = ~floor
            return shape
    walls[y : y + height, x : x + width] = False
    return "square"


def _hang_doors(ground: Ground, uses: list[RoomUse], locked: list[Place], apart: int, rng: Rng) -> None:
    """A special room is shut, and a hall may be. A short corridor has a door at one end only."""
    hung, offsets = set(locked), [each for step in range(-apart, apart + 1) for each in ((step, 0), (0, step))]
    for role, doorways in sorted(uses, key=lambda use: use.role == "hall"):
        for column, row in doorways:
            near = [(column + x, row + y) for x, y in offsets]
            if hung.isdisjoint(near) and (role != "hall" or rng.below(3) == 0):
                hung.add((column, row))
                is_open = role == "entrance" or (role == "hall" and rng.below(2))
                ground.put(LevelObject("door", (column, row), None, "open" if is_open else "shut"))


def _furnish(ground: Ground, pool: Flags, room: Box, shape: str, role: str, rng: Rng) -> None:
    x, y, width, height = room
    schemes, luck = SCHEMES[role], rng.below(_VARIANTS)
    sets, pools = furnishing(schemes[rng.below(len(schemes))], shape, width, height)
    for left, top, across, down in pools:
        area = np.s_[y + top : y + top + down, x + left : x + left + across]
        pool[area], ground.states[area] = True, BLOCKED
    for places, kind, variant, solid in sets:
        moved = [(x + column, y + row) for column, row in places]
        if kind != "coin":
            ground.furnish(moved, kind, luck + variant, solid)
        elif all(map(ground.is_free, moved)):
            for place in moved:
                ground.put(LevelObject("coin", place))
