"""One of the book's mazes as a cover's picture."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import shapely
from numpy.typing import NDArray

from mazeart.books.covers.job import CoverJob
from mazeart.books.draw.model import PlacedPuzzle
from mazeart.core.units import Box
from mazeart.drawing.colours import mix
from mazeart.drawing.paths import MOVE, Path, Points, Transform, apply, placed
from mazeart.drawing.scene import Group, Item, Shape, compose, scale_of
from mazeart.grids.catalogue import narrowest_door
from mazeart.kernels.flood import distances
from mazeart.mazes.draw import styles
from mazeart.mazes.draw.drawn import draw_placed
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.route import Bends, solution_path
from mazeart.mazes.graphs import to_array, to_vec
from mazeart.mazes.model import Maze

Shares = NDArray[np.float64]
Shading = Callable[[Points], Shares]
"""From places on the page to how far along the colours each is, from 0 to 1."""

_SHADES = 40
# The share of a whole maze's solution that is shown. The rest is the buyer's to find.
STARTED = 0.6
# A larger maze is not cut into shades, which would take long and show nothing.
_MOST_SHADED = 40_000
_LEAST_TO_FILL = 140


def is_whole(puzzle: PlacedPuzzle) -> bool:
    """Whether it has no holes and no odd outline."""
    return not (puzzle.illustration or puzzle.options.shaped or puzzle.maze.grid.shaped)


def can_fill(puzzle: PlacedPuzzle) -> bool:
    """Whether a part of it can fill a page and still look like a maze."""
    return is_whole(puzzle) and puzzle.maze.grid.cell_count >= _LEAST_TO_FILL


def chosen_maze(job: CoverJob, grids: Sequence[str], cells: int) -> PlacedPuzzle:
    """Of the first of these grids that the book has, and with about so many cells."""

    def flaws(each: PlacedPuzzle) -> tuple[float, ...]:
        grid = each.maze.grid
        rank = grids.index(grid.name) if grid.name in grids else len(grids)
        odd = not can_fill(each), bool(each.illustration), bool(len(each.maze.tunnels)), bool(each.maze.rule)
        return *odd, rank, round(2 * abs(math.log(grid.cell_count / cells)))

    return min(job.rng("maze").shuffled(list(job.entries)), key=flaws)


def fitting(maze: Maze, box: Box) -> Transform:
    width, height = maze.grid.extent
    return centred_on(maze, *box.centre, min(box.width / width, box.height / height))


def covering(maze: Maze, box: Box, least_cell: float, hidden: Box | None = None, angle: float = 0) -> Transform:
    """So that no edge of the maze is in the box, and as much as can be of its solution shows outside `hidden`."""
    grid = maze.grid
    width, height = grid.extent
    body = shapely.convex_hull(shapely.multipoints(grid.centres_of(grid.rim))).buffer(0.5)
    corners = [(x, y) for x in (-box.width / 2, box.width / 2) for y in (-box.height / 2, box.height / 2)]
    offsets = np.linspace(-0.4, 0.4, 13)
    middles = np.array([((0.5 + x) * width, (0.5 + y) * height) for x in offsets for y in offsets])
    # It is enlarged until the box lies within it.
    for cell in least_cell * 1.06 ** np.arange(200):
        reach = middles[:, None] + apply(placed(0, 0, 1 / cell, -angle), corners)
        if (fits := shapely.contains_xy(body, reach[..., 0], reach[..., 1]).all(axis=1)).any():
            break
    steps = grid.centres_of(maze.solution)

    def shown(place: Transform) -> int:
        points = apply(place, steps)
        return int((_within(points, box) & ~_within(points, hidden or Box(0, 0, 0, 0))).sum())

    turn = placed(*box.centre, float(cell), angle)
    whole = compose(turn, placed(-width / 2, -height / 2))
    return max((compose(turn, placed(-x, -y)) for x, y in middles[fits].tolist()), key=shown, default=whole)


def _within(points: Points, box: Box) -> NDArray[np.bool_]:
    return np.asarray(((points > box[:2]) & (points < box[2:])).all(axis=1))


def centred_on(maze: Maze, x: float, y: float, cell: float) -> Transform:
    width, height = maze.grid.extent
    return placed(x - cell * width / 2, y - cell * height / 2, cell)


def outwards(x: float, y: float, radius: float) -> Shading:
    return lambda points: np.hypot(points[:, 0] - x, points[:, 1] - y) / radius


def downwards(box: Box) -> Shading:
    return lambda points: (0.35 * (points[:, 0] - box.left) + points[:, 1] - box.top) / (0.35 * box.width + box.height)


def walls(
    job: CoverJob,
    maze: Maze,
    place: Transform,
    view: Box,
    colours: Sequence[str],
    shading: Shading,
    weight: float = 0.3,
) -> list[Item]:
    """`weight` is a wall's share of a door."""
    width = weight * narrowest_door(maze.grid.name) ** 0.6 * scale_of(place)
    if len(maze.tunnels) or maze.grid.cell_count > _MOST_SHADED:
        look = job.look.model_copy(update={"wall": colours[0], "floor": job.theme.field})
        upright = placed(0, 0, scale_of(place))
        drawn = draw_placed(replace(maze, rule=None), upright, view, DrawOptions(look)).layers["walls"]
        return [Group(drawn, compose(place, placed(0, 0, 1 / scale_of(place))))]
    work = styles.linework("line", MazeGeometry(maze), scale_of(place), 0)
    ends = _segments(work.path, place, view)
    return _shaded(ends, shading(ends.mean(axis=1)), colours, width, work.square and bool(maze.grid.lattice))


def flooded(maze: Maze, place: Transform, view: Box, colours: Sequence[str]) -> list[Item]:
    """Its corridors, coloured by how long the walk to each is."""
    work = styles.linework("pipe", MazeGeometry(maze), scale_of(place), 0)
    ends = _segments(work.path, place, view)
    cells = shapely.STRtree(shapely.points(apply(place, maze.grid.centres))).nearest(shapely.points(ends.mean(axis=1)))
    steps = to_array(distances(maze.site().graph, to_vec(np.array([maze.start], np.int32)), False))[cells]
    # By rank, so that each colour gets its share.
    shares = np.searchsorted(np.sort(steps), steps) / max(len(steps), 1)
    return _shaded(ends, shares, colours, 0.9 * work.band * scale_of(place), False)


def can_flood(maze: Maze) -> bool:
    return not len(maze.tunnels) and maze.grid.cell_count <= _MOST_SHADED


def way(maze: Maze, place: Transform, share: float = 1.0) -> Points:
    """That share of the solution, from its start."""
    path = solution_path(MazeGeometry(replace(maze, rule=None)), Bends(), unbroken=True)
    points = apply(place, np.concatenate(path.polylines(4)))
    walked = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    return points[: max(int(np.searchsorted(walked, share * walked[-1], "right")), 2)]


def _segments(path: Path, place: Transform, view: Box) -> Points:
    """Shape (n, 2, 2): the path in straight pieces of a cell or less, as far as it is in view."""
    strands = path.polylines(4)
    flat = Path.join(map(Path.polyline, strands)) if strands else path
    joined = flat.verbs[1:] != MOVE
    starts, ends = flat.points[:-1][joined], flat.points[1:][joined]
    counts = np.maximum(np.ceil(np.hypot(*(ends - starts).T) - 0.01), 1).astype(np.intp)
    owner = np.arange(len(counts)).repeat(counts)
    step = np.arange(len(owner)) - (counts.cumsum() - counts)[owner]
    along = (step[:, None] + (0, 1)) / counts[owner, None]
    pieces = apply(place, starts[owner, None] + along[..., None] * (ends - starts)[owner, None])
    return np.asarray(pieces[_within(pieces.mean(axis=1), view.inset(-scale_of(place)))])


def _shaded(ends: Points, shares: Shares, colours: Sequence[str], width: float, is_square: bool) -> list[Item]:
    shades = np.clip(shares * _SHADES, 0, _SHADES - 1).astype(np.intp) * (len(colours) > 1)
    shapes: list[Item] = []
    for shade in np.unique(shades).tolist():
        place, share = divmod(shade / _SHADES * (len(colours) - 1), 1)
        colour = mix(colours[int(place)], colours[min(int(place) + 1, len(colours) - 1)], share)
        path = Path.segments(ends[shades == shade])
        # Pieces that follow on are one line again, or their overlaps would show as beads.
        moves = (path.verbs != MOVE) | np.append(True, np.abs(np.diff(path.points, axis=0)).max(axis=1) > 1e-6)
        path = Path(path.verbs[moves], path.points[moves])
        shapes.append(
            Shape(path, None, colour, width, "square", "miter") if is_square else Shape(path, None, colour, width)
        )
    return [Group(shapes)]
