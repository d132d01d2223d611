"""Surfaces that agree along every edge, so that any two tiles join."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.art.canvas import UNITS, Canvas, Field, dark_rim, lit_rim, moved
from mazeart.tilesets.art.inks import FACE, FLOOR, WALL
from mazeart.tilesets.art.stamps import Stamp
from mazeart.tilesets.art.walls import WallBlock, WallShapes


class Stones(NamedTuple):
    joint: Field
    lit: Field
    """The top edge of each stone."""
    dark: Field
    """Its bottom and right edges."""
    luck: Field
    """A number from 0 to 1 for each stone; 0.5 for those that go on into the next tile."""


def masonry(canvas: Canvas, top: int, bottom: int, courses: Sequence[Sequence[float]]) -> Stones:
    """Rows of stones between two rows of pixels. Each course lists where its stones end; 16 is the tile's edge."""
    size, line = canvas.size, canvas.line
    joint, luck = np.zeros((1, size, size), bool), np.full(canvas.ink.shape, 0.5)
    beds = [top + (bottom - top) * row // len(courses) for row in range(len(courses) + 1)]
    for ends, first, last in zip(courses, beds, beds[1:], strict=False):
        columns = np.rint(np.array(ends) * size / UNITS)[:, None]
        draws = canvas.random(len(ends) + 1)
        if ends[-1] < UNITS:
            draws[:, [0, -1]] = 0.5
        luck[:, first:last] = draws[:, None, (canvas.x[0] >= columns).sum(0)]
        joint[:, first:last] = ((canvas.x[0] < columns) & (canvas.x[0] >= columns - line)).any(0)
        joint[:, last - line : last] = True

    def beside(right: int, down: int) -> Field:
        return np.roll(joint, (down, right), (1, 2))

    if canvas.fine:
        joint = joint | (beside(1, 0) | beside(-1, 0)) & (beside(0, 1) | beside(0, -1))
    lit = beside(0, line) & ~joint
    return Stones(joint, lit, (beside(0, -line) | beside(-line, 0)) & ~joint & ~lit, luck)


def brickwork(c: WallShapes, block: WallBlock, courses: int, bricks: int) -> Stones:
    """Fills the face with courses in which each brick lies across the joint below."""
    courses = max(1, min(courses, (block.foot + c.line - block.brow) // 3))
    bond = [[(brick + 0.25 + row % 2 / 2) * UNITS / bricks for brick in range(bricks)] for row in range(courses)]
    stones = masonry(c, block.brow, block.foot + c.line, bond)
    odd = (c.variant > 0) * ((stones.luck > 0.85).astype(int) - (stones.luck < 0.2))
    c.paint(block.face, FACE + odd + stones.lit * (not c.tiny) - stones.dark * c.fine)
    c.paint(block.face & stones.joint, FACE - 2 + c.tiny)
    return stones


def capstones(c: WallShapes, block: WallBlock, stones: int) -> None:
    """Cuts the cap into bevelled stones."""
    if c.tiny:
        return
    seams = c.seams(block, stones)
    stone, inner = c.bevelled(block) & ~seams, block.cap & ~seams
    if c.fine:
        c.paint(inner & dark_rim(stone, c.line), WALL - 1)
        c.paint(inner & lit_rim(stone, c.line), WALL + 1)
    c.paint(inner & ~moved(stone, 0, -c.thick(1)), WALL - 1)
    c.paint(inner & ~moved(stone, 0, c.thick(1)), WALL + 1)
    c.paint(seams, WALL - 2)


def covering(c: WallShapes, block: WallBlock, drips: str, ink: int, pattern: str = ".", *materials: int) -> None:
    """Snow, turf or icing on the cap, which hangs over the face. Each digit is the length of a sixteenth's drip."""
    places = (np.arange(c.size) + 0.5) * UNITS / c.size - 0.5
    lengths = np.interp(places, range(UNITS), list(map(int, drips)), period=UNITS)
    cover = block.cap | c.face & (c.y < block.brow + np.rint(lengths * c.size / UNITS / (1 + (c.low or c.tiny))))
    c.paint(c.face & moved(cover, 0, c.thick(1)) & (not c.tiny), FACE - 2)
    c.paint(cover, ink)
    if not c.tiny:
        Stamp(pattern, (ink, *materials)).on(c, cover)
        shape = cover | c.bevelled(block)
        c.paint(cover & dark_rim(shape, c.thick(1)), ink - 1)
        c.paint(cover & ~moved(shape, 0, c.thick(1)), ink + 1)
    c.face = c.face & ~cover


def flank(c: WallShapes, block: WallBlock, bumps: int, depth: float) -> Field:
    """Bares the shaded side of a wall that runs down the map, below the wavy edge of its covering."""
    down, _ = c.scallops(bumps, depth)
    bare: Field = block.cap & c.runs_down(block) & ~c.region(0, 0, c.line + c.thick(3) + down, 0) & (not c.low)
    c.paint(bare, FACE - 1)
    return bare


def scales(c: Canvas, where: Field, picture: str, ink: int) -> None:
    """Staggered rows of a picture, such as treetops, each lying over the foot of the row behind it."""
    rows = picture.split()
    for part, top in ((rows[8:], 8), (rows[:8], 0)):
        for shift in (0, 8):
            Stamp(" ".join(part), (ink,), shift, top + shift).on(c, where)


def flagstones(c: Canvas) -> None:
    """Paves the eight floors: the commonest with one slab, and others with two or three."""
    whole: list[list[float]] = [[16]]
    layouts: dict[int, list[list[float]]] = {3: [[16], [16]], 4: [[8, 16], [16]], 6: [[16], [8, 16]]}
    for number in range(c.count):
        stones = masonry(c, 0, c.size, whole if c.tiny else layouts.get(number, whole))
        chosen = c.number == number
        c.paint(chosen, FLOOR + stones.lit * (not c.tiny) - stones.dark * c.fine)
        c.paint(chosen & stones.joint, FLOOR - 1 - c.fine)
