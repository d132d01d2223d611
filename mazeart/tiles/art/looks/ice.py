"""Snow-capped walls of ice on a frozen lake."""

import numpy as np

from mazeart.tiles.art import props
from mazeart.tiles.art.canvas import Canvas, dark_rim, lit_rim, moved
from mazeart.tiles.art.inks import FACE, FLOOR, TRIM, WALL, WHITE
from mazeart.tiles.art.look import Look
from mazeart.tiles.art.sprite import Sprite
from mazeart.tiles.art.textures import cracks, masonry, noise, scatter
from mazeart.tiles.art.walls import ACROSS, DOWN, Block, Walls


def walls(c: Walls) -> None:
    sway = 0 if c.tiny else c.size / 16 * 1.5
    x = c.x + (noise(c, 1, 3, edge=0.5) - 0.5) * sway
    block = c.block(height=6, radius=3, at=(x, c.y))
    _ice(c, block)
    _snow(c, block)


def _ice(c: Walls, block: Block) -> None:
    face = block.face
    columns = c.repeats(3)
    ends = [(column + 0.5) * 16 / columns for column in range(columns)]
    pillars = masonry(c, 0, c.size, [ends], jitter=4 / columns)
    c.paint(face, FACE + (pillars.luck > 0.6))
    c.shade(face & pillars.lit, 1)
    c.paint(face & pillars.joint, FACE - 1)
    c.shade(face & (pillars.dark & c.fine | dark_rim(block.body, c.thick(1))), -1)
    c.shade(face & c.fine & ((c.x + c.y) * 4 // c.line % (c.size * 2 // c.line) < 8) & ~pillars.joint, 1)


def _snow(c: Walls, block: Block) -> None:
    hang = (noise(c, c.repeats(5), 1, edge=0.4) * c.size / 16 * 2.6).astype(int)
    snow = block.top
    for drop in range(1, hang.max() + 1):
        snow = snow | moved(block.top, 0, drop) & (hang >= drop) & block.face
    c.paint(block.face & moved(snow, 0, c.line), FACE - 1)
    c.paint(snow, WALL)
    drifts = noise(c, c.repeats(2.6), c.repeats(4), edge=0.3) > 0.62
    c.paint(snow & drifts & ~moved(drifts, 0, -c.line), WALL - 1)
    c.paint(snow & (drifts & moved(drifts, 0, -c.line) | lit_rim(snow, c.thick(1))), WALL + 1)
    c.paint(dark_rim(snow, c.thick(0.8)), WALL - 1)
    if not c.tiny:
        _crystals(c, c.feature(ACROSS, 0) | c.feature(DOWN, 0))


def _crystals(c: Canvas, chosen: np.ndarray) -> None:
    c.paint(chosen & c.oval(4, 6, 13, 8.4), WALL - 1)
    for x, top, half in ((5.4, 4, 1.4), (10.4, 3.4, 1.4), (8, 1, 2)):
        shard = chosen & c.polygon(
            (x, top), (x + half, top + 2), (x + half - 0.4, 7.6), (x - half + 0.4, 7.6), (x - half, top + 2)
        )
        c.paint(shard, TRIM + 1)
        c.paint(shard & c.box(x, 0, 16, 16), TRIM - 1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    depths = noise(c, 3, 3, edge=0.5)
    c.paint(depths < 0.3, FLOOR - 1)
    length = c.thick(3.4)
    glint = " ".join("." * (length - row - 1) + "1" + "." * row for row in range(length))
    streaks = scatter(c, glint, c.repeats(1.6), 0.6) > 0
    c.paint(moved(streaks, c.thick(1.6), 1) & moved(streaks, c.thick(1.6) + 1, 0), FLOOR + 1)
    c.paint(streaks, FLOOR + 1 + (c.number % 2))
    crack = cracks(c, 8, 1) & (c.number >= 6)
    c.paint(moved(crack, 1, 0), FLOOR - 2)
    c.paint(crack, FLOOR + 2)


def snowdrift(s: Sprite) -> None:
    s.solid(s.oval(3, 8, 10, 12) | s.oval(7, 9.4, 13, 12.6), WALL - 1)
    s.paint(s.oval(10, 5, 12, 6.4), WALL - 1)


def sparkle(s: Sprite) -> None:
    for x, y, reach in ((5.5, 6.5, 2), (11.5, 11.5, 1)):
        s.paint(s.stroke((x - reach, y), (x + reach, y)) | s.stroke((x, y - reach), (x, y + reach)), FACE + 1)
        s.paint(s.stroke((x, y), (x, y)), WHITE)


def fracture(s: Sprite) -> None:
    for bend, tip in (((6, 5), (3, 4)), ((11, 7), (13, 3)), ((9, 11), (12, 13)), ((5, 10), (4, 13))):
        s.paint(s.stroke((8, 8), bend, tip, width=1), FLOOR + 2)
    s.behind(moved(s.ink > 0, 0, 1), FLOOR - 2)


LOOK = Look(
    walls,
    floors,
    (snowdrift, sparkle, fracture, props.pebbles(FACE), props.puddle(FLOOR - 2)),
    start="igloo",
    goal="flag",
)
