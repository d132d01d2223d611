"""How a room of each role is furnished: in mirrored sets, along its walls or round its middle."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazeart.levels.layouts.room_shapes import room_floor
from mazeart.levels.model import Box, Place

SCHEMES = {
    "entrance": ("entrance",),
    "treasure": ("treasure",),
    "boss": ("boss",),
    "key": ("shrine",),
    "hall": ("store", "store", "gallery", "gallery", "colonnade", "pool", "pool", "aisle", "bare"),
}


class PropSet(NamedTuple):
    """Props that look alike, and stand all together or not at all."""

    places: tuple[Place, ...]
    kind: str
    """A prop's kind, or "coin"."""
    variant: int = 0
    solid: bool = True


class Furnishing(NamedTuple):
    sets: tuple[PropSet, ...]
    pools: tuple[Box, ...]
    """Each has floor all round it."""


@lru_cache(maxsize=2048)
def furnishing(scheme: str, shape: str, width: int, height: int) -> Furnishing:
    """Places count from the room's top left."""
    room = _Room(shape, width, height)
    pools = tuple(box for box in room.pools(scheme) if room.has_shore(box))
    sets = getattr(room, "bare" if scheme == "pool" and not pools else scheme)()
    return Furnishing(tuple(each for each in sets if each.places and room.floor.issuperset(each.places)), pools)


class _Room:
    """It has a method for each of the `SCHEMES`."""

    def __init__(self, shape: str, width: int, height: int) -> None:
        rows, columns = np.nonzero(room_floor(shape, width, height))
        self.width, self.height, self.x, self.y = width, height, (width - 1) // 2, (height - 1) // 2
        self.floor = set(zip(columns.tolist(), rows.tolist(), strict=True))
        self.is_small = min(width, height) < 5

    def pair(self, column: int, row: int) -> tuple[Place, ...]:
        """A place and its mirror image."""
        return tuple(dict.fromkeys([(column, row), (self.width - 1 - column, row)]))

    def four(self, column: int, row: int) -> tuple[Place, ...]:
        return tuple(dict.fromkeys(self.pair(column, row) + self.pair(column, self.height - 1 - row)))

    def corners(self, row: int) -> tuple[Place, ...]:
        """The ends of a row."""
        columns = [column for column in range(self.width) if (column, row) in self.floor]
        return tuple(dict.fromkeys([(columns[0], row), (columns[-1], row)]))

    def top_wall(self, column: int) -> tuple[Place, ...]:
        """A mirrored pair against the wall that faces the player."""
        tops = ((x, next(y for y in range(self.height) if (x, y) in self.floor)) for x, _ in self.pair(column, 0))
        return tuple(tops)

    def has_shore(self, box: Box) -> bool:
        left, top, width, height = box
        ring = ((x, y) for x in range(left - 1, left + width + 1) for y in range(top - 1, top + height + 1))
        return min(width, height) > 0 and self.floor.issuperset(ring)

    def pools(self, scheme: str) -> list[Box]:
        width, height = self.width, self.height
        if scheme == "pool" and not self.is_small:
            left, top = (max(1 + (side > 5), side // 4) for side in (width, height))
            return [(left, top, width - 2 * left, height - 2 * top)] * (width * height > 25)
        if scheme == "boss" and width >= 11 and height >= 7:
            return [(left, self.y - 1, 2, 3 + (height + 1) % 2) for left in (1, width - 3)]
        return []

    def entrance(self) -> Iterator[PropSet]:
        yield PropSet(self.corners(0), "entrance")
        if not self.is_small:
            yield PropSet(self.top_wall(self.x - 2), "entrance", 1)
            yield PropSet(self.corners(self.height - 1), "any")

    def treasure(self) -> Iterator[PropSet]:
        yield PropSet(self.corners(0), "treasure")
        yield PropSet(self.pair(self.x - 1, self.y), "treasure", 0, solid=False)
        if not self.is_small:
            yield PropSet(self.corners(self.height - 1), "treasure")
            yield PropSet(self.four(self.x - 1, self.y - 1), "coin")

    def shrine(self) -> Iterator[PropSet]:
        if min(self.width, self.height) >= 7:
            yield PropSet(self.four(self.x - 2, self.y - 2), "pillar")
        else:
            yield PropSet(self.corners(0), "pillar")
            yield PropSet(self.corners(self.height - 1), "pillar")
        if not self.is_small:
            yield PropSet(self.pair(self.x - 1, self.y), "boss", 1, solid=False)

    def boss(self) -> Iterator[PropSet]:
        yield PropSet(self.top_wall(self.x), "throne")
        yield PropSet(self.top_wall(self.x - 1), "boss", 1, solid=False)
        if min(self.width, self.height) >= 7:
            yield from (PropSet(self.four(self.x - 2, row), "pillar") for row in range(1 + (self.y + 1) % 2, self.y, 2))
        elif self.width >= 7:
            yield PropSet(self.four(self.x - 2, 1), "pillar")
        elif self.height >= 7:
            yield PropSet(self.four(0, self.y - 1), "pillar")
        yield PropSet(self.corners(0), "boss")
        yield PropSet(self.corners(self.height - 1), "boss")

    def store(self) -> Iterator[PropSet]:
        """Heaps in two opposite corners."""
        last = self.height - 1
        for (column, row), inward in (self.corners(0)[0], 1), (self.corners(last)[-1], -1):
            yield PropSet(((column, row),), "store")
            if not self.is_small:
                yield PropSet(((column + inward, row),), "store")
                yield PropSet(((column, row + inward),), "store", 1)
            if min(self.width, self.height) >= 7:
                yield PropSet(((column + 2 * inward, row),), "store", 1)
                yield PropSet(((column + inward, row + inward),), "store")
        yield PropSet(self.corners(0)[-1:], "store", 2)
        yield from self._posts()

    def gallery(self) -> Iterator[PropSet]:
        for column in range(self.x):
            yield PropSet(self.pair(column, 0), "any", (self.x - column) // 3)
        if not self.is_small:
            yield PropSet(self.pair(self.x, self.y), "entrance", 0, solid=False)
            yield PropSet(self.corners(self.height - 1), "any", 1)
            yield from self._posts()

    def colonnade(self) -> Iterator[PropSet]:
        if self.is_small:
            yield from self.bare()
            return
        left, top = (1 + (side >= 9) for side in (self.width, self.height))
        if self.width >= self.height:
            yield from (PropSet(self.four(column, top), "pillar") for column in range(left, self.x + 1, 2))
        else:
            yield from (PropSet(self.four(left, row), "pillar") for row in range(top, self.y + 1, 2))

    def pool(self) -> Iterator[PropSet]:
        if min(self.width, self.height) >= 7:
            yield from (PropSet(self.corners(row), "any") for row in (0, self.height - 1))

    def aisle(self) -> Iterator[PropSet]:
        for row in range(self.y % 2, self.height, 2):
            yield PropSet(self.corners(row), "any", 0, solid=self.width >= 5)

    def bare(self) -> Iterator[PropSet]:
        yield PropSet(self.corners(0), "any")
        if not self.is_small:
            yield PropSet(self.corners(self.height - 1), "any")
            yield from self._posts()

    def _posts(self) -> Iterator[PropSet]:
        """So that a large hall is not an empty one."""
        if min(self.width, self.height) >= 9:
            yield PropSet(self.four(self.width // 3, self.height // 3), "pillar")
