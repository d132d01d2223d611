"""The options of `mazeart tileset`."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from mazeart.core.errors import InputError
from mazeart.core.validation import one_of
from mazeart.product.option import RASTERS, option
from mazeart.themes.theme import Theme
from mazeart.tilesets.autotiles import ORDERS
from mazeart.tilesets.engines.catalogue import TILESET_FORMATS
from mazeart.tilesets.shared_options import TileOptions
from mazeart.words import Phrase


@lru_cache(maxsize=4)
def _with_low_walls(theme: Theme) -> Theme:
    return replace(theme, tiles=theme.tiles.model_copy(update={"height": "low"}))


class TilesetRecipe(TileOptions):
    """The tiles alone, ready to paint with in Tiled or Godot: walls that join up, floors, a pool and sprites."""

    kind = "tileset"
    formats = (*RASTERS, *TILESET_FORMATS)
    seeded = False

    order: Annotated[str, one_of(*ORDERS, "a2-file")] | None = option(
        None,
        "Write the walls alone, in this layout. a2 is RPG Maker's block, and a2-file its whole A2 picture.",
        group="Engine",
        metavar="NAME",
        clashes={"tilesets.walls_do_not_join": ["wall"], "tilesets.order_has_walls_alone": ["sprite"]},
    )
    numbered: bool = option(
        False,
        "Show each tile with its number. A sheet with no frame named is always shown so.",
        group="Your own tiles",
        formats=RASTERS,
    )

    @property
    def look(self) -> Theme:
        """A tall face would be torn where tiles are put together from quarters."""
        theme = super().look
        is_cut = self.is_for_rpg_maker or self.order == "corners"
        return _with_low_walls(theme) if is_cut and "tiles.height" not in theme.written else theme

    @property
    def shows_sheet(self) -> bool:
        """Whether the user is yet to pick frames."""
        return bool(self.sheet and not self.frames and not self.autotile and not self.order)

    def check_sheet(self) -> None:
        if not self.shows_sheet:
            super().check_sheet()

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        super().check_outputs(formats, among)
        if self.shows_sheet and {*formats} - {*RASTERS}:
            super().check_sheet()
        if self.is_for_rpg_maker and self.extrude and {*formats} <= {*RASTERS}:
            raise InputError("tilesets.a2_extruded", "extrude")

    @property
    def is_for_rpg_maker(self) -> bool:
        return self.order in ("a2", "a2-file")

    def output_notes(self, formats: Collection[str]) -> list[Phrase]:
        return [Phrase("tilesets.a2_expanded")] if self.is_for_rpg_maker and {*formats} - {*RASTERS} else []
