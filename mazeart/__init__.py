"""Line mazes, puzzle books, game tilemaps and sugoroku boards, ready to print or to load."""

from mazeart.api import board, book, load, maze, tilemap, tileset
from mazeart.errors import InputError
from mazeart.version import VERSION as __version__

__all__ = ["InputError", "__version__", "board", "book", "load", "maze", "tilemap", "tileset"]
