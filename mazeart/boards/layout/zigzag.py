"""Rows from the bottom left to the top, each running back over the last, as in snakes and ladders."""

import math

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, evenly, length_of, rounded
from mazeart.boards.layout.middle_line import AMPLE_WIDTH, DISC, MiddleLine, RoadSpec
from mazeart.core.units import Box
from mazeart.kernels.rng import Rng

_STRAIGHTNESS = 0.6
_TIGHTEST, _LOOSEST = 1.28, 1.65
# In road widths: how far rows swing up and down when they are least straight, and how long each wave is.
_SWING, _WAVE = 0.5, 8.0


def lay_middle_line(spec: RoadSpec) -> MiddleLine:
    area = spec.area
    spacing = spec.spacing(_TIGHTEST, _LOOSEST)
    straightness = _STRAIGHTNESS if spec.straightness is None else spec.straightness
    swing = (1 - straightness) * _SWING * min(1, area.width / spec.width_at(spacing) / 10)
    # Rows that slope lie closer together.
    spacing, tightest = (each * math.hypot(1, swing * math.tau / _WAVE) for each in (spacing, _TIGHTEST))
    most = 3 + int(1.3 * area.height / spec.width_at(spacing) / spacing)

    # A few jumps are not worth a narrower road.
    heed = 2 * min(1, len(spec.jumps) / 10) ** 2

    def option(rows: int) -> tuple[float, Box]:
        width = max(_width(spec, rows, spacing, swing), min(AMPLE_WIDTH, _width(spec, rows, tightest, swing)))
        return width, area.inset(width / 2, (DISC + swing / 2) * width)

    def merit(rows: int) -> tuple[bool, float]:
        """Jumps that were planned for rows of ten are short only on rows of ten."""
        width, box = option(rows)
        stretch = rows * box.width / (spec.main * width)
        clutter = spec.clutter(_corners(box, np.ones(rows - 1)))
        return width >= spec.least, width / (1 + heed * clutter) / max(1, stretch) ** 0.25

    rows = max(range(max(2, most // 3), most + 1), key=merit)
    width, box = option(rows)
    line = _rows(box, _gaps(spec, rows), width)
    line += 1j * swing * width * Rng(spec.seed, "zigzag").choice([-1, 1]) * _waves(line, box, width)
    return MiddleLine(line, width, min(spacing * width, box.height / (rows - 1)), length_of(line))


def _width(spec: RoadSpec, rows: int, spacing: float, swing: float) -> float:
    """The widest road that has room for its rows, and for the length of its squares."""
    area = spec.area
    by_rows = spec.share * area.height / ((rows - 1 + spec.fork_lanes) * spacing + 2 * DISC + swing)
    by_length = (rows * area.width + (math.pi / 2 - 1) * area.height) / (0.94 * spec.main + 2.3 * rows)
    return min(by_rows, by_length, spec.widest)


def _gaps(spec: RoadSpec, rows: int) -> Numbers:
    """The distances between rows, in proportion. A fork needs a lane beside it, or it would bend the other rows."""
    lanes = np.zeros(rows - 1)
    for leaves, rejoins in spec.forks:
        first, last = (int(rows * (leaves + share * (rejoins - leaves))) for share in (0.25, 0.75))
        beside = slice(first, last) if first < last else slice(max(0, first - 1), first + 1)
        lanes[beside] = np.maximum(lanes[beside], 1 / len(lanes[beside]))
    return 1 + lanes * min(1, 1.3 * spec.fork_lanes / max(1, lanes.sum()))


def _corners(box: Box, gaps: Numbers) -> Curve:
    levels = box.bottom - box.height * np.cumsum([0, *gaps]) / gaps.sum()
    ends = box.left, box.right
    return np.array([complex(x, y) for row, y in enumerate(levels) for x in ends[:: -1 if row % 2 else 1]])


def _rows(box: Box, gaps: Numbers, width: float) -> Curve:
    corners = _corners(box, gaps)
    corners[0] += (DISC - 0.5) * width
    corners[-1] += (DISC - 0.5) * width * (-1) ** (len(gaps) + 1)
    line = rounded(corners, np.minimum(box.height * gaps / gaps.sum() / 2, 0.4 * (box.width - width)).repeat(2))
    return evenly(line, math.ceil(length_of(line) / width * 24))


def _waves(line: Curve, box: Box, width: float) -> Numbers:
    """From -1 to 1. They die away towards the sides, so that the bends stay round."""
    share = (line.real - box.left) / box.width
    waves = max(1, round(box.width / width / _WAVE * 2)) / 2
    return np.asarray(np.sin(math.tau * waves * (share - 0.5)) * (1 - np.cos(math.pi * share) ** 6))
