"""Oklab, in which equal distances look alike: lightness, and two axes of hue."""

import numpy as np
from numpy.typing import NDArray

_TO_CONES = np.array(
    [[0.41222147, 0.53633254, 0.05144599], [0.2119035, 0.68069955, 0.10739696], [0.08830246, 0.28171884, 0.6299787]]
)
_TO_OKLAB = np.array(
    [[0.21045426, 0.79361779, -0.00407205], [1.9779985, -2.42859221, 0.45059371], [0.02590404, 0.78277177, -0.80867577]]
)


def oklab(colours: NDArray[np.number]) -> NDArray[np.float64]:
    """From red, green and blue of 255, on the last axis."""
    channels = colours[..., :3] / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return np.asarray(np.cbrt(linear @ _TO_CONES.T) @ _TO_OKLAB.T)


def linear_light(lab: NDArray[np.float64]) -> NDArray[np.float64]:
    """Red, green and blue before gamma. A screen shows those from 0 to 1."""
    return np.asarray((lab @ np.linalg.inv(_TO_OKLAB).T) ** 3 @ np.linalg.inv(_TO_CONES).T)
