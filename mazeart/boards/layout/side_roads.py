"""Forks on a floor: roads through the lattice points that the main road left free."""

from collections.abc import Iterator

from mazeart.boards.layout.floor_road import Tile
from mazeart.kernels.rng import Rng

Side = tuple[int, int, list[Tile]]
"""Where along the main road a side road leaves and rejoins, and its points from the one junction to the other."""

_BEST_TILES = 10
LONGEST_TILES = 16
_STARTS_COMPARED = 24


def find_side_roads(road: list[Tile], lattice: tuple[int, int], count: int, stride: int, rng: Rng) -> list[Side] | None:
    """One in each equal part of the road, or None if some part has no room."""
    along = {point: index for index, point in enumerate(road)}
    taken = set(road)
    sides = []
    for fork in range(count):
        first, end = (1 + (len(road) - 2) * share // count for share in (fork, fork + 1))
        found: list[Side] = []
        for tried, leaves in enumerate(rng.shuffled(list(range(first, end)))):
            for path in _ways_back(road[leaves], lattice, taken, along, LONGEST_TILES // stride):
                if leaves + 1 < along[path[-1]] < end and (len(path) - 1) * stride > 1:
                    found.append((leaves, along[path[-1]], path))
            if found and tried >= _STARTS_COMPARED:
                break
        if not found:
            return None
        sides.append(min(found, key=lambda side: _fault(side, stride, taken)))
        taken.update(sides[-1][2])
    return sides


def _around(point: Tile) -> tuple[Tile, ...]:
    x, y = point
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def _ways_back(
    start: Tile, lattice: tuple[int, int], taken: set[Tile], along: dict[Tile, int], longest: int
) -> Iterator[list[Tile]]:
    """The shortest paths through free points from `start` to other points of the main road."""
    seen = {start}
    paths = [[start]]
    for path in paths:
        for point in _around(path[-1]):
            if point in along:
                yield [*path, point]
            elif point not in seen and point not in taken and len(path) < longest:
                seen.add(point)
                if 0 <= point[0] < lattice[0] and 0 <= point[1] < lattice[1]:
                    paths.append([*path, point])


def _fault(side: Side, stride: int, taken: set[Tile]) -> float:
    """A good fork is long enough to notice, about as long as the road it avoids, and apart from that road."""
    leaves, rejoins, path = side
    own, avoided = (len(path) - 1) * stride, (rejoins - leaves) * stride
    hugging = sum(near in taken for point in path[1:-1] for near in _around(point)) if stride == 1 else 0
    return abs(own - _BEST_TILES) + abs(own - avoided) + 1.5 * hugging
