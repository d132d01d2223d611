"""Smooth, rounded blocks on a ruled floor, as in a puzzle game. It suits any colours."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, OUTLINE, ROCK, START, TRIM, WALL
from mazeart.tilesets.art.look import LAMP, Look
from mazeart.tilesets.art.pools import Bank, stripes
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import brickwork, capstones
from mazeart.tilesets.art.walls import WallShapes
from mazeart.tilesets.masks import N, S

_STUD = Stamp(".5665. 566554 455543 244432 .2222.", (WALL,))
_HEART = ".55.44. 5654443 5444443 .44433. ..433.. ...3..."
_STAR = "...5... ..554.. 5554443 .54443. .443.3."


def walls(c: WallShapes) -> None:
    block = c.block(radius=3)
    bricks = brickwork(c, block, courses=2, bricks=2)
    for paint, least in ((TRIM, 0.82), (FLAME, 0.91)):
        painted = block.face & ~bricks.joint & (bricks.luck > least) & (c.variant > 0) & (c.variant < LAMP)
        c.paint(painted & (not c.tiny), paint + bricks.lit - bricks.dark)
    capstones(c, block, stones=1)
    _STUD.at(4, 9).on(c, c.runs_down(block) & (c.mask & (N | S) == N | S) & ~block.rock.any((1, 2), keepdims=True))
    for left, top in ((2, 2), (10, 2), (2, 10), (10, 10)):
        Stamp(".55. 5554 5443 .22.", (ROCK,), left, top).on(c, block.rock & (not c.tiny))
    c.finish(block)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    last = c.size - c.line
    c.paint((c.x >= last) | (c.y >= last), FLOOR - 2 + c.tiny)
    dot = Stamp("5555 5555 5555 5555", (FLOOR,))
    deal(c, {4: dot.at(2, 2), 5: dot.at(9, 2), 6: dot.at(2, 9), 7: dot.at(9, 9)}, c.number)


LOOK = Look(
    walls,
    lamp=props.glowing(".5665. 566554 565544 .5443. ..dc.. ..cb..", FLAME, BONE),
    hangings=(Stamp(_STAR, (START + 1,), 4, 6, OUTLINE), Stamp(_HEART, (TRIM,), 4, 6, OUTLINE)),
    toppings=(Stamp(_STUD.picture, (FLAME,), 4, 9), Stamp(_STUD.picture, (TRIM,), 4, 9)),
    outcrops={4: Stamp(".55. 5654 5443 .33.", (TRIM,), 2, 2), 5: Stamp(".55. 5654 5443 .33.", (FLAME,), 10, 10)},
    floors=floors,
    decorations=(
        Stamp("..444.. .4...4. 4.....4 4.....4 4.....4 .4...4. ..444..", (WALL - 1,), 4, 4),
        Stamp("55...55 555.555 .55555. ..555.. .55555. 555.555 55...55", (TRIM,), 4, 4),
        Stamp("...5... ...5... ..5.5.. ..5.5.. .5...5. .5...5. 5555555", (START + 1,), 4, 4),
        Stamp(".55.55. 5555554 4444443 4444433", (TRIM,), 4, 7, OUTLINE),
        Stamp("555 555 555...ddd ......ddd ......ddd ..DDD ..DDD ..DDD", (TRIM, WALL, FLAME), 4, 4),
    ),
    pool="water",
    bank=Bank(FLAME, FACE, radius=5, dress=stripes(BONE + 2)),
)
