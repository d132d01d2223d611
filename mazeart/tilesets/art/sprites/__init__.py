"""What stands on a look's floor: markers, doors, keys, characters and props. The art is in the TOML files here."""

from collections.abc import Mapping

import numpy as np

from mazeart.themes.tiles import TileLook
from mazeart.tilesets.art.sprites.cast import SpriteRecipe, cast, marker_recipes
from mazeart.tilesets.art.sprites.materials import colour_table, shadow_colour
from mazeart.tilesets.art.sprites.scaling import GRID, scaled, shadows
from mazeart.tilesets.tileset import Pixels


def draw_sprites(theme: TileLook, size: int) -> dict[str, Pixels]:
    """RGBA frames, (frames, size, size, 4), for the common sprites and then the look's own props."""
    return _drawn(cast(theme.look), theme, size)


def draw_markers(theme: TileLook, size: int) -> Pixels:
    """The start, the goal and the solution mark alone: (3, size, size, 4)."""
    return np.concatenate(list(_drawn(marker_recipes(theme), theme, size).values()))


def _drawn(recipes: Mapping[str, SpriteRecipe], theme: TileLook, size: int) -> dict[str, Pixels]:
    grids = [recipe.grids(size) for recipe in recipes.values()]
    counts = [len(frames) for frames in grids]
    soft = np.repeat([recipe.lies_flat for recipe in recipes.values()], counts)
    standing = np.repeat([recipe.casts_shadow for recipe in recipes.values()], counts)
    inks = scaled(np.concatenate(grids), size, soft)
    pixels = colour_table(theme).take(inks, axis=0)
    if size >= GRID:
        pixels[shadows(inks) & standing[:, None, None]] = shadow_colour(theme)
    return dict(zip(recipes, np.split(pixels, np.cumsum(counts)[:-1]), strict=True))
