"""The algorithms that need rows and columns. Cells are numbered row by row, `width` to a row.

Neighbours in a row are always linked. Of two such neighbours, at least one is linked to the cell below it: on
a grid of triangles, only one is.
"""

from librt.vecs import append, pop, vec
from mypy_extensions import i64, u8

from mazeart.kernels.graph import NONE, Graph
from mazeart.kernels.pieces import Pieces, permutation, shuffle
from mazeart.kernels.rng import Rng


def _side_among(graph: Graph, cell: i64, low: i64, high: i64, rng: Rng) -> i64:
    """A random side that leads to a cell from `low` up to `high`, or NONE."""
    chosen: i64 = NONE
    seen: i64 = 0
    for side in range(graph.sides(cell)):
        if graph.has(cell, side) and low <= graph.beyond(cell, side) < high:
            seen += 1
            if seen == 1 or rng.below(seen) == 0:
                chosen = side
    return chosen


def _open(graph: Graph, cell: i64, side: i64) -> bool:
    if side != NONE:
        graph.open[graph.link(cell, side)] = 1
    return side != NONE


def _open_east(graph: Graph, cell: i64) -> None:
    _open(graph, cell, graph.side_to(cell, cell + 1))


def binary_tree(graph: Graph, width: i64, rng: Rng) -> None:
    """Each cell opens to the west or the north."""
    cell: i64 = 1
    while cell < graph.count:
        if not _open(graph, cell, _side_among(graph, cell, 0, cell, rng)):
            # A triangle at the start of a row has neither, so it goes north through its neighbour.
            _open_east(graph, cell)
            cell += 1
            _open(graph, cell, graph.side_to(cell, cell - width))
        cell += 1


def sidewinder(graph: Graph, width: i64, rng: Rng) -> None:
    """Digs each row in runs, and opens one cell of each run to the north."""
    row: i64 = 0
    while row < graph.count:
        run = row
        for cell in range(row, row + width):
            is_last = cell == row + width - 1
            if row and (is_last or rng.below(2) == 0) and _open_north(graph, run, cell + 1 - run, row, rng):
                run = cell + 1
            elif not is_last:
                _open_east(graph, cell)
            elif row:
                _open_east(graph, run - 1)
        row += width


def _open_north(graph: Graph, run: i64, length: i64, row: i64, rng: Rng) -> bool:
    offset = rng.below(length)
    for tried in range(length):
        cell = run + (offset + tried) % length
        if _open(graph, cell, _side_among(graph, cell, 0, row, rng)):
            return True
    return False


def eller(graph: Graph, width: i64, rng: Rng) -> None:
    """Makes a row at a time: joins some neighbours that are still apart, then takes every piece down a row."""
    pieces = Pieces(graph.count)
    columns = permutation(width, rng)
    # A piece's head holds the row's stamp once the piece has gone down. Rows take two stamps in turn.
    stamps = vec[u8]([0] * graph.count)
    stamp: u8 = 1
    row: i64 = 0
    while row < graph.count:
        below = row + width
        for cell in range(row, below - 1):
            if (below == graph.count or rng.below(2) == 0) and pieces.join(cell, cell + 1):
                _open_east(graph, cell)
        if below == graph.count:
            return
        shuffle(columns, rng)
        for column in columns:
            cell = row + i64(column)
            if stamps[pieces.head(cell)] != stamp or rng.below(3) == 0:
                side = _side_among(graph, cell, below, graph.count, rng)
                if side != NONE and pieces.join(cell, graph.beyond(cell, side)):
                    _open(graph, cell, side)
                    stamps[pieces.head(cell)] = stamp
        for cell in range(row, below):
            # A triangle with no way down goes through its neighbour.
            if stamps[pieces.head(cell)] != stamp:
                west = min(cell, below - 2)
                pieces.join(west, west + 1)
                _open_east(graph, west)
                stamps[pieces.head(cell)] = stamp
        stamp = 3 - stamp
        row = below


def division(graph: Graph, width: i64, rng: Rng) -> None:
    """Cuts a room in two with a wall that has one door, then each half, until only corridors are left."""
    # One column of triangles would fall apart.
    narrowest: i64 = 1
    if width > 1 and min(graph.side_to(0, width), graph.side_to(1, width + 1)) == NONE:
        narrowest = 2
    rooms = vec[i64]([0, width, graph.count // width])
    while len(rooms):
        rooms, down = pop(rooms)
        rooms, across = pop(rooms)
        rooms, corner = pop(rooms)
        if down == 1:
            for cell in range(corner, corner + across - 1):
                _open_east(graph, cell)
        elif across >= 2 * narrowest and rng.below(across + narrowest * down) < across:
            cut = narrowest + rng.below(across - 2 * narrowest + 1)
            _open_east(graph, corner + rng.below(down) * width + cut - 1)
            rooms = _with_room(_with_room(rooms, corner, cut, down), corner + cut, across - cut, down)
        else:
            cut = 1 + rng.below(down - 1)
            above, door = corner + (cut - 1) * width, rng.below(across)
            if graph.side_to(above + door, above + door + width) == NONE:
                door = door - 1 if door else door + 1
            _open(graph, above + door, graph.side_to(above + door, above + door + width))
            rooms = _with_room(_with_room(rooms, corner, across, cut), above + width, across, down - cut)


def _with_room(rooms: vec[i64], corner: i64, across: i64, down: i64) -> vec[i64]:
    return append(append(append(rooms, corner), across), down)
