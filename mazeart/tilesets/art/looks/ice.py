"""Dark crags under a glaze of ice, in deep snow, with torches, firs and open water."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, lit_rim
from mazeart.tilesets.art.inks import BONE, FACE, FLOOR, LIQUID, ROCK, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import NEAR_RIGHT, Bank, Liquid, turf
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import covering
from mazeart.tilesets.art.walls import BROW, WallShapes

_CLIFF = """
    4443244444324444
    4443244444324444
    4443244444324444
    4432554443225444
    3322544433255443
    2255443222554432
    5254433552444332
    4324332544233325
    3322222433222223
    2222222222222222
"""
_FIR = """
    ....e....
    ...edd...
    ..e544d..
    ...433...
    ..edddc..
    .e54443c.
    ..44333..
    .eedddcc.
    e5444333c
    ....2....
"""
_FLOE = Stamp(".6666. 666665 566554 .cccc.", (BONE, WALL + 1), edge=LIQUID - 2)


def walls(c: WallShapes) -> None:
    block = c.block(radius=5)
    Stamp(_CLIFF, (FACE,), 0, BROW).on(c, block.face & (not c.tiny))
    c.finish(block, eaves=0)
    covering(c, block, "1152111131114111", WALL)
    if not c.tiny:
        glints = Stamp(". ..66....6 . . . . .......6 ......65 .....65 . . . ....6 ...65", (WALL,))
        glints.on(c, block.cap)
        c.paint(block.cap & lit_rim(c.bevelled(block), c.thick(1)), WALL + 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    drift = Stamp("...6666... .66666666. 2.......22 .2222222..", (FLOOR,))
    dimple = Stamp(".66. 2..2 .22.", (FLOOR,))
    powder = Stamp("6 . ....6 . .3", (FLOOR,))
    marks = {1: powder.at(9, 2), 3: dimple.at(10, 10), 4: drift.at(4, 9), 5: dimple.at(3, 4), 6: powder.at(3, 8)}
    deal(c, marks | {7: drift.at(2, 2)}, c.number)


_FIRS = {
    number: Stamp(_FIR, (ROCK + 1, WALL - 2), 1 + number % 6, 1 + number % 5, ROCK - 3) for number in (3, 8, 11, 14)
}
_GLAZE = "...555555... .5566555555. 556655565555 .55555655555 ...555555..."
LOOK = Look(
    walls,
    lamp=props.burning(".4432. ..32.. ..21..", BONE - 1),
    hangings=(Stamp("65.65.65 65.65.65 65.65..5 .5.65 .5.65 ....5 ....5", (WALL,), 4, 5), props.crystals().at(4, 8)),
    toppings=(props.crystals().at(3, 5), Stamp("..666.. .66666. 6666665 .55555.", (BONE,), 3, 7, WALL - 1)),
    outcrops=props.boulders() | _FIRS | {5: props.crystals(), 6: props.crystals(WALL - 1)},
    floors=floors,
    decorations=(
        Stamp(".444.44 .444.44 . . .....444.44 .....444.44", (WALL + 1,), 2, 5),
        Stamp(_GLAZE, (WALL + 1,), 2, 6, WALL),
        Stamp("4..4..4 4..4..4 .4.4.4. .44444. ..444.. fffffff", (WOOD - 1, BONE), 4, 5),
        Stamp("..fff.. .fffff. 5f544f3 5444333", (FACE + 1, BONE), 4, 7, FACE - 2),
        props.pebbles(FACE + 2),
    ),
    pool="deep",
    bank=Bank(
        FLOOR + 2,
        WALL + 1,
        FLOOR + 2,
        WALL,
        radius=8,
        dress=turf,
        afloat={NEAR_RIGHT: _FLOE.at(1, 3)},
    ),
    surface=Liquid(("....", ".55.", "5665", "5..5"), ((2, 4, 0), (10, 11, 2)), WALL, LIQUID + 1),
)
