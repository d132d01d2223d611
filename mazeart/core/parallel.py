"""One function over many items, on every core once that pays."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from mazeart.core.errors import InputError
from mazeart.core.progress import tracked
from mazeart.words import Phrase

T = TypeVar("T")
U = TypeVar("U")

# Starting workers costs about a third of this.
_WORTH_SECONDS = 1.2
_BATCH_SECONDS = 0.05


def spread(function: Callable[[T], U], items: Sequence[T], label: Phrase) -> Iterator[U]:
    """The results in order. The function must be importable, and must not care which process runs it."""
    return tracked(_spread(function, items), len(items), label)


def _spread(function: Callable[[T], U], items: Sequence[T]) -> Iterator[U]:
    spent = 0.0
    for index, item in enumerate(items):
        began = time.monotonic()
        result = function(item)
        # The first call pays for imports, so it says little about the rest.
        spent += time.monotonic() - began if index else 0
        yield result
        each, remaining = spent / max(index, 1), len(items) - index - 1
        if remaining > 1 and spent > _BATCH_SECONDS and each * remaining > _WORTH_SECONDS and _cores() > 1:
            yield from _in_workers(function, items[index + 1 :], max(1, int(_BATCH_SECONDS / each)))
            return


def _cores() -> int:
    from mazeart.core.workers import IS_WORKER, core_count

    return 1 if IS_WORKER in os.environ else core_count()


def _in_workers(function: Callable[[T], U], items: Sequence[T], batch: int) -> Iterator[U]:
    from mazeart.core.workers import WorkerDiedError, Workers, first_done

    cores = min(_cores(), len(items))
    waiting: deque[Any] = deque()
    with Workers(cores) as workers:
        try:
            for start in range(0, len(items), batch):
                waiting.append(workers.submit(_each, function, items[start : start + batch]))
                if len(waiting) > 4 * cores:
                    yield from first_done([waiting.popleft()]).pop().result()
            while waiting:
                yield from first_done([waiting.popleft()]).pop().result()
        except WorkerDiedError:
            raise InputError("workers.stopped") from None


def _each(function: Callable[[T], U], items: Sequence[T]) -> list[U]:
    return [function(item) for item in items]
