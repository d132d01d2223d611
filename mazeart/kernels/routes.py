"""Self-avoiding roads on a lattice, whose points are numbered row by row."""

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazeart.kernels.rng import Rng


def step(point: i64, way: i64, columns: i64, rows: i64) -> i64:
    """The neighbour to the right, below, to the left or above (ways 0 to 3), or -1 off the lattice."""
    if way == 0:
        return point + 1 if point % columns < columns - 1 else -1
    if way == 1:
        return point + columns if point < columns * (rows - 1) else -1
    if way == 2:
        return point - 1 if point % columns else -1
    return point - columns if point >= columns else -1


def _turn(before: i64, point: i64, after: i64) -> i64:
    return 0 if before + after == 2 * point else 1


def _reverse(path: vec[i32], place: vec[i32], low: i64, high: i64) -> None:
    while low <= high:
        first, last = path[low], path[high]
        path[low], path[high] = last, first
        place[i64(last)], place[i64(first)] = i32(low), i32(high)
        low += 1
        high -= 1


def reshuffle(tour: list[int], columns: i64, rows: i64, rng: Rng, turn_odds: float, moves: i64) -> list[int]:
    """Another path through every point, by backbite moves. Each turn makes a path `turn_odds` times as likely."""
    last: i64 = len(tour) - 1
    path = vec[i32]([0] * (last + 1))
    place = vec[i32]([0] * (last + 1))
    for index in range(last + 1):
        path[index] = tour[index]
        place[tour[index]] = i32(index)
    for move in range(moves):
        if move % 16 == 0:
            _reverse(path, place, 0, last)
        end = i64(path[last])
        bitten = step(end, rng.below(4), columns, rows)
        if bitten < 0 or i64(place[bitten]) == last - 1:
            continue
        at = i64(place[bitten])
        freed = i64(path[at + 1])
        more = _turn(bitten, end, i64(path[last - 1])) - _turn(bitten, freed, i64(path[at + 2]))
        if at:
            more += _turn(i64(path[at - 1]), bitten, end) - _turn(i64(path[at - 1]), bitten, freed)
        odds = 1.0
        for _ in range(more if more > 0 else -more):
            odds = odds * turn_odds if more > 0 else odds / turn_odds
        if rng.random() < odds:
            _reverse(path, place, at + 1, last)
    return [int(point) for point in path]


def ramble(columns: i64, rows: i64, start: i64, end: i64, rng: Rng, straight: float, pull: float) -> list[int]:
    """A random path from `start` to `end`. It backs out of dead ends and never re-enters them, so it arrives.

    A step straight on is `straight` times as likely as another, and a step towards the end `pull` times.
    """
    seen = vec[i32]([0] * (columns * rows))
    seen[start] = 1
    path: list[int] = [start]
    here = start
    while here != end:
        before: i64 = path[-2] if len(path) > 1 else here
        chosen: i64 = -1
        total = 0.0
        for way in range(i64(4)):
            point = step(here, way, columns, rows)
            if point < 0 or seen[point]:
                continue
            weight = 1.0 if _turn(before, here, point) else straight
            ahead = end // columns - here // columns if way % 2 else end % columns - here % columns
            if (ahead if way < 2 else -ahead) > 0:
                weight *= pull
            total += weight
            if rng.random() * total < weight:
                chosen = point
        if chosen < 0:
            path.pop()
        else:
            seen[chosen] = 1
            path.append(chosen)
        here = path[-1]
    return path
