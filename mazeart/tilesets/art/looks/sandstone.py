"""Weathered temple walls with a painted frieze, on rippled sand."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, dark_rim, grown, lit_rim, moved, shrunk
from mazeart.tilesets.art.inks import BONE, FACE, FLOOR, LEAF, OUTLINE, TRIM, WALL, WHITE, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.textures import bond, cracks, masonry, noise, scatter
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallBlock, WallShapes


def walls(c: WallShapes) -> None:
    wear = c.size / 12 if c.fine else 0
    chips = (noise(c, c.repeats(4), c.repeats(4), edge=0.5) - 0.5) * wear
    block = c.block(height=5.4, radius=1.6, at=(c.x + chips, c.y))
    _slabs(c, block)
    _face(c, block)


def _slabs(c: WallShapes, block: WallBlock) -> None:
    top = block.top
    c.paint(top, WALL)
    strata = noise(c, 2, c.repeats(8), edge=0.5) * 0.8 + noise(c, c.repeats(6), c.repeats(6)) * 0.2
    c.paint(top & (strata > 0.68), WALL + 1)
    c.paint(top & (strata < 0.2) & c.fine, WALL - 1)
    c.paint(top & (cracks(c, 5, 0.35 * (not c.tiny)) | (scatter(c, "1", c.repeats(2) ** 2, 0.4) > 0)), WALL - 1)
    if not c.tiny:
        slabs = masonry(c, 0, c.size, [[16]])
        c.paint(top & slabs.lit, WALL + 1)
        c.paint(top & slabs.dark & c.fine, WALL - 1)
        c.paint(top & slabs.joint, WALL - 2)
        carved = c.feature(0, DOWN, SOLID) & (c.oval(4, 4, 11, 11) & ~c.oval(5, 5, 10, 10) | c.oval(6.4, 6.4, 8.6, 8.6))
        carved |= c.feature(1, DOWN, SOLID) & c.stroke(
            (4.5, 11.5), (4.5, 4.5), (10.5, 4.5), (10.5, 11.5), (7.5, 11.5), (7.5, 7.5)
        )
        c.paint(moved(carved, 0, c.line), WALL + 1)
        c.paint(carved, WALL - 2)
    across, down = c.offsets(1, 3, 15, 14)
    drift = c.inner(c.feature(2, SOLID) & (noise(c, 4, 4) > across * across + down * down - 0.2))
    c.paint(drift, WALL + 2 - dark_rim(drift, c.line))
    c.paint(dark_rim(top, c.line), WALL - 1)
    c.paint((lit_rim(top, c.line) | block.lip), WALL + 1)


def _face(c: WallShapes, block: WallBlock) -> None:
    face = block.face
    courses = max(1, (block.foot - block.brow + 1) // max(3, c.px(2.4)))
    stones = masonry(c, block.brow, block.foot + 1, bond(courses, 2), jitter=1)
    c.paint(face, FACE + (stones.luck > 0.7) + (stones.lit & c.fine))
    c.paint(face & stones.joint, FACE - 1 - c.fine)
    c.shade(face & moved(block.top, 0, c.line) & c.fine, -1)
    if c.tiny:
        return
    band = face & c.box(0, 9, 16, 12)
    frieze = c.feature(0, ACROSS) & band & c.box(2, 0, 14, 16)
    c.paint(frieze, TRIM - 2)
    c.paint(frieze & c.stroke((2, 11.5), (4.5, 9), (7, 11.5), (9.5, 9), (12, 11.5), (14, 9.5)), WHITE)
    niche = c.feature(1, ACROSS) & face & c.oval(5, 9, 11, 18)
    c.paint(grown(niche, c.line) & face, WALL + 1)
    c.paint(niche, OUTLINE)
    tablet = c.feature(2, ACROSS) & face & c.box(2, 0, 14, 16)
    c.paint(tablet, WALL)
    eye = c.oval(5, 9, 11, 12.4)
    c.paint(tablet & (eye & ~shrunk(eye, c.line) | c.box(3, 9.4, 3.8, 12) | c.box(12.2, 9.4, 13, 12)), FACE - 2)
    c.paint(tablet & c.oval(7, 9.8, 9, 11.6), TRIM - 1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    ripples = c.repeats(2)
    phase = (c.y + 0.5) * ripples / c.size + noise(c, 2, 2) * 0.9 + noise(c, 4, 1, edge=0.5) * 0.25
    band = np.floor(phase)
    crest = (band != moved(band, 0, 1)) & (noise(c, 3, 3, edge=0.42) > 0.45)
    c.paint(moved(crest, 0, -1), FLOOR + 1)
    c.paint(moved(crest, 0, 1) & c.fine, FLOOR - 1)
    c.paint(crest, FLOOR - 2 + c.tiny)
    c.paint(scatter(c, "1", c.repeats(2) ** 2, 0.4) > 0, FLOOR - 1)


def cactus(s: Sprite) -> None:
    for part in ((7, 4, 9.4, 12), (4, 6, 5.6, 9.6), (4, 8.4, 7, 10), (10.6, 5, 12.2, 8), (9, 7, 12.2, 8.6)):
        s.paint(s.box(*part), LEAF - 1)
    s.paint(lit_rim(s.ink > 0, s.line), LEAF)
    s.shadow(5, 11, 13, 13.4)


def urn(s: Sprite) -> None:
    s.paint(s.box(6.4, 5, 9.6, 8), WOOD - 1)
    body = s.ball(4.6, 6.4, 11.4, 12.6, WOOD + 1)
    s.paint(body & s.box(0, 9, 16, 10), TRIM - 1)
    s.paint(s.box(5.6, 4.4, 10.4, 5.4), WOOD + 1)
    s.shadow(5, 10.6, 14, 13.6)


LOOK = Look(
    walls,
    floors,
    (cactus, urn, props.skull(BONE + 1), props.pebbles(WALL), props.fronds(WOOD + 1)),
    start="tent",
    goal="gem",
)
