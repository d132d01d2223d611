"""Where a maze starts and finishes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Gap, Grid, Indices
from mazeart.kernels.flood import distances
from mazeart.kernels.pieces import permutation
from mazeart.kernels.rng import Rng
from mazeart.mazes.graphs import UNIT, Site, integer_points, to_array, to_vec
from mazeart.mazes.model import Maze

UP, DOWN = (0.0, -1.0), (0.0, 1.0)

# Down, diagonal, across and the other diagonal: the order in which a reader expects them.
_HEADINGS = ((0, 1), (1, 1), (1, 0), (-1, 1))
_CORNER_REACH = 5 * UNIT // 2
# A maze with loops may need a search from every rim cell; this bounds the cells that they visit in all.
_SEARCH_BUDGET = 5_000_000


class Ends(NamedTuple):
    start: int
    goal: int
    entrance: Gap | None
    exit: Gap | None


def _ends(grid: Grid, start: int, goal: int, heading: tuple[float, float]) -> Ends:
    return Ends(start, goal, grid.gap(start, (-heading[0], -heading[1])), grid.gap(goal, heading))


def placed_ends(grid: Grid, ends: str, rng: Rng) -> Ends:
    """The farthest ends need passages, so until there are some the opposite ends stand in."""
    if ends == "top-bottom":
        return top_bottom(grid.open_all_round(), rng)
    return centre(grid) if ends == "centre" else opposite(grid)


def opposite(grid: Grid) -> Ends:
    """Corner to corner where there are corners; else from side to side, the long way."""
    if grid.lattice:
        return _ends(grid, 0, grid.cell_count - 1, DOWN)
    places, extent = integer_points(grid.centres_of(grid.rim)), integer_points(np.array(grid.extent, np.float64))
    width, height = extent.tolist()
    first, last = _extremes(places, extent, (1, 1))
    is_wide = 2 * width >= 3 * height
    corner_gap = max(places[first].sum(), (extent - places[last]).sum())
    if grid.rows is not None or corner_gap <= min(_CORNER_REACH, max(UNIT, (width + height) // 10)):
        heading = (1, 0) if width > 2 * height and grid.rows is None else (0, 1)
    else:
        pairs = [_extremes(places, extent, heading) for heading in _HEADINGS]
        spans = [int(((places[one] - places[other]) ** 2).sum()) for one, other in pairs]
        best = 2 if is_wide else next(index for index, span in enumerate(spans) if 5 * span >= 4 * max(spans))
        heading, (first, last) = _HEADINGS[best], pairs[best]
    return _ends(grid, int(grid.rim[first]), int(grid.rim[last]), heading)


def _extremes(places: NDArray[np.int64], extent: NDArray[np.int64], heading: tuple[int, int]) -> tuple[int, int]:
    """The first and last places along a heading; of those nearly level, the nearest to the middle line."""
    along = places @ heading
    aside = np.abs((2 * places - extent) @ (heading[1], -heading[0]))
    first = int(np.lexsort((aside, along > along.min() + UNIT // 4))[0])
    return first, int(np.lexsort((aside, np.arange(len(places)) == first, along < along.max() - UNIT // 4))[0])


def top_bottom(grid: Grid, rng: Rng) -> Ends:
    """A random place along the top, and another along the bottom."""
    # Asking a huge square grid for its rows would table them.
    is_ragged = not grid.lattice and grid.rows is None
    heights = integer_points(grid.centres_of(grid.rim))[:, 1]
    band = max(UNIT * 3 // 4, int(np.ptp(heights)) // 8 if is_ragged else 0)
    entrance = _facing(grid, grid.rim[heights <= heights.min() + band], UP, rng)
    lowest = grid.rim[heights >= heights.max() - band]
    exit = _facing(grid, lowest[lowest != entrance.cell] if len(lowest) > 1 else lowest, DOWN, rng)
    return Ends(entrance.cell, exit.cell, entrance, exit)


def _facing(grid: Grid, cells: Indices, toward: tuple[float, float], rng: Rng) -> Gap:
    """A gap in one of these cells, and one that does face that way if there is any."""
    gaps = (grid.gap(int(cell), toward) for cell in cells[to_array(permutation(len(cells), rng))])
    return next((gap for gap in gaps if gap.outward[1] * toward[1] > 0.69), None) or grid.gap(int(cells[0]), toward)


def farthest(maze: Maze) -> Ends:
    """The two rim cells with the longest walk between them."""
    grid, rim, graph = maze.grid, maze.grid.rim, maze.site().graph
    is_tree = np.count_nonzero(maze.open) + len(maze.tunnels) < grid.cell_count
    bounds = np.full(len(rim), 2 * grid.cell_count)
    longest, pair, source = -1, (0, 0), 0
    # In a tree, the cell farthest from any other is one end of the longest walk.
    for _ in range(2 if is_tree else max(4, _SEARCH_BUDGET // grid.cell_count)):
        steps = to_array(distances(graph, to_vec(rim[source]), False))[rim]
        if steps.max() > longest:
            longest, pair = steps.max(), (source, int(steps.argmax()))
        bounds = np.minimum(bounds, steps + steps.max())
        if bounds.max() <= longest:
            break
        source = int((steps if is_tree else bounds).argmax())
    cells = np.sort(rim[list(pair)])
    if cells[0] == cells[1]:
        return _ends(grid, int(cells[0]), int(cells[1]), DOWN)
    outward = integer_points(grid.centres_of(cells)) / UNIT / grid.extent - 0.5
    entrance, exit = (grid.gap(int(cell), (x, y)) for cell, (x, y) in zip(cells, outward.tolist(), strict=True))
    return Ends(entrance.cell, exit.cell, entrance, exit)


def centre(grid: Grid) -> Ends:
    start, _, entrance, _ = opposite(grid)
    return Ends(start, innermost(grid, start), entrance, None)


def innermost(grid: Grid, start: int) -> int:
    """Of the cells about as far from the rim as any, the nearest to the middle."""
    if squares := grid.lattice:
        return squares.height // 2 * squares.width + squares.width // 2
    depths = to_array(distances(Site(grid).graph, to_vec(grid.rim), True))
    places = integer_points(grid.centres)
    off_middle = ((places - places.sum(axis=0) // len(places)) ** 2).sum(axis=1)
    return int(np.lexsort((off_middle, 5 * depths < 4 * depths.max(), np.arange(len(places)) == start))[0])
