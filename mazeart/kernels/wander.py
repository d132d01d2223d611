"""Laying a solution that wanders over the whole grid and leaves room beside itself for decoys.

The grid is split into patches, each a small tree. The way passes through most patches once.
"""

from typing import Final

from librt.vecs import append, pop, vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.carve import backtrack_from, grow
from mazeart.kernels.flood import flood, shortest_way
from mazeart.kernels.graph import NONE, Graph, closed, table
from mazeart.kernels.pieces import permutation
from mazeart.kernels.rng import Rng

# Patches that grow like this give a way that turns as often as its decoys do.
JUMP_PERCENT: Final = 35


def lay_way(graph: Graph, start: i64, goal: i64, patch_size: i64, rng: Rng) -> vec[i32]:
    """Digs the way, and nothing else, and returns its cells."""
    seeds = vec[i32]([i32(start), i32(goal)])
    cells = permutation(graph.count, rng)
    for index in range(graph.count // patch_size):
        if i64(cells[index]) != start and i64(cells[index]) != goal:
            seeds = append(seeds, cells[index])
    grow(graph, seeds, JUMP_PERCENT, True, rng)
    patches, doors = _patches(graph, seeds, cells)
    # The start's patch is 0 and the goal's is 1, so the trail leads from one to the other.
    backtrack_from(patches, 1, rng)
    _take_in_more(patches, rng)
    patch: i64 = 0
    while patch != 1:
        graph.open[i64(doors[patches.link(patch, i64(patches.trail[patch]) - 1)])] = 1
        patch = patches.behind(patch)
    way = shortest_way(graph, start, goal)
    for link in range(i64(len(graph.open))):
        graph.open[link] = 0
    for index in range(i64(len(way)) - 1):
        graph.open[graph.link(i64(way[index]), graph.side_to(i64(way[index]), i64(way[index + 1])))] = 1
    graph.forget()
    return way


def _patches(graph: Graph, seeds: vec[i32], cells: vec[i32]) -> tuple[Graph, vec[i32]]:
    """Which patches touch, and for each such pair the first link between them that `cells` comes to."""
    patch_of = vec[i32]([0] * graph.count)
    count: i64 = len(seeds)
    for index in range(count):
        patch_of[i64(seeds[index])] = i32(index)
    for each in flood(graph, seeds, NONE, False)[count:]:
        patch_of[i64(each)] = patch_of[graph.behind(i64(each))]
    ends, doors = vec[i32](), vec[i32]()
    seen: set[int] = set()
    for each in cells:
        cell = i64(each)
        for side in range(graph.sides(cell)):
            if graph.has(cell, side):
                one, other = patch_of[cell], patch_of[graph.beyond(cell, side)]
                if one < other and (pair := i64(one) * count + i64(other)) not in seen:
                    seen.add(pair)
                    ends = append(append(ends, one), other)
                    doors = append(doors, i32(graph.link(cell, side)))
    return table(count, ends, closed(len(doors))), doors


def _take_in_more(patches: Graph, rng: Rng) -> None:
    """Bends the trail from patch 0 to patch 1 through patches beside it, for as long as there are any."""
    visited = vec[u8]([0] * patches.count)
    visited[1] = 1
    bendable = vec[i32]()
    patch: i64 = 0
    while patch != 1:
        visited[patch] = 1
        bendable = append(bendable, i32(patch))
        patch = patches.behind(patch)
    while len(bendable):
        index = rng.below(len(bendable))
        added = _bend(patches, i64(bendable[index]), visited)
        if added == NONE:
            bendable[index] = bendable[len(bendable) - 1]
            bendable, _moved = pop(bendable)
        else:
            bendable = append(bendable, i32(added))


def _bend(patches: Graph, patch: i64, visited: vec[u8]) -> i64:
    following = patches.behind(patch)
    for side in range(patches.sides(patch)):
        beside = patches.beyond(patch, side)
        onward = patches.side_to(beside, following)
        if not visited[beside] and onward != NONE:
            visited[beside] = 1
            patches.trail[patch] = u8(side + 1)
            patches.trail[beside] = u8(onward + 1)
            return beside
    return NONE
