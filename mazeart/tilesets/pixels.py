"""Arrays of pixels: cut into tiles, resized, put together again, and indexed by colour."""

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.bands import bands
from mazeart.tilesets.tileset import Pixels


def cut_up(pixels: Pixels, size: int, spacing: int = 0) -> Pixels:
    """A view of shape (rows, columns, size, size, 4)."""
    return np.lib.stride_tricks.sliding_window_view(pixels, (size, size, 4))[:: size + spacing, :: size + spacing, 0]


def side_by_side(tiles: Pixels) -> Pixels:
    """One picture from (rows, columns, height, width, 4)."""
    return tiles.swapaxes(1, 2).reshape(tiles.shape[0] * tiles.shape[2], -1, 4)


def extruded(tiles: Pixels, extrude: int) -> Pixels:
    """Each tile with its edge pixels repeated outward."""
    return np.pad(tiles, [(0, 0)] * (tiles.ndim - 3) + [(extrude, extrude)] * 2 + [(0, 0)], "edge")


def resized_tiles(tiles: Pixels, size: int) -> Pixels:
    """Tiles at another size, each pixel taken from the nearest one so that no new colour appears."""
    nearest = nearest_pixels(tiles.shape[-2], size)
    return np.asarray(tiles.take(nearest, axis=-3).take(nearest, axis=-2))


def enlarged(pixels: Pixels, zoom: int) -> Pixels:
    return pixels.repeat(zoom, -2).repeat(zoom, -3) if zoom > 1 else pixels


def nearest_pixels(length: int, size: int) -> NDArray[np.intp]:
    """For each of `size` pixels, the one of `length` that lies under its middle."""
    return (2 * np.arange(size) + 1) * length // (2 * size)


def distinct_colours(pixels: Pixels) -> NDArray[np.uint32]:
    """Each as its four bytes, in order."""
    lines = _lines(pixels)
    return _distinct(np.concatenate([_distinct(lines[band]) for band in bands(lines)]))


def looked_up(pixels: Pixels, colours: NDArray[np.uint32], table: NDArray[np.integer]) -> NDArray[np.uint8]:
    """For each pixel, the byte that `table` has at the place of its colour among the `distinct_colours`."""
    lines = _lines(pixels)
    found = np.empty(lines.shape, np.uint8)
    for band in bands(lines):
        found[band] = table[np.searchsorted(colours, lines[band])]
    return found.reshape(pixels.shape[:-1])


def _lines(pixels: Pixels) -> NDArray[np.uint32]:
    return np.ascontiguousarray(pixels).view(np.uint32).reshape(-1, pixels.shape[-2])


def _distinct(values: NDArray[np.uint32]) -> NDArray[np.uint32]:
    # Unless it counts too, np.unique imports numpy.ma, which takes longer than a small picture does.
    return np.unique(values, return_counts=True)[0]
