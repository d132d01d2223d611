"""The build of a snake and of a ladder, which the plan makes room for and the drawing keeps to.

Lengths are in the jump's own width: a ladder's across its rails, and a snake's about that of its head.
"""

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.paths import Points

HEAD = ((0, 0.48), (0.42, 0.42), (-0.04 - 0.34j, 0.26), (0.28 - 0.36j, 0.26), (0.98 + 0.24j, 0.2))
"""The discs that hold a snake's skull, snout, eyes and tongue, as it faces right from the first point of its line."""
OUTLINE = 0.045
LANDING = 0.42
"""The radius of the spot under its tail."""


def bearing(neck: NDArray[np.complex128]) -> tuple[Points, Points]:
    """A head stays upright whichever way its neck points: 1 if it faces right or -1, and its clockwise tilt."""
    side = np.where(neck.real < 0, -1.0, 1.0)
    return side, 0.2 * side * np.arctan2(neck.imag, np.abs(neck.real))


def girth(along: Points, length: float | Points) -> Points:
    """Half a snake's thickness: a neck, a belly, and a long taper to the tail."""
    share = along / length
    belly = np.minimum(0.26 + 0.008 * length, 0.34)
    swell = 0.78 + 0.22 * np.sin(np.pi / 2 * np.minimum(share / 0.3, 1))
    return np.asarray(0.03 + (belly - 0.03) * swell * (1 - np.clip((share - 0.4) / 0.6, 0, 1) ** 2.1))
