"""The printed mazes' chain of locks, on a graph of areas and the gates between them."""

from collections.abc import Collection, Sequence

import numpy as np

from mazeart.grids.base import Flags, Indices
from mazeart.kernels.regions import pieces_of
from mazeart.kernels.rng import Rng
from mazeart.levels.arrays import luck_for
from mazeart.levels.model import Place
from mazeart.levels.request import NoRoomError
from mazeart.levels.solving import shortest_walk, steps_from, tile_graph
from mazeart.mazes.graphs import to_array
from mazeart.mazes.puzzles.locks import Lock, LockSite, LockSpec
from mazeart.mazes.puzzles.neighbours import neighbours_of

# Of a large map's narrow places only so many are tried, on the way and off it, which bounds the graph.
_GATES_ON_THE_WAY, _GATES = 200, 2000
_TRIES = 12


class Areas:
    """Each gate joins two areas. A key lies in an area, and a door in a gate."""

    def __init__(
        self,
        count: int,
        gates: Sequence[Sequence[int]],
        ends: tuple[int, int],
        roomy: Collection[int],
        corners: bool = False,
        wanted: Collection[int] = (),
    ) -> None:
        """Keys lie in `roomy` areas off the way, or with `corners`, on it too. Doors prefer the `wanted` gates."""
        self._count, self._corners = count, sorted(roomy) if corners else []
        self._first_corner = count + len(gates)
        edges = [(count + gate, area) for gate, pair in enumerate(gates) for area in pair]
        edges += enumerate(self._corners, self._first_corner)
        nodes = range(count, self._first_corner)
        awkward = {*nodes} - {count + gate for gate in wanted} if wanted else ()
        site = LockSite(neighbours_of(self._first_corner + len(self._corners), edges), *ends, awkward=awkward)
        site.gates = {node for node in site.gates if node in nodes}
        site.nooks = [node for node in site.nooks if node in roomy or node >= self._first_corner]
        self._site = site

    def before(self, gate: int) -> int:
        """The area on the start's side."""
        return self._site.before[self._count + gate]

    def chain(self, count: int, rng: Rng) -> list[Lock] | None:
        """Each key's area and its door's gate, or None if this try found no room."""
        spec = LockSpec(max(4, len(self._site.way) // (count + 2)), rng.below((count + 3) // 2) if count > 1 else 0)
        if (locks := self._site.chain(count, spec, rng)) is None:
            return None
        first = self._first_corner
        return [Lock(key if key < first else self._corners[key - first], door - self._count) for key, door in locks]


def pieces(blocked: Flags) -> Indices:
    """By [row, column], a number that the tiles of one stretch of floor share."""
    return to_array(pieces_of(tile_graph(blocked))).reshape(blocked.shape)


def locks_in(
    walls: Flags, start: Place, goal: Place, count: int, rng: Rng, taken: Flags | None = None
) -> list[tuple[Place, Place]]:
    """Each key and its door, on any map. A door has a wall on either side. Nothing goes on a tile that is `taken`."""
    width, way = walls.shape[1], shortest_walk(walls, start, goal)
    detour = steps_from(walls, way).ravel()
    is_gate = _narrow_places(walls) & (detour >= 0).reshape(walls.shape)
    taken = walls if taken is None else taken
    is_gate &= ~taken
    is_gate[start[::-1]] = is_gate[goal[::-1]] = False
    tiles = np.flatnonzero(is_gate)
    shares = [tiles[detour[tiles] == 0], tiles[detour[tiles] > 0]]
    for index, most in enumerate((_GATES_ON_THE_WAY, _GATES)):
        shares[index] = shares[index][luck_for(rng, len(shares[index])) % max(len(shares[index]), 1) < most]
    tiles, blocked = np.concatenate(shares), walls.copy()
    blocked.ravel()[tiles] = True

    floor = np.flatnonzero(~blocked.ravel() & (detour >= 0))
    floor = floor[np.lexsort((-detour[floor], taken.ravel()[floor]))]
    area_of = np.zeros(walls.size, np.int32)
    _, firsts, area_of[floor] = np.unique(pieces(blocked).ravel()[floor], return_index=True, return_inverse=True)
    deepest = floor[firsts]
    step = np.where(walls.ravel()[tiles - 1], width, 1)
    gates = np.stack([area_of[tiles - step], area_of[tiles + step]], axis=1).tolist()
    first, last = (int(area_of[row * width + column]) for column, row in (start, goal))
    roomy = {*np.flatnonzero((detour[deepest] > 0) & ~taken.ravel()[deepest]).tolist()}
    for corners in False, True:
        areas = Areas(len(deepest), gates, (first, last), roomy, corners)
        if locks := next(filter(None, (areas.chain(count, rng) for _ in range(_TRIES))), None):
            found = [(int(deepest[key]), int(tiles[door])) for key, door in locks]
            return [((key % width, key // width), (door % width, door // width)) for key, door in found]
    raise NoRoomError("keys", count - 1)


def _narrow_places(walls: Flags) -> Flags:
    """Floor between two walls, with floor before and behind it. No two touch; in a maze they are the links."""
    north, south, west, east = walls[:-2, 1:-1], walls[2:, 1:-1], walls[1:-1, :-2], walls[1:-1, 2:]
    narrow = np.zeros_like(walls)
    narrow[1:-1, 1:-1] = ~walls[1:-1, 1:-1] & (north == south) & (west == east) & (north != west)
    odd = narrow.copy()
    odd[::2, ::2] = odd[1::2, 1::2] = False
    narrow[1:-1, 1:-1] &= ~(odd[:-2, 1:-1] | odd[2:, 1:-1] | odd[1:-1, :-2] | odd[1:-1, 2:])
    return narrow
