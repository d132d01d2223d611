"""The options that choose the tiles, for a level and for a tileset alone."""

from typing import TYPE_CHECKING, Any

from mazeart.core.errors import InputError, NeedlessOptionError, either, flag
from mazeart.product.option import File, Whole, option
from mazeart.product.recipe import Recipe
from mazeart.tilesets.art.catalogue import check_tile_size, themed_tileset
from mazeart.tilesets.engines.catalogue import LEVEL_FORMATS, TILESET_FORMATS

if TYPE_CHECKING:
    from mazeart.tilesets.tileset import Tileset

PICTURED = ("png", *LEVEL_FORMATS, *TILESET_FORMATS)
_USUAL_TILE = 16
_FRAMES = ("floor", "wall", "start_tile", "goal_tile")
_BELONGS_TO = {"autotile_index": "autotile"} | dict.fromkeys(
    ("sheet_tile", "sheet_margin", "sheet_spacing", *_FRAMES), "sheet"
)


def art_option(default: object, help: str, metavar: str, **more: Any) -> Any:
    return option(
        default, help, **{"group": "Your own tiles", "formats": PICTURED, **more}, metavar=metavar, redraw=True
    )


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
    autotile: File | None = art_option(
        None, "Walls from an RPG Maker A2 block or file, a WOLF strip, or a 12×4 sheet.", "FILE"
    )
    autotile_index: Whole | None = art_option(None, "Which block of a whole A2 file, from 0, row by row.", "I", ge=0)
    sheet: File | None = art_option(None, "A plain sheet of tiles, whose frames count from 0, row by row.", "FILE")
    sheet_tile: Whole | None = art_option(None, "Pixels a tile in the sheet.", "PX", ge=1)
    sheet_margin: Whole = art_option(0, "Pixels before the sheet's first row and column.", "PX", ge=0)
    sheet_spacing: Whole = art_option(0, "Pixels between the sheet's tiles.", "PX", ge=0)
    floor: Whole | None = art_option(None, "The sheet's frame for the floor.", "I", ge=0)
    wall: Whole | None = art_option(None, "The sheet's frame for walls.", "I", ge=0)
    start_tile: Whole | None = art_option(None, "The sheet's frame for the start.", "I", ge=0)
    goal_tile: Whole | None = art_option(None, "The sheet's frame for the goal.", "I", ge=0)

    def check(self) -> None:
        super().check()
        for name, file in _BELONGS_TO.items():
            if self.given(name) and not self.given(file):
                raise NeedlessOptionError(
                    f"{flag(name)} is for use with {flag(file)}; add {flag(file)} FILE, or drop it.", name
                )
        self.refuse_together("autotile", ["wall"], "each of them draws the walls")
        if self.sheet and not self.frames:
            raise InputError(f"--sheet gives no tile until a frame is named; add {either(map(flag, _FRAMES))}.")
        if self.sheet and not self.sheet_tile and not self.autotile:
            raise InputError("--sheet needs the size of its tiles; add --sheet-tile PX, such as --sheet-tile 16.")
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
