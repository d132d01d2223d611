"""A nursery: striped wallpaper over floorboards, with a ball pit. It suits any colours."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import (
    BONE,
    CLEAR,
    FACE,
    FLAME,
    FLOOR,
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
from mazeart.tilesets.art.textures import capstones, masonry
from mazeart.tilesets.art.walls import BROW, WallShapes

_WALLPAPER = "4433443344334433 " * 7 + "dddddddddddddddd bbbbbbbbbbbbbbbb aaaaaaaaaaaaaaaa"
_WINDOW = "dd55555555dd ddFEE55EEEdd dcEEE55EEEcd d5555555555d dcEEE55EFEcd ccEEE55EEEcc .4444444444."
_PICTURE = "55555554 5ffffDD3 5ffffDD3 5fxxfff3 5xxxxxx3 43333333"
_BRICK = ".55.55. 5555554 4444443 4444433"
_DRAWING = "66666666666 6666d666DD6 666ddd66DD6 66ddddd6666 666DDD66666 666D#D66666 6xxxxxxxxx6 55555555555"
_STAR = "..5.. ..5.. 55555 .555. .5.5."
_BALL = ".5555. 566544 565444 554444 444443 .4433."
# Each ball's ink and place, from the bottom of the heap to the top.
_HEAP = (
    (FACE - 1, 5, 5),
    (FACE, 13, 12),
    (FACE - 1, 12, 3),
    (FACE, 6, 11),
    (FACE + 1, 0, 0),
    (WALL - 1, 7, 0),
    (TRIM, 1, 8),
    (FACE + 1, 10, 7),
)


def walls(c: WallShapes) -> None:
    block = c.block(radius=2)
    Stamp(_WALLPAPER, (FACE, WALL), 0, BROW).on(c, block.face & (not c.tiny))
    capstones(c, block, stones=1)
    c.finish(block)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    beds = (c.y + c.line) * 2 % c.size < 2 * c.line
    c.paint(beds, FLOOR - 2 + c.tiny)
    # A board runs on through most tiles, and ends in a few.
    for number, ends in {1: (4, 99), 2: (99, 11), 4: (13, 99), 6: (99, 5)}.items():
        boards = masonry(c, 0, c.size, [[end] for end in ends])
        c.paint((c.number == number) & boards.joint, FLOOR - 2 + c.tiny)
    grain, knot = Stamp("33333 . ...3333", (FLOOR,)), Stamp(".333. 33233", (FLOOR,))
    deal(c, {1: grain.at(7, 10), 3: grain.at(3, 2), 5: knot.at(8, 10), 7: knot.at(3, 2)}, c.number)


LOOK = Look(
    walls,
    lamp=props.glowing(".5665. .5654. 566544 555443 ..dc..", FLAME, WOOD),
    hangings=(
        Stamp(_WINDOW, (BONE, TRIM, LIQUID + 1), 2, 5, OUTLINE),
        Stamp(_PICTURE, (WOOD + 1, BONE, FLAME, START), 4, 6, OUTLINE),
    ),
    toppings=(Stamp(_BRICK, (FLAME,), 3, 7, OUTLINE), Stamp(_BRICK, (TRIM,), 3, 7, OUTLINE)),
    outcrops={number: Stamp(_STAR, (ROCK,), 1 + number % 9, 1 + number * 3 % 10) for number in (3, 4, 8, 14)}
    | {5: Stamp("..555 .55 555 555 5555 .55555 ..555", (ROCK + 1,), 5, 4)},
    floors=floors,
    decorations=(
        Stamp("..d5555555 ddd4444444 ..c3333333", (FLAME, WOOD + 2), 3, 7, OUTLINE),
        Stamp("..5555... ..5f4f4.. 555444444 444444443 .##...##.", (TRIM, BONE), 3, 6, OUTLINE),
        Stamp(_DRAWING, (BONE, TRIM, FLAME, START), 2, 3, SHADOW),
        Stamp("555 555 555...ddd ......ddd ......ddd ..DDD ..DDD ..DDD", (TRIM, FACE, FLAME), 4, 4, OUTLINE),
        Stamp("...fff ...443 ...fff ...443 .5544e 55443", (TRIM, BONE), 4, 5, OUTLINE),
    ),
    pool="pit",
    bank=Bank(WALL, FACE - 2, radius=5, dress=kerbstones),
    surface=Liquid(
        (".", "6", "66", ".6"),
        ((1, 1, 0), (11, 8, 2)),
        LIQUID - 1,
        CLEAR,
        crest=BONE,
        lying=tuple(Stamp(_BALL, (ink,), left, top) for ink, left, top in _HEAP),
    ),
)
