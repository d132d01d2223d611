"""Makes sure that a straight line leads from each centre to each door that the maze cannot do without.

Solutions and pipes are drawn along those lines.
"""

from typing import NamedTuple

import numpy as np

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, cross, snapped
from mazeart.grids.base import LEAST_DOOR, OUTSIDE, Flags, Indices, Lengths
from mazeart.grids.doorways import Doorways, runs_of
from mazeart.grids.loose_cells import LEAST_ROOM, LooseCells, divide

_EVERYWHERE = np.stack(np.meshgrid(*[np.linspace(0.1, 0.9, 13)] * 2), axis=-1).reshape(-1, 2)


class Cells(NamedTuple):
    vertices: Points
    edges: Indices
    sides: Numbers
    link: Indices
    centres: Points
    narrowest: float
    """The width of the tightest link."""


def with_doors(loose: LooseCells) -> Cells:
    """Where moving the centres is not enough, takes the tight door down, then divides any cell that hides a door."""
    tries = []
    for mend in [_take_down, _divide_hiding, _divide_hiding] * 4:
        doorways, chosen, widths = _line_up(loose)
        kept = ~_islands(loose)
        link, narrowest = doorways.link_of_edge(chosen)[kept], widths.min(initial=1)
        tries.append(Cells(loose.vertices, loose.edges[kept], loose.sides[kept], link, loose.centres.copy(), narrowest))
        if narrowest >= LEAST_DOOR:
            break
        mend(loose, doorways, chosen[widths < LEAST_DOOR])
    return max(tries, key=lambda cells: cells.narrowest)


def _take_down(loose: LooseCells, doorways: Doorways, tight: Numbers) -> None:
    """Each cell joins one other at a time."""
    pairs, turns = doorways.pairs[tight], np.arange(len(tight))[:, None]
    firsts = np.full(len(loose.centres), len(pairs))
    np.minimum.at(firsts, pairs, turns)
    loose.unite(pairs[(firsts[pairs] == turns).all(axis=1)])


def _divide_hiding(loose: LooseCells, doorways: Doorways, tight: Numbers) -> None:
    for cell in doorways.hiding(tight, loose.centres):
        divide(loose, cell)


def _islands(loose: LooseCells) -> Flags:
    """The edges of any small hole that merging has left inside one cell, where it would make a loop."""
    outer = np.flatnonzero(loose.sides[:, 1] == OUTSIDE)
    runs, (tails, heads) = runs_of(loose.edges[outer], loose.sides[outer, 0]), loose.edges[outer].T
    is_closed = np.bincount(runs, tails - heads) == 0
    is_hole = np.bincount(runs, cross(loose.vertices[tails], loose.vertices[heads])) < 0
    islands = np.zeros(len(loose.edges), np.bool_)
    islands[outer] = (is_closed & is_hole)[runs]
    return islands


def _line_up(loose: LooseCells) -> tuple[Doorways, Numbers, Lengths]:
    """Moves the centres beside tight doors. Gives the doorways, those that become links, and their widths."""
    doorways = Doorways(loose.vertices, loose.edges, loose.sides, loose.altered)
    chosen, widths = doorways.choose(loose.centres)
    needed = np.zeros(len(doorways.pairs), np.bool_)
    while len(tight := chosen[(widths < LEAST_DOOR) & ~needed[chosen]]):
        needed[tight] = True
        cells = np.unique(doorways.pairs[tight])
        for cell in cells[loose.altered[cells]]:
            loose.centres[cell] = _viewpoint(loose, cell, doorways, needed)
        chosen, widths = doorways.choose(loose.centres)
    return doorways, chosen, widths


def _viewpoint(loose: LooseCells, cell: int, doorways: Doorways, needed: Flags) -> Points:
    walls = loose.walls_of(cell)
    low, high = walls.tails.min(axis=0), walls.tails.max(axis=0)
    trials = snapped(np.vstack([loose.centres[cell], low + (high - low) * _EVERYWHERE]))
    room = walls.room_around(np.array([cell]), trials[None])[0]
    roomy = room >= min(LEAST_ROOM, room[0])
    trials, room = trials[roomy], room[roomy]
    own = np.flatnonzero((doorways.pairs == cell).any(axis=1))
    widths = doorways.widths_from(
        np.full(len(trials) * len(own), cell), np.repeat(trials, len(own), axis=0), np.tile(own, len(trials))
    ).reshape(len(trials), -1)
    passes = (widths > LEAST_DOOR) + np.minimum(widths, 0.6)
    return np.asarray(trials[np.argmax(np.round((passes * np.where(needed[own], 5, 1)).sum(axis=1) + room, 4))])
