"""A bar on the terminal for work that turns out to be long."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

from mazeart.words import Phrase

T = TypeVar("T")

WORDING: ContextVar[Callable[[Phrase], str] | None] = ContextVar("wording of a bar's label", default=None)
"""No bar is shown without this. The command line sets it when stderr is a terminal."""

_QUIET_SECONDS = 0.4


def tracked(items: Iterable[T], total: int, label: Phrase) -> Iterator[T]:
    remaining = iter(items)
    began = time.monotonic()
    for done, item in enumerate(remaining, 1):
        yield item
        if (worded := WORDING.get()) and done < total and time.monotonic() - began > _QUIET_SECONDS:
            from rich.console import Console
            from rich.progress import track

            yield from track(remaining, worded(label), total, done, console=Console(stderr=True), transient=True)
