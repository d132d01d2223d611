"""Between a request and a worker: reading the order, queueing it, and sending the answer."""

import asyncio
import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, TypeVar
from urllib.parse import quote

from fastapi import HTTPException, Request, Response

from mazeart.errors import InputError, flag, quoted
from mazeart.server.jobs import Answer, Order, prepare_worker
from mazeart.workers import TookTooLongError, WaitedTooLongError, WorkerDiedError, Workers, core_count

T = TypeVar("T")


@dataclass(frozen=True)
class Capacity:
    upload_bytes: int = 50_000_000
    job_seconds: float = 60
    workers: int = min(16, max(4, 2 * core_count()))
    """More than there are cores, so that quick jobs get past slow ones."""
    queue: int = 64
    queue_seconds: float = 15


class Service:
    def __init__(self, capacity: Capacity) -> None:
        self.capacity = capacity
        self.workers = Workers(capacity.workers, prepare_worker, capacity.job_seconds, capacity.queue_seconds)
        self._under_way = 0

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """Runs an importable function in a worker."""
        if self._under_way >= self.capacity.workers + self.capacity.queue:
            raise _try_again("The service is busy")
        self._under_way += 1
        try:
            result: T = await asyncio.wrap_future(self.workers.submit(job, *arguments))
            return result
        except WaitedTooLongError:
            raise _try_again("The service is busy") from None
        except WorkerDiedError:
            raise _try_again("The worker stopped before it finished") from None
        except (TookTooLongError, MemoryError) as error:
            need = "memory" if isinstance(error, MemoryError) else f"time ({self.capacity.job_seconds:g} s)"
            raise InputError(
                f"This job needs more {need} than the service allows; ask for less, or use the command line."
            ) from None
        except RecursionError:
            raise InputError("The request is nested too deeply; give each option as a plain value.") from None
        finally:
            self._under_way -= 1

    async def read_order(self, request: Request) -> Order:
        if request.method == "GET":
            return _query_order(request)
        if request.query_params:
            raise InputError("A POST takes its options in the JSON body; move them there from the URL.")
        # A page on another site cannot send this type without the browser asking us first.
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise HTTPException(415, "The body must be JSON; send it with Content-Type: application/json.")
        most = self.capacity.upload_bytes
        too_large = HTTPException(413, f"A request may hold {most:,} bytes; upload smaller files.")
        if int(request.headers.get("content-length", 0)) > most:
            raise too_large
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_large
        return _body_order(body)


def _try_again(reason: str) -> HTTPException:
    return HTTPException(503, f"{reason}; try again in a moment.", {"Retry-After": "2"})


def _query_order(request: Request) -> Order:
    options: dict[str, Any] = {}
    for name in request.query_params:
        values = request.query_params.getlist(name)
        if len(values) > 1 and name != "set":
            raise InputError(f"{quoted(flag(name))} is given twice; give it once, with commas if it takes a list.")
        options[name] = values if name == "set" else values[0]
    return Order(options)


def _body_order(body: bytearray) -> Order:
    try:
        options = json.loads(body or b"{}")
    except (ValueError, RecursionError) as error:
        raise InputError(f"The body is not valid JSON ({error}); send an object of options.") from None
    if not isinstance(options, dict):
        raise InputError('The body must be an object of options, such as {"seed": 1}.')
    files = options.pop("files", None) or {}
    try:
        return Order(options, {name: b64decode("".join(data.split()), validate=True) for name, data in files.items()})
    except (AttributeError, ValueError):
        raise InputError('"files" must map each file\'s name to its bytes in base64.') from None


def respond(request: Request, answer: Answer, repeatable: bool) -> Response:
    headers = {
        "Content-Disposition": f'inline; filename="{answer.name}"',
        "Content-Security-Policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    if answer.media_type == "application/pdf":
        # Browsers' PDF viewers do not start under that policy.
        del headers["Content-Security-Policy"]
    if answer.seed:
        headers["X-Mazeart-Seed"] = quote(answer.seed, safe="")
    if repeatable and request.method == "GET":
        tag = f'"{blake2b(answer.data, digest_size=16).hexdigest()}"'
        headers |= {"ETag": tag, "Cache-Control": "no-cache"}
        known = [each.strip().removeprefix("W/") for each in request.headers.get("if-none-match", "").split(",")]
        if tag in known or "*" in known:
            return Response(status_code=304, headers=headers)
    return Response(answer.data, media_type=answer.media_type, headers=headers)
