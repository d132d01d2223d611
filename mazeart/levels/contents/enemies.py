"""Enemies, which keep away from the start and thicken toward the goal."""

import numpy as np

from mazeart.kernels.flood import distances
from mazeart.kernels.rng import Rng
from mazeart.levels.arrays import luck_for
from mazeart.levels.contents.ground import FREE, Ground
from mazeart.levels.model import LevelObject
from mazeart.mazes.graphs import to_array, to_vec

SAFE_STEPS = 8
"""No enemy is a shorter walk from the start."""
# Nor is one this near as the crow flies, since it would seem to be.
_SAFE_TILES = 4
_PROGRESS = 1000


def post_enemies(ground: Ground, count: int, hardness: float, rng: Rng, boss: bool = False) -> int:
    """Gives how many there was room for. A `boss` is one of them, and waits on the way, just before the goal."""
    if count <= 0:
        return 0
    from_start, to_goal = (
        to_array(distances(ground.graph, to_vec([ground.number(end)]), False)) for end in (ground.start, ground.goal)
    )
    tiles = np.flatnonzero((from_start >= SAFE_STEPS) & (ground.states.ravel() == FREE))
    rows, columns = np.divmod(tiles, ground.width)
    is_fit = np.maximum(abs(columns - ground.start[0]), abs(rows - ground.start[1])) >= _SAFE_TILES
    bosses = 0
    if boss and is_fit.any():
        is_aside = (columns != ground.goal[0]) & (rows != ground.goal[1])
        lair = np.where(is_fit, 8 * abs(to_goal[tiles] - 2) + 6 * is_aside + from_start[tiles], 1 << 30).argmin()
        ground.put(LevelObject("enemy", (int(columns[lair]), int(rows[lair])), None, "boss"))
        is_fit[lair], bosses = False, 1
        is_apart = is_fit & (to_goal[tiles] > 2) & (abs(columns - columns[lair]) + abs(rows - rows[lair]) > 2)
        is_fit = is_apart if is_apart.sum() >= count else is_fit
    # Tiles a knight's move apart, while there are plenty.
    is_spaced = is_fit & ((columns + 2 * rows) % 5 == rng.below(5))
    tiles = tiles[is_spaced if is_spaced.sum() >= 2 * count else is_fit]
    count = min(count - bosses, len(tiles))
    if not count:
        return bosses

    walked = from_start[tiles].astype(np.int64)
    progress = _PROGRESS * walked // (walked + to_goal[tiles])
    order = np.argsort(progress << 32 | luck_for(rng, len(tiles)), kind="stable")
    # One from each equal share of the weight, so that even a few follow the trend.
    weights = np.cumsum(_PROGRESS // 20 + progress[order] ** 2 // _PROGRESS)
    luck, turns = luck_for(rng, 2 * count).reshape(2, count) % _PROGRESS, np.arange(count)
    picks = np.searchsorted(weights, turns * weights[-1] // count + luck[0] * weights[-1] // (count * _PROGRESS))
    picks = order[np.minimum(np.maximum.accumulate(picks - turns), len(tiles) - count) + turns]
    is_guard = luck[1] < progress[picks] * (0.25 + 0.6 * hardness)
    for place, guard in zip(ground.places(tiles[picks]), is_guard.tolist(), strict=True):
        ground.put(LevelObject("enemy", place, None, "guard" if guard else "minion"))
    return bosses + count
