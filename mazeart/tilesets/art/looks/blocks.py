"""A playroom: walls of toy bricks on floorboards, with a ball pit. It suits any colours."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, Field, lit_rim, moved
from mazeart.tilesets.art.inks import (
    BONE,
    CLEAR,
    FACE,
    FLAME,
    FLOOR,
    LEAF,
    LIQUID,
    OUTLINE,
    ROCK,
    SHADOW,
    START,
    TRIM,
    WALL,
    WOOD,
)
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank, Liquid, kerbstones
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import masonry
from mazeart.tilesets.art.walls import ACROSS, FRONT, WallBlock, WallShapes

_STUD = "5665 6666 5665 2222"
_SPARE_BRICK = Stamp(".66..66. 66666666 55555555 55555555 55555555 33333333", (ROCK,))
_ODD_BRICK = "5555555 4444444 4444444"
_LOOSE_BRICK = ".1111111. 116616611 155555551 144444431 144444431 111111111"
_WINDOW = "66666666 6fe66fe5 6ed66ed5 6dd66dd5 6dd66dd5 55555555"
_CLOCK = "..555.. .5fff4. 5ff#ff3 5ff##f3 4fffff3 .4eee3. ..333.."
_DRAWING = "66666666666 6666d666DD6 666ddd66DD6 66ddddd6666 666DDD66666 666D#D66666 6xxxxxxxxx6 55555555555"
_BALL = ".5555. 566544 565444 554444 444443 .4433."
# Each ball's ink and place, from the bottom of the heap to the top.
_HEAP = (
    (FACE - 1, 5, 5),
    (FACE, 13, 12),
    (FACE - 1, 12, 3),
    (FACE, 6, 11),
    (FACE + 1, 0, 0),
    (FLAME, 7, 0),
    (WALL, 1, 8),
    (TRIM, 10, 7),
)


def walls(c: WallShapes) -> None:
    block = c.block(brow=6, radius=0)
    bricks = masonry(c, block.brow, block.foot + c.line, [[4, 12]] if c.tiny or c.low else [[4, 12], [8, 16]])
    c.paint(block.face, FACE + bricks.lit * (not c.tiny) - bricks.dark * c.fine)
    c.paint(block.face & bricks.joint, FACE - 2)
    if not c.tiny:
        _studs(c, block)
        odd = {1: Stamp(_ODD_BRICK, (FLAME,), 4, 6), 3: Stamp(_ODD_BRICK, (TRIM,), 8, 10)}
        deal(c, odd, c.variant, block.face & np.isin(c.mask, (ACROSS, FRONT)) & (not c.low))
    c.finish(block, eaves=-1)


def _studs(c: WallShapes, block: WallBlock) -> None:
    shape = c.bevelled(block)
    c.paint(block.cap & lit_rim(shape, c.line), WALL + 1)
    c.paint(block.cap & ~moved(shape, -c.line, 0), WALL - 1)

    def has_cap(x: int, y: int) -> Field:
        return block.cap[:, c.px(y), c.px(x), None, None]

    for top in (1, 9):
        # Where the top runs on into the next tile, the studs are evenly spaced.
        runs_on = has_cap(15, top + 2)
        for left, stands in (2, has_cap(3, top + 2)), (10, runs_on), (8, has_cap(10, top + 2) & ~runs_on):
            Stamp(_STUD, (WALL,), left, top).on(c, block.cap & stands)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    beds = (c.y + c.line) * 2 % c.size < 2 * c.line
    c.paint(beds, FLOOR - 1 - c.fine)
    # A board runs on through most tiles, and ends in a few.
    for number, ends in {1: (4, 99), 2: (99, 11), 4: (13, 99), 6: (99, 5)}.items():
        boards = masonry(c, 0, c.size, [[end] for end in ends])
        c.paint((c.number == number) & boards.joint, FLOOR - 1 - c.fine)
    grain, knot = Stamp("55555 . ...5555", (FLOOR,)), Stamp(".333. 33233", (FLOOR,))
    deal(c, {1: grain.at(7, 10), 3: grain.at(3, 2), 5: knot.at(8, 10), 7: knot.at(3, 2)}, c.number)


def _plate(ink: int) -> Stamp:
    """A brick of another colour, in the top of a wall."""
    rows = "555555555555 556654456653 566664466663 556654456653 522224422223 544444444443 333333333333"
    return Stamp(rows, (ink,), 1, 8)


LOOK = Look(
    walls,
    lamp=props.glowing(".ffff. f5665e f6655e f5554e f5444e eeeeee", FLAME, BONE, top=7),
    hangings=(Stamp(_WINDOW, (BONE, FACE + 2), 4, 7, OUTLINE), Stamp(_CLOCK, (FLAME, BONE), 4, 7, OUTLINE)),
    toppings=(_plate(FLAME), _plate(TRIM)),
    outcrops={number: _SPARE_BRICK.at(1 + number % 7, 1 + number * 3 % 10) for number in (3, 4, 8, 14)},
    floors=floors,
    decorations=(
        Stamp("..d5555555 ddd4444444 ..c3333333", (TRIM, WOOD + 2), 3, 7, TRIM - 3),
        Stamp(_LOOSE_BRICK, (LEAF,), 3, 5),
        Stamp(_DRAWING, (BONE, TRIM, FLAME, START), 2, 3, SHADOW),
        Stamp(_LOOSE_BRICK, (TRIM,), 5, 2),
        Stamp(_LOOSE_BRICK, (FACE + 1,), 2, 8),
    ),
    pool="pit",
    bank=Bank(FLAME, FLAME - 2, radius=5, dress=kerbstones),
    surface=Liquid(
        (".", "6", "66", ".6"),
        ((1, 1, 0), (11, 8, 2)),
        LIQUID - 1,
        CLEAR,
        crest=BONE,
        lying=tuple(Stamp(_BALL, (ink,), left, top) for ink, left, top in _HEAP),
    ),
)
