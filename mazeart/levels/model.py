"""A game level. Places are (column, row) in tiles, from the top left.

A level says what stands where, and never which picture it has: `TileLayers.sprites` in layers.py gives each object's
tile. A campaign is a list of levels that share one tileset, and whose stairs name each other by number, from 1.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Flags, Indices

Place = tuple[int, int]
Box = tuple[int, int, int, int]
"""Column, row, width and height."""
FLOOR, WALL, START, GOAL, SOLUTION = range(5)
MOST_KEYS = 4
"""A tileset has keys and locks in so many colours."""


class LevelObject(NamedTuple):
    """Something on a floor tile. Edited JSON may hold types of the user's own.

    | type                       | has                                                                     |
    |----------------------------|-------------------------------------------------------------------------|
    | key                        | `id`, from 1, in the order in which the keys are found                  |
    | door                       | `id` if it is locked; `kind` "open" or "shut" if not. Either lets one by |
    | enemy                      | `kind`: minion, guard or boss                                           |
    | treasure, coin             |                                                                         |
    | stairs                     | `kind` "down" on the goal or "up" on the start; `to`                    |
    | prop                       | `kind`, `variant` and `solid`                                           |
    | pellet, power_pellet       |                                                                         |
    """

    type: str
    at: Place
    id: int | str | None = None
    kind: str = ""
    """For a prop, what it suits (any, entrance, treasure, boss, store, wild, pillar, throne), or a sprite's name."""
    variant: int = 0
    """Which of a look's props of that kind. Props of one kind and variant look alike."""
    solid: bool = False
    """It can never be walked through."""
    to: int | None = None
    """The number of the level to which stairs lead."""
    properties: Mapping[str, Any] = {}
    """Keys that the user added in saved JSON."""

    @property
    def locked(self) -> bool:
        return self.type == "door" and self.id is not None

    @property
    def blocks(self) -> bool:
        """Whether a player with no key is stopped by it."""
        return self.solid or self.locked

    def to_json(self) -> dict[str, Any]:
        """Without the keys that say nothing."""
        type, at, id, kind, variant, solid, to, properties = self
        saved: dict[str, Any] = {"type": type, "at": list(at)} if id is None else {"type": type, "id": id, "at": [*at]}
        if kind:
            saved["kind"] = kind
        if type == "prop" or variant:
            saved["variant"] = variant
        if type == "prop" or solid:
            saved["solid"] = solid
        if to is not None:
            saved["to"] = to
        return saved | dict(properties) if properties else saved


def index_of(places: Iterable[Place]) -> tuple[Indices, Indices]:
    """Their rows and their columns, by which to index an array like `Level.walls`."""
    numbers = np.fromiter(chain.from_iterable(places), np.int32)
    return numbers[1::2], numbers[::2]


def objects_at(thing: LevelObject, places: Iterable[Place]) -> list[LevelObject]:
    """A copy at each place. A NamedTuple's own constructor takes several times as long."""
    return list(map(tuple.__new__, repeat(LevelObject), zip(repeat(thing.type), places, *map(repeat, thing[2:]))))


class RoomUse(NamedTuple):
    role: str
    """entrance, treasure, boss, key or hall; or pen, in an arena."""
    doorways: tuple[Place, ...] = ()
    """The floor tiles in its wall."""


class LevelStats(NamedTuple):
    effort: float
    """The wrong turns that a model player expects, and more for a long walk and for enemies near it."""
    steps: int
    """The length of the solution."""


@dataclass(frozen=True, eq=False)
class Level:
    walls: Flags
    """Shape (height, width)."""
    start: Place
    goal: Place
    rooms: Indices = field(default_factory=lambda: np.zeros((0, 4), np.int32))
    """Shape (n, 4): the column, row, width and height of the box round each room's floor."""
    room_uses: tuple[RoomUse, ...] = ()
    """One for each room, or none where rooms have no roles."""
    objects: tuple[LevelObject, ...] = ()
    """Later ones are drawn over earlier ones."""
    pool: Flags | None = None
    """Like `walls`: floor tiles under water or lava. No way needs them, so a game may block them or not."""
    tunnels: tuple[tuple[Place, Place], ...] = ()
    """Pairs of floor tiles on opposite edges. Who walks off the map at one comes back at the other."""

    @property
    def width(self) -> int:
        return int(self.walls.shape[1])

    @property
    def height(self) -> int:
        return int(self.walls.shape[0])

    @property
    def needs_sprites(self) -> bool:
        return bool(self.objects) or self.pool is not None

    @property
    def wet(self) -> Flags:
        """The pool, also where there is none."""
        return np.zeros_like(self.walls) if self.pool is None else self.pool

    @cached_property
    def blocked(self) -> Flags:
        """Walls, the pool and solid objects: where a player with every key cannot walk."""
        solid = [each.at for each in self.objects if each.solid]
        if not solid and self.pool is None:
            return self.walls
        blocked = self.walls | self.wet
        blocked[index_of(solid)] = True
        return blocked

    @cached_property
    def locks(self) -> list[LevelObject]:
        """The keys and the locked doors."""
        return [each for each in self.objects if each.type == "key" or each.locked]

    @cached_property
    def legs(self) -> list[Indices]:
        """The solution in parts: to each key that it needs, and then to the goal."""
        from mazeart.levels.solving import legs_of

        return legs_of(self)

    @cached_property
    def solution(self) -> Indices:
        """Shape (n, 2): the places of a shortest walk from start to goal, by steps up, down, left and right.

        It fetches the keys, so it may pass a tile twice. It keeps out of the pool and the tunnels.
        """
        first, *others = self.legs
        return np.concatenate([first, *(leg[1:] for leg in others)])

    @cached_property
    def stats(self) -> LevelStats:
        from mazeart.levels.solving import measured

        return measured(self)

    def faces_sideways(self, door: LevelObject) -> bool:
        """Whether it stands in a wall that runs north and south."""
        column, row = door.at
        return bool(self.walls[max(row - 1, 0) : row + 2 : 2, column].all())

    def marks(self, solution: bool) -> NDArray[np.uint8]:
        """Each tile as FLOOR, WALL, START, GOAL or, if asked for, SOLUTION."""
        marks = self.walls.astype(np.uint8)
        if solution:
            marks[self.solution[:, 1], self.solution[:, 0]] = SOLUTION
        marks[self.start[::-1]] = START
        marks[self.goal[::-1]] = GOAL
        return marks
