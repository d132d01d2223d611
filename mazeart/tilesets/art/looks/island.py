"""Grassy sandbanks in a lagoon: the floor is water, and the walls are land."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, Field, dark_rim, grown, lit_rim, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLOOR, GOAL, SHADOW, TRIM, WALL, WHITE, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.textures import mottle, noise, scatter, tufts
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallShapes

_FRONDS = (
    ((0, 3), (3.6, 3.4), (5.8, 5.4), (5.8, 7.8), (3.6, 5.4), (0, 5)),
    ((0, 3), (2, 1), (4.6, 1), (6, 2.6), (3, 2.4), (0, 4.6)),
)


def walls(c: WallShapes) -> None:
    unit = c.size / 16
    sway = unit * 1.8 if c.size >= 16 else 0
    at = (c.x + (noise(c, 1, 3, edge=0.5) - 0.5) * sway, c.y + (noise(c, 3, 1, edge=0.5) - 0.5) * sway)
    shore, bank = c.thick(1.8), c.thick(2)
    land = c.region(shore, shore, shore, shore + c.px(0.5), 5 * unit, at) & c.region(1, 1, 1, 1)
    sand = c.region(shore, shore, shore, shore + c.px(0.5) + bank, 5 * unit, at) & land
    foam = grown(land, c.line)
    c.paint(grown(foam, c.thick(0.8)), FLOOR + 2)
    c.paint(moved(foam, 0, c.thick(1)), SHADOW)
    c.paint(foam, FLOOR + 2)
    c.paint(foam & (noise(c, c.repeats(5), c.repeats(5)) > 0.4) & (not c.tiny), WHITE)
    c.paint(land, FACE + (noise(c, c.repeats(6), 1, edge=0.5) > 0.6))
    c.paint(land & ~moved(land, 0, -c.line) & (not c.tiny), FACE - 1)
    c.paint(sand, WALL)
    c.paint(sand & (scatter(c, "1", c.repeats(2) ** 2, 0.7) > 0), WALL - 1)
    c.paint(lit_rim(sand, c.line) & c.fine, WALL - 1)
    _grass(c, sand, at, shore + c.thick(1.8), c.px(0.5) + bank)
    if not c.tiny:
        _palm(c, c.feature(0, ACROSS, DOWN, SOLID) | c.feature(1, ACROSS, SOLID))
        blossom = scatter(c, c.by_size("1", "1", ".1. 121 .1.", ".11. 1221 1221 .11."), 4) * c.feature(2, SOLID)
        c.paint(c.inner(blossom > 0), np.where(blossom == 1, WHITE, GOAL))


def _grass(c: WallShapes, sand: Field, at: tuple[Field, Field], beach: int, bank: int) -> None:
    ragged = (noise(c, c.repeats(6), c.repeats(6)) - 0.5) * (0 if c.tiny else c.size / 10)
    grass = sand & c.region(
        beach, beach - c.px(0.6), beach, beach + bank - c.px(0.6), c.size / 5, (at[0] + ragged, at[1] + ragged)
    )
    c.paint(grass, TRIM)
    c.paint(grass & (mottle(c, 3.6) > 0.64), TRIM + 1)
    c.paint(grass & (tufts(c, 0.8) > 0), TRIM - 1)
    if not c.tiny:
        c.paint(dark_rim(grass, c.line), TRIM - 1)
        c.paint(grass & ~moved(grass, 0, -c.line), TRIM - 2)


def _palm(c: WallShapes, chosen: Field) -> None:
    c.paint(chosen & c.oval(5, 9.4, 12, 11.6), TRIM - 2)
    trunk = chosen & c.stroke((7, 10), (7, 7.6), (8, 4.4), width=c.thick(1.6))
    c.outlined(trunk, WOOD - 3)
    c.paint(trunk, WOOD + 1 - (c.y // c.line % 3 == 0))
    crown = np.zeros(c.ink.shape, bool)
    for side in (-1, 1):
        for frond in _FRONDS:
            crown |= chosen & c.polygon(*((8 + side * x, y + 0.8) for x, y in frond))
    crown = c.outlined(crown & (c.y > c.line), TRIM - 3)
    c.paint(crown, TRIM - 1)
    c.paint(crown & ~moved(crown, 0, c.thick(0.8)), TRIM + 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    c.paint(mottle(c, 2) < 0.38, FLOOR - 1)
    wave = c.by_size(
        "22", ".22.. 2..22", "...222... .22111222 2.......1", ".....2222..... ..22221122222. 2221......1112"
    )
    marks = scatter(c, wave, c.repeats(1.6), 0.5)
    c.paint(marks > 0, FLOOR + marks)


def fish(s: Sprite) -> None:
    for x, y in ((3, 4), (7, 9)):
        s.paint(
            s.oval(x + 1.6, y, x + 6.4, y + 2.6) | s.polygon((x, y - 0.2), (x + 2.6, y + 1.3), (x, y + 2.8)), FLOOR - 3
        )


def starfish(s: Sprite) -> None:
    for tip in ((8, 4.6), (11.6, 7.4), (10.4, 11.4), (5.6, 11.4), (4.4, 7.4)):
        s.paint(s.stroke((8, 8.4), tip, width=s.thick(1.1)), GOAL + 1)
    props.settle(s)


def bubbles(s: Sprite) -> None:
    for x, y, across in ((4, 7, 4), (9.6, 4, 3), (10, 10, 2)):
        bubble = s.oval(x, y, x + across, y + across)
        s.paint(lit_rim(bubble) | dark_rim(bubble), FLOOR + 2)
    s.paint(s.box(5, 8, 5.8, 8.8), WHITE)


def rock(s: Sprite) -> None:
    s.ball(5, 6, 11, 14, BONE - 2, s.box(0, 0, 16, 11))
    s.behind(s.oval(3, 9, 13, 12.6), FLOOR + 2)


LOOK = Look(walls, floors, (fish, starfish, bubbles, rock, props.fronds(FLOOR - 3)), start="boat", goal="lighthouse")
