"""Lists of options, dealt out so that neighbours differ and every combination comes up."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from mazeart.core.errors import InputError

T = TypeVar("T")

_MOST_COMBINATIONS = 20_000


def combinations(lists: Mapping[str, Sequence[Any]]) -> Iterator[dict[str, int]]:
    """Each combination once, as places in the lists. Every list runs in its own order, and skips when it repeats."""
    for turn in range(min(math.prod(map(len, lists.values())), _MOST_COMBINATIONS)):
        places, period = {}, 1
        for name, values in lists.items():
            places[name] = (turn + turn % (period * len(values)) // math.lcm(period, len(values))) % len(values)
            period *= len(values)
        yield places


def mixed(lists: Mapping[str, Sequence[Any]], count: int, make: Callable[[dict[str, Any]], T]) -> list[T]:
    """`count` results of `make`, passing over combinations that it refuses.

    A value that works in no combination is an error, since the book would silently lack it.
    """
    made: list[T] = []
    refused: dict[tuple[str, int], InputError] = {}
    working: set[tuple[str, int]] = set()
    for places in combinations(lists):
        try:
            made.append(make({name: lists[name][place] for name, place in places.items()}))
            working.update(places.items())
        except InputError as error:
            if not places:
                raise
            refused = dict.fromkeys(places.items(), error) | refused
        if len(made) >= count and refused.keys() <= working:
            break
    for value, reason in refused.items():
        if value not in working:
            raise reason
    return [made[place % len(made)] for place in range(count)]
