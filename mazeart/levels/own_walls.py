"""A level from the user's own walls."""

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import InputError
from mazeart.grids.square import SquareGrid
from mazeart.kernels.flood import distances
from mazeart.kernels.pieces import Pieces
from mazeart.levels.model import Level
from mazeart.mazes.graphs import Site, to_array, to_vec


def level_of_walls(walls: NDArray[np.bool_], ends: str) -> Level:
    """The start and the goal lie in the largest stretch of floor, and far apart unless `ends` places them."""
    height, width = walls.shape
    grid, floor = SquareGrid(width, height), ~walls
    steps = np.concatenate([(floor[:, :-1] & floor[:, 1:]).ravel(), (floor[:-1] & floor[1:]).ravel()])
    if not steps.any():
        raise InputError("product.no_floor", "walls")
    pieces, graph = Pieces(walls.size), Site(grid, steps).graph
    for one, other in zip(*(side[steps].data for side in grid.links.T), strict=True):
        pieces.join(one, other)

    def walk_from(tile: int) -> NDArray[np.int32]:
        return to_array(distances(graph, to_vec([tile]), False))

    # A piece's head holds minus its size.
    lengths = walk_from(int(to_array(pieces.above).argmin()))
    reached = np.flatnonzero(lengths >= 0)
    if ends == "top-bottom":
        start, goal = reached[0], reached[-1]
    elif ends == "centre":
        goal = reached[np.hypot(reached // width - (height - 1) / 2, reached % width - (width - 1) / 2).argmin()]
        start = walk_from(goal).argmax()
    else:
        far = int(lengths.argmax())
        start, goal = np.sort([far, walk_from(far).argmax()])
    return Level(walls, (int(start % width), int(start // width)), (int(goal % width), int(goal // width)))
