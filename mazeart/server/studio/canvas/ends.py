"""Where a start or a goal can be put: each spot on the picture, and the value of the option that names it."""

from math import ceil, sqrt
from typing import TYPE_CHECKING, Any

import numpy as np

from mazeart.drawing.paths import Points
from mazeart.grids.base import Grid, Indices
from mazeart.mazes.places import SHARES
from mazeart.server.studio.canvas.shares import shares, shows_it_whole

if TYPE_CHECKING:
    from mazeart.levels.product import TilemapProduct
    from mazeart.mazes.product import MazeProduct

# Of more cells than this, which nobody could tell apart on a screen, only some rows and columns are offered.
_MOST_SPOTS = 20_000


def of_maze(maze: "MazeProduct", page: int) -> dict[str, Any]:
    if not shows_it_whole(maze.recipe, page):
        return {}
    from mazeart.drawing.paths import apply

    grid, size = maze.maze.grid, maze.page_mm

    def centres(cells: Indices) -> Points:
        return apply(maze.transform, grid.centres_of(cells.astype(np.int32)))

    ends = centres(np.array([maze.start, maze.goal]))
    if maze.puzzle.illustration:
        return _of_scene(maze, ends)
    places, cells = _places(grid)
    return _spots(_names(places), centres(cells), ends, maze.transform[0], size)


def _of_scene(maze: "MazeProduct", ends: Points) -> dict[str, Any]:
    """A scene has no columns, only its sides and corners."""
    assert maze.puzzle.illustration
    names = [name for name in SHARES if name != "centre" or maze.puzzle.illustration.scene != "inside"]
    low, high = maze.cells.min(axis=0), maze.cells.max(axis=0)
    points = low + np.array([SHARES[name] for name in names]) * (high - low)
    return _spots(names, points, ends, 0.07 * min(maze.page_mm), maze.page_mm, are_few=True)


def _places(grid: Grid) -> tuple[Indices, Indices]:
    """Columns and rows, and the cell that `chosen_ends` takes each for."""
    if squares := grid.lattice:
        places = _lattice(squares.width, squares.height)
        return places, places[:, 1] * squares.width + places[:, 0]
    if grid.rows is not None:
        places = _lattice(grid.rows.shape[1], grid.rows.shape[0])
        return places, grid.rows[places[:, 1], places[:, 0]]
    import shapely

    places = np.unique(grid.centres[:: ceil(grid.cell_count / _MOST_SPOTS)].astype(np.int32), axis=0)
    nearest = shapely.STRtree(shapely.points(grid.centres)).query_nearest(shapely.points(places + 0.5))
    # Where two cells are as near, the place could mean either.
    asked, counts = np.unique(nearest[0], return_counts=True)
    clear = nearest[:, np.isin(nearest[0], asked[counts == 1])]
    cells, first = np.unique(clear[1], return_index=True)
    return places[clear[0, first]], cells


def _lattice(columns: int, rows: int) -> Indices:
    stride = ceil(sqrt(columns * rows / _MOST_SPOTS))
    across, down = (np.union1d(np.arange(0, count, stride), [count - 1]) for count in (columns, rows))
    return np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2).astype(np.int32)


def of_level(product: "TilemapProduct") -> dict[str, Any]:
    recipe, level = product.recipe, product.level
    if recipe.layout == "arena" or recipe.levels:
        return {}
    ends, size = np.add([level.start, level.goal], 0.5), (level.width, level.height)
    if recipe.walls is not None:
        places = _lattice(level.width - 2 * recipe.border, level.height - 2 * recipe.border)
        tiles, side = places + recipe.border, 1
    else:
        side, edge = recipe.corridor, recipe.wall_width + recipe.border
        pitch = side + recipe.wall_width
        places = _lattice(*((tiles - edge - recipe.border) // pitch for tiles in size))
        tiles = places * pitch + edge + (side - 1) // 2
    is_floor = ~level.walls[tiles[:, 1], tiles[:, 0]]
    return _spots(_names(places[is_floor]), tiles[is_floor].astype(float) + 0.5, ends, side, size)


def _names(places: Indices) -> list[str]:
    return [f"{column},{row}" for column, row in places.tolist()]


def _spots(
    names: list[str], points: Points, ends: Points, side: float, size: tuple[float, float], are_few: bool = False
) -> dict[str, Any]:
    """`side` is a spot's width. `start` and `goal` are the spots nearest to where they are now."""
    if len(names) < 2:
        return {}
    start, goal = (int(np.hypot(*(points - end).T).argmin()) for end in ends)
    spots = {"names": names, "points": shares(points, size), "side": side / size[0], "few": are_few}
    return {"spots": spots | {"start": start, "goal": goal}}
