"""What suits a child of each age."""

from math import sqrt
from typing import NamedTuple

from mazeart.grids.catalogue import corridors_apart, narrowest_door

# What a corridor and its line may take of a door, and of the way to the next corridor. The rest is for thick walls,
# and for the ground between roads.
_OF_DOOR, _OF_SPACING = 0.95, 0.78


class Age(NamedTuple):
    corridor: float
    """The least clear width, in millimetres."""
    wall: float
    most_cells: float
    scenes: tuple[str, ...]
    """A story's page is one of these, by chance."""
    level: float = 1.0
    choices: range = range(0)
    """For the youngest, how many wrong turns the way passes."""

    def cell(self, area: float) -> float:
        """For a walled maze that fills so many square millimetres."""
        return max(self.corridor + self.wall, sqrt(area / self.most_cells))

    def least_cell(self, grid: str) -> float:
        """At which every style keeps the corridors clear."""
        return (self.corridor + self.wall) / corridor_share(grid)


def corridor_share(grid: str) -> float:
    """What an age's corridor and its line take of a cell."""
    return min(_OF_DOOR * narrowest_door(grid), _OF_SPACING * corridors_apart(grid))


_YOUNG, _BETWEEN, _OLDER = ("roads", "roads", "inside"), ("roads", "inside", "walls"), ("walls", "walls", "inside")
# A figure holds too small a maze for them.
_OLDEST = ("walls",)
AGES = {
    3: Age(18, 1.4, 48, _YOUNG, choices=range(2, 5)),
    4: Age(15, 1.3, 80, _YOUNG, choices=range(4, 8)),
    5: Age(12, 1.2, 140, _YOUNG, 1.3),
    6: Age(10, 1.1, 230, _YOUNG, 1.5),
    7: Age(8, 1.0, 380, _BETWEEN, 1.8),
    8: Age(7, 0.9, 540, _BETWEEN, 2.3),
    9: Age(6, 0.8, 760, _BETWEEN, 2.8),
    10: Age(5, 0.7, 1100, _OLDER, 3.4),
    11: Age(4.5, 0.65, 1500, _OLDEST, 4.0),
    12: Age(4, 0.6, 2000, _OLDEST, 4.6),
}
OLDEST_FOR_PICTURES = 7
"""Up to this age, a plain page has large icons at its ends."""
STORY_AGE = 6
"""Where a story is given no age or level."""
