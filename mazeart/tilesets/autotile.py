"""Users' autotiles, in the layouts that game makers share, expanded to the 47 wall tiles."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.tilesets.masks import MASKS, NE, NW, SE, SW, WALL_ORDER, E, N, S, W
from mazeart.tilesets.sprite_sheet import cut, read_pixels
from mazeart.tilesets.tileset import Pixels
from mazeart.words import Phrase

_A2_BLOCKS_ACROSS, _A2_BLOCKS = 8, 32


class Quarter(NamedTuple):
    """A quarter of a tile, and the three neighbours that decide how it looks."""

    x: int
    y: int
    beside: bool
    beyond: bool
    """Above a top quarter, or below a bottom one."""
    corner: bool


def _a2_source(quarter: Quarter) -> tuple[int, int]:
    if quarter.beside and quarter.beyond and not quarter.corner:
        return 0, 1
    # In the 2x2 block, the tile nearest a quarter's own corner has its edge; the one across from it runs on.
    return 1 + (quarter.y ^ quarter.beyond), quarter.x ^ quarter.beside


def _wolf_source(quarter: Quarter) -> tuple[int, int]:
    return 4 if quarter.corner else quarter.beyond + 2 * quarter.beside, 0


def _from_quarters(tiles: Pixels, mask: int, source: Callable[[Quarter], tuple[int, int]]) -> Pixels:
    """`source` gives the row and column of the tile that a quarter is copied from."""
    size = tiles.shape[2]
    halves = slice(0, size // 2), slice(size // 2, size)
    tile: Pixels = np.empty_like(tiles[0, 0])
    for x, y, *bits in (0, 0, W, N, NW), (1, 0, E, N, NE), (0, 1, W, S, SW), (1, 1, E, S, SE):
        row, column = source(Quarter(x, y, *(bool(mask & bit) for bit in bits)))
        tile[halves[y], halves[x]] = tiles[row, column, halves[y], halves[x]]
    return tile


class AutotileLayout(NamedTuple):
    name: Phrase
    columns: int
    rows: int
    tile_for: Callable[[Pixels, int], Pixels]


_A2 = AutotileLayout(
    Phrase("tilesets.layout_a2_block"), 2, 3, lambda tiles, mask: _from_quarters(tiles, mask, _a2_source)
)
_WHOLE_A2 = _A2._replace(name=Phrase("tilesets.layout_a2_file"), columns=16, rows=12)
_LAYOUTS = (
    _A2,
    _WHOLE_A2,
    AutotileLayout(Phrase("tilesets.layout_wolf"), 1, 5, lambda tiles, mask: _from_quarters(tiles, mask, _wolf_source)),
    AutotileLayout(Phrase("tilesets.layout_47"), 12, 4, lambda tiles, mask: tiles[divmod(WALL_ORDER.index(mask), 12)]),
)


def autotile_walls(asset: Asset, index: int | None) -> Pixels:
    """A tile for each of MASKS, at the picture's own tile size."""
    pixels = read_pixels(asset)
    layout = _layout_of(asset, pixels)
    tiles = cut(pixels, pixels.shape[1] // layout.columns)
    if layout is _WHOLE_A2:
        if index is None or index >= _A2_BLOCKS:
            raise InputError(
                "tilesets.autotile_needs_index",
                "autotile_index",
                file=asset.name,
                count=_A2_BLOCKS,
                last=_A2_BLOCKS - 1,
            )
        row, column = divmod(index, _A2_BLOCKS_ACROSS)
        tiles = tiles[row * _A2.rows :, column * _A2.columns :]
    elif index is not None:
        raise InputError("tilesets.autotile_needs_no_index", "autotile_index", file=asset.name, layout=layout.name)
    walls = np.stack([layout.tile_for(tiles, mask) for mask in MASKS])
    if not walls[..., 3].any() or (walls == 255).all():
        if index is None:
            raise InputError("tilesets.autotile_blank", "autotile", file=asset.name)
        raise InputError("tilesets.autotile_block_blank", "autotile_index", file=asset.name, index=index)
    return walls


def _layout_of(asset: Asset, pixels: Pixels) -> AutotileLayout:
    height, width = pixels.shape[:2]
    for layout in _LAYOUTS:
        if width % layout.columns == 0 and height == width // layout.columns * layout.rows:
            return layout
    known = [
        Phrase("tilesets.sized_layout", layout=each.name, columns=each.columns, rows=each.rows) for each in _LAYOUTS
    ]
    raise InputError(
        "tilesets.autotile_unknown_layout", "autotile", file=asset.name, width=width, height=height, layouts=known
    )
