"""What a look provides, and how that becomes a tileset."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

import numpy as np

from mazeart.themes.tiles import POOLS, TileLook
from mazeart.tilesets.art.canvas import Canvas, Field
from mazeart.tilesets.art.inks import ink_table
from mazeart.tilesets.art.pools import LIQUIDS, Bank, Liquid, draw_pool
from mazeart.tilesets.art.sprites import draw_markers, draw_sprites
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.walls import ACROSS, DOWN, FRONT, SOLID, WallShapes
from mazeart.tilesets.masks import MASKS, E, N, S, W, reduced
from mazeart.tilesets.pixels import enlarged
from mazeart.tilesets.tileset import Pixels, Tileset, assemble

# The commonest walls have several tiles each, which hides the repeat. A weight under 1 marks a feature.
_PLAIN = (1.0,) * 4
_WEIGHTS = {
    **dict.fromkeys((S | E, S | W, N | E, N | W, E, W), _PLAIN[:2]),
    **{reduced(SOLID - side): _PLAIN for side in (N, E, W)},
    ACROSS: (*_PLAIN, 0.8, 0.25, 0.25),
    FRONT: (*_PLAIN, 0.95, 0.45, 0.45),
    DOWN: (*_PLAIN, 0.45, 0.22),
    SOLID: (*_PLAIN, 0.45, 0.22, 0.22, *(1.0,) * 9),
}
_WALL_TILES = [(mask, variant) for mask in MASKS for variant in range(len(_WEIGHTS.get(mask, (1.0,))))]
_FLOOR_WEIGHTS = (3.0, 3.0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0)
LAMP = len(_PLAIN)
"""The variant of a straight wall that has the lamp. The hangings follow it."""

Lamp = Sequence[Sequence[Stamp]]
"""The stamps of each frame."""


@dataclass(frozen=True)
class Look:
    walls: Callable[[WallShapes], None]
    lamp: Lamp
    hangings: tuple[Stamp, Stamp]
    """Rarer things for a wall's face."""
    toppings: tuple[Stamp, Stamp]
    """For the top of a wall that runs down the map."""
    outcrops: dict[int, Stamp]
    """For some of the 16 tiles of solid rock. Numbers 4, 5 and 6 are rare."""
    floors: Callable[[Canvas], None]
    """Paints eight floors. The later ones are rarer, and may be busier."""
    decorations: tuple[Stamp, Stamp, Stamp, Stamp, Stamp]
    pool: str
    bank: Bank
    surface: Liquid | None = None
    """Its own way to draw its pool, unless the theme names a kind."""


def draw_tileset(theme: TileLook, size: int, zoom: int, whole: bool) -> Tileset:
    """Tiles drawn at `size`, then enlarged `zoom` times."""
    look = _look(theme)
    pool = theme.pool or look.pool
    table = ink_table(theme.model_copy(update={"liquid": theme.liquid or POOLS[pool]}))

    walls: dict[int, list[tuple[Pixels, float]]] = {mask: [] for mask in MASKS}
    for (mask, variant), inks in zip(_WALL_TILES, _walls(look, theme, size), strict=True):
        walls[mask].append((_coloured(inks, table, zoom), _WEIGHTS.get(mask, _PLAIN)[variant]))

    floors = Canvas(size, len(_FLOOR_WEIGHTS), f"{theme.look} floors")
    look.floors(floors)
    strewn = Canvas(size, len(look.decorations))
    strewn.ink[:] = floors.ink[0]
    deal(strewn, dict(enumerate(look.decorations)), strewn.number)
    weight = round(sum(_FLOOR_WEIGHTS) * theme.decorations / (1 - theme.decorations) / strewn.count, 6)

    plain = list(zip(_coloured(floors.ink, table, zoom), _FLOOR_WEIGHTS, strict=True))
    decorated = [(tile, weight) for tile in _coloured(strewn.ink, table, zoom)]
    start, goal, solution = enlarged(draw_markers(theme, size), zoom)
    if not whole:
        return assemble(walls, plain, start, goal, solution, decorated)

    surface = look.surface if look.surface and not theme.pool else LIQUIDS[pool]
    pool_inks = draw_pool(look.bank, surface, size, afloat=pool == look.pool)
    pool_tiles = dict(zip(MASKS, _coloured(pool_inks, table, zoom), strict=True))
    sprites = {name: enlarged(frames, zoom) for name, frames in draw_sprites(theme, size).items()}
    return assemble(walls, plain, start, goal, solution, decorated, sprites, (pool, pool_tiles))


def _look(theme: TileLook) -> Look:
    look: Look = import_module(f"mazeart.tilesets.art.looks.{theme.look}").LOOK
    return look


def _walls(look: Look, theme: TileLook, size: int) -> list[Field]:
    """The inks of each of _WALL_TILES. One with a lamp has frames."""
    c = WallShapes(size, _WALL_TILES, f"{theme.look} walls", theme.height == "low")
    look.walls(c)
    deal(c, look.outcrops, c.variant, c.mask == SOLID)
    deal(c, dict(enumerate(look.toppings, LAMP)), c.variant, (c.mask == DOWN) & (c.x >= c.line) & (not c.tiny))
    straight = np.isin(c.mask, (ACROSS, FRONT))
    # What hangs on a wall is drawn for a tall face, and never strays onto the cap.
    room = straight & (c.y >= c.brow) & (c.y < size - c.line) & (not c.low)
    deal(c, dict(enumerate(look.hangings, LAMP + 1)), c.variant, room)
    tiles = list(c.ink)
    for number in np.flatnonzero(straight & (c.variant == LAMP)):
        frames = Canvas(size, len(look.lamp))
        frames.ink[:] = c.ink[number]
        across, down = frames.offsets(0, 1, 16, 15)
        glow = across * across + down * down < 0.72 + frames.number % 2 * 0.2
        frames.shade(glow & c.face[number] & room[number], 1)
        for layer in zip(*look.lamp, strict=True):
            deal(frames, dict(enumerate(layer)), frames.number, room[number])
        tiles[number] = frames.ink
    return tiles


def _coloured(inks: Field, table: Pixels, zoom: int) -> Pixels:
    return enlarged(table.take(inks, 0), zoom)
