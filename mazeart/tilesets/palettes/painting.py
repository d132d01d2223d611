"""A tileset in a palette's colours alone.

The nearest colour would merge a floor with its walls. So the large surfaces are settled first, and kept apart. The rest
of the terrain follows them, and each sprite is then painted for itself, to stand out from the new floor.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazeart.tilesets.palettes.matching import IndexedTiles, Settled, matched
from mazeart.tilesets.palettes.reading import Palette
from mazeart.tilesets.palettes.shades import PaintBox, Shades, apart, shades_of
from mazeart.tilesets.palettes.surfaces import confusion, main_colour, settled_surfaces
from mazeart.tilesets.pixels import distinct_colours
from mazeart.tilesets.tileset import Pixels, Tileset

_REACH = 0.14
"""How far from a surface's shade its highlights and shadows lie."""
_LIKE_THE_FLOOR = 0.035
"""What it costs a sprite's pixel to take the floor's paint."""
_MOSTLY = 0.6
_DARK, _LIGHT = 0.5, 0.72


@lru_cache(maxsize=4)
def in_palette(tileset: Tileset, palette: Palette) -> Tileset:
    """Each pixel is clear, or else opaque and in one of the colours."""
    paints, tiles = PaintBox(palette), tileset.tiles.copy()
    floor = main_colour(tileset.tiles[tileset.floors[0].tile])
    floor = paints.colours[0] if floor is None else floor
    surfaces = settled_surfaces(tileset, floor, paints)
    ground, terrain, taken = surfaces["floor"], [*surfaces.values()], [*surfaces.values()]
    for numbers, kind in _groups(tileset):
        if _is_in(tiles[numbers], paints):
            if kind == "terrain":
                ground = Settled(ground.shade, int(np.abs(paints.colours - floor.astype(int)).sum(axis=1).argmin()))
                terrain = taken = [ground]
            continue
        indexed = IndexedTiles.of(tiles[numbers], floor)
        shades = shades_of(indexed.colours)
        if kind == "terrain":
            chosen = matched(indexed, paints, _following(shades, terrain, paints), ground)
        else:
            misses = _standing_out(indexed, taken, paints, kind == "pool")
            chosen = matched(indexed, paints, misses, ground, stands_alone=kind != "pool")
            if kind == "marker" and indexed.alpha.all():
                taken = [*taken, Settled(shades[indexed.areas.argmax()], int(chosen[indexed.areas.argmax()]))]
        tiles[numbers] = indexed.painted(paints, chosen, ground)
    return replace(tileset, tiles=tiles)


def _groups(tileset: Tileset) -> Iterator[tuple[list[int], str]]:
    """Tiles that must be painted alike, since they meet or follow each other. Each tile is in one group."""
    left = set(range(len(tileset.tiles)))

    def taken(tiles: Iterable[int]) -> list[int]:
        frames = {tile + frame for tile in tiles for frame in range(tileset.animations.get(tile, 1))}
        numbers = sorted(left & (frames | {tileset.stills[tile] for tile in frames & tileset.stills.keys()}))
        left.difference_update(numbers)
        return numbers

    terrain = [tile for each in (*tileset.walls.values(), tileset.floors, tileset.decorations) for tile, _ in each]
    groups = [(taken([*terrain, *(tileset.dual.tiles if tileset.dual else ())]), "terrain")]
    groups += [(taken([marker]), "marker") for marker in (tileset.start, tileset.goal, tileset.solution)]
    groups += [(taken(tileset.pool.tiles.values() if tileset.pool else ()), "pool")]
    groups += [(taken([tile]), "sprite") for variants in tileset.sprites.values() for tile, _ in variants]
    return (group for group in (*groups, (sorted(left), "terrain")) if group[0])


def _is_in(tiles: Pixels, paints: PaintBox) -> bool:
    """Art that was drawn in the palette stays as it is."""
    colours = distinct_colours(tiles)
    shown = colours[colours.view(np.uint8)[3::4] > 0]
    return bool(np.isin(shown, paints.colours.view(np.uint32)).all())


def _following(shades: Shades, surfaces: Sequence[Settled], paints: PaintBox) -> Shades:
    """Each shade moves with the surfaces that it is near, so that their texture keeps round their new paint."""
    own, chosen = np.stack([each.shade for each in surfaces]), [each.paint for each in surfaces]
    gaps = apart(shades[:, None], own)
    pulls = (_REACH / (gaps + 1e-3)) ** 4
    misses = paints.misses(shades + pulls @ (paints.shades[chosen] - own) / (1 + pulls.sum(axis=1, keepdims=True)))
    for surface, paint in enumerate(chosen):
        misses[gaps[:, surface] < 0.01] += np.arange(len(paints.shades)) != paint
    return misses


def _lifted(shades: Shades, shares: Shades, paints: PaintBox, floor: Settled) -> Shades:
    """On a dark floor, and with no hues to tell them by, sprites need a light body within their outline."""
    lightness = shades[:, 0]
    outline = lightness[shares > 0].min()
    body = shares * (lightness > outline + _REACH / 2)
    if not body.any() or paints.shades[floor.paint, 0] > _DARK:
        return shades
    was = np.average(lightness, weights=body)
    now = was + max(0, _LIGHT - was) * (1 - paints.richness)
    return np.column_stack([np.interp(lightness, (outline, was, 1.01), (outline, now, 1.01)), shades[:, 1:]])


def _standing_out(indexed: IndexedTiles, surfaces: Sequence[Settled], paints: PaintBox, is_pool: bool) -> Shades:
    """A thing shuns the floor's paint. One that is mostly of one colour has nothing else to be known by."""
    shades, shares = shades_of(indexed.colours), indexed.areas / indexed.areas.sum()
    misses = paints.misses(shades if is_pool else _lifted(shades, shares, paints, surfaces[0]))
    for place, surface in enumerate(surfaces):
        was = apart(shades, surface.shade)
        is_plain = (shares > _MOSTLY) | (is_pool & (shares == shares.max()))
        weights = (_LIKE_THE_FLOOR + 0.5 * is_plain) if place == 0 else 0.2 * (shares > _MOSTLY)
        misses += (weights * (was / _REACH).clip(0, 1) ** 2)[:, None] * confusion(
            was[:, None], paints.gaps[surface.paint]
        )
    return misses
