"""Art is painted in numbered inks, and coloured last.

Each material is a ramp of six tones: `WALL + 1` is a step lighter than `WALL`, and `WALL - 3` is its darkest.
"""

import math
from functools import lru_cache

import numpy as np

from mazeart.drawing.colours import rgb
from mazeart.themes.tiles import POOLS, TileLook
from mazeart.tilesets.oklab import linear_light, oklab
from mazeart.tilesets.tileset import Pixels

# Spare numbers on both sides of a ramp repeat its ends, so that shading can never stray into another material.
_SPAN = 16
CLEAR = 0
WALL, FACE, FLOOR, TRIM, START, GOAL, SOLUTION, WOOD, LEAF, BONE, ROCK, LIQUID, FLAME, OUTLINE = range(
    _SPAN * 3 // 2, _SPAN * 15, _SPAN
)
SHADOW = FLOOR - 3
WHITE = BONE + 2

_FIXED = {WOOD: "#b06c42", LEAF: "#58a846", BONE: "#d8d3d0", FLAME: "#ffb838"}
_BOLD = (-0.30, -0.17, -0.08, 0, 0.07, 0.14)
# A floor is quiet, so that walls and whatever walks on it stand out. So is the rock behind them.
_QUIET = (-0.15, -0.07, -0.032, 0, 0.036, 0.08)
_STEPS = {FLOOR: _QUIET, ROCK: (-0.10, -0.07, -0.04, 0, 0.05, 0.11)}
_DARKEST, _LIGHTEST = 0.17, 0.995
_COOL, _WARM = math.radians(278), math.radians(100)
# Hues up to this one are shaded by way of orange. The shorter way to violet would turn a yellow olive.
_LAST_YELLOW = math.radians(118)

Oklch = tuple[float, float, float]
"""Lightness, chroma and hue."""


@lru_cache(maxsize=4)
def ink_table(look: TileLook) -> Pixels:
    """RGBA for each ink."""
    floor = _lifted(look.floor, 0.38)
    # Lightening a black wall must not make it match a dark floor.
    wall = _lifted(look.wall, min(0.48, max(0.34, floor[0] - 0.2)))
    face = _lifted(look.face, 0.36) if look.face else _tone(wall, max(-0.17, 0.3 - wall[0]))
    rock = _lifted(look.rock, 0.24) if look.rock else _tone(face, min(-0.04, 0.34 - face[0]))
    bases = {WALL: wall, FACE: face, FLOOR: floor, ROCK: rock, LIQUID: _lifted(look.liquid or POOLS["water"], 0.3)}
    coloured = {TRIM: look.trim, START: look.start, GOAL: look.goal, SOLUTION: look.solution} | _FIXED
    bases |= {material: _lifted(colour, 0.4) for material, colour in coloured.items()}
    tones = [tone for material, base in bases.items() for tone in _ramp(base, _STEPS.get(material, _BOLD))]
    colours = _rgb(np.array([*tones, (min(0.24, rock[0] - 0.06), 0.04, _tone(face, -0.3)[2])]))
    table = np.full((OUTLINE + _SPAN // 2, 4), 255, np.uint8)
    table[:_SPAN] = 0
    table[-_SPAN:, :3] = colours[-1]
    around = np.arange(-_SPAN // 2, _SPAN // 2)
    for material, ramp in zip(bases, colours[:-1].reshape(-1, 6, 3), strict=True):
        table[material + around, :3] = ramp[np.clip(around + 3, 0, 5)]
    return table


def _ramp(base: Oklch, steps: tuple[float, ...]) -> list[Oklch]:
    """A very light colour is dimmed a little, and near either end the steps are shorter, so that all six differ."""
    lightness = min(base[0], _LIGHTEST - steps[-1] * 0.6)
    below, above = min(1, (lightness - _DARKEST) / -steps[0]), min(1, (_LIGHTEST - lightness) / steps[-1])
    return [_tone((lightness, *base[1:]), step * (below if step < 0 else above)) for step in steps]


def _lifted(colour: str, least: float) -> Oklch:
    """The colour, made light enough to have shades."""
    lightness, a, b = oklab(np.array(rgb(colour)))
    chroma = math.hypot(a, b)
    return max(lightness, least), chroma, math.atan2(b, a) if chroma > 0.002 else _COOL


def _tone(base: Oklch, step: float) -> Oklch:
    """Shade leans towards violet and light towards yellow, as a painter would mix them."""
    lightness, chroma, hue = base
    turn = math.remainder((_COOL if step < 0 else _WARM) - hue, math.tau)
    if step < 0 and math.pi / 2 < hue < _LAST_YELLOW:
        turn = -math.pi
    # Yellow has to turn fastest, since a dark yellow is mud.
    most = abs(step) * (1.5 + 2 * max(0, math.cos(hue - _WARM)) ** 4 * (step < 0))
    chroma = chroma * (1 + step * (3.4 - lightness * 5.5)) if step > 0 else chroma * (1 + step * 0.9) - step * 0.08
    return lightness + step, chroma, hue + max(-most, min(most, turn))


def _rgb(tones: np.ndarray) -> np.ndarray:
    """A tone that no screen can show loses chroma, not lightness: clipping would make neighbouring tones alike."""
    lightness, chroma, hue = tones.T[:, :, None]
    chroma = chroma * np.linspace(1, 0, 33)
    lab = np.stack(np.broadcast_arrays(lightness, chroma * np.cos(hue), chroma * np.sin(hue)), -1)
    tried = linear_light(lab)
    shown = (abs(tried - 0.5) < 0.53).all(-1)
    linear = tried[np.arange(len(tones)), shown.argmax(1)].clip(0, 1)
    channels = np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    rounded: np.ndarray = np.rint(channels * 255)
    return rounded
