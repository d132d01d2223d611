"""What the service keeps of each work's last previews, so that new words or a new look generate nothing again."""

from collections.abc import Callable
from hashlib import blake2b
from typing import Any, TypeVar

from fastapi import Request

from mazeart.core.reuse import ReusingRun, Steps, reusing
from mazeart.server.jobs import Order
from mazeart.server.service import service_of

T = TypeVar("T")

# In bytes: for all works, for one, and for those of its steps that its last run did not use, which an undo may.
_IN_ALL, _FOR_A_WORK, _FOR_UNDOING = 128_000_000, 32_000_000, 2_000_000


class Memory:
    """It lives in the service, since any worker may get the next edit."""

    def __init__(self) -> None:
        self._works: dict[tuple[str, str], Steps] = {}

    async def run(
        self, request: Request, kind: str, order: Order, job: Callable[..., T], *arguments: Any, is_preview: bool
    ) -> T:
        work = kind, str(order.options.get("seed"))
        earlier = self._works.get(work, {})
        service = service_of(request)
        result, run = await service.run(request, remembering, earlier, order, job, *arguments, is_preview=is_preview)
        if run.used:
            self.keep(work, run)
        answer: T = result
        return answer

    def keep(self, work: tuple[str, str], run: ReusingRun) -> None:
        steps = {**self._works.pop(work, {}), **run.made}
        used = _within({key: steps[key] for key in run.used if key in steps}, _FOR_A_WORK)
        self._works[work] = used | _within({key: step for key, step in steps.items() if key not in used}, _FOR_UNDOING)
        sizes = {each: sum(map(len, kept.values())) + 1000 for each, kept in self._works.items()}
        spare = _IN_ALL - sum(sizes.values())
        for each, size in sizes.items():
            if spare < 0:
                del self._works[each]
                spare += size


def _within(steps: Steps, room: int) -> dict[bytes, bytes]:
    """As many of the first as fit."""
    return {key: step for key, step in steps.items() if (room := room - len(step)) >= 0}


def remembering(earlier: Steps, order: Order, job: Callable[..., T], *arguments: Any) -> tuple[T, ReusingRun]:
    """Runs in a worker."""
    others = blake2b()
    # No file names a table, and the page's tables change with each key that is pressed.
    for name in sorted(name for name in order.files if not name.endswith(".csv")):
        others.update(ascii(name).encode() + blake2b(order.files[name]).digest())
    with reusing(earlier, others.digest()) as run:
        result = job(*arguments)
    run.earlier, run.made = {}, _within(run.made, _FOR_A_WORK)
    return result, run
