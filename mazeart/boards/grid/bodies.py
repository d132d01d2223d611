"""The build of a snake and of a ladder, which the plan makes room for and the drawing keeps to.

Lengths are in the jump's own width: a ladder's across its rails, and a snake's across its head.
"""

import numpy as np

from mazeart.drawing.paths import Points

HEAD = 0.56
"""The radius that holds a snake's head, around the first point of its line."""
TONGUE, TONGUE_REACH = 0.76, 0.2
"""How far before that point the tongue's fork lies, and the radius that holds it."""
OUTLINE = 0.045


def girth(along: Points, length: float | Points) -> Points:
    """Half a snake's thickness: a neck, a belly, and a long taper to the tail."""
    share = along / length
    belly = np.minimum(0.26 + 0.008 * length, 0.34)
    swell = 0.78 + 0.22 * np.sin(np.pi / 2 * np.minimum(share / 0.3, 1))
    return np.asarray(0.03 + (belly - 0.03) * swell * (1 - np.clip((share - 0.4) / 0.6, 0, 1) ** 2.1))
