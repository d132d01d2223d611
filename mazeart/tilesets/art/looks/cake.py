"""Iced layer cake round a slab of chocolate, on a floor of wafer, with candles and a chocolate pond."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, Field, dark_rim, lit_rim, moved, shrunk
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, LEAF, LIQUID, OUTLINE, ROCK, START, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import NEAR_LEFT, NEAR_RIGHT, Bank, stripes
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import covering, flank
from mazeart.tilesets.art.walls import BROW, WallShapes

_LAYERS = """
    4444444444444444
    4444444444444444
    4444444444444444
    4444444444444444
    4444444444444444
    4444444444444444
    ffffffffffffffff
    dddddddddddddddd
    4444444444444444
    3333333333333333
"""
_SPRINKLES = (
    ". . . . . ......44 ......cc . . . . .....D .....D .....c",
    ". . .......DD . . . . . ......4 ......4 ......c . . ....xx ....cc",
)
_BERRY = "..ded.. .54d43. 5644463 5446433 .44433. ..433.."
_SWEET = ".f544. ff54ff 54ffe3 44fe33 .ff4e3 .fe33."
_CREAM = "...6... ..665.. .66554. .44443. 6665554 .44433."
_HEART = ".66.66. 6666665 6666655 2666552 .26552. ..252.. ...2..."
_MALLOW = Stamp(".6666. 666666 e6666d eeeedd .eedd.", (BONE, WALL + 1), edge=LIQUID - 3)


def walls(c: WallShapes) -> None:
    block = c.block(brow=5, radius=4)
    Stamp(_LAYERS, (FACE, WALL + 1), 0, BROW).on(c, block.face)
    _chocolate(c, block.rock)
    c.finish(block, eaves=0)
    covering(c, block, "0122210000121000", WALL)
    if c.tiny:
        return
    shape = c.bevelled(block)
    gloss = block.cap & lit_rim(shape, c.thick(2)) & ~lit_rim(shape, c.thick(1)) & ~dark_rim(shape, c.line)
    c.paint(block.cap & lit_rim(shape, c.thick(2)), WALL + 1)
    c.paint(gloss & ((c.x + c.y) * 8 // c.size % 8 < 5), WALL + 2)
    bare = flank(c, block, bumps=2, depth=3.2)
    c.paint(block.cap & ~bare & ~moved(shape & ~bare, -c.line, 0), WALL - 1)
    level = shrunk(block.cap & ~bare, c.line)
    for number, picture in enumerate(_SPRINKLES):
        Stamp(picture, (BONE + 2, WALL, FLAME + 1, START)).on(c, level & (c.variant % 2 == number))


def _chocolate(c: WallShapes, rock: Field) -> None:
    """A square to a tile, with sloping sides."""
    across, down = c.offsets(0, 0, 16, 16)
    slope = np.maximum(abs(across), abs(down))
    c.paint(rock & (slope > 0.7), np.where(across + down < 0, ROCK + 1, ROCK - 1))
    c.paint(rock & (np.maximum(c.x, c.y) >= c.size - c.line), ROCK - 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    lattice = ((c.x + c.y) % c.size < c.line) | ((c.x - c.y) % c.size < c.line)
    c.paint(moved(lattice, 0, c.line) & (not c.tiny), FLOOR + 1)
    c.paint(lattice, FLOOR - 1)
    crumbs = Stamp("2 . ..2", (FLOOR,))
    deal(c, {4: crumbs.at(7, 2), 5: crumbs.at(12, 7), 6: crumbs.at(1, 7), 7: crumbs.at(7, 12)}, c.number)


LOOK = Look(
    walls,
    lamp=props.burning("..6d.. ..d6.. ..6d..", BONE, START),
    hangings=(Stamp(_SWEET, (START, BONE), 5, 6, OUTLINE), Stamp(_BERRY, (TRIM, LEAF), 4, 6, OUTLINE)),
    toppings=(Stamp(_BERRY, (TRIM, LEAF), 3, 5, OUTLINE), Stamp(_CREAM, (BONE,), 3, 5, WALL - 3)),
    outcrops={4: Stamp(_HEART, (ROCK,), 4, 5), 5: Stamp(_CREAM, (ROCK,), 4, 5, ROCK - 2)},
    floors=floors,
    decorations=(
        Stamp("5..554..5 555f44444 4.44433.3 ...333...", (TRIM, BONE), 3, 6, TRIM - 3),
        Stamp(".66655. 66b5554 6555b54 5b55544 .54444.", (WOOD + 1, WOOD), 4, 6, WOOD - 2),
        Stamp("....6d6. ...d6.6d ......d6 .....6d. ....d6.. ...6d... ..d6....", (BONE, TRIM), 3, 4, TRIM - 3),
        Stamp(".65. 6554 5443 .43.", (START,), 7, 6, START - 3),
        Stamp("....554. ...5ff43 ...5f443 ....433. ...e.... ..e..... .e......", (WALL, BONE), 3, 4, WALL - 3),
    ),
    pool="chocolate",
    bank=Bank(
        BONE + 2,
        WALL,
        radius=6,
        dress=stripes(TRIM),
        afloat={NEAR_LEFT: _MALLOW.at(8, 2), NEAR_RIGHT: Stamp(_BERRY, (TRIM, LEAF), 1, 2, LIQUID - 3)},
    ),
)
