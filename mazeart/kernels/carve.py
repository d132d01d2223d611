"""The algorithms that need only neighbours. Each digs a spanning tree into `graph.open`."""

from librt.vecs import append, pop, vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.graph import NONE, ROOT, UNREACHED, Graph
from mazeart.kernels.pieces import Pieces, shuffle
from mazeart.kernels.rng import Rng


def _begin(graph: Graph, rng: Rng) -> i64:
    cell = rng.below(graph.count)
    graph.trail[cell] = ROOT
    return cell


def backtracker(graph: Graph, rng: Rng) -> None:
    """Digs until stuck, then walks back along its own trail, which is its only memory.

    The trail from the digger back to the first cell is the provisional digging; a cell that it has backed out of is
    final, and is never entered again.
    """
    backtrack_from(graph, _begin(graph, rng), rng)


def backtrack_from(graph: Graph, cell: i64, rng: Rng) -> None:
    graph.trail[cell] = ROOT
    while cell != NONE:
        side = graph.unreached_side(cell, rng)
        cell = graph.behind(cell) if side == NONE else graph.dig(cell, side)


def digger(graph: Graph, rng: Rng) -> None:
    """Digs until stuck, then carries on from a base point chosen at random."""
    grow(graph, vec[i32]([i32(_begin(graph, rng))]), 0, True, rng)


def growing_tree(graph: Graph, rng: Rng) -> None:
    """Carries on from the newest cell three times in four, else from any."""
    grow(graph, vec[i32]([i32(_begin(graph, rng))]), 25, False, rng)


def grow(graph: Graph, roots: vec[i32], jump_percent: i64, jumps_when_stuck: bool, rng: Rng) -> None:
    """Digs a tree from each root until they fill the grid. A jump is to a random cell that may have room left."""
    bases = vec[i32]()
    for root in roots:
        graph.trail[i64(root)] = ROOT
        bases = append(bases, root)
    left = graph.count - len(roots)
    jumps = True
    misses: i64 = 0
    while left:
        # In a huge maze, sweeping spent cells out in order is far quicker than meeting each at random.
        if misses > 64 + (len(bases) >> 5):
            bases, misses = _with_room(graph, bases, rng), 0
        newest: i64 = len(bases) - 1
        index = rng.below(newest + 1) if jumps else newest
        cell = i64(bases[index])
        side = graph.unreached_side(cell, rng)
        if side == NONE:
            bases[index] = bases[newest]
            bases, _moved = pop(bases)
            misses += i64(jumps)
            jumps = jumps or jumps_when_stuck
        else:
            bases = append(bases, i32(graph.dig(cell, side)))
            left -= 1
            jumps = rng.below(100) < jump_percent


def _with_room(graph: Graph, cells: vec[i32], rng: Rng) -> vec[i32]:
    kept = vec[i32]()
    for cell in cells:
        if graph.unreached_side(i64(cell), rng) != NONE:
            kept = append(kept, cell)
    return kept


def hunt_and_kill(graph: Graph, rng: Rng) -> None:
    """Digs until stuck, then hunts onward from there for an undug cell that touches the maze.

    No ground is hunted over twice: the hunt leaps dug cells, and rather than cross untouched ground it returns to
    the oldest cell that still has room.
    """
    leaps = vec[i32]([1] * graph.count)
    cell = _begin(graph, rng)
    dug = vec[i32]([i32(cell)], capacity=graph.count)
    oldest: i64 = 0
    while len(dug) < graph.count:
        side = graph.unreached_side(cell, rng)
        if side == NONE:
            found = _next_undug(graph, cell, leaps)
            inward = graph.side_where(found, True, rng)
            if inward != NONE:
                cell, side = graph.beyond(found, inward), graph.back(found, inward)
        while side == NONE:
            cell = i64(dug[oldest])
            side = graph.unreached_side(cell, rng)
            oldest += i64(side == NONE)
        cell = graph.dig(cell, side)
        dug = append(dug, i32(cell))


def _next_undug(graph: Graph, cell: i64, leaps: vec[i32]) -> i64:
    """After the last cell comes the first."""
    count = graph.count
    cell = (cell + 1) % count
    while graph.trail[cell] != UNREACHED:
        ahead = (cell + i64(leaps[cell])) % count
        if graph.trail[ahead] != UNREACHED:
            leaps[cell] += leaps[ahead]
        cell = (cell + i64(leaps[cell])) % count
    return cell


def kruskal(graph: Graph, rng: Rng) -> None:
    """Opens walls in random order wherever they part two pieces."""
    # Each wall is a cell and a side in one number. Only a table needs room for more than four sides.
    most: i64 = 1
    for cell in range(graph.count):
        most = max(most, graph.sides(cell))
    walls = vec[i32](capacity=len(graph.open))
    for cell in range(graph.count):
        for side in range(graph.sides(cell)):
            if graph.has(cell, side) and graph.beyond(cell, side) > cell:
                walls = append(walls, i32(cell * most + side))
    shuffle(walls, rng)
    pieces = Pieces(graph.count)
    for wall in walls:
        cell = i64(wall) // most
        side = i64(wall) - cell * most
        if pieces.join(cell, graph.beyond(cell, side)):
            graph.open[graph.link(cell, side)] = 1


def prim(graph: Graph, rng: Rng) -> None:
    """Opens a random wall between the maze so far and the rest."""
    walls = vec[i64]()
    cell = _begin(graph, rng)
    for _dug in range(graph.count - 1):
        for side in range(graph.sides(cell)):
            if graph.has(cell, side) and graph.trail[graph.beyond(cell, side)] == UNREACHED:
                walls = append(walls, cell << 8 | side)
        while True:
            index = rng.below(len(walls))
            wall = walls[index]
            walls[index] = walls[len(walls) - 1]
            walls, _moved = pop(walls)
            if graph.trail[graph.beyond(wall >> 8, wall & 255)] == UNREACHED:
                break
        cell = graph.dig(wall >> 8, wall & 255)


def wilson(graph: Graph, rng: Rng) -> None:
    """Walks at random from each cell until it meets the maze, and digs that walk without its loops."""
    _begin(graph, rng)
    left_by = vec[u8]([0] * graph.count)
    for first in range(graph.count):
        cell = first
        while graph.trail[cell] == UNREACHED:
            side = graph.any_side(cell, rng)
            left_by[cell] = u8(side)
            cell = graph.beyond(cell, side)
        cell = first
        while graph.trail[cell] == UNREACHED:
            side = i64(left_by[cell])
            graph.trail[cell] = u8(side + 1)
            graph.open[graph.link(cell, side)] = 1
            cell = graph.beyond(cell, side)


def aldous_broder(graph: Graph, rng: Rng) -> None:
    """Walks at random, and digs whenever it steps into a cell for the first time."""
    cell = _begin(graph, rng)
    for _dug in range(graph.count - 1):
        side = graph.any_side(cell, rng)
        while graph.trail[other := graph.beyond(cell, side)] != UNREACHED:
            cell = other
            side = graph.any_side(cell, rng)
        cell = graph.dig(cell, side)
