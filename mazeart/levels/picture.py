"""A level's layers as one picture."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from mazeart.grids.base import Indices
from mazeart.levels.arrays import rank_within
from mazeart.levels.layers import TileLayers, TileNumbers, neighbours, wall_corners
from mazeart.levels.model import index_of
from mazeart.tilesets.bands import bands
from mazeart.tilesets.masks import STEPS
from mazeart.tilesets.mosaic import Mosaic, over
from mazeart.tilesets.tileset import Pixels, dual_shift


def level_mosaic(layers: TileLayers) -> Mosaic:
    """Each different stack of tiles is blended once, so that the picture is one look-up."""
    mosaic = _floor_and_walls(layers)
    pieces, layout = list(mosaic.pieces), mosaic.layout
    shown = (layers.markers if layers.show_markers else []) + (layers.solution if layers.show_solution else [])
    for tile, places in (*shown, *_sprites_by_tile(layers)):
        columns, rows = places.T
        below, which = np.unique(layout[rows, columns], return_inverse=True)
        if len(pieces) + len(below) > 256:
            layout = layout.astype(np.uint16, copy=False)
        layout[rows, columns] = len(pieces) + which
        pieces += [over(layers.tileset.tiles[tile], pieces[each]) for each in below]
    return Mosaic(np.stack(pieces), layout)


def _sprites_by_tile(layers: TileLayers) -> Iterator[tuple[int, Indices]]:
    """Where several share a place, the first comes first."""
    if not layers.sprites:
        return
    rows, columns = index_of(each.object.at for each in layers.sprites)
    tiles, count = np.array([each.tile for each in layers.sprites]), len(layers.tileset.tiles)
    turns = rank_within(rows * layers.level.width + columns) * count + tiles
    order = np.argsort(turns, kind="stable")
    for group in np.split(order, 1 + np.flatnonzero(np.diff(turns[order]))):
        yield int(tiles[group[0]]), np.stack([columns[group], rows[group]], axis=1)


def _floor_and_walls(layers: TileLayers) -> Mosaic:
    tileset, field = layers.tileset, layers.level.walls
    tiles = np.concatenate([np.zeros_like(tileset.tiles[:1]), tileset.tiles[: layers.highest]])
    plain = tileset.walls[0][0].tile + 1
    is_bare = len(tileset.floors) == 1 and not tileset.decorations and layers.pool is None
    if is_bare and tileset.uniform_walls and not tileset.dual:
        bare = tileset.tiles[tileset.floors[0].tile]
        return Mosaic(np.stack([bare, over(tiles[plain], bare)]), field.astype(np.uint8))
    ground, floor = _with_pool(layers, tiles)
    if tileset.dual:
        views = _dual_views(tileset.tiles[list(tileset.dual.tiles)])
        return _stacked(ground, floor, views, field * np.uint16(256) + neighbours(field))
    if tileset.uniform_walls:
        return _stacked(ground, floor, tiles[[0, plain]], field.view(np.uint8))
    return _stacked(ground, floor, tiles, layers.walls)


def _with_pool(layers: TileLayers, tiles: Pixels) -> tuple[Pixels, TileNumbers]:
    """The floor's pictures, and then those of the pool on it; and which lies where."""
    if layers.pool is None:
        return tiles, layers.floor
    wet, floor = layers.pool > 0, layers.floor.astype(np.uint32)
    pairs, which = np.unique(layers.pool[wet].astype(np.intp) * len(tiles) + floor[wet], return_inverse=True)
    floor[wet] = len(tiles) + which
    pool, below = np.divmod(pairs, len(tiles))
    return np.concatenate([tiles, over(layers.tileset.tiles[pool - 1], tiles[below])]), floor


def _stacked(lower: Pixels, floor: TileNumbers, upper: Pixels, walls: TileNumbers) -> Mosaic:
    """`floor` picks from the `lower` pictures, and `walls` from the `upper`."""
    present = np.zeros(len(lower) * len(upper), np.bool_)
    pairs = np.empty(floor.shape, np.uint32 if len(present) > 1 << 16 else np.uint16)
    for band in bands(pairs):
        pairs[band] = floor[band].astype(pairs.dtype) * len(upper) + walls[band]
        present[pairs[band].astype(np.intp)] = True
    piece_of = (np.cumsum(present) - 1).astype(pairs.dtype)
    for band in bands(pairs):
        pairs[band] = piece_of.take(pairs[band])
    below, above = np.divmod(np.flatnonzero(present), len(upper))
    return Mosaic(over(upper[above], lower[below]), pairs.astype(np.uint16, copy=False))


def _dual_views(corners: Pixels) -> Pixels:
    """What a dual grid shows within one place: by its neighbour bits, plus 256 if it is a wall itself."""
    size, shift = corners.shape[1], dual_shift(corners.shape[1])
    views = np.empty((512, size, size, 4), np.uint8)
    around = np.zeros((len(views), 3, 3), np.bool_)
    for bit, (x, y) in (STEPS | {256: (0, 0)}).items():
        around[:, 1 + y, 1 + x] = np.arange(len(views)) & bit
    keys = wall_corners(around.reshape(-1, 3))[:-1].reshape(-1, 3, 4)[:, 1:, 1:3]
    # Of each dual tile, the part in the place and where it lies there: first for those above or to the left.
    halves = (slice(shift, size), slice(size - shift)), (slice(shift), slice(size - shift, size))
    for (y, (from_y, to_y)), (x, (from_x, to_x)) in product(enumerate(halves), repeat=2):
        views[:, to_y, to_x] = corners[:, from_y, from_x][keys[:, y, x]]
    return views
