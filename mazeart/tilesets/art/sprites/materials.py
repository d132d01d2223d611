"""Sprites are drawn in numbered inks, and coloured last. A material is five inks in a row, from shine to deep."""

import colorsys
import math
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.colours import rgb
from mazeart.themes.tiles import TileLook
from mazeart.tilesets.tileset import Pixels

Inks = NDArray[np.uint8]

SHINE, LIGHT, PLAIN, DARK, DEEP = range(5)
TONES = 5
# The first five inks belong to no material.
CLEAR, FOAM, LINE, DARKNESS, EYE = range(TONES)
_OWN_MARKS = b".~#@0"
_WARM, _COOL = 1 / 6, 0.72


@cache
def read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))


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
    palette = read("materials")
    colours = [(0, 0, 0), rgb(palette["foam"]), *[rgb(palette["ink"])] * 3]
    for material in palette["materials"].values():
        given = material["colours"]
        ramp = _ramp(getattr(theme, given)) if isinstance(given, str) else [rgb(colour) for colour in given]
        colours += [ramp[PLAIN]] * DEEP + [ramp[DEEP]] if theme.look == "flat" else ramp
    table = np.full((len(colours), 4), 255, np.uint8)
    table[:, :3] = colours
    table[CLEAR] = 0
    return table


def _ramp(colour: str) -> list[tuple[int, int, int]]:
    """Light leans to yellow and shade to violet. Each step is a share of the room that is left, so none clips."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in rgb(colour)))
    lightness = min(max(lightness, 0.3), 0.86)
    if saturation < 0.02:
        hue = _COOL
    ramp = []
    for step in (0.62, 0.32, 0, -0.25, -0.52):
        turn = math.remainder((_WARM if step > 0 else _COOL) - hue, 1)
        most = abs(step) * (0.04 if step > 0 else 0.13)
        channels = colorsys.hls_to_rgb(
            hue + max(-most, min(most, turn)),
            lightness + step * (1 - lightness if step > 0 else lightness),
            saturation * (1 + min(step, 0) * (0.4 + lightness * 0.7)),
        )
        red, green, blue = (round(channel * 255) for channel in channels)
        ramp.append((red, green, blue))
    return ramp
