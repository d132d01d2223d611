"""Colours as the eye compares them: Oklab, which is lightness and two axes of hue."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.colours import rgb
from mazeart.tilesets.palettes.reading import Palette
from mazeart.tilesets.tileset import Pixels

Shades = NDArray[np.float64]

_TO_CONES = np.array(
    [[0.41222147, 0.53633254, 0.05144599], [0.2119035, 0.68069955, 0.10739696], [0.08830246, 0.28171884, 0.6299787]]
)
_TO_OKLAB = np.array(
    [[0.21045426, 0.79361779, -0.00407205], [1.9779985, -2.42859221, 0.45059371], [0.02590404, 0.78277177, -0.80867577]]
)
_DARKEST, _LIGHTEST = 0.12, 0.95
"""The lightness of outlines and of highlights in most pixel art."""
_MIDDLING = 0.18
"""Of vividness."""
_HUE_WEIGHT, _RICH_IN_HUES = 1.4, 0.06


def shades_of(colours: NDArray[np.number]) -> Shades:
    channels = colours[..., :3] / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    shades: Shades = np.cbrt(linear @ _TO_CONES.T) @ _TO_OKLAB.T
    # Oklab puts black much further from dark grey than it looks beside bright colours.
    shades[..., 0] = shades[..., 0].clip(0) ** 1.4
    # A pale blue is more like a vivid one than like grey.
    shades[..., 1:] *= np.sqrt(_MIDDLING / (np.linalg.norm(shades[..., 1:], axis=-1, keepdims=True) + 0.06))
    return shades


def apart(first: Shades, second: Shades) -> Shades:
    return np.asarray(np.linalg.norm(first - second, axis=-1))


@dataclass(frozen=True)
class Paints:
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
