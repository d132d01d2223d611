"""The model of a saved maze, and the maze that it holds."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, SkipValidation

from mazeart.core import limits
from mazeart.core.errors import InputError, blaming
from mazeart.core.saved import Count, derived, key, number_rows
from mazeart.grids.base import Indices
from mazeart.grids.saved import SavedGrid, grid_from_json
from mazeart.mazes.illustrated.saved import IllustrationKeys, illustration_from_json
from mazeart.mazes.making import Puzzle
from mazeart.mazes.model import Maze, Stats
from mazeart.mazes.own_passages import check_cells, check_way, links_between, opened, pair_keys
from mazeart.mazes.puzzles.saved import RuleKeys, ruled
from mazeart.mazes.saved_gap import Point, SavedGap, gap_from_json
from mazeart.product.saved import SavedFile

_LAST_CELL = limits.SQUARE_CELLS.most - 1


class MazeKeys(RuleKeys, IllustrationKeys):
    page_mm: SkipValidation[Point] = derived("The page's width and height.")
    name: str = key("The pupil's.", "", max_length=limits.TEXT_LENGTH.most)
    cell_mm: SkipValidation[float] = derived("One cell unit on the page.")
    origin_mm: SkipValidation[Point] = derived("The grid's top left on the page.")
    start: Count
    goal: Count
    stats: SkipValidation[Stats] = derived("How hard it is.")
    entrance: SavedGap | None = key("Null when the start is inside the maze.")
    exit: SavedGap | None = key("Null when the goal is inside the maze.")
    solution: SkipValidation[list[int]] = derived("Each step of the way that keeps the rule, or else of a shortest.")
    cells: SkipValidation[list[Point]] = derived("Each cell's centre on the page. Its index is the cell's number.")
    passages: Annotated[Any, number_rows("i", 0, _LAST_CELL, 2)] = key("Each pair of cells that is joined.")
    crossings: Annotated[Any, number_rows("i", 0, _LAST_CELL, 3)] = Field(
        default_factory=lambda: np.zeros((0, 3), np.int32),
        description="For each passage under another: one end, the cell that it passes under, and the other end.",
    )
    letters: list[tuple[Count, Annotated[str, Field(min_length=1, max_length=16)]]] = key("Cell and letter.", [])
    grid: SavedGrid


class SavedMaze(MazeKeys, SavedFile):
    kind: Literal["maze"]
    filled: dict[str, Any] = key("For a maze made to fill its page, the size or across that gives it on any page.", {})


def puzzle_from_json(saved: MazeKeys) -> Puzzle:
    maze, letters = maze_from_json(saved)
    if not saved.illustration:
        return Puzzle(maze, letters)
    with blaming("illustration"):
        return Puzzle(maze, letters, illustration_from_json(saved.illustration, maze))


def maze_from_json(saved: MazeKeys) -> tuple[Maze, dict[int, str]]:
    """The maze and its letters. The solution and the stats are worked out again, so `passages` may be edited."""
    with blaming("grid"):
        grid = grid_from_json(saved.grid)
    passages, crossings, letters = saved.passages, saved.crossings, dict(saved.letters)
    for name, cells in (("start", [saved.start]), ("goal", [saved.goal]), ("letters", [*letters])):
        with blaming(name):
            check_cells(grid, np.array(cells, np.int64))
    with blaming("crossings"):
        tunnels = np.stack([links_between(grid, crossings[:, :2]), links_between(grid, crossings[:, 1:])], axis=1)
    entrance = gap_from_json(saved.entrance, "entrance", grid, saved.start) if saved.entrance else None
    exit = gap_from_json(saved.exit, "exit", grid, saved.goal) if saved.exit else None
    with blaming("passages"):
        check_cells(grid, passages)
        under = np.isin(pair_keys(grid, passages), pair_keys(grid, crossings[:, ::2]))
        maze = Maze(grid, opened(grid, passages[~under]), saved.start, saved.goal, entrance, exit, tunnels)
    if len(crossings) and (under.sum() != len(crossings) or not _are_bridges(maze, crossings[:, 1])):
        raise InputError("saved.not_a_crossing").at("crossings")
    with blaming("passages"):
        check_way(maze)
    return ruled(maze, saved, saved.rule) if saved.rule else maze, letters


def _are_bridges(maze: Maze, cells: Indices) -> bool:
    """Whether each of these cells has one passage over it and one under it."""
    over = np.bincount(maze.grid.links[maze.open].ravel(), minlength=maze.grid.cell_count)[cells]
    is_shared = len(np.unique(maze.tunnels)) < maze.tunnels.size or len(np.unique(cells)) < len(cells)
    return not (is_shared or maze.open[maze.tunnels].any() or (over != 2).any())
