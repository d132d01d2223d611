"""What is asked of one level."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from mazeart.levels.model import MOST_KEYS
from mazeart.levels.spacing import Spacing
from mazeart.mazes.places import Position

if TYPE_CHECKING:
    from mazeart.grids.masked import MaskedGrid
    from mazeart.grids.square import SquareGrid

_USUAL_DIFFICULTY = 2.5


class NoRoomError(Exception):
    """An option asks for more than this level can hold. `most` is worth trying."""

    def __init__(self, option: str, most: int) -> None:
        self.option, self.most = option, most


@dataclass(frozen=True)
class LevelRequest:
    """Whatever is None was not asked for, and is left to the layout. Only what was asked for is ever refused."""

    grid: "SquareGrid | MaskedGrid"
    seed: int | str
    spacing: Spacing
    algorithm: str
    difficulty: float | None
    braid: float | None
    rooms: int | None
    ends: str | None
    start: str | Position | None
    goal: str | Position | None
    keys: int | None
    enemies: int | None
    treasure: int | None

    @property
    def hardness(self) -> float:
        """From 0 to 1."""
        return ((self.difficulty or _USUAL_DIFFICULTY) - 1) / 4

    def usual_keys(self, chambers: int) -> int:
        wanted = 1 + int(self.hardness * (MOST_KEYS - 0.5)) if self.difficulty else 1 + chambers // 14
        return min(wanted, (chambers + 1) // 4, MOST_KEYS if self.difficulty else MOST_KEYS - 1)

    def usual_enemies(self) -> int:
        return max(1, round(self.grid.cell_count * (0.02 + 0.035 * self.hardness)))

    def usual_treasure(self) -> int:
        return 1 + self.grid.cell_count // 130
