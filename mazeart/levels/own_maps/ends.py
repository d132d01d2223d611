"""The start and the goal in the user's own walls."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import InputError
from mazeart.kernels.flood import distances
from mazeart.kernels.regions import pieces_of
from mazeart.levels.model import Level
from mazeart.levels.solving import tile_graph
from mazeart.mazes.graphs import to_array, to_vec
from mazeart.mazes.places import SHARES, Position
from mazeart.words import OptionName

Walker = Callable[[int], NDArray[np.int32]]
"""The steps from a tile to each other tile, or -1 where there is no way."""


def _walker(walls: NDArray[np.bool_]) -> tuple[Walker, int]:
    """Also a tile in the largest stretch of floor."""
    graph = tile_graph(walls)
    sizes = np.bincount(to_array(pieces_of(graph)))
    if sizes.max() < 2:
        raise InputError("product.no_floor", "walls")

    def walk_from(tile: int) -> NDArray[np.int32]:
        return to_array(distances(graph, to_vec([tile]), False))

    return walk_from, int(sizes.argmax())


def level_of_walls(walls: NDArray[np.bool_], ends: str) -> Level:
    """The start and the goal lie in the largest stretch of floor, and far apart unless `ends` places them."""
    height, width = walls.shape
    walk_from, home = _walker(walls)
    lengths = walk_from(home)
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


def level_between(
    walls: NDArray[np.bool_], border: int, start: str | Position | None, goal: str | Position | None
) -> Level:
    """A column and a row count the map's own tiles. An end that is not given is the longest walk from the other."""
    height, width = walls.shape
    walk_from, home = _walker(walls)
    asked = {"start": start, "goal": goal}
    tiles = {name: _floor_tile(walls, place, name) for name, place in asked.items() if isinstance(place, Position)}
    reached = np.flatnonzero(walk_from(next(iter(tiles.values()), home)) >= 0)
    if len(reached) < 2 or not np.isin([*tiles.values()], reached).all():
        raise InputError("mazes.ends_not_joined", next(iter(tiles)))
    for name, place in asked.items():
        if isinstance(place, str):
            free, (across, down) = np.setdiff1d(reached, [*tiles.values()]), SHARES[place]
            tiles[name] = int(
                free[np.hypot(free % width - across * (width - 1), free // width - down * (height - 1)).argmin()]
            )
    if len(tiles) == 1:
        tiles["goal" if start else "start"] = int(walk_from(*tiles.values()).argmax())
    if tiles["start"] == tiles["goal"]:
        raise InputError("mazes.same_cell", "goal", columns=width, rows=height)
    first, last = ((tiles[name] % width + border, tiles[name] // width + border) for name in asked)
    return Level(np.pad(walls, border, constant_values=True), first, last)


def _floor_tile(walls: NDArray[np.bool_], place: Position, name: str) -> int:
    rows, columns = walls.shape
    typed = OptionName(name, str(place))
    if place.column >= columns or place.row >= rows:
        last = str(Position(columns - 1, rows - 1))
        raise InputError("mazes.off_the_grid", name, name=typed, last=last, columns=columns, rows=rows)
    if walls[place.row, place.column]:
        raise InputError("mazes.in_a_wall", name, name=typed)
    return int(place.row * columns + place.column)
