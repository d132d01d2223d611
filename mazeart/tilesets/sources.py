"""A tileset from the user's autotile and sheet, with the theme's tiles for whatever they leave out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.themes.theme import Theme
from mazeart.tilesets.art.catalogue import SMALLEST, themed_markers, themed_tileset
from mazeart.tilesets.autotile import autotile_walls
from mazeart.tilesets.masks import MASKS
from mazeart.tilesets.mosaic import resized_tiles
from mazeart.tilesets.sprite_sheet import SpriteSheet
from mazeart.tilesets.tileset import Pixels, Tileset, Variant, Weighted, assemble

_LARGEST_OWN, _RESAMPLED = 512, 16


@lru_cache(maxsize=2)
def users_tileset(
    theme: Theme, size: int | None, sheet: SpriteSheet | None, autotile: Asset | None, autotile_index: int | None
) -> Tileset:
    """Without `size`, tiles stay as large as the autotile's, or else the sheet's."""
    joining = autotile_walls(autotile, autotile_index) if autotile else None
    if sheet and not sheet.tile and joining is not None:
        sheet = replace(sheet, tile=joining.shape[1])
    frames = sheet.pictures() if sheet else {}
    size = size or (joining[0] if joining is not None else next(iter(frames.values()))).shape[0]
    if size > _LARGEST_OWN:
        raise InputError("tilesets.tile_too_large", "tile", size=size, most=_LARGEST_OWN)
    own = {name: resized_tiles(picture, size) for name, picture in frames.items()}
    start, goal, solution = themed_markers(theme, size)
    start, goal = own.get("start_tile", start), own.get("goal_tile", goal)

    def themed(variants: Sequence[Variant]) -> Weighted:
        return [(resized_tiles(_drawn(theme, size).tiles[tile], size), weight) for tile, weight in variants]

    floors = [(own["floor"], 1.0)] if "floor" in own else themed(_drawn(theme, size).floors)
    decorations = [] if "floor" in own else themed(_drawn(theme, size).decorations)
    if "wall" in own:
        return _with_one_wall(own["wall"], floors, start, goal, solution, decorations)
    if joining is None:
        walls = {mask: themed(variants) for mask, variants in _drawn(theme, size).walls.items()}
    else:
        walls = {mask: [(tile, 1.0)] for mask, tile in zip(MASKS, resized_tiles(joining, size), strict=True)}
    return assemble(walls, floors, start, goal, solution, decorations)


def _drawn(theme: Theme, size: int) -> Tileset:
    """The user's tiles may be of a size at which the theme cannot be drawn; it is then resampled."""
    try:
        return themed_tileset(theme, size)
    except InputError:
        return themed_tileset(theme, max(_RESAMPLED, SMALLEST * (theme.tiles.pixel or 1)))


def _with_one_wall(
    wall: Pixels, floors: Weighted, start: Pixels, goal: Pixels, solution: Pixels, decorations: Weighted
) -> Tileset:
    """One row of tiles, since walls that do not join up have no use for 47."""
    ground = [*floors, *decorations]
    tiles = np.stack([wall, start, goal, solution, *(picture for picture, _ in ground)])
    variants = tuple(Variant(tile, weight) for tile, (_, weight) in enumerate(ground, 4))
    walls = dict.fromkeys(MASKS, (Variant(0),))
    return Tileset(tiles, walls, variants[: len(floors)], 1, 2, 3, variants[len(floors) :], columns=len(tiles))
