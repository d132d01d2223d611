"""Roads over a floor of tiles.

The floor is cut into blocks, a tour visits each block once, and the road rambles through each from where it enters to
the next. Smaller blocks make a longer road, up to one that fills the floor, so a road of any length that fits is found.
"""

import math
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from mazeart.boards.layout.floor_road import FORK_ROOM, FloorRoad, SideRoad, Tile
from mazeart.boards.layout.side_roads import LONGEST_TILES, find_side_roads
from mazeart.boards.layout.tours import tours
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.kernels.rng import Rng
from mazeart.kernels.routes import ramble

LEAST_SIDE, MOST_SIDE = 10, 200
_RANDOM_SIDES = (20, 100)
_TRIES_WHEN_FULL = 12


class Gait(NamedTuple):
    """How a road moves. It joins the points of a lattice, which lie `stride` tiles apart inside the outer wall."""

    stride: int
    straightness: float
    """Where none is asked for."""
    pulls: tuple[float, ...]
    """How much likelier a step towards the next block is; each block takes one. The weaker, the more it wanders."""
    cover: float
    """The least share of the floor that a road of no given length covers."""
    leeway: float
    """How many times its own length a road likes its floor to hold."""
    fullest: float
    """The share of the lattice that the road may take."""
    most_turns: float
    """The share of its squares on which the road may turn, at its own straightness."""

    def points(self, side: int) -> int:
        return (side - 3) // self.stride + 1

    def capacity(self, width: int, height: int) -> int:
        return int((self.points(width) * self.points(height) - 1) * self.stride * self.fullest)


def check_floor(name: str, gait: Gait, size: Size | None, squares: int | None) -> None:
    if size is None:
        return
    if not LEAST_SIDE <= min(size.sides) <= max(size.sides) <= MOST_SIDE:
        raise InputError("boards.floor_size", "size", size=str(size), layout=name, least=LEAST_SIDE, most=MOST_SIDE)
    most = gait.capacity(*size.sides)
    if squares and squares > most:
        enough = _side_for(gait, squares)
        raise InputError("boards.floor_too_small", "squares", layout=name, size=str(size), most=most, enough=enough)


def lay_floor_road(
    name: str, gait: Gait, size: Size | None, seed: int | str, squares: int | None, straight: float | None, forks: int
) -> FloorRoad:
    rng = Rng(seed, "floor route")
    snug = _snug(gait, squares, forks) if squares and not size else None
    floor = size.sides if size else _some_floor(seed, snug)
    least, most = (squares, squares) if squares else _usual_lengths(gait, floor, forks)
    window = snug or _window(gait, floor, least)
    lattice = gait.points(window[0]), gait.points(window[1])
    left, top = ((side - 1 - (count - 1) * gait.stride) // 2 for side, count in zip(floor, lattice, strict=True))
    steps = math.ceil(least / gait.stride), math.ceil(most / gait.stride)
    for points in _roads(gait, lattice, rng, gait.straightness if straight is None else straight):
        for road in _stretches(points, *steps):
            tiles = _tiles(road, gait.stride, left, top)[: most + 1]
            if _touch(tiles[0], tiles[-1]) or (straight is None and _turn_share(tiles) >= gait.most_turns):
                continue
            sides = find_side_roads(road, lattice, forks, gait.stride, rng)
            if sides is None:
                break
            placed = [
                SideRoad(leaves * gait.stride, rejoins * gait.stride, _tiles(side, gait.stride, left, top)[1:-1])
                for leaves, rejoins, side in sides
            ]
            return FloorRoad(floor, tiles, tuple(placed))
    chosen = f"{floor[0]}x{floor[1]}"
    raise InputError("boards.floor_too_small_for_forks", "forks", layout=name, squares=least, size=chosen, forks=forks)


def _usual_lengths(gait: Gait, floor: tuple[int, int], forks: int) -> tuple[int, int]:
    longest = limits.SQUARES.most - forks * LONGEST_TILES
    covering = min(int(gait.cover * floor[0] * floor[1]), longest)
    least = min(max(2 * sum(floor), covering, forks * FORK_ROOM + 1), gait.capacity(*floor))
    return least, max(least, min(2 * least, longest))


def _turn_share(tiles: tuple[Tile, ...]) -> float:
    return sum(a[0] != b[0] and a[1] != b[1] for a, b in zip(tiles, tiles[2:], strict=False)) / len(tiles)


def _touch(first: Tile, second: Tile) -> bool:
    return abs(first[0] - second[0]) < 2 and abs(first[1] - second[1]) < 2


def _side_for(gait: Gait, squares: int) -> int:
    side = LEAST_SIDE
    while gait.capacity(side, side) < squares:
        side += 1
    return side


def _snug(gait: Gait, squares: int, forks: int) -> tuple[int, int]:
    """A floor shaped like a page, which a road of this length fills with some room to wander."""
    height = 5
    while gait.capacity(height * 3 // 2, height) < gait.leeway * (squares + forks * FORK_ROOM):
        height += 1
    return height * 3 // 2, height


def _some_floor(seed: int | str, snug: tuple[int, int] | None) -> tuple[int, int]:
    low, high = _RANDOM_SIDES
    if snug:
        return max(low, snug[0]), max(low, snug[1])
    rng = Rng(seed, "floor size")
    return low + rng.below(high - low + 1), low + rng.below(high - low + 1)


def _window(gait: Gait, floor: tuple[int, int], squares: int) -> tuple[int, int]:
    """The part of the floor to use. A short road spread over a wide floor would be one straggling line."""
    width, height = floor
    share = squares / (2 * (width + height))
    while True:
        window = min(width, max(7, round(width * share))), min(height, max(7, round(height * share)))
        if window == floor or gait.capacity(*window) >= gait.leeway * squares:
            return window
        share *= 1.05


def _roads(gait: Gait, lattice: tuple[int, int], rng: Rng, straightness: float) -> Iterator[list[Tile]]:
    """Ever longer roads. The last few visit every point."""
    sides = [max(lattice) / (3.4 if max(lattice) * gait.stride > 16 else 2)]
    while sides[-1] > 1:
        sides.append(sides[-1] * 0.93)
    straight = 0.4 + 1.6 * straightness + 24 * straightness**4
    pulls = [pull * max(1, straight / 2) for pull in gait.pulls]
    for side in sides + [1.0] * _TRIES_WHEN_FULL:
        across, down = (min(count, max(2, round(count / side))) for count in lattice)
        xs = [lattice[0] * block // across for block in range(across + 1)]
        ys = [lattice[1] * block // down for block in range(down + 1)]
        drawn = tours(across, down, rng, min(2.0, 1 / straight) if side < 2 else 1.0)
        tour = max(islice(drawn, 1 + 40 // (across * down)), key=lambda tour: math.dist(tour[0], tour[-1]))
        road: list[Tile] = []
        x, y = (edges[at] + rng.below(edges[at + 1] - edges[at]) for edges, at in zip((xs, ys), tour[0], strict=True))
        for (column, row), after in pairwise([*tour, tour[-1]]):
            left, top, width, height = xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]
            dx, dy = after[0] - column, after[1] - row
            end = _way_out(y - top, height, dy, rng) * width + _way_out(x - left, width, dx, rng)
            path = ramble(width, height, (y - top) * width + x - left, end, rng, straight, rng.choice(pulls))
            road += [(left + point % width, top + point // width) for point in path]
            x, y = road[-1][0] + dx, road[-1][1] + dy
        yield road


def _way_out(entry: int, count: int, step: int, rng: Rng) -> int:
    """One coordinate of a block's exit: on the side towards the next block, or else well away from the entry."""
    if step:
        return count - 1 if step > 0 else 0
    return max(rng.below(count), rng.below(count), key=lambda out: abs(out - entry))


def _stretches(points: list[Tile], least: int, most: int) -> Iterator[list[Tile]]:
    """Some parts of a road with from `least` to `most` steps, the longest and most central first."""
    best = max(0, len(points) - 1 - most) / 2
    for skipped in sorted(range(len(points) - least), key=lambda skipped: abs(skipped - best))[:24]:
        yield points[skipped : skipped + most + 1]


def _tiles(points: list[Tile], stride: int, left: int, top: int) -> tuple[Tile, ...]:
    tiles = [
        (left + x * stride + (next_x - x) * part, top + y * stride + (next_y - y) * part)
        for (x, y), (next_x, next_y) in pairwise(points)
        for part in range(stride)
    ]
    return (*tiles, (left + points[-1][0] * stride, top + points[-1][1] * stride))
