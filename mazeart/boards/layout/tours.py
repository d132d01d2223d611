"""Random paths through every point of a small lattice, which spread a road evenly over its ground."""

from collections.abc import Iterator

from mazeart.kernels.rng import Rng
from mazeart.kernels.routes import reshuffle

_MOVES_A_POINT = 60


def tours(columns: int, rows: int, rng: Rng, turn_odds: float) -> Iterator[list[tuple[int, int]]]:
    """As many as are taken, each as columns and rows. With `turn_odds` of 1, about three points in five turn."""
    tour = [row * columns + (columns - 1 - i if row % 2 else i) for row in range(rows) for i in range(columns)]
    moves = _MOVES_A_POINT * len(tour)
    # Where turns are dear, the first rows would never be forgotten.
    tour = reshuffle(tour, columns, rows, rng, 1.0, moves)
    while True:
        tour = reshuffle(tour, columns, rows, rng, turn_odds, moves)
        yield [(point % columns, point // columns) for point in tour]
