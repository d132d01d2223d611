"""Small sums on arrays that layouts, contents and pictures share."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeart.kernels.pieces import permutation
from mazeart.kernels.rng import Rng
from mazeart.mazes.graphs import to_array

Number = TypeVar("Number", bound=np.generic)


def luck_for(rng: Rng, count: int) -> NDArray[np.int64]:
    """32 random bits each."""
    return np.frombuffer(rng.block(count), "<u4").astype(np.int64)


def shuffled(numbers: NDArray[Number], rng: Rng) -> NDArray[Number]:
    return numbers[to_array(permutation(len(numbers), rng))]


def rank_within(groups: NDArray[np.integer[Any]]) -> NDArray[np.int64]:
    """For each item, how many of its group come before it."""
    order = np.argsort(groups, kind="stable")
    ranks = np.empty(len(groups), np.int64)
    ranks[order] = np.arange(len(groups)) - np.searchsorted(groups[order], groups[order])
    return ranks
