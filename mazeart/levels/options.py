"""The options of `mazeart tilemap`."""

import math
import re
from collections.abc import Collection
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator

from mazeart.core import limits, units
from mazeart.core.errors import InputError
from mazeart.core.validation import one_of
from mazeart.drawing.writers.rasters import check_side
from mazeart.grids.catalogue import check_size, count_cells
from mazeart.levels.model import MOST_KEYS
from mazeart.levels.sizes import tiles_across
from mazeart.mazes.catalogue import check_graded_size, check_suits
from mazeart.mazes.shared_options import LevelRange, MazeOptions
from mazeart.product.arrays import Walls
from mazeart.product.option import RASTERS, Size, Text, Whole, option
from mazeart.tilesets.engines.catalogue import LEVEL_FORMATS, TILESET_FORMATS, engine_for
from mazeart.tilesets.shared_options import PICTURED, TileOptions

if TYPE_CHECKING:
    from mazeart.grids.masked import MaskedGrid
    from mazeart.grids.square import SquareGrid

USUAL_SIZE = units.Size(16, 12)
LAYOUTS = ("maze", "dungeon", "cave", "arena")
MOST_LEVELS = 99
_LEAST_FOR_A_SHAPE = 24
# Up to this many cells a side, any digging is over in a moment.
_QUICKLY_DUG = 200
_DIGGING = ("size", "algorithm", "difficulty", "braid", "shape", "text", "rooms", "corridor")


def _tileset_name(typed: str) -> str:
    name = re.sub(rf"(?i)\.({'|'.join(TILESET_FORMATS)})$", "", typed)
    if not name.strip(". ") or re.search(r"[/\\:]", name) or not name.replace("\u3000", " ").isprintable():
        raise InputError("options.not_a_tileset_name", typed=typed)
    return name


def _contents(help: str, le: int = 1_000_000) -> Any:
    usual = " Without it a dungeon or a cave has some."
    return option(None, help + usual, group="Things to do", metavar="N", common=True, ge=0, le=le)


class TilemapRecipe(TileOptions, MazeOptions):
    """A game level that can be solved, as a picture or ready for Tiled, Phaser and Godot."""

    kind = "tilemap"
    formats = ("png", "jpg", "webp", *LEVEL_FORMATS, "csv", "txt", "json")
    example = "mazeart tilemap --size 20x15 --rooms 4 -o level.png -o level.tmx"

    layout: Annotated[str, one_of(*LAYOUTS)] = option(
        "maze", "The kind of level: corridors, rooms in rock, caverns, or a mirrored chase.", group="Level", common=True
    )
    size: Size | None = option(
        None,
        f"Cells across and down, which make 2W+1 by 2H+1 tiles. {USUAL_SIZE} without it, and more for a shape.",
        group="Level",
        metavar="WxH",
        common=True,
    )
    rooms: Whole = option(
        0, "How many rooms to open up.", group="Level", metavar="N", common=True, ge=0, le=limits.ROOMS.most
    )
    corridor: Whole = option(
        1, "The corridors' width in tiles.", group="Level", metavar="N", common=True, ge=1, le=1000
    )
    wall_width: Whole = option(1, "The walls' width in tiles.", group="Level", metavar="N", ge=1, le=1000)
    border: Whole = option(0, "More rings of wall around the level.", group="Level", metavar="N", ge=0, le=1000)
    walls: Walls | None = option(
        None,
        "Draw your own map: rows with # or 1 for a wall, and a space, a dot or 0 for a floor.",
        group="Level",
        metavar="FILE",
        clashes={"options.already_dug": _DIGGING},
        exclude=True,
        repr=False,
    )
    difficulty: LevelRange | None = option(  # type: ignore[assignment]
        None,
        "From 1 to 5, or a range for `--levels` to rise through.",
        group="Maze",
        metavar="N|A-B",
        clashes={"options.own_digging": ["algorithm"]},
        common=True,
    )
    levels: Whole | None = option(
        None,
        "Make a campaign of so many levels, each harder than the last, joined by stairs.",
        group="Level",
        metavar="N",
        ge=1,
        le=MOST_LEVELS,
    )
    keys: Whole | None = _contents("Locked doors, each with its key.", le=MOST_KEYS)
    enemies: Whole | None = _contents("Enemies, which thicken toward the goal.")
    treasure: Whole | None = _contents("Chests, off the direct way.")
    markers: Annotated[str, one_of("icons", "none")] = option(
        "icons", "Whether the start and the goal are drawn.", group="Look", formats=PICTURED, redraw=True
    )
    tileset: Annotated[Text, AfterValidator(_tileset_name)] | None = option(
        None,
        "Name the atlas and the tileset file, so that the levels in one folder share them.",
        group="Engine",
        metavar="NAME",
        formats=LEVEL_FORMATS,
        redraw=True,
    )

    def tiles_for(self, width: int, height: int) -> tuple[int, int]:
        """The tiles across and down for so many cells."""
        widths = self.corridor, self.wall_width, self.border
        return tiles_across(width, *widths), tiles_across(height, *widths)

    def grid(self) -> "SquareGrid | MaskedGrid":
        outline = self.outline()
        if outline is None:
            from mazeart.grids.square import SquareGrid

            return SquareGrid(*(self.size or USUAL_SIZE).sides)
        from mazeart.grids.masked import masked_squares

        longer_side = max(_LEAST_FOR_A_SHAPE, math.ceil(outline.good_across / min(1, outline.aspect)))
        return masked_squares(self.size or units.Size(longer_side), outline)

    def check(self) -> None:
        super().check()
        self._check_size(())

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        super().check_outputs(formats, among)
        self._check_size(formats)
        is_saved = among is not None
        if self.shaped and not is_saved and self.size and not self.size.height and self.size.width > _QUICKLY_DUG:
            grid = self.grid()
            self.check_extent(*self.tiles_for(grid.width, grid.height), formats)

    def _check_size(self, formats: Collection[str]) -> None:
        size = self.size or USUAL_SIZE
        check_size("square", size, self.shaped)
        check_suits(self.algorithm, "square", self.shaped, size)
        if self.difficulty and not self.shaped:
            check_graded_size(count_cells("square", size))
        # With one number, a shape decides the other side; it is checked again once that is known.
        width, height = (size.width, 1) if self.shaped and not size.height else size.sides
        self.check_extent(*self.tiles_for(width, height), formats)

    def check_extent(self, columns: int, rows: int, formats: Collection[str] = ()) -> None:
        tiles, size = columns * rows, {"columns": columns, "rows": rows}
        limits.TILES.check(tiles, "options.too_many_tiles", "size", **size)
        for format in formats:
            if format in RASTERS:
                limits.PIXELS.check(tiles * self.tile_size**2, "options.level_too_large_for_png", "size", **size)
                check_side(format, max(columns, rows) * self.tile_size, "drawing.tiles_too_long_for_format", "tile")
            elif format in LEVEL_FORMATS:
                engine = engine_for(format)
                for limit, amount in (engine.tiles, tiles), (engine.side, max(columns, rows)):
                    limit.check(amount, "options.level_too_large_for_engine", "size", format=format.upper(), **size)

    def formats_for(self, name: str) -> Collection[str]:
        special = {"extrude": LEVEL_FORMATS, "solution": (*PICTURED, "csv", "json", "screen")}
        return special.get(name) or super().formats_for(name)
