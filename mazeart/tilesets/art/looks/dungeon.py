"""Pale capstones on brick, over flagstones, with torches, banners and lava."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FLAME, FLOOR, GOAL, OUTLINE, SHADOW, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank, kerbstones
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import brickwork, capstones, flagstones
from mazeart.tilesets.art.walls import ACROSS, DOWN, FRONT, WallShapes

_BANNER = """
    #eeeeeeee#
    .#222222#.
    .#444443#.
    .#44DE43#.
    .#4DEED3#.
    .#44DD43#.
    .#444443#.
    .#43##33#.
    .###--###.
"""
_GRILLE = """
    ..555555..
    .54####45.
    54#3##3#44
    4##3##3##3
    4#222222#3
    4##3##3##3
    5555555554
    .--------.
"""
_MOSS = """
    ..55......
    .5544.55..
    5544455443
    4434444433
    .3.344333.
    ....33.3..
    .......... .54....... .33.......
"""
_CRACK = Stamp("...2.. ...2.. ..2... .22... 2..22. .....2", (WALL,), 4, 6)
_DRAIN = Stamp("66666665 6#5#5#53 6#5#5#53 6#5#5#53 6#5#5#53 53333333", (FLOOR,), 4, 5, SHADOW)


def walls(c: WallShapes) -> None:
    block = c.block(radius=1.5)
    brickwork(c, block, course=3, bricks=2)
    capstones(c, block, stones=2)
    c.finish(block)
    worn = {1: Stamp("33", (WALL,), 4, 8), 3: Stamp("3. 33", (WALL,), 9, 8)}
    deal(c, worn, c.variant, block.cap & (c.mask == DOWN) & (not c.tiny))
    ivy = Stamp("554454 443.43 .3..3. .3....", (TRIM,), 8, 5)
    ivy.on(c, c.face & (c.variant == 3) & (c.mask == FRONT) & (not c.tiny))
    Stamp("2 .2", (WALL,), 3, 1).on(c, block.cap & (c.variant == 2) & (c.mask == ACROSS) & (not c.tiny))


def floors(c: Canvas) -> None:
    flagstones(c)
    marks = {5: Stamp("2.. .22 ...2", (FLOOR,), 3, 9), 7: Stamp("...2 .22. 2..2", (FLOOR,), 9, 3)}
    deal(c, marks, c.number)


LOOK = Look(
    walls,
    lamp=props.burning("#cdcb# .#BC#. .#BC#. ..##..", BONE - 1, WOOD),
    hangings=(Stamp(_GRILLE, (WALL,), 3, 6), Stamp(_BANNER, (TRIM, WOOD, GOAL), 3, 5)),
    toppings=(Stamp(_MOSS, (TRIM,), 1, 4), _CRACK),
    outcrops=props.boulders() | {5: props.crystals(FLAME - 1), 6: Stamp(props.bones().picture, (BONE - 5,), 3, 4)},
    floors=floors,
    decorations=(props.pebbles(WALL), props.bones(), props.skull(), _DRAIN, props.fronds(TRIM)),
    pool="lava",
    bank=Bank(WALL - 1, radius=2, brink=OUTLINE, dress=kerbstones),
)
