"""`mazeart build`."""

from typing import Annotated

import typer

from mazeart.cli.messages import complain, tell
from mazeart.words import Phrase


def build(
    recipes: Annotated[
        list[str],
        typer.Argument(metavar="RECIPES.toml", help="Recipe files, folders of them, or the studio's projects."),
    ],
    out_dir: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Where outputs go. Without it, beside each recipe file.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Jobs to run at once. Without it, one a core.")] = None,
) -> None:
    """Run the jobs in recipe files, on every core."""
    from mazeart import batch
    from mazeart.cli.delivery import tell_of_others

    report = batch.build(*recipes, out_dir=out_dir, jobs=jobs)
    for job, seed in report.seeds.items():
        tell(Phrase("cli.job_seed", seed=seed, job=job))
    tell_of_others(report.removed, report.kept)
    for failure in report.failures:
        complain(failure.error.at(failure.job))
    built = Phrase("cli.built_in" if out_dir else "cli.built", count=len(report.written), folder=out_dir)
    tell(Phrase("cli.jobs_failed", built=built, count=len(report.failures)) if report.failures else built)
    if report.failures:
        raise typer.Exit(2)
