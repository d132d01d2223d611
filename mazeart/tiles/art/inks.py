"""Art is painted in numbered inks, and coloured last.

Each material is a ramp of six tones: `WALL + 1` is a step lighter than `WALL`, and `WALL - 3` is its darkest.
"""

import math

import numpy as np

from mazeart.colours import rgb
from mazeart.themes.tiles import TileLook
from mazeart.tiles.tileset import Pixels

# Spare numbers on both sides of a ramp repeat its ends, so that shading can never stray into another material.
_SPAN = 16
CLEAR = 0
WALL, FACE, FLOOR, TRIM, START, GOAL, SOLUTION, WOOD, LEAF, BONE = range(_SPAN * 3 // 2, _SPAN * 11, _SPAN)
OUTLINE = FACE - 3
SHADOW = FLOOR - 3
WHITE = BONE + 2

_FIXED = {WOOD: "#a5683f", LEAF: "#58a846", BONE: "#d5d3d6"}
_BOLD = (-0.30, -0.17, -0.08, 0, 0.07, 0.14)
# A floor is quiet, so that walls and whatever walks on it stand out.
_QUIET = (-0.125, -0.06, -0.028, 0, 0.028, 0.075)
_COOL, _WARM = math.radians(290), math.radians(100)

_TO_CONES = np.array(
    [[0.4122215, 0.5363325, 0.0514460], [0.2119035, 0.6806995, 0.1073970], [0.0883025, 0.2817188, 0.6299787]]
)
_TO_OKLAB = np.array(
    [[0.2104543, 0.7936178, -0.0040720], [1.9779985, -2.4285922, 0.4505937], [0.0259040, 0.7827718, -0.8086758]]
)


def ink_table(look: TileLook) -> Pixels:
    """RGBA for each ink."""
    wall = _lifted(look.wall, 0.45)
    face = _lifted(look.face, 0.36) if look.face else _tone(wall, -0.16)
    bases = {WALL: wall, FACE: face, FLOOR: _lifted(look.floor, 0.27)}
    coloured = {TRIM: look.trim, START: look.start, GOAL: look.goal, SOLUTION: look.solution} | _FIXED
    bases |= {material: _lifted(colour, 0.4) for material, colour in coloured.items()}
    table = np.zeros((max(bases) + _SPAN // 2, 4), np.uint8)
    for material, base in bases.items():
        steps = list(_QUIET if material == FLOOR else _BOLD)
        # Dark colours have less room below them.
        steps = [step * min(1, (base[0] - 0.17) / -steps[0]) if step < 0 else step for step in steps]
        ramp = _rgb(np.array([_tone(base, step) for step in steps]))
        inks = np.arange(material - _SPAN // 2, material + _SPAN // 2)
        table[inks, :3] = ramp[np.clip(inks - material + 3, 0, 5)]
        table[inks, 3] = 255
    return table


def _lifted(colour: str, least: float) -> tuple[float, float, float]:
    """Oklab lightness, chroma and hue, light enough to have shades."""
    channels = np.array(rgb(colour)) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    lightness, a, b = _TO_OKLAB @ np.cbrt(_TO_CONES @ linear)
    chroma = math.hypot(a, b)
    return max(lightness, least), chroma, math.atan2(b, a) if chroma > 0.002 else _COOL


def _tone(base: tuple[float, float, float], step: float) -> tuple[float, float, float]:
    """Shade leans towards violet and light towards yellow, as a painter would mix them."""
    lightness, chroma, hue = base
    turn = math.remainder((_COOL if step < 0 else _WARM) - hue, math.tau)
    most = abs(step) * 1.7
    chroma = chroma * (1 - step * 1.2) if step > 0 else chroma * (1 + step * 0.9) - step * 0.1
    return min(lightness + step, 1), chroma, hue + max(-most, min(most, turn))


def _rgb(tones: np.ndarray) -> np.ndarray:
    lightness, chroma, hue = tones.T
    cones = np.linalg.solve(_TO_OKLAB, [lightness, chroma * np.cos(hue), chroma * np.sin(hue)]) ** 3
    linear = np.linalg.solve(_TO_CONES, cones).T.clip(0, 1)
    channels: np.ndarray = np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    return np.rint(channels * 255)
