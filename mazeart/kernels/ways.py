"""Every way from start to goal that passes no cell twice, found on the graph of junctions."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.graph import NONE, Graph


@final
class Corridors:
    """What is left of a maze once its dead ends are filled. Each corridor is here once for each direction."""

    def __init__(self, graph: Graph, start: i64, goal: i64, bits: dict[int, int]) -> None:
        """`bits` has a bit for each cell that holds a thing."""
        degrees = _degrees(graph, start, goal)
        junctions = vec[i32]([NONE] * graph.count)
        count: i64 = 0
        for cell in range(graph.count):
            if degrees[cell] > 2 or cell in (start, goal):
                junctions[cell] = i32(count)
                count += 1
        self.goal: Final = i64(junctions[goal])
        # The first corridor holds only the start.
        self.cells = vec[i32]([i32(start)])
        self.bounds = vec[i32]([0, 1])
        """Where each corridor begins in `cells`."""
        self.arrivals = vec[i32]([junctions[start]])
        self.met = [bits.get(start, 0)]
        self.firsts = vec[i32]([1])
        """The first corridor that leaves each junction."""
        has_thing = vec[u8]([0] * graph.count)
        for thing in bits:
            has_thing[thing] = 1
        for junction in range(graph.count):
            if junctions[junction] == NONE:
                continue
            for side in range(graph.sides(junction)):
                if not (graph.is_open(junction, side) and degrees[graph.beyond(junction, side)]):
                    continue
                behind, cell, met = junction, graph.beyond(junction, side), 0
                while True:
                    self.cells = append(self.cells, i32(cell))
                    if has_thing[cell]:
                        met |= bits[cell]
                    if junctions[cell] != NONE:
                        break
                    behind, cell = cell, _onward(graph, degrees, cell, behind)
                self.bounds = append(self.bounds, i32(len(self.cells)))
                self.arrivals = append(self.arrivals, junctions[cell])
                self.met.append(met)
            self.firsts = append(self.firsts, i32(len(self.arrivals)))


def _degrees(graph: Graph, start: i64, goal: i64) -> vec[i32]:
    """How many passages each cell has that are no part of a dead end."""
    degrees = vec[i32]([0] * graph.count)
    for cell in range(graph.count):
        for side in range(graph.sides(cell)):
            if graph.is_open(cell, side):
                degrees[cell] += 1
    for first in range(graph.count):
        tip = first
        while degrees[tip] == 1 and tip != start and tip != goal:
            degrees[tip] = 0
            tip = _onward(graph, degrees, tip, NONE)
            degrees[tip] -= 1
    return degrees


def _onward(graph: Graph, degrees: vec[i32], cell: i64, behind: i64) -> i64:
    for side in range(graph.sides(cell)):
        if graph.is_open(cell, side):
            other = graph.beyond(cell, side)
            if other != behind and degrees[other]:
                return other
    # Two passages join the same two cells.
    return behind


@final
class Route:
    def __init__(self, network: Corridors, taken: vec[i32], met: int) -> None:
        self.network: Final = network
        self.taken: Final = taken
        self.met: Final = met
        """A bit for each of the things that it passes."""

    def corridors(self) -> list[tuple[int, ...]]:
        """Each runs up to and including its next junction. The first holds only the start."""
        cells, bounds = self.network.cells, self.network.bounds
        return [
            tuple([int(cell) for cell in cells[i64(bounds[i64(each)]) : i64(bounds[i64(each) + 1])]])
            for each in self.taken
        ]

    def cells(self) -> tuple[int, ...]:
        return tuple([cell for corridor in self.corridors() for cell in corridor])


@final
class Search:
    """Depth first, a few routes at a time."""

    def __init__(self, network: Corridors, steps: i64) -> None:
        count: i64 = len(network.firsts) - 1
        self.network: Final = network
        self.steps = steps
        """How many more it may take. Below 0, it has given up."""
        self.depth: i64 = 0
        self.taken: Final = vec[i32]([0] * (count + 1))
        self.ends: Final = vec[i32]([1] * (count + 1))
        """At each depth, the corridor after the last one to try."""
        self.met: Final = [0] * (count + 1)
        self.passed: Final = vec[u8]([0] * count)

    def take(self, most: i64) -> list[Route]:
        network, taken, depth = self.network, self.taken, self.depth
        found: list[Route] = []
        while len(found) < most and self.steps >= 0:
            corridor = i64(taken[depth])
            if corridor == i64(self.ends[depth]):
                if not depth:
                    break
                depth -= 1
                self.passed[i64(network.arrivals[i64(taken[depth])])] = 0
            elif not self.passed[junction := i64(network.arrivals[corridor])]:
                self.steps -= 1
                met = self.met[depth] | network.met[corridor]
                if junction != network.goal:
                    self.passed[junction] = 1
                    depth += 1
                    taken[depth], self.ends[depth] = network.firsts[junction], network.firsts[junction + 1]
                    self.met[depth] = met
                    continue
                found.append(Route(network, taken[: depth + 1], met))
            taken[depth] += 1
        self.depth = depth
        return found


def is_within(graph: Graph, cell: i64, target: i64, steps: i64) -> bool:
    """Whether one can walk there in so many steps."""
    reached = vec[u8]([0] * graph.count)
    reached[cell] = 1
    order = append(vec[i32](capacity=graph.count), i32(cell))
    done: i64 = 0
    for _ in range(steps):
        edge: i64 = len(order)
        for at in range(done, edge):
            here = i64(order[at])
            for side in range(graph.sides(here)):
                if graph.is_open(here, side) and not reached[other := graph.beyond(here, side)]:
                    reached[other] = 1
                    order = append(order, i32(other))
        done = edge
    return reached[target] != 0
