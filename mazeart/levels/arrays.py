"""Small sums on arrays that layouts share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.kernels.rng import Rng


def luck_for(rng: Rng, count: int) -> NDArray[np.int64]:
    """32 random bits each."""
    return np.frombuffer(rng.block(count), "<u4").astype(np.int64)


def rank_within(groups: NDArray[np.integer[Any]]) -> NDArray[np.int64]:
    """For each item, how many of its group come before it."""
    order = np.argsort(groups, kind="stable")
    ranks = np.empty(len(groups), np.int64)
    ranks[order] = np.arange(len(groups)) - np.searchsorted(groups[order], groups[order])
    return ranks
