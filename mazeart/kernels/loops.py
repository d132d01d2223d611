"""Braiding: opening dead ends into loops."""

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazeart.kernels.graph import NONE, Graph
from mazeart.kernels.pieces import shuffle
from mazeart.kernels.rng import Rng


def is_dead_end(graph: Graph, cell: i64) -> bool:
    ways: i64 = 0
    for side in range(graph.sides(cell)):
        if graph.is_open(cell, side):
            ways += 1
    return ways == 1


def dead_ends(graph: Graph) -> vec[i32]:
    cells = vec[i32]()
    for cell in range(graph.count):
        if is_dead_end(graph, cell):
            cells = append(cells, i32(cell))
    return cells


def open_dead_ends(graph: Graph, cells: vec[i32], wanted: i64, rng: Rng) -> None:
    """Removes `wanted` of these dead ends, or as many as have a wall to open."""
    shuffle(cells, rng)
    for each in cells:
        cell = i64(each)
        if wanted > 0 and is_dead_end(graph, cell):
            side = _best_wall(graph, cell, wanted > 1, rng)
            if side != NONE:
                wanted -= 1 + i64(is_dead_end(graph, graph.beyond(cell, side)))
                graph.open[graph.link(cell, side)] = 1


def _best_wall(graph: Graph, cell: i64, wants_two: bool, rng: Rng) -> i64:
    """Avoids a loop around one corner, which reads as a room; then prefers to open two dead ends at once."""
    best: i64 = NONE
    best_score: i64 = -1
    for side in range(graph.sides(cell)):
        if graph.has(cell, side) and not graph.is_open(cell, side):
            other = graph.beyond(cell, side)
            score = rng.below(256) + 256 * i64(is_dead_end(graph, other) == wants_two)
            if not _is_within(graph, cell, NONE, other, 3):
                score += 512
            if score > best_score:
                best, best_score = side, score
    return best


def _is_within(graph: Graph, cell: i64, behind: i64, target: i64, steps: i64) -> bool:
    for side in range(graph.sides(cell)):
        if graph.is_open(cell, side):
            other = graph.beyond(cell, side)
            if other == target or (steps > 1 and other != behind and _is_within(graph, other, cell, target, steps - 1)):
                return True
    return False
