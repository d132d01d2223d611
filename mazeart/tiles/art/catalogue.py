"""A theme's tiles. Light to import: a look is loaded only when it is drawn."""

from functools import lru_cache
from typing import TYPE_CHECKING

from mazeart.errors import InputError
from mazeart.themes.theme import Theme
from mazeart.themes.tiles import TileLook

if TYPE_CHECKING:
    from mazeart.tiles.tileset import Tileset

LARGEST = 128


def check_tile_size(theme: Theme, size: int) -> None:
    if not 1 <= size <= LARGEST:
        raise InputError(f"--tile {size} is out of range; use 1 to {LARGEST} px.")


def themed_tileset(theme: Theme, size: int) -> "Tileset":
    check_tile_size(theme, size)
    return _drawn(theme.tiles, size)


@lru_cache(maxsize=8)
def _drawn(look: TileLook, size: int) -> "Tileset":
    from mazeart.tiles.art.flat import flat_tileset

    return flat_tileset(look, size)
