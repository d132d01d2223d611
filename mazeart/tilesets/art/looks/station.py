"""A space station: bulkheads with screens and beacons, stars beyond the hull, and tanks of coolant."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, GOAL, OUTLINE, ROCK, SHADOW, TRIM, WALL
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank, stripes
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import capstones, masonry
from mazeart.tilesets.art.walls import ACROSS, BROW, DOWN, FRONT, WallShapes

_BULKHEAD = """
    4444444444444444
    5244444444444426
    5245555555555426
    5244444444444426
    5244444444444426
    5244444444444426
    5233333333333326
    5111111111111116
    51cdeeeeeeeedc16
    3111111111111113
"""
_SCREEN = "5555555555 5aaaaaaaa4 5aeaaaeaa4 5edeaedee4 5aaaeaaaa4 5aaaaaaaa4 4444444444"
_WINDOW = ".66666665. 6dddddddF4 6dFdddddd4 6dddddBCd4 6dddCdABd4 6dddddddd4 .44444444."
_PLANET = """
    .....5554.....
    ....555444....
    ...55544443...
    ee.55444433.dd
    e..44444333..c
    .eeeddddddccc.
    ....433332....
    .....3222.....
"""
_STAR = "..3.. ..5.. 35653 ..5.. ..3.."


def walls(c: WallShapes) -> None:
    block = c.block(radius=3)
    Stamp(_BULKHEAD, (FACE, TRIM), 0, BROW).on(c, block.face)
    capstones(c, block, stones=1)
    c.finish(block)
    if not c.tiny:
        fittings = {
            1: Stamp("222222 555555 222222", (FACE,), 4, 7),
            2: Stamp("1111111 1d1D1d1 1111111", (FACE, TRIM, GOAL), 6, 7),
        }
        deal(c, fittings, c.variant, block.face & ((c.mask == ACROSS) | (c.mask == FRONT)))
        vent = Stamp("222222 555555 222222 555555", (WALL,), 4, 10)
        deal(c, {1: vent, 3: Stamp("2......2", (WALL,), 3, 8)}, c.variant, c.mask == DOWN)


def floors(c: Canvas) -> None:
    plates = masonry(c, 0, c.size, [[16]])
    c.ink[:] = FLOOR + plates.lit * (not c.tiny)
    c.paint(plates.joint, FLOOR - 2 + c.tiny)
    rivets = Stamp("6.........6 2.........2" + " ." * 8 + " 6.........6 2.........2", (FLOOR,), 2, 2)
    tread = Stamp("55.55.55 22.22.22 . 55.55.55 22.22.22", (FLOOR,), 4, 5)
    hatch = Stamp("2222222 2333335 2333335 2333335 2333335 2555555", (FLOOR,), 4, 5)
    deal(c, {3: rivets, 4: tread, 5: Stamp("33 ..33", (FLOOR,), 8, 9), 6: hatch, 7: rivets}, c.number)


def _stars(number: int) -> Stamp:
    return Stamp("4 . . . ......d", (BONE - number % 3, FACE - 1), number * 5 % 9, number * 7 % 11)


LOOK = Look(
    walls,
    lamp=props.glowing(".4554. 456543 455443 344433 eeeedd", GOAL - 1, WALL),
    hangings=(Stamp(_SCREEN, (WALL, TRIM), 3, 5, OUTLINE), Stamp(_WINDOW, (WALL, ROCK, BONE), 3, 5, OUTLINE)),
    toppings=(
        Stamp("1111 1ed1 1111 1ED1 1111", (WALL, TRIM, GOAL), 5, 8),
        Stamp("44##44## 4##44##4 ##44##44", (FLAME,), 3, 9, WALL - 2),
    ),
    outcrops={number: _stars(number) for number in (1, 2, 3, 7, 8, 10, 11, 13, 14)}
    | {4: Stamp(_STAR, (BONE,), 6, 5), 5: Stamp(_PLANET, (GOAL, FLAME), 1, 4), 6: Stamp(_STAR, (TRIM,), 3, 8)},
    floors=floors,
    decorations=(
        Stamp("666666665 6#######3 666666653 6#######3 533333333", (FLOOR,), 3, 5, SHADOW),
        Stamp("deeeed cddddc", (FLOOR, TRIM), 5, 7, OUTLINE),
        Stamp("..####.. .#66###. ###6##6# ###5566# #6655### #6##6### .###66#. ..####..", (FLOOR,), 4, 4, FLOOR + 2),
        Stamp("ed dc .4 .4 .34 ..34444ed .......dc", (GOAL, WALL), 3, 4, OUTLINE),
        Stamp("44##44##44 4##44##44# ##44##44##", (FLAME,), 3, 6, SHADOW),
    ),
    pool="coolant",
    bank=Bank(FLAME, FACE - 1, radius=2, dress=stripes(FLOOR - 3)),
)
