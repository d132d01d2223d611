"""Oaks and pines round earthen glades, with lanterns and a pond."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, GOAL, LEAF, OUTLINE, ROCK, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import LAMP, Look
from mazeart.tilesets.art.pools import NEAR_LEFT, NEAR_RIGHT, Bank, turf
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import scales
from mazeart.tilesets.art.walls import DOWN, SOLID, WallShapes
from mazeart.tilesets.masks import S

# Every oak has this top half, so that the set can be cut into quarters.
_CROWN = """
    .....5555.....
    ..55566655.4..
    .556656555444.
    .565555544554.
    ..55445445543.
    55544334444333
    56554455433443
"""
_ROUND = """
    55544555434432
    .443445443332.
    .333344332222.
    .443233322332.
    ..3322222222..
    ....22..22....
"""
_ON_TRUNK = """
    45443444323332
    .33322332222..
    ...2.aaaa.2...
    .....dcbb.....
    .....edcb.....
    ....eddccb....
"""
_PINE = """
    ......54......
    .....5543.....
    ....555433....
    ...55444333...
    ....322222....
    ...55544333...
    ..5554443333..
    .554443433232.
    ...32222222...
    .555444433333.
    55444343332322
    ......ba......
    ......dc......
"""
_BIRCH = """
    ....55555.....
    ..555665554...
    .55665555444..
    .565554455443.
    5554445544443.
    55444444433433
    .4433443333332
    ..333322332.2.
    ....2.ee.22...
    ......fe......
    ......#e......
    ......fe......
    .....ff#d.....
"""
_UNDERGROWTH = ".55..........55. 5544........5445 4443.5....5.4444 3333344444433333"
_FRUIT = "54...... 43....54 ......43 ...54... ...43..."
_OWL = "4...4 ff4ff f#4#f 45554 .4.4."


def walls(c: WallShapes) -> None:
    block = c.block(brow=10, radius=6, depth=2.6)
    c.paint(block.body, ROCK - 1)
    scales(c, block.top, props.TREETOP, ROCK)
    Stamp(_UNDERGROWTH, (FACE,), 0, 10).on(c, block.face)
    deep = (c.mask == SOLID) & (not c.low)
    pine = np.isin(c.variant, (1, 3)) & ~deep & (not c.tiny)
    autumn = (c.variant == LAMP) & (c.mask == DOWN)
    Stamp(_PINE, (WALL - 1, WOOD), 1, 1, OUTLINE).on(c, pine)
    Stamp(_CROWN + _ON_TRUNK, (WALL, WOOD), 1, 1, OUTLINE).on(c, ~pine & ~c.joins(S))
    Stamp(_CROWN + _ROUND, (WALL,), 1, 1, OUTLINE).on(c, ~pine & c.joins(S) & ~deep)
    Stamp(_BIRCH, (WALL + 1, BONE), 1, 1, OUTLINE).on(c, (c.variant == 2) & ~deep & ~c.joins(S) & (not c.tiny))
    Stamp(_CROWN + _ROUND, (TRIM,), 1, 1, OUTLINE).on(c, autumn)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    grit = Stamp("66... 22... ..... ....2", (FLOOR,))
    grass = Stamp("4.4.. 3.3.4 .2.3.", (LEAF,))
    rut = Stamp(".3333.. 3333333 ..333..", (FLOOR,))
    marks = {2: grit.at(9, 3), 3: rut.at(8, 3), 4: grit.at(3, 9), 5: grass.at(8, 10), 6: rut.at(2, 10)}
    deal(c, marks | {7: grass.at(2, 4)}, c.number)


LOOK = Look(
    walls,
    lamp=props.glowing(".b. cbb 565 565 cbb", FLAME, WOOD, left=12, top=9),
    hangings=(
        Stamp(_OWL, (WOOD + 1, BONE), 5, 5, OUTLINE),
        Stamp(_FRUIT, (GOAL,), 4, 4),
    ),
    toppings=(Stamp("6", (TRIM,), 9, 4), Stamp(_FRUIT, (GOAL,), 4, 5)),
    outcrops={
        4: Stamp(_PINE, (WALL - 2, WOOD - 2), 1, 1, OUTLINE),
        5: Stamp(_CROWN + _ROUND, (TRIM - 1,), 1, 1, OUTLINE),
    },
    floors=floors,
    decorations=(
        props.mushrooms(GOAL),
        props.fronds(LEAF),
        Stamp(".554 5543 .43....55 ......5443 .......43 . ...554 ...4433", (TRIM,), 3, 4, TRIM - 2),
        Stamp(".......54 ..5..554. ..45543.. .5443.... 543......", (WOOD,), 3, 6, WOOD - 3),
        props.pebbles(BONE - 1),
    ),
    pool="water",
    bank=Bank(
        LEAF,
        WOOD - 1,
        LEAF,
        radius=7,
        dress=turf,
        afloat={NEAR_LEFT: props.lily(False).at(8, 2), NEAR_RIGHT: props.lily(False).at(2, 4)},
    ),
)
