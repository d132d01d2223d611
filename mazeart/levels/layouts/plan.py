"""Which of the possible ways between chambers are dug, and where the ends, the locks and the treasure are.

The locks go on a tree, and loops are added only where they pass no door.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import InputError
from mazeart.grids.base import Flags, Indices
from mazeart.kernels.pieces import Pieces, span
from mazeart.kernels.rng import Rng
from mazeart.levels.arrays import luck_for
from mazeart.levels.contents.locks import Areas
from mazeart.levels.layouts.chambers import Chambers
from mazeart.levels.request import LevelRequest, NoRoomError
from mazeart.mazes.graphs import to_flags, to_vec
from mazeart.mazes.places import SHARES, Position, across_from, check_on_grid
from mazeart.mazes.puzzles.neighbours import neighbours_of, spread, way_back

Ways = NDArray[np.intp]
"""Each is a row of the planner's `pairs`."""

_ENDS = {"opposite": ("top-left", "bottom-right"), "top-bottom": ("top", "bottom"), "centre": (None, "centre")}
# Trees are tried until one has all that is wished for. After the first lot any with the keys will do, and after the
# second a key may lie in a room on the way.
_FUSSY_TRIES, _PLAIN_TRIES, _TRIES = 10, 24, 60
# With so many, what the first tree lacks is not to be had.
_MANY_ROOMS = 500
# Added to a way's cost: by chance, and so that it is joined last.
_CHANCE, _LAST = 22, 1 << 20


class PlannedLock(NamedTuple):
    key: int
    """A chamber."""
    door: int
    """A way."""
    behind: int
    """The chamber behind the door."""


class RoomPlan(NamedTuple):
    start: int
    goal: int
    tree: Ways
    loops: Ways
    """Ways that could be added, the most welcome first."""
    locks: list[PlannedLock]
    hoards: list[int]
    """Rooms off the way for treasure, the best first."""


class RoomPlanner:
    def __init__(
        self, request: LevelRequest, chambers: Chambers, sizes: list[int], pairs: Indices, costs: Indices, rng: Rng
    ) -> None:
        """Rooms are numbered before junctions. Each possible way has its two chambers in `pairs`, and a cost."""
        self._request, self._pairs, self._costs, self._rng = request, pairs, costs, rng
        self._rooms, self._count = range(len(chambers.rooms)), len(chambers.rooms) + len(chambers.junctions)
        self._by_size = sorted(self._rooms, key=lambda room: -sizes[room])
        self._start, self._goal = _asked_ends(request, chambers)
        chests = request.usual_treasure() if request.treasure is None else request.treasure
        self._most_hoards = min(chests, 1 + len(self._rooms) // 9)

    def best_plan(self) -> RoomPlan:
        asked, ideal = self._request.keys, (self._most_hoards > 0, True)
        fussy_tries = _FUSSY_TRIES if len(self._rooms) < _MANY_ROOMS else 0
        for keys in [asked] if asked is not None else range(self._request.usual_keys(len(self._rooms)), -1, -1):
            best = None
            for attempt in range(_TRIES if asked or keys == 1 else _PLAIN_TRIES):
                if plan := self._plan(keys, attempt):
                    best = max(best or plan, plan, key=_merit)
                if best and (_merit(best) == ideal or attempt >= fussy_tries):
                    return best
        raise NoRoomError("keys", (asked or 1) - 1)

    def _plan(self, keys: int, attempt: int) -> RoomPlan | None:
        rng, rooms, start, goal = self._rng, self._rooms, self._start, self._goal
        if goal is None:
            goal = self._by_size[rng.below(min(1 + attempt // 4, len(rooms)))]
        tree, others = self._tree(goal, attempt)
        pairs, degrees = self._pairs[tree].tolist(), self._degrees(tree)
        before = spread(neighbours_of(self._count, pairs), [goal])
        farthest_first = [room for room in reversed(before) if room in rooms]
        if len(farthest_first) < len(rooms):
            raise InputError("levels.shape_in_pieces", "shape")
        start = farthest_first[0] if start is None else start

        locks = []
        if keys:
            wanted = [gate for gate, pair in enumerate(pairs) if goal in pair]
            areas = Areas(self._count, pairs, (start, goal), {*rooms} - {start}, attempt >= _PLAIN_TRIES, wanted)
            if (chain := areas.chain(keys, rng)) is None:
                return None
            locks = [PlannedLock(key, int(tree[gate]), sum(pairs[gate]) - areas.before(gate)) for key, gate in chain]

        walked = {room for stop in (start, *(lock.key for lock in locks)) for room in way_back(before, stop)}
        aside = [room for room in farthest_first if room not in walked and degrees[room] == 1]
        hoards = rng.shuffled(aside)[: self._most_hoards]
        return RoomPlan(start, goal, tree, self._loops(tree, others, locks, [goal, *hoards]), locks, hoards)

    def _tree(self, goal: int, attempt: int) -> tuple[Ways, Ways]:
        """Its ways and the others, the cheapest first. The goal has one door, and no junction is a dead end."""
        chance = luck_for(self._rng, len(self._pairs)) % (_CHANCE * (1 + attempt // 3))
        order = np.argsort(self._costs + chance + _LAST * (self._pairs == goal).any(axis=1), kind="stable")
        joins = to_flags(span(self._count, to_vec(self._pairs[order])))
        tree, is_junction = order[joins], np.arange(self._count) >= len(self._rooms)
        while (is_blind := is_junction & (self._degrees(tree) == 1)).any():
            tree = tree[~is_blind[self._pairs[tree]].any(axis=1)]
        return tree, order[~joins]

    def _loops(self, tree: Ways, others: Ways, locks: list[PlannedLock], shut: list[int]) -> Ways:
        """Those of the other ways that pass no door, and lead to no room that is `shut`."""
        degrees, pieces, doors = self._degrees(tree), Pieces(self._count), {lock.door for lock in locks}
        for way, pair in zip(tree.tolist(), self._pairs[tree].tolist(), strict=True):
            if way not in doors:
                pieces.join(*pair)
        regions = np.array([*map(pieces.head, range(self._count))])[self._pairs[others]]
        is_plain = degrees[self._pairs[others]].all(axis=1) & ~self._touches(others, shut)
        loops = others[is_plain & (regions[:, 0] == regions[:, 1])]
        # A key is best left at the end of its detour.
        spoils = self._touches(loops, [lock.key for lock in locks])
        loops = loops[:1] if spoils.all() else loops[~spoils]
        opens_dead_end = (degrees[self._pairs[loops]] == 1).any(axis=1)
        return np.concatenate([loops[opens_dead_end], loops[~opens_dead_end]])

    def _degrees(self, ways: Ways) -> NDArray[np.intp]:
        return np.bincount(self._pairs[ways].ravel(), minlength=self._count)

    def _touches(self, ways: Ways, chambers: list[int]) -> Flags:
        is_given = np.zeros(self._count, np.bool_)
        is_given[chambers] = True
        return np.asarray(is_given[self._pairs[ways]].any(axis=1))


def _merit(plan: RoomPlan) -> tuple[bool, bool]:
    return bool(plan.hoards), bool(len(plan.loops))


def _asked_ends(request: LevelRequest, chambers: Chambers) -> tuple[int | None, int | None]:
    """The rooms nearest to the places that were asked for. A start alone has the goal across from it."""
    (height, width), boxes = chambers.inside.shape, np.array(chambers.rooms)

    def nearest(share: tuple[float, float], taken: int | None) -> int:
        point = np.rint(np.multiply(share, (2 * width, 2 * height)))
        gaps = ((2 * boxes[:, :2] + boxes[:, 2:] - point) ** 2).sum(axis=1)
        return next(int(room) for room in np.argsort(gaps, kind="stable") if room != taken)

    def share_of(place: str | Position, name: str) -> tuple[float, float]:
        if isinstance(place, str):
            return SHARES[place]
        check_on_grid(place, name, width, height)
        return (place.column + 0.5) / width, (place.row + 0.5) / height

    start, goal = _ENDS.get(request.ends or "", (request.start, request.goal))
    last = nearest(share_of(goal, "goal"), None) if goal else None
    first = nearest(share_of(start, "start"), last) if start else None
    if first is not None and last is None:
        x, y, _, _ = chambers.rooms[first]
        last = nearest(across_from((x / width, y / height), True), first)
    return first, last
