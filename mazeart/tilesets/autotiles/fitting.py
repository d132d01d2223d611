"""How well tiles' edges meet, if they are what a layout says.

In the right reading, borders that should show the same do, the others do not, and each open side goes on into the
opposite side of the tiles that may follow.
"""

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.autotiles.borders import (
    CLOSED,
    EDGE,
    FAINT,
    FILL,
    MIDDLEMOST,
    OPPOSITE,
    OTHER_HALF,
    OUTER,
    SAMPLES,
    Floats,
    shown_by,
)
from mazeart.tilesets.autotiles.layouts import Layout


def promise(colours: Floats, layout: Layout) -> Floats:
    """For each place of the layout's top left tile, the share of the borders' variety that it explains.

    It takes a `glance`, so it is quick, and leaves few places for `fit`.
    """
    rows, columns = colours.shape[2] - layout.rows + 1, colours.shape[3] - layout.columns + 1
    step = -(-len(layout.held) // 16)
    held, shown = layout.held[::step], shown_by(layout)[:, ::step]
    lines = np.stack([colours[..., y : y + rows, x : x + columns] for y, x, _ in held], axis=1)
    lines = lines.reshape(len(shown), len(held), -1)
    lines -= lines.mean(axis=1, keepdims=True)
    members = (shown[:, None] == np.arange(3)[:, None]).astype(np.float32)
    between = members / np.sqrt(members.sum(axis=2, keepdims=True).clip(1)) @ lines
    explained, whole = (np.einsum("btp,btp->bp", each, each).reshape(len(shown), 4, -1) for each in (between, lines))
    chance = (members.any(axis=2).sum(axis=1, keepdims=True) - 1) / (len(held) - 1)
    shares = (explained.sum(axis=1) / (whole.sum(axis=1) + FAINT**2 * len(held)) - chance) / (1 - chance)
    promises: Floats = np.minimum(
        shares[:OUTER].mean(axis=0), shares[OUTER:].mean(axis=0) + (0.5 if layout.kinds > 16 else 0.15)
    )
    return promises.reshape(rows, columns)


def fit(borders: Floats, layout: Layout, drawn: NDArray[np.bool_]) -> float:
    """1 for clean art whose edges all meet, about 0.4 for grainy art, and below 0 for other pictures.

    `borders` are those of the layout's tiles, and `drawn` says which of them count.
    """
    lines, shown = borders[drawn].swapaxes(0, 1), shown_by(layout)[:, drawn]
    closed = (shown[:OUTER] == CLOSED) & (not layout.dual)
    alike = shown[:, :, None] == shown[:, None]
    follows = shown[:OUTER, :, None] == shown[OPPOSITE][:, None]
    kinds = [~alike & (shown[:, None] == kind) for kind in (CLOSED, EDGE, FILL)]
    if layout.has_every_side:
        # A tall face, or a wavy shore, reaches from one half of a side into the other.
        alike[:OUTER] &= alike[OTHER_HALF]
        follows &= follows[OTHER_HALF]
    alike &= ~np.eye(len(shown[0]), dtype=bool)

    apart = _distances(lines, lines)
    # A closed side is known by its middle, since a rounded corner takes away its end.
    middles = lines.reshape(*shown.shape, SAMPLES, 4)[np.arange(OUTER), :, MIDDLEMOST]
    apart[:OUTER] = np.where(closed[..., None], _distances(middles, middles), apart[:OUTER])
    others = np.stack([_mean(apart, kind) for kind in kinds])
    nearest, farthest = np.fmin.reduce(others)[:OUTER], np.fmax.reduce(others)
    kin = _mean_of_nearest(apart[:OUTER], alike[:OUTER])

    likeness = _lead(farthest, _mean(apart, alike))
    merit = 0.8 * _on_both_axes(likeness[:OUTER]) + 0.2 * float(_known_mean(likeness[OUTER:]))
    if closed.any():
        # The fewer the tiles, the more it matters that no closed side looks like an open one.
        opened = _mean_of_nearest(apart[:OUTER], closed[..., None] & ~closed[:, None])
        leeway = 0.6 if layout.kinds > 16 else 0.2 * layout.has_every_side
        merit = min(merit, _on_both_axes(_lead(opened, kin)) + leeway)

    # Tiles out of place spoil a level, so these go by the worst. Among many, one alone may be the artist's whim.
    worst = -2 if layout.has_every_side else -1
    misplaced = np.sort(np.nan_to_num((kin - 1.5 * nearest).clip(0)).mean(axis=0))[worst]
    stray = np.sort(_known_mean(kin, axis=0))[worst]
    seam = _known_mean(_mean_of_nearest(_distances(lines[:OUTER], lines[OPPOSITE]), follows)[~closed])
    contrast = float(_known_mean(farthest[:OUTER])) + FAINT
    if not layout.dual and not layout.quartered:
        # A set with its open and closed sides exchanged agrees with itself just as well.
        merit -= 2 * max(0, _backwards(middles, lines[OUTER, :, -4:], closed) / contrast - 0.2)
    return float(merit - (3 * misplaced + (stray + seam) / 3) / contrast)


def _lead(far: Floats, near: Floats) -> Floats:
    """From 1, where what should be near is far nearer, to -1."""
    return np.asarray((far - near) / (far + near + FAINT))


def _on_both_axes(scores: Floats) -> float:
    """The mean over the sides, leaning to the worse axis: a stack of stripes has only one."""
    worse, better = sorted(float(_known_mean(axis)) for axis in np.split(scores, 2))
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


def _distances(first: Floats, second: Floats) -> Floats:
    squares = (first**2).sum(axis=-1)[..., None] + (second**2).sum(axis=-1)[..., None, :]
    return np.asarray(np.sqrt((squares - 2 * first @ second.swapaxes(-1, -2)).clip(0) / (0.75 * first.shape[-1])))


def _mean(distances: Floats, among: NDArray[np.bool_]) -> Floats:
    with np.errstate(invalid="ignore"):
        return np.asarray((distances * among).sum(axis=-1) / among.sum(axis=-1))
