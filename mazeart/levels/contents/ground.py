"""A level's floor while things are put on it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Flags, Indices
from mazeart.kernels.flood import shortest_way
from mazeart.kernels.graph import Graph
from mazeart.levels.model import LevelObject, Place
from mazeart.levels.solving import tile_graph
from mazeart.mazes.graphs import to_array

# A tile is free; or is walked on, but takes nothing more; or is not walked on.
FREE, TAKEN, BLOCKED = 0, 1, 2


def _can_be_walked_round(blocked: int) -> bool:
    """The bits go round a tile from the north. Its open sides must all be joined by way of the corners."""
    is_open = [not blocked >> place % 8 & 1 for place in range(9)]
    sides = sum(is_open[side] for side in range(0, 8, 2))
    return sides - sum(all(is_open[side : side + 3]) for side in range(0, 8, 2)) <= 1


_CAN_BE_WALKED_ROUND = [_can_be_walked_round(blocked) for blocked in range(256)]


class Ground:
    def __init__(self, walls: Flags, start: Place, goal: Place) -> None:
        self.start, self.goal = start, goal
        self.width = int(walls.shape[1])
        self.objects: list[LevelObject] = []
        self._keys: list[Place] = []
        # The same bytes twice: one tile is quicker to reach in the first, and all of them in the second.
        self._tiles = bytearray((walls.view(np.uint8) * np.uint8(BLOCKED)).tobytes())
        self.states = np.frombuffer(self._tiles, np.uint8).reshape(walls.shape)
        self.keep_clear([start, goal])

    def number(self, place: Place) -> int:
        return place[1] * self.width + place[0]

    def places(self, tiles: NDArray[np.intp]) -> list[Place]:
        rows, columns = np.divmod(tiles, self.width)
        # All the places share one Python number for each column or row.
        numbers = np.arange(max(self.states.shape)).astype(object)
        return list(zip(numbers[columns].tolist(), numbers[rows].tolist(), strict=True))

    def is_free(self, place: Place) -> bool:
        return not self._tiles[place[1] * self.width + place[0]]

    def keep_clear(self, places: Iterable[Place]) -> None:
        tiles, width = self._tiles, self.width
        for column, row in places:
            tiles[row * width + column] = tiles[row * width + column] or TAKEN

    def put(self, thing: LevelObject) -> None:
        """Something that is walked over."""
        self.objects.append(thing)
        self._tiles[thing.at[1] * self.width + thing.at[0]] = TAKEN

    def lock(self, key: Place, door: Place) -> None:
        """The next in the chain."""
        self._keys.append(key)
        self.put(LevelObject("key", key, len(self._keys)))
        self.put(LevelObject("door", door, len(self._keys)))

    def furnish(self, places: Sequence[Place], kind: str, variant: int, solid: bool) -> None:
        """Puts props in all the places, or in none if one is taken or would cut a tile off. None is on the edge."""
        tiles, width = self._tiles, self.width
        numbers = [row * width + column for column, row in places]
        for done, tile in enumerate(numbers):
            if tiles[tile] or (solid and not _CAN_BE_WALKED_ROUND[self._blocked_round(tile)]):
                for earlier in numbers[:done]:
                    tiles[earlier] = FREE
                return
            tiles[tile] = BLOCKED if solid else TAKEN
        self.objects += [LevelObject("prop", place, None, kind, variant, solid) for place in places]

    def _blocked_round(self, tile: int) -> int:
        tiles, above, below = self._tiles, tile - self.width, tile + self.width
        first = tiles[above] >> 1 | tiles[above + 1] & 2 | (tiles[tile + 1] & 2) << 1 | (tiles[below + 1] & 2) << 2
        second = tiles[below] >> 1 | tiles[below - 1] & 2 | (tiles[tile - 1] & 2) << 1 | (tiles[above - 1] & 2) << 2
        return first | second << 4

    @cached_property
    def graph(self) -> Graph:
        """Nothing more may be blocked once this is made."""
        return tile_graph(self.states == BLOCKED)

    def way(self) -> Indices:
        """The tiles of the solution. No locked door can be walked round, so none makes a leg longer."""
        stops = map(self.number, [self.start, *self._keys, self.goal])
        return np.concatenate([to_array(shortest_way(self.graph, *leg)) for leg in pairwise(stops)])
