"""`mazeart build`."""

import sys
from typing import Annotated

import typer


def register(app: typer.Typer, name: str) -> None:
    app.command(name, epilog="Example: mazeart build examples --out-dir out")(build)


def build(
    recipes: Annotated[list[str], typer.Argument(metavar="RECIPES.toml", help="Recipe files, or folders of them.")],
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
        print(f"Seed: {seed} ({job})", file=sys.stderr)
    tell_of_others(report.removed, report.notes)
    for failure in report.failures:
        print(f"mazeart: {failure.job}: {failure.reason}", file=sys.stderr)
    count = len(report.written)
    failed = f"; {len(report.failures)} of the jobs failed" if report.failures else ""
    print(
        f"Wrote {count} file{'' if count == 1 else 's'}{f' in {out_dir}' if out_dir else ''}{failed}", file=sys.stderr
    )
    if report.failures:
        raise typer.Exit(2)
