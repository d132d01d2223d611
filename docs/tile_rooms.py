"""Draws a furnished room in each look, from its real tileset: python docs/tile_rooms.py"""

from itertools import cycle
from pathlib import Path

import numpy as np
from PIL import Image

from mazeart.themes.theme import load_theme
from mazeart.tilesets.art.catalogue import themed_tileset
from mazeart.tilesets.masks import STEPS, reduced
from mazeart.tilesets.tileset import Tileset

IMAGES = Path(__file__).parent / "images"
THEMES = ("dungeon", "meadow", "forest", "ice", "space", "desert", "ocean", "sweets", "new-year", "paper")
ROOM = """
    ################
    ##T#B#T#########
    #pp.s..p##T#G###
    #p......#p.c.p##
    #..~~~..#..3..##
    #.~~~~,.#,...k##
    #.~~~...#T#L#T##
    #,..H......$..p#
    ##p.....1..$.2,#
    ####..p,...$..p#
    ################
"""
# The variant of a wall that has its lamp, and those with its two hangings.
FEATURES = {"T": 4, "G": 5, "B": 6}
SPRITES = {
    "H": "hero",
    "1": "enemy",
    "2": "enemy_2",
    "3": "enemy_3",
    "L": "door_locked",
    "c": "chest",
    "k": "key",
    "s": "stairs_down",
    "$": "coin",
}


def draw_room(tileset: Tileset, plan: str = ROOM) -> Image.Image:
    """ "#" is wall, "~" the pool, "," a decoration and "p" a prop. Rock goes on beyond the edge."""
    cells = np.pad(np.array([list(row) for row in plan.split()]), 1, "edge")
    walls, pool = np.isin(cells, ["#", *FEATURES]), cells == "~"
    decorations = cycle(tileset.decorations)
    names = list(tileset.sprites)
    props = cycle(names[names.index("torch") + 1 :] if names else [""])
    luck = np.random.default_rng(1)
    picture = Image.new("RGBA", tuple((side - 2) * tileset.size for side in cells.shape[::-1]))

    def mask(terrain: np.ndarray, x: int, y: int) -> int:
        return reduced(sum(bit for bit, (right, down) in STEPS.items() if terrain[y + down, x + right]))

    def any_of(variants: list) -> int:
        tiles, weights = zip(*variants, strict=True)
        return int(luck.choice(tiles, p=np.array(weights) / sum(weights)))

    for (y, x), cell in np.ndenumerate(cells[1:-1, 1:-1]):
        tiles = [next(decorations).tile if cell == "," else any_of(tileset.floors)]
        if walls[y + 1, x + 1]:
            variants = tileset.walls[mask(walls, x + 1, y + 1)]
            plain = variants if len(variants) > 7 else variants[:4]
            tiles.append(variants[FEATURES[cell]].tile if cell in FEATURES else any_of(plain))
        elif cell == "~":
            tiles.append(tileset.pool.tiles[mask(pool, x + 1, y + 1)])
        elif (cell in SPRITES or cell == "p") and names:
            tiles.append(tileset.sprites[SPRITES.get(cell) or next(props)][0].tile)
        for tile in tiles:
            picture.alpha_composite(Image.fromarray(tileset.tiles[tile]), (x * tileset.size, y * tileset.size))
    return picture


def main() -> None:
    for theme in THEMES:
        room = draw_room(themed_tileset(load_theme(theme), 16))
        room.resize((room.width * 4, room.height * 4), Image.Resampling.NEAREST).save(IMAGES / f"{theme}-room.png")


if __name__ == "__main__":
    main()
