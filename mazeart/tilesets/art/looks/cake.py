"""Iced layer cake round a slab of chocolate, on a wafer floor, with candles and a chocolate pond."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.blobs import Blobs
from mazeart.tilesets.art.canvas import Canvas, Field, dark_rim, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, LEAF, OUTLINE, ROCK, START, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import draped, masonry
from mazeart.tilesets.art.walls import WallShapes

_LAYERS = """
    4444444444444444
    4444444444444444
    4444444444444444
    4454444444445444
    3333333333333333
    ffffffffffffffff
    DffDDDffDffDDDff
    4444444544444444
    3333333333333333
"""
_SPRINKLES = (
    ". . ...66.....d .........d . . . ....D ....D....66 . . . ......dd",
    ". . ........DD ...6 . . . .........6 ...dd....6 . . . .......D .......D",
)
_BERRY = "..ded.. .54d43. 5f444f3 544f433 .44433. ..433.."
_SWEET = ".6544. 6544ff 54ffe3 4ffe33 .fe33."
_CREAM = "...6... ..665.. .66554. .44443. 6665554 .44433."


def walls(c: WallShapes) -> None:
    block = c.block(radius=4)
    Stamp(_LAYERS, (FACE, BONE, TRIM), 0, 5).on(c, block.face)
    squares = masonry(c, 0, c.size, [[8, 16], [8, 16]])
    c.paint(block.rock, ROCK + (squares.lit * 1 - squares.dark) * (not c.tiny) - squares.joint * 2)
    c.finish(block, eaves=0)
    icing = draped(c, block, "0122100011000230"[:13] + "220") & (c.face | block.cap)
    c.shade(c.face & moved(icing, 0, c.thick(1)), -2)
    c.paint(icing, WALL)
    for number, sprinkles in enumerate(_SPRINKLES):
        Stamp(sprinkles, (BONE, START, FLAME + 1)).on(c, block.cap & (c.variant % 2 == number) & (not c.tiny))
    c.paint(dark_rim(icing, c.thick(1)), WALL - 1)
    c.paint(icing & ~moved(icing, 0, c.thick(1)), WALL + 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR - (c.x * 2 // c.size + c.y * 2 // c.size) % 2
    crumbs = Stamp("2... .... ..2.", (FLOOR,))
    deal(c, {4: crumbs.at(2, 2), 5: crumbs.at(10, 10), 6: crumbs.at(9, 3), 7: crumbs.at(3, 11)}, c.number)


def _candy_stripes(c: Blobs, rim: Field) -> None:
    c.paint(rim & ((c.x + c.y) * 4 // c.size % 2 == 0), TRIM)


LOOK = Look(
    walls,
    lamp=props.burning(".#fD#. .#Df#. .#fD#. .####.", BONE, START),
    hangings=(Stamp(_SWEET, (START, BONE), 5, 8, OUTLINE), Stamp(_BERRY, (TRIM, LEAF), 4, 7, OUTLINE)),
    toppings=(Stamp(_BERRY.replace("f", "6"), (TRIM, LEAF), 3, 5, WALL - 3), Stamp(_CREAM, (BONE,), 3, 5, WALL - 3)),
    outcrops={
        4: Stamp(_CREAM, (BONE,), 4, 5, OUTLINE),
        5: Stamp(_BERRY.replace("f", "6"), (TRIM, LEAF), 4, 5, OUTLINE),
    },
    floors=floors,
    decorations=(
        Stamp("5..554..5 555f44444 4.44433.3 ...333...", (TRIM, BONE), 3, 6, TRIM - 3),
        Stamp(".66655. 66b5554 6555b54 5b55544 .54444.", (WOOD + 1, WOOD), 4, 6, WOOD - 2),
        Stamp("....6d6. ...d...d .......6 ......d. .....6.. ....d... ...6.... ..d.....", (BONE, TRIM), 3, 4, TRIM - 3),
        props.pebbles(START),
        Stamp("....554. ...5ff43 ...5f443 ....433. ...e.... ..e..... .e......", (WALL, BONE), 3, 4, WALL - 3),
    ),
    pool="chocolate",
    bank=Bank(BONE + 2, FACE, radius=5, dress=_candy_stripes),
)
