"""The start and the goal in the user's own walls."""

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import InputError
from mazeart.grids.base import Flags, Indices
from mazeart.kernels.flood import distances
from mazeart.kernels.regions import pieces_of
from mazeart.levels.model import Place
from mazeart.levels.solving import tile_graph
from mazeart.mazes.graphs import to_array, to_vec
from mazeart.mazes.places import SHARES, Position, check_on_grid
from mazeart.words import OptionName


class OwnFloor:
    """A tile is a number, row by row."""

    def __init__(self, walls: Flags) -> None:
        self._walls, self._graph = walls, tile_graph(walls)
        self._height, self._width = walls.shape
        sizes = np.bincount(to_array(pieces_of(self._graph)))
        if sizes.max() < 2:
            raise InputError("product.no_floor", "walls")
        self._home = int(sizes.argmax())
        """A tile in the largest stretch of floor."""

    def usual_ends(self, ends: str) -> list[Place]:
        """In the largest stretch of floor, and far apart unless `ends` places them."""
        if ends == "centre":
            return self.asked_ends(None, "centre")
        if ends == "top-bottom":
            return self._places(*self._reached_from(self._home)[[0, -1]].tolist())
        far = self._farthest_from(self._home)
        return self._places(*sorted([far, self._farthest_from(far)]))

    def asked_ends(self, start: str | Position | None, goal: str | Position | None) -> list[Place]:
        """An end that is not given is the longest walk from the other."""
        asked = {"start": start, "goal": goal}
        tiles = {name: self._tile_at(place, name) for name, place in asked.items() if isinstance(place, Position)}
        reached = self._reached_from(next(iter(tiles.values()), self._home))
        if len(reached) < 2 or not all(tile in reached for tile in tiles.values()):
            raise InputError("mazes.ends_not_joined", next(iter(tiles)))
        for name, place in asked.items():
            if isinstance(place, str):
                tiles[name] = self._nearest(reached[~np.isin(reached, [*tiles.values()])], *SHARES[place])
        if len(tiles) == 1:
            tiles["goal" if start else "start"] = self._farthest_from(*tiles.values())
        if tiles["start"] == tiles["goal"]:
            raise InputError("mazes.same_cell", "goal", columns=self._width, rows=self._height)
        return self._places(tiles["start"], tiles["goal"])

    def _steps_from(self, tile: int) -> Indices:
        return to_array(distances(self._graph, to_vec([tile]), False))

    def _reached_from(self, tile: int) -> NDArray[np.intp]:
        return np.flatnonzero(self._steps_from(tile) >= 0)

    def _farthest_from(self, tile: int) -> int:
        return int(self._steps_from(tile).argmax())

    def _nearest(self, tiles: NDArray[np.intp], across: float, down: float) -> int:
        """To a point that is given in shares of the map."""
        rows, columns = np.divmod(tiles, self._width)
        return int(tiles[np.hypot(columns - across * (self._width - 1), rows - down * (self._height - 1)).argmin()])

    def _tile_at(self, place: Position, option: str) -> int:
        check_on_grid(place, option, self._width, self._height)
        if self._walls[place.row, place.column]:
            raise InputError("mazes.in_a_wall", option, name=OptionName(option, str(place)))
        return int(place.row * self._width + place.column)

    def _places(self, *tiles: int) -> list[Place]:
        return [(tile % self._width, tile // self._width) for tile in tiles]
