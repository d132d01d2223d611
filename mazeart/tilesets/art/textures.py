"""Surfaces that agree along every edge, so that any two tiles join."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.art.canvas import UNITS, Canvas, Field, dark_rim, grown, lit_rim, moved
from mazeart.tilesets.art.inks import FACE, FLOOR, OUTLINE, WALL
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


def brickwork(c: WallShapes, block: WallBlock, course: float, bricks: int, ink: int = FACE) -> Stones:
    """Fills the face with courses about this high, in which each brick lies across the joint below."""
    top, bottom = block.brow + c.px(1) * (not c.tiny), block.foot + c.line
    courses = max(1, round((bottom - top) / max(2.5, course * c.size / UNITS)))
    bond = [[(brick + 0.25 + row % 2 / 2) * UNITS / bricks for brick in range(bricks)] for row in range(courses)]
    stones = masonry(c, top, bottom, bond)
    odd = (c.variant > 0) * ((stones.luck > 0.8).astype(int) - (stones.luck < 0.16))
    c.paint(block.face, ink + odd + stones.lit * (c.fine or course > 3) - stones.dark * c.fine)
    c.paint(block.face & stones.joint, ink - 2 + c.tiny)
    return stones


def capstones(c: WallShapes, block: WallBlock, stones: int, ink: int = WALL) -> None:
    """Cuts the cap into bevelled stones."""
    seams = c.seams(block, stones) & (not c.tiny)
    stone = block.cap & ~seams
    c.paint(block.cap, ink)
    if c.fine:
        c.paint(dark_rim(stone, c.line), ink - 1)
        c.paint(lit_rim(stone, c.line), ink + 1)
    if not c.tiny:
        c.paint(stone & ~moved(stone, 0, -c.thick(1)), ink - 1)
        c.paint(stone & ~moved(stone, 0, c.thick(1)), ink + 1)
    c.paint(seams, ink - 2)
    c.paint(seams & grown(~block.cap & ~block.face, c.line), OUTLINE)


def clumps(canvas: Canvas, centres: Sequence[tuple[float, float]], radius: float) -> Field:
    """Round heaps of leaves, each over those behind it: 1 where lit, 0, -1 in shade and -2 in the gaps between."""
    x, y = ((along + 0.5) * UNITS / canvas.size for along in (canvas.x, canvas.y))
    tones = np.full((1, canvas.size, canvas.size), -2)
    for middle, level in sorted(
        ((cx, cy + lap) for cx, cy in centres for lap in (-UNITS, 0, UNITS)), key=lambda c: -c[1]
    ):
        across, down = ((x - middle + 8) % UNITS - 8) / radius, (y - level) / radius
        if abs(down).min() < 1:
            from_light = (across + 0.12) ** 2 + (down + 0.3) ** 2
            tone = 1 - np.digitize(from_light, (0.2, 0.85, 1.35))
            np.copyto(tones, tone, where=across * across + down * down <= 1)
    return np.maximum(tones, -1) if canvas.tiny else tones


def draped(c: WallShapes, block: WallBlock, drips: str) -> Field:
    """The cap, and what hangs from it over the face. Each digit is the length of one sixteenth's drip."""
    lengths = np.array([int(length) for length in drips])
    places = (np.arange(c.size) + 0.5) * UNITS / c.size - 0.5
    hang = np.interp(places, range(UNITS), lengths, period=UNITS) * c.size / UNITS / (1 + c.low + c.tiny)
    cover: Field = block.cap | block.face & (c.y < block.brow + np.rint(hang))
    return cover


def flagstones(c: Canvas) -> None:
    """Paves the eight floors: the commonest with one slab, and the others with two or more."""
    layouts: list[list[list[float]]] = [
        [[16]],
        [[16]],
        [[16], [16]],
        [[8, 16]],
        [[8, 16], [16]],
        [[16]],
        [[16], [8, 16]],
    ]
    c.ink[:] = FLOOR
    for number in range(c.count):
        stones = masonry(c, 0, c.size, layouts[number % len(layouts) * (not c.tiny)])
        chosen = c.number == number
        c.paint(chosen, FLOOR + stones.lit * (not c.tiny) - stones.dark * c.fine)
        c.paint(chosen & stones.joint, FLOOR - 1 - c.fine)
