"""From a grid and a seed to a maze."""

from dataclasses import replace

from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.algorithms import carved
from mazeart.mazes.braid import braided
from mazeart.mazes.catalogue import check_graded_size, check_weave
from mazeart.mazes.difficulty import drafted, tuned
from mazeart.mazes.ends import farthest, placed
from mazeart.mazes.model import Maze
from mazeart.mazes.weave import woven


def generate(
    grid: Grid,
    seed: int | str,
    *,
    algorithm: str = "backtracker",
    ends: str = "opposite",
    braid: float = 0.0,
    weave: float = 0.0,
    difficulty: float | None = None,
) -> Maze:
    """A `difficulty`, from 1.0 to 5.0, takes the place of the algorithm."""
    if weave:
        check_weave(grid.name, grid.cell_count)

    def with_ends(maze: Maze) -> Maze:
        """Only the farthest ends follow the passages, so they are found again after each change."""
        return replace(maze, **farthest(maze)._asdict()) if ends == "farthest" else maze

    rng, chosen = Rng(seed, "maze"), placed(grid, ends, Rng(seed, "ends"))
    if difficulty is None:
        maze = with_ends(Maze(grid, carved(grid, algorithm, rng), *chosen))
        return with_ends(braided(woven(maze, weave, seed), braid, seed)) if weave or braid else maze
    check_graded_size(grid.cell_count)
    maze = Maze(grid, drafted(grid, chosen.start, chosen.goal, difficulty, rng), *chosen)
    return with_ends(tuned(with_ends(woven(maze, weave, seed)), difficulty, rng))
