"""A road that wanders over the whole page: a random tour of a coarse lattice, relaxed into curves."""

import math
from itertools import islice

import numpy as np

from mazeart.boards.layout.curves import Curve, length_of, smoothed
from mazeart.boards.layout.land import Mainland
from mazeart.boards.layout.middle_line import MiddleLine, RoadSpec
from mazeart.boards.layout.tours import long_path, tours
from mazeart.core.units import Box
from mazeart.kernels.rng import Rng

_STRAIGHTNESS = 0.4
# What is left of a tour's length when its corners are rounded.
_ROUNDING = 0.9
_POINTS_COMPARED = 1200
_NARROWINGS, _LAND_TOURS = 24, 8


def lay_middle_line(spec: RoadSpec) -> MiddleLine:
    if spec.land:
        return _over_land(spec, spec.land)
    spacing = spec.spacing(1.5, 1.9)
    filling = 0.94 * spec.width_at(spacing)
    # A short road keeps some slenderness, and leaves the rest of the page to scenery.
    width = min(spec.widest, filling * min(1, 0.65 * spec.widest / filling) ** 0.35)
    box = spec.area.inset(width / 2)
    columns, rows = _lattice(box, spec.main * filling / _ROUNDING)
    straightness = _straightness(spec)
    drawn = tours(columns, rows, Rng(spec.seed, "winding"), 2.5 * 0.06**straightness)
    across, down = box.width / (columns - 1), box.height / (rows - 1)
    lines = [
        np.array([complex(box.left + column * across, box.top + row * down) for column, row in tour])
        for tour in islice(drawn, min(24, 1 + _POINTS_COMPARED // (columns * rows)))
    ]
    # Either end may be the start, but readers look for it on the left.
    lines += [line[::-1] for line in lines]
    lines = [box.left + box.right - line.conjugate() if line[0].real > line[-1].real else line for line in lines]
    # A short road on a wide page has longer squares.
    length = spec.main * min(1.25 * width, filling)
    return MiddleLine(_best(lines, spec), width, spacing * width, length, (1 - straightness) * 0.75 * width, rough=True)


def _straightness(spec: RoadSpec) -> float:
    return _STRAIGHTNESS if spec.straightness is None else spec.straightness


def _best(lines: list[Curve], spec: RoadSpec) -> Curve:
    """The best tour, rounded. Counting its jumps' tangles is slow, and is done only for one that could still win."""
    best = math.inf, 0
    for fault, index in sorted((_fault(tour, spec), index) for index, tour in enumerate(lines)):
        if fault <= best[0]:
            best = min(best, (fault + 0.4 * spec.tangles(lines[index]), index))
    tour = lines[best[1]]
    return smoothed(np.interp(np.arange(2 * len(tour) - 1) / 2, np.arange(len(tour)), tour), 2)


def _over_land(spec: RoadSpec, land: Mainland) -> MiddleLine:
    """On the coarsest lattice whose inland points make a tour that is long enough. With none, it has no width."""
    spacing, rng = spec.spacing(1.45, 1.7), Rng(spec.seed, "winding")
    width = min(spec.widest, spec.width_at(spacing))
    for _ in range(_NARROWINGS):
        tried = [_land_tour(spec.area, land, width, spacing * width, rng) for _ in range(_LAND_TOURS)]
        length = spec.main * width
        needed = length * (1 + spec.sides / spec.main)
        if lines := [line for line in tried if length_of(line) * _ROUNDING * 1.05 >= needed]:
            lines = [line[::-1] if line[0].real > line[-1].real else line for line in lines]
            return MiddleLine(_best(lines, spec), width, spacing * width, length, rough=True)
        width *= 0.95
    return MiddleLine(np.zeros(0, complex), 0, 0, 0)


def _land_tour(area: Box, land: Mainland, width: float, pitch: float, rng: Rng) -> Curve:
    xs, ys = (np.arange(low + rng.uniform(0, pitch), high, pitch) for low, high in (area[::2], area[1::2]))
    points = (xs + 1j * ys[:, None]).ravel()
    points = points[land.depth(points) > 0.35 * width]
    first, second = np.nonzero(np.abs(np.abs(points[:, None] - points) - pitch) < 1e-6)
    between = points[first, None] + (points[second] - points[first])[:, None] * np.linspace(0.2, 0.8, 4)
    dry = land.depth(between).min(axis=1) > 0.4 * width
    beside = [second[dry & (first == point)].tolist() for point in range(len(points))]
    return np.asarray(points[long_path(beside, rng)] if dry.any() else points[:1])


def _lattice(box: Box, length: float) -> tuple[int, int]:
    """The columns and rows, about as far apart as each other, whose tour is nearest this long."""

    def fault(lattice: tuple[int, int]) -> float:
        columns, rows = lattice
        across, down = box.width / (columns - 1), box.height / (rows - 1)
        toured = (columns * rows - 1) * (across + down) / 2
        return float(np.log(toured / length) ** 2 + 0.25 * np.log(across / down) ** 2)

    most = int(length / box.width) + 3
    nearly = [(1 + int(box.width / box.height * (rows - 1)), rows) for rows in range(2, most)]
    return min(((max(2, columns + more), rows) for columns, rows in nearly for more in (-1, 0, 1, 2)), key=fault)


def _fault(line: Curve, spec: RoadSpec) -> float:
    """A good tour turns as often as was asked, avoids seams, has short jumps and ends far from its start."""
    steps = np.diff(line)
    turns = np.sign(np.round((steps[1:] / steps[:-1]).imag, 6))
    apart = abs(line[-1] - line[0]) / abs(complex(spec.area.width, spec.area.height))
    hairpins = np.mean(turns[1:] * turns[:-1] > 0)
    # A fork on a seam crosses it twice, and awkwardly.
    shares = (np.arange(len(steps)) + 0.5) / len(steps)
    costs = 1 + sum(2 * (abs(shares - (a + b) / 2) < (b - a) / 2 + 0.7 / len(steps)) for a, b in spec.forks)
    crossings = sum(
        np.sum(costs * np.diff(side > seam))
        for side, seams in zip((line.real, line.imag), spec.seams, strict=True)
        for seam in seams
    )
    turning = abs(np.mean(turns != 0) - (0.8 - 0.6 * _straightness(spec)))
    return float(3 * turning + hairpins - apart + 0.25 * crossings + 2 * spec.clutter(line))
