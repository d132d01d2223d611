"""The ways that a walker takes: from the centre of a cell, through a door, to the next centre."""

from typing import Any, NamedTuple

import numpy as np

from mazeart.drawing.paths import Path
from mazeart.grids.base import Indices
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.strands import Reals, Strands, spots
from mazeart.mazes.graphs import cells_at_mouths

# The solution stops this share of the way from a tunnel back to the last centre, so its round end clears the bridge.
_SHORT_OF_MOUTH = 0.25


class Bends(NamedTuple):
    """How a line through the corridors turns. Lengths are in cells."""

    reach: float = 0.33
    """How far from a centre it starts to turn."""
    stray: float = 0.21
    """How far from that centre it may pass."""
    at_stops: float | None = None
    """A shorter reach for junctions, occupied cells and the two ends."""


def door_bends(geometry: MazeGeometry, links: Any) -> Reals:
    """How far from these doors a line may start to turn and still keep off the walls."""
    room = geometry.clearances(geometry.grid.links[links]).min(axis=-1)
    return np.asarray(0.7 * np.minimum(room, geometry.door_widths[links] / 2))


def cell_bends(geometry: MazeGeometry, cells: Any, bends: Bends) -> Reals:
    reach = np.minimum(geometry.clearances(cells), bends.reach)
    if bends.at_stops is None:
        return reach
    ends = np.append(geometry.maze.passages, geometry.gap_cells)
    is_stop = np.bincount(ends, minlength=geometry.grid.cell_count) > 2
    is_stop[geometry.occupied] = True
    return np.where(is_stop[cells], np.minimum(reach, bends.at_stops), reach)


def solution_path(geometry: MazeGeometry, bends: Bends, unbroken: bool = False) -> Path:
    """From the entrance to the exit. Unless `unbroken`, it stops at one mouth of a tunnel and resumes at the other."""
    cells = geometry.maze.solution
    stops, reach = geometry.centres(cells), cell_bends(geometry, cells, bends)
    if bends.at_stops is not None:
        reach[[0, -1]] = np.minimum(reach[[0, -1]], bends.at_stops)
    hidden = np.zeros(len(cells), np.bool_)
    if geometry.woven or not geometry.lattice:
        # On plain squares a door lies midway between two centres, and changes nothing.
        steps, links, under = _doors_passed(geometry, cells)
        doors = spots(geometry.grid.doors)[links]
        dives = np.flatnonzero(under)
        for side in (0, 1):
            doors[dives + side] += _SHORT_OF_MOUTH * (stops[steps[dives] + side] - doors[dives + side])
        stops, hidden = np.insert(stops, steps + 1, doors), np.insert(hidden, steps + 1, under & (not unbroken))
        reach = np.insert(reach, steps + 1, door_bends(geometry, links))
    for gap, place in ((geometry.maze.exit, len(stops)), (geometry.maze.entrance, 0)):
        if gap:
            stops = np.insert(stops, place, complex(*gap.middle))
            reach, hidden = np.insert(reach, place, 0), np.insert(hidden, place, False)
    shown = ~hidden[:-1]
    first = np.concatenate([[True], hidden[:-2]])[shown]
    joints = np.arange(1, len(stops), dtype=np.int32)[shown]
    line = Strands(stops[:-1][shown], stops[1:][shown], np.zeros(len(first)), first, joints)
    return line.smoothed(reach[joints], bends.stray)


def _doors_passed(geometry: MazeGeometry, cells: Indices) -> tuple[Any, Any, Any]:
    """In order: the step on which each door is passed, its link, and whether it leads under a bridge."""
    grid, maze = geometry.grid, geometry.maze
    step_of = np.full(grid.cell_count, -2, np.int32)
    step_of[cells] = np.arange(len(cells))
    opened = np.flatnonzero(maze.open)
    ends = step_of[grid.links[opened]]
    taken = np.abs(ends[:, 0] - ends[:, 1]) == 1

    beyond = step_of[cells_at_mouths(grid, maze.tunnels)]
    dived = np.abs(beyond[:, 0] - beyond[:, 1]) == 1
    tunnels = np.take_along_axis(maze.tunnels[dived], beyond[dived].argsort(axis=1), axis=1)

    steps = np.concatenate([ends[taken].min(axis=1), beyond[dived].min(axis=1).repeat(2)])
    under = np.concatenate([np.zeros(taken.sum(), np.bool_), np.tile([True, False], len(tunnels))])
    order = np.argsort(steps, kind="stable")
    return steps[order], np.concatenate([opened[taken], tunnels.ravel()])[order], under[order]
