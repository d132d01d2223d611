"""Sprites are drawn in numbered inks, and coloured last. A material is five inks in a row, from shine to deep."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.core.assets import toml_beside
from mazeart.drawing.colours import rgb
from mazeart.themes.tiles import TileLook
from mazeart.tilesets.art.inks import GOAL, SHADOW, SOLUTION, START, TRIM, WALL, ink_table
from mazeart.tilesets.tileset import Pixels

Inks = NDArray[np.uint8]

# Tone 0 is the shine, which only the lighting of a large sprite reaches.
LIGHT, PLAIN, DARK, DEEP = range(1, 5)
TONES = 5
# The first five inks belong to no material.
CLEAR, FOAM, LINE, DARKNESS, EYE = range(TONES)
_OWN_MARKS = b".~#@0"
_THEMED = {"wall": WALL, "trim": TRIM, "start": START, "goal": GOAL, "solution": SOLUTION, "main": GOAL}
_THEMED_TONES = np.array([2, 1, 0, -2, -3])


@cache
def read(name: str) -> dict[str, Any]:
    return toml_beside(__file__, name)


@cache
def first_ink(material: str) -> int:
    return TONES * (1 + list(read("materials")["materials"]).index(material))


def inks_of_marks(swaps: Mapping[str, str]) -> bytes:
    """A table for `bytes.translate`, in which some materials stand in for others."""
    marks, inks = _OWN_MARKS, list(range(TONES))
    for name, material in read("materials")["materials"].items():
        if "marks" in material:
            first = first_ink(swaps.get(name, name))
            marks += material["marks"].encode()
            inks += range(first + LIGHT, first + TONES)
    return bytes.maketrans(marks, bytes(inks))


def colour_table(theme: TileLook) -> Pixels:
    """RGBA for each ink."""
    palette, themed = read("materials"), ink_table(theme)[:, :3]
    colours = [(0, 0, 0), rgb(palette["foam"]), *[rgb(palette["ink"])] * 3]
    for name, material in palette["materials"].items():
        ramp = list(themed[_THEMED[name] + _THEMED_TONES] if name in _THEMED else map(rgb, material["colours"]))
        colours += [ramp[PLAIN]] * DEEP + [ramp[DEEP]] if theme.look == "flat" else ramp
    table = np.full((len(colours), 4), 255, np.uint8)
    table[:, :3] = colours
    table[CLEAR] = 0
    return table


def shadow_colour(theme: TileLook) -> Pixels:
    """Opaque, like every pixel. It is dark enough to pass for a shadow on other floors than the theme's too."""
    floor = ink_table(theme)[SHADOW]
    return np.asarray(np.rint(0.7 * floor + 0.3 * np.array([*rgb(read("materials")["ink"]), 255])), np.uint8)
