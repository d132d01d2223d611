"""Recipe files: many jobs, checked together and run on every core."""

import glob
import os
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

from mazeart.api import make
from mazeart.batch.plan import Job, drawn_seeds, plan_jobs, refuse_shared_outputs
from mazeart.core.assets import Folder, native, typed_path
from mazeart.core.errors import InputError, quoted
from mazeart.core.progress import tracked
from mazeart.core.workers import WorkerDiedError, Workers, core_count, first_done
from mazeart.product.outputs import refuse_inputs
from mazeart.product.outputs.unnamed import Saved, Saver, TakenError

Outcome = dict[Path, bytes] | str
"""A job's files, or why it failed."""

_LARGEST_BUNDLE = 8


@dataclass(frozen=True)
class Failure:
    job: str
    reason: str


@dataclass
class Report:
    written: list[Path] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    seeds: dict[str, int | str] = field(default_factory=dict)
    """The seed that was drawn for each job that gave none."""
    removed: list[Path] = field(default_factory=list)
    """Pages that an earlier run left, and this one does not have."""
    notes: list[str] = field(default_factory=list)
    """A sentence for each edited or foreign file that was kept."""


def build(
    *recipes: str | os.PathLike[str],
    out_dir: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> Report:
    """Runs recipe files, those that a pattern such as *.toml matches, or every .toml file in a folder.

    Bad input raises InputError before anything is written. A job that fails later is listed in the report.
    Jobs run in `jobs` processes, one a core by default, or on `executor`; this process writes the files.
    """
    if jobs is not None and (executor or not 1 <= jobs <= 1024):
        raise InputError("--jobs takes a number from 1 to 1024, and no executor beside it; change or drop it.")
    reader = Folder()
    planned = [
        job
        for path in _recipe_files(recipes)
        for job in plan_jobs(reader.read(str(path)), path.parent if out_dir is None else typed_path(out_dir))
    ]
    refuse_shared_outputs(planned, path_key)
    refuse_inputs([path for job in planned for path in (*job.paths, *job.recipe.extra_outputs())], reader.opened)

    lanes = min(jobs or core_count(), len(planned))
    with ExitStack() as stack:
        if not executor and lanes > 1:
            executor = stack.enter_context(Workers(lanes))
        outcomes = _run_on(executor, planned) if executor else ((job, run_job(job)) for job in planned)
        report = _write(tracked(outcomes, len(planned), "Building"), reader.opened)
    report.seeds = drawn_seeds(planned)
    return report


def path_key(path: Path) -> str:
    """Equal for two paths that are one file on any system, so that a recipe file works on all of them."""
    try:
        return unicodedata.normalize("NFC", str(native(path).resolve())).casefold()
    except (OSError, ValueError, RuntimeError):
        raise InputError(f"{quoted(path)} cannot be a file's name; choose another.") from None


def _recipe_files(recipes: Sequence[str | os.PathLike[str]]) -> list[Path]:
    paths = [path for recipe in recipes for path in _matches(typed_path(recipe))]
    files = [
        file for path in paths for file in (sorted(native(path).glob("*.toml")) if native(path).is_dir() else [path])
    ]
    if not files:
        raise InputError("There is no recipe file to build; name a .toml file, or a folder that holds some.")
    return files


def _matches(path: Path) -> list[Path]:
    """Windows' shells leave * and ? to the program. Brackets there are part of a name."""
    if not any(sign in str(path) for sign in "*?") or os.path.exists(native(path)):  # noqa: PTH110
        return [path]
    matches = sorted(map(Path, glob.glob(str(native(path)).replace("[", "[[]"))))  # noqa: PTH207
    if not matches:
        raise InputError(f"No recipe file matches {quoted(path)}; check the pattern and the folder.")
    return matches


def run_job(job: Job) -> Outcome:
    try:
        return make(job.recipe).outputs_as(job.paths, job.by_default)
    except Exception as error:
        return _reason(error)


def _reason(error: BaseException) -> str:
    if isinstance(error, WorkerDiedError | MemoryError):
        return "Its worker was stopped, probably for lack of memory; ask for something smaller, or lower --jobs."
    return str(error) if isinstance(error, InputError) else f"mazeart failed with {error!r}; please report this."


def _run_bundle(jobs: Sequence[Job]) -> list[Outcome]:
    return [run_job(job) for job in jobs]


def _run_on(executor: Executor, jobs: Sequence[Job]) -> Iterator[tuple[Job, Outcome]]:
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
                    yield bundle[0], _reason(error)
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


def _write(outcomes: Iterator[tuple[Job, Outcome]], inputs: Collection[Path]) -> Report:
    report, saver = Report(), Saver(inputs)
    digests: dict[str, bytes] = {}
    for job, outcome in outcomes:
        try:
            if isinstance(outcome, str):
                raise InputError(outcome)
            saved = _save(job, outcome, saver, digests)
        except InputError as error:
            report.failures.append(Failure(job.label, str(error)))
        else:
            report.written += saved.written
            report.removed += saved.removed
            report.notes += saved.notes
    report.notes = list(dict.fromkeys(report.notes))
    report.written = list(dict.fromkeys(report.written))
    return report


def _save(job: Job, files: dict[Path, bytes], saver: Saver, digests: dict[str, bytes]) -> Saved:
    """Jobs may share a companion file, such as a tileset, as long as they agree on it."""
    own = {path: (path_key(path), blake2b(data, digest_size=16).digest()) for path, data in files.items()}
    for path, (key, digest) in own.items():
        if digests.get(key, digest) != digest:
            raise InputError(f"Another job wrote a different {quoted(path)}; give this job's out another stem.")
    try:
        saved = saver.save(files, job.paths)
    except TakenError:
        if job.recipe.kind != "tilemap":
            raise
        # Workers may be on other machines, so only this process can find a free name for the atlas.
        return make(job.recipe).save_with(saver, job.paths, job.by_default)
    digests.update(own.values())
    return saved
