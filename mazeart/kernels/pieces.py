"""Union-find and shuffling, for joining pieces into a tree."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.rng import Rng


@final
class Pieces:
    def __init__(self, count: i64) -> None:
        self.above: Final = vec[i32]([-1] * count)
        """The next member toward a piece's head; for the head, minus the size of the piece."""

    def head(self, member: i64) -> i64:
        while (above := i64(self.above[member])) >= 0:
            further = self.above[above]
            if further < 0:
                return above
            self.above[member] = further
            member = i64(further)
        return member

    def join(self, one: i64, other: i64) -> bool:
        """Whether they were apart."""
        one, other = self.head(one), self.head(other)
        if one == other:
            return False
        if self.above[one] > self.above[other]:
            one, other = other, one
        self.above[one] += self.above[other]
        self.above[other] = i32(one)
        return True


def span(count: i64, ends: vec[i32]) -> vec[u8]:
    """For each pair of cells in turn, whether it joins what the pairs before it left apart."""
    pieces = Pieces(count)
    pair_count: i64 = len(ends) >> 1
    joins = vec[u8]([0] * pair_count)
    for pair in range(pair_count):
        if pieces.join(i64(ends[2 * pair]), i64(ends[2 * pair + 1])):
            joins[pair] = 1
    return joins


def shuffle(items: vec[i32], rng: Rng) -> None:
    for last in range(i64(1), len(items)):
        other = rng.below(last + 1)
        items[last], items[other] = items[other], items[last]


def permutation(count: i64, rng: Rng) -> vec[i32]:
    items = vec[i32]([i32(item) for item in range(count)])
    shuffle(items, rng)
    return items
