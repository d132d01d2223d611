"""Pale capstones on brick, over dark flagstones, with moss and torches."""

import numpy as np

from mazeart.tiles.art import props
from mazeart.tiles.art.canvas import Canvas, dark_rim, lit_rim, moved, shrunk
from mazeart.tiles.art.inks import FACE, FLOOR, GOAL, OUTLINE, SHADOW, TRIM, WALL, WHITE, WOOD
from mazeart.tiles.art.look import Look
from mazeart.tiles.art.sprite import Sprite
from mazeart.tiles.art.textures import bond, cracks, masonry, noise, scatter
from mazeart.tiles.art.walls import ACROSS, DOWN, Block, Walls


def walls(c: Walls) -> None:
    block = c.block(height=5.4, radius=1.2)
    _capstones(c, block)
    _bricks(c, block)
    _moss(c, block)
    if not c.tiny:
        _fittings(c)


def _capstones(c: Walls, block: Block) -> None:
    top = block.top
    c.paint(top, WALL)
    if not c.tiny:
        stones = masonry(c, 0, c.size, [[7.5, 16], [7.5]], jitter=2.4)
        grain = noise(c, c.repeats(5), c.repeats(7), edge=0.5)
        c.paint(top & (grain < 0.17) & c.fine, WALL - 1)
        c.paint(top & (stones.lit | (grain > 0.85) & c.fine), WALL + 1)
        c.paint(top & stones.dark & c.fine, WALL - 1)
        c.paint(top & (cracks(c, 4, 0.3) | (scatter(c, "11", 2, 0.6) > 0)), WALL - 1)
        c.paint(top & stones.joint, WALL - 1 - c.fine)
    else:
        c.paint(top & (scatter(c, "11", 2, 0.7) > 0), WALL - 1)
    c.shade(dark_rim(top, c.line) & ~moved(block.face, 0, -c.line), -1)
    c.paint(lit_rim(top, c.line) & (c.ink >= WALL), WALL + 2 - c.tiny)
    c.paint(top & moved(block.face, 0, -c.line), WALL + 1)


def _bricks(c: Walls, block: Block) -> None:
    face = block.face
    courses = max(1, min(c.repeats(2), (block.foot - block.brow + 1) // 3))
    bricks = masonry(c, block.brow, block.foot + 1, bond(courses, c.repeats(2.2)), jitter=0.5)
    c.paint(face, FACE + (bricks.luck > 0.8) - (bricks.luck < 0.2))
    c.shade(face & bricks.lit & c.fine, 1)
    c.paint(face & bricks.joint, FACE - 2)
    c.shade(face & moved(block.top, 0, c.line) & c.fine, -2)


def _moss(c: Walls, block: Block) -> None:
    mossy = c.feature(DOWN, 0) | c.feature(DOWN, 1) | c.feature(ACROSS, 2)
    patch = block.body & mossy & (noise(c, 3, 3, edge=0) + noise(c, c.repeats(6), c.repeats(6)) * 0.5 > 0.78)
    c.paint(patch, TRIM - block.face)
    c.shade(lit_rim(patch), 1)
    c.shade(dark_rim(patch), -1)


def _fittings(c: Walls) -> None:
    torch = c.feature(ACROSS, 0)
    c.shade(torch & c.oval(2, 4, 14, 16) & (abs(c.ink - FACE) <= 2) & (c.ink != OUTLINE), 1)
    c.paint(torch & c.box(7, 10, 9, 13), WOOD - 1)
    flame = c.oval(6, 5.6, 10, 10) | c.polygon((6.4, 7), (8.6, 3), (9.6, 7))
    c.paint(torch & flame, GOAL - 1)
    c.paint(torch & shrunk(flame, c.line), GOAL + 1)
    c.paint(torch & c.oval(7.2, 7.6, 8.8, 9.6), WHITE)
    c.paint(torch & c.box(6, 9.6, 10, 10.6), OUTLINE)

    drain = c.feature(ACROSS, 1) & (c.oval(4, 8.6, 12, 15) | c.box(4, 12, 12, 13.4)) & c.box(0, 0, 16, 13.4)
    c.paint(drain, OUTLINE)
    c.paint(drain & shrunk(drain) & ((c.x - c.size // 2) // c.line % (2 + c.fine) == 0), WALL - 1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    layouts = [[[16], [16]], [[16]], [[8, 16], [16]], [[8, 16], [8, 16]], [[16], [8, 16]]]
    for number, courses in enumerate([[[16]]] if c.tiny else layouts):
        stones = masonry(c, 0, c.size, courses, jitter=2)
        chosen = c.tiny | (c.number % len(layouts) == number)
        c.paint(chosen, FLOOR - (stones.luck < 0.3) + (stones.lit & ~np.bool(c.tiny)))
        c.paint(chosen & stones.joint, FLOOR - 2)
    c.shade((scatter(c, "11", c.repeats(2) ** 2 // 2, 0.6) > 0) & (c.ink >= FLOOR), -1)
    crack = cracks(c, 7, 1) & (c.number >= 5)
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
    (props.pebbles(WALL - 2), props.bones, props.skull, grate, props.fronds(TRIM - 1)),
    start="stairs",
    goal="chest",
)
