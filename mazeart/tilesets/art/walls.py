"""The shapes of the 47 walls: a top, a front face below it, and a shadow, all inside the tile."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.art.canvas import UNITS, Canvas, Field, grown, moved
from mazeart.tilesets.art.inks import OUTLINE, SHADOW
from mazeart.tilesets.art.textures import noise
from mazeart.tilesets.masks import NE, NW, SE, SW, E, N, S, W

Inset = Field | float

ACROSS, DOWN, SOLID = E | W, N | S, 255
FIRST_FEATURE = 4
"""This variant and the next two are rare, and carry a torch, a window or the like."""


class WallBlock(NamedTuple):
    top: Field
    face: Field
    lip: Field
    """The top's front edge."""
    brow: int
    """The first row of the face."""
    foot: int
    """The row after its last."""

    @property
    def body(self) -> Field:
        return self.top | self.face


class WallShapes(Canvas):
    def __init__(self, size: int, tiles: Sequence[tuple[int, int]], name: str) -> None:
        """Each of `tiles` is a mask and which variant of it to draw."""
        super().__init__(size, len(tiles), name)
        self.mask, self.variant = np.array(tiles).T[:, :, None, None]

    def joins(self, neighbour: int) -> Field:
        joined: Field = self.mask & neighbour > 0
        return joined

    def feature(self, number: int, *masks: int) -> Field:
        """Picks rare tiles: there are three each for ACROSS and SOLID walls, and two for those that run DOWN."""
        chosen: Field = np.isin(self.mask, masks) & (self.variant == FIRST_FEATURE + number)
        return chosen

    def inner(self, shape: Field) -> Field:
        """The part of a shape that leaves room for an outline inside the tile."""
        kept: Field = (
            shape & (np.minimum(self.x, self.y) >= self.line) & (np.maximum(self.x, self.y) < self.size - self.line)
        )
        return kept

    def outlined(self, shape: Field, ink: Field | int = OUTLINE) -> Field:
        """Outlines something that stands on the wall, and returns what is left to fill."""
        shape = self.inner(shape)
        self.paint(grown(shape, self.line), ink)
        return shape

    def region(
        self, left: Inset, top: Inset, right: Inset, bottom: Inset, radius: float = 0, at: Sequence[Field] = ()
    ) -> Field:
        """The tile, less so many pixels at each open side and corner. `at` bends it by moving each pixel's x and y."""
        x, y = at or (self.x, self.y)
        columns = {W: x + 0.5 - left, E: self.size - right - x - 0.5}
        rows = {N: y + 0.5 - top, S: self.size - bottom - y - 0.5}
        inside = np.ones(self.ink.shape, bool)
        for side, depth in (columns | rows).items():
            inside &= self.joins(side) | (depth > 0)
        for corner, column, row in ((NW, W, N), (NE, E, N), (SW, W, S), (SE, E, S)):
            across, down = columns[column], rows[row]
            inside &= self.joins(corner) | (across > 0) | (down > 0)
            if radius:
                cut = np.maximum(radius - across, 0) ** 2 + np.maximum(radius - down, 0) ** 2 > radius**2
                inside &= self.joins(column | row) | ~cut
        return inside

    def spine(self, x: int, y: int, width: int) -> Field:
        """A line along the wall, through the pixel (x, y). It follows the edge of a thick wall."""
        left, top = x - width // 2, y - width // 2
        column, row = (self.x >= left) & (self.x < left + width), (self.y >= top) & (self.y < top + width)
        arms = (
            (N, NW | NE, column & (self.y < top)),
            (S, SW | SE, column & (self.y >= top)),
            (W, NW | SW, row & (self.x < left)),
            (E, NE | SE, row & (self.x >= left)),
        )
        line: Field = row & column & (self.mask != SOLID)
        for side, corners, arm in arms:
            line = line | arm & self.joins(side) & (self.mask & corners != corners)
        return line

    def draped(self, block: WallBlock, drips: float, length: float) -> Field:
        """The top, and what hangs from it over the face: snow or icing."""
        hang = (noise(self, self.repeats(drips), 1, edge=0.4) * self.size / UNITS * length).astype(int)
        cover = block.top
        for drop in range(1, hang.max() + 1):
            cover = cover | moved(block.top, 0, drop) & (hang >= drop) & block.face
        return cover

    def block(self, height: float, radius: float = 0, at: Sequence[Field] = (), outline: int = OUTLINE) -> WallBlock:
        """Paints a wall's shadow and outline, and returns what is left for the look to fill."""
        line, shadow = self.line, self.thick(1.6)
        left = line + self.px(0.7)
        bottom = (0 if self.tiny else line) + shadow
        foot = self.size - bottom
        brow = foot - self.thick(height)
        right, curve = line + shadow, radius * self.size / UNITS
        body = self.region(left, line, right, bottom, curve, at)
        if at:
            body &= self.region(line, line, 2 * line, bottom)
        top = self.region(left, line, right, self.size - brow, curve, at) & body
        edged = grown(body, line)
        cast = edged
        for _ in range(shadow):
            cast = cast | moved(cast, 1, 1) | moved(cast, 0, 1) & moved(cast, 1, 0)
        self.paint(cast, SHADOW)
        self.paint(edged, outline)
        face = body & ~top
        return WallBlock(top, face, top & moved(face, 0, -line), brow, foot)
