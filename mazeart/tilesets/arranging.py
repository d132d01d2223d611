"""The same tiles at other numbers: below a user's sheet, in an engine's order, or without the rows of extras."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from mazeart.tilesets.autotiles.layouts import A2_ACROSS, A2_DOWN, LAYOUTS
from mazeart.tilesets.autotiles.writing import laid_out
from mazeart.tilesets.masks import MASKS, SIDES, WALL_ORDER
from mazeart.tilesets.mosaic import over
from mazeart.tilesets.tileset import DualGrid, Pixels, Pool, Rows, Tileset, Variant, Variants


def below(sheet: Pixels, tileset: Tileset, frames: Mapping[int, int]) -> Tileset:
    """A sheet's tiles, (rows, columns, size, size, 4), and then the others. `frames` says which tiles it holds."""
    rows = Rows(tileset.size, sheet.shape[1])
    rows.tiles += [tile for row in sheet for tile in row]
    tiles, walls = _in_use(tileset), range(len(WALL_ORDER))
    # Tile 0 is now the sheet's, so the copy that stood in for ours is not needed.
    tiles -= {tile for tile, weight in tileset.walls[MASKS[0]] if not weight}
    if tileset.autotiled and frames.keys().isdisjoint(walls):
        # The blank place keeps them in their 12x4 order.
        tiles.update(walls)
    numbers = {tile: frames[tile] if tile in frames else rows.add(tileset.frames(tile)) for tile in sorted(tiles)}
    rows.add(rows.blank)
    return replace(_renumbered(tileset, numbers, rows), own=len(sheet) * rows.columns)


def packed(tileset: Tileset) -> Tileset:
    """Without the tiles that play no part."""
    rows = Rows(tileset.size)
    return _renumbered(tileset, {tile: rows.add(tileset.frames(tile)) for tile in sorted(_in_use(tileset))}, rows)


def basic_only(tileset: Tileset) -> Tileset:
    """For a level that has to use a tileset file with no other tiles."""
    rows = Rows(tileset.size, tileset.columns if tileset.autotiled else tileset.basic)
    rows.tiles += list(tileset.tiles[: tileset.basic])
    numbers = {tile: tile for tile in range(tileset.basic)} | dict(tileset.stills)
    return _renumbered(replace(tileset, sprites={}, pool=None, dual=None), numbers, rows)


def ordered_walls(tileset: Tileset, order: str) -> Pixels:
    """The walls alone, (rows, columns, size, size, 4), as an engine imports them."""
    if order == "a2-file":
        return _a2_file(tileset)
    walls = tileset.tiles[[tileset.walls[mask][0].tile for mask in MASKS]]
    corners = tileset.tiles[list(tileset.dual.tiles)] if tileset.dual else None
    has_ground = walls[..., 3].all() and not tileset.uniform_walls
    return laid_out(walls, corners, order, tileset.tiles[tileset.floors[0].tile] if has_ground else None)


def in_order(tileset: Tileset, order: str) -> Tileset:
    """`ordered_walls`, then the markers and floors. No terrain can paint with quarters, so RPG Maker's give all 47."""
    layout = LAYOUTS["godot" if order.startswith("a2") else order]
    rows = Rows(tileset.size, layout.columns)
    rows.tiles += [tile for row in ordered_walls(tileset, layout.name) for tile in row]
    places = {key: place for place, key in enumerate(layout.places)}
    others = [tileset.start, tileset.goal, tileset.solution, *(tile for tile, _ in tileset.floors)]
    numbers = {tile: rows.add(tileset.frames(tile)) for tile in others}
    rows.add(rows.blank)
    ground = _renumbered(replace(tileset, walls={}, sprites={}, pool=None, dual=None), numbers, rows)
    if layout.dual:
        return replace(ground, dual=DualGrid(tuple(places[key] for key in range(16))))
    return replace(ground, walls={mask: (Variant(places.get(mask, places[mask & SIDES])),) for mask in MASKS})


def _a2_file(tileset: Tileset) -> Pixels:
    """Floor, walls and pool on the floor in the first three blocks; walls and pool alone in the fifth and sixth."""
    floor, walls = tileset.tiles[tileset.floors[0].tile], ordered_walls(tileset, "a2")
    joining = [walls]
    if tileset.pool:
        joining.append(laid_out(tileset.tiles[[tileset.pool.tiles[mask] for mask in MASKS]], None, "a2"))
    ground = np.broadcast_to(floor, walls.shape)
    blocks = np.zeros((A2_DOWN, A2_ACROSS, *walls.shape), np.uint8)
    blocks[0, : len(joining) + 1] = [ground, *(over(block, ground) for block in joining)]
    blocks[0, A2_ACROSS // 2 :][: len(joining)] = joining
    return blocks.swapaxes(1, 2).reshape(A2_DOWN * len(walls), -1, *floor.shape)


def _in_use(tileset: Tileset) -> set[int]:
    variants = [*tileset.walls.values(), tileset.floors, tileset.decorations, *tileset.sprites.values()]
    tiles = {tileset.start, tileset.goal, tileset.solution, *(tile for each in variants for tile, _ in each)}
    if tileset.dual:
        tiles |= {tile for tile in (*tileset.dual.tiles, tileset.dual.solid) if tile is not None}
    return tiles | {*(tileset.pool.tiles.values() if tileset.pool else ())}


def _renumbered(tileset: Tileset, numbers: Mapping[int, int], rows: Rows) -> Tileset:
    """A variant with no new number is left out."""

    def moved(variants: Variants) -> Variants:
        return tuple(Variant(numbers[tile], weight) for tile, weight in variants if tile in numbers)

    pool, dual = tileset.pool, tileset.dual
    return Tileset(
        rows.finished(),
        {mask: moved(variants) for mask, variants in tileset.walls.items()},
        moved(tileset.floors),
        numbers[tileset.start],
        numbers[tileset.goal],
        numbers[tileset.solution],
        moved(tileset.decorations),
        rows.columns,
        {name: moved(variants) for name, variants in tileset.sprites.items()},
        pool and Pool(pool.name, {mask: numbers[tile] for mask, tile in pool.tiles.items()}),
        dual and DualGrid(tuple(numbers[tile] for tile in dual.tiles), dual.solid and numbers[dual.solid]),
        rows.animations,
    )
