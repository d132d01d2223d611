"""Snow-capped walls of ice on a frozen lake."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, Field, dark_rim, lit_rim, moved, shrunk
from mazeart.tilesets.art.inks import FACE, FLOOR, LEAF, SHADOW, TRIM, WALL, WHITE, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.textures import cracks, masonry, mottle, noise, scatter
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallBlock, WallShapes

# Where each stands, then its left shoulder, tip and right shoulder.
_SHARDS = (
    (6.6, (3.6, 5.8), (3.4, 3), (6.2, 4.4)),
    (9.4, (10, 4.8), (13, 4), (12.6, 6.8)),
    (8, (6, 3.2), (8.2, 0.8), (10.2, 3.2)),
)


def walls(c: WallShapes) -> None:
    sway = c.size / 10 if c.fine else 0
    x = c.x + (noise(c, 1, 3, edge=0.5) - 0.5) * sway
    block = c.block(height=6, radius=3, at=(x, c.y), outline=FACE - 3)
    _ice(c, block)
    _snow(c, block)


def _ice(c: WallShapes, block: WallBlock) -> None:
    face = block.face
    columns = c.repeats(3)
    ends = [(column + 0.5) * 16 / columns for column in range(columns)]
    pillars = masonry(c, 0, c.size, [ends], jitter=4 / columns)
    c.paint(face, FACE + (pillars.luck > 0.6))
    c.shade(face & pillars.lit, 1)
    c.paint(face & pillars.joint, FACE - 1)
    c.shade(face & (pillars.dark & c.fine | dark_rim(block.body, c.thick(1))), -1)
    c.shade(face & c.fine & ((c.x + c.y) * 4 // c.line % (c.size * 2 // c.line) < 8) & ~pillars.joint, 1)


def _snow(c: WallShapes, block: WallBlock) -> None:
    snow = c.draped(block, drips=5, length=2.6)
    c.paint(block.face & moved(snow, 0, c.line), FACE - 1)
    c.paint(snow, WALL + ((mottle(c, 2) > 0.64) & (c.mask == SOLID)))
    drift = c.by_size(
        "1", ".22. 1..1", "..2222... .2222222. 11.....11", "....22222..... ..2222222222.. .12222....221. 111........111"
    )
    drifts = scatter(c, drift, c.repeats(2), 0.6) * shrunk(snow)
    c.paint(drifts > 0, WALL - 3 + 2 * drifts)
    c.paint(lit_rim(snow, c.thick(1)), WALL + 1)
    c.paint(dark_rim(snow, c.thick(1.2)), FACE + 2)
    if not c.tiny:
        _crystals(c, c.feature(0, ACROSS, DOWN) | c.feature(1, SOLID))
        _fir(c, c.feature(0, SOLID) | c.feature(2, SOLID))


def _crystals(c: WallShapes, chosen: Field) -> None:
    for x, left, tip, right in _SHARDS:
        shard = c.outlined(chosen & c.polygon(left, tip, right, (x + 1.4, 8), (x - 1.4, 8)), FACE - 3)
        c.paint(shard, TRIM + 2)
        c.paint(shard & c.polygon(tip, right, (x + 1.4, 8), (x, 8)), TRIM)
    c.paint(chosen & c.oval(4, 7, 12, 9), WALL + 1)


def _fir(c: WallShapes, chosen: Field) -> None:
    c.paint(chosen & c.oval(4, 12, 15, 15), WALL - 1)
    c.paint(c.outlined(chosen & c.box(7, 11, 9, 13.4), FACE - 3), WOOD - 1)
    for top, bottom, half in ((5, 12, 6), (3, 8.6, 4.6), (0.6, 5.4, 3.2)):
        tier = c.outlined(chosen & c.polygon((8, top), (8 + half, bottom), (8 - half, bottom)), FACE - 3)
        c.paint(tier, LEAF - 2)
        c.paint(tier & c.polygon((8, top), (8 + half / 3, bottom - 2), (0, bottom - 0.4), (0, top)), WALL + 1)


def floors(c: Canvas) -> None:
    depths = mottle(c, 2)
    c.ink[:] = FLOOR - (depths < 0.36)
    # Glints are pairs of slanting streaks, one broad and one thin.
    x, y = (along - (0.3 + c.random(1, 1) * 0.4) * c.size for along in (c.x, c.y))
    slant, length = np.floor(x + y), abs(x - y) * 16 / c.size
    broad = (slant >= 0) & (slant < c.thick(2)) & (length < 6)
    thin = (slant == -c.thick(2)) & (length < 4)
    c.paint((broad | thin) & (c.number % 2 == 1), FLOOR + 1 + thin)
    c.paint(scatter(c, "1", c.repeats(2), 0.5) > 0, FLOOR + 2)
    crack = cracks(c, 8, 1) & (c.number == 6)
    c.paint(moved(crack, 1, 0), FLOOR - 2)
    c.paint(crack, FLOOR + 2)


def snowdrift(s: Sprite) -> None:
    s.solid(s.oval(3, 8, 10, 12) | s.oval(7, 9.4, 13, 12.6), FACE + 2)
    s.paint(shrunk(s.ink > 0) | lit_rim(s.ink > 0), WALL)
    s.paint(s.oval(10, 5, 12, 6.4), WALL)
    props.settle(s)


def sparkle(s: Sprite) -> None:
    for x, y, reach in ((5.5, 6.5, 2), (11.5, 11.5, 1)):
        s.paint(s.stroke((x - reach, y), (x + reach, y)) | s.stroke((x, y - reach), (x, y + reach)), FACE + 1)
        s.paint(s.stroke((x, y), (x, y)), WHITE)


def fishing_hole(s: Sprite) -> None:
    hole = s.oval(4, 5, 12, 11)
    s.paint(hole, SHADOW)
    s.paint(hole & ~moved(hole, 0, s.thick(1.4)), FACE - 1)
    s.paint(s.stroke((7, 8.6), (9, 8.6)), FLOOR - 1)
    s.outline(FACE + 1)


def fracture(s: Sprite) -> None:
    for bend, tip in (((6, 5), (3, 4)), ((11, 7), (13, 3)), ((9, 11), (12, 13)), ((5, 10), (4, 13))):
        s.paint(s.stroke((8, 8), bend, tip, width=1), FLOOR + 2)
    s.behind(moved(s.ink > 0, 0, 1), FLOOR - 2)


LOOK = Look(
    walls,
    floors,
    (snowdrift, sparkle, fracture, props.pebbles(FACE), fishing_hole),
    start="igloo",
    goal="flag",
)
