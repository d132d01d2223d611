"""The ways between chambers, cell by cell.

Every cell belongs to the chamber that grew to it first. A way runs through the cells of its two chambers alone, so ways
on either side of a lock can never meet.
"""

from typing import TypeVar

import numpy as np

from mazeart.grids.base import Flags, Indices
from mazeart.kernels.regions import Growth
from mazeart.kernels.rng import Rng
from mazeart.levels.arrays import luck_for
from mazeart.levels.layouts.chambers import Chambers
from mazeart.levels.layouts.plan import PlannedLock, RoomPlanner
from mazeart.levels.model import Box, Place
from mazeart.levels.request import LevelRequest
from mazeart.levels.solving import tile_graph
from mazeart.mazes.graphs import to_array, to_vec

Cell = TypeVar("Cell", int, Indices)

# What a way costs: for each cell of corridor, and for a doorway in a room's corner.
_STEP, _CORNER = 4, 14


class Network:
    """A cell is a number, row by row, and a link is a place in the field that spacing.py describes."""

    def __init__(self, request: LevelRequest, chambers: Chambers, rng: Rng, natural: bool) -> None:
        """In a `natural` one, ways wander, and lead to the middles of the chambers."""
        self.rooms = chambers.rooms
        self.height, self.width = chambers.inside.shape
        self.boxes = chambers.rooms + chambers.junctions
        if natural:
            self.boxes = [(x + across // 2, y + down // 2, 1, 1) for x, y, across, down in self.boxes]
        cost = self._grow(chambers.inside, rng if natural else None)
        self.crossings = self._cheapest_crossings(cost, rng)
        """For each possible way, the two cells at which it passes from one chamber's to the other's."""
        self.pairs = self.owners.ravel()[self.crossings]
        """And those two chambers."""
        sizes = np.bincount(self.owners.ravel() + 1)[1:].tolist() if natural else [*map(_floor_area, self.boxes)]
        self.plan = plan = RoomPlanner(
            request, chambers, sizes, self.pairs, cost[self.crossings].sum(1), rng
        ).best_plan()
        share = 0.7 - 0.4 * request.hardness if request.braid is None else request.braid
        self.ways = np.concatenate([plan.tree, plan.loops[: max(round(share * len(plan.loops)), share > 0)]])
        """Those that are dug."""
        self._trace()

    def _grow(self, inside: Flags, rng: Rng | None) -> Indices:
        """Gives each cell's cost: that of the corridor from it to its chamber, and of the doorway there."""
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
        self._before = to_array(growth.before)
        return np.asarray(cost.ravel()[source] + _STEP * to_array(growth.steps))

    def _cheapest_crossings(self, cost: Indices, rng: Rng) -> Indices:
        """One for each two chambers whose cells touch."""
        owners, cells = self.owners, np.arange(self.owners.size, dtype=np.int32).reshape(self.owners.shape)
        east, south = cells[:, :-1][owners[:, :-1] != owners[:, 1:]], cells[:-1][owners[:-1] != owners[1:]]
        ends = np.stack([np.concatenate([east, south]), np.concatenate([east + 1, south + self.width])])
        pairs = owners.ravel()[ends].astype(np.int64)
        low, high = np.minimum(*pairs), np.maximum(*pairs)
        names, costs = low * len(self.boxes) + high, 2 * cost[ends].sum(axis=0) + luck_for(rng, len(low)) % 3
        order = np.argsort(names * (int(costs.max(initial=0)) + 1) + costs.clip(0), kind="stable")
        order = order[low[order] >= 0]
        return np.asarray(ends.T[order[np.diff(names[order], prepend=-1) != 0]])

    def link(self, one: Cell, other: Cell) -> tuple[Cell, Cell]:
        """The column and row between two cells, or those of one cell given twice."""
        width = self.width
        return one % width + other % width + 1, one // width + other // width + 1

    def _trace(self) -> None:
        """Both halves of every way are followed at once, from its crossing home to their chambers."""
        self.dug = np.zeros((2 * self.height + 1, 2 * self.width + 1), np.bool_)
        """The ways, in the field."""
        cells, earlier = self.crossings[self.ways].ravel(), self.crossings[self.ways, ::-1].ravel()
        going, steps = np.arange(len(cells)), []
        while len(going):
            steps.append(np.stack([earlier[going], cells[going]]))
            going = going[self._before[cells[going]] >= 0]
            earlier[going], cells[going] = cells[going], self._before[cells[going]]
        self._last_steps = earlier, cells
        left, entered = np.concatenate(steps, axis=1)
        self.dug[self.link(left, entered)[::-1]] = self.dug[self.link(entered, entered)[::-1]] = True
        self._uses = np.bincount(entered, minlength=self.owners.size)
        """For each cell, how many halves of ways pass it."""

    def doorways(self) -> list[list[Place]]:
        """For each chamber, the links by which ways enter it."""
        doorways: list[list[Place]] = [[] for _ in self.boxes]
        chambers, (columns, rows) = self.pairs[self.ways].ravel(), self.link(*self._last_steps)
        for chamber, column, row in dict.fromkeys(zip(chambers.tolist(), columns.tolist(), rows.tolist(), strict=True)):
            doorways[chamber].append((column, row))
        return doorways

    def crossing(self, way: int) -> Place:
        one, other = self.crossings[way].tolist()
        return self.link(one, other)

    def innermost_link(self, lock: PlannedLock) -> Place:
        """Of the door's way, as near to the chamber behind it as no other way shares the corridor."""
        door, cell = self.crossing(lock.door), int(self.crossings[lock.door][self.pairs[lock.door] == lock.behind][0])
        while (further := int(self._before[cell])) >= 0 and self._uses[cell] == 1:
            door, cell = self.link(cell, further), further
        return door


def _floor_area(box: Box) -> int:
    """A square room counts for more than a long one."""
    return box[2] * box[3] + 2 * min(box[2:])
