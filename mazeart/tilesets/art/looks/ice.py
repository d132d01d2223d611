"""Walls of ice under deep snow, round a frozen floor, with torches, firs and open water."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, dark_rim, lit_rim, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLOOR, LIQUID, ROCK, SHADOW, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import NEAR_RIGHT, Bank, Liquid, turf
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import covering, flagstones, flank
from mazeart.tilesets.art.walls import BROW, DOWN, WallShapes

_BLOCKS = """
    4444244444442444
    4444244444442444
    4444244444442444
    4454254444542544
    3333233333332333
    2222222222222222
    6655555266555552
    6445444264444542
    5454443254445432
    3333333233333332
"""
_FIR = """
    ......e......
    .....eed.....
    ....eeddc....
    ....5e4d3....
    ...5544333...
    ....eeddc....
    ..eeeedddcc..
    ..5e54d4c33..
    .55544443333.
    ...eeeddcc...
    .eeeeeddddcc.
    55e554d443c33
    .44443333322.
    ......11.....
"""
_DIMPLES = {1: Stamp("4.66.4 .4444.", (WALL,), 3, 5), 3: Stamp(".66. 4444", (WALL,), 4, 11)}
_FLOE = Stamp(".6666. 666665 566554 .cccc.", (BONE, FACE + 3), edge=LIQUID - 2)


def walls(c: WallShapes) -> None:
    block = c.block(brow=5, radius=4)
    Stamp(_BLOCKS, (FACE,), 0, BROW).on(c, block.face & (not c.tiny))
    c.finish(block, eaves=0)
    face = c.face
    covering(c, block, "0122210001111000", WALL + 1)
    if c.tiny:
        return
    snow = block.cap | face & ~c.face
    shape = snow | c.bevelled(block)
    c.paint(snow & lit_rim(shape, c.thick(2)), WALL + 2)
    bare = flank(c, block, bumps=1, depth=3.4)
    c.paint(snow & ~bare & ~moved(shape & ~bare, -c.thick(2), 0), WALL)
    c.paint(snow & ~bare & dark_rim(shape & ~bare, c.line), WALL - 1)
    deal(c, _DIMPLES, c.variant, block.cap & (c.mask == DOWN))


def floors(c: Canvas) -> None:
    flagstones(c)
    gleam = Stamp("....5 ...55 ..55..5 .55..5 55..5 5", (FLOOR,))
    crack = Stamp("3 53 .533 ..553..3 ....333 .....55", (FLOOR,))
    deal(c, {1: Stamp("..5 .5 5", (FLOOR,), 3, 3), 2: gleam.at(3, 3), 5: crack.at(5, 6), 7: gleam.at(6, 7)}, c.number)


_FIRS = {number: Stamp(_FIR, (ROCK + 1, FACE - 1), 1 + number % 2, 1, ROCK - 2) for number in (3, 8, 11, 14)}
_DRIFT = "..6666... .6666665. 666666554 .4555444."
LOOK = Look(
    walls,
    lamp=props.burning(".4432. ..32.. ..21..", BONE - 1),
    hangings=(
        Stamp("666.666.66 65..665.65 65..65..5 5...65 ....5 ....5", (WALL,), 3, 6, FACE - 3),
        props.crystals().at(4, 8),
    ),
    toppings=(props.crystals().at(3, 5), Stamp("..fff.. .ffffe. 5f544e3 5444333", (FACE + 1, WALL), 3, 7, WALL - 2)),
    outcrops=_FIRS | {4: props.boulders()[4], 5: props.crystals(TRIM - 1), 6: props.crystals(FACE)},
    floors=floors,
    decorations=(
        Stamp(".11..11 .11..11 . . ...11..11 ...11..11", (FLOOR,), 3, 5),
        Stamp(_DRIFT, (WALL,), 4, 8, SHADOW),
        Stamp("4..4..4 4..4..4 .4.4.4. .44444. .f444f. fffffff", (WOOD - 1, BONE), 4, 5),
        Stamp("..fff.. .fffff. 5f544f3 5444333", (FACE + 1, BONE), 4, 7, FACE - 2),
        props.pebbles(WALL),
    ),
    pool="deep",
    bank=Bank(
        WALL + 1,
        FACE + 2,
        WALL,
        FACE + 1,
        radius=8,
        dress=turf,
        afloat={NEAR_RIGHT: _FLOE.at(1, 3)},
    ),
    surface=Liquid(("....", ".55.", "5665", "5..5"), ((2, 4, 0), (10, 11, 2)), FACE + 1, LIQUID + 1),
)
