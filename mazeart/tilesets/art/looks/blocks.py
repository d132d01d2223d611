"""Smooth, rounded blocks on a ruled floor, as in a puzzle game. It suits any colours."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, OUTLINE, ROCK, START, TRIM, WALL
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import brickwork, capstones
from mazeart.tilesets.art.walls import WallShapes

_STUD = ".5555. 566554 555544 244442 .2222."
_HEART = ".55.44. 5654443 5444443 .44433. ..433.. ...3..."
_STAR = "...5... ..554.. 5554443 .54443. .443.3."


def walls(c: WallShapes) -> None:
    block = c.block(radius=3)
    brickwork(c, block, course=4.5, bricks=2)
    capstones(c, block, stones=1)
    Stamp("5.......5 . . . ....5.......5 . . . 5.......5 . . . ....5.......5", (ROCK,), 2, 2).on(c, block.rock)
    c.finish(block)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    last = c.size - c.line
    c.paint((c.x >= last) | (c.y >= last), FLOOR - 2 + c.tiny)
    dot = Stamp("33 33", (FLOOR,))
    deal(c, {4: dot.at(2, 2), 5: dot.at(11, 2), 6: dot.at(2, 11), 7: dot.at(11, 11)}, c.number)


LOOK = Look(
    walls,
    lamp=props.glowing(".####. #5665# #5654# #4543# .#dc#. .#cb#. ..##..", FLAME, BONE, left=5, top=6),
    hangings=(Stamp(_STAR, (START + 1,), 4, 7, OUTLINE), Stamp(_HEART, (TRIM,), 4, 7, OUTLINE)),
    toppings=(Stamp(_STUD, (WALL,), 4, 9), Stamp(_STUD, (TRIM,), 4, 9)),
    outcrops={4: Stamp(_STUD, (ROCK,), 5, 5), 5: Stamp(_STAR, (ROCK + 1,), 4, 5), 6: Stamp(_HEART, (ROCK + 1,), 4, 5)},
    floors=floors,
    decorations=(
        Stamp(".444. 4...4 4...4 4...4 .444.", (WALL,), 5, 5),
        Stamp("..5.. ..5.. 55555 ..5.. ..5..", (TRIM,), 5, 5),
        Stamp("..5.. .555. 55555 .555. ..5..", (START + 1,), 5, 5),
        Stamp("11..11 11..11 . . 11..11 11..11", (FLOOR,), 5, 5),
        Stamp("55...... 55...... ......dd ......dd ..DD.... ..DD....", (TRIM, WALL, FLAME), 4, 5),
    ),
    pool="water",
    bank=Bank(FLOOR + 2, FACE, radius=4),
)
