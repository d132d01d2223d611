"""One function over many items, on every core once that pays."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

from mazeart.core.errors import InputError
from mazeart.core.progress import tracked
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.core.workers import Workers

T = TypeVar("T")
U = TypeVar("U")

# Starting workers costs about a third of this.
_WORTH_SECONDS = 1.2
# Workers that run already need this share of that.
_ONCE_STARTED = 0.25
_BATCH_SECONDS = 0.05
# With more cores than this, feeding the workers keeps this process busy.
_FEW_CORES = 4
# Batches. This process may get so far ahead of a worker that is still starting.
_MOST_AHEAD = 24


class _Crew(ExitStack):
    """Workers that start when they are first wanted."""

    workers: "Workers | None" = None

    def started(self, count: int) -> "Workers":
        from mazeart.core.workers import Workers

        self.workers = self.workers or self.enter_context(Workers(count))
        return self.workers


_SHARED: ContextVar[_Crew | None] = ContextVar("workers that outlast one spread", default=None)


@contextmanager
def sharing_workers() -> Iterator[None]:
    """Inside, the workers that one `spread` starts stay for the next."""
    with _Crew() as crew:
        token = _SHARED.set(crew)
        try:
            yield
        finally:
            _SHARED.reset(token)


def spread(function: Callable[[T], U], items: Sequence[T], label: Phrase) -> Iterator[U]:
    """The results in order. The function must be importable, and must not care which process runs it."""
    return tracked(_spread(function, items), len(items), label)


def _spread(function: Callable[[T], U], items: Sequence[T]) -> Iterator[U]:
    spent, shared = 0.0, _SHARED.get()
    worth = _WORTH_SECONDS * (_ONCE_STARTED if shared and shared.workers else 1)
    for index, item in enumerate(items):
        began = time.monotonic()
        result = function(item)
        # The first call pays for imports, so it says little about the rest.
        spent += time.monotonic() - began if index else 0
        yield result
        each, remaining = spent / max(index, 1), len(items) - index - 1
        if remaining > 1 and spent > _BATCH_SECONDS and each * remaining > worth and _cores() > 1:
            size = max(1, int(_BATCH_SECONDS / each))
            batches = deque(items[start : start + size] for start in range(index + 1, len(items), size))
            with nullcontext(shared) if shared else _Crew() as crew:
                yield from _with_workers(function, batches, crew)
            return


def _cores() -> int:
    from mazeart.core.workers import IS_WORKER, core_count

    return 1 if IS_WORKER in os.environ else core_count()


def _with_workers(function: Callable[[T], U], batches: deque[Sequence[T]], crew: _Crew) -> Iterator[U]:
    """On few cores this process takes the place of one worker, since it has made its imports already."""
    from concurrent.futures import Future

    from mazeart.core.workers import WorkerDiedError, first_done

    cores = _cores()
    takes_part = cores <= _FEW_CORES
    count = min(cores - takes_part, len(batches))
    workers = crew.started(count)
    waiting: deque[Future[list[U]]] = deque()
    while batches or waiting:
        has_more = batches and len(waiting) < _MOST_AHEAD + 2 * count
        if has_more and sum(not each.done() for each in waiting) < 2 * count:
            waiting.append(workers.submit(_each, function, batches.popleft()))
        elif has_more and takes_part and not waiting[0].done():
            waiting.append(Future())
            try:
                waiting[-1].set_result(_each(function, batches.popleft()))
            except InputError as error:
                # An earlier item's error comes first.
                waiting[-1].set_exception(error)
                batches.clear()
        elif waiting[0].done():
            try:
                yield from waiting.popleft().result()
            except WorkerDiedError:
                raise InputError("workers.stopped") from None
        else:
            first_done([each for each in waiting if not each.done()] or waiting)


def _each(function: Callable[[T], U], items: Sequence[T]) -> list[U]:
    return [function(item) for item in items]
