"""Chests, at the ends of the longest detours."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazeart.kernels.regions import Growth
from mazeart.levels.arrays import rank_within
from mazeart.levels.contents.ground import FREE, Ground
from mazeart.levels.model import Box, LevelObject
from mazeart.mazes.graphs import to_array, to_vec

LEAST_DETOUR = 2
# Chests are spread over squares of this many tiles a side.
_PATCH = 7


def hide_treasure(ground: Ground, count: int, rich: Sequence[Box] = ()) -> int:
    """Gives how many there was room for. The `rich` rooms have a prize already, and come last."""
    if count <= 0:
        return 0
    growth = Growth(ground.graph, to_vec(np.unique(ground.way())), None)
    detour = to_array(growth.steps)
    tiles = np.flatnonzero((detour >= LEAST_DETOUR) & (ground.states.ravel() == FREE))
    around = np.pad(detour.reshape(ground.states.shape), 1)
    beside = np.maximum(
        np.maximum(around[:-2, 1:-1], around[2:, 1:-1]), np.maximum(around[1:-1, :-2], around[1:-1, 2:])
    )
    for x, y, width, height in rich:
        beside[y : y + height, x : x + width] = len(detour)
    is_end = (beside.ravel() <= detour)[tiles]
    if is_end.sum() >= count:
        tiles, is_end = tiles[is_end], is_end[is_end]
    order = np.lexsort((-detour[tiles], ~is_end))
    tiles, is_end = tiles[order], is_end[order]

    def patch(tile: NDArray[np.intp] | NDArray[np.int32]) -> NDArray[np.intp]:
        return np.asarray(tile // ground.width // _PATCH * ground.width + tile % ground.width // _PATCH, np.intp)

    # Each stretch of the way gets its deepest detour before any gets a second, and no patch gets two while it can wait.
    crowding = rank_within(patch(tiles))
    turn = rank_within(patch(to_array(growth.source)[tiles]) * 2 + (crowding > 0))
    chosen = tiles[np.lexsort((turn, crowding, ~is_end))[:count]]
    for place in ground.places(chosen):
        ground.put(LevelObject("treasure", place))
    return len(chosen)
