"""From a grid and a seed to a maze."""

from mazeart.grids.base import Grid
from mazeart.kernels import carve
from mazeart.kernels.rng import Rng
from mazeart.mazes import ends as placing
from mazeart.mazes.graphs import dug_links, graph_of
from mazeart.mazes.model import Maze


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
    graph = graph_of(grid)
    getattr(carve, algorithm.replace("-", "_"))(graph, Rng(seed, "maze"))
    passages = dug_links(grid, graph)
    if ends == "farthest":
        chosen = placing.farthest(grid, graph_of(grid, passages), True)
    elif ends == "top-bottom":
        chosen = placing.top_bottom(grid, Rng(seed, "ends"))
    else:
        chosen = placing.centre(grid) if ends == "centre" else placing.opposite(grid)
    return Maze(grid, passages, *chosen)
