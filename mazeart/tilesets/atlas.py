"""A tileset as engines see it: one picture, and how it is cut."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.tilesets.atlas_stamps import CUT_KEY, STAMP_KEY, AtlasCut, digest, stamp_of
from mazeart.tilesets.mosaic import Mosaic
from mazeart.tilesets.pixels import extruded, side_by_side
from mazeart.tilesets.roles import Role, TerrainSet, roles_of, terrains_of
from mazeart.tilesets.tileset import Pixels, Tileset


@dataclass(frozen=True, eq=False)
class Atlas:
    tileset: Tileset
    margin: int = 0
    spacing: int = 0
    sheet: Pixels | None = None
    """The user's picture of its first rows, with whatever they drew between the tiles."""
    name: str = ""
    shared: bool = False
    """Whether other levels use it too, so that it needs a file of its own."""

    def __post_init__(self) -> None:
        if re.search(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", self.name):
            raise InputError("tilesets.bad_name", name=self.name)

    @property
    def image(self) -> str:
        return f"{self.name}.tiles.png"

    @cached_property
    def pixels(self) -> Pixels:
        tiles = self.tileset.tiles
        pixels = spaced(tiles.reshape(-1, self.tileset.columns, *tiles.shape[1:]), self.margin, self.spacing)
        if self.sheet is not None:
            height, width = map(min, pixels.shape[:2], self.sheet.shape[:2])
            pixels[:height, :width] = self.sheet[:height, :width]
        return pixels

    @cached_property
    def roles(self) -> dict[int, Role]:
        return roles_of(self.tileset)

    @cached_property
    def terrains(self) -> list[TerrainSet]:
        return list(terrains_of(self.tileset))

    @cached_property
    def cut(self) -> AtlasCut:
        tileset = self.tileset
        # Looks differ in their props and in what their pool holds.
        ground = [tileset.start, tileset.goal, tileset.solution, tileset.pool and [*tileset.pool.tiles.values()]]
        for variants in tileset.floors, tileset.decorations, *tileset.walls.values():
            ground.append([tile for tile, _ in variants])
        sprites = {name: [tile for tile, _ in variants] for name, variants in tileset.sprites.items()}
        numbers = (digest(repr(each).encode()) for each in ([*ground, tileset.dual], sprites))
        return AtlasCut(tileset.size, self.margin, self.spacing, tileset.columns, *numbers)

    @cached_property
    def stamp(self) -> str:
        return stamp_of(self.pixels, self.cut)

    def files(self) -> dict[str, bytes]:
        return {self.image: Mosaic.of(self.pixels).png_with({STAMP_KEY: self.stamp, CUT_KEY: str(self.cut)})}


def spaced(tiles: Pixels, margin: int, spacing: int) -> Pixels:
    """Rows of tiles as one picture. Each tile's edge is repeated into the gaps, as far as they allow."""
    extrude, pitch = min(margin, spacing // 2), tiles.shape[2] + spacing
    limits.PIXELS.check(
        (tiles.shape[0] * pitch + margin) * (tiles.shape[1] * pitch + margin), "tilesets.atlas_too_large"
    )
    rest = (0, spacing - 2 * extrude)
    pixels = side_by_side(np.pad(extruded(tiles, extrude), ((0, 0), (0, 0), rest, rest, (0, 0))))
    pixels = np.pad(pixels, ((margin - extrude, margin), (margin - extrude, margin), (0, 0)))
    # Tiled would count a wider last margin as a further column.
    height, width = (margin + count * pitch - spacing + min(margin, pitch - 1) for count in tiles.shape[:2])
    return np.ascontiguousarray(pixels[:height, :width])


def relative(name: str) -> str:
    """A reference to a file in the same folder. A bare name with a colon would be read as a URL."""
    return f"./{name}" if ":" in name else name
