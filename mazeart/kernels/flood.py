"""Breadth-first search: distances and shortest ways."""

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.graph import NONE, ROOT, UNREACHED, Graph


def flood(graph: Graph, sources: vec[i32], until: i64, through_walls: bool) -> vec[i32]:
    """Cells in order of distance from the sources, stopping at `until`. The graph's trail leads back from each."""
    graph.forget()
    order = vec[i32](capacity=graph.count)
    for source in sources:
        graph.trail[i64(source)] = ROOT
        order = append(order, source)
    done: i64 = 0
    while done < len(order) and i64(order[done]) != until:
        cell = i64(order[done])
        done += 1
        for side in range(graph.sides(cell)):
            if graph.has(cell, side) if through_walls else graph.is_open(cell, side):
                other = graph.beyond(cell, side)
                if graph.trail[other] == UNREACHED:
                    graph.trail[other] = u8(graph.back(cell, side) + 1)
                    order = append(order, i32(other))
    return order


def distances(graph: Graph, sources: vec[i32], through_walls: bool) -> vec[i32]:
    """Steps from the nearest source to each cell, or NONE where there is no way."""
    steps = vec[i32]([NONE] * graph.count)
    for cell in flood(graph, sources, NONE, through_walls):
        behind = graph.behind(i64(cell))
        steps[i64(cell)] = i32(0) if behind == NONE else steps[behind] + 1
    return steps


def shortest_way(graph: Graph, start: i64, goal: i64) -> vec[i32]:
    """The cells from start to goal, or none where there is no way."""
    flood(graph, vec[i32]([i32(goal)]), start, False)
    way = vec[i32]()
    cell = i64(NONE) if graph.trail[start] == UNREACHED else start
    while cell != NONE:
        way = append(way, i32(cell))
        cell = graph.behind(cell)
    return way
