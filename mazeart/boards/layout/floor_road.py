"""A road over a floor of tiles."""

from typing import NamedTuple

Tile = tuple[int, int]
"""Column and row."""

FORK_ROOM = 12
"""The squares of the main road that each fork on a floor needs."""


class SideRoad(NamedTuple):
    leaves: int
    rejoins: int
    tiles: tuple[Tile, ...]


class FloorRoad(NamedTuple):
    floor: tuple[int, int]
    tiles: tuple[Tile, ...]
    """The main road, from the start to the goal."""
    forks: tuple[SideRoad, ...] = ()

    @property
    def all_tiles(self) -> list[Tile]:
        """In the order of the track's squares."""
        return [*self.tiles, *(tile for fork in self.forks for tile in fork.tiles)]
