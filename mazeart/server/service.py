"""Between a request and a worker: the queue, its limits, and clients that go away."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect

from mazeart.core.errors import InputError
from mazeart.core.workers import TookTooLongError, WaitedTooLongError, WorkerDiedError, Workers, core_count
from mazeart.server.jobs import Order, prepare_worker
from mazeart.server.orders import body_order
from mazeart.server.warming import warm_next

T = TypeVar("T")

_IDLE_SECONDS = 0.25


@dataclass(frozen=True)
class Capacity:
    upload_bytes: int = 50_000_000
    job_seconds: float = 60
    workers: int = min(16, max(4, 2 * core_count()))
    """More than there are cores, so that quick jobs get past slow ones."""
    queue: int = 64
    queue_seconds: float = 15
    orphan_seconds: float = 2
    """How long a job runs on once its client has gone. Most end sooner, which spares a warm worker."""
    warm: bool = True


class Service:
    def __init__(self, capacity: Capacity) -> None:
        self.capacity = capacity
        self.workers = Workers(capacity.workers, prepare_worker, capacity.job_seconds, capacity.queue_seconds)
        self.under_way = 0
        self._stopping = False

    async def read_order(self, request: Request) -> Order:
        return await body_order(request, self.capacity.upload_bytes)

    async def run(self, request: Request, job: Callable[..., T], *arguments: Any) -> T:
        """Runs an importable function in a worker, for a request whose body has been read."""
        if self._stopping or self.under_way >= self.capacity.workers + self.capacity.queue:
            raise self._try_again("server.busy")
        self.under_way += 1
        try:
            result: T = await self._result(request, self.workers.submit(job, *arguments))
            return result
        except WaitedTooLongError:
            raise self._try_again("server.busy") from None
        except WorkerDiedError:
            raise self._try_again("server.worker_stopped") from None
        except TookTooLongError:
            raise InputError("server.out_of_time", seconds=self.capacity.job_seconds) from None
        except MemoryError:
            raise InputError("server.out_of_memory") from None
        finally:
            self.under_way -= 1

    async def _result(self, request: Request, future: Future[Any]) -> Any:
        outcome, departure = asyncio.wrap_future(future), asyncio.ensure_future(_departure(request))
        try:
            await asyncio.wait([outcome, departure], return_when=asyncio.FIRST_COMPLETED)
            if not outcome.done() and not future.cancel():
                await asyncio.wait([outcome], timeout=self.capacity.orphan_seconds)
            if not outcome.done():
                self.workers.abandon(future)
                raise ClientDisconnect
            if outcome.cancelled():
                raise WorkerDiedError
            return outcome.result()
        finally:
            departure.cancel()
            outcome.cancel()

    def _try_again(self, code: str) -> InputError:
        return InputError("server.stopping" if self._stopping else code)

    async def warm(self) -> None:
        """Has the workers load each kind, a step at a time and only while no request is under way."""
        warm_in_a_row = 0
        with suppress(WaitedTooLongError, WorkerDiedError, TookTooLongError):
            # Idle workers take calls in turn.
            while self.capacity.warm and warm_in_a_row < 2 * self.capacity.workers and not self._stopping:
                if self.under_way:
                    await asyncio.sleep(_IDLE_SECONDS)
                    continue
                was_cold = await asyncio.wrap_future(self.workers.submit(warm_next))
                warm_in_a_row = 0 if was_cold else warm_in_a_row + 1

    def stop(self) -> None:
        """Ends every job at once. Their requests get 503."""
        self._stopping = True
        self.workers.shutdown()


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
