"""Arrowheads that show the way, on the sides between squares."""

import numpy as np

from mazeart.boards.game.track import Track
from mazeart.boards.layout.curves import as_curve
from mazeart.boards.layout.model import BoardLayout
from mazeart.boards.plan.contents import is_plain
from mazeart.boards.plan.model import Mark

# In road widths.
_SIZE, _FORK_SIZE = 0.2, 0.28
_EVERY = 4


def place_marks(track: Track, layout: BoardLayout) -> list[Mark]:
    """At the start, at forks and every few squares; on a floor, also wherever the road brushes against itself."""
    tiles = {place.tile for place in layout.places if place.tile}
    joins = {fork.rejoins for fork in track.forks}
    marks = []
    since = 0
    for source, square in enumerate(track.squares):
        since += 1
        for target in square.next:
            fork = len(square.next) > 1
            # Words need the room more, so a mark waits a little for two plain squares.
            quiet = is_plain(square) and is_plain(track.squares[target])
            due = since >= (_EVERY if quiet else _EVERY + 2)
            # A landmark hides the road, so the way on from it is signed.
            due = due or square.large
            if fork or due or source == 0 or target in joins or _is_crowded(layout.places[source].tile, tiles):
                marks += _mark(layout, source, target, fork)
                since = 0
    return marks


def _is_crowded(tile: tuple[int, int] | None, tiles: set[tuple[int, int]]) -> bool:
    if tile is None:
        return False
    column, row = tile
    return sum((column + x, row + y) in tiles for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))) > 2


def _mark(layout: BoardLayout, source: int, target: int, fork: bool) -> list[Mark]:
    here, there = layout.places[source], layout.places[target]
    outline = as_curve(here.outline)
    shared = outline[(outline[:, None] == as_curve(there.outline)).any(axis=1)]
    if len(shared) < 2:
        # Only an edited file has neighbours that share no side.
        return []
    first, last = np.unravel_index(np.abs(shared[:, None] - shared).argmax(), (len(shared), len(shared)))
    middle = (shared[first] + shared[last]) / 2
    way = 1j * (shared[last] - shared[first])
    if len(shared) > 2:
        middle = shared[np.abs(((shared - middle) * way.conjugate()).imag).argmin()]
    if ((complex(*there.centre) - complex(*here.centre)) * way.conjugate()).real < 0:
        way = -way
    size = (_FORK_SIZE if fork else _SIZE) * layout.road_width
    return [Mark(float(middle.real), float(middle.imag), float(np.angle(way)), size, source, target, fork)]
