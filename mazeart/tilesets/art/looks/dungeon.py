"""Pale capstones on brick, over flagstones, with torches, banners and lava."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FLOOR, GOAL, OUTLINE, ROCK, SHADOW, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank, kerbstones
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import brickwork, capstones, flagstones
from mazeart.tilesets.art.walls import DOWN, WallShapes

_BANNER = """
    feeeeeeeef
    .33333333.
    .54444443.
    .544EE443.
    .54EFED43.
    .544DD443.
    .54444443.
    .544..443.
    .54....43.
"""
_GRILLE = """
    ..555555..
    .55####54.
    55#3##3#44
    5##3##3##4
    5#222222#4
    5##3##3##4
    5##3##3##4
    6666666665
"""
_MOSS = """
    ..555.....
    .55545.55.
    5544444543
    4444344433
    .333.4433.
    ......33..
    ..54......
    ..33......
"""
_CRACK = Stamp("....2. ...2.. .22... 2..2.. ....22", (WALL,), 4, 7)
_DRAIN = Stamp("66666665 6#5#5#53 6#5#5#53 6#5#5#53 6#5#5#53 53333333", (FLOOR,), 4, 5, SHADOW)


def walls(c: WallShapes) -> None:
    block = c.block(radius=2)
    brickwork(c, block, courses=3, bricks=2)
    capstones(c, block, stones=2)
    c.finish(block)
    worn = {1: Stamp("33", (WALL,), 4, 9), 3: Stamp("3. .3", (WALL,), 9, 1)}
    deal(c, worn, c.variant, (c.mask == DOWN) & (not c.tiny))


def floors(c: Canvas) -> None:
    flagstones(c)
    marks = {
        1: Stamp("55 . . . ......3", (FLOOR,), 4, 5),
        5: Stamp("2... 522. .552", (FLOOR,), 3, 9),
        7: Stamp("...2 .225 2552", (FLOOR,), 9, 3),
    }
    deal(c, marks, c.number)


LOOK = Look(
    walls,
    lamp=props.burning(".4432. ..dc.. ..cb..", BONE - 1, WOOD),
    hangings=(Stamp(_GRILLE, (WALL,), 3, 5, OUTLINE), Stamp(_BANNER, (TRIM, WOOD, GOAL), 3, 5, OUTLINE)),
    toppings=(Stamp(_MOSS, (TRIM,), 2, 5), _CRACK),
    outcrops=props.boulders() | {5: props.crystals(GOAL - 1), 6: Stamp(props.bones().picture, (ROCK + 1,), 3, 4)},
    floors=floors,
    decorations=(props.pebbles(WALL - 1), props.bones(), props.skull(), _DRAIN, props.fronds(TRIM)),
    pool="lava",
    bank=Bank(WALL, radius=2, dress=kerbstones),
)
