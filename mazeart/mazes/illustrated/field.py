"""A whole grid with walls, and its figures outside it: for puzzles that need every cell, or every side."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.core.units import Box
from mazeart.drawing.paths import Transform, apply, placed
from mazeart.grids.catalogue import build_grid, fit_grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.generate.chosen_ends import chosen_ends
from mazeart.mazes.illustrated.model import Placed, Role, Stage, box_under, may_flip
from mazeart.mazes.illustrated.props import Props
from mazeart.mazes.illustrated.request import Scene, SceneRequest
from mazeart.mazes.illustrated.walled import arrow_reach
from mazeart.mazes.model import Maze
from mazeart.mazes.places import SHARES

# In millimetres on A4: the room for a hero or a goal, and for each of several heroes.
_LEAD, _ONE_OF_SEVERAL = 31.0, 22.0
# The side of a prop in a closed cell, against the way from its centre to its nearest wall.
_OF_CLEARANCE = 1.35


def room_for_grid(request: SceneRequest, several_starts: bool) -> Box:
    stage = request.stage
    floor = stage.floor.inset(2 * stage.scale, 0)._replace(top=stage.floor.top + 4 * stage.scale)
    if several_starts:
        return floor.inset(_ONE_OF_SEVERAL * stage.scale, 0)._replace(bottom=floor.bottom - _LEAD * stage.scale)
    places, lead = (request.start_at, request.goal_at), _LEAD * stage.scale
    left, right, bottom = (0, 0.5) in places, (1, 0.5) in places, any(down == 1 for _, down in places)
    return Box(floor.left + lead * left, floor.top, floor.right - lead * right, floor.bottom - lead * bottom)


def lay_field(request: SceneRequest, several_starts: bool) -> Scene:
    """Several starts get their heroes, and their goal, from the rule."""
    assert request.hero and request.goal
    stage, room = request.stage, room_for_grid(request, several_starts)
    if request.size:
        grid = build_grid(request.grid, request.size, request.seed)
    else:
        least = request.cell_in(room, room.width * room.height)
        grid = fit_grid(request.grid, room.width / least, room.height / least, request.seed)
    cell = round(min(room.width / grid.extent[0], room.height / grid.extent[1]), 3)
    corner = (round(middle - side * cell / 2, 3) for middle, side in zip(room.centre, grid.extent, strict=True))
    transform = placed(next(corner), next(corner), cell)
    names = {share: name for name, share in SHARES.items()}
    ends = chosen_ends(grid, names[request.start_at], names[request.goal_at])
    assert ends
    maze = request.dig(grid, ends)

    box = box_under(transform, Box(0, 0, *grid.extent))
    if several_starts:
        middles = shapely.points(apply(transform, [gap.middle for gap in maze.gaps]))
        taken = shapely.union_all([shapely.box(*box), *shapely.buffer(middles, 1.3 * _LEAD * stage.scale)])
        return Scene(maze, transform, Props(stage, taken, stage.scale, Rng(request.seed, "field")), stage.ground_at)
    doors = apply(transform, [gap.middle for gap in maze.gaps])
    taken = shapely.union_all([shapely.box(*box), *shapely.buffer(shapely.points(doors), arrow_reach(stage))])
    props = Props(stage, taken, 1.5 * stage.scale, Rng(request.seed, "field"))
    leads: list[tuple[Role, Art]] = [("hero", request.hero), ("goal", request.goal)]
    for lead, door, (_, down) in zip(leads, doors.tolist(), (request.start_at, request.goal_at), strict=True):
        props.add(_beside(*lead, door, down, box, stage))
    _fill_closed_cells(maze, transform, request.backdrop.obstacles, props)
    return Scene(maze, transform, props, stage.ground_at)


def _fill_closed_cells(maze: Maze, transform: Transform, arts: Sequence[Art], props: Props) -> None:
    """The ground shows in a cell that no corridor enters, and something stands on it."""
    closed = np.setdiff1d(np.arange(maze.grid.cell_count), maze.passages)
    if not len(closed):
        return
    centres = apply(transform, maze.grid.centres[closed]).tolist()
    sides = (_OF_CLEARANCE * transform[0] * MazeGeometry(maze).clearances(closed)).tolist()
    for (x, y), side, art in zip(centres, sides, cycle(props.unused(arts)), strict=False):
        height = props.height_of(art, side)
        props.add(Placed("prop", art, Box(x, y, x, y).inset(-height * figure_of(art).aspect / 2, -height / 2)))


def _beside(role: Role, art: Art, door: list[float], down: float, grid: Box, stage: Stage) -> Placed:
    """Outside the grid, next to the arrow of its opening. `down` is 0 at the top and 1 at the bottom."""
    figure, side, gap = figure_of(art), (_LEAD - 2) * stage.scale, 2 * stage.scale
    height = figure.fitted(side if down == 0.5 else 1.5 * side, side)
    width, aside, is_right = height * figure.aspect, 0.6 * arrow_reach(stage), door[0] > grid.centre[0] + 1
    if down == 0.5:
        left, top = grid.right + gap if is_right else grid.left - gap - width, door[1] - aside - height
    else:
        left = door[0] - aside - width if is_right else door[0] + aside
        top = grid.bottom + gap if down else grid.top - gap - height
    return Placed(role, art, Box(left, top, left + width, top + height), is_right and may_flip(art))
