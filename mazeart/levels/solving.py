"""Walking a finished level, keys and all, and measuring how hard that is."""

from collections.abc import Collection

import numpy as np

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.grids.base import Flags, Indices
from mazeart.kernels.decoys import TURN, Decoys
from mazeart.kernels.flood import distances, shortest_way
from mazeart.kernels.graph import Graph, lattice
from mazeart.levels.model import Level, LevelStats, Place, index_of
from mazeart.mazes.graphs import to_array, to_bytes, to_vec

# In wrong turns: a step, and an enemy of each kind that stands beside the solution.
_STEP = 0.05
_THREATS = {"minion": 1.0, "guard": 2.0, "boss": 4.0}
_FAR_ENEMY_SHARE = 0.25
_BESIDE = 3


def tile_graph(blocked: Flags) -> Graph:
    """Tiles are numbered row by row."""
    floor, links = ~blocked, np.zeros((2, *blocked.shape), np.bool_)
    np.logical_and(floor[:, :-1], floor[:, 1:], out=links[0, :, :-1])
    np.logical_and(floor[:-1], floor[1:], out=links[1, :-1])
    return lattice(blocked.shape[1], blocked.shape[0], to_bytes(links))


def steps_from(blocked: Flags, places: Collection[Place] | Indices) -> Indices:
    """By [row, column], the steps from the nearest of the places, or -1 where there is no way."""
    sources = to_vec(np.array(places).reshape(-1, 2) @ (1, blocked.shape[1]))
    return to_array(distances(tile_graph(blocked), sources, False)).reshape(blocked.shape)


def shortest_walk(blocked: Flags, start: Place, goal: Place) -> Indices:
    """Shape (n, 2), and empty where there is none."""
    width = blocked.shape[1]
    walk = shortest_way(tile_graph(blocked), *(row * width + column for column, row in (start, goal)))
    if not len(walk):
        return np.zeros((0, 2), np.int32)
    return np.stack(np.divmod(to_array(walk), np.int32(width))[::-1], axis=1)


def _blocked_holding(level: Level, held: Collection[object]) -> Flags:
    shut = [door.at for door in level.locks if door.locked and door.id not in held]
    blocked = level.blocked.copy() if shut else level.blocked
    if shut:
        blocked[index_of(shut)] = True
    return blocked


def _ids_on(level: Level, walk: Indices) -> set[object]:
    if not level.locks:
        return set()
    walked = np.zeros_like(level.walls)
    walked[walk[:, 1], walk[:, 0]] = True
    return {key.id for key in level.locks if key.type == "key" and walked[key.at[::-1]]}


def legs_of(level: Level) -> list[Indices]:
    """It makes for the goal when it can, and otherwise for the nearest key that opens a door."""
    wanted = {door.id for door in level.locks if door.locked}
    legs: list[Indices] = []
    held: set[object] = set()
    place = level.start
    while not len(last := shortest_walk(blocked := _blocked_holding(level, held), place, level.goal)):
        steps = steps_from(blocked, [place])
        keys = [key.at for key in level.locks if key.type == "key" and key.id in wanted - held]
        keys = [at for at in keys if steps[at[::-1]] >= 0]
        if not keys:
            raise InputError("levels.no_way_past_objects" if level.needs_sprites else "levels.no_way")
        key = min(keys, key=lambda at: int(steps[at[::-1]]))
        legs.append(shortest_walk(blocked, place, key))
        held |= _ids_on(level, legs[-1])
        place = key
    return [*legs, last]


def _within_reach(level: Level) -> Flags:
    """The tiles that a player can come to, with every key that can be had."""
    held: set[object] = set()
    while True:
        reached = steps_from(_blocked_holding(level, held), [level.start]) >= 0
        found = {key.id for key in level.locks if key.type == "key" and reached[key.at[::-1]]}
        if found <= held:
            return reached
        held |= found


def check_reach(level: Level, key: str = "") -> None:
    """Props are scenery, and anything else must be of use. `key` is that of the objects in saved JSON."""
    limits.LOCKS.check(len({each.id for each in level.locks}), "levels.too_many_locks")
    reached = np.pad(_within_reach(level), 1)
    beside = reached[:-2, 1:-1] | reached[2:, 1:-1] | reached[1:-1, :-2] | reached[1:-1, 2:]
    keys = {each.id for each in level.locks if each.type == "key"}
    # A missing key, or one out of reach, is the cause of whatever else is.
    for index, each in sorted(enumerate(level.objects), key=lambda pair: (not pair[1].locked, pair[1].type != "key")):
        column, row = each.at
        # What is solid need only be touched.
        is_reached = beside[row, column] if each.solid else reached[row + 1, column + 1]
        if each.locked and each.id not in keys:
            fault = InputError("levels.door_without_key", id=str(each.id), column=column, row=row)
        elif not is_reached and each.type not in ("prop", "door"):
            fault = InputError("levels.out_of_reach", type=each.type, column=column, row=row)
        else:
            continue
        raise fault.at(f"{key}[{index}]") if key else fault
    if not reached[level.goal[1] + 1, level.goal[0] + 1]:
        raise InputError("levels.no_way_past_objects")


def measured(level: Level) -> LevelStats:
    """The wrong turns are those of the printed mazes' model solver, on each leg."""
    turns, held = 0, set[object]()
    for leg in level.legs:
        decoys = Decoys(tile_graph(_blocked_holding(level, held)), to_vec(leg @ (1, level.width)), to_vec([]))
        decoys.measure()
        turns += decoys.forward
        held |= _ids_on(level, leg)
    steps = len(level.solution) - 1
    return LevelStats(round(turns / TURN + _STEP * steps + _threat(level), 2), steps)


def _threat(level: Level) -> float:
    enemies = [each for each in level.objects if each.type == "enemy"]
    if not enemies:
        return 0.0
    away = steps_from(level.walls, level.solution)
    return sum(
        _THREATS.get(enemy.kind, 1.0) * (1 if 0 <= away[enemy.at[::-1]] <= _BESIDE else _FAR_ENEMY_SHARE)
        for enemy in enemies
    )
