"""Recipe files: many jobs, checked together and run on every core."""

import os
from concurrent.futures import Executor
from contextlib import ExitStack

from mazeart.batch.finding import recipe_files
from mazeart.batch.plan import drawn_seeds, plan_jobs, refuse_shared_outputs
from mazeart.batch.running import run_job, run_on
from mazeart.batch.saving import Failure, Report, path_key, save_outcomes
from mazeart.core import limits
from mazeart.core.assets import Folder, typed_path
from mazeart.core.errors import InputError
from mazeart.core.progress import tracked
from mazeart.core.workers import Workers, core_count
from mazeart.product.outputs import refuse_inputs
from mazeart.words import Phrase

__all__ = ["Failure", "Report", "build"]


def build(
    *recipes: str | os.PathLike[str],
    out_dir: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> Report:
    """Runs recipe files, those that a pattern such as *.toml matches, or every .toml file in a folder.

    A project that the studio saved is a recipe file of one job.
    Bad input raises InputError before anything is written. A job that fails later is listed in the report.
    Jobs run in `jobs` processes, one a core by default, or on `executor`; this process writes the files.
    """
    if jobs is not None and executor:
        raise InputError("batch.jobs_with_executor", "jobs")
    if jobs is not None and not 1 <= jobs <= 1024:
        raise InputError("batch.jobs_out_of_range", "jobs")
    reader = Folder()
    planned = [
        job
        for path in recipe_files(recipes)
        for job in plan_jobs(
            reader.read(str(path), limits.PROJECT_BYTES), path.parent if out_dir is None else typed_path(out_dir)
        )
    ]
    refuse_shared_outputs(planned, path_key)
    refuse_inputs([path for job in planned for path in job.outputs], reader.opened)

    lanes = min(jobs or core_count(), len(planned))
    with ExitStack() as stack:
        if not executor and lanes > 1:
            executor = stack.enter_context(Workers(lanes))
        outcomes = run_on(executor, planned) if executor else ((job, run_job(job)) for job in planned)
        report = save_outcomes(tracked(outcomes, len(planned), Phrase("batch.building")), reader.opened)
    report.seeds = drawn_seeds(planned)
    return report
