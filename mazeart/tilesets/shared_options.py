"""The options that choose the tiles, for a level and for a tileset alone."""

from typing import TYPE_CHECKING, Any

from mazeart.core.errors import InputError
from mazeart.product.option import Picture, Whole, option
from mazeart.product.recipe import Recipe
from mazeart.tilesets.art.catalogue import check_tile_size, themed_tileset
from mazeart.tilesets.engines.catalogue import LEVEL_FORMATS, TILESET_FORMATS
from mazeart.words import OptionName

if TYPE_CHECKING:
    from mazeart.tilesets.tileset import Tileset

PICTURED = ("png", "jpg", "webp", *LEVEL_FORMATS, *TILESET_FORMATS)
_USUAL_TILE = 16
_FRAMES = ("floor", "wall", "start_tile", "goal_tile")
_MARKED = {"options.no_markers": [("markers", "none")]}


def art_option(default: object, help: str, metavar: str, **more: Any) -> Any:
    return option(
        default, help, **{"group": "Your own tiles", "formats": PICTURED, **more}, metavar=metavar, redraw=True
    )


def sheet_option(default: object, help: str, metavar: str, **more: Any) -> Any:
    return art_option(default, help, metavar, **{"needs": "sheet", "ge": 0, **more})


class TileOptions(Recipe):
    default_theme = "dungeon"
    theme_tables = ("palette", "tiles")

    tile: Whole | None = art_option(
        None, f"Pixels a tile: {_USUAL_TILE}, or the size of your own tiles.", "PX", group="Look", common=True, ge=1
    )
    extrude: Whole = art_option(
        0,
        "Repeat each tile's edge in the atlas, so that no seam shows when a game zooms.",
        "PX",
        group="Engine",
        ge=0,
        le=32,
    )
    autotile: Picture | None = art_option(
        None,
        "Walls from an RPG Maker A2 block or file, a WOLF strip, or a 12×4 sheet.",
        "FILE",
        clashes={"options.both_draw_walls": ["wall"]},
    )
    autotile_index: Whole | None = art_option(
        None, "Which block of a whole A2 file, from 0, row by row.", "I", needs="autotile", ge=0
    )
    sheet: Picture | None = art_option(
        None,
        "A plain sheet of tiles, whose frames count from 0, row by row.",
        "FILE",
        brings={"sheet_tile": 16, "floor": 0, "wall": 1},
    )
    sheet_tile: Whole | None = sheet_option(None, "Pixels a tile in the sheet.", "PX", ge=1)
    sheet_margin: Whole = sheet_option(0, "Pixels before the sheet's first row and column.", "PX")
    sheet_spacing: Whole = sheet_option(0, "Pixels between the sheet's tiles.", "PX")
    floor: Whole | None = sheet_option(None, "The sheet's frame for the floor.", "I")
    wall: Whole | None = sheet_option(None, "The sheet's frame for walls.", "I")
    start_tile: Whole | None = sheet_option(None, "The sheet's frame for the start.", "I", clashes=_MARKED)
    goal_tile: Whole | None = sheet_option(None, "The sheet's frame for the goal.", "I", clashes=_MARKED)

    def check(self) -> None:
        super().check()
        if self.sheet and not self.frames:
            raise InputError("options.sheet_without_frame", "sheet", frames=[*map(OptionName, _FRAMES)])
        if self.sheet and not self.sheet_tile and not self.autotile:
            raise InputError("options.sheet_without_size", "sheet_tile")
        if self.sheet or self.autotile:
            self.tiles()
        else:
            check_tile_size(self.look, self.tile_size)

    @property
    def frames(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in _FRAMES if self.given(name)}

    @property
    def tile_size(self) -> int:
        return self.tiles().size if self.sheet or self.autotile else self.tile or _USUAL_TILE

    def tiles(self) -> "Tileset":
        if not self.sheet and not self.autotile:
            return themed_tileset(self.look, self.tile_size)
        from mazeart.tilesets.sources import users_tileset
        from mazeart.tilesets.sprite_sheet import SpriteSheet

        frames = tuple(self.frames.items())
        sheet = self.sheet and SpriteSheet(
            self.sheet, self.sheet_tile or 0, self.sheet_margin, self.sheet_spacing, frames
        )
        return users_tileset(self.look, self.tile, sheet, self.autotile, self.autotile_index)
