"""A maze of corridors, with rooms if they are asked for."""

from dataclasses import replace

import numpy as np

from mazeart.grids.base import Flags, Indices
from mazeart.kernels.rng import Rng
from mazeart.levels.model import Level, Place
from mazeart.levels.request import LevelRequest, NoRoomError
from mazeart.mazes.generate.braid import braided
from mazeart.mazes.generate.chosen_ends import chosen_ends
from mazeart.mazes.generate.ends import farthest
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.model import Maze
from mazeart.mazes.text import cell_tiles, wall_field

# A small maze may have too few turnings for its keys, and another is soon dug.
_TRIES, _CELLS_TO_TRY = 12, 20_000


def lay_out(request: LevelRequest) -> Level:
    for attempt in range(min(_TRIES, _CELLS_TO_TRY // request.grid.cell_count) if request.keys else 0):
        try:
            return _level(replace(request, seed=f"{request.seed}/again {attempt}") if attempt else request)
        except NoRoomError as error:
            if error.option != "keys":
                raise
    return _level(request)


def _level(request: LevelRequest) -> Level:
    tree, maze, boxes = _dug(request)
    start, goal = map(tuple, cell_tiles(maze, np.array([maze.start, maze.goal], np.int32)).tolist())
    field, spacing, locks = _field(maze, boxes), request.spacing, []
    if request.keys:
        from mazeart.levels.contents.locks import locks_in

        without_loops = _field(tree, boxes)
        locks = locks_in(without_loops, start, goal, request.keys, Rng(request.seed, "locks"))
        _shut_ways_round(field, without_loops, [door for _, door in locks])
    level = Level(spacing.widened(field), spacing.middle(start), spacing.middle(goal), spacing.boxes(boxes))
    if not (locks or request.enemies or request.treasure):
        return level
    from mazeart.levels.contents.ground import Ground
    from mazeart.levels.contents.stocking import stocked

    locks = [(spacing.middle(key), spacing.narrow(level.walls, door)) for key, door in locks]
    ground = Ground(level.walls, level.start, level.goal)
    for key, door in locks:
        ground.lock(key, door)
    return replace(level, objects=stocked(ground, request))


def _dug(request: LevelRequest) -> tuple[Maze, Maze, Indices]:
    """The maze before its loops and with them, and its rooms in cells."""
    grid, seed, difficulty = request.grid, request.seed, request.difficulty
    boxes: Indices = np.zeros((0, 4), np.int32)
    if request.rooms:
        from mazeart.levels.layouts.maze_rooms import place_rooms, tuned_around_rooms, with_rooms

        cells = grid.cell_numbers()
        boxes = place_rooms(cells, request.rooms, seed)

    def with_ends(maze: Maze) -> Maze:
        return replace(maze, **farthest(maze)._asdict()) if request.ends == "farthest" else maze

    ends, between = request.ends or "opposite", chosen_ends(grid, request.start, request.goal)
    tree = generate(grid, seed, algorithm=request.algorithm, ends=ends, difficulty=difficulty, between=between)
    if request.rooms:
        tree = with_ends(with_rooms(tree, cells, boxes, seed))
        tree = tuned_around_rooms(tree, cells, boxes, difficulty, seed) if difficulty else tree
    # Loops come last, because making rooms would close some of them.
    return tree, with_ends(braided(tree, request.braid, seed)) if request.braid else tree, boxes


def _field(maze: Maze, boxes: Indices) -> Flags:
    """The outer wall stays closed, so that no player walks off the map. Rooms lose the posts between their cells."""
    walls = wall_field(maze, gaps=False)
    for column, row, width, height in (2 * boxes).tolist():
        walls[row + 1 : row + height, column + 1 : column + width] = False
    return walls


def _shut_ways_round(field: Flags, without_loops: Flags, doors: list[Place]) -> None:
    """Walls up each loop that would lead past a door."""
    from mazeart.levels.contents.locks import pieces

    rows, columns = np.nonzero(without_loops & ~field)
    shut = without_loops.copy()
    for column, row in doors:
        shut[row, column] = True
    region, down, across = pieces(shut), 1 - rows % 2, 1 - columns % 2
    field[rows, columns] = region[rows - down, columns - across] != region[rows + down, columns + across]
