"""A bar on the terminal for work that turns out to be long."""

import time
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from itertools import count
from typing import TypeVar

T = TypeVar("T")

SHOWN = ContextVar("progress is shown", default=False)
"""The command line turns this on when stderr is a terminal."""

_QUIET_SECONDS = 0.4


def tracked(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    remaining = iter(items)
    began = time.monotonic()
    for done, item in zip(count(1), remaining):
        yield item
        if SHOWN.get() and done < total and time.monotonic() - began > _QUIET_SECONDS:
            from rich.console import Console
            from rich.progress import track

            yield from track(remaining, label, total, done, console=Console(stderr=True), transient=True)
