"""The side road of a fork beside a main road that may not move."""

from collections.abc import Sequence

import numpy as np

from mazeart.boards.layout.curves import Curve, as_points, headings, length_of
from mazeart.boards.layout.middle_line import VERGE, RoadSpec

# In radians from the main road, and as shares of the stretch that it avoids.
_ANGLES = np.radians([55, 75, 95, 115])
_HANDLES = np.array([0.35, 0.48, 0.62, 0.8, 1.0, 1.3])
_TRIED, _DRAWN = np.linspace(0, 1, 41), np.linspace(0, 1, 201)
# In road widths: the radius of its tightest bend, and how far from a junction it must have left the main road.
_TIGHTEST, _PARTED = 0.68, 1.45


def detour(
    avoided: Curve, others: Sequence[Curve], blocks: Sequence[tuple[complex, float]], length: float, width: float, spec: RoadSpec
) -> Curve | None:
    """Of the arches that have room, the one nearest this long that leaves the most land.

    `blocks` are the centres and radii of other things in the way.
    """
    start, end = avoided[[0, -1]]
    leaving, arriving = headings(avoided)[[0, -1]]
    hand, out, back, near, far = (
        each.ravel() for each in np.meshgrid([-1, 1], _ANGLES, _ANGLES, _HANDLES, _HANDLES, indexing="ij")
    )
    span = length_of(avoided)
    first = start + near * span * leaving * np.exp(1j * hand * out)
    second = end - far * span * arriving * np.exp(-1j * hand * back)
    arches = _cubics(start, first, second, end, _TRIED)
    steps = np.diff(arches)
    along = np.abs(steps).cumsum(axis=1)
    bends = (np.abs(np.angle(steps[:, 1:] / steps[:, :-1])) / np.abs(steps[:, 1:])).max(axis=1) * width
    area, points = spec.area.inset(width / 2), as_points(arches).reshape(*arches.shape, 2)
    sound = (bends * _TIGHTEST < 1) & ((points >= area[:2]) & (points <= area[2:])).all(axis=(1, 2))
    sound &= along[:, -1] > 0.8 * length
    for centre, radius in blocks:
        sound &= np.abs(arches - centre).min(axis=1) > radius + (0.5 + VERGE) * width
    tried = np.flatnonzero(sound)
    if not len(tried):
        return None
    roads = np.concatenate([line[::4] for line in others])
    roads = roads[np.abs(roads - (start + end) / 2) < 1.5 * span + 2 * width].astype(np.complex64)
    apart = np.abs(arches[tried, 1:, None].astype(np.complex64) - roads).min(axis=2) / width
    from_ends = np.minimum(along[tried], along[tried, -1:] - along[tried]) / width
    clear = (apart >= np.minimum(1 + VERGE, (1 + VERGE) * from_ends / _PARTED - 0.15)).all(axis=1)
    clear &= (widest := apart.max(axis=1)) > 1 + 2 * VERGE
    faults = np.abs(np.log(along[tried, -1] / length)) + 0.3 * bends[tried] - 0.5 * np.minimum(widest, 1.7)
    if spec.land:
        faults += (spec.land.depth(arches[tried]) < width / 2).mean(axis=1) * 5
    best = tried[np.where(clear, faults, np.inf).argmin(), None]
    return _cubics(start, first[best], second[best], end, _DRAWN)[0] if clear.any() else None


def _cubics(start: complex, first: Curve, second: Curve, end: complex, t: np.ndarray) -> Curve:
    u = 1 - t
    return np.asarray(u**3 * start + 3 * u * t * (u * first[:, None] + t * second[:, None]) + t**3 * end)
