"""The shapes of the 47 walls: a cap, a front face below it, rock behind it and a shadow, all inside the tile."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.art.blobs import Blobs
from mazeart.tilesets.art.canvas import Field, grown, moved, shrunk
from mazeart.tilesets.art.inks import FACE, OUTLINE, ROCK, SHADOW, WALL
from mazeart.tilesets.masks import E, N, S, W, reduced

ACROSS, DOWN, SOLID = E | W, N | S, 255
FRONT = reduced(SOLID - S)
"""The near side of a thick wall."""


class WallBlock(NamedTuple):
    cap: Field
    """All the top of a thin wall, and the border of a thick one's."""
    rock: Field
    face: Field
    brow: int
    """The first row of the face."""
    foot: int
    """The row after its last."""

    @property
    def top(self) -> Field:
        return self.cap | self.rock

    @property
    def body(self) -> Field:
        return self.top | self.face


class WallShapes(Blobs):
    def __init__(self, size: int, tiles: Sequence[tuple[int, int]], name: str, low: bool) -> None:
        """Each of `tiles` is a mask and a variant of it. In `low` walls, no quarter depends on a far neighbour."""
        super().__init__(size, [mask for mask, _ in tiles], name)
        self.variant: Field = np.array([variant for _, variant in tiles])[:, None, None]
        self.low = low
        self.face: Field = np.zeros(self.ink.shape, bool)
        """Where things may hang."""

    def block(self, brow: float = 5, radius: float = 0, bumps: int = 1, depth: float = 0) -> WallBlock:
        """Paints a plain wall, whose face starts at `brow`. Its edges are so many arcs to a tile, this deep."""
        size, line = self.size, self.line
        side, under = self.thick(2), 0 if self.tiny else self.thick(1)
        first = self.px(10) if self.low else self.px(brow)
        foot = size - line - under * (not self.low)
        down, across = self.scallops(bumps, depth)
        left, right = line + down, line + side + down
        body = self.region(left, line + across, right, size - foot, radius)
        top = self.region(left, line + across, right, size - first + across, radius) & body

        half = size // 2 if self.low else (size - side) // 2
        back, near = (half, size - half) if self.low else (max(self.px(5), line + 2), size - line)
        rock = self.region(half + down, back + across, size - half + down, near + across * self.low, radius)

        edged = grown(body, line)
        self.paint(self.region(line, line + side, 0, 0, radius), SHADOW)
        self.paint(edged, OUTLINE)
        self.face = body & ~top
        self.paint(self.face, FACE)
        self.paint(top, WALL)
        self.paint(rock & top, ROCK)
        return WallBlock(top & ~rock, rock & top, self.face, first, foot)

    def finish(self, block: WallBlock, eaves: int = -2, brink: int = OUTLINE) -> None:
        """Parts the cap from the face and from the rock. `eaves` darkens the face just below the cap."""
        line, top = self.line, block.top
        beside = block.face & (moved(top, line, 0) | moved(top, -line, 0)) & (self.y >= block.brow + line)
        shaded = moved(top, line + self.thick(2), 0) & (self.y >= block.brow + line)
        under = moved(top, 0, self.thick(1)) & (not self.tiny)
        self.shade(block.face & (under | shaded), np.where(under, eaves, -1))
        self.paint(beside, OUTLINE)
        self.paint(block.rock & ~shrunk(block.rock, line), brink)
        self.face = block.face & ~beside

    def seams(self, block: WallBlock, stones: int) -> Field:
        """Joints across the cap, whichever way it runs, which cut it into so many stones to a tile."""
        cap, line = block.cap, self.line
        runs_down = cap[:, :1] | cap[:, -1:]
        ends = (self.x + line) * stones % self.size < stones * line
        beds = (self.y - block.brow + line) * stones % self.size < stones * line
        above_face = ~cap[:, -1:] & (self.y < block.brow) & (self.y >= block.brow - line)
        joints: Field = cap & np.where(runs_down, beds & ~above_face, ends)
        return joints
