"""From drawings of 16 by 16 to any size. Shapes are scaled; outline, seams, light and shade are then drawn anew."""

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.art.sprites.materials import (
    CLEAR,
    DARK,
    DEEP,
    EYE,
    FOAM,
    LIGHT,
    LINE,
    TONES,
    Inks,
    first_ink,
)

GRID = 16
_FINE = 24
"""From this size up, there is room for detail that the drawing does not have."""

Mask = NDArray[np.bool_]


def scaled(grids: Inks, size: int) -> Inks:
    inks = grids if size == GRID else _reduced(grids, size) if size < GRID else _enlarged(grids, size)
    pen = max(1, (size + 8) // 32)
    if size >= _FINE:
        inks = _lit(_thinned(inks, round(size / GRID) - pen), pen)
    return _outlined(inks, pen)


def _moved(field: np.ndarray, down: int, right: int) -> np.ndarray:
    """Each pixel's neighbour, that far down and to the right. Past the tile's edge, the pixel itself."""
    size = field.shape[1]
    rows, columns = (slice(max(0, -step), size - max(0, step)) for step in (down, right))
    from_rows, from_columns = (slice(max(0, step), size - max(0, -step)) for step in (down, right))
    moved = field.copy()
    moved[:, rows, columns] = field[:, from_rows, from_columns]
    return moved


def _reduced(grids: Inks, size: int) -> Inks:
    """Of the rows and columns that fall on one pixel, keeps the one with most going on: eyes outlive foreheads."""
    inner = (np.arange(GRID - 2) + 0.5) * (size - 2) / (GRID - 2)
    falls_on = np.r_[0, 1 + inner.astype(int), size - 1] == np.arange(size)[:, None]
    central = 1 - abs(np.arange(GRID) - (GRID - 1) / 2) / GRID
    for _ in range(2):
        edges = (np.diff(grids // TONES, axis=2) != 0) * 2 + (np.diff(grids, axis=2) != 0)
        interest = edges.sum(axis=2) + (grids != CLEAR).sum(axis=2) + 6 * (grids == EYE).sum(axis=2) + central
        kept = (interest[:, None] * falls_on).argmax(axis=2)
        grids = np.take_along_axis(grids, kept[..., None], axis=1).transpose(0, 2, 1)
    return grids


def _enlarged(grids: Inks, size: int) -> Inks:
    """Each pixel becomes a square, less any corner that a slope cuts off."""
    place = (np.arange(size) + 0.5) * GRID / size
    source = place.astype(int)
    within = place - source
    inks = grids.take(source, 1).take(source, 2)
    for down in (-1, 1):
        for right in (-1, 1):
            y, x = (within if down < 0 else 1 - within)[:, None], (within if right < 0 else 1 - within)[None]
            # Bits: a slope of one in one, a shallow one and a steep one.
            covers = (x + y <= 0.501) + 2 * (x / 2 + y <= 0.501) + 4 * (x + y / 2 <= 0.501)
            slopes, beyond = _slopes(grids, down, right)
            cut = slopes.take(source, 1).take(source, 2) & covers.astype(np.uint8)
            np.copyto(inks, beyond.take(source, 1).take(source, 2), where=cut > 0)
    return inks


def _slopes(grids: Inks, down: int, right: int) -> tuple[Inks, Inks]:
    """For one corner of each pixel: the slopes that cut it, and the ink beyond them."""
    above, beside, across = _moved(grids, down, 0), _moved(grids, 0, right), _moved(grids, down, right)
    along, under = _moved(grids, down, -right), _moved(grids, -down, right)
    behind, below = _moved(grids, 0, -right), _moved(grids, -down, 0)

    def alike(one: Inks, other: Inks) -> Mask:
        return np.asarray(one // TONES == other // TONES) & ((one >= TONES) | (one == other))

    between_materials = ~alike(grids, above) & ~alike(grids, beside)
    solid = (above != CLEAR) & (beside != CLEAR)
    meet = np.where(between_materials, alike(above, beside) | (solid & (grids == CLEAR)), above == beside)
    meet &= above != grids

    def ours(ink: Inks) -> Mask:
        same = np.where(between_materials, alike(ink, grids), ink == grids)
        return np.where((above == CLEAR) & (beside == CLEAR), ink != CLEAR, same)

    # A box keeps its corner and a dot stays whole: only a step in a slope is cut.
    steps = ours(along) | ours(under)
    # Where two diagonals cross, the one in the broader field gives way.
    broad = ours(behind) & ours(below) | (grids == CLEAR)
    cut = meet & steps & (~ours(across) | (broad & (above != CLEAR))) & (grids != EYE) & (above != EYE)
    shallow = cut & ours(under) & ~ours(along) & ours(behind) & ~ours(across)
    steep = cut & ours(along) & ~ours(under) & ours(below) & ~ours(across)
    return (cut + 2 * shallow + 4 * steep).astype(np.uint8), np.maximum(above, beside)


def _is_seam(inks: Inks) -> Mask:
    return np.asarray((inks == LINE) | ((inks >= TONES) & (inks % TONES == DEEP)))


def _thinned(inks: Inks, by: int) -> Inks:
    for _ in range(by):
        for step in ((-1, 0), (0, -1)):
            before, after = _moved(inks, *step), _moved(inks, -step[0], -step[1])
            inks = np.where(_is_seam(inks) & _is_seam(after) & ~_is_seam(before), before, inks)
    return inks


def _lit(inks: Inks, pen: int) -> Inks:
    """Light catches the top and left of each part, its other edges fall into shade, and eyes gain a glint."""
    part = np.where(_is_seam(inks), 0, inks // TONES)
    tone = inks % TONES
    top, left, bottom, right = (part != _moved(part, *way) for way in ((-pen, 0), (0, -pen), (pen, 0), (0, pen)))
    lighter = (part > 0) & (top | left) & ~bottom & ~right & (tone < DARK) & (top | (tone > LIGHT))
    darker = (part > 0) & (bottom | right) & ~top & ~left & (tone < DARK)
    eye = inks == EYE
    glint = eye & ~_moved(eye, -pen, 0) & ~_moved(eye, 0, -pen) & _moved(eye, 2 * pen, 0)
    return np.where(glint, np.uint8(first_ink("white")), inks - lighter + darker)


def _outlined(inks: Inks, pen: int) -> Inks:
    body = near = inks > FOAM
    for _ in range(pen):
        near = near | _moved(near, -1, 0) | _moved(near, 1, 0) | _moved(near, 0, -1) | _moved(near, 0, 1)
    return np.where(near & ~body, np.uint8(LINE), inks)
