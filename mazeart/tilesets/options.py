"""The options of `mazeart tileset`."""

from mazeart.tilesets.engines.catalogue import TILESET_FORMATS
from mazeart.tilesets.shared_options import TileOptions


class TilesetRecipe(TileOptions):
    """The tiles alone, ready to paint with in Tiled or Godot: 47 walls that join up, floors and markers."""

    kind = "tileset"
    formats = ("png", "jpg", "webp", *TILESET_FORMATS)
    seeded = False
    example = "mazeart tileset --theme forest --tile 32 -o hedge.tsx -o hedge.tres"
