"""The options of `mazeart tilemap`."""

import math
import re
from collections.abc import Collection
from typing import TYPE_CHECKING, Annotated, Any

from mazeart.core import limits, units
from mazeart.core.assets import Asset
from mazeart.core.declared import after, dumped
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.core.validation import one_of
from mazeart.grids.catalogue import check_size, count_cells
from mazeart.levels.model import MOST_KEYS
from mazeart.levels.own_maps.option import Walls
from mazeart.levels.spacing import Spacing
from mazeart.mazes.catalogue import check_graded_size, check_suits
from mazeart.mazes.shared_options import LevelRange, MazeOptions, Rise
from mazeart.product.option import RASTERS, Condition, Size, Text, Whole, option
from mazeart.tilesets.engines.catalogue import LEVEL_FORMATS, TILESET_FORMATS, engine_for
from mazeart.tilesets.shared_options import PICTURED, TileOptions
from mazeart.words import OptionName, Phrase

if TYPE_CHECKING:
    from mazeart.grids.masked import MaskedGrid
    from mazeart.grids.square import SquareGrid

USUAL_SIZE = units.Size(16, 12)
LAYOUTS = ("maze", "dungeon", "cave", "arena")
MOST_LEVELS = 99
_LEAST_FOR_A_SHAPE = 24
# Up to this many cells a side, any digging is over in a moment.
_QUICKLY_DUG = 200
_DIGGING = ("size", "algorithm", "difficulty", "braid", "shape", "text", "rooms", "corridor", "wall_width", "levels")
_NOT_FOR = {
    **dict.fromkeys(("dungeon", "cave"), ("algorithm",)),
    "arena": ("algorithm", "braid", "shape", "text", "rooms", "ends", "start", "goal", "keys", "treasure"),
}
_RULED_OUT: dict[Condition, tuple[str, ...]] = {("layout", layout): names for layout, names in _NOT_FOR.items()}
_LEAST_SIZES = {"dungeon": (6, 5), "cave": (6, 5), "arena": (5, 4)}


def _tileset_name(typed: str) -> str:
    name = re.sub(rf"(?i)\.({'|'.join(TILESET_FORMATS)})$", "", typed)
    if not name.strip(". ") or re.search(r"[/\\:]", name) or not name.replace("\u3000", " ").isprintable():
        raise InputError("options.not_a_tileset_name", typed=typed)
    return name


def _contents(help: str, le: int = 1_000_000) -> Any:
    usual = " Without it a dungeon or a cave has some."
    return option(None, help + usual, group="Things to do", metavar="N", common=True, ge=0, le=le)


class TilemapRecipe(TileOptions, MazeOptions):
    """A game level that can be solved, as a picture or ready for Tiled, Phaser, Godot and LDtk."""

    kind = "tilemap"
    formats = ("png", "jpg", "webp", *LEVEL_FORMATS, "csv", "txt", "json")

    ruled_out = _RULED_OUT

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
        0,
        "How many rooms to open up in a maze; or all those of a dungeon or a cave.",
        group="Level",
        metavar="N",
        common=True,
        ge=0,
        le=limits.ROOMS.most,
    )
    corridor: Whole = option(
        1, "The corridors' width in tiles.", group="Level", metavar="N", common=True, ge=1, le=1000
    )
    wall_width: Whole = option(1, "The walls' width in tiles.", group="Level", metavar="N", ge=1, le=1000)
    border: Whole = option(0, "More rings of wall around the level.", group="Level", metavar="N", ge=0, le=1000)
    walls: Walls | None = option(
        None,
        "Your own map: text or CSV with # or 1 for a wall, and S and G; or a picture with dark walls.",
        group="Level",
        metavar="FILE",
        clashes={"options.already_dug": (*_DIGGING, ("layout", *LAYOUTS[1:]))},
        in_structure=True,
    )
    map_tile: Whole | None = option(
        None,
        "Pixels a tile in the picture of your own map, where they are not recognised.",
        group="Level",
        metavar="PX",
        needs="walls",
        in_structure=True,
        ge=1,
        le=10_000,
    )
    difficulty: Annotated[LevelRange, dumped(Rise.plain)] | None = option(  # type: ignore[assignment]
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
    markers: Annotated[str, one_of("icons", "letters", "none")] = option(
        "icons",
        "Whether the start and the goal are drawn. letters marks them, and any objects, in text.",
        group="Look",
        formats=PICTURED,
        redraw=True,
    )
    tileset: Annotated[Text, after(_tileset_name)] | None = option(
        None,
        "Name the atlas and the tileset file, so that the levels in one folder share them.",
        group="Engine",
        metavar="NAME",
        formats=LEVEL_FORMATS,
        redraw=True,
    )

    @property
    def spacing(self) -> Spacing:
        return Spacing(self.corridor, self.wall_width, self.border)

    def tiles_for(self, width: int, height: int) -> tuple[int, int]:
        """The tiles across and down for so many cells."""
        return self.spacing.tiles_across(width), self.spacing.tiles_across(height)

    def difficulty_of(self, number: int) -> float | None:
        """Of a campaign's level, from 1, or of the only one."""
        if not self.levels:
            return self.difficulty.first if self.difficulty else None
        first, last = self.difficulty or (1, 5)
        return first + (last - first) * (number - 1) / max(self.levels - 1, 1)

    def usual_size(self, difficulty: float | None) -> units.Size:
        """A campaign's levels grow, and there is room for the rooms and the keys."""
        step = 2 + difficulty if self.levels and difficulty else 4
        if self.layout in ("dungeon", "cave"):
            step = max(step, math.sqrt(3 * max(self.rooms * 0.85, 2 * (self.keys or 0) + 1)))
        return units.Size(round(4 * step), round(3 * step))

    def grid(self, difficulty: float | None = None) -> "SquareGrid | MaskedGrid":
        outline, usual = self.outline(), self.usual_size(difficulty)
        if outline is None:
            from mazeart.grids.square import SquareGrid

            return SquareGrid(*(self.size or usual).sides)
        from mazeart.grids.masked import masked_squares

        longer_side = max(_LEAST_FOR_A_SHAPE, math.ceil(outline.good_across / min(1, outline.aspect)))
        # Rooms are coarser than corridors.
        scale = max(usual.width / USUAL_SIZE.width, 1) * (1 if self.layout == "maze" else 1.6)
        return masked_squares(self.size or units.Size(round(longer_side * scale)), outline)

    def check(self) -> None:
        super().check()
        for name in filter(self.given, _NOT_FOR.get(self.layout, ())):
            raise NeedlessOptionError("levels.not_for_layout", name, name=OptionName(name), layout=self.layout)
        if self.difficulty and self.difficulty.first != self.difficulty.last and not self.levels:
            raise InputError("levels.range_without_levels", "difficulty", range=str(self.difficulty))
        if self.layout != "maze" and self.rooms == 1:
            raise InputError("levels.one_room", "rooms")
        if self.map_tile and not isinstance(self.walls, Asset):
            raise NeedlessOptionError("levels.map_tile_without_picture", "map_tile")
        self._check_size(())

    def output_notes(self, formats: Collection[str]) -> list[Phrase]:
        bare = {"csv"} if self.markers == "letters" else {"csv", "txt"}
        is_asked = self.keys or self.enemies or self.treasure
        return [Phrase("levels.walls_alone")] if is_asked and formats and {*formats} <= bare else []

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        super().check_outputs(formats, among)
        self._check_size(formats)
        is_saved = among is not None
        if self.shaped and not is_saved and self.size and not self.size.height and self.size.width > _QUICKLY_DUG:
            grid = self.grid()
            self.check_extent(*self.tiles_for(grid.width, grid.height), formats)

    def _check_size(self, formats: Collection[str]) -> None:
        size = self.size or self.usual_size(self.difficulty_of(self.levels or 1))
        check_size("square", size, self.shaped)
        least = _LEAST_SIZES.get(self.layout, (1, 1))
        if not self.shaped and any(side < each for side, each in zip(size.sides, least, strict=True)):
            raise InputError("levels.too_small_for_layout", "size", least="{}x{}".format(*least))
        if self.levels:
            limits.CAMPAIGN_CELLS.check(
                self.levels * count_cells("square", size), "levels.campaign_too_large", "levels"
            )
        check_suits(self.algorithm, "square", self.shaped, size)
        if self.difficulty and not self.shaped:
            check_graded_size(count_cells("square", size))
        # With one number, a shape decides the other side; it is checked again once that is known.
        width, height = (size.width, 1) if self.shaped and not size.height else size.sides
        self.check_extent(*self.tiles_for(width, height), formats)

    def check_extent(self, columns: int, rows: int, formats: Collection[str] = ()) -> None:
        tiles, size = columns * rows, {"columns": columns, "rows": rows}
        limits.TILES.check(tiles, "options.too_many_tiles", "size", **size)
        if self.layout != "maze" or self.levels or self.keys or self.enemies or self.treasure:
            limits.FURNISHED_TILES.check(tiles, "options.too_many_tiles", "size", **size)
        for format in formats:
            if format in RASTERS:
                limits.PIXELS.check(tiles * self.tile_size**2, "options.level_too_large_for_png", "size", **size)
            if format in RASTERS and format != "png":
                from mazeart.drawing.writers.rasters import check_side

                check_side(format, max(columns, rows) * self.tile_size, "drawing.tiles_too_long_for_format", "tile")
            elif format in LEVEL_FORMATS:
                engine = engine_for(format)
                for limit, amount in (engine.tiles, tiles), (engine.side, max(columns, rows)):
                    limit.check(amount, "options.level_too_large_for_engine", "size", format=format.upper(), **size)

    def formats_for(self, name: str) -> Collection[str]:
        special = {"extrude": LEVEL_FORMATS, "solution": (*PICTURED, "csv", "json", "screen")}
        if self.markers == "letters":
            special |= {"markers": ("txt", "screen"), "solution": (*special["solution"], "txt")}
        return special.get(name) or super().formats_for(name)
