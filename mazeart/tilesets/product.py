"""The tiles alone."""

from typing import Self

from mazeart.product.base import stem_of
from mazeart.product.option import RASTERS
from mazeart.tilesets.atlas import Atlas
from mazeart.tilesets.engines.catalogue import tileset_file
from mazeart.tilesets.mosaic import Mosaic, atlas_mosaic
from mazeart.tilesets.options import TilesetRecipe
from mazeart.tilesets.picture import TileProduct
from mazeart.tilesets.sharing import TileFile


class TilesetProduct(TileProduct[TilesetRecipe]):
    def __init__(self, recipe: TilesetRecipe) -> None:
        self.recipe = recipe

    @classmethod
    def make(cls, recipe: TilesetRecipe) -> Self:
        return cls(recipe)

    def redrawn(self, recipe: TilesetRecipe) -> Self:
        return type(self)(recipe)

    def mosaic(self) -> Mosaic:
        return atlas_mosaic(self.recipe.tiles(), self.recipe.extrude)

    def export(self, format: str, name: str) -> dict[str, bytes]:
        if format in RASTERS:
            return {name: self.picture_file(format)}
        atlas = Atlas(self.recipe.tiles(), self.recipe.extrude, stem_of(name))
        picture = {key: TileFile.owned_by("tileset", key, data) for key, data in atlas.files().items()}
        return {name: tileset_file(format, atlas), **picture}
