"""The tiles alone."""

from typing import Self

from mazeart.core import limits
from mazeart.product.base import stem_of
from mazeart.product.option import RASTERS
from mazeart.tilesets.arranging import in_order, ordered_walls
from mazeart.tilesets.atlas import Atlas, spaced
from mazeart.tilesets.autotiles import ORDERS
from mazeart.tilesets.autotiles.labels import label
from mazeart.tilesets.engines.catalogue import tileset_file
from mazeart.tilesets.mosaic import Mosaic
from mazeart.tilesets.numbered import numbered, shown_size
from mazeart.tilesets.options import TilesetRecipe
from mazeart.tilesets.picture import TileProduct
from mazeart.tilesets.sharing import TileFile
from mazeart.tilesets.tileset import Pixels
from mazeart.words import Phrase


class TilesetProduct(TileProduct[TilesetRecipe]):
    def __init__(self, recipe: TilesetRecipe) -> None:
        self.recipe = recipe

    @classmethod
    def make(cls, recipe: TilesetRecipe) -> Self:
        return cls(recipe)

    def redrawn(self, recipe: TilesetRecipe) -> Self:
        return type(self)(recipe)

    def notes(self) -> list[Phrase]:
        notes, sheet = self.recipe.art_notes(), self.recipe.own_sheet()
        if sheet and self.recipe.shows_sheet:
            rows, columns = sheet.tiles.shape[:2]
            notes.append(Phrase("tilesets.sheet_shown", file=sheet.name, columns=columns, rows=rows, size=sheet.tile))
        return notes

    def mosaic(self) -> Mosaic:
        recipe = self.recipe
        if recipe.numbered or recipe.shows_sheet:
            tiles = self._rows()
            pixels = tiles.shape[0] * tiles.shape[1] * shown_size(tiles.shape[2]) ** 2
            limits.PIXELS.check(2 * pixels, "tilesets.too_many_to_number", "sheet_tile", size=tiles.shape[2])
            return numbered(tiles, recipe.colours()) if recipe.palette else numbered(tiles)
        if not recipe.order:
            return Mosaic.of(recipe.atlas().pixels)
        return Mosaic.of(spaced(self._rows(), self._extrude, 2 * self._extrude))

    def picture_file(self, format: str) -> bytes:
        recipe = self.recipe
        if format != "png" or recipe.order not in ORDERS or recipe.numbered:
            return super().picture_file(format)
        mosaic = self.mosaic()
        return mosaic.png_with(label(recipe.order, recipe.tile_size, self._extrude, mosaic.pieces[0]))

    @property
    def _extrude(self) -> int:
        return 0 if self.recipe.is_for_rpg_maker else self.recipe.extrude

    def _rows(self) -> Pixels:
        """The tiles of its picture: (rows, columns, size, size, 4)."""
        recipe = self.recipe
        tileset = recipe.tiles(whole=True)
        if recipe.order:
            return ordered_walls(tileset, recipe.order)
        tiles = tileset.tiles[: tileset.own] if recipe.shows_sheet else tileset.tiles
        return tiles.reshape(-1, tileset.columns, *tiles.shape[1:])

    def export(self, format: str, name: str) -> dict[str, bytes]:
        recipe = self.recipe
        if format in RASTERS:
            return {name: self.picture_file(format)}
        recipe.check_outputs([format], among=())
        if recipe.order:
            ordered = in_order(recipe.tiles(whole=True), recipe.order)
            atlas = Atlas(ordered, recipe.extrude, 2 * recipe.extrude, name=stem_of(name))
        else:
            atlas = recipe.atlas(stem_of(name))
        picture = {key: TileFile.owned_by("tileset", key, data) for key, data in atlas.files().items()}
        return {name: tileset_file(format, atlas), **picture}
