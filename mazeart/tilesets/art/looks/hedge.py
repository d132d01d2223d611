"""Clipped, flowering hedges on a lawn, with lanterns and a lily pond."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, OUTLINE, ROCK, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import NEAR_LEFT, NEAR_RIGHT, Bank, turf
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import covering
from mazeart.tilesets.art.walls import BROW, WallShapes

_LEAVES = """
    ................
    ................
    ..55......55....
    .5555....5555...
    ................
    ................
    ......66......66
    5....5555....555
    3....3553....355
    ......33......33
    ................
    ..66......66....
    .5555....5555...
    .3553....3553...
    ..33......33....
"""
_SIDE = """
    4444444444444444
    4444444444444444
    4444444444444444
    5444444554444445
    5544445555444455
    4334433443344334
    3355533333555333
    3444443334444433
    2344432223444322
    2222222222222222
"""
_SHRUB = "...5555..... .55665555... 5555554555.. 554554445554 .4444344444. ..33..3333.."
_SPRIG = "55.55 45554 .343."
_ROSES = ".565...... 56454..... 54354..55. .444..5645 ......4353 .......44."
_DAISIES = ".6....... 6d6....6. .5....6d6 .......5. ....6.... ...6d6... ....5...."
_BIRD_BOX = "...55... ..5444.. .54ff43. 54ffee43 .ff##ee. .fe##ee. .eeeeed. .cccccc."


def walls(c: WallShapes) -> None:
    block = c.block(radius=3.5, bumps=2, depth=2.2)
    Stamp(_SIDE, (FACE,), 0, BROW).on(c, block.face & (not c.tiny))
    c.finish(block, eaves=0)
    covering(c, block, "0122221001222210", WALL, _LEAVES)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    deal(c, props.lawn(), c.number)


LOOK = Look(
    walls,
    lamp=props.glowing("..dc.. .ddcc. c4554b c5665b c4554b .ccbb.", FLAME, WOOD),
    hangings=(Stamp(_BIRD_BOX, (TRIM, WOOD), 4, 5, OUTLINE), Stamp(_ROSES, (TRIM,), 3, 6, FACE - 3)),
    toppings=(Stamp(_ROSES, (TRIM,), 2, 5, WALL - 2), Stamp(_DAISIES, (BONE, FLAME), 2, 4)),
    outcrops={
        4: Stamp(_ROSES, (TRIM - 1,), 3, 5, ROCK - 3),
        5: Stamp(_DAISIES, (BONE - 2, FLAME - 1), 3, 4),
        **{number: Stamp(_SHRUB, (ROCK,), 1 + number % 3, 1 + number * 3 % 8, ROCK - 2) for number in (1, 7, 10, 13)},
        **{number: Stamp(_SPRIG, (ROCK,), number * 5 % 11, number * 3 % 13) for number in (2, 3, 8, 9, 11, 14, 15)},
    },
    floors=floors,
    decorations=(
        props.flowers(BONE + 2),
        props.flowers(TRIM, BONE + 2),
        props.flowers(FLAME + 1, WOOD),
        props.pebbles(BONE),
        props.fronds(WALL),
    ),
    pool="water",
    bank=Bank(
        WALL + 1,
        WOOD,
        WALL + 1,
        radius=7,
        dress=turf,
        afloat={NEAR_LEFT: props.lily(False).at(8, 2), NEAR_RIGHT: props.lily(True).at(2, 3)},
    ),
)
