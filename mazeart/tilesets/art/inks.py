"""Art is painted in numbered inks, and coloured last.

Each material is a ramp of six tones: `WALL + 1` is a step lighter than `WALL`, and `WALL - 3` is its darkest.
"""

import math

import numpy as np

from mazeart.drawing.colours import rgb
from mazeart.themes.tiles import TileLook
from mazeart.tilesets.tileset import Pixels

# Spare numbers on both sides of a ramp repeat its ends, so that shading can never stray into another material.
_SPAN = 16
CLEAR = 0
WALL, FACE, FLOOR, TRIM, START, GOAL, SOLUTION, WOOD, LEAF, BONE, OUTLINE = range(_SPAN * 3 // 2, _SPAN * 12, _SPAN)
SHADOW = FLOOR - 3
WHITE = BONE + 2

_FIXED = {WOOD: "#a5683f", LEAF: "#58a846", BONE: "#d5d3d6"}
_BOLD = (-0.30, -0.17, -0.08, 0, 0.07, 0.14)
# A floor is quiet, so that walls and whatever walks on it stand out.
_QUIET = (-0.135, -0.07, -0.028, 0, 0.032, 0.08)
_COOL, _WARM = math.radians(278), math.radians(100)

Oklch = tuple[float, float, float]
"""Lightness, chroma and hue."""

_TO_CONES = np.array(
    [[0.4122215, 0.5363325, 0.0514460], [0.2119035, 0.6806995, 0.1073970], [0.0883025, 0.2817188, 0.6299787]]
)
_TO_OKLAB = np.array(
    [[0.2104543, 0.7936178, -0.0040720], [1.9779985, -2.4285922, 0.4505937], [0.0259040, 0.7827718, -0.8086758]]
)


def ink_table(look: TileLook) -> Pixels:
    """RGBA for each ink."""
    floor = _lifted(look.floor, 0.27)
    # Lightening a black wall must not make it match a dark floor.
    wall = _lifted(look.wall, min(0.45, max(0.28, floor[0] - 0.2)))
    face = _lifted(look.face, 0.3) if look.face else _tone(wall, max(-0.16, 0.22 - wall[0]))
    bases = {WALL: wall, FACE: face, FLOOR: floor}
    coloured = {TRIM: look.trim, START: look.start, GOAL: look.goal, SOLUTION: look.solution} | _FIXED
    bases |= {material: _lifted(colour, 0.4) for material, colour in coloured.items()}
    table = np.zeros((OUTLINE + _SPAN // 2, 4), np.uint8)
    table[-_SPAN:] = (*_rgb(np.array([(0.23, 0.04, _tone(face, -0.3)[2])]))[0], 255)
    for material, base in bases.items():
        steps = list(_QUIET if material == FLOOR else _BOLD)
        # Dark colours have less room below them.
        steps = [step * min(1, (base[0] - 0.17) / -steps[0]) if step < 0 else step for step in steps]
        ramp = _rgb(np.array([_tone(base, step) for step in steps]))
        inks = np.arange(material - _SPAN // 2, material + _SPAN // 2)
        table[inks, :3] = ramp[np.clip(inks - material + 3, 0, 5)]
        table[inks, 3] = 255
    return table


def _lifted(colour: str, least: float) -> Oklch:
    """The colour, made light enough to have shades."""
    channels = np.array(rgb(colour)) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    lightness, a, b = _TO_OKLAB @ np.cbrt(_TO_CONES @ linear)
    chroma = math.hypot(a, b)
    return max(lightness, least), chroma, math.atan2(b, a) if chroma > 0.002 else _COOL


def _tone(base: Oklch, step: float) -> Oklch:
    """Shade leans towards violet and light towards yellow, as a painter would mix them."""
    lightness, chroma, hue = base
    turn = math.remainder((_COOL if step < 0 else _WARM) - hue, math.tau)
    most = abs(step) * 2.2
    chroma = chroma * min(1, (1.02 - lightness - step) * 7) if step > 0 else chroma * (1 + step * 1.4) - step * 0.1
    return min(lightness + step, 1), chroma, hue + max(-most, min(most, turn))


def _rgb(tones: np.ndarray) -> np.ndarray:
    lightness, chroma, hue = tones.T
    cones = np.linalg.solve(_TO_OKLAB, [lightness, chroma * np.cos(hue), chroma * np.sin(hue)]) ** 3
    linear = np.linalg.solve(_TO_CONES, cones).T.clip(0, 1)
    channels = np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    rounded: np.ndarray = np.rint(channels * 255)
    return rounded
