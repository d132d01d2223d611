"""Colours as the eye compares them: Oklab, adjusted for pixel art."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.colours import rgb
from mazeart.tilesets.oklab import oklab
from mazeart.tilesets.palettes.reading import Palette
from mazeart.tilesets.tileset import Pixels

Shades = NDArray[np.float64]

_DARKEST, _LIGHTEST = 0.12, 0.95
"""The lightness of outlines and of highlights in most pixel art."""
_MIDDLING = 0.18
"""Of vividness."""
_HUE_WEIGHT, _RICH_IN_HUES = 1.4, 0.06


def shades_of(colours: NDArray[np.number]) -> Shades:
    shades = oklab(colours)
    # Oklab puts black much further from dark grey than it looks beside bright colours.
    shades[..., 0] = shades[..., 0].clip(0) ** 1.4
    # A pale blue is more like a vivid one than like grey.
    shades[..., 1:] *= np.sqrt(_MIDDLING / (np.linalg.norm(shades[..., 1:], axis=-1, keepdims=True) + 0.06))
    return shades


def apart(first: Shades, second: Shades) -> Shades:
    return np.asarray(np.linalg.norm(first - second, axis=-1))


@dataclass(frozen=True)
class PaintBox:
    """A palette, ready to be matched against."""

    palette: Palette

    @cached_property
    def colours(self) -> Pixels:
        return np.array([(*rgb(colour), 255) for colour in sorted(self.palette)], np.uint8)

    @cached_property
    def shades(self) -> Shades:
        """Stretched, so that its darkest colour stands for outlines and its lightest for highlights."""
        shades = shades_of(self.colours)
        low, high = shades[:, 0].min(), shades[:, 0].max()
        shades[:, 0] = np.interp(shades[:, 0], (low, high + 1e-9), (min(low, _DARKEST), max(high, _LIGHTEST)))
        return shades

    @cached_property
    def gaps(self) -> Shades:
        return apart(self.shades[:, None], self.shades)

    @cached_property
    def richness(self) -> float:
        """In hues: from 0 for one ramp from dark to light, in which only lightness can be matched, to 1."""
        ramp = np.stack([np.ones(len(self.shades)), self.shades[:, 0]], axis=1)
        hues = self.shades[:, 1:] - ramp @ np.linalg.lstsq(ramp, self.shades[:, 1:])[0]
        return min(1.0, float(np.linalg.norm(hues, axis=1).mean()) / _RICH_IN_HUES) ** 2

    def misses(self, shades: Shades) -> Shades:
        """The squared distance from each shade to each paint."""
        weights = np.array([1, _HUE_WEIGHT * self.richness, _HUE_WEIGHT * self.richness])
        return np.asarray((((shades[:, None] - self.shades) * weights) ** 2).sum(axis=-1))
