"""From a recipe to its levels."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from mazeart.levels.building import widened, with_cleared_rooms
from mazeart.levels.model import Level, LevelObject, RoomUse
from mazeart.levels.options import TilemapRecipe
from mazeart.mazes.generate.braid import braided
from mazeart.mazes.generate.chosen_ends import chosen_ends
from mazeart.mazes.generate.ends import farthest
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.model import Maze
from mazeart.mazes.text import cell_tiles, wall_field

if TYPE_CHECKING:
    from mazeart.grids.masked import MaskedGrid
    from mazeart.grids.square import SquareGrid


def levels_of(recipe: TilemapRecipe) -> list[Level]:
    if not recipe.levels:
        return [_level(recipe)]
    levels = []
    for number in range(1, recipe.levels + 1):
        level = _level(recipe.model_copy(update={"seed": f"{recipe.seed}/{number}"}))
        stairs = [LevelObject("stairs", level.start, kind="up", to=number - 1)] * (number > 1)
        stairs += [LevelObject("stairs", level.goal, kind="down", to=number + 1)] * (number < recipe.levels)
        levels.append(replace(level, objects=(*level.objects, *stairs)))
    return levels


def _level(recipe: TilemapRecipe) -> Level:
    if recipe.walls is not None:
        from mazeart.levels.own_walls import level_between, level_of_walls

        rows, columns = recipe.walls.shape
        recipe.check_extent(columns + 2 * recipe.border, rows + 2 * recipe.border)
        if recipe.places_ends:
            return level_between(recipe.walls, recipe.border, recipe.start, recipe.goal)
        return level_of_walls(np.pad(recipe.walls, recipe.border, constant_values=True), recipe.ends)
    if recipe.layout != "maze":
        recipe = recipe.model_copy(update={"rooms": 4})
    grid = recipe.grid()
    recipe.check_extent(*recipe.tiles_for(grid.width, grid.height))
    level = _with_rooms(recipe, grid) if recipe.rooms else _level_of(_dug(recipe, grid, recipe.braid))
    level = widened(level, recipe.corridor, recipe.wall_width, recipe.border)
    return level if recipe.layout == "maze" else _with_contents(level, recipe)


def _with_contents(level: Level, recipe: TilemapRecipe) -> Level:
    from mazeart.kernels.rng import Rng
    from mazeart.mazes.puzzles.locks import LockSite, Wishes, neighbours_of

    floor, width = ~level.walls, level.width
    tiles = np.arange(floor.size).reshape(floor.shape)
    east, south = tiles[:, :-1][floor[:, :-1] & floor[:, 1:]].tolist(), tiles[:-1][floor[:-1] & floor[1:]].tolist()
    edges = [(tile, tile + 1) for tile in east] + [(tile, tile + width) for tile in south]
    ends = (row * width + column for column, row in (level.start, level.goal))
    site = LockSite(neighbours_of(floor.size, edges), *ends)
    locks = site.chain(1 if recipe.keys is None else recipe.keys, Wishes(8), Rng(recipe.seed, "locks")) or []
    objects = [
        LevelObject(type, (tile % width, tile // width), id)
        for id, lock in enumerate(locks, 1)
        for type, tile in zip(("key", "door"), lock, strict=True)
    ]
    pool = np.zeros_like(floor)
    (x, y, *_), (u, v, *_) = level.rooms[:2].tolist()
    pool[y + 1, x + 1] = True
    objects += [LevelObject("prop", (u + 1, v + 1), kind="any", solid=True)]
    objects += [LevelObject("enemy", (u + 2, v + 1), kind="guard"), LevelObject("treasure", (x, y + 1))]
    return replace(level, objects=tuple(objects), pool=pool, room_uses=(RoomUse("hall"),) * len(level.rooms))


def _dug(recipe: TilemapRecipe, grid: "SquareGrid | MaskedGrid", braid: float) -> Maze:
    options: dict[str, Any] = {name: getattr(recipe, name) for name in ("algorithm", "ends")}
    options["difficulty"] = recipe.difficulty and recipe.difficulty.first
    return generate(grid, recipe.seed, braid=braid, between=chosen_ends(grid, recipe.start, recipe.goal), **options)


def _level_of(maze: Maze) -> Level:
    """The outer wall stays closed, so that no player walks off the map."""
    start, goal = cell_tiles(maze, np.array([maze.start, maze.goal], np.int32)).tolist()
    return Level(wall_field(maze, gaps=False), tuple(start), tuple(goal))


def _with_rooms(recipe: TilemapRecipe, grid: "SquareGrid | MaskedGrid") -> Level:
    from mazeart.levels.rooms import place_rooms, tuned_around_rooms, with_rooms

    cells = grid.cell_numbers()
    boxes = place_rooms(cells, recipe.rooms, recipe.seed)
    # Loops come last, because making rooms would close some of them.
    maze = with_rooms(_dug(recipe, grid, 0.0), cells, boxes, recipe.seed)
    if recipe.braid:
        maze = braided(maze, recipe.braid, recipe.seed)
    if recipe.ends == "farthest":
        maze = replace(maze, **farthest(maze)._asdict())
    if recipe.difficulty:
        maze = tuned_around_rooms(maze, cells, boxes, recipe.difficulty.first, recipe.seed)
    return with_cleared_rooms(_level_of(maze), boxes)
