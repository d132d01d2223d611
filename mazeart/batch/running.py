"""Jobs made into bytes, here or on an executor. One that fails costs no other."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from pathlib import Path

from mazeart.api import make
from mazeart.batch.keys import with_keys
from mazeart.batch.plan import Job
from mazeart.core.errors import InputError
from mazeart.core.workers import WorkerDiedError, Workers, core_count, first_done

Outcome = dict[Path, bytes] | InputError
"""A job's files, or why it failed."""

_LARGEST_BUNDLE = 8


def run_job(job: Job) -> Outcome:
    try:
        return make(job.recipe).outputs_as(job.paths, job.by_default)
    except Exception as error:
        return _reason(error, job)


def _reason(error: BaseException, job: Job) -> InputError:
    if isinstance(error, WorkerDiedError | MemoryError):
        return InputError("batch.worker_stopped")
    if isinstance(error, InputError):
        return with_keys(error, job.keys)
    return InputError("batch.internal_fault", error=repr(error))


def _run_bundle(jobs: Sequence[Job]) -> list[Outcome]:
    return [run_job(job) for job in jobs]


def run_on(executor: Executor, jobs: Sequence[Job]) -> Iterator[tuple[Job, Outcome]]:
    """Small jobs travel in bundles. The bundles under way are few, so finished files never pile up in memory."""
    size = max(1, min(_LARGEST_BUNDLE, len(jobs) // (16 * core_count())))
    bundles = [jobs[start : start + size] for start in reversed(range(0, len(jobs), size))]
    most = 4 * core_count() if isinstance(executor, Workers) else 256
    running: dict[Future[list[Outcome]], Sequence[Job]] = {}
    try:
        while bundles or running:
            while bundles and len(running) < most:
                bundle = bundles.pop()
                running[_submitted(executor, bundle)] = bundle
            done = first_done(running)
            for future in [future for future in running if future in done]:
                bundle, error = running.pop(future), future.exception()
                if not error:
                    yield from zip(bundle, future.result(), strict=True)
                elif len(bundle) == 1:
                    yield bundle[0], _reason(error, bundle[0])
                else:
                    # One job killed the worker; alone, the others will get through.
                    bundles += [[job] for job in bundle]
    finally:
        for future in running:
            future.cancel()


def _submitted(executor: Executor, bundle: Sequence[Job]) -> Future[list[Outcome]]:
    try:
        return executor.submit(_run_bundle, bundle)
    except RuntimeError as error:
        refused: Future[list[Outcome]] = Future()
        refused.set_exception(error)
        return refused
