"""Between a request and a worker: the queue, its limits, and clients that go away."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from mazeart.core.errors import InputError
from mazeart.core.workers import TookTooLongError, WaitedTooLongError, WorkerDiedError, Workers, core_count
from mazeart.server.answers import Answer
from mazeart.server.jobs import Order
from mazeart.server.orders import body_order
from mazeart.server.responses import respond
from mazeart.server.warming import prepare_worker, warm_next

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
        self._previewer = Workers(1, prepare_worker, capacity.job_seconds, capacity.queue_seconds)
        self._preview: Future[Any] | None = None
        self.under_way = 0
        self._stopping = False

    async def run(self, request: Request, job: Callable[..., T], *arguments: Any, is_preview: bool = False) -> T:
        """Runs an importable function in a worker, for a request whose body has been read.

        Previews have a worker of their own while it is free, since it remembers what it made for the last one.
        """
        if self._stopping or self.under_way >= self.capacity.workers + self.capacity.queue:
            raise self._try_again("server.busy")
        self.under_way += 1
        try:
            is_free = not self._preview or self._preview.done()
            workers = self._previewer if is_preview and is_free else self.workers
            future = workers.submit(job, *arguments)
            if workers is self._previewer:
                self._preview = future
            result: T = await self._result(request, workers, future)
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

    async def _result(self, request: Request, workers: Workers, future: Future[Any]) -> Any:
        outcome, departure = asyncio.wrap_future(future), asyncio.ensure_future(_departure(request))
        try:
            await asyncio.wait([outcome, departure], return_when=asyncio.FIRST_COMPLETED)
            if not outcome.done() and not future.cancel():
                await asyncio.wait([outcome], timeout=self.capacity.orphan_seconds)
            if not outcome.done():
                workers.abandon(future)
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
        with suppress(WaitedTooLongError, WorkerDiedError, TookTooLongError):
            await self._warm(self._previewer, 1)
            await self._warm(self.workers, 2 * self.capacity.workers)

    async def _warm(self, workers: Workers, enough: int) -> None:
        """Idle workers take calls in turn, so `enough` warm answers in a row mean that all are warm."""
        warm_in_a_row = 0
        while self.capacity.warm and warm_in_a_row < enough and not self._stopping:
            if self.under_way:
                await asyncio.sleep(_IDLE_SECONDS)
                continue
            was_cold = await asyncio.wrap_future(workers.submit(warm_next))
            warm_in_a_row = 0 if was_cold else warm_in_a_row + 1

    def stop(self) -> None:
        """Ends every job at once. Their requests get 503."""
        self._stopping = True
        self.workers.shutdown()
        self._previewer.shutdown()


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def read_order(request: Request) -> Order:
    return await body_order(request, service_of(request).capacity.upload_bytes)


async def answered(request: Request, job: Callable[..., Answer], *arguments: Any, repeatable: bool = False) -> Response:
    return respond(request, await service_of(request).run(request, job, *arguments), repeatable)


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
