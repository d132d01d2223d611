"""The side road of a fork beside a main road that may not move."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from mazeart.boards.layout.curves import Curve, Numbers, as_points, at, cubic, curvature, distances, headings
from mazeart.boards.layout.legs import Leg, junction_reaches, leaves_room
from mazeart.boards.layout.middle_line import VERGE, RoadSpec
from mazeart.boards.layout.ribbon import Ribbon, RoadEnd, junction

# An arch leaves the main road at one of these angles, with handles that are these shares of the stretch that it avoids.
_ANGLES = np.radians([35, 55, 75, 95, 115])
_HANDLES = np.array([0.15, 0.3, 0.45, 0.62, 0.85, 1.2])
# A bypass runs this many road widths from the main road, and is the flatter the higher its power.
_DEPTHS, _POWERS = np.array([-2.6, -2, -1.7, -1.45, -1.3, 1.3, 1.45, 1.7, 2, 2.6]), np.array([2, 2.5, 3, 4, 5])
_TRIED, _DRAWN = np.linspace(0, 1, 33), np.linspace(0, 1, 201)
# In road widths: the radius of its tightest bend, and how far from a junction it must have left the main road.
_TIGHTEST, _PARTED = 0.66, 1.6
_OFFERED = 6


def detours(
    avoided: Curve,
    others: Sequence[Curve],
    blocks: Sequence[tuple[complex, float]],
    lengths: tuple[float, float],
    width: float,
    spec: RoadSpec,
) -> Iterator[Curve]:
    """The best few that have room: those nearest the second of the `lengths`, and none shorter than the first.

    `blocks` are the centres and radii of other things in the way.
    """
    lines = _candidates(avoided, width, _TRIED)
    steps = np.diff(lines)
    along = np.abs(steps).cumsum(axis=1)
    turns = np.abs(np.angle(steps[:, 1:] * steps[:, :-1].conjugate()))
    bends = (turns / (np.abs(steps[:, 1:]) + 1e-9)).max(axis=1) * width
    area, points = spec.area.inset(width / 2), as_points(lines).reshape(*lines.shape, 2)
    sound = (bends * _TIGHTEST < 1) & ((points >= area[:2]) & (points <= area[2:])).all(axis=(1, 2))
    sound &= along[:, -1] > lengths[0]
    for centre, radius in blocks:
        sound &= np.abs(lines - centre).min(axis=1) > radius + (0.5 + VERGE) * width
    tried = np.flatnonzero(sound)
    if not len(tried):
        return
    roads = np.concatenate([line[::4] for line in others])
    roads = roads[np.abs(roads - avoided.mean()) < 1.5 * distances(avoided)[-1] + 2 * width].astype(np.complex64)
    apart = np.abs(lines[tried, 1:, None].astype(np.complex64) - roads).min(axis=2) / width
    from_ends = np.minimum(along[tried], along[tried, -1:] - along[tried]) / width
    clear = (apart >= np.minimum(1 + VERGE, (1 + VERGE) * from_ends / _PARTED - 0.1)).all(axis=1)
    clear &= apart.max(axis=1) > 1 + 1.5 * VERGE
    faults = np.abs(np.log(along[tried, -1] / lengths[1])) + 0.3 * bends[tried]
    faults -= 2 * np.minimum(apart, 1.7).mean(axis=1)
    if spec.land:
        faults += (spec.land.depth(lines[tried]) < width / 2).mean(axis=1) * 5
    best = tried[clear][faults[clear].argsort(kind="stable")]
    # Those that are nearly as good are nearly the same.
    chosen = best[:: max(1, len(best) // (2 * _OFFERED))][:_OFFERED]
    yield from _candidates(avoided, width, _DRAWN)[chosen] if len(chosen) else ()


def can_be_paved(lines: list[Curve], legs: list[Leg], width: float) -> bool:
    """Of the main road before, beside and after a fork, and its side road. A junction on a bend may fold over."""
    reaches = junction_reaches(lines, legs, width)
    if np.abs(curvature(lines[3])).max() * width * _TIGHTEST > 1.1 or not all(leaves_room(lines, reaches, legs, width)):
        return False
    before, beside, after, side = cuts = [
        Ribbon(line, width).cut([1], [0], (RoadEnd(near, False), RoadEnd(far, False)), ((), ()))
        for line, (near, far) in zip(lines, reaches, strict=True)
    ]
    leaving = junction(lines[3][0], [before[2], beside[1], side[1]])
    rejoining = junction(lines[3][-1], [beside[2], side[2], after[1]])
    pieces = [leaving, rejoining, *(cut[0][0] for cut in cuts)]
    shapes = [shapely.Polygon(as_points(piece.outline).round(2)) for piece in pieces]
    return bool(shapely.is_valid(shapes).all() and sum(shapely.area(shapes)) - shapely.union_all(shapes).area < 1e-6)


def _candidates(avoided: Curve, width: float, t: Numbers) -> Curve:
    """Cubic arches, which can cut across a bend, and bypasses, which can go round the outside of one."""
    along, ways, u = distances(avoided), headings(avoided), 1 - t
    (start, end), span = avoided[[0, -1]], along[-1]
    choices = np.meshgrid([-1, 1], _ANGLES, _ANGLES, _HANDLES, _HANDLES, indexing="ij")
    hand, out, back, near, far = (each.reshape(-1, 1) for each in choices)
    first = start + near * span * ways[0] * np.exp(1j * hand * out)
    second = end - far * span * ways[-1] * np.exp(-1j * hand * back)
    arches = cubic(start, first, second, end, t)
    asides = (_DEPTHS[:, None, None] * (1 - np.abs(t - u) ** _POWERS[:, None])).reshape(-1, len(t))
    return np.concatenate([arches, at(avoided, along, t * span) + 1j * width * at(ways, along, t * span) * asides])
