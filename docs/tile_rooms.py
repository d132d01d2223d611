"""Draws a furnished room in each look, from its real tileset: python docs/tile_rooms.py"""

from collections import deque
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
from PIL import Image

from mazeart.themes.theme import Theme, load_theme
from mazeart.tilesets.art.catalogue import themed_tileset
from mazeart.tilesets.art.look import LAMP
from mazeart.tilesets.art.sprites import props
from mazeart.tilesets.masks import STEPS, reduced
from mazeart.tilesets.tileset import Variant

IMAGES = Path(__file__).parent / "images"
ZOOM = 4

# "#" is wall, "~" the pool, "," a decorated floor, "S" the start, "p" a solid prop and "f" a flat one.
KEEP = """
    #%##########*###
    ###T#B#T###T#T##
    ##pp.S..p#p.c.p#
    ##p......#f..3.#
    ##...H..,#T#L#G#
    ##...........$$#
    ##,.~~~~...1..p#
    ##..~~~~~......#
    ###...~~~.k.2.f#
    ####pp,.......p#
    ################
"""
GROUNDS = """
    #*##########%###
    ####T#G#T###B###
    ###pS....p#p.cp#
    #T#..H....#.3.f#
    #p......,.#T#L##
    #p..~~~~......$#
    #,.~~~~~..1...$#
    #..~~~.......2.#
    ##f.....,.k..fp#
    ####pp....p#####
    ##############*#
"""
COURT = """
    ###*#########%##
    ##T#T####G#T#B##
    #p.c.p##pp....p#
    #f..3.##..~~~..#
    #T#L#T##.~~~~.,#
    #p.......~~~~..#
    #$.....H.....1.#
    #$,..2.....f..p#
    ##k.....S.,..pp#
    ####pf....p#####
    #%##############
"""
ROOMS = {
    "dungeon": KEEP,
    "meadow": GROUNDS,
    "forest": GROUNDS,
    "ice": COURT,
    "space": KEEP,
    "desert": COURT,
    "ocean": GROUNDS,
    "sweets": KEEP,
    "new-year": COURT,
    "paper": GROUNDS,
}
# Walls of a chosen variant: the lamp and the two hangings, and two of the outcrops in solid rock.
FEATURES = {"T": LAMP, "G": LAMP + 1, "B": LAMP + 2, "%": LAMP, "*": LAMP + 1}
SPRITES = {
    **{"H": "hero", "1": "enemy", "2": "enemy_2", "3": "enemy_3"},
    **{"L": "door_locked", "c": "chest", "k": "key", "$": "coin"},
}


def draw_room(theme: Theme, plan: str, size: int = 16) -> Image.Image:
    tileset, own = themed_tileset(theme, size), props(theme.tiles.look)
    cells = np.array([list(row) for row in plan.split()])
    walls, pool = (np.pad(np.isin(cells, marks), 1, "edge") for marks in (["#", *FEATURES], ["~"]))
    # The solid props are taken from the front and the flat ones from the back, so that none comes twice.
    unused = deque(sorted(own, key=lambda name: not own[name].solid))
    decorations, luck = cycle(tileset.decorations), np.random.default_rng(1)
    picture = Image.new("RGBA", (cells.shape[1] * size, cells.shape[0] * size))

    def mask(terrain: np.ndarray, x: int, y: int) -> int:
        return reduced(sum(bit for bit, (right, down) in STEPS.items() if terrain[y + 1 + down, x + 1 + right]))

    def any_of(variants: Sequence[Variant]) -> int:
        tiles, weights = zip(*(variant for variant in variants if variant.weight >= 1), strict=True)
        return int(luck.choice(tiles, p=np.array(weights) / sum(weights)))

    for (y, x), cell in np.ndenumerate(cells):
        tiles = [next(decorations).tile if cell == "," else any_of(tileset.floors)]
        if walls[y + 1, x + 1]:
            variants = tileset.walls[mask(walls, x, y)]
            tiles.append(variants[FEATURES[cell]].tile if cell in FEATURES else any_of(variants))
        elif cell == "~" and tileset.pool:
            tiles.append(tileset.pool.tiles[mask(pool, x, y)])
        elif cell == "S":
            tiles.append(tileset.start)
        elif cell in SPRITES or (cell in "pf" and unused):
            name = SPRITES.get(cell) or (unused.popleft() if cell == "p" else unused.pop())
            tiles.append(tileset.sprites[name][0].tile)
        for tile in tiles:
            picture.alpha_composite(Image.fromarray(tileset.tiles[tile]), (x * size, y * size))
    return picture


def main() -> None:
    for name, plan in ROOMS.items():
        room = draw_room(load_theme(name), plan).convert("RGB")
        room = room.resize((room.width * ZOOM, room.height * ZOOM), Image.Resampling.NEAREST)
        room.convert("P", palette=Image.Palette.ADAPTIVE).save(IMAGES / f"{name}-room.png", optimize=True)


if __name__ == "__main__":
    main()
