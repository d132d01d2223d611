"""Lists of options, dealt out so that neighbours differ and every combination comes up."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle
from typing import Any, TypeVar

from mazeart.core.errors import InputError

T = TypeVar("T")

_MOST_COMBINATIONS = 20_000
_NEVER_THRICE = ("grid", "shape")
# Combinations beyond a book's own, to stand in for one that would repeat its neighbours.
_SPARE = 24


def combinations(lists: Mapping[str, Sequence[Any]]) -> Iterator[dict[str, int]]:
    """Each combination once, as places in the lists. Every list runs in its own order, and skips when it repeats."""
    for turn in range(min(math.prod(map(len, lists.values())), _MOST_COMBINATIONS)):
        places, period = {}, 1
        for name, values in lists.items():
            # The lists before it repeat after `period` turns. Each time that it falls in step with them, it skips one.
            skips = turn % (period * len(values)) // math.lcm(period, len(values))
            places[name] = (turn + skips) % len(values)
            period *= len(values)
        yield places


def mixed(lists: Mapping[str, Sequence[Any]], count: int, make: Callable[[dict[str, Any]], T]) -> list[T]:
    """`count` results of `make`, passing over combinations that it refuses.

    A value that works in no combination is an error, since the book would silently lack it.
    """
    made: list[tuple[T, list[Any]]] = []
    refused: dict[tuple[str, int], InputError] = {}
    working: set[tuple[str, int]] = set()
    for places in combinations(lists):
        try:
            values = {name: lists[name][place] for name, place in places.items()}
            made.append((make(values), [values[name] for name in _NEVER_THRICE if name in values]))
            working.update(places.items())
        except InputError as error:
            if not places:
                raise
            refused = dict.fromkeys(places.items(), error) | refused
        if len(made) >= count + _SPARE and refused.keys() <= working:
            break
    for value, reason in refused.items():
        if value not in working:
            raise reason
    return [made[index][0] for index in _unrepeated([looks for _, looks in made], count)]


def _unrepeated(looks: Sequence[Sequence[Any]], count: int) -> list[int]:
    """Indices in turn. One that would make three of a grid or of a shape in a row waits until it would not."""
    varied = [at for at, first in enumerate(looks[0]) if any(each[at] != first for each in looks)]
    order: list[int] = []
    waiting: dict[int, None] = {}
    coming = cycle(range(len(looks)))

    def runs(index: int) -> int:
        last = [looks[each] for each in order[-2:]]
        return sum(len(last) == 2 and last[0][at] == last[1][at] == looks[index][at] for at in varied)

    while len(order) < count:
        for _ in looks:
            if waiting and not min(map(runs, waiting)):
                break
            waiting[next(coming)] = None
        order.append(min(waiting, key=runs))
        del waiting[order[-1]]
    return order
