"""Prints the figures in docs/reference/difficulty.md. Run `python -m mazes.figures` in the tests folder."""

from mazes.samples import grid_of
from mazes.simulated_solver import PEOPLE, Walker
from numpy import mean

from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.catalogue import ALGORITHMS
from mazeart.mazes.generate.steps import generate

SEEDS = range(40)


def row(label, grid, **options):
    walkers = [Walker(generate(grid, seed, **options)) for seed in SEEDS]
    stats = [walker.maze.stats for walker in walkers]
    turns = [mean([walker.from_easier_end(habits) for walker in walkers]) for habits in PEOPLE]
    print(
        f"| {label} | {grid.cell_count} | {mean([each.dead_ends for each in stats]) / grid.cell_count:.0%}",
        f"{mean([len(walker.maze.solution) for walker in walkers]):.0f}",
        f"{mean([each.deep_decisions for each in stats]):.1f}",
        f"{mean([each.effort for each in stats]):.1f}",
        f"{min(turns):.1f} to {max(turns):.1f} |",
        sep=" | ",
    )


if __name__ == "__main__":
    square = grid_of("square", "30x30")
    for level in range(1, 6):
        row(f"level {level}", square, difficulty=level)
    for name in GRIDS[1:]:
        row(f"level 5, {name}", grid_of(name, "30x30"), difficulty=5)
    for shape in ("heart", "star"):
        row(f"level 5, {shape}", grid_of("square", "30x30", shape), difficulty=5)
    row("level 5, `--weave 0.5`", square, difficulty=5, weave=0.5)
    for algorithm in ALGORITHMS:
        row(f"`{algorithm}`", square, algorithm=algorithm)
