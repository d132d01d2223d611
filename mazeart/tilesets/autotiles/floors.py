"""The floor that an artist has put beside a set, or has painted round its walls."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.images import edge_pixels
from mazeart.tilesets.autotiles.borders import Floats, pooling
from mazeart.tilesets.autotiles.quarters import FULL
from mazeart.tilesets.autotiles.recognition import SheetReading
from mazeart.tilesets.masks import MASKS
from mazeart.tilesets.tileset import Pixels

_MOST = 4
# Differences in colour, of 255.
_SAME, _EVEN = 22, 30


def floors_beside(reading: SheetReading, sets: Sequence[SheetReading], walls: Pixels, corners: Pixels | None) -> Pixels:
    """Plain tiles like the ground round the walls, from anywhere in the picture; or else those next to the set."""
    if corners is not None and (corners[0, ..., 3] == 255).all():
        return corners[:1]
    sheet = reading.sheet
    free = sheet.drawn.copy()
    for each in (reading, *sets):
        free[each.places] = False
        free[each.row, each.column] &= each.layout.preview is None
    # Another set's fill may be this one's ground, as grass is for a path.
    is_loose = free.copy()
    for each in sets:
        for row, column, key in each.layout.held:
            free[each.row + row, each.column + column] = key == FULL
    rows, columns = np.nonzero(free)
    opaque = (sheet.tiles[rows, columns, ..., 3] == 255).all(axis=(1, 2))
    rows, columns = rows[opaque], columns[opaque]
    tiles = sheet.tiles[rows, columns]
    colours = tiles.mean(axis=(1, 2))
    unevenness = _unevenness(tiles)
    lone, fill = walls[MASKS.index(0)], walls[MASKS.index(FULL)]
    plain = (unevenness < _EVEN) & (_apart(colours, fill.mean(axis=(0, 1))) > _SAME / 2)
    steps = np.maximum(
        np.maximum(reading.row - rows, rows - reading.row - reading.layout.rows + 1),
        np.maximum(reading.column - columns, columns - reading.column - reading.layout.columns + 1),
    ).clip(0)
    chosen = plain & (_apart(colours, np.median(edge_pixels(lone), axis=0)) < _SAME)
    # In a picture with nothing clear, blank places are black or white.
    is_paper = (colours[:, :3].max(axis=1) < 16) | (colours[:, :3].min(axis=1) > 245)
    beside = plain & (steps <= 1) & ~is_paper & is_loose[rows, columns]
    if not chosen.any() and beside.any():
        first = np.flatnonzero(beside)[np.argmin((steps + unevenness / _EVEN)[beside])]
        chosen = plain & (steps <= 2) & (_apart(colours, colours[first]) < _SAME / 2)
    order = np.flatnonzero(chosen)[np.lexsort((unevenness[chosen], steps[chosen]))]
    distinct = list({tiles[each].tobytes(): each for each in order}.values())
    return np.asarray(tiles[[each for each in distinct if unevenness[each] < unevenness[distinct[0]] + 8][:_MOST]])


def painted_ground(walls: Pixels) -> Pixels:
    """One flat tile in the colour round the walls. There is none if that is clear, or is only their outline."""
    lone = walls[MASKS.index(0)]
    colour, size = np.median(edge_pixels(lone), axis=0), len(lone)
    if (walls[..., 3] < 255).any() or _apart(walls[MASKS.index(FULL)].mean(axis=(0, 1)), colour) < _SAME:
        return walls[:0]
    # Ground takes more of a lone wall's tile than a line would, and more of its corners than of its sides.
    is_ground = _apart(lone, colour) < _EVEN
    turns = [np.rot90(is_ground, turn) for turn in range(4)]
    side = np.median([np.append(each[:, size // 2], False).argmin() for each in turns])
    corner = np.median([np.append(each.diagonal(), False).argmin() for each in turns])
    if side <= size / 8 and (corner <= side or colour[:3].max() < 70):
        return walls[:0]
    return np.full_like(walls[:1], np.median(lone[is_ground], axis=0).round())


def _apart(colours: NDArray[np.number], other: NDArray[np.number] | int) -> Floats:
    apart: Floats = np.abs(colours.astype(np.float32) - other).max(axis=-1)
    return apart


def _unevenness(tiles: Pixels) -> Floats:
    """How far a part of each tile strays from its mean colour. Texture hardly counts, but a prop or a frame does."""
    size = tiles.shape[1]
    thirds = pooling(size, 3)
    parts = np.einsum("ay,nyxc,bx->nabc", thirds, tiles.astype(np.float32), thirds, optimize=True)
    rims = (tiles[:, [0, -1]].mean(axis=(1, 2)) + tiles[:, :, [0, -1]].mean(axis=(1, 2))) / 2
    means = parts.mean(axis=(1, 2))
    return np.asarray(np.maximum(_apart(parts, means[:, None, None]).max(axis=(1, 2)), _apart(rims, means)))
