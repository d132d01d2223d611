"""Grassy sandbanks in a lagoon: the floor is water, and the walls are land."""

import numpy as np

from mazeart.tiles.art import props
from mazeart.tiles.art.canvas import Canvas, Field, dark_rim, grown, lit_rim, moved
from mazeart.tiles.art.inks import BONE, FACE, FLOOR, GOAL, TRIM, WALL, WHITE, WOOD
from mazeart.tiles.art.look import Look
from mazeart.tiles.art.sprite import Sprite
from mazeart.tiles.art.textures import noise, scatter
from mazeart.tiles.art.walls import ACROSS, DOWN, Walls


def walls(c: Walls) -> None:
    unit = c.size / 16
    sway = 0 if c.tiny else unit * 1.8
    at = (c.x + (noise(c, 1, 3, edge=0.5) - 0.5) * sway, c.y + (noise(c, 3, 1, edge=0.5) - 0.5) * sway)
    shore, bank = c.thick(1.3), c.thick(2)
    land = c.region(shore, shore, shore, shore + c.px(0.9), 5 * unit, at)
    sand = c.region(shore, shore, shore, shore + c.px(0.9) + bank, 5 * unit, at) & land
    foam = grown(land, c.line)
    c.paint(grown(foam, c.line), FLOOR + 2)
    c.paint(moved(foam, 0, c.thick(1)), FLOOR - 3)
    c.paint(foam, FLOOR + 2 if c.tiny else WHITE)
    c.paint(land, FACE + (noise(c, c.repeats(6), 1, edge=0.5) > 0.6))
    c.paint(land & ~moved(land, 0, -c.line) & (not c.tiny), FACE - 1)
    c.paint(sand, WALL)
    c.paint(sand & (scatter(c, "1", c.repeats(2) ** 2, 0.7) > 0), WALL - 1)
    c.paint(lit_rim(sand, c.line), WALL + 1)
    _grass(c, at, shore + c.thick(1.8), c.px(0.9) + bank)
    if not c.tiny:
        _palm(c, c.feature(ACROSS, 0) | c.feature(DOWN, 0) | c.feature(ACROSS, 1))


def _grass(c: Walls, at: tuple[Field, Field], beach: int, bank: int) -> None:
    ragged = (noise(c, c.repeats(6), c.repeats(6)) - 0.5) * (0 if c.tiny else c.size / 10)
    grass = c.region(
        beach, beach - c.px(0.6), beach, beach + bank - c.px(0.6), c.size / 5, (at[0] + ragged, at[1] + ragged)
    )
    c.paint(grass, TRIM)
    c.paint(grass & (noise(c, c.repeats(4), c.repeats(5), edge=0.45) > 0.66), TRIM + 1)
    c.paint(grass & (scatter(c, "1.1 .1." if not c.tiny else "1", c.repeats(2.4), 0.8) > 0), TRIM - 1)
    if not c.tiny:
        c.paint(dark_rim(grass, c.line), TRIM - 1)
        c.paint(grass & ~moved(grass, 0, -c.line), TRIM - 2)


def _palm(c: Walls, chosen: Field) -> None:
    c.paint(chosen & c.oval(5, 8.6, 12, 11), TRIM - 2)
    c.paint(chosen & c.stroke((7.6, 9.6), (7.4, 7), (8.2, 4), width=c.thick(1.6)), WOOD)
    crown = np.zeros_like(chosen & c.box(0, 0, 1, 1))
    for bend, tip in (((5, 3.4), (3, 6)), ((11, 3.4), (13, 6)), ((6.4, 1.8), (4.4, 1.6)), ((9.6, 1.8), (11.6, 1.6))):
        crown |= chosen & c.stroke((8, 4), bend, tip, width=c.thick(1.4))
    c.paint(grown(crown), TRIM - 3)
    c.paint(crown, TRIM + 1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    c.paint(noise(c, c.repeats(2.4), c.repeats(5), edge=0.5) < 0.3, FLOOR - 1)
    wave = "...222... .22111222 2.......1" if c.fine else "22" if c.tiny else ".22.. 2..22"
    marks = scatter(c, wave, c.repeats(1.8), 0.6)
    c.paint(marks > 0, FLOOR + np.minimum(marks, 1 + c.number % 2))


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
