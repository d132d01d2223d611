"""Grassy cliffs in a lagoon: the floor is shallow water, the walls are land, and jungle lies behind them."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, dark_rim, grown, moved
from mazeart.tilesets.art.inks import BONE, CLEAR, FACE, FLOOR, GOAL, LIQUID, OUTLINE, ROCK, SHADOW, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import clumps, draped
from mazeart.tilesets.art.walls import WallShapes

_CLIFF = """
    4443244444324444
    4443244444324444
    5443255544325554
    4432554443254444
    4432444433244444
    3322333332223333
    2552225552255522
    eeeeeeeeeeeeeeee
    dddddddddddddddd
"""
_PALM = """
    .555..555.
    55445544 55
    4..4aa4..4
    ..44ed43..
    ..4.dc.3..
    ....ed....
    ....dc....
""".replace("44 55", "4455")
_GRASS = ". . ....5.5 .....5. . . . ........3.3 .........3. . . ...3.3 ....3."
_HEAPS = ((3, 2), (11, 4), (0, 9), (7, 9), (13, 14), (4, 15))


def walls(c: WallShapes) -> None:
    block = c.block(radius=4, bumps=1, depth=1)
    wet = (c.ink == CLEAR) | (c.ink == SHADOW)
    c.paint(wet & grown(c.ink == OUTLINE, c.line), BONE + 2)
    Stamp(_CLIFF, (FACE, WALL), 0, 5).on(c, block.face)
    c.paint(block.rock, ROCK + clumps(c, _HEAPS, 5.4))
    c.finish(block, eaves=0, brink=ROCK - 3)
    turf = draped(c, block, "0110001100121000") & (c.face | block.cap)
    c.paint(c.face & moved(turf, 0, c.thick(1)), FACE - 3)
    c.paint(turf, TRIM)
    Stamp(_GRASS, (TRIM,)).on(c, turf & (not c.tiny))
    c.paint(dark_rim(turf, c.thick(1)), TRIM - 1)
    c.paint(turf & ~moved(turf, 0, c.thick(1)), TRIM + 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    wave = Stamp("..66... 66..666", (FLOOR,))
    swell = Stamp(".555.. 5...55", (FLOOR,))
    marks = {
        1: swell.at(8, 11),
        2: wave.at(2, 4),
        3: swell.at(3, 7),
        4: wave.at(7, 9),
        6: swell.at(9, 2),
        7: wave.at(4, 12),
    }
    deal(c, marks, c.number)


LOOK = Look(
    walls,
    lamp=props.burning(".#dc#. .#ed#. .#dc#. .#ed#.", WOOD + 1),
    hangings=(
        Stamp("..####.. .######. ######## ######## ######## 66.66.66", (BONE,), 4, 8, FACE - 2),
        Stamp("..5.. ..5.. 55443 .443. .4.3.", (GOAL + 1,), 5, 8, OUTLINE),
    ),
    toppings=(
        Stamp(_PALM, (TRIM - 1, WOOD + 1), 2, 4, OUTLINE),
        Stamp(".5. 5d4 .4.", (GOAL, BONE + 2), 5, 7, TRIM - 2),
    ),
    outcrops={4: Stamp(_PALM, (TRIM - 1, WOOD), 3, 4, ROCK - 3), 5: Stamp(".5. 5d4 .4.", (GOAL - 1, WALL), 6, 6)},
    floors=floors,
    decorations=(
        Stamp("1.111.... 111111... 1.111.... ......... ....1.11. ....11111 ....1.11.", (FLOOR,), 3, 4),
        Stamp("...5... ...5... 5554443 .54443. ..443.. .43.33.", (GOAL + 1,), 4, 5, SHADOW),
        Stamp("......66. .....6..5 .666..55. 6...5.... 6...5.... .555...6.", (BONE,), 3, 5),
        Stamp("...554... ..55443.. .f44433f. f.fffff.f", (BONE - 2, BONE), 3, 7, SHADOW),
        props.fronds(GOAL + 1),
    ),
    pool="deep",
    bank=Bank(FLOOR - 2, LIQUID + 1, FLOOR - 1, FLOOR - 3, radius=7, waves=1),
)
