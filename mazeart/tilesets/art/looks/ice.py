"""Snow-capped cliffs of ice on a frozen lake, with glowing crystals and open water."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, dark_rim, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, OUTLINE, ROCK, SHADOW, TRIM, WALL
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import draped
from mazeart.tilesets.art.walls import WallShapes

_CLIFF = """
    4325544325554432
    4325544325554432
    4326544326554432
    4326544326544432
    4326544326544326
    3265443265544326
    3265443265443265
    3254433254443254
    2243332243332243
"""
_DRIFTS = """
    ................ ................ ................ ................ ................ ................
    ................ ....555......... ...3...3........ ................ ................ ................
    .......555...... ......3...3.....
"""
_SHARDS = "...6.... ..654... ..654.6. 6.653654 54553543 .4543.3."
_FROZEN_FISH = "..5554..5 .55544454 5#5444433 .444333.3"


def walls(c: WallShapes) -> None:
    block = c.block(brow=5, radius=4, bumps=1, depth=1)
    Stamp(_CLIFF, (FACE,), 0, 5).on(c, block.face & (not c.tiny))
    c.finish(block, eaves=0)
    snow = draped(c, block, "0011210001331000") & (c.face | block.cap)
    c.paint(c.face & moved(snow, 0, c.thick(1)), FACE - 2)
    c.paint(snow, WALL + 1)
    Stamp(_DRIFTS, (WALL,)).on(c, block.cap & (not c.tiny))
    c.paint(dark_rim(snow, c.thick(1)), WALL - 1)
    c.paint(snow & ~moved(snow, 0, c.thick(1)), WALL + 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    glint = Stamp("...55.6 ..55.6. .55.6.. 55.....", (FLOOR,))
    streak = Stamp("..5 .5. 5..", (FLOOR,))
    crack = Stamp("2..... .22... .6622. ..2.62 ..6..6", (FLOOR,))
    marks = {1: streak.at(10, 10), 2: glint.at(2, 3), 4: glint.at(7, 9), 5: streak.at(3, 4), 6: crack.at(5, 6)}
    deal(c, marks, c.number)


LOOK = Look(
    walls,
    lamp=props.burning("#cdcb# .#bb#. .#bb#. ..##..", BONE - 1),
    hangings=(Stamp(_FROZEN_FISH, (FLAME - 1,), 3, 9, FACE - 2), Stamp(_SHARDS, (TRIM,), 4, 8, OUTLINE)),
    toppings=(Stamp(_SHARDS, (TRIM,), 3, 5, TRIM - 3), Stamp(".554.. 55443. 444332", (FACE,), 4, 7, FACE - 3)),
    outcrops=props.boulders() | {5: props.crystals(), 6: props.crystals(FACE)},
    floors=floors,
    decorations=(
        Stamp("..6666.... .666655... 6665555566 .333333553", (WALL,), 3, 8, FLOOR - 2),
        Stamp("..6...... ..6...... 66566.... ..6....6. ..6...656 .......6.", (WALL,), 3, 4),
        Stamp("1......1. .1....1.. .6111.1.. ..6611111 ...1.6666 ..1.1.... .16..11.. .6....6..", (FLOOR,), 3, 4),
        props.pebbles(FACE + 1),
        Stamp("..6666.. .6cccc6. 6cbbbbc6 6bbddbb6 .6bbbb6. ..5555..", (WALL, FACE), 4, 5, SHADOW),
    ),
    pool="deep",
    bank=Bank(WALL + 1, FACE + 2, FLOOR - 2, ROCK, radius=5, waves=1),
)
