"""Line mazes, puzzle books, game tilemaps and sugoroku boards, ready to print or to load."""

from typing import TYPE_CHECKING

from mazeart.api import board, book, load, maze, tilemap, tileset
from mazeart.core.errors import InputError
from mazeart.version import VERSION as __version__

if TYPE_CHECKING:
    from mazeart.batch import build
else:

    def __getattr__(name):
        # Everyday commands should not pay for importing the worker pool.
        if name != "build":
            raise AttributeError(f"module 'mazeart' has no attribute {name!r}")
        from mazeart.batch import build

        return build


__all__ = ["InputError", "__version__", "board", "book", "build", "load", "maze", "tilemap", "tileset"]
