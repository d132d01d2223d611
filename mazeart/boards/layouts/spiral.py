"""A road that circles in from a corner to the goal in the middle, as in the Game of the Goose."""

import numpy as np

from mazeart.boards.layouts.curves import Curve, distances, length_of, rounded
from mazeart.boards.layouts.sketch import DISC, VERGE, Brief, Sketch

_STRAIGHTNESS = 0.25
_TIGHTEST, _LOOSEST = 1.3, 1.5


def sketch(brief: Brief) -> Sketch:
    area = brief.area
    spacing = brief.spacing(_TIGHTEST, _LOOSEST) + (0.15 if brief.sides else 0)
    straightness = _STRAIGHTNESS if brief.straightness is None else brief.straightness
    long, short = sorted((area.width, area.height), reverse=True)
    guess = min(brief.widest, brief.width_at(spacing))
    options = []
    for lanes in range(max(2, int(short / guess / spacing) - 1), int(short / guess / spacing) + 4):
        fitting = short / ((lanes - 1) * spacing + 0.5 + DISC + 2 * _goal_room(spacing))
        width = min(fitting, guess if brief.sides else brief.widest)
        for _ in range(3):
            width = min(width, length_of(_coil(long, short, lanes, width, straightness)) / (0.96 * brief.main))
        options.append((width, -lanes))
    width, lanes = max(options)
    line = _coil(long, short, -lanes, width, straightness)
    if area.width < area.height:
        line = line.imag + 1j * line.real
    return Sketch(area.left + line.real + 1j * (area.bottom - line.imag), width, spacing * width)


def _goal_room(spacing: float) -> float:
    """How many widths more than a lane the goal needs, on each side."""
    return max(0.0, DISC + 0.5 + VERGE - spacing)


def _coil(long: float, short: float, lanes: int, width: float, straightness: float) -> Curve:
    """The line in a box at the origin, y up, with `lanes` passes along its longer side."""
    low, high = DISC * width, short - width / 2
    left, right = width / 2, long - width / 2
    clear = (DISC + 0.5 + VERGE) * width
    # The last lane lies between two others, at gaps wide enough for the goal.
    even = (high - low) / (lanes - 1)
    pitch = min(even, (high - low - 2 * clear) / (lanes - 3)) if lanes > 3 else even
    last = max(pitch, clear) if lanes > 2 else even
    radius = pitch / 2 + (1 - straightness) * (high - low - pitch) / 2
    corners, radii = [complex(DISC * width, low)], []
    for turn in range(lanes - 1):
        x = left if turn % 2 else right
        if turn == lanes - 2 and lanes > 2:
            low, high = ((low + high - pitch) / 2, high) if turn % 2 else (low, (low + high + pitch) / 2)
        corners += [complex(x, y) for y in ((high, low) if turn % 2 else (low, high))]
        radii += [min((high - low) / 2, max(last * 0.6, radius - turn * pitch / 2))] * 2
        if turn % 2:
            left, high = left + pitch, high - pitch
        else:
            right, low = right - pitch, low + pitch
    y, x = corners[-1].imag, corners[-1].real
    way = 1 if lanes % 2 else -1
    end = (right + pitch - last - 0.3 * width) if lanes % 2 else (left - pitch + last + 0.3 * width)
    end = max(end, DISC * width)
    line = rounded([*corners, complex(x + way * max(way * (end - x), radii[-1] + 1e-3), y)], radii)
    return np.asarray(line[np.concatenate([[True], np.diff(distances(line)) > 1e-9])])
