"""Places on a page, as shares of its picture."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mazeart.product.recipe import Recipe


def shares(points: ArrayLike, size: tuple[float, float]) -> Any:
    return (np.asarray(points, float) / size).round(4).tolist()


def shows_it_whole(recipe: Recipe, page: int) -> bool:
    """Whether this page is the maze or the board, and not one sheet of it or a page that goes with it."""
    return page == (0 if getattr(recipe, "split", None) else 1)
