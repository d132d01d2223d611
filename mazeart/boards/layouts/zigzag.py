"""Rows from the bottom left to the top, each running back over the last, as in snakes and ladders."""

import math

import numpy as np

from mazeart.boards.layouts.curves import evenly, length_of, rounded
from mazeart.boards.layouts.sketch import DISC, Brief, Sketch
from mazeart.kernels.rng import Rng

_STRAIGHTNESS = 0.6
_TIGHTEST, _LOOSEST = 1.28, 1.5


def sketch(brief: Brief) -> Sketch:
    spacing = brief.spacing(_TIGHTEST, _LOOSEST) + (0.15 if brief.sides else 0)
    straightness = _STRAIGHTNESS if brief.straightness is None else brief.straightness
    most = 3 + int(brief.area.height / brief.width_at(spacing) / spacing)
    rows = max(range(2, most + 1), key=lambda rows: _width(brief, rows, spacing))
    width = _width(brief, rows, spacing)
    disc = _disc(spacing) * width
    box = brief.area.inset(width / 2, disc)
    # Rows swing only into land that they can spare.
    swing = (1 - straightness) * min(0.6 * width, 0.03 * box.width, 0.1 * box.height) * (spacing - 1) / (_LOOSEST - 1)
    pitch = (box.height - 2 * swing) / (rows - 1)
    radius = min(pitch, box.width * 0.9) / 2
    ends = [(box.left, box.right)[:: -1 if row % 2 else 1] for row in range(rows)]
    corners = np.array([complex(x, box.bottom - swing - row * pitch) for row in range(rows) for x in ends[row]])
    corners[0] += disc - width / 2
    corners[-1] += (disc - width / 2) * (-1) ** rows
    line = rounded(corners, radius)
    line = evenly(line, math.ceil(length_of(line) / width * 12))
    # The swing dies away before the bends, which so stay round.
    share = np.clip((line.real - box.left - radius / 2) / (box.width - radius), 0, 1)
    waves = max(1, round(box.width / width / 9)) * Rng(brief.seed, "zigzag").choice([-1, 1])
    wave = np.sin(2 * np.pi * waves * share) * np.sin(
        np.minimum(np.minimum(share, 1 - share) * abs(waves) * 4, 1) * np.pi / 2
    )
    return Sketch(line + 1j * swing * wave, width, spacing * width)


def _disc(spacing: float) -> float:
    return min(DISC, spacing - 0.6)


def _width(brief: Brief, rows: int, spacing: float) -> float:
    """The widest road that has room for its rows, and for the length of its squares."""
    area = brief.area
    by_rows = area.height / ((rows - 1) * spacing + 2 * _disc(spacing) + (spacing - _TIGHTEST))
    bends = (math.pi / 2 - 1) * area.height
    by_length = (rows * area.width + bends - area.height) / (0.94 * brief.main + rows + 2)
    return min(by_rows, by_length, brief.widest, brief.width_at(spacing) if brief.sides else math.inf)
