"""A graph as each node's list of neighbours, and the ways across it."""

from collections.abc import Iterable, Mapping, Sequence

Neighbours = Sequence[Sequence[int]]


def neighbours_of(count: int, edges: Iterable[Iterable[int]]) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for one, other in edges:
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours


def spread(neighbours: Neighbours, sources: Iterable[int]) -> dict[int, int]:
    """For each node that is reached, nearest first, the node before it. A source has itself."""
    before = {node: node for node in sources}
    queue = list(before)
    for node in queue:
        for other in neighbours[node]:
            if other not in before:
                before[other] = node
                queue.append(other)
    return before


def way_back(before: Mapping[int, int], node: int) -> list[int]:
    """From a node to its source in a `spread`."""
    way = [node]
    while before[way[-1]] != way[-1]:
        way.append(before[way[-1]])
    return way


def steps_in(before: Mapping[int, int]) -> dict[int, int]:
    """From each node of a `spread` to its source."""
    steps: dict[int, int] = {}
    for node, earlier in before.items():
        steps[node] = steps.get(earlier, -1) + 1
    return steps


class Branches:
    """The rest of a graph, as it hangs from one way through it."""

    def __init__(self, neighbours: Neighbours, way: Sequence[int]) -> None:
        before = spread(neighbours, way)
        self.depth = steps_in(before)
        """For each node, the steps from the way."""
        self.turning = {node: step for step, node in enumerate(way)}
        """For each node, the step of the way at which one turns off for it."""
        for node, earlier in before.items():
            self.turning[node] = self.turning[earlier]
