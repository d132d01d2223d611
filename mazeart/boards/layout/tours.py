"""Random paths through every point of a small lattice, which spread a road evenly over its ground."""

from collections.abc import Iterator, Sequence

from mazeart.kernels.rng import Rng
from mazeart.kernels.routes import reshuffle

_MOVES_A_POINT, _MOST_MOVES = 60, 20_000


def tours(columns: int, rows: int, rng: Rng, turn_odds: float) -> Iterator[list[tuple[int, int]]]:
    """As many as are taken, each as columns and rows. With `turn_odds` of 1, about three points in five turn."""
    tour = [row * columns + (columns - 1 - i if row % 2 else i) for row in range(rows) for i in range(columns)]
    moves = _MOVES_A_POINT * len(tour)
    # Where turns are dear, the first rows would never be forgotten.
    tour = reshuffle(tour, columns, rows, rng, 1.0, moves)
    while True:
        tour = reshuffle(tour, columns, rows, rng, turn_odds, moves)
        yield [(point % columns, point // columns) for point in tour]


def long_path(beside: Sequence[Sequence[int]], rng: Rng) -> list[int]:
    """A random path through most points of any lattice, given the neighbours of each.

    Its end steps to a free neighbour, or else to one on the path, whose tail then runs the other way.
    """
    path = [max((rng.below(len(beside)) for _ in range(4)), key=lambda point: len(beside[point]))]
    taken = set(path)
    for _ in range(min(_MOST_MOVES, _MOVES_A_POINT // 3 * len(beside)) if beside[path[0]] else 0):
        if rng.below(2):
            path.reverse()
        if (point := rng.choice(list(beside[path[-1]]))) in taken:
            after = path.index(point) + 1
            path[after:] = path[: after - 1 : -1]
        else:
            taken.add(point)
            path.append(point)
    return path
