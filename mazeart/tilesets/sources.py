"""A tileset from the user's autotile and sheet, with the theme's tiles for whatever they leave out."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.themes.theme import Theme
from mazeart.tilesets.arranging import below
from mazeart.tilesets.art.catalogue import LARGEST, SMALLEST, themed_markers, themed_tileset
from mazeart.tilesets.frames import MARKERS
from mazeart.tilesets.masks import MASKS
from mazeart.tilesets.pixels import resized_tiles
from mazeart.tilesets.sprite_sheet import SpriteSheet
from mazeart.tilesets.tileset import Pixels, Tileset, Variant, Variants, Weighted, assemble

if TYPE_CHECKING:
    from mazeart.tilesets.autotiles.reading import Autotile

_LARGEST_OWN, _RESAMPLED = 512, 16
# Graphics cards take no taller picture. Below a narrow sheet of large tiles, the theme's pool and sprites give way.
_TALLEST = 16_384
# An autotile's first floor is its plainest.
_PLAIN_FLOOR_WEIGHT = 4.0


@lru_cache(maxsize=4)
def users_tileset(
    theme: Theme,
    size: int | None,
    sheet: SpriteSheet | None,
    autotile: "Autotile | None",
    whole: bool,
    themed_floor: bool,
) -> Tileset:
    """Without `size`, tiles stay as large as the autotile's, or else the sheet's.

    A `whole` one is for an engine: it has the theme's sprites and pool too, and begins with all of the sheet.
    `themed_floor` passes over any floor that came with the autotile.
    """
    size = size or (autotile.tile if autotile else sheet.tile if sheet else 0)
    if size > _LARGEST_OWN:
        raise InputError("tilesets.tile_too_large", "tile", size=size, most=_LARGEST_OWN)
    own = {part: _resized(pictures, size) for part, pictures in (sheet.pictures() if sheet else {}).items()}

    def themed(variants: Iterable[Variant]) -> Weighted:
        return [(_themed_frames(theme, size, tile), weight) for tile, weight in variants]

    start, goal, solution = (
        own[part][0][0] if part in own else marker
        for part, marker in zip(MARKERS, themed_markers(theme, size), strict=True)
    )
    floors = own.get("floor") or _resized(_floors_of(None if themed_floor else autotile), size)
    decorations: Weighted = ()
    if not floors:
        floors, decorations = themed(_drawn(theme, size).floors), themed(_drawn(theme, size).decorations)

    walls: Mapping[int, Weighted] | Weighted
    if autotile:
        pictures = dict(zip(MASKS, autotile.walls, strict=True))
        walls = {
            mask: _resized([(each, 1.0) for each in (tile, *autotile.variants.get(mask, ()))], size)
            for mask, tile in pictures.items()
        }
    else:
        walls = own.get("wall") or {mask: themed(variants) for mask, variants in _drawn(theme, size).walls.items()}
    corners = resized_tiles(autotile.corners, size) if autotile and autotile.corners is not None else None
    if corners is not None and ("floor" in own or themed_floor):
        corners[0] = 0
    if not whole:
        return assemble(walls, floors, start, goal, solution, decorations, corners=corners)

    drawn = _drawn(theme, size)
    named = {part: pictures for part, pictures in own.items() if part not in ("floor", "wall", *MARKERS)}
    sprites = {name: themed(variants) for name, variants in drawn.sprites.items()} | named
    pool = None
    if drawn.pool:
        pool = drawn.pool.name, {mask: _themed_frames(theme, size, tile) for mask, tile in drawn.pool.tiles.items()}
    tileset = assemble(walls, floors, start, goal, solution, decorations, sprites, pool, corners)
    if not sheet:
        return tileset
    tileset = _on_sheet(tileset, sheet, bool(autotile))
    if len(tileset.tiles) // tileset.columns * size > _TALLEST:
        tileset = assemble(walls, floors, start, goal, solution, decorations, named, None, corners)
        return _on_sheet(tileset, sheet, bool(autotile))
    return tileset


def _floors_of(autotile: "Autotile | None") -> Weighted:
    floors = autotile.floor if autotile else ()
    return [(floor, 1.0 if place else _PLAIN_FLOOR_WEIGHT) for place, floor in enumerate(floors)]


def _resized(pictures: Weighted, size: int) -> Weighted:
    return [(resized_tiles(picture, size), weight) for picture, weight in pictures]


def _drawn(theme: Theme, size: int) -> Tileset:
    """The user's tiles may be of a size at which the theme cannot be drawn; it is then resampled."""
    try:
        return themed_tileset(theme, size)
    except InputError:
        return themed_tileset(theme, max(_RESAMPLED, SMALLEST * (theme.tiles.pixel or 1)))


def _themed_frames(theme: Theme, size: int, tile: int) -> Pixels:
    """Frames if it moves, and otherwise one picture. Very large tiles stand still, to keep the atlas in bounds."""
    drawn = _drawn(theme, size)
    moves = size <= LARGEST and (tile in drawn.animations or tile in drawn.stills)
    return resized_tiles(drawn.frames(tile) if moves else drawn.tiles[tile], size)


def _on_sheet(tileset: Tileset, sheet: SpriteSheet, has_autotile: bool) -> Tileset:
    tiles = sheet.tiles
    count = len(tiles) * len(tiles[0])
    limits.SHEET_FRAMES.check(count, "tilesets.sheet_cut_too_finely", "sheet_tile", file=sheet.name, size=sheet.tile)
    limits.SHEET_PIXELS.check(count * tileset.size**2, "tilesets.sheet_too_large", "tile", file=sheet.name)
    tiles, held = resized_tiles(tiles, tileset.size), dict(_frames_held(tileset, sheet))
    if has_autotile:
        held |= _frames_alike(tileset, tiles.reshape(-1, *tiles.shape[2:]), held)
    return below(tiles, tileset, held)


def _frames_alike(tileset: Tileset, frames: Pixels, held: Mapping[int, int]) -> dict[int, int]:
    """An autotile may lie in the sheet. Each of its tiles that is there whole takes a frame of its own."""
    free: dict[bytes, list[int]] = {}
    for frame in sorted({*range(len(frames))} - {*held.values()}, reverse=True):
        free.setdefault(frames[frame].tobytes(), []).append(frame)
    tiles = [tile for variants in (*tileset.walls.values(), tileset.floors) for tile, _ in variants]
    tiles += tileset.dual.tiles if tileset.dual else ()
    alike = ((tile, free.get(tileset.tiles[tile].tobytes())) for tile in tiles if tile not in held)
    return {tile: numbers.pop() for tile, numbers in alike if numbers}


def _frames_held(tileset: Tileset, sheet: SpriteSheet) -> Iterator[tuple[int, int]]:
    """Each tile that came from the sheet, and its frame."""
    parts: dict[str, Variants] = {"floor": tileset.floors, "wall": tileset.walls[0], **tileset.sprites}
    parts |= {marker: (Variant(getattr(tileset, marker)),) for marker in MARKERS}
    walls = sheet.weights.get("wall", ())
    for part, frames in sheet.weights.items():
        for (tile, _), frame in zip(parts[part], frames, strict=True):
            # Anything else that looks like a wall gets a copy, which does not collide.
            if part == "wall" or frame not in walls:
                yield tile, frame
