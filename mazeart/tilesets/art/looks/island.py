"""Grassy cliffs in a lagoon: the floor is shallow water, the walls are land, and jungle lies behind them."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.blobs import Blobs
from mazeart.tilesets.art.canvas import Canvas, Field, ringed
from mazeart.tilesets.art.inks import (
    BONE,
    FACE,
    FLOOR,
    GOAL,
    LIQUID,
    OUTLINE,
    ROCK,
    SHADOW,
    TRIM,
    WALL,
    WHITE,
    WOOD,
)
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank, turf
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import covering, scales
from mazeart.tilesets.art.walls import BROW, WallShapes

_CLIFF = """
    4443244444324444
    4443244444324444
    5543255554325555
    4443254444325444
    4433254443325444
    3332243333224333
    5222222552222225
    4432555443255544
    3332443333244333
    2222222222222222
"""
_SAND = ". . ....3......3 . . . . . . ..3 . . ...........3"
_PALM = """
    .555..555.
    5544554445
    4..4443..4
    ..44ed43..
    ..4.dc.3..
    ....ed....
    ....dc....
"""
_GRASS = ". . . . . . .....5.5 ......5 . . . .......3.3 ........3"
_HIBISCUS = ".55. 5ed4 5dd4 .44."


def walls(c: WallShapes) -> None:
    block = c.block(radius=5)
    c.paint(c.ink == SHADOW, FLOOR + 2)
    c.paint((c.ink == FLOOR + 2) & ringed(c.ink == OUTLINE, c.thick(1)), WHITE)
    Stamp(_CLIFF, (FACE,), 0, BROW).on(c, block.face)
    scales(c, block.rock, props.TREETOP, ROCK)
    c.finish(block, eaves=0, brink=ROCK - 3)
    covering(c, block, "0111100011122110", WALL, _SAND)
    down, across = c.scallops(2, 1.6)
    beach = c.line + c.thick(2)
    near = c.size - c.px(2)
    grass = block.cap & c.region(beach + down, beach + across, beach + c.thick(2) + down, near, 3) & (not c.low)
    c.paint(grass, TRIM)
    Stamp(_GRASS, (TRIM,)).on(c, grass & (not c.tiny))
    c.paint(grass & ringed(block.cap & ~grass, c.line) & c.fine, TRIM - 1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    wave = Stamp("..66... 66..666", (FLOOR,))
    swell = Stamp(".555.. 5...55", (FLOOR,))
    shoal = Stamp("..33333.. 333333333 ...3333..", (FLOOR,))
    marks = {1: swell.at(8, 11), 2: wave.at(2, 4), 3: shoal.at(3, 7), 4: wave.at(7, 9), 6: swell.at(9, 2)}
    deal(c, marks | {7: shoal.at(6, 12)}, c.number)


def _surf(c: Blobs, rim: Field) -> None:
    turf(c, rim)
    c.paint(c.ink == FLOOR + 2, WHITE)
    c.paint(c.ink == FLOOR + 1, FLOOR + 2)


LOOK = Look(
    walls,
    lamp=props.burning(".5443. ..43.. ..54..", WOOD + 1),
    hangings=(
        Stamp("..####.. .######. ######## ######## #111111# 12222221 24444442", (FLOOR,), 4, 7, FACE - 3),
        Stamp("..5.. ..5.. 55443 .443. .4.3.", (GOAL + 1,), 5, 7, OUTLINE),
    ),
    toppings=(Stamp(_PALM, (TRIM - 1, WOOD + 1), 2, 4, OUTLINE), Stamp(_HIBISCUS, (GOAL, WALL), 5, 7, TRIM - 2)),
    outcrops={4: Stamp(_PALM, (TRIM - 1, WOOD), 3, 4, OUTLINE), 5: Stamp(_HIBISCUS, (GOAL - 1, WALL), 6, 6, OUTLINE)},
    floors=floors,
    decorations=(
        Stamp("1.111.... 111111... 1.111.... . ....1.11. ....11111 ....1.11.", (FLOOR,), 3, 4),
        Stamp("...5... ...5... 5554443 .54443. ..443.. .43.33.", (GOAL + 1,), 4, 5, SHADOW),
        Stamp("......66. .....6..5 .666..55. 6...5.... 6...5.... .555...6.", (BONE,), 3, 5),
        Stamp("...554... ..55443.. .f44433f. f.fffff.f", (BONE - 2, BONE), 3, 7, SHADOW),
        props.fronds(GOAL + 1),
    ),
    pool="deep",
    bank=Bank(FLOOR + 2, FLOOR - 3, FLOOR + 2, LIQUID - 2, radius=7, dress=_surf),
)
