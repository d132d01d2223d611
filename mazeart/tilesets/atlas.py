"""A tileset as engines see it: one picture, and what each tile in it is for."""

import re
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

from PIL.PngImagePlugin import PngInfo

from mazeart.core.errors import InputError
from mazeart.tilesets.mosaic import atlas_mosaic
from mazeart.tilesets.sharing import STAMP_KEY, stamp_of
from mazeart.tilesets.tileset import Tileset


class AtlasTile(NamedTuple):
    tile: int
    role: str
    """wall, floor, decoration, start, goal or solution."""
    weight: float = 1.0
    mask: int | None = None
    """For a wall that joins up with its neighbours."""


@dataclass(frozen=True, eq=False)
class Atlas:
    tileset: Tileset
    extrude: int
    name: str
    shared: bool = False
    """Whether other levels use it too, so that it needs a file of its own."""

    def __post_init__(self) -> None:
        if re.search(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", self.name):
            raise InputError("tilesets.bad_name", name=self.name)

    @property
    def image(self) -> str:
        return f"{self.name}.tiles.png"

    @property
    def pixels(self) -> tuple[int, int]:
        """The picture's width and height."""
        pitch, columns = self.tileset.size + 2 * self.extrude, self.tileset.columns
        return columns * pitch, len(self.tileset.tiles) // columns * pitch

    @cached_property
    def stamp(self) -> str:
        return stamp_of(self.tileset.tiles, self.tileset.columns, self.extrude)

    def files(self) -> dict[str, bytes]:
        notes, png = PngInfo(), BytesIO()
        notes.add_text(STAMP_KEY, self.stamp)
        atlas_mosaic(self.tileset, self.extrude).picture().save(png, "PNG", pnginfo=notes)
        return {self.image: png.getvalue()}

    def entries(self) -> list[AtlasTile]:
        """Each tile that is not blank, in the order of the picture."""
        tileset, joins = self.tileset, self.tileset.autotiled
        entries = {
            AtlasTile(tile, "wall", weight, mask if joins else None)
            for mask, variants in tileset.walls.items()
            for tile, weight in variants
        }
        entries |= {AtlasTile(tile, "floor", weight) for tile, weight in tileset.floors}
        entries |= {AtlasTile(tile, "decoration", weight) for tile, weight in tileset.decorations}
        entries |= {
            AtlasTile(tileset.start, "start"),
            AtlasTile(tileset.goal, "goal"),
            AtlasTile(tileset.solution, "solution"),
        }
        return sorted(entries)


def relative(name: str) -> str:
    """A reference to a file in the same folder. A bare name with a colon would be read as a URL."""
    return f"./{name}" if ":" in name else name
