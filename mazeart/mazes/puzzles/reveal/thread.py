"""The thin line from the entrance, through each part of a picture in turn, to the exit."""

from itertools import combinations

import numpy as np

from mazeart.grids.arrays import Numbers, components
from mazeart.grids.base import Flags, Indices
from mazeart.grids.square import SquareGrid
from mazeart.kernels.flood import distances
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.graphs import Site, to_array, to_vec

_LEAST_PART, _MOST_PARTS = 3, 120
_FAR = 1 << 20
_UNTANGLINGS = 8
_ROWS_FOR_A_STEP = 3


def thread(grid: SquareGrid, parts: list[Numbers], ends: Ends | None, rng: Rng) -> tuple[Indices, Ends]:
    """Without `ends`, it chooses those that keep the line short."""
    first, last = ([ends.start], [ends.goal]) if ends else (grid.rim, grid.rim)
    stops = [np.asarray(first), *parts, np.asarray(last)]
    cells, firsts = np.concatenate(stops), np.cumsum([0, *map(len, stops[:-1])])
    graph = Site(grid).graph
    gaps = [np.minimum.reduceat(to_array(distances(graph, to_vec(stop), True))[cells], firsts) for stop in stops]
    # Keeping level takes a message line by line.
    rows = np.array([int(part.sum()) // len(part) // grid.width for part in parts])
    order = _short_tour((gaps + np.pad(np.abs(rows[:, None] - rows) // 2, 1)).tolist())[1:-1]
    parts = [stops[index] for index in (order if ends or order[0] < order[-1] else order[::-1])]
    ends = ends or _ends_near(grid, parts[0], parts[-1], rng)

    way, free, part = [ends.start], np.ones(grid.cell_count, np.bool_), np.zeros(grid.cell_count, np.bool_)
    free[ends.start] = False
    for target in parts:
        free[ends.goal] = False
        leg = _leg(grid, way[-1], part, free, target)
        left = free.copy()
        left[ends.goal], left[leg] = True, False
        # A part that would shut the line in is left for the strands to reach.
        if leg and _steps(grid, left, [leg[-1]])[ends.goal] < _FAR:
            way, free, part = way + leg, left, np.zeros_like(free)
            part[target] = True
    free[ends.goal] = True
    return np.array(way + _leg(grid, way[-1], part, free, np.array([ends.goal])), np.int32), ends


def parts_of(grid: SquareGrid, picture: Flags) -> list[Numbers]:
    """The cells of each, from the top left."""
    numbers = components(grid.cell_count, grid.links[picture[grid.links[:, 0]] & picture[grid.links[:, 1]]])
    sizes = np.bincount(numbers[picture])
    largest = np.argsort(-sizes, kind="stable")[:_MOST_PARTS]
    parts = [np.flatnonzero(numbers == each) for each in largest if sizes[each] >= _LEAST_PART]
    return sorted(parts, key=lambda cells: int(np.add(*np.divmod(cells, grid.width)).min()))


def _short_tour(gaps: list[list[int]]) -> list[int]:
    """From the first stop to the last: always to the nearest, then with stretches reversed while that shortens it."""
    tour, left = [0], list(range(1, len(gaps) - 1))
    while left:
        tour.append(min(left, key=gaps[tour[-1]].__getitem__))
        left.remove(tour[-1])
    tour.append(len(gaps) - 1)
    for _ in range(_UNTANGLINGS):
        for low, high in combinations(range(1, len(tour) - 1), 2):
            before, first, last, after = tour[low - 1], tour[low], tour[high], tour[high + 1]
            if gaps[before][last] + gaps[first][after] < gaps[before][first] + gaps[last][after]:
                tour[low : high + 1] = tour[low : high + 1][::-1]
    return tour


def _ends_near(grid: SquareGrid, first: Numbers, last: Numbers, rng: Rng) -> Ends:
    """Well apart, and the start toward the top left."""
    rim = np.array(rng.shuffled(grid.rim.tolist()))
    rows, columns = np.divmod(rim, grid.width)
    everywhere = np.ones(grid.cell_count, np.bool_)
    is_late = (rows == grid.height - 1) | (columns == grid.width - 1)
    start = int((2 * _steps(grid, everywhere, first)[rim] + 3 * is_late).argmin())
    apart = np.abs(rows - rows[start]) + np.abs(columns - columns[start])
    too_near = np.maximum(min(grid.width, grid.height) - 1 - apart, 0)
    goal = int((2 * _steps(grid, everywhere, last)[rim] + too_near + _FAR * (apart == 0)).argmin())
    entrance, exit = grid.gap(int(rim[start]), (-0.5, -1)), grid.gap(int(rim[goal]), (0.5, 1))
    return Ends(entrance.cell, exit.cell, entrance, exit)


def _leg(grid: SquareGrid, head: int, part: Flags, free: Flags, target: Numbers) -> list[int]:
    """The cells after `head`: through its part, then over a narrow gap to the target. Empty if there is no way."""
    within = _steps(grid, part & free, [head])
    beyond = _steps(grid, free, np.flatnonzero(within < _FAR))
    target = target[free[target]]
    if not len(target) or beyond[target].min() == _FAR:
        return []
    # A line along their feet leaves letters as they are, where one across the middle would make an H of "ll".
    back = [int(target[(_ROWS_FOR_A_STEP * beyond[target] - target // grid.width).argmin()])]
    for steps in (beyond, within):
        while steps[back[-1]]:
            back.append(min(_neighbours(grid, back[-1]), key=steps.__getitem__))
    return back[-2::-1]


def _neighbours(grid: SquareGrid, cell: int) -> list[int]:
    row, column = divmod(cell, grid.width)
    steps = ((-1, column), (1, column < grid.width - 1), (-grid.width, row), (grid.width, row < grid.height - 1))
    return [cell + step for step, is_there in steps if is_there]


def _steps(grid: SquareGrid, allowed: Flags, sources: Numbers | list[int]) -> Numbers:
    """To each cell from the nearest source, over allowed cells."""
    allowed = allowed.copy()
    allowed[sources] = True
    rows = allowed.reshape(grid.height, grid.width)
    passages = np.concatenate([(rows[:, :-1] & rows[:, 1:]).ravel(), (rows[:-1] & rows[1:]).ravel()])
    steps = to_array(distances(Site(grid, passages).graph, to_vec(sources), False))
    return np.where(steps < 0, _FAR, steps)
