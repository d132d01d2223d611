"""The ways in which a picture might be cut into tiles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.core import limits
from mazeart.tilesets.autotiles.layouts import LAYOUTS
from mazeart.tilesets.pixels import cut_up
from mazeart.tilesets.tileset import Pixels

USUAL_SIZES = (8, 12, 16, 24, 32, 48, 64, 96, 128)
_SMALLEST, _LARGEST = 6, 256
_SPACINGS = (1, 2, 3, 4, 8)
_MOST_TILES = 4096
"""A picture is not cut so finely as to give more, unless the user says so."""


Flags = NDArray[np.bool_]


class SheetCut(NamedTuple):
    size: int
    left: int = 0
    top: int = 0
    spacing: int = 0

    @property
    def pitch(self) -> int:
        return self.size + self.spacing

    def counts(self, pixels: Pixels) -> tuple[int, int]:
        """Of rows and columns."""
        height, width = pixels.shape[:2]
        return (height - self.top + self.spacing) // self.pitch, (width - self.left + self.spacing) // self.pitch

    def tiles(self, pixels: Pixels) -> Pixels:
        return cut_up(pixels[self.top :, self.left :], self.size, self.spacing)

    def is_even(self, pixels: Pixels) -> bool:
        """Whether no more is left over, at the right and below, than a margin or a gap."""
        starts = self.top, self.left
        return all(
            length - start - count * self.pitch + self.spacing in (0, start, self.spacing, start + self.spacing)
            for length, start, count in zip(pixels.shape, starts, self.counts(pixels), strict=False)
        )


def likely_cuts(pixels: Pixels, size: int | None, margin: int, spacing: int) -> list[SheetCut]:
    """Whatever the user has said holds for all of them."""
    height, width = pixels.shape[:2]
    if size:
        limits.CUT_TILES.check((height // size) * (width // size), "autotiles.too_many_tiles", "sheet_tile", size=size)
    sizes = [size] if size else range(_SMALLEST, min(height, width, _LARGEST) + 1)
    cuts = [SheetCut(each, margin, margin, spacing) for each in sizes]
    cuts = [each for each in cuts if size or each.size in USUAL_SIZES or each.is_even(pixels)]
    if not margin and not spacing:
        cuts += _with_gaps(pixels, list(sizes))
        cuts += [] if size else _whole_picture_cuts(width, height)
    counted = {each: each.counts(pixels) for each in cuts}
    return [
        each
        for each, (rows, columns) in counted.items()
        if min(rows, columns) > 0 and (size or rows * columns <= _MOST_TILES)
    ]


def _whole_picture_cuts(width: int, height: int) -> list[SheetCut]:
    """A picture in a layout's very proportions may have tiles of any size."""
    return [
        SheetCut(width // shape.columns)
        for layout in LAYOUTS.values()
        for shape in layout.shapes
        if width % shape.columns == 0 and width * shape.rows == height * shape.columns and width > shape.columns
    ]


def _with_gaps(pixels: Pixels, sizes: list[int]) -> list[SheetCut]:
    """Cuts whose margins and gaps fall on lines of one colour, or on repeats of a tile's edge."""
    colours = np.ascontiguousarray(pixels).view(np.uint32)[..., 0]
    axes = colours, colours.T
    plain = [(lines == lines[:, :1]).all(axis=1) for lines in axes]
    repeats = [np.append(False, (lines[1:] == lines[:-1]).all(axis=1)) for lines in axes]
    blank = [flags & (lines[:, 0] == colours[0, 0]) for flags, lines in zip(plain, axes, strict=True)]
    top, left = (int(flags.argmin()) for flags in blank)
    tall, wide = (len(flags) - int(flags[::-1].argmin()) - int(flags.argmin()) for flags in blank)
    margins = range(min(64, *(int(flags.argmin()) for flags in plain)) + 1)
    cuts = []
    for size in sizes:
        usual = size in USUAL_SIZES or len(sizes) == 1
        if usual or wide % size == tall % size == 0:
            cuts.append(SheetCut(size, left % size, top % size))
        for margin in margins:
            for spacing in (0, *_SPACINGS) if margin in (0, *_SPACINGS) else (0,):
                each = SheetCut(size, margin, margin, spacing)
                if (spacing or (usual and margin < size)) and each.is_even(pixels) and _gaps_fall_on(plain, each):
                    cuts.append(each)
        for extruded in (SheetCut(size, edge, edge, 2 * edge) for edge in _SPACINGS if usual):
            if extruded.is_even(pixels) and all(_is_extruded(flags, extruded) for flags in repeats):
                cuts.append(extruded)
    return cuts


def _gaps_fall_on(plain: list[Flags], each: SheetCut) -> bool:
    return all(flags[(np.arange(len(flags)) - each.left) % each.pitch >= each.size].all() for flags in plain)


def _is_extruded(repeats: Flags, each: SheetCut) -> bool:
    within = np.arange(len(repeats)) % each.pitch
    return bool(repeats[(within > 0) & (within <= each.left) | (within >= each.left + each.size)].all())
