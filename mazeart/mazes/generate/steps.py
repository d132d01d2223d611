"""From a grid and a seed to a maze."""

from dataclasses import replace

from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.catalogue import check_graded_size, check_weave
from mazeart.mazes.generate.algorithms import carved
from mazeart.mazes.generate.braid import braided
from mazeart.mazes.generate.difficulty import carved_for_level, level_on, nearest_to, tuned
from mazeart.mazes.generate.ends import Ends, farthest, placed_ends
from mazeart.mazes.generate.weave import woven
from mazeart.mazes.model import Maze

_LAYINGS, _LEAST_WAY = 5, 0.17


def generate(
    grid: Grid,
    seed: int | str,
    *,
    algorithm: str = "backtracker",
    ends: str = "opposite",
    braid: float = 0.0,
    weave: float = 0.0,
    difficulty: float | None = None,
    choices: range = range(0),
    effort: float | None = None,
    between: Ends | None = None,
) -> Maze:
    """A `difficulty`, from 1.0 to 5.0, takes the place of the algorithm and of braiding.

    So does a number of `choices`, for the youngest, on a small grid. An `effort` takes the place of `difficulty`,
    and `between` that of `ends`.
    """
    if weave:
        check_weave(grid.name, grid.cell_count)
    rng, first_ends = Rng(seed, "maze"), between or placed_ends(grid, ends, Rng(seed, "ends"))

    def with_ends(maze: Maze) -> Maze:
        """Only the farthest ends follow the passages, so they are found again after each change."""
        return replace(maze, **farthest(maze)._asdict()) if ends == "farthest" else maze

    def attempt(level: float) -> Maze:
        # Now and then a way is laid nearly straight, which looks easy whatever it measures.
        for _ in range(_LAYINGS if effort else 1):
            untuned = Maze(grid, carved_for_level(grid, first_ends.start, first_ends.goal, level, rng), *first_ends)
            if not effort or len(untuned.solution) >= _LEAST_WAY * grid.cell_count:
                break
        return with_ends(tuned(with_ends(woven(untuned, weave, seed)), level, rng))

    if choices:
        from mazeart.mazes.generate.first_mazes import MOST_CELLS, first_maze

        if grid.cell_count <= MOST_CELLS:
            return first_maze(grid, first_ends, choices, rng, effort)
    if level := level_on(grid, effort) if effort else difficulty:
        check_graded_size(grid.cell_count)
        return nearest_to(level, attempt, by_effort=bool(effort))
    maze = with_ends(Maze(grid, carved(grid, algorithm, rng), *first_ends))
    return with_ends(braided(woven(maze, weave, seed), braid, seed)) if weave or braid else maze
