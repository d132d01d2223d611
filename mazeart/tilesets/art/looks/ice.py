"""Snow-capped cliffs of ice on a frozen lake, with torches, dark firs and open water."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, LIQUID, ROCK, SHADOW, WALL
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import NEAR_LEFT, NEAR_RIGHT, Bank
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import covering
from mazeart.tilesets.art.walls import BROW, WallShapes

_CLIFF = """
    3255544332554443
    3255544332554443
    3255544332554443
    3265544332654443
    3265544332654443
    3265444332654443
    3255444332554433
    3254444332544433
    2244443322444332
    2223333222233322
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
_FROZEN_FISH = "..5554..5 .55544454 5#5444433 .444333.3"
_FLOE = Stamp(".6666. 666665 566554 .cccc.", (WALL, FACE + 2), edge=LIQUID - 2)


def walls(c: WallShapes) -> None:
    block = c.block(radius=5)
    Stamp(_CLIFF, (FACE,), 0, BROW).on(c, block.face & (not c.tiny))
    c.finish(block, eaves=0)
    covering(c, block, "1252111231113111", WALL + 1)
    # The snow is cut into blocks, as for an igloo.
    seams = c.seams(block, stones=2) & (not c.tiny)
    c.paint(block.cap & (moved(seams, 0, -c.thick(1)) | moved(seams, -c.line, 0)), WALL)
    c.paint(block.cap & moved(seams, 0, c.thick(1)), WALL + 2)
    c.paint(seams, WALL - 1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    glint = Stamp("...55.6 ..55.6. .55.6.. 55.....", (FLOOR,))
    streak = Stamp("..5 .5. 5..", (FLOOR,))
    crack = Stamp("2..... 622... .6622. ..2.62 ..6..6", (FLOOR,))
    deal(
        c, {2: glint.at(2, 3), 3: streak.at(10, 10), 4: glint.at(7, 9), 5: streak.at(3, 4), 6: crack.at(5, 6)}, c.number
    )


_FIRS = {number: Stamp(_FIR, (ROCK + 1, FACE), 1 + number % 6, 1 + number % 5, ROCK - 3) for number in (3, 8, 11, 14)}
LOOK = Look(
    walls,
    lamp=props.burning(".4432. ..32.. ..21..", BONE - 1),
    hangings=(Stamp(_FROZEN_FISH, (FLAME - 1,), 3, 8, FACE - 2), props.crystals().at(4, 8)),
    toppings=(props.crystals().at(3, 5), Stamp(".554.. 55443. 444332", (FACE + 1,), 4, 7, FACE - 2)),
    outcrops=props.boulders() | _FIRS | {5: props.crystals(), 6: props.crystals(FACE)},
    floors=floors,
    decorations=(
        Stamp("...666.... ..66666... .66665566. 6655555553 .33333333.", (WALL,), 3, 7, SHADOW),
        Stamp("..6...... ..6...... 66566.... ..6....6. ..6...656 .......6.", (WALL,), 3, 4),
        Stamp("1......1. 61....16. .6111.1.. ..6611111 ...166666 ..161.... .16.611.. .6...66..", (FLOOR,), 3, 4),
        props.pebbles(FACE + 1),
        Stamp("..6666.. .6cccc6. 6cbbbbc6 6bbddbb6 .6bbbb6. ..5555..", (WALL, FACE), 4, 5, SHADOW),
    ),
    pool="deep",
    bank=Bank(
        WALL + 1,
        FACE + 2,
        FLOOR - 2,
        radius=6,
        afloat={NEAR_LEFT: _FLOE.at(8, 2), NEAR_RIGHT: _FLOE.at(1, 4)},
    ),
)
