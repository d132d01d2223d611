"""A theme's tiles. Light to import: a look is loaded only when it is drawn."""

from functools import lru_cache
from typing import TYPE_CHECKING

from mazeart.core.errors import InputError
from mazeart.themes.theme import Theme
from mazeart.themes.tiles import TileLook

if TYPE_CHECKING:
    from mazeart.tilesets.tileset import Pixels, Tileset

SMALLEST, LARGEST = 8, 128
_FINEST, _COARSEST = 64, 24


def check_tile_size(theme: Theme, size: int) -> None:
    look, pixel = theme.tiles.look, theme.tiles.pixel
    if not 1 <= size <= LARGEST:
        least = 1 if look == "flat" else SMALLEST
        raise InputError("tilesets.tile_out_of_range", "tile", size=size, least=least, most=LARGEST)
    if look == "flat":
        return
    if size < SMALLEST:
        raise InputError("tilesets.tile_too_small", "tile", size=size, look=look, least=SMALLEST, most=LARGEST)
    if pixel and not _suits(size, pixel):
        raise InputError("tilesets.tile_not_a_multiple", "tile", size=size, pixel=pixel, least=SMALLEST * pixel)


def themed_tileset(theme: Theme, size: int, whole: bool = True) -> "Tileset":
    """Unless it is `whole`, it ends before the pool and the sprites."""
    check_tile_size(theme, size)
    return _drawn(theme.tiles, size, whole)


def themed_markers(theme: Theme, size: int) -> "Pixels":
    """The start, the goal and the solution mark alone, at any size, to stand on the user's own floor."""
    if theme.tiles.look == "flat" or size < SMALLEST:
        from mazeart.tilesets.art.flat import flat_markers

        return flat_markers(theme.tiles, size)
    from mazeart.tilesets.art.sprites import draw_markers
    from mazeart.tilesets.pixels import enlarged

    pixel = theme.tiles.pixel
    zoom = pixel if pixel and _suits(size, pixel) else _zoom(size)
    return enlarged(draw_markers(theme.tiles, size // zoom), zoom)


@lru_cache(maxsize=8)
def _drawn(theme: TileLook, size: int, whole: bool) -> "Tileset":
    if theme.look == "flat":
        from mazeart.tilesets.art.flat import flat_tileset

        return flat_tileset(theme, size, _zoom(size), whole)
    from mazeart.tilesets.art.look import draw_tileset

    zoom = theme.pixel or _zoom(size)
    return draw_tileset(theme, size // zoom, zoom, whole)


def _suits(size: int, pixel: int) -> bool:
    return size % pixel == 0 and size >= SMALLEST * pixel


def _zoom(size: int) -> int:
    """Very large tiles stay pixel art by being enlarged, but only by a whole number, which keeps pixels even."""
    return next((zoom for zoom in range(1, size // _COARSEST + 1) if size % zoom == 0 and size <= _FINEST * zoom), 1)
