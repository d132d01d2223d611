"""Finding the cells where two passages can cross."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.graph import NONE, Graph
from mazeart.kernels.pieces import Pieces, permutation
from mazeart.kernels.rng import Rng

FREE: Final = 0
BARRED: Final = 1
CROSSING: Final = 2

# Cosines, in hundredths: a passage bends by at most 20 degrees, and two cross at 55 or more.
STRAIGHT: Final = 94
SKEW: Final = 57


@final
class Loom:
    """`aims` holds x and y from a cell's centre toward each of its doors, 100 long, for each end of each link."""

    def __init__(self, graph: Graph, ends: vec[i32], aims: vec[i32], kept: vec[u8], roles: vec[u8]) -> None:
        self.graph: Final = graph
        self.ends: Final = ends
        self.aims: Final = aims
        self.kept: Final = kept
        """For each link, whether it must stay a passage, over or under."""
        self.roles: Final = roles
        self.pieces: Final = Pieces(graph.count)
        for link in range(i64(len(kept))):
            if kept[link]:
                self.pieces.join(i64(ends[2 * link]), i64(ends[2 * link + 1]))

    def crossings(self, rng: Rng) -> vec[i32]:
        """As many as fit, the least disturbing first; any first few will do as well.

        Each is two links for the passage over, then two for the passage under.
        """
        found = vec[i32]()
        cells = permutation(self.graph.count, rng)
        for least_open in range(i64(2), -1, -1):
            for each in cells:
                cell = i64(each)
                if self.roles[cell] == FREE:
                    arms = self._arms(cell, least_open, rng)
                    if len(arms) and self._take(cell, arms):
                        over = 2 * rng.below(2)
                        for arm in range(i64(4)):
                            found = append(found, i32(self.graph.link(cell, i64(arms[arm ^ over]))))
        return found

    def _cosine(self, cell: i64, side: i64, other_side: i64) -> i64:
        one, other = self._aim(cell, side), self._aim(cell, other_side)
        return i64(self.aims[one] * self.aims[other] + self.aims[one + 1] * self.aims[other + 1]) // 100

    def _aim(self, cell: i64, side: i64) -> i64:
        link = self.graph.link(cell, side)
        return 4 * link + 2 * i64(i64(self.ends[2 * link]) != cell)

    def _opposite(self, cell: i64, side: i64) -> i64:
        for other in range(self.graph.sides(cell)):
            if self._cosine(cell, side, other) <= -STRAIGHT:
                return other
        return NONE

    def _arms(self, cell: i64, least_open: i64, rng: Rng) -> vec[i32]:
        """Two pairs of opposite sides. The first has that many open already, and is the kept passage if any is here."""
        graph, sides = self.graph, self.graph.sides(cell)
        kept: i64 = 0
        for side in range(sides):
            kept += i64(self.kept[graph.link(cell, side)])
        turn = rng.below(sides)
        for step in range(sides):
            one = (turn + step) % sides
            two = self._opposite(cell, one)
            if two == NONE or kept != i64(self.kept[graph.link(cell, one)] & self.kept[graph.link(cell, two)]) * 2:
                continue
            if i64(graph.is_open(cell, one)) + i64(graph.is_open(cell, two)) >= least_open:
                for later in range(sides):
                    three = (one + later) % sides
                    if -SKEW <= self._cosine(cell, one, three) <= SKEW:
                        four = self._opposite(cell, three)
                        if four != NONE:
                            return vec[i32]([i32(one), i32(two), i32(three), i32(four)])
        return vec[i32]()

    def _take(self, cell: i64, arms: vec[i32]) -> bool:
        """Makes a crossing, unless it would close a loop or could leave its neighbours cut off."""
        graph, pieces = self.graph, self.pieces
        cells = vec[i64]([graph.beyond(cell, i64(arm)) for arm in arms])
        a, b, c, d = pieces.head(cells[0]), pieces.head(cells[1]), pieces.head(cells[2]), pieces.head(cells[3])
        is_kept = self.kept[graph.link(cell, i64(arms[0]))] != 0
        if c == d or (a == b and not is_kept) or (a == c and b == d) or (a == d and b == c):
            return False
        self.roles[cell] = CROSSING
        if not self._stays_joined(cell, cells):
            self.roles[cell] = BARRED
            return False
        pieces.join(a, b)
        pieces.join(c, d)
        for side in range(graph.sides(cell)):
            self.roles[graph.beyond(cell, side)] = BARRED
        return True

    def _stays_joined(self, cell: i64, arms: vec[i64]) -> bool:
        for side in range(self.graph.sides(cell)):
            other = self.graph.beyond(cell, side)
            if other not in arms and not self._reaches(other, arms):
                return False
        return self._reaches(arms[0], arms[2:]) or self._reaches(arms[1], arms[2:])

    def _reaches(self, cell: i64, targets: vec[i64]) -> bool:
        """Whether a target is next to the cell, or one step on; that step is then saved from becoming a crossing."""
        graph = self.graph
        for target in targets:
            if graph.side_to(cell, target) != NONE:
                return True
        for side in range(graph.sides(cell)):
            between = graph.beyond(cell, side)
            for target in targets:
                if self.roles[between] != CROSSING and graph.side_to(between, target) != NONE:
                    self.roles[between] = BARRED
                    return True
        return False
