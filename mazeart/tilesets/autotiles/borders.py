"""How well tiles' edges meet, if they are what a layout says.

A tile is sampled along twelve borders: each half of each side, and the four lines between its quarters. A layout says
what each border shows: the outside, an edge that runs through it, or fill. In the right reading, borders that should
show the same do, the others do not, and each open side goes on into the opposite side of the tiles that may follow.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.autotiles.layouts import CORNER_NE, CORNER_NW, CORNER_SE, CORNER_SW, Layout
from mazeart.tilesets.autotiles.quarters import QUARTERS
from mazeart.tilesets.tileset import Pixels

Floats = NDArray[np.float32]

_SAMPLES = 4
_CLOSED, _EDGE, _FILL = range(3)
# Borders 0 to 3 are the upright sides of QUARTERS, 4 to 7 their level sides, and 8 to 11 the lines between them.
_OUTER = 8
_OPPOSITE = [1, 0, 3, 2, 6, 7, 4, 5]
_OTHER_HALF = [2, 3, 0, 1, 5, 4, 7, 6]
_MIDDLEMOST = [-1, -1, 0, 0, -1, 0, -1, 0]
"""Which sample of each lies at the middle of its side."""
_ENOUGH_FOR_WHOLE_SIDES = 13
_FAINT = 4.0
"""A difference that nobody sees, on a scale of 255."""


def borders_of(tiles: Pixels) -> Floats:
    """From (rows, columns, size, size, 4) to (rows, columns, 12, samples * 4)."""
    size = tiles.shape[2]
    depth, middle = max(1, size // 24), size // 2
    samples = pooling(size, 2 * _SAMPLES)

    def halves(lines: Pixels) -> list[Floats]:
        colour = lines.astype(np.float32)
        colour[..., :3] *= colour[..., 3:] / 255
        return np.split((samples @ colour.mean(axis=2)).reshape(*tiles.shape[:2], -1), 2, axis=-1)

    starts = 0, size - depth, middle
    left, right, upright = (halves(tiles.swapaxes(2, 3)[:, :, start : start + depth]) for start in starts)
    top, bottom, level = (halves(tiles[:, :, start : start + depth]) for start in starts)
    return np.stack([left[0], right[0], left[1], right[1], *top, *bottom, *upright, *level], axis=2)


def pooling(size: int, count: int) -> Floats:
    """The matrix that averages a line of pixels down, or stretches it, to `count` samples."""
    return np.eye(size, dtype=np.float32).repeat(count, axis=0).reshape(count, size, size).mean(axis=1)


@cache
def _shown(layout: Layout) -> NDArray[np.int_]:
    """What each border of each tile should show: (12, tiles)."""
    keys = np.array([key for *_, key in layout.held])
    if layout.dual:
        nw, ne, sw, se = (
            np.where(keys & corner, _FILL, _CLOSED) for corner in (CORNER_NW, CORNER_NE, CORNER_SW, CORNER_SE)
        )
        return np.array(
            [nw, ne, sw, se, nw, ne, sw, se, *((a + b) // 2 for a, b in ((nw, ne), (sw, se), (nw, sw), (ne, se)))]
        )
    sides = [(each.beside, each.corner) for each in QUARTERS] + [(each.beyond, each.corner) for each in QUARTERS]
    # A line between quarters is sampled in the one to its right, or below it.
    _, ne, sw, se = QUARTERS
    sides += [(ne.beyond, ne.corner), (se.beyond, se.corner), (sw.beside, sw.corner), (se.beside, se.corner)]
    return np.array([np.where(keys & corner, _FILL, np.where(keys & side, _EDGE, _CLOSED)) for side, corner in sides])


def glance(borders: Floats) -> Floats:
    """One colour for each border, as (12, 4, rows, columns)."""
    return np.ascontiguousarray((borders[..., :4] + borders[..., -4:]).transpose(2, 3, 0, 1) / 2)


def promise(colours: Floats, layout: Layout) -> Floats:
    """For each place of the layout's top left tile, the share of the borders' variety that it explains.

    It takes a `glance`, so it is quick, and leaves few places for `fit`.
    """
    rows, columns = colours.shape[2] - layout.rows + 1, colours.shape[3] - layout.columns + 1
    step = -(-len(layout.held) // 16)
    held, shown = layout.held[::step], _shown(layout)[:, ::step]
    lines = np.stack([colours[..., y : y + rows, x : x + columns] for y, x, _ in held], axis=1)
    lines = lines.reshape(len(shown), len(held), -1)
    lines -= lines.mean(axis=1, keepdims=True)
    members = (shown[:, None] == np.arange(3)[:, None]).astype(np.float32)
    between = members / np.sqrt(members.sum(axis=2, keepdims=True).clip(1)) @ lines
    explained, whole = (np.einsum("btp,btp->bp", each, each).reshape(len(shown), 4, -1) for each in (between, lines))
    chance = (members.any(axis=2).sum(axis=1, keepdims=True) - 1) / (len(held) - 1)
    shares = (explained.sum(axis=1) / (whole.sum(axis=1) + _FAINT**2 * len(held)) - chance) / (1 - chance)
    promises: Floats = np.minimum(
        shares[:_OUTER].mean(axis=0), shares[_OUTER:].mean(axis=0) + (0.5 if len(layout.held) > 16 else 0.15)
    )
    return promises.reshape(rows, columns)


def _distances(first: Floats, second: Floats) -> Floats:
    squares = (first**2).sum(axis=-1)[..., None] + (second**2).sum(axis=-1)[..., None, :]
    return np.sqrt((squares - 2 * first @ second.swapaxes(-1, -2)).clip(0) / (0.75 * first.shape[-1]))


def _mean(distances: Floats, among: NDArray[np.bool_]) -> Floats:
    with np.errstate(invalid="ignore"):
        return (distances * among).sum(axis=-1) / among.sum(axis=-1)


def fit(borders: Floats, layout: Layout, drawn: NDArray[np.bool_]) -> float:
    """1 for clean art whose edges all meet, about 0.4 for grainy art, and below 0 for other pictures.

    `borders` are those of the layout's tiles, and `drawn` says which of them count.
    """
    lines, shown = borders[drawn].swapaxes(0, 1), _shown(layout)[:, drawn]
    closed = (shown[:_OUTER] == _CLOSED) & (not layout.dual)
    alike = shown[:, :, None] == shown[:, None]
    follows = shown[:_OUTER, :, None] == shown[_OPPOSITE][:, None]
    kinds = [~alike & (shown[:, None] == kind) for kind in (_CLOSED, _EDGE, _FILL)]
    if is_large := len(layout.held) > _ENOUGH_FOR_WHOLE_SIDES:
        # A tall face, or a wavy shore, reaches from one half of a side into the other.
        alike[:_OUTER] &= alike[_OTHER_HALF]
        follows &= follows[_OTHER_HALF]
    alike &= ~np.eye(len(shown[0]), dtype=bool)

    apart = _distances(lines, lines)
    # A closed side is known by its middle, since a rounded corner takes away its end.
    middles = lines.reshape(*shown.shape, _SAMPLES, 4)[np.arange(_OUTER), :, _MIDDLEMOST]
    apart[:_OUTER] = np.where(closed[..., None], _distances(middles, middles), apart[:_OUTER])
    others = np.stack([_mean(apart, kind) for kind in kinds])
    nearest, farthest = np.fmin.reduce(others)[:_OUTER], np.fmax.reduce(others)
    kin = _mean_of_nearest(apart[:_OUTER], alike[:_OUTER])

    likeness = _lead(farthest, _mean(apart, alike))
    merit = 0.8 * _on_both_axes(likeness[:_OUTER]) + 0.2 * _known_mean(likeness[_OUTER:])
    if closed.any():
        # The fewer the tiles, the more it matters that no closed side looks like an open one.
        opened = _mean_of_nearest(apart[:_OUTER], closed[..., None] & ~closed[:, None])
        merit = min(merit, _on_both_axes(_lead(opened, kin)) + np.interp(len(layout.held), (13, 16, 47), (0, 0.2, 0.6)))

    # Tiles out of place spoil a level, so these go by the worst. Among many, one alone may be the artist's whim.
    worst = slice(-2, -1) if len(layout.held) > 16 else slice(-2 if is_large else -1, None)
    misplaced = np.sort(np.nan_to_num((kin - 1.5 * nearest).clip(0)).mean(axis=0))[worst].mean()
    stray = np.sort(_known_mean(kin, axis=0))[worst].mean()
    seam = _known_mean(_mean_of_nearest(_distances(lines[:_OUTER], lines[_OPPOSITE]), follows)[~closed])
    contrast = _known_mean(farthest[:_OUTER]) + _FAINT
    if not layout.dual and not layout.quartered:
        # A set with its open and closed sides exchanged agrees with itself just as well.
        merit -= 2 * max(0, _backwards(middles, lines[_OUTER, :, -4:], closed) / contrast - 0.2)
    return float(merit - (2 * misplaced + (stray + seam) / 3) / contrast)


def _lead(far: Floats, near: Floats) -> Floats:
    """From 1, where what should be near is far nearer, to -1."""
    return (far - near) / (far + near + _FAINT)


def _on_both_axes(scores: Floats) -> Floats:
    """The mean over the sides, leaning to the worse axis: a stack of stripes has only one."""
    worse, better = sorted(map(_known_mean, np.split(scores, 2)))
    return 0.75 * worse + 0.25 * better


def _mean_of_nearest(distances: Floats, among: NDArray[np.bool_]) -> Floats:
    """Of the nearest third. Art may have kinds of its own within ours, such as a side with a face and one without."""
    ranked = np.sort(np.where(among, distances, np.float32(1e4)), axis=-1)
    return _mean(ranked, 3 * np.arange(ranked.shape[-1]) < among.sum(axis=-1, keepdims=True))


def _backwards(middles: Floats, centres: Floats, closed: NDArray[np.bool_]) -> float:
    """By how much the closed sides look more like the tiles' centres than the open ones do, on the worse axis."""
    apart = np.linalg.norm(middles - centres, axis=-1).reshape(2, -1) / np.sqrt(3)
    return float((_mean(apart, ~closed.reshape(2, -1)) - _mean(apart, closed.reshape(2, -1))).max())


def _known_mean(values: Floats, axis: int | None = None) -> Floats:
    """A border that is alone of its kind has nothing to be compared with."""
    mean: Floats = np.nansum(values, axis) / np.isfinite(values).sum(axis).clip(1)
    return mean


def is_plain(borders: Floats) -> NDArray[np.bool_]:
    """Which tiles are of one colour, or blank."""
    return np.ptp(borders.reshape(*borders.shape[:2], -1, 4), axis=2).max(axis=-1) < _FAINT
