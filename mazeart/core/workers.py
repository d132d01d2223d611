"""Worker processes that fail one at a time.

The standard pool loses every job when one worker dies, cannot stop a job, and runs the caller's script again.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread, Timer
from typing import Any, NamedTuple

IS_WORKER = "MAZEART_WORKER"
_MOMENT = 0.1

# Ctrl-C reaches the whole process group, even during imports; the parent decides what becomes of its workers.
_START = "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); from mazeart.core.workers import work; work()"


class WorkerDiedError(Exception):
    pass


class TookTooLongError(Exception):
    pass


class WaitedTooLongError(Exception):
    pass


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def first_done(futures: Collection[Future[Any]]) -> set[Future[Any]]:
    """Waits a moment at a time, because on Windows Ctrl-C cannot break into a wait."""
    while not (done := wait(futures, _MOMENT, FIRST_COMPLETED).done):
        pass
    return done


class _Call(NamedTuple):
    future: Future[Any]
    request: bytes
    submitted: float


class Workers(Executor):
    """`prepare` runs once in each process. A call may wait `patience` seconds for a worker, then run for `seconds`."""

    def __init__(
        self,
        count: int,
        prepare: Callable[[], object] = int,
        seconds: float | None = None,
        patience: float | None = None,
    ) -> None:
        self._prepare, self._seconds, self._patience = prepare, seconds, patience
        self._calls: SimpleQueue[_Call | None] = SimpleQueue()
        self._lock = Lock()
        self._closed = False
        self.processes: set[subprocess.Popen[bytes]] = set()
        self._running: dict[Future[Any], subprocess.Popen[bytes]] = {}
        self._threads = [Thread(target=self._attend, daemon=True) for _ in range(count)]
        for thread in self._threads:
            thread.start()

    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        call = _Call(Future(), pickle.dumps((function, args, kwargs), pickle.HIGHEST_PROTOCOL), time.monotonic())
        self._calls.put(call)
        return call.future

    def abandon(self, future: Future[Any]) -> None:
        """Drops a call that is waiting, or stops the worker that is running it."""
        if not future.cancel():
            with self._lock:
                if process := self._running.get(future):
                    process.kill()
                    process.wait()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stops the workers at once, whatever they are doing."""
        with self._lock:
            self._closed = True
            for process in self.processes:
                process.kill()
        for _ in self._threads:
            self._calls.put(None)
        for thread in self._threads:
            thread.join()

    def _attend(self) -> None:
        process = self._alive(None)
        while call := self._calls.get():
            if self._closed:
                call.future.cancel()
            if not call.future.set_running_or_notify_cancel():
                continue
            if self._patience and time.monotonic() - call.submitted > self._patience:
                call.future.set_exception(WaitedTooLongError())
                continue
            if not (process := self._alive(process)):
                call.future.set_exception(WorkerDiedError())
                continue
            self._running[call.future] = process
            succeeded, result = self._exchange(process, call.request)
            with self._lock:
                del self._running[call.future]
            (call.future.set_result if succeeded else call.future.set_exception)(result)
            process = process if self._closed else self._alive(process)
        if process:
            self._stop(process)

    def _start(self) -> subprocess.Popen[bytes]:
        environment = os.environ | {IS_WORKER: "1", "OPENBLAS_NUM_THREADS": "1"}
        environment["PYTHONPATH"] = os.pathsep.join(sys.path)
        command = [sys.executable, "-P", "-c", _START]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        with self._lock:
            self.processes.add(process)
            if self._closed:
                process.kill()
        self._exchange(process, pickle.dumps((self._prepare, (), {})))
        return process

    def _alive(self, process: subprocess.Popen[bytes] | None) -> subprocess.Popen[bytes] | None:
        """The process or a new one, unless the system has no room for another."""
        if process and process.poll() is None:
            return process
        if process:
            self._stop(process)
        try:
            return self._start()
        except OSError:
            return None

    def _stop(self, process: subprocess.Popen[bytes]) -> None:
        with self._lock:
            self.processes.discard(process)
        with suppress(OSError), process:
            process.kill()

    def _exchange(self, process: subprocess.Popen[bytes], request: bytes) -> tuple[bool, Any]:
        assert process.stdin and process.stdout
        began = time.monotonic()
        deadline = Timer(self._seconds or 0, process.kill)
        if self._seconds:
            deadline.start()
        try:
            process.stdin.write(request)
            process.stdin.flush()
            succeeded, result = pickle.load(process.stdout)
            return succeeded, result
        except (OSError, EOFError, pickle.UnpicklingError):
            process.kill()
            process.wait()
            late = self._seconds and time.monotonic() - began >= self._seconds
            return False, TookTooLongError() if late else WorkerDiedError()
        finally:
            deadline.cancel()


def work() -> None:
    """A worker's life: answer calls from stdin until it closes."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # A windowed program has no stderr.
    os.dup2(sys.stderr.fileno() if sys.stderr else os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    with suppress(EOFError, BrokenPipeError):
        while True:
            answers.write(_answer(*pickle.load(sys.stdin.buffer)))
            answers.flush()


def _answer(function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> bytes:
    try:
        return pickle.dumps((True, function(*args, **kwargs)), pickle.HIGHEST_PROTOCOL)
    except Exception as error:
        import traceback

        error.add_note(traceback.format_exc())
        return pickle.dumps((False, error))
