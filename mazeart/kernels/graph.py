"""The one neighbour accessor that every maze algorithm is written over.

A cell's sides are numbered from 0. On a lattice they are north, east, south and west, found from offsets and a
mask byte a cell; any other grid has a table.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.rng import Rng

NONE: Final = -1
MOST_SIDES: Final = 250

# What `Graph.trail` holds for a cell, unless it is 1 + the side that leads back to where the cell was reached from.
UNREACHED: Final = 0
ROOT: Final = 255

# One draw of twelve picks evenly from one, two, three or four sides.
DRAWS: Final = 12


def _picks() -> vec[i32]:
    """For each draw and each mask of four sides, one of those sides."""
    choices = [[side for side in range(4) if mask >> side & 1] or [NONE] for mask in range(16)]
    return vec[i32]([sides[draw % len(sides)] for draw in range(DRAWS) for sides in choices])


PICKS: Final = _picks()


@final
class Graph:
    """Build one with `lattice` or `table`."""

    def __init__(self, count: i64, width: i64, masks: vec[u8], open: vec[u8]) -> None:
        arc_count: i64 = 0 if width else 2 * len(open)
        self.count: Final = count
        self.width: Final = width
        """0 for a table."""
        self.masks: Final = masks
        """On a lattice, bits 0 to 3 say which sides a cell has."""
        self.picks: Final = PICKS
        self.steps: Final = vec[i64]([-width, 1, width, -1])
        self.link_steps: Final = vec[i64]([count - width, 0, count, -1])
        offset_count: i64 = 0 if width else count + 1
        self.first: Final = vec[i32]([0] * offset_count)
        self.targets: Final = vec[i32]([0] * arc_count)
        self.links: Final = vec[i32]([0] * arc_count)
        self.backs: Final = vec[i32]([0] * arc_count)
        # A spare row lets a lattice look past its edge before it applies the mask.
        self.trail: Final = vec[u8]([UNREACHED] * (count + width))
        self.open: Final = open
        """For each link, 1 once it is dug. A lattice has a link east of every cell, then one south of every cell."""

    def sides(self, cell: i64) -> i64:
        return i64(4) if self.width else i64(self.first[cell + 1] - self.first[cell])

    def has(self, cell: i64, side: i64) -> bool:
        return self.width == 0 or (i64(self.masks[cell]) >> side) & 1 == 1

    def is_open(self, cell: i64, side: i64) -> bool:
        return self.has(cell, side) and self.open[self.link(cell, side)] != 0

    def beyond(self, cell: i64, side: i64) -> i64:
        return cell + self.steps[side] if self.width else i64(self.targets[i64(self.first[cell]) + side])

    def link(self, cell: i64, side: i64) -> i64:
        return cell + self.link_steps[side] if self.width else i64(self.links[i64(self.first[cell]) + side])

    def back(self, cell: i64, side: i64) -> i64:
        """The same side, as the cell beyond numbers it."""
        return side ^ 2 if self.width else i64(self.backs[i64(self.first[cell]) + side])

    def side_to(self, cell: i64, other: i64) -> i64:
        """The side that two cells share, or NONE."""
        for side in range(self.sides(cell)):
            if self.has(cell, side) and self.beyond(cell, side) == other:
                return side
        return NONE

    def any_side(self, cell: i64, rng: Rng) -> i64:
        if self.width:
            return i64(self.picks[rng.below(DRAWS) * 16 + i64(self.masks[cell])])
        return rng.below(self.sides(cell))

    def unreached_side(self, cell: i64, rng: Rng) -> i64:
        """A random side with an unreached cell beyond it, or NONE."""
        width = self.width
        if width == 0:
            return self.side_where(cell, False, rng)
        # Subtracting 1 sets the high bits only where the trail holds 0, which spares four unpredictable branches.
        north = (i64(self.trail[cell - width]) - 1) & 256
        east = (i64(self.trail[cell + 1]) - 1) & 512
        south = (i64(self.trail[cell + width]) - 1) & 1024
        west = (i64(self.trail[cell - 1]) - 1) & 2048
        mask = ((north | east | south | west) >> 8) & i64(self.masks[cell])
        return i64(self.picks[rng.below(DRAWS) * 16 + mask]) if mask else i64(NONE)

    def side_where(self, cell: i64, reached: bool, rng: Rng) -> i64:
        """A random side whose cell has, or has not, been reached; or NONE."""
        chosen: i64 = NONE
        seen: i64 = 0
        for side in range(self.sides(cell)):
            if self.has(cell, side) and (self.trail[self.beyond(cell, side)] != UNREACHED) == reached:
                seen += 1
                if seen == 1 or rng.below(seen) == 0:
                    chosen = side
        return chosen

    def dig(self, cell: i64, side: i64) -> i64:
        """Opens a side, and returns the cell beyond with its trail pointing back."""
        other = self.beyond(cell, side)
        self.open[self.link(cell, side)] = 1
        self.trail[other] = u8(self.back(cell, side) + 1)
        return other

    def behind(self, cell: i64) -> i64:
        """The cell that this one was reached from, or NONE."""
        mark = i64(self.trail[cell])
        return i64(NONE) if mark == ROOT else self.beyond(cell, mark - 1)

    def forget(self) -> None:
        for cell in range(self.count):
            self.trail[cell] = UNREACHED


def lattice(width: i64, height: i64, open: vec[u8]) -> Graph:
    """Square cells, row by row."""
    count = width * height
    masks = vec[u8]([15] * count)
    for column in range(width):
        masks[column] &= 14
        masks[count - 1 - column] &= 11
    for row in range(height):
        masks[row * width] &= 7
        masks[row * width + width - 1] &= 13
    return Graph(count, width, masks, open)


def closed(link_count: i64) -> vec[u8]:
    return vec[u8]([0] * link_count)


def table(count: i64, ends: vec[i32], open: vec[u8]) -> Graph:
    """`ends` holds the two cells of each link in turn. No cell has more than MOST_SIDES."""
    arc_count: i64 = len(ends)
    graph = Graph(count, 0, vec[u8](), open)
    filled = vec[i32]([0] * count)
    sides = vec[i32]([0] * arc_count)
    for end in range(arc_count):
        cell = i64(ends[end])
        sides[end] = filled[cell]
        filled[cell] += 1
    for cell in range(count):
        graph.first[cell + 1] = graph.first[cell] + filled[cell]
    for end in range(arc_count):
        arc = i64(graph.first[i64(ends[end])] + sides[end])
        graph.targets[arc] = ends[end ^ 1]
        graph.links[arc] = i32(end >> 1)
        graph.backs[arc] = sides[end ^ 1]
    return graph
