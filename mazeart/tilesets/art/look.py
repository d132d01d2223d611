"""What a look provides, and how that becomes a tileset."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

import numpy as np

from mazeart.themes.tiles import TileLook
from mazeart.tilesets.art.canvas import Canvas, Field
from mazeart.tilesets.art.inks import CLEAR, GOAL, SHADOW, START, ink_table
from mazeart.tilesets.art.markers import marker, solution_mark
from mazeart.tilesets.art.sprite import Drawing, drawn
from mazeart.tilesets.art.walls import ACROSS, DOWN, FIRST_FEATURE, SOLID, WallShapes
from mazeart.tilesets.masks import MASKS, E, N, S, W, reduced
from mazeart.tilesets.tileset import Pixels, Tileset, assemble

# The commonest walls have several tiles each, which hides the repeat.
_VARIANTS = {
    **{ACROSS: 7, DOWN: 6, SOLID: 16},
    **dict.fromkeys((S | E, S | W, N | E, N | W, E, W), 2),
    **{reduced(SOLID - side): 4 for side in (N, E, S, W)},
}
_WALL_TILES = [(mask, variant) for mask in MASKS for variant in range(_VARIANTS.get(mask, 1))]
_WALL_WEIGHTS = (1.0,) * FIRST_FEATURE + (0.45, 0.22, 0.22) + (1.0,) * 9
_FLOOR_WEIGHTS = (3.0, 3.0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0)


@dataclass(frozen=True)
class Look:
    walls: Callable[[WallShapes], None]
    floors: Callable[[Canvas], None]
    """Paints eight floors. The later ones are rarer, and may be busier."""
    decorations: Sequence[Drawing]
    start: str
    goal: str


def draw_tileset(theme: TileLook, size: int, zoom: int) -> Tileset:
    """Tiles drawn at `size`, then enlarged `zoom` times."""
    look, table = _look(theme), ink_table(theme)
    walls = WallShapes(size, _WALL_TILES, f"{theme.look} walls")
    look.walls(walls)
    by_mask: dict[int, list[tuple[Pixels, float]]] = {mask: [] for mask in MASKS}
    for (mask, variant), tile in zip(_WALL_TILES, _coloured(walls.ink, table, zoom), strict=True):
        by_mask[mask].append((tile, _WALL_WEIGHTS[variant]))

    floors = Canvas(size, len(_FLOOR_WEIGHTS), f"{theme.look} floors")
    look.floors(floors)
    things = np.stack([drawn(drawing, size) for drawing in look.decorations])
    decorated = _coloured(np.where(things == CLEAR, floors.ink[0], things), table, zoom)
    weight = round(sum(_FLOOR_WEIGHTS) * theme.decorations / (1 - theme.decorations) / len(things), 6)
    start, goal, solution = _coloured(_markers(theme, size), table, zoom)
    floor_tiles = list(zip(_coloured(floors.ink, table, zoom), _FLOOR_WEIGHTS, strict=True))
    return assemble(by_mask, floor_tiles, start, goal, solution, [(tile, weight) for tile in decorated])


def draw_markers(theme: TileLook, size: int, zoom: int) -> Pixels:
    """Without their shadows, which are the colour of our own floor."""
    inks = _markers(theme, size)
    return _coloured(np.where(inks == SHADOW, CLEAR, inks), ink_table(theme), zoom)


def _look(theme: TileLook) -> Look:
    look: Look = import_module(f"mazeart.tilesets.art.looks.{theme.look}").LOOK
    return look


def _markers(theme: TileLook, size: int) -> Field:
    look = _look(theme)
    start = marker(theme.start_sprite or look.start, START, size)
    return np.stack([start, marker(theme.goal_sprite or look.goal, GOAL, size), drawn(solution_mark, size)])


def _coloured(inks: Field, table: Pixels, zoom: int) -> Pixels:
    return table.take(inks, 0).repeat(zoom, 2).repeat(zoom, 1) if zoom > 1 else table.take(inks, 0)
