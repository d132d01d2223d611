"""Prints a short hash of one maze for each grid and way of making it. Its output is kept in fingerprints.txt."""

from hashlib import sha256

from mazes.samples import grid_of, makers

from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.catalogue import ENDS, WEAVE_GRIDS
from mazeart.mazes.generate.steps import generate


def fingerprints():
    for name in GRIDS:
        grid = grid_of(name, "12x12")
        extras = [{"braid": 0.5}, *({"ends": ends} for ends in ENDS[1:]), *[{"weave": 0.7}] * (name in WEAVE_GRIDS)]
        for options in makers(grid) + extras:
            # Levels are slow in plain Python.
            maze = generate(grid_of(name, "6x5") if "difficulty" in options else grid, 1, **options)
            facts = repr((maze.passages.tolist(), maze.solution.tolist(), maze.stats))
            ((option, value),) = options.items()
            yield f"{name} {option}={value} {sha256(facts.encode()).hexdigest()[:12]}"


if __name__ == "__main__":
    print(*fingerprints(), sep="\n")
