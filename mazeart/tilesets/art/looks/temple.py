"""A Japanese garden: plastered walls under tiled roofs, on raked gravel."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, dark_rim, grown, lit_rim, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLOOR, LEAF, OUTLINE, TRIM, WALL, WHITE, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.textures import scatter
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallBlock, WallShapes
from mazeart.tilesets.masks import E, N, S, W


def walls(c: WallShapes) -> None:
    block = c.block(height=4.6, radius=1)
    _roof(c, block)
    _plaster(c, block)
    fallen = scatter(c, c.by_size("1", "1", "11 1.", ".11 111 11."), c.repeats(6)) > 0
    c.paint(fallen & c.inner(block.top) & (c.feature(2, ACROSS) | c.feature(0, DOWN, SOLID)), WHITE)


def _roof(c: WallShapes, block: WallBlock) -> None:
    x, y = c.size // 2 - c.px(0.5), (block.brow + c.line) // 2 - c.px(0.5)
    left, upper = c.x < x, c.y < y
    # Tiles run down the slope, away from the nearest ridge.
    goes_across, goes_down = np.where(left, c.joins(W), c.joins(E)), np.where(upper, c.joins(N), c.joins(S))
    at_hip = abs(c.x + 0.5 - x) / x > abs(c.y + 0.5 - y) / y
    sideways = ~goes_across & (goes_down | at_hip)
    rolls = c.size // 2 if c.tiny else c.repeats(4)
    phase = np.where(sideways, c.y, c.x) * rolls % c.size / c.size
    sunny = np.where(sideways, left, upper)
    c.paint(block.top, WALL - 1 + sunny + (phase < 0.25) - (phase >= 0.7) * (2 - sunny))
    c.shade(block.top & c.fine & (np.where(sideways, c.x, c.y) * rolls % c.size < rolls) & (phase >= 0.25), -1)
    c.shade(
        c.inner(block.top) & (scatter(c, c.by_size("1", "11 11", "111 111 111", "1111 1111 1111 1111"), 2, 0.6) > 0), 1
    )
    width = c.thick(1.8)
    # A thick wall becomes rows of roofs.
    ridge = c.spine(x, y, width) | goes_across & (c.y >= y - width // 2) & (c.y < y - width // 2 + width)
    c.shade(moved(ridge, c.line, c.line) & block.top & (not c.tiny), -2)
    c.paint(ridge, WALL + 1)
    c.paint(lit_rim(ridge, c.line), WALL + 2)
    c.paint(block.lip & (not c.tiny), WALL + 1 - 4 * (c.x * rolls % c.size / c.size >= 0.5))


def _plaster(c: WallShapes, block: WallBlock) -> None:
    face = block.face
    c.paint(face, FACE)
    c.paint(face & (c.box(15, 0, 16, 16) | c.box(0, 0, 0.6, 16) | (c.y >= block.foot - c.thick(0.8))), TRIM)
    if c.tiny:
        return
    c.shade(face & moved(block.top, 0, c.thick(0.9)), -2)
    window = c.feature(0, ACROSS) & c.box(5, 9.6, 11, 12)
    c.paint(window, np.where(c.x // c.line % 2, WOOD, OUTLINE))
    lantern = c.feature(1, ACROSS) & c.oval(5.6, 8, 10.4, 13)
    c.paint(grown(lantern), OUTLINE)
    c.paint(lantern, TRIM + c.oval(6, 9, 9, 12) - dark_rim(lantern))


def floors(c: Canvas) -> None:
    furrows = 2 if c.tiny else c.repeats(4)
    phase = c.y * furrows % c.size // furrows // c.line
    c.ink[:] = FLOOR - (phase == 0) - ((phase == 0) & c.fine) + (phase == 1)
    grit = c.repeats(2) ** 2
    c.paint(scatter(c, "1", grit, 0.6) > 0, FLOOR - 1)
    c.paint(scatter(c, "1", grit, 0.4) > 0, FLOOR + 2)


def ringed_stone(s: Sprite) -> None:
    for inset in (1, 3):
        ring = s.oval(inset, inset + 1, 16 - inset, 15 - inset)
        s.paint(ring, FLOOR)
        s.paint(lit_rim(ring) | dark_rim(ring), FLOOR - 2)
    s.paint(s.oval(5, 7, 12, 11), LEAF - 1)
    s.ball(5.6, 5, 10.4, 10, BONE - 2)


def stepping_stones(s: Sprite) -> None:
    s.solid(s.oval(2, 3, 8, 7.4) | s.oval(7, 8.6, 14, 13), BONE - 1)
    props.settle(s)


def petals(s: Sprite) -> None:
    for x, y in ((3, 5), (10, 3), (8, 8), (4, 11), (12, 11)):
        s.paint(s.oval(x, y, x + 1.8, y + 1.2), TRIM + 2)


LOOK = Look(
    walls,
    floors,
    (ringed_stone, stepping_stones, petals, props.fronds(LEAF - 1), props.flowers(TRIM + 1, WHITE)),
    start="torii",
    goal="daruma",
)
