"""Rings round a centre cell, which counts as the first. Two numbers give the largest circle within that many cells."""

from math import ceil, hypot, lcm, pi

import numpy as np

from mazeart.core.units import Size
from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, distinct
from mazeart.grids.tiling import Tiling

# This gives the centre cell the same area as the others.
_CENTRE_RADIUS = 0.6
# Rings keep one count for a while, so that their walls line up, and then take the next of these. Doubling instead
# would make some cells twice the size of others.
_COUNTS = [6, 12, 18, *(count << doublings for doublings in range(12) for count in (24, 36))]
_FINE_COUNTS = (24, 24, 36, 72, 72, 72, 72)


def lay(size: Size, seed: int | str) -> Tiling:
    return _rings(_ring_count(size), fine=False)


def _ring_count(size: Size) -> int:
    return (fit(*size.sides) if size.height else size).width


def _rings(rings: int, fine: bool) -> Tiling:
    """Clipping takes each arc for its chord, so `fine` adds corners to the tightly curved ones."""
    counts = [_cells_in(ring) for ring in range(1, rings)]
    extra = [_FINE_COUNTS[index] if fine and index < len(_FINE_COUNTS) else 1 for index in range(rings)]
    hub_corners = max(extra[0], 6 if counts else 12)
    corners, centres = [_on_circle(_CENTRE_RADIUS, np.arange(hub_corners), hub_corners)], []
    owners: list[Numbers] = [np.zeros(len(corners[0]), np.int64)]
    first = 1
    for index, count in enumerate(counts):
        radius = _CENTRE_RADIUS + index
        # Corners on the axes let the vertices span the whole circle.
        beyond = counts[index + 1] if index + 1 < len(counts) else 4
        within = counts[index - 1] if index else count
        ring_corners, ring_owners = _ring(radius, (within, extra[index]), count, (beyond, extra[index + 1]))
        corners.append(ring_corners)
        owners.append(ring_owners + first)
        centres.append(_on_circle(radius + 0.5, 2 * np.arange(count) + 1, 2 * count))
        first += count
    middles = np.concatenate([np.zeros((1, 2)), *centres])
    return Tiling(np.concatenate(corners), np.concatenate(owners), middles, hub=(0, 0))


def _cells_in(ring: int) -> int:
    girth = 2 * pi * (ring + _CENTRE_RADIUS - 0.5)
    return min(_COUNTS, key=lambda count: max(count / girth, girth / count))


def _ring(radius: float, within: tuple[int, int], count: int, beyond: tuple[int, int]) -> tuple[Points, Numbers]:
    """Corners and owners for `count` cells, whose inner and outer circles are also divided into these counts."""
    turn = lcm(*within, count, *beyond)
    own = np.arange(count) * (turn // count)
    outer, inner = (
        distinct(np.concatenate([np.arange(0, turn, turn // each) for each in (count, *others)])).astype(np.int64)
        for others in (beyond, within)
    )
    # Each cell runs clockwise along its outer side and back along its inner one, and has both ends of both.
    outer_steps, inner_steps = (np.concatenate([steps, own + turn // count]) for steps in (outer, inner))
    owners = np.concatenate([outer * count // turn, np.arange(count), inner * count // turn, np.arange(count)])
    order = np.lexsort((np.concatenate([outer_steps, 3 * turn - inner_steps]), owners))
    corners = np.concatenate([_on_circle(radius + 1, outer_steps, turn), _on_circle(radius, inner_steps, turn)])
    return corners[order], owners[order]


def _on_circle(radius: float, steps: Numbers, turn: int) -> Points:
    angles = 2 * pi * (steps % turn / turn)
    return np.asarray(round(radius, 4) * np.stack([np.sin(angles), -np.cos(angles)], axis=1))


def extent(size: Size) -> tuple[float, float]:
    across = 2 * (_ring_count(size) - 1 + _CENTRE_RADIUS)
    return across, across


def fit(width: float, height: float) -> Size:
    return Size(max(int(min(width, height) / 2 + 1 - _CENTRE_RADIUS), 1))


def cover(width: float, height: float, seed: int | str) -> Tiling:
    return _rings(ceil(hypot(width, height) / 2) + 2, fine=True)


natural = fit
