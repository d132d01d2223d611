"""Tiles of one colour each, for prototypes and for programs that read a level from its pixels."""

import numpy as np

from mazeart.drawing.colours import mix, most_legible, rgb
from mazeart.themes.tiles import POOLS, TileLook
from mazeart.tilesets.masks import MASKS
from mazeart.tilesets.tileset import Pixels, Tileset, assemble

# For start and goal: the least tile size that each pair of signs needs, and the signs.
# Each leaves the tile's middle pixel clear, so that a program which samples there finds floor.
_SIGNS = (
    (9, ".###. #.... .##.. ...#. ....# #...# .###.", ".###. #...# #.... #..## #...# #...# .###."),
    (8, ".### #... .##. ...# ...# ###.", ".### #... #.## #..# #..# .###"),
    (5, "### #.# ###", ".#. #.# .#."),
)


def flat_tileset(look: TileLook, size: int, zoom: int, whole: bool) -> Tileset:
    """Its sprites are drawn smaller, then enlarged `zoom` times."""
    walls = dict.fromkeys(MASKS, ((_filled(look.wall, size), 1.0),))
    start, goal, solution = flat_markers(look, size)
    floor = [(_filled(look.floor, size), 1.0)]
    if not whole:
        return assemble(walls, floor, start, goal, solution)
    from mazeart.tilesets.art.sprites import draw_sprites
    from mazeart.tilesets.pixels import enlarged

    liquid = look.pool or "water"
    pool = dict.fromkeys(MASKS, _filled(look.liquid or POOLS[liquid], size))
    sprites = {name: enlarged(frames, zoom) for name, frames in draw_sprites(look, size // zoom).items()}
    return assemble(walls, floor, start, goal, solution, (), sprites, (liquid, pool))


def flat_markers(look: TileLook, size: int) -> Pixels:
    return np.stack([*_markers(look, size), _dot(look, size)])


def _filled(colour: str, size: int) -> Pixels:
    return np.full((size, size, 4), (*rgb(colour), 255), np.uint8)


def _markers(look: TileLook, size: int) -> tuple[Pixels, Pixels]:
    """Solid colours if those tell start and goal apart; otherwise signs, or greys where no sign fits."""
    if len({look.start, look.goal} - {look.wall, look.floor}) == 2:
        return _filled(look.start, size), _filled(look.goal, size)
    for least, start, goal in _SIGNS:
        if size >= least:
            return _signed(start, look.start, look, size), _signed(goal, look.goal, look, size)
    # Both are nearer the floor than the wall, so that a threshold still finds them open.
    return _filled(mix(look.floor, look.wall, 0.24), size), _filled(mix(look.floor, look.wall, 0.36), size)


def _signed(sign: str, colour: str, look: TileLook, size: int) -> Pixels:
    ink = np.array([list(row) for row in sign.split()]) == "#"
    zoom = (size - max(2, size // 8)) // len(ink)
    rows, columns = np.nonzero(ink.repeat(zoom, 0).repeat(zoom, 1))
    top, left = ((size + 1 - side * zoom) // 2 for side in ink.shape)
    tile = _filled(look.floor, size)
    tile[top + rows, left + columns, :3] = rgb(most_legible(look.floor, colour, look.wall))
    return tile


def _dot(look: TileLook, size: int) -> Pixels:
    if size < 3:
        return _filled(mix(look.floor, look.wall, 0.12) if look.solution == look.wall else look.solution, size)
    margin = max(1, size * 3 // 8)
    tile = np.zeros((size, size, 4), np.uint8)
    tile[margin:-margin, margin:-margin] = (*rgb(look.solution), 255)
    return tile
