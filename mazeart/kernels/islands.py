"""Walling an arena's posts together into small islands.

The field has 2W+1 by 2H+1 places, row by row. Only its left half is walled, up to the middle column, and the right
half is taken to mirror it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.pieces import Pieces
from mazeart.kernels.rng import Rng

# The posts of an island that may join the outer wall.
LONGEST_SPUR: Final = 2


@final
class Islands:
    def __init__(self, walls: vec[u8], width: i64, built: vec[i32]) -> None:
        """`built` has the links that are walls already."""
        self.walls: Final = walls
        self.width: Final = width
        self.middle: Final = width >> 1
        self.pieces: Final = Pieces(len(walls))
        self.central: Final = vec[u8]([0] * len(walls))
        """For an island's head, whether the island reaches the middle, and so is one with its mirror image."""
        for place in range(self.middle, len(walls), width):
            self.central[place] = 1
        for link in built:
            self._wall_up(i64(link))

    def grow(self, links: vec[i32], largest: i64, rng: Rng) -> None:
        """Walls the links in turn, up to islands of the `largest` number of posts; then those of any lone posts."""
        for link in links:
            one, other = self._island(i64(link), -1), self._island(i64(link), 1)
            smaller = min(self._size(one), self._size(other))
            fits = self._size(one) + self._size(other) <= largest or (
                self._has_outer_wall(one, other) and smaller <= LONGEST_SPUR and rng.below(3) == 0
            )
            if fits:
                self._wall_if_harmless(i64(link), one, other)
        for link in links:
            if not self.walls[i64(link)]:
                one, other = self._island(i64(link), -1), self._island(i64(link), 1)
                if min(self._size(one), self._size(other)) == 1:
                    self._wall_if_harmless(i64(link), one, other)

    def _wall_if_harmless(self, link: i64, one: i64, other: i64) -> None:
        if not self._closes_ring(link, one, other) and self._keeps_two_ways(link, -1) and self._keeps_two_ways(link, 1):
            self._wall_up(link)

    def _wall_up(self, link: i64) -> None:
        one, other = self._island(link, -1), self._island(link, 1)
        self.pieces.join(one, other)
        self.walls[link] = 1
        if self.central[one] or self.central[other] or self._is_on_middle(link):
            self.central[self.pieces.head(one)] = 1

    def _closes_ring(self, link: i64, one: i64, other: i64) -> bool:
        """By itself or with its mirror image."""
        if not self._is_on_middle(link):
            return one == other or (self.central[one] != 0 and self.central[other] != 0)
        # Across the middle an island meets its own image; along it, two islands that are their own.
        if self._lies_across(link):
            return self.central[one] != 0
        return one == other or (self._has_outer_wall(one, other) and min(self._size(one), self._size(other)) > 1)

    def _keeps_two_ways(self, link: i64, side: i64) -> bool:
        """Of the cell on one side of a link, -1 or 1."""
        cell = link + side * self.width if self._lies_across(link) else self._beside(link, side)
        walled = self.walls[cell - 1] + self.walls[self._beside(cell, 1)]
        walled += self.walls[cell - self.width] + self.walls[cell + self.width]
        # A cell on the middle loses the mirrored link too.
        return walled == 0 or (walled == 1 and (self._is_on_middle(link) or not self._is_on_middle(cell)))

    def _island(self, link: i64, end: i64) -> i64:
        """The head of the island at one end of a link, -1 or 1."""
        return self.pieces.head(self._beside(link, end) if self._lies_across(link) else link + end * self.width)

    def _beside(self, place: i64, side: i64) -> i64:
        """To the left for -1, or to the right for 1. Past the middle, the mirror image stands in."""
        return place - 1 if self._is_on_middle(place) else place + side

    def _size(self, island: i64) -> i64:
        return -i64(self.pieces.above[island])

    def _has_outer_wall(self, one: i64, other: i64) -> bool:
        outer = self.pieces.head(0)
        return one == outer or other == outer

    def _lies_across(self, link: i64) -> bool:
        return link % self.width & 1 == 1

    def _is_on_middle(self, place: i64) -> bool:
        return place % self.width == self.middle
