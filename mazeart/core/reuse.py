"""Slow steps of generating, kept from one run for the next.

The studio draws the same work again after each edit, in whichever process is free. Anywhere else nothing is kept.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from mazeart.core.assets import Asset

T = TypeVar("T")

Steps = Mapping[bytes, bytes]
"""Pickled results, by a digest of what each was made from."""


@dataclass
class ReusingRun:
    earlier: Steps
    other_files: bytes
    """A digest of whatever files one of the user's files could name."""
    used: list[bytes] = field(default_factory=list)
    made: dict[bytes, bytes] = field(default_factory=dict)


_RUN: ContextVar[ReusingRun | None] = ContextVar("the run that keeps its steps", default=None)


@contextmanager
def reusing(earlier: Steps, other_files: bytes = b"") -> Iterator[ReusingRun]:
    token = _RUN.set(run := ReusingRun(earlier, other_files))
    try:
        yield run
    finally:
        _RUN.reset(token)


def reused(step: str, inputs: Callable[[], object], make: Callable[[], T]) -> T:
    """What `make` gives. `inputs` must give all that this depends on."""
    if not (run := _RUN.get()):
        return make()
    import pickle

    key = _digest((step, inputs()), run.other_files)
    run.used.append(key)
    if kept := run.made.get(key) or run.earlier.get(key):
        return cast("T", pickle.loads(kept))
    result = make()
    run.made[key] = pickle.dumps(result, pickle.HIGHEST_PROTOCOL)
    return result


def _digest(inputs: object, other_files: bytes) -> bytes:
    import io
    import pickle
    from hashlib import blake2b

    class Describer(pickle.Pickler):
        def persistent_id(self, value: Any) -> object:
            return (value.name, value.data, other_files) if isinstance(value, Asset) else None

    describer = Describer(described := io.BytesIO())
    # Otherwise equal inputs would differ in which of their parts are one object.
    describer.fast = True
    describer.dump(inputs)
    return blake2b(described.getbuffer(), digest_size=16).digest()
