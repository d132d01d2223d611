"""The walls of a full rectangle of squares as merged runs, straight from the links: the way for huge mazes."""

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.paths import Path
from mazeart.grids.base import Flags
from mazeart.mazes.draw.geometry import MazeGeometry


def wall_runs(geometry: MazeGeometry) -> Path:
    grid, maze = geometry.lattice, geometry.maze
    assert grid
    east, south = grid.east_and_south(~maze.open)
    across, down = _lines(south), _lines(east.T)
    for gap in geometry.gaps:
        x, y = int(gap.middle[0]), int(gap.middle[1])
        if gap.outward[1]:
            across[y, x + 1] = False
        else:
            down[x, y + 1] = False
    line, along = _run_ends(across)
    points = np.stack([along, line], axis=1), np.stack(_run_ends(down), axis=1)
    return Path.segments(np.concatenate(points))


def _lines(inner: Flags) -> Flags:
    """Adds the outer wall on either side, and an empty place at both ends of each line."""
    lines = np.zeros((inner.shape[0] + 2, inner.shape[1] + 2), np.bool_)
    lines[[0, -1], 1:-1] = True
    lines[1:-1, 1:-1] = inner
    return lines


def _run_ends(lines: Flags) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The line and the place along it at which runs start and end, in turn."""
    changes = np.flatnonzero(lines[:, 1:] != lines[:, :-1]).astype(np.int32)
    return np.divmod(changes, np.int32(lines.shape[1] - 1))
