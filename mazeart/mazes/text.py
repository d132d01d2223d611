"""A maze of whole squares as a field of wall and floor, and that field as text."""

from collections.abc import Mapping

import numpy as np

from mazeart.grids.base import Flags, Indices
from mazeart.mazes.model import Maze

_WALL, _FLOOR, _WAY = b"# ."


def cell_tiles(maze: Maze, cells: Indices) -> Indices:
    """The column and row of each cell in the field."""
    return (2 * maze.grid.centres_of(cells)).astype(np.int32)


def wall_field(maze: Maze, gaps: bool = True) -> Flags:
    """True for wall, shaped (2H+1, 2W+1), for a square or masked grid. Beyond a mask all is wall."""
    grid = maze.grid
    walls = np.ones([2 * int(side) + 1 for side in grid.extent[::-1]], np.bool_)
    if squares := grid.lattice:
        east, south = squares.east_and_south(maze.open)
        walls[1::2, 1::2] = False
        walls[1::2, 2:-1:2] = ~east
        walls[2:-1:2, 1::2] = ~south
    else:
        cells = cell_tiles(maze, np.arange(grid.cell_count, dtype=np.int32))
        floor = np.concatenate([cells, cells[grid.links[maze.open]].sum(axis=1) // 2])
        walls[floor[:, 1], floor[:, 0]] = False
    if gaps:
        columns, rows = np.transpose(_gap_tiles(maze))
        walls[rows, columns] = False
    return walls


def solution_tiles(maze: Maze) -> Indices:
    """The column and row of each tile from the start cell to the goal cell."""
    cells = cell_tiles(maze, maze.solution)
    tiles = np.repeat(cells, 2, axis=0)[:-1]
    tiles[1::2] = (cells[:-1] + cells[1:]) // 2
    return tiles


def maze_text(maze: Maze, solution: bool = False, marked: bool = False) -> bytes:
    """If `marked`, a start or a goal with no opening is an S or a G."""
    return field_text(wall_field(maze), _way(maze) if solution else None, _marks(maze) if marked else {})


def field_text(walls: Flags, way: Indices | None = None, marks: Mapping[str, tuple[int, int]] = {}) -> bytes:
    """# for wall, a space for floor, and a dot at each column and row of `way`."""
    text = np.full((walls.shape[0], walls.shape[1] + 1), _FLOOR, np.uint8)
    text[:, :-1] += walls.view(np.uint8) * np.uint8(_WALL - _FLOOR)
    text[:, -1] = ord("\n")
    if way is not None:
        text[way[:, 1], way[:, 0]] = _WAY
    for letter, (column, row) in marks.items():
        text[row, column] = ord(letter)
    return text.tobytes()


def screen_text(maze: Maze, solution: bool = False, marked: bool = False) -> str:
    """Half blocks, two rows of tiles to a line, so that cells look square. The solution is red.

    If `marked`, a start with no opening is green, and such a goal is yellow.
    """
    tiles = np.pad(wall_field(maze).view(np.uint8), ((0, 1), (0, 0)))
    if solution:
        tiles[tuple(_way(maze).T[::-1])] = 2
    # By 3 × upper tile + lower tile, where a tile is floor, wall or way.
    red, on_red, end = "\x1b[31m", "\x1b[41m", "\x1b[0m"
    blocks = [" ", "▄", f"{red}▄{end}", "▀", "█", f"{on_red}▀{end}", f"{red}▀{end}", f"{on_red}▄{end}", f"{red}█{end}"]
    lines = [[blocks[pair] for pair in row.tolist()] for row in 3 * tiles[::2] + tiles[1::2]]
    for letter, (column, row) in _marks(maze).items() if marked else ():
        # A cell is always the lower tile.
        colour = 2 if letter == "S" else 3
        halves = f"\x1b[3{colour}m▄", f"\x1b[4{colour}m▀", f"{red}\x1b[4{colour}m▀"
        lines[row // 2][column] = halves[tiles[row - 1, column]] + end
    return "".join("".join(line) + "\n" for line in lines)


def _marks(maze: Maze) -> dict[str, tuple[int, int]]:
    tiles = cell_tiles(maze, np.array([maze.start, maze.goal], np.int32)).tolist()
    ends = zip("SG", tiles, (maze.entrance, maze.exit), strict=True)
    return {letter: (column, row) for letter, (column, row), gap in ends if not gap}


def _way(maze: Maze) -> Indices:
    return np.concatenate([solution_tiles(maze), _gap_tiles(maze)])


def _gap_tiles(maze: Maze) -> Indices:
    cells = cell_tiles(maze, np.array([gap.cell for gap in maze.gaps], np.int32))
    return cells + np.rint([gap.outward for gap in maze.gaps]).astype(np.int32).reshape(-1, 2)
