"""Clipped, flowering hedges on a lawn, with lanterns and a pond."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, dark_rim, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, OUTLINE, ROCK, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import clumps, draped
from mazeart.tilesets.art.walls import WallShapes

_LEAVES = """
    ................
    ..55.......5....
    .5555.....555...
    .3553.....353...
    ..33.......3....
    ................
    .......55.......
    ......5555......
    5.....3553.....5
    3......33......3
    ................
    ...5.......55...
    ..555.....5555..
    ..353.....3553..
    ...3.......33...
"""
_ROSES = ".55....... 5654...... 4543...55. .33...5654 ......4543 .......33."
_DAISIES = ".6....... 6d6....6. .5....6d6 .......5. ....6.... ...6d6... ....5...."
_BIRD_BOX = "...55... ..5445.. .54ee43. 54eeee43 .ee##ed. .ee##ed. .dddddd."
_HEAPS = [(x + row % 2 * 4, row * 4 + 1) for row in range(4) for x in (2, 10)]


def walls(c: WallShapes) -> None:
    block = c.block(brow=5, radius=3.5, bumps=2, depth=1.2)
    leaves = clumps(c, _HEAPS, 4.2)
    c.paint(block.face, FACE + leaves)
    c.paint(block.rock, ROCK + leaves)
    c.finish(block, eaves=0, brink=ROCK - 3)
    clipped = draped(c, block, "0122210001222100") & (c.face | block.cap)
    c.paint(c.face & moved(clipped, 0, c.thick(1)), FACE - 2)
    c.paint(clipped, WALL)
    Stamp(_LEAVES, (WALL,)).on(c, clipped & (not c.tiny))
    c.paint(dark_rim(clipped, c.line), WALL - 1)
    c.paint(clipped & ~moved(clipped, 0, c.line), WALL + 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    deal(c, props.tufts(), c.number)


LOOK = Look(
    walls,
    lamp=props.glowing("..##.. .#bb#. #bbbb# #4554# #5665# #4554# .#bb#. ..##..", FLAME, WOOD, left=5, top=6),
    hangings=(Stamp(_BIRD_BOX, (TRIM, WOOD), 4, 6, OUTLINE), Stamp(_ROSES, (TRIM,), 3, 7, FACE - 2)),
    toppings=(Stamp(_ROSES, (TRIM,), 2, 5, WALL - 2), Stamp(_DAISIES, (BONE, FLAME), 2, 4)),
    outcrops={
        4: Stamp(_ROSES, (TRIM - 1,), 3, 5, ROCK - 3),
        5: Stamp(_DAISIES, (BONE - 2, FLAME - 1), 3, 4),
        **{number: Stamp("43 32", (TRIM - 1,), number * 5 % 13, number * 3 % 11) for number in (2, 8, 11, 14)},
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
    bank=Bank(FLOOR + 2, WOOD, FLOOR - 2, FACE - 2, radius=6, waves=1),
)
