"""Line mazes, puzzle books, game tilemaps, sugoroku boards and cards, ready to print or to load."""

from importlib import import_module
from typing import TYPE_CHECKING

from mazeart.api import board, book, deck, load, maze, tilemap, tileset
from mazeart.core.errors import InputError
from mazeart.kinds import KINDS
from mazeart.version import VERSION as __version__

if TYPE_CHECKING:
    from mazeart.batch import build
    from mazeart.boards.product import BoardProduct
    from mazeart.books.product import BookProduct
    from mazeart.decks.product import DeckProduct
    from mazeart.levels.product import TilemapProduct
    from mazeart.mazes.product import MazeProduct
    from mazeart.product.base import Product
    from mazeart.themes.theme import theme_names
    from mazeart.tilesets.product import TilesetProduct
else:
    # Imported when they are first used, so that a command pays only for its own feature.
    _MODULES = {"build": "batch", "theme_names": "themes.theme", "Product": "product.base"}
    _MODULES |= {f"{kind.title()}Product": f"{folder}.product" for kind, folder in KINDS.items()}

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'mazeart' has no attribute {name!r}")
        return getattr(import_module(f"mazeart.{_MODULES[name]}"), name)


__all__ = ["InputError", "__version__", "board", "book", "build", "deck", "load", "maze", "theme_names"]
__all__ += ["BoardProduct", "BookProduct", "DeckProduct", "MazeProduct", "Product", "tilemap", "tileset"]
__all__ += ["TilemapProduct", "TilesetProduct"]
