"""The shapes of the 47 walls: a cap, a front face below it, rock behind it and a shadow, all inside the tile."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.art.blobs import Blobs
from mazeart.tilesets.art.canvas import Field, moved, ringed
from mazeart.tilesets.art.inks import FACE, OUTLINE, ROCK, SHADOW, WALL
from mazeart.tilesets.masks import E, N, S, W, reduced

ACROSS, DOWN, SOLID = E | W, N | S, 255
FRONT = reduced(SOLID - S)
"""The near side of a thick wall."""
BROW = 4
"""Where a tall face starts. It ends at 14, which leaves room for its outline and shadow."""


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
        self.brow = size // 2 + self.thick(1) if low else max(self.px(BROW), self.line + 2)
        """The first row of a face, unless the look has a deeper top."""

    def block(self, brow: float = BROW, radius: float = 0, bumps: int = 1, depth: float = 0) -> WallBlock:
        """Paints a plain wall, whose face starts at `brow`. Its edges are so many arcs to a tile, this deep."""
        size, line = self.size, self.line
        first = max(self.brow, self.px(brow))
        foot = size - line if self.low or self.tiny else self.px(14)
        down, across = self.scallops(bumps, depth)
        # The end of a wall needs no room for a shadow, and so it meets a door.
        side = self.thick(2) * (self.low | (self.mask != W))
        left, right = line + down, line + side + down
        body = self.region(left, line + across, right, size - foot, radius)
        top = self.region(left, line + across, right, size - first, radius * 0.6) & body

        if self.low:
            rock = self.region(size // 2, size // 2, size - size // 2, size - size // 2)
        else:
            half = (size - self.thick(2)) // 2
            insets = (half + down, self.px(6) + across, size - half + down, size - line - across)
            # Above a face the rock has only its outline's row, which rounding would cut away.
            rock = np.where(self.y < line, self.region(*insets), self.region(*insets, radius))

        self.paint(self.region(line, line + self.thick(2), self.thick(2) - side, 0, radius), SHADOW)
        self.paint(ringed(body, line), OUTLINE)
        self.face = body & ~top
        self.paint(self.face, FACE)
        self.paint(top, WALL)
        self.paint(rock & top, ROCK)
        return WallBlock(top & ~rock, rock & top, self.face, first, foot)

    def finish(self, block: WallBlock, eaves: int = -2, brink: int = OUTLINE) -> None:
        """Parts the cap from the face and from the rock. `eaves` darkens the face just below the cap."""
        line, top, reach = self.line, block.top, self.line + self.thick(2)
        below = block.face & (self.y >= block.brow + line)
        beside = below & (moved(top, line, 0) | moved(top, -line, 0))
        under = block.face & moved(top, 0, self.thick(1)) & (not self.tiny)
        self.shade(under | below & moved(top, reach, 0), np.where(under, eaves, -1))
        self.paint(beside, OUTLINE)
        self.face = block.face & ~beside
        if not self.low:
            self.shade(block.rock & (moved(block.cap, reach, 0) | moved(block.cap, 0, reach)), -1)
            self.paint(block.rock & ringed(~block.rock, line), brink)

    def bevelled(self, block: WallBlock) -> Field:
        """The shape whose edges catch the light. In a low wall the rock makes no edge, or thin walls would have it."""
        return block.top if self.low else block.cap

    def runs_down(self, block: WallBlock) -> Field:
        """Where the cap goes north and south, not east and west."""
        upper = np.where(self.low & (self.y >= self.size // 2), False, block.cap[:, :1])
        lower = np.where(self.low & (self.y < self.size // 2), False, block.cap[:, -1:])
        running: Field = upper | lower
        return running

    def seams(self, block: WallBlock, stones: int) -> Field:
        """Joints across the cap, whichever way it runs, which cut it into so many stones to a tile."""
        size, line = self.size, self.line
        ends = (self.x + line) * stones % size < stones * line
        beds = (self.y - self.px(6) + line) * stones % size < stones * line
        joints: Field = block.cap & np.where(self.runs_down(block), beds, ends)
        return joints
