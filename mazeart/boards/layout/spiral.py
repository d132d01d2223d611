"""A road that circles in from a corner to the goal in the middle, as in the Game of the Goose."""

import numpy as np

from mazeart.boards.layout.curves import Curve, length_of, rounded
from mazeart.boards.layout.middle_line import DISC, VERGE, MiddleLine, RoadSpec

_STRAIGHTNESS = 0.1
_TIGHTEST, _LOOSEST = 1.3, 1.64
# In road widths: from the middle of the goal to the middle of the road around it.
_AROUND_GOAL = DISC + 0.5 + 1.5 * VERGE
# How much longer than asked squares may be, before the spiral is drawn in from the sides instead.
_MOST_STRETCH = 1.3


def lay_middle_line(spec: RoadSpec) -> MiddleLine:
    area = spec.area
    spacing = spec.spacing(_TIGHTEST, _LOOSEST)
    straightness = _STRAIGHTNESS if spec.straightness is None else spec.straightness
    long, short = max(area.width, area.height), min(area.width, area.height)
    # The innermost lane is as long as the spiral is longer than wide.
    short = min(short, long - 0.5 * spec.width_at(spacing))
    most = 4 + int(short / spec.width_at(spacing) / spacing)
    options = []
    for lanes in range(max(3, most // 2 - 1), most + 1):
        across = (lanes - 3 + spec.fork_lanes) * spacing + 2 * max(spacing, _AROUND_GOAL) + 0.5 + DISC
        width = min(spec.share * short / across, spec.widest)
        for _ in range(2):
            width = min(width, length_of(_coil(long, short, lanes, width, straightness)) / (0.96 * spec.main))
        options.append((width, lanes))
    width, lanes = max(options, key=lambda option: option[0])
    surplus = length_of(_coil(long, short, lanes, width, straightness)) - _MOST_STRETCH * spec.main * width
    long = min(long, max(short + 0.5 * width, long - surplus / lanes))
    line = _coil(long, short, lanes, width, straightness) - complex(long, short) / 2
    # The goal comes as near the middle as the road can spare.
    spare = min(abs(line[-1].real), abs(line[-1] - line[-2]) * 0.9, length_of(line) - spec.main * width)
    if spare > 0 and (line[-1] - line[-2]).real * line[-1].real > 0:
        line[-1] -= spare * np.sign(line[-1].real)
    line = line.conjugate() if area.width >= area.height else -1j * line
    return MiddleLine(line + complex(*area.centre), width, spacing * width, length_of(line))


def _coil(long: float, short: float, lanes: int, width: float, straightness: float) -> Curve:
    """The line in a box at the origin, y up, with `lanes` passes along its longer side."""
    low, high = DISC * width, short - width / 2
    pitch = (high - low) / (lanes - 1)
    # The last lane lies midway between two others, far enough from both for the goal.
    gap = max(pitch, _AROUND_GOAL * width)
    pitch = (high - low - 2 * gap) / (lanes - 3) if lanes > 3 else gap
    levels = [high - turn // 2 * pitch if turn % 2 else low + turn // 2 * pitch for turn in range(lanes - 1)]
    levels.append((levels[-1] + levels[-2]) / 2)
    sides = [
        width / 2 + turn // 2 * pitch if turn % 2 else long - width / 2 - turn // 2 * pitch for turn in range(lanes)
    ]
    corners, radii = [complex(DISC * width, low)], []
    # Each half turn is tighter than the one outside it by half a pitch, so that they run parallel.
    squareness = straightness * (high - low) / 2
    for side, start, end in zip(sides, levels, levels[1:], strict=False):
        corners += [complex(side, start), complex(side, end)]
        half = abs(end - start) / 2
        radii += [min(half, max(0.6 * pitch, half - squareness))] * 2
    # The goal lies at the centre of the half turn that it faces.
    way = 1 if lanes % 2 else -1
    run = max(way * (sides[-3] - corners[-1].real) - gap, 1.001 * radii[-1])
    line = rounded([*corners, corners[-1] + way * run], radii)
    return np.asarray(line[np.concatenate([[True], np.abs(np.diff(line)) > 1e-9])])
