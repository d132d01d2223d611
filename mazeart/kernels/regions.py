"""Parting a graph: into its connected pieces, or among sources that grow at once."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazeart.kernels.graph import NONE, Graph
from mazeart.kernels.rng import Rng


def pieces_of(graph: Graph) -> vec[i32]:
    """For each cell, the lowest cell that it is joined to."""
    lowest = vec[i32]([NONE] * graph.count)
    stack = vec[i32]([0] * graph.count)
    for first in range(graph.count):
        if lowest[first] != NONE:
            continue
        lowest[first] = stack[0] = i32(first)
        height: i64 = 1
        while height:
            height -= 1
            cell = i64(stack[height])
            for side in range(graph.sides(cell)):
                if graph.is_open(cell, side) and lowest[other := graph.beyond(cell, side)] == NONE:
                    lowest[other] = i32(first)
                    stack[height] = i32(other)
                    height += 1
    return lowest


@final
class Growth:
    """Each list has NONE for a cell that is not reached."""

    def __init__(self, graph: Graph, sources: vec[i32], rng: Rng | None) -> None:
        """With an `rng` the edge grows unevenly, so that ways wander. Without, they are shortest."""
        source = vec[i32]([NONE] * graph.count)
        before = vec[i32]([NONE] * graph.count)
        steps = vec[i32]([NONE] * graph.count)
        order = vec[i32](capacity=graph.count)
        for each in sources:
            source[i64(each)], steps[i64(each)] = each, 0
            order = append(order, each)
        done: i64 = 0
        while done < len(order):
            if rng is not None:
                place = done + rng.below((len(order) - done + 1) >> 1)
                order[done], order[place] = order[place], order[done]
            cell = i64(order[done])
            done += 1
            for side in range(graph.sides(cell)):
                if graph.is_open(cell, side) and source[other := graph.beyond(cell, side)] == NONE:
                    source[other], before[other], steps[other] = source[cell], i32(cell), steps[cell] + 1
                    order = append(order, i32(other))
        self.source: Final = source
        self.before: Final = before
        self.steps: Final = steps
