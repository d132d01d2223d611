"""A level's layers as one picture."""

import numpy as np

from mazeart.levels.layers import TileLayers
from mazeart.tilesets.bands import bands
from mazeart.tilesets.mosaic import Mosaic
from mazeart.tilesets.tileset import Pixels


def level_mosaic(layers: TileLayers) -> Mosaic:
    """Each different stack of tiles is blended once, so that the picture is one look-up."""
    mosaic = _floor_and_walls(layers)
    pieces, layout = [mosaic.pieces], mosaic.layout
    shown = (layers.markers if layers.show_markers else {}) | (layers.solution if layers.show_solution else {})
    for tile, places in shown.items():
        columns, rows = places.T
        below, which = np.unique(layout[rows, columns], return_inverse=True)
        layout[rows, columns] = sum(map(len, pieces)) + which
        pieces.append(_over(layers.tileset.tiles[tile], mosaic.pieces[below]))
    return Mosaic(np.concatenate(pieces), layout)


def _floor_and_walls(layers: TileLayers) -> Mosaic:
    tileset = layers.tileset
    tiles = np.concatenate([np.zeros_like(tileset.tiles[:1]), tileset.tiles])
    floor = layers.floor
    walls = (
        layers.level.walls * floor.dtype.type(tileset.walls[0][0].tile + 1) if tileset.uniform_walls else layers.walls
    )
    pairs = np.empty(floor.shape, np.uint32 if len(tiles) > 256 else np.uint16)
    present = np.zeros(len(tiles) ** 2, np.bool_)
    for band in bands(pairs):
        pairs[band] = floor[band].astype(pairs.dtype) * len(tiles) + walls[band]
        present[pairs[band].astype(np.intp)] = True
    piece_of = (np.cumsum(present) - 1).astype(pairs.dtype)
    for band in bands(pairs):
        pairs[band] = piece_of.take(pairs[band])
    below, above = np.divmod(np.flatnonzero(present), len(tiles))
    return Mosaic(_over(tiles[above], tiles[below]), pairs.astype(np.uint16, copy=False))


def _over(above: Pixels, below: Pixels) -> Pixels:
    """Tiles laid on others."""
    above = np.broadcast_to(above, below.shape)
    alpha = above[..., 3]
    stacked = np.where(alpha[..., None], above.view(np.uint32), below.view(np.uint32)).view(np.uint8)
    soft = (alpha > 0) & (alpha < 255)
    if soft.any():
        stacked[soft] = _blended(above[soft], below[soft])
    return stacked


def _blended(above: Pixels, below: Pixels) -> Pixels:
    """Rounded as Tiled rounds, so that soft edges come out the same there."""
    upper, lower = (pixels.astype(np.uint32) for pixels in (above, below))
    for pixels in upper, lower:
        product = pixels[:, :3] * pixels[:, 3:]
        pixels[:, :3] = (product + (product >> 8) + 128) >> 8
    both = upper + (lower * (255 - upper[:, 3:]) + 127) // 255
    both[:, :3] = (both[:, :3] * 255 + both[:, 3:] // 2) // both[:, 3:]
    return np.asarray(both, np.uint8)
