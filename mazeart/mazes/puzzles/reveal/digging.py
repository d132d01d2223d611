"""A way that fills a picture, and wrong turns round it that look just the same."""

import numpy as np

from mazeart.grids.arrays import Numbers, components
from mazeart.grids.base import Flags, Indices
from mazeart.grids.square import SquareGrid
from mazeart.kernels.pieces import Pieces, permutation, span
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.graphs import to_array, to_flags, to_vec
from mazeart.mazes.puzzles.reveal.picture import WHOLE
from mazeart.mazes.puzzles.reveal.strands import BARRED, CellStrands, Worth
from mazeart.mazes.puzzles.reveal.thread import parts_of, thread

# What covering a cell gains: one of the picture, one outside it, and what each of the nine round it adds.
_INSIDE, _OUTSIDE, _DEPTH = 26, -30, 3
# Filling a narrow gap would run two letters together, or close an eye.
_IN_A_GAP = 22
_HEATS = (12, 10, 8, 7, 6, 5, 5, 5)
_COOLING = (5, 5, 4, 3, 2, 1)
# Sweeps at each heat. A large picture has detail to spare, so it gets fewer.
_MOST_SWEEPS, _LEAST_SWEEPS, _SWEPT_CELLS = 16, 6, 80_000
# After each try, the overlap in percent that is good enough.
_ENOUGH = (92, 91, 91, 90, 90, 89, 89, 88, 88, 88)
_RETRIED_CELLS = 10_000
# A part that is this many times smaller than the picture will not be missed.
_SPECK = 100
_REACHES = (1, 1, 1, 2, 2, 2, 3, 3, 4, 6)
_LEAST_STRAY, _LEAST_WRONG_TURN = 6, 30


def drawn_way(grid: SquareGrid, cover: Numbers, ends: Ends | None, rng: Rng) -> tuple[CellStrands, Ends] | None:
    """The truest of a few tries, unless each leaves out a part. `cover` says how much of each cell the picture has."""
    is_in = (2 * cover > WHOLE).ravel()
    parts = parts_of(grid, is_in)
    best, truest = None, 0
    for enough in _ENOUGH if parts else ():
        line, placed = thread(grid, parts, ends, rng)
        way = _grown(grid, cover, line, rng)
        on_way = way.covered.ravel()
        overlap = 100 * int((on_way & is_in).sum()) // int((on_way | is_in).sum())
        missed = [part for part in parts if 2 * on_way[part].sum() < len(part)]
        if overlap > truest and all(_SPECK * len(part) < is_in.sum() for part in missed):
            best, truest = (way, placed), overlap
        if truest >= enough or (best and grid.cell_count > _RETRIED_CELLS):
            break
    return best


def _grown(grid: SquareGrid, cover: Numbers, line: Indices, rng: Rng) -> CellStrands:
    is_in = 2 * cover > WHOLE
    worth = _OUTSIDE + (_INSIDE - _OUTSIDE) * cover // WHOLE + _DEPTH * is_in * _around(is_in * 1).sum(axis=0)
    worth = (worth - _IN_A_GAP * _gaps(is_in)).astype(np.int16)
    strands = CellStrands(grid.height, grid.width, rng)
    strands.lay(line)
    # Left free, the thread could take a short cut and leave a part behind.
    strands.settle(worth, _swept(grid, _HEATS), reconnect=True, pinned=strands.covered & ~is_in)
    numbers = strands.join(grid.links)
    for reach in _REACHES:
        between = _between_strands(numbers, strands.covered, reach)
        if not between.any():
            break
        strands.settle(np.where(between, _INSIDE, worth).astype(np.int16), [8] * 3 * reach, reconnect=False)
        numbers = strands.join(grid.links)
    strands.sides[numbers != numbers.flat[line[0]]] = 0
    strands.settle(worth, _swept(grid, _COOLING), reconnect=False)
    return strands


def with_wrong_turns(grid: SquareGrid, way: CellStrands, length: int, rng: Rng) -> Flags:
    """The passages of a perfect maze. The rest is covered as the picture was, and cut about every `length` cells."""
    worth: Worth = np.where(way.covered, BARRED, _INSIDE + 9 * _DEPTH).astype(np.int16)
    rest = CellStrands(grid.height, grid.width, rng, like=way)
    rest.settle(worth, _swept(grid, _HEATS)[::2], reconnect=True)
    rest.join(grid.links)
    rest.settle(worth, _swept(grid, _COOLING)[::2], reconnect=False)

    links, on_way = grid.links, way.covered.ravel()
    order = to_array(permutation(grid.link_count, rng))
    corridors = order[rest.passages()[order]]
    # A cut beside the way makes a choice for the solver.
    choices = int(on_way.sum()) // length + 1
    is_beside = _around(way.covered * 1)[1::2].any(axis=0).ravel()[links[corridors]].any(axis=1)
    is_cut = is_beside & (np.cumsum(is_beside) <= min(choices, len(corridors) // _LEAST_WRONG_TURN))
    is_cut[len(corridors) - max(len(corridors) // length - choices, 0) :] = True
    cut, corridors = corridors[is_cut], corridors[~is_cut]
    dug = _spanned(grid, np.concatenate([np.flatnonzero(way.passages()), corridors]))
    order = order[~np.isin(order, cut, kind="table")]
    _join_loose_ends(links, dug, order[~on_way[links[order]].any(axis=1)])
    # A door at a corridor's end spares a dead end, and one from the way breaks the wall along the picture's edge.
    is_end = np.bincount(links[dug].ravel(), minlength=grid.cell_count) < 2
    rank = 2 * ~(is_end & ~on_way)[links[order]].any(axis=1) + ~on_way[links[order]].any(axis=1)
    return _spanned(grid, np.concatenate([np.flatnonzero(dug), order[np.argsort(rank, kind="stable")], cut]))


def _join_loose_ends(links: Indices, dug: Flags, spare: Indices) -> None:
    """Makes corridors of the cells that no strand covers."""
    count = int(links.max()) + 1
    degrees, numbers = np.bincount(links[dug].ravel(), minlength=count), components(count, links[dug])
    spare, pieces = spare[(degrees[links[spare]] < 2).all(axis=1)], Pieces(count)
    for link, (one, other) in zip(spare.tolist(), links[spare].tolist(), strict=True):
        if degrees[one] < 2 and degrees[other] < 2 and pieces.join(int(numbers[one]), int(numbers[other])):
            dug[link] = True
            degrees[one] += 1
            degrees[other] += 1


def _spanned(grid: SquareGrid, order: Numbers) -> Flags:
    dug = np.zeros(grid.link_count, np.bool_)
    dug[order[to_flags(span(grid.cell_count, to_vec(grid.links[order])))]] = True
    return dug


def _swept(grid: SquareGrid, heats: tuple[int, ...]) -> list[int]:
    sweeps = min(max(_SWEPT_CELLS // grid.cell_count, _LEAST_SWEEPS), _MOST_SWEEPS)
    return [heat for heat in heats for _ in range(sweeps)]


def _between_strands(numbers: Numbers, covered: Flags, reach: int) -> Flags:
    """The cells that have two strands within reach. The further that is, the longer a strand must be to count."""
    counts = np.bincount(numbers.ravel())[numbers] >= _LEAST_STRAY * (reach - 1)
    highest, lowest = np.where(covered & counts, numbers + 1, 0), np.where(covered & counts, numbers.size - numbers, 0)
    for _ in range(reach):
        highest, lowest = _around(highest).max(axis=0), _around(lowest).max(axis=0)
    return np.asarray(highest + lowest > numbers.size + 1)


def _gaps(is_in: Flags) -> Flags:
    """The cells with the picture on opposite sides of them."""
    _, north, _, west, _, east, _, south, _ = _around(is_in * 1)
    return np.asarray(~is_in & ((north & south) | (west & east) > 0))


def _around(values: Numbers) -> Numbers:
    """Each cell's value and those of the eight round it, along a new first axis."""
    padded, (height, width) = np.pad(values, 1, "edge"), values.shape
    return np.stack([padded[row : row + height, column : column + width] for row in range(3) for column in range(3)])
