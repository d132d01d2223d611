"""Automatic snakes and ladders: spread over the rows, seldom crossing, and each with both its squares to itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeart.boards.game.track import Effect
from mazeart.boards.grid.rows import cell_of, rows_of, square_at
from mazeart.kernels.rng import Rng

_SQUARES_A_PAIR = 13
# How many rows each in turn should span, on a grid of ten.
_SPANS = (4.6, 2, 3, 1.3, 3, 2, 1.3, 2.4)
_LONGEST_SPAN = 7
# Crowding is kept for each half of a square, this far around each jump, and read at this many steps along a jump.
_REACH, _STEPS = 8, 14
_ON_LINE, _OFF_ROW, _OFF_SPAN, _UPRIGHT, _NEAR_ITS_KIND, _LUCK = 160, 35, 70, 40, 12, 40

_Fading = Callable[[NDArray[np.int64]], NDArray[np.int64]]


def deal_jumps(
    goal: int, columns: int, own: Mapping[int, Effect | None], stuck: Collection[int], rng: Rng, harshness: float = 0
) -> dict[int, Effect]:
    """Around the user's `own` events. The squares in `stuck` get a snake, as nobody could finish from them.

    `harshness` runs from -1, with many long ladders and a few short snakes, to 1, the other way round.
    """
    dealer = _Dealer(goal, columns, own, rng)
    rows = rows_of(goal, columns)
    for square in sorted(set(stuck) - own.keys()):
        column, row = cell_of(square, columns)
        below = min(square_at(column, max(row - 2, 0), columns), min(stuck) - 1)
        dealer.add(square, next((to for to in range(below, 0, -1) if to not in dealer.busy), 0))
    wishes = []
    for way in (1, -1):
        favour = -way * harshness
        has = sum((to - source) * way > 0 for source, to in dealer.jumps.items())
        count = (
            max(1, round(max(min(3, goal / 10), goal / _SQUARES_A_PAIR) * (1 + (0.3 if favour > 0 else 0.6) * favour)))
            - has
        )
        stretch = min(rows / 10, 1.25) ** 0.8 * (1 + 0.45 * favour)
        spans = [_SPANS[index % len(_SPANS)] * stretch + rng.uniform(-0.3, 0.3) for index in range(count)]
        for index, span in enumerate(rng.shuffled(spans)):
            whole = min(max(1, round(span)), _LONGEST_SPAN, max(1, rows - 2))
            # From the first row to the last, so that the top one has its snake and the bottom one its ladder.
            share = index / (count - 1) if count > 1 else float(way < 0)
            wishes.append((whole, round(share * (rows - 1 - whole)), way))
    dealer.deal([_Wish(*wish) for wish in sorted(rng.shuffled(wishes), key=lambda wish: -wish[0])])
    return {source: Effect("goto", to) for source, to in sorted(dealer.jumps.items()) if source not in own}


class _Wish(NamedTuple):
    span: int
    low: int
    """The row of its lower end."""
    way: int
    """1 for a ladder and -1 for a snake."""


def _steeply(squared_gaps: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.asarray(_ON_LINE >> np.minimum((squared_gaps + 1) // 2, 20))


def _gently(squared_gaps: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.maximum(0, _REACH - np.sqrt(squared_gaps).astype(np.int64))


@lru_cache(maxsize=1024)
def _patch(points: tuple[tuple[int, int], ...], fading: _Fading) -> NDArray[np.int64]:
    """The crowding around points that lie `_REACH` from its edges."""
    x, y = np.array(points).T
    across, up = np.indices((x.max() + _REACH + 1, y.max() + _REACH + 1))[..., None]
    return fading(((across - x) ** 2 + (up - y) ** 2).min(axis=-1))


class _Dealer:
    def __init__(self, goal: int, columns: int, own: Mapping[int, Effect | None], rng: Rng) -> None:
        self.goal, self.columns, self.rng = goal, columns, rng
        self.busy = {1, goal, *own, *(effect.to for effect in own.values() if effect and effect.to)}
        self.jumps: dict[int, int] = {}
        self.crowding = np.zeros((2 * columns + 2 * _REACH, 2 * rows_of(goal, columns) + 2 * _REACH), np.int64)
        self.kinds = {way: self.crowding.copy() for way in (1, -1)}
        for square, effect in own.items():
            if effect and effect.kind == "goto" and effect.to:
                self.add(square, effect.to)
        for square in {goal, *own} - {0}:
            self.spread(self.crowding, self.lines([square], [square])[0], 1, _steeply)

    def lines(self, sources: ArrayLike, targets: ArrayLike) -> NDArray[np.int64]:
        """Points along each, in halves of a square."""
        first, last = (
            np.stack(cell_of(np.asarray(ends), self.columns), axis=-1)[:, None] for ends in (sources, targets)
        )
        steps = np.arange(_STEPS + 1)[:, None]
        return np.asarray(_REACH + 2 * first + (4 * (last - first) * steps + _STEPS) // (2 * _STEPS))

    def spread(self, onto: NDArray[np.int64], points: NDArray[np.int64], times: int, fading: _Fading) -> None:
        left, low = points.min(axis=0) - _REACH
        patch = _patch(tuple(map(tuple, (points - (left, low)).tolist())), fading)
        onto[left : left + patch.shape[0], low : low + patch.shape[1]] += times * patch

    def add(self, source: int, to: int) -> None:
        self.jumps[source] = to
        self.busy |= {source, to}
        self.crowd(source, to, 1)

    def remove(self, source: int) -> None:
        to = self.jumps.pop(source)
        self.busy -= {source, to}
        self.crowd(source, to, -1)

    def crowd(self, source: int, to: int, times: int) -> None:
        line = self.lines([source], [to or source])[0]
        self.spread(self.crowding, line, times, _steeply)
        self.spread(self.crowding, line[[0, -1]], times, _steeply)
        self.spread(self.kinds[1 if to > source else -1], line[[_STEPS // 2]], times, _gently)

    def deal(self, wishes: Sequence[_Wish]) -> None:
        """Each takes the least crowded place, and then looks again once the others lie. A full board may lack one."""
        dealt: dict[int, int] = {}
        for index, wish in 2 * list(enumerate(wishes)):
            if index in dealt:
                self.remove(dealt.pop(index))
            if jump := self.best(wish):
                self.add(*jump)
                dealt[index] = jump[0]

    def best(self, wish: _Wish) -> tuple[int, int] | None:
        columns = self.columns
        column, aside, off_row, off_span = (axis.ravel() for axis in np.mgrid[:columns, -3:4, -1:2, -1:2])
        row, rise, reached = wish.low + off_row, wish.span + off_span, column + aside
        lower, upper = square_at(column, row, columns), square_at(reached, row + rise, columns)
        fits = (row >= 0) & (rise > 0) & (abs(aside) <= rise + 1) & (reached >= 0) & (reached < columns)
        fits &= (upper <= self.goal) & (upper - lower >= min(4, columns))
        free = np.ones(self.goal + 1, bool)
        free[list(self.busy)] = False
        fits[fits] = free[lower[fits]] & free[upper[fits]]
        if not fits.any():
            return None
        sources, targets = (lower[fits], upper[fits])[:: wish.way]
        x, y = np.moveaxis(self.lines(sources, targets), -1, 0)
        costs = self.crowding[x, y].sum(axis=1) // (_STEPS // 2) + 2 * self.crowding[x, y].max(axis=1)
        costs += _NEAR_ITS_KIND * self.kinds[wish.way][x[:, _STEPS // 2], y[:, _STEPS // 2]]
        # One that spans a single row has to lean, to be long enough for a head and a tail.
        upright = (aside == 0) * np.where(rise == 1, 8, 1)
        costs += (_UPRIGHT * upright + _OFF_ROW * abs(off_row) + _OFF_SPAN * abs(off_span))[fits]
        costs += np.frombuffer(self.rng.block(len(costs)), "<u4") % _LUCK
        return int(sources[costs.argmin()]), int(targets[costs.argmin()])
