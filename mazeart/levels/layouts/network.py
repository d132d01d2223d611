"""Which chambers are joined, by which ways, and where the ends, the locks and the treasure are.

Every cell belongs to the chamber that grew to it first. A way runs through the cells of its two chambers alone, so ways
on either side of a lock can never meet. The locks go on a tree, and loops are added only where they pass no door.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mazeart.core.errors import InputError
from mazeart.grids.base import Flags, Indices
from mazeart.kernels.pieces import Pieces, span
from mazeart.kernels.regions import Growth
from mazeart.kernels.rng import Rng
from mazeart.levels.arrays import luck_for
from mazeart.levels.contents.locks import Areas
from mazeart.levels.layouts.chambers import Chambers
from mazeart.levels.model import Box, Place
from mazeart.levels.request import LevelRequest, NoRoomError
from mazeart.levels.solving import tile_graph
from mazeart.mazes.graphs import to_array, to_flags, to_vec
from mazeart.mazes.places import SHARES, Position, across_from
from mazeart.mazes.puzzles.neighbours import neighbours_of, spread, way_back
from mazeart.words import OptionName

_ENDS = {"opposite": ("top-left", "bottom-right"), "top-bottom": ("top", "bottom"), "centre": (None, "centre")}
# Trees are tried until one has all that is wished for. After the first lot any with the keys will do, and after the
# second a key may lie in a room on the way.
_FUSSY_TRIES, _PLAIN_TRIES, _TRIES = 10, 24, 60
# Costs, where a cell of corridor is 4.
_STEP, _CORNER, _CHANCE, _LAST = 4, 14, 22, 1 << 20


class Way(NamedTuple):
    chambers: tuple[int, int]
    cells: tuple[int, int]
    """Where it passes from the one's cells to the other's."""


class Plan(NamedTuple):
    start: int
    goal: int
    tree: list[int]
    loops: list[int]
    """Ways that could be added, the most welcome first."""
    locks: list[tuple[int, int, int]]
    """Each key's chamber, its door's way, and the chamber behind that door."""
    hoards: list[int]
    """Rooms off the way for treasure, the best first."""


class Network:
    def __init__(self, request: LevelRequest, chambers: Chambers, rng: Rng, natural: bool) -> None:
        """In a `natural` one, ways wander, and lead to the middles of the chambers."""
        self.request, self.rooms, self._rng = request, chambers.rooms, rng
        self.height, self.width = chambers.inside.shape
        boxes = chambers.rooms + chambers.junctions
        if natural:
            boxes = [(x + across // 2, y + down // 2, 1, 1) for x, y, across, down in boxes]
        self.boxes = boxes
        self._grow(chambers.inside, rng if natural else None)
        sizes = np.bincount(self.owners.ravel() + 1)[1:].tolist() if natural else [*map(_floor_area, boxes)]
        self._by_size = sorted(range(len(self.rooms)), key=lambda room: -sizes[room])
        self.plan = plan = self._best_plan()
        share = 0.7 - 0.4 * request.hardness if request.braid is None else request.braid
        loops = plan.loops[: max(round(share * len(plan.loops)), share > 0)]
        self.ways = {number: self._ways[number] for number in plan.tree + loops}
        self._trace()

    def _grow(self, inside: Flags, rng: Rng | None) -> None:
        room_of, cost = np.full((2, self.height, self.width), -1, np.int32)
        x, y, across, down = np.array(self.boxes, np.int32).T
        for number, (left, top, width, height) in enumerate(self.boxes):
            room_of[top : top + height, left : left + width] = number
        rows, columns = np.nonzero(room_of >= 0)
        # A doorway is best in the middle of a wall, and worst in a corner.
        own = room_of[rows, columns]
        off_x, off_y = abs(2 * (columns - x[own]) + 1 - across[own]), abs(2 * (rows - y[own]) + 1 - down[own])
        at_side, at_end = off_x == across[own] - 1, off_y == down[own] - 1
        awkward = np.where(at_side & at_end, _CORNER * (off_x + off_y > 0), np.where(at_side, off_y, off_x))
        cost[rows, columns] = awkward
        sources = (rows * self.width + columns)[np.argsort(awkward, kind="stable")]
        growth = Growth(tile_graph(~inside), to_vec(sources), rng)
        source = to_array(growth.source)
        self.owners: Indices = np.where(source < 0, -1, room_of.ravel()[source]).reshape(room_of.shape)
        """By [row, column], each cell's chamber, or -1."""
        self._before = memoryview(growth.before)
        self._find_ways(cost.ravel()[source] + _STEP * to_array(growth.steps))

    def _find_ways(self, cost: Indices) -> None:
        """The best between each two chambers whose cells touch."""
        owners, cells = self.owners, np.arange(self.owners.size).reshape(self.owners.shape)
        east, south = cells[:, :-1][owners[:, :-1] != owners[:, 1:]], cells[:-1][owners[:-1] != owners[1:]]
        ends = np.stack([np.concatenate([east, south]), np.concatenate([east + 1, south + self.width])])
        pairs = owners.ravel()[ends].astype(np.int64)
        low, high = np.minimum(*pairs), np.maximum(*pairs)
        costs = cost[ends[0]] + cost[ends[1]]
        order = np.lexsort((2 * costs + luck_for(self._rng, len(costs)) % 3, names := low * len(self.boxes) + high))
        best = order[(np.diff(names[order], prepend=-1 << 40) != 0) & (low[order] >= 0)]
        self._pairs, self._costs = pairs.T[best], costs[best]
        chambers, links = map(tuple, self._pairs.tolist()), map(tuple, ends.T[best].tolist())
        self._ways = list(map(Way, chambers, links))

    def _best_plan(self) -> Plan:
        request = self.request
        for keys in [request.keys] if request.keys is not None else range(request.usual_keys(len(self.rooms)), -1, -1):
            best, tries = None, _TRIES if request.keys or keys == 1 else _PLAIN_TRIES
            for attempt in range(tries):
                if plan := self._plan(keys, attempt):
                    best = max(best or plan, plan, key=_merit)
                if best and (_merit(best) == 3 or attempt >= _FUSSY_TRIES):
                    return best
        raise NoRoomError("keys", (request.keys or 1) - 1)

    def _asked_ends(self) -> tuple[int | None, int | None]:
        request = self.request
        start, goal = _ENDS.get(request.ends or "", (request.start, request.goal))
        last = self._room_near(goal, "goal") if goal else None
        first = self._room_near(start, "start", last) if start else None
        if first is not None and last is None:
            x, y, _, _ = self.rooms[first]
            last = self._nearest(across_from((x / self.width, y / self.height), True), first)
        return first, last

    def _room_near(self, place: str | Position, name: str, taken: int | None = None) -> int:
        if isinstance(place, str):
            return self._nearest(SHARES[place], taken)
        if place.column >= self.width or place.row >= self.height:
            size, last = {"columns": self.width, "rows": self.height}, Position(self.width - 1, self.height - 1)
            raise InputError("mazes.off_the_grid", name, name=OptionName(name, str(place)), last=str(last), **size)
        return self._nearest(((place.column + 0.5) / self.width, (place.row + 0.5) / self.height), taken)

    def _nearest(self, share: tuple[float, float], taken: int | None) -> int:
        boxes, point = np.array(self.rooms), np.rint(np.multiply(share, (2 * self.width, 2 * self.height)))
        gaps = ((2 * boxes[:, :2] + boxes[:, 2:] - point) ** 2).sum(axis=1)
        return next(int(room) for room in np.argsort(gaps, kind="stable") if room != taken)

    def _plan(self, keys: int, attempt: int) -> Plan | None:
        rng, count, rooms = self._rng, len(self.boxes), range(len(self.rooms))
        start, goal = self._asked_ends()
        if goal is None:
            goal = self._by_size[rng.below(min(1 + attempt // 4, len(rooms)))]
        # The goal is joined last, so that it has one door.
        at_goal = (self._pairs == goal).any(axis=1)
        chance = luck_for(rng, len(self._ways)) % (_CHANCE * (1 + attempt // 3))
        order = np.argsort(self._costs + chance + _LAST * at_goal, kind="stable")
        joins = to_flags(span(count, to_vec(self._pairs[order])))
        tree, degrees = self._without_blind_junctions(order[joins].tolist())
        pairs = [self._ways[way].chambers for way in tree]
        before = spread(neighbours_of(count, pairs), [goal])
        if any(room not in before for room in rooms):
            raise InputError("levels.shape_in_pieces", "shape")
        start = next(room for room in reversed(before) if room in rooms) if start is None else start

        locks = []
        if keys:
            wanted = [gate for gate, pair in enumerate(pairs) if goal in pair]
            areas = Areas(count, pairs, (start, goal), {*rooms} - {start}, attempt >= _PLAIN_TRIES, wanted)
            if (chain := areas.chain(keys, rng)) is None:
                return None
            for key, gate in chain:
                behind = sum(pairs[gate]) - areas.site.before[count + gate]
                locks.append((key, tree[gate], behind))

        walked = {room for stop in (start, *(key for key, _, _ in locks)) for room in way_back(before, stop)}
        aside = [room for room in reversed(before) if room in rooms and room not in walked and degrees[room] == 1]
        chests = self.request.usual_treasure() if self.request.treasure is None else self.request.treasure
        hoards = rng.shuffled(aside)[: min(chests, 1 + len(rooms) // 9)]

        regions, doors = Pieces(count), {door for _, door, _ in locks}
        for way, pair in zip(tree, pairs, strict=True):
            if way not in doors:
                regions.join(*pair)
        shut, loops = {goal, *hoards}, []
        for way in order[~joins].tolist():
            one, other = pair = self._ways[way].chambers
            is_plain = degrees[one] and degrees[other] and shut.isdisjoint(pair)
            if is_plain and regions.head(one) == regions.head(other):
                loops.append(way)
        # A key is best left at the end of its detour.
        prizes = {key for key, _, _ in locks}
        loops = [way for way in loops if prizes.isdisjoint(self._ways[way].chambers)] or loops[:1]
        loops.sort(key=lambda way: all(degrees[room] > 1 for room in self._ways[way].chambers))
        return Plan(start, goal, tree, loops, locks, hoards)

    def _without_blind_junctions(self, tree: list[int]) -> tuple[list[int], Counter[int]]:
        """Also how many ways each chamber has."""
        while True:
            degrees = Counter(chamber for way in tree for chamber in self._ways[way].chambers)
            blind = {junction for junction in range(len(self.rooms), len(self.boxes)) if degrees[junction] == 1}
            if not blind:
                return tree, degrees
            tree = [way for way in tree if blind.isdisjoint(self._ways[way].chambers)]

    def link(self, one: int, other: int) -> Place:
        """The field's place between two cells, or that of one cell given twice."""
        width = self.width
        return one % width + other % width + 1, one // width + other // width + 1

    def steps_home(self, way: Way, side: int) -> Iterator[tuple[int, int]]:
        """Each pair of cells, from where the way crosses over to one of its chambers."""
        earlier, cell = way.cells[1 - side], way.cells[side]
        while cell >= 0:
            yield earlier, cell
            earlier, cell = cell, self._before[cell]

    def _trace(self) -> None:
        self.uses: dict[Place, int] = {}
        """For each of the field's links that is dug, how many times a way home passes it."""
        self.doorways: list[dict[Place, int]] = [{} for _ in self.boxes]
        """For each chamber, the links by which ways enter it, each with the cell inside."""
        cells = []
        for way in self.ways.values():
            for side, chamber in enumerate(way.chambers):
                for earlier, cell in self.steps_home(way, side):
                    link = self.link(earlier, cell)
                    self.uses[link] = self.uses.get(link, 0) + 1
                    cells.append(cell)
                self.doorways[chamber][link] = cell
        self.dug = np.zeros((2 * self.height + 1, 2 * self.width + 1), np.bool_)
        """The ways, in the field."""
        self.dug[1::2, 1::2][np.divmod(cells, self.width)] = True
        columns, rows = zip(*self.uses, strict=True)
        self.dug[rows, columns] = True


def _merit(plan: Plan) -> int:
    return 2 * bool(plan.hoards) + bool(plan.loops)


def _floor_area(box: Box) -> int:
    """A square room counts for more than a long one."""
    return box[2] * box[3] + 2 * min(box[2:])
