"""Pale capstones on brick, over dark flagstones, with moss, banners and torches."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, dark_rim, grown, lit_rim, moved, shrunk
from mazeart.tilesets.art.inks import FACE, FLOOR, GOAL, OUTLINE, SHADOW, TRIM, WALL, WHITE, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.textures import bond, cracks, masonry, mottle, noise, scatter
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallBlock, WallShapes


def walls(c: WallShapes) -> None:
    block = c.block(height=5.4, radius=1.2)
    _capstones(c, block)
    _bricks(c, block)
    _moss(c, block)
    if not c.tiny:
        _torch(c, block)
        _drain(c, block)
        _banner(c)


def _capstones(c: WallShapes, block: WallBlock) -> None:
    top = block.top
    stones = masonry(c, 0, c.size, [[16]] if c.tiny else [[7.5, 16], [7.5]], jitter=2.4)
    c.paint(top, WALL - ((stones.luck < 0.14) & (c.mask == SOLID)))
    if c.fine:
        grain = mottle(c, 4)
        c.paint(top & ((grain < 0.23) | stones.dark), WALL - 1)
        c.paint(top & (grain > 0.78), WALL + 1)
    c.paint(top & stones.lit & (not c.tiny), WALL + 1)
    c.paint(top & (cracks(c, 4, 0.3 * (not c.tiny)) | (scatter(c, "11", 2, 0.5) > 0)), WALL - 1)
    c.paint(top & c.feature(1, DOWN, SOLID) & (not c.tiny) & cracks(c, 10, 1), WALL - 3)
    c.paint(top & stones.joint, WALL - 1 - c.fine)
    c.shade(dark_rim(top, c.line), -1)
    c.paint((lit_rim(top, c.line) | block.lip) & ~stones.joint, WALL + 2 - c.tiny)


def _bricks(c: WallShapes, block: WallBlock) -> None:
    face = block.face
    courses = max(2 - c.tiny, min(c.repeats(1.6), (block.foot - block.brow + 1) // 4))
    bricks = masonry(c, block.brow, block.foot + 1, bond(courses, c.repeats(2.2)), jitter=0.5)
    c.paint(face, FACE + (bricks.luck > 0.8) - (bricks.luck < 0.2))
    c.shade(face & bricks.lit & (c.fine | (bricks.luck > 0.55)), 1)
    c.paint(face & bricks.joint, FACE - 2)
    c.shade(face & moved(block.top, 0, c.line) & c.fine, -2)


def _moss(c: WallShapes, block: WallBlock) -> None:
    across, down = c.offsets(-4, 1, 10, 15)
    across = np.where(c.mask == SOLID, c.offsets(0, 1, 16, 15)[0], across)
    creeping = (c.feature(0, DOWN, SOLID) | c.feature(2, SOLID)) & (
        noise(c, c.repeats(7), c.repeats(7)) > 0.2 + across * across + down * down * 0.8
    )
    moss = c.inner(block.body & creeping)
    c.shade(moved(moss, 0, 1) & block.body, -1)
    c.paint(moss, TRIM)
    c.shade(moss & (noise(c, c.repeats(8), c.repeats(8)) > 0.62), 1)
    c.shade(dark_rim(moss), -1)


def _torch(c: WallShapes, block: WallBlock) -> None:
    torch = c.feature(0, ACROSS)
    c.shade(torch & block.face & c.oval(1, 3, 15, 17), 1 + c.oval(4, 5, 12, 14))
    flame = c.oval(6, 5, 10, 9) | c.polygon((6.2, 6.6), (8.8, 2), (9.8, 6.6))
    c.paint(torch & grown(flame, c.line), GOAL - 2)
    c.paint(torch & flame, GOAL)
    c.paint(torch & shrunk(flame, c.thick(0.8)), GOAL + 2)
    c.paint(torch & c.oval(7, 6.4, 9, 8.6), WHITE)
    c.paint(torch & grown(c.box(7, 9, 9, 12), c.line), OUTLINE)
    c.paint(torch & c.box(7, 9.6, 9, 12), WOOD - c.box(8, 0, 16, 16))


def _banner(c: WallShapes) -> None:
    hung = c.feature(2, ACROSS)
    cloth = c.outlined(hung & c.polygon((5, 7), (11, 7), (11, 14.6), (8, 12.8), (5, 14.6)))
    c.paint(cloth, TRIM - 1 - dark_rim(cloth, c.line))
    c.paint(hung & c.polygon((8, 8.2), (9.8, 10), (8, 11.8), (6.2, 10)), GOAL)
    c.paint(c.outlined(hung & c.box(4, 6, 12, 7)), WOOD)


def _drain(c: WallShapes, block: WallBlock) -> None:
    drain = c.feature(1, ACROSS) & block.face & c.oval(3, 9, 12, 19)
    c.paint(grown(drain, c.line) & block.face, WALL - 1)
    c.paint(drain, OUTLINE)
    c.paint(drain & ((c.x - c.px(5)) // c.line % (2 + c.fine) == 0), WALL - 2)


def floors(c: Canvas) -> None:
    layouts: list[list[list[float]]] = [[[16]], [[16], [8, 16]], [[8, 16], [16]], [[8, 16], [8, 16]], [[8, 16]]]
    for number, courses in enumerate(layouts[:1] if c.tiny else layouts):
        stones = masonry(c, 0, c.size, courses, jitter=2)
        chosen = c.tiny | (c.number % len(layouts) == number)
        c.paint(chosen, FLOOR - (stones.luck < 0.25) + (stones.lit & (not c.tiny)) - (stones.dark & c.fine))
        c.paint(chosen & stones.joint, FLOOR - 2)
    wear = mottle(c, 3)
    c.shade((c.ink >= FLOOR - 1) & (not c.tiny), (wear > 0.74).astype(int) - (wear < 0.28))
    crack = cracks(c, 7, 1) & (c.number >= 6)
    c.paint(moved(crack, 0, 1) & c.fine, FLOOR + 1)
    c.paint(crack, FLOOR - 2)


def grate(s: Sprite) -> None:
    s.solid(s.box(3, 3, 12, 12), FLOOR + 1)
    for x in (4, 7, 10) if not s.tiny else (4, 8):
        s.paint(s.box(x + 0.1, 4.4, x + 1.3, 10.6), OUTLINE)
    s.outline(SHADOW)


LOOK = Look(
    walls,
    floors,
    (props.pebbles(WALL - 2), props.bone(WALL - 1), props.skull(WALL - 1), grate, props.fronds(TRIM - 1)),
    start="stairs",
    goal="chest",
)
