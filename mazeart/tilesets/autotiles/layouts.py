"""Where each layout keeps its tiles, as layouts.toml has it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mazeart.core.assets import toml_beside
from mazeart.tilesets.masks import SIDES

CORNER_NW, CORNER_NE, CORNER_SE, CORNER_SW = 1, 2, 4, 8


@dataclass(frozen=True)
class Layout:
    name: str
    columns: int
    places: tuple[int | None, ...]
    """Row by row: a tile's mask, or its corners if `dual`, or None for nothing of the set."""
    preview: int | None = None
    """The place, None in `places`, that shows a lone wall."""
    dual: bool = False
    may_be_dual: bool = False
    quartered: bool = False
    widths: tuple[int, ...] = ()
    blank_optional: bool = False

    @property
    def rows(self) -> int:
        return -(-len(self.places) // self.columns)

    @cached_property
    def held(self) -> tuple[tuple[int, int, int], ...]:
        """The row, the column and the mask or corners of each tile."""
        return tuple((*divmod(place, self.columns), key) for place, key in enumerate(self.places) if key is not None)

    @cached_property
    def kinds(self) -> int:
        """How many different tiles it holds."""
        return len({key for *_, key in self.held})

    @cached_property
    def has_every_side(self) -> bool:
        """Whether each way to meet the four sides is drawn for thin walls, and not left to an island."""
        return self.dual or len({key for *_, key in self.held if not key & ~SIDES}) == 16

    @cached_property
    def shapes(self) -> tuple["Layout", ...]:
        """Each way in which it is found in a picture, the usual one first."""
        runs = (self.places, self.places[1:]) if self.blank_optional else (self.places,)
        return tuple(
            replace(self, columns=min(columns, len(run)), places=run)
            for columns in (self.columns, *self.widths)
            for run in runs
        )


def _layout(name: str, places: str, widths: tuple[int, ...] = (), **flags: Any) -> Layout:
    words = places.split()
    keys = tuple(int(word) if word.isdigit() else None for word in words)
    preview = words.index("*") if "*" in words else None
    return Layout(name, len(places.splitlines()[0].split()), keys, preview, widths=tuple(widths), **flags)


LAYOUTS = {name: _layout(name, **table) for name, table in toml_beside(__file__, "layouts").items()}
A2_ACROSS, A2_DOWN = 8, 4
"""RPG Maker's A2 file, in blocks. Its left half is ground, and its right half is drawn over that."""
