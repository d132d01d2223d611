"""Judging and mending a maze for the youngest, whose dead ends must be seen from their junctions."""

from math import sqrt
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.graph import Graph
from mazeart.kernels.rng import Rng

LONGEST_DEAD_END: Final = 3
LONGEST_STRAIGHT: Final = 2
# The cosine of the sharpest bend that counts as going straight on.
STRAIGHT: Final = 0.9
# How far a cell's centre may lie from a line of sight that passes through it.
SIGHT: Final = 0.36
# The chance of taking a step that adds one fault, which gets the mending out of a rut.
DARING: Final = 0.35


@final
class PlacedCells:
    def __init__(self, graph: Graph, places: vec[i32], unit: i64) -> None:
        """`places` holds x and y of each cell's centre, in whole steps of which `unit` make a cell."""
        self.neighbours: Final[list[list[int]]] = [
            [graph.beyond(cell, side) for side in range(graph.sides(cell)) if graph.has(cell, side)]
            for cell in range(graph.count)
        ]
        self.places: Final = places
        self.count: Final = graph.count
        self.sight: Final = SIGHT * float(unit)

    def step(self, cell: i64, other: i64) -> tuple[i64, i64]:
        places = self.places
        return i64(places[2 * other] - places[2 * cell]), i64(places[2 * other + 1] - places[2 * cell + 1])

    def in_line(self, first: i64, second: i64, third: i64) -> bool:
        x, y = self.step(first, second)
        across, down = self.step(second, third)
        return float(x * across + y * down) > STRAIGHT * _length(x, y) * _length(across, down)

    def is_out_of_line(self, cell: i64, eye: i64, seen: i64) -> bool:
        x, y = self.step(eye, seen)
        across, down = self.step(eye, cell)
        return abs(float(down * x - across * y)) > self.sight * _length(x, y)


def _length(x: i64, y: i64) -> float:
    return sqrt(float(x * x + y * y))


@final
class TreeSpec:
    def __init__(self, placed: PlacedCells, goal: i64, fewest: i64, most: i64, pinched: vec[i32]) -> None:
        """So many choices. `pinched` holds the two cells of each door that is narrower than a corridor."""
        self.placed: Final = placed
        self.goal: Final = goal
        self.fewest: Final = fewest
        self.most: Final = most
        self.pinched: Final = pinched


@final
class Tree:
    """A perfect maze, as the next cell toward the start from each. The start has itself."""

    def __init__(self, parents: vec[i32], spec: TreeSpec) -> None:
        self.parents: Final = parents
        self.spec: Final = spec
        self.way: Final = _trail(parents, spec.goal, vec[u8]([0] * len(parents)))
        self.on_way: Final = _flags(self.way, len(parents))
        self.faults: i64 = 0
        self.faults = self._squeezes() + self._faults_of_dead_ends()

    def _tips(self) -> vec[i32]:
        is_parent = _flags(self.parents, len(self.parents))
        tips = vec[i32](capacity=len(is_parent))
        for cell in range(i64(len(is_parent))):
            if not is_parent[cell] and cell != self.spec.goal:
                tips = append(tips, i32(cell))
        return tips

    def _squeezes(self) -> i64:
        pinched = self.spec.pinched
        count: i64 = 0
        for end in range(i64(len(pinched))):
            cell = i64(pinched[end])
            if self.on_way[cell] and self.parents[cell] == pinched[end ^ 1]:
                count += 1
        return count

    def _faults_of_dead_ends(self) -> i64:
        spec, is_mouth = self.spec, vec[u8]([0] * len(self.parents))
        turnings: i64 = 0
        hidden: i64 = 0
        for tip in self._tips():
            trail = _trail(self.parents, i64(tip), self.on_way)
            mouth = i64(trail[len(trail) - 2])
            turnings += 1 - i64(is_mouth[mouth])
            is_mouth[mouth] = 1
            hidden += self._hidden(trail) + i64(i64(trail[len(trail) - 1]) == spec.goal)
        return 3 * hidden + 9 * max(max(spec.fewest - turnings, turnings - spec.most), i64(0))

    def _hidden(self, trail: vec[i32]) -> i64:
        """How many cells at the tip cannot be seen from the junction."""
        last: i64 = len(trail) - 1
        for seen in range(last - 2, -1, -1):
            for nearer in range(seen + 1, last):
                if self.spec.placed.is_out_of_line(i64(trail[nearer]), i64(trail[last]), i64(trail[seen])):
                    return seen + 1
        return 0

    def dullness(self) -> i64:
        """Long straights make a bare zigzag, a dead end of one cell is hardly a choice, and choices should be apart."""
        way, branches = self.way, vec[i32]([0] * len(self.parents))
        dullness: i64 = 0
        for tip in self._tips():
            trail = _trail(self.parents, i64(tip), self.on_way)
            cells: i64 = len(trail) - 1
            dullness += 2 if cells < 2 else max(cells - LONGEST_DEAD_END, i64(0))
            branches[i64(trail[cells])] += 1
        run: i64 = 0
        for at in range(i64(len(way))):
            is_straight = at > 1 and self.spec.placed.in_line(i64(way[at - 2]), i64(way[at - 1]), i64(way[at]))
            run = run + 1 if is_straight else 0
            dullness += i64(run > LONGEST_STRAIGHT)
            if here := i64(branches[i64(way[at])]):
                dullness += 2 * (here - 1 + i64(at > 0 and branches[i64(way[at - 1])] > 0))
        return dullness

    def rejoined(self, cell: i64, other: i64, rng: Rng) -> "Tree":
        """With a passage between these two, and a wall somewhere on the loop that it makes."""
        count: i64 = len(self.parents)
        loop = _trail(self.parents, cell, _flags(_trail(self.parents, other, vec[u8]([0] * count)), count))
        if len(loop) == 1:
            return self
        parents = self.parents[:]
        for at in range(1 + rng.below(len(loop) - 1)):
            parents[i64(loop[at])] = loop[at - 1] if at else i32(other)
        return Tree(parents, self.spec)


def _trail(parents: vec[i32], cell: i64, until: vec[u8]) -> vec[i32]:
    cells = append(vec[i32](capacity=16), i32(cell))
    while not until[cell] and i64(parents[cell]) != cell:
        cell = i64(parents[cell])
        cells = append(cells, i32(cell))
    return cells


def _flags(cells: vec[i32], count: i64) -> vec[u8]:
    flags = vec[u8]([0] * count)
    for cell in cells:
        flags[i64(cell)] = 1
    return flags


def mended(tree: Tree, links: vec[i32], tries: i64, rng: Rng) -> Tree:
    """Moves walls until no fault is left, or the tries are spent. `links` holds the two cells of each in turn."""
    best = tree
    has_walls = len(links) // 2 >= len(tree.parents)
    while tries and best.faults and has_walls:
        end = rng.below(len(links))
        cell, other = i64(links[end]), i64(links[end ^ 1])
        if i64(tree.parents[cell]) == other or i64(tree.parents[other]) == cell:
            continue
        tries -= 1
        moved = tree.rejoined(cell, other, rng)
        odds = 1.0
        for _ in range(moved.faults - tree.faults):
            odds *= DARING
        if rng.random() < odds:
            tree = moved
            best = tree if tree.faults < best.faults else best
    return best
