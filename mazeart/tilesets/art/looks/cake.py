"""Iced layer cake round a slab of chocolate, on a chequered cloth, with candles and a chocolate pond."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, lit_rim
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, LEAF, LIQUID, OUTLINE, ROCK, START, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import NEAR_LEFT, NEAR_RIGHT, Bank, stripes
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import covering, masonry
from mazeart.tilesets.art.walls import BROW, WallShapes

_LAYERS = """
    4444444444444444
    4444444444444444
    4444444444444444
    4444444444444444
    4444445444444454
    ffffffffffffffff
    effffeeeeffffeee
    3eeee3333eeee333
    4444444544444444
    3333333333333333
"""
_SPRINKLES = ". . ...dd . . . . ....D ....D....dd . . . ......xx . . .........D"
_BERRY = "..ded.. .54d43. 5644463 5446433 .44433. ..433.."
_SWEET = ".f544. ff54ff 54ffe3 44fe33 .ff4e3 .fe33."
_CREAM = "...6... ..665.. .66554. .44443. 6665554 .44433."
_MALLOW = Stamp(".6666. 666666 e6666d eeeedd .eedd.", (BONE, WALL + 1), edge=LIQUID - 3)


def walls(c: WallShapes) -> None:
    block = c.block(radius=4)
    Stamp(_LAYERS, (FACE, BONE), 0, BROW).on(c, block.face)
    squares = masonry(c, 0, c.size, [[16]] if c.tiny else [[8, 16], [8, 16]])
    c.paint(block.rock, ROCK + squares.lit - squares.dark - squares.joint * 2)
    c.finish(block, eaves=0)
    covering(c, block, "1233211112221111", WALL, _SPRINKLES, BONE + 2, START, FLAME + 1)
    c.paint(lit_rim(c.bevelled(block), c.thick(1)) & block.cap & (not c.tiny), WALL + 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR - (c.x * 2 // c.size + c.y * 2 // c.size) % 2
    crumbs = Stamp("2 . ..2", (FLOOR,))
    deal(c, {4: crumbs.at(2, 2), 5: crumbs.at(10, 10), 6: crumbs.at(9, 3), 7: crumbs.at(3, 11)}, c.number)


LOOK = Look(
    walls,
    lamp=props.burning("..6d.. ..d6.. ..6d..", BONE, START),
    hangings=(Stamp(_SWEET, (START, BONE), 5, 6, OUTLINE), Stamp(_BERRY, (TRIM, LEAF), 4, 6, OUTLINE)),
    toppings=(Stamp(_BERRY, (TRIM, LEAF), 3, 5, OUTLINE), Stamp(_CREAM, (BONE,), 3, 5, WALL - 3)),
    outcrops={4: Stamp(_CREAM, (BONE,), 4, 5, OUTLINE), 5: Stamp(_BERRY, (TRIM, LEAF), 4, 5, OUTLINE)},
    floors=floors,
    decorations=(
        Stamp("5..554..5 555f44444 4.44433.3 ...333...", (TRIM, BONE), 3, 6, TRIM - 3),
        Stamp(".66655. 66b5554 6555b54 5b55544 .54444.", (WOOD + 1, WOOD), 4, 6, WOOD - 2),
        Stamp("....6d6. ...d6.6d ......d6 .....6d. ....d6.. ...6d... ..d6....", (BONE, TRIM), 3, 4, TRIM - 3),
        props.pebbles(START),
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
