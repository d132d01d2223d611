"""Draws a furnished room in each look, from its real tileset."""

import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from mazeart.themes.theme import Theme, load_theme
from mazeart.tilesets.art.catalogue import themed_tileset
from mazeart.tilesets.art.look import LAMP
from mazeart.tilesets.masks import STEPS, reduced
from mazeart.tilesets.tileset import Variant
from tools.sheets import enlarged, save, sheet

ZOOM, COLUMNS = 2, 4

ROOMS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
# Walls of a chosen variant: the lamp and the two hangings, and two of the outcrops in solid rock.
FEATURES = {"T": LAMP, "G": LAMP + 1, "B": LAMP + 2, "%": LAMP, "*": LAMP + 1}
SPRITES = {
    **{"H": "hero", "1": "enemy", "2": "enemy_2", "3": "enemy_3"},
    **{"L": "door_locked", "D": "door_shut", "C": "chest", "K": "key", "$": "coin", "F": "torch"},
}


def draw_room(theme: Theme, plan: str, props: str, size: int = 16) -> Image.Image:
    tileset = themed_tileset(theme, size)
    names = SPRITES | dict(prop.split(":") for prop in props.split())
    cells = np.array([list(row) for row in plan.split()])
    walls, pool = (np.pad(np.isin(cells, marks), 1, "edge") for marks in (["#", "D", *FEATURES], ["~"]))
    luck = np.random.default_rng(1)
    picture = Image.new("RGBA", (cells.shape[1] * size, cells.shape[0] * size))

    def mask(terrain: np.ndarray, x: int, y: int) -> int:
        return reduced(sum(bit for bit, (right, down) in STEPS.items() if terrain[y + 1 + down, x + 1 + right]))

    def any_of(variants: Sequence[Variant]) -> int:
        tiles, weights = zip(*(variant for variant in variants if variant.weight >= 1), strict=True)
        return int(luck.choice(tiles, p=np.array(weights) / sum(weights)))

    for (y, x), cell in np.ndenumerate(cells):
        tiles = [tileset.decorations[int(cell) - 5].tile if cell in "56789" else any_of(tileset.floors)]
        if walls[y + 1, x + 1]:
            variants = tileset.walls[mask(walls, x, y)]
            # Only straight walls and solid rock have features.
            is_featured = cell in FEATURES and len(variants) > FEATURES[cell]
            tiles.append(variants[FEATURES[cell]].tile if is_featured else any_of(variants))
        elif cell == "~" and tileset.pool:
            tiles.append(tileset.pool.tiles[mask(pool, x, y)])
        elif cell in "SE":
            tiles.append(tileset.start if cell == "S" else tileset.goal)
        if cell in names:
            tiles.append(tileset.sprites[names[cell]][0].tile)
        for tile in tiles:
            picture.alpha_composite(Image.fromarray(tileset.tiles[tile]), (x * size, y * size))
    return picture


def _write_rooms() -> None:
    rooms = [enlarged(draw_room(load_theme(name), **layout), ZOOM) for name, layout in ROOMS.items()]
    save(sheet(rooms, COLUMNS, list(ROOMS)), "looks", None)


PICTURES: dict[str, Callable[[], None]] = {"looks": _write_rooms}
