"""The lines that a snake or a ladder may take, many at once. Points are complex, in sides of a square."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.grid.bodies import HEAD, LANDING, OUTLINE, bearing, girth
from mazeart.drawing.paths import Points

Spots = NDArray[np.complex128]

TRAITS = 10
"""How many numbers from -1 to 1 describe a line."""
STEP = 0.11

_LADDER_WIDTH, _SNAKE_WIDTH, _SLIMMEST = 0.37, 0.46, 0.72
# How far an end may lie from the middle of its square, across and down.
_STRAY = 0.36
# What it costs to stray, to be slim, to swing wide, and to have a head or a rail's end outside its square.
_STRAYING, _SLIM, _BOWED, _OUTSIDE = 22, 45, 3, 260


class Lines(NamedTuple):
    """Each has a row for each line."""

    points: Spots
    widths: Points
    discs: Spots
    radii: Points
    """With `discs`, what it covers."""
    costs: Points


def ladder_lines(corners: Spots, traits: Points) -> Lines:
    """Between the squares with these top left corners."""
    ends, widths, costs = _ends(corners, traits, _LADDER_WIDTH)
    chord = ends[1] - ends[0]
    points = ends[0] + chord * _steps(corners, 1)
    for end, corner, outward in zip(ends, corners, (-1, 1), strict=True):
        rails = end + widths * chord / np.abs(chord) * (0.12 * outward + np.array([0.37j, -0.37j]))
        costs += _outside(rails, 0.3 * widths, corner)
    return Lines(points, widths[:, 0], points, np.broadcast_to(0.54 * widths, points.shape), costs)


def snake_lines(corners: Spots, traits: Points) -> Lines:
    """Waves along a bow, from the head to the tail."""
    ends, widths, costs = _ends(corners, traits, _SNAKE_WIDTH)
    chord = ends[1] - ends[0]
    length, t = np.abs(chord), _steps(corners, 1.3)
    pitch, swing, phase, bow, drift = traits[5:, :, None]
    waves = np.maximum(length / (1.75 + 0.45 * pitch), 0.95)
    height = (0.155 + 0.04 * swing) * length / waves
    # The waves tighten towards the tail, as the body thins.
    wave = height * np.sin(2 * np.pi * waves * (t + (0.16 + 0.1 * drift) * t * (t - 1)) + np.pi * phase)
    arch = bow * np.minimum(0.24 * length, 1.3) * np.sin(np.pi * t)
    points = ends[0] + chord * (t + 1j * (wave - wave[:, :1] * (1 - t) - wave[:, -1:] * t + arch) / length)
    steps = np.diff(points)
    along = np.concatenate([np.zeros_like(length), np.abs(steps).cumsum(axis=1)], axis=1) / widths
    radii = girth(along, along[:, -1:]) + 2 * OUTLINE
    radii[:, -1] = LANDING

    side, tilt = bearing(-steps[:, :1])
    parts, reaches = np.array(HEAD).T
    head = points[:, :1] + widths * np.exp(1j * tilt) * (side * parts.real + 1j * parts.imag)
    head_radii = widths * reaches.real
    costs += _outside(head, head_radii, corners[0]) / 2 + _outside(points[:, -1:], LANDING * widths, corners[1])
    # A snake is best wavy, and with a neck that sets out towards its tail.
    costs += (1.5 * (1 - swing) + _BOWED * bow**2 + 0.8 * np.angle(steps[:, :1] / chord) ** 2)[:, 0]
    return Lines(points, widths[:, 0], np.hstack([points, head]), np.hstack([widths * radii, head_radii]), costs)


def _ends(corners: Spots, traits: Points, width: float) -> tuple[Spots, Points, Points]:
    """Both ends, the width, and what those cost. Most lines have the full width."""
    strays = _STRAY * (traits[:2] + 1j * traits[2:4]) * (0.5 + 0.5 * np.hypot(traits[:2], traits[2:4]).clip(0, 1))
    lost = (1 - _SLIMMEST) * (2 * traits[4] - 0.6).clip(0, 1)
    costs = _STRAYING * (np.abs(strays) ** 2).sum(axis=0) + _SLIM * lost
    return (corners[:, None] + (0.5 + 0.5j) + strays)[..., None], width * (1 - lost)[:, None], costs


def _steps(corners: Spots, winding: float) -> Points:
    return np.linspace(0, 1, 8 + int(winding * (abs(corners[1] - corners[0]) + _STRAY) / STEP))


def _outside(discs: Spots, radii: Points, corner: complex) -> Points:
    off_middle = discs - corner - (0.5 + 0.5j)
    beyond = np.maximum(abs(off_middle.real), abs(off_middle.imag)) + radii - 0.5
    return np.asarray(_OUTSIDE * beyond.clip(0).sum(axis=1))
