"""Iced sponge cake with sprinkles, on a wafer floor."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, Field, dark_rim, lit_rim, moved, shrunk
from mazeart.tilesets.art.inks import BONE, FACE, FLOOR, LEAF, START, TRIM, WALL, WHITE, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.textures import masonry, scatter
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallShapes


def walls(c: WallShapes) -> None:
    block = c.block(height=6, radius=3, outline=FACE - 3)
    c.paint(block.face, FACE)
    c.paint(block.face & (scatter(c, "1", c.repeats(3) ** 2) > 0) & c.fine, FACE + 1)
    c.paint(block.face & c.box(0, 10.6, 16, 11.6) & (not c.tiny), BONE + 1)
    c.paint(block.face & dark_rim(block.body, c.line), FACE - 1)
    icing = c.draped(block, drips=4, length=2.4)
    c.shade(block.face & moved(icing, 0, c.line), -1)
    c.paint(icing, WALL)
    for ink in (WHITE, FACE, START):
        for sprinkle in c.by_size(("1",), ("11", "1 1"), ("111", "1. 11 .1"), ("11111 11111", "11.. 111. .111 ..11")):
            sprinkles = scatter(c, sprinkle, c.repeats(1.2), 0.5) > 0
            c.paint(c.inner(sprinkles) & shrunk(block.top, 2 - c.tiny), ink)
    c.paint(lit_rim(icing, c.thick(0.8)), WALL + 1)
    c.paint(dark_rim(icing, c.thick(0.8)), WALL - 1)
    if not c.tiny:
        _topping(c, c.feature(0, ACROSS, DOWN, SOLID), c.feature(1, ACROSS, DOWN, SOLID))


def _topping(c: WallShapes, with_berry: Field, with_candle: Field) -> None:
    berry = with_berry & (c.oval(5, 3.6, 11, 8) | c.polygon((8, 1), (10.8, 5), (5.2, 5)))
    candle = with_candle & c.box(7, 4, 9, 8.6)
    flame = with_candle & c.oval(6.6, 1, 9.4, 4)
    berry, candle, flame = map(c.inner, (berry, candle, flame))
    c.outlined(berry | candle | flame, FACE - 3)
    c.paint(berry, TRIM - 1)
    c.paint(shrunk(berry) & ((c.x + c.y) % 4 == 0) & (c.y % 2 == 0) | lit_rim(berry), TRIM + 1)
    c.paint(berry & c.box(0, 7, 16, 16), LEAF - 1)
    c.paint(candle, np.where((c.x + c.y) // c.thick(1.4) % 2, WHITE, START))
    c.paint(flame, np.where(shrunk(flame), WHITE, TRIM + 2))


def floors(c: Canvas) -> None:
    squares = masonry(c, 0, c.size, [[16]] if c.tiny else [[8, 16], [8, 16]])
    c.ink[:] = FLOOR - (squares.luck < 0.15) + (squares.lit & c.fine)
    c.paint(squares.joint, FLOOR - 1 - (not c.tiny))
    c.paint(scatter(c, "1", c.repeats(2), 0.5) > 0, FLOOR + 2)


def toffee(s: Sprite) -> None:
    s.paint(s.polygon((2.6, 5.6), (8, 8), (2.6, 10.4)) | s.polygon((13.4, 5.6), (8, 8), (13.4, 10.4)), TRIM + 1)
    s.ball(5, 5.6, 11, 10.4, TRIM)
    props.settle(s)


def biscuit(s: Sprite) -> None:
    s.ball(4, 5, 12, 12, WOOD + 2)
    for x, y in ((6, 7), (9, 7.4), (7.4, 9.6)):
        s.paint(s.box(x, y, x + 1, y + 1), WOOD - 2)
    props.settle(s)


def lollipop(s: Sprite) -> None:
    s.paint(s.stroke((4, 12.6), (9, 7), width=s.thick(0.9)), BONE - 1)
    sweet = s.ball(6, 3, 13, 10, WALL)
    s.paint(shrunk(sweet, s.thick(1)) & ~shrunk(sweet, s.thick(1) * 2), WHITE)
    props.settle(s)


def candy_cane(s: Sprite) -> None:
    cane = s.stroke((5, 12), (11, 6), (10.4, 4), (8.4, 3.4), (7, 4.6), width=s.thick(1.5))
    s.paint(cane, WHITE)
    s.paint(cane & (s.y // s.thick(1.2) % 2 == 0), TRIM)
    props.settle(s)


LOOK = Look(walls, floors, (toffee, biscuit, candy_cane, props.pebbles(START), lollipop), start="house", goal="cupcake")
