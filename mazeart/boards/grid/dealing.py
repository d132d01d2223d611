"""Automatic snakes and ladders: spread over the rows, seldom crossing, and each with both its squares to itself."""

from collections.abc import Collection, Mapping, Sequence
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

Cells = NDArray[np.int64]


def deal_jumps(
    goal: int, columns: int, own: Mapping[int, Effect | None], stuck: Collection[int], rng: Rng, harshness: float = 0
) -> dict[int, Effect]:
    """Around the user's `own` events. The squares in `stuck` get a snake, as nobody could finish from them.

    `harshness` runs from -1, with many long ladders and a few short snakes, to 1, the other way round.
    """
    dealer = _JumpDealer(goal, columns, own, rng)
    for square in sorted(set(stuck) - own.keys()):
        column, row = cell_of(square, columns)
        below = min(square_at(column, max(row - 2, 0), columns), min(stuck) - 1)
        dealer.add(square, next((to for to in range(below, 0, -1) if dealer.free[to]), 0))
    dealer.deal(_wishes(goal, rows_of(goal, columns), dealer.jumps, rng, harshness))
    return {source: Effect("goto", to) for source, to in sorted(dealer.jumps.items()) if source not in own}


class _Wish(NamedTuple):
    span: int
    low: int
    """The row of its lower end."""
    way: int
    """1 for a ladder and -1 for a snake."""


def _wishes(goal: int, rows: int, jumps: Mapping[int, int], rng: Rng, harshness: float) -> list[_Wish]:
    """The ladders and snakes that are lacking beside these jumps, the longest first."""
    wishes = []
    usual = max(min(3, goal / 10), goal / _SQUARES_A_PAIR)
    for way in (1, -1):
        favour = -way * harshness
        wanted = max(1, round(usual * (1 + (0.3 if favour > 0 else 0.6) * favour)))
        count = wanted - sum((to - source) * way > 0 for source, to in jumps.items())
        stretch = min(rows / 10, 1.25) ** 0.8 * (1 + 0.45 * favour)
        spans = [_SPANS[index % len(_SPANS)] * stretch + rng.uniform(-0.3, 0.3) for index in range(count)]
        for index, span in enumerate(rng.shuffled(spans)):
            whole = min(max(1, round(span)), _LONGEST_SPAN, max(1, rows - 2))
            # From the first row to the last, so that the top one has its snake and the bottom one its ladder.
            share = index / (count - 1) if count > 1 else float(way < 0)
            wishes.append(_Wish(whole, round(share * (rows - 1 - whole)), way))
    return sorted(rng.shuffled(wishes), key=lambda wish: -wish.span)


class _Shapes(NamedTuple):
    """The jumps that would grant a wish, with their lower end about row 0."""

    lower: Cells
    upper: Cells
    """Each a column and a row."""
    trails: Cells
    """For each step and each jump, an index into the flattened crowding."""
    costs: Cells


def _trails(across: ArrayLike, up: ArrayLike) -> Cells:
    """The x and the y of each step along jumps that go this many squares, in halves of a square."""
    return np.asarray((4 * np.array([across, up])[:, None] * np.arange(_STEPS + 1)[:, None] + _STEPS) // (2 * _STEPS))


@lru_cache(maxsize=64)
def _shapes(columns: int, height: int, span: int, way: int) -> _Shapes:
    """`height` is the crowding's."""
    every = np.mgrid[:columns, -3:4, -1:2, -1:2].reshape(4, -1)
    column, aside, _, off_span = every
    rise, reached = span + off_span, column + aside
    column, aside, off_row, off_span = every[
        :, (rise > 0) & (abs(aside) <= rise + 1) & (reached >= 0) & (reached < columns)
    ]
    rise = span + off_span
    lower, upper = np.array([column, off_row]), np.array([column + aside, off_row + rise])
    x, y = _REACH + 2 * (lower if way > 0 else upper)[:, None] + _trails(way * aside, way * rise)
    # One that spans a single row has to lean, to be long enough for a head and a tail.
    upright = (aside == 0) * np.where(rise == 1, 8, 1)
    return _Shapes(
        lower, upper, x * height + y, _UPRIGHT * upright + _OFF_ROW * abs(off_row) + _OFF_SPAN * abs(off_span)
    )


@lru_cache(maxsize=512)
def _patches(across: int, up: int) -> tuple[Cells, Cells, Cells]:
    """How a jump crowds all that lies within `_REACH` of it: by its line, by its ends, and for others of its kind."""
    trail = _trails([across], [up])[..., 0]
    x, y = trail - trail.min(axis=1, keepdims=True) + _REACH
    at_x, at_y = np.indices((x.max() + _REACH + 1, y.max() + _REACH + 1))[..., None]
    squared_gaps = (at_x - x) ** 2 + (at_y - y) ** 2
    steep = _ON_LINE >> np.minimum((squared_gaps + 1) // 2, 20)
    gentle = np.maximum(0, _REACH - np.sqrt(squared_gaps[..., _STEPS // 2]).astype(np.int64))
    return steep.max(axis=-1), steep[..., [0, -1]].max(axis=-1), gentle


class _JumpDealer:
    def __init__(self, goal: int, columns: int, own: Mapping[int, Effect | None], rng: Rng) -> None:
        self.columns, self.rng = columns, rng
        rows = rows_of(goal, columns)
        # By column and row. Off the board, which a row of -1 wraps round to, it is 0.
        self.squares = square_at(np.arange(columns)[:, None], np.arange(rows + 3), columns)
        self.squares[self.squares > goal] = 0
        self.free = np.ones(goal + 1, bool)
        self.free[[0, 1, goal, *own, *(effect.to for effect in own.values() if effect and effect.to)]] = False
        self.jumps: dict[int, int] = {}
        self.crowding = np.zeros((2 * columns + 2 * _REACH, 2 * rows + 2 * _REACH), np.int64)
        self.kinds = {way: self.crowding.copy() for way in (1, -1)}
        for square, effect in own.items():
            if effect and effect.kind == "goto" and effect.to:
                self.add(square, effect.to)
        for square in {goal, *own} - {0}:
            window, (spot, _, _) = self.around(square, square)
            self.crowding[window] += spot

    def around(self, source: int, to: int) -> tuple[tuple[slice, slice], tuple[Cells, Cells, Cells]]:
        """A jump's patches, and where they lie."""
        (x, y), (to_x, to_y) = cell_of(source, self.columns), cell_of(to, self.columns)
        patches, left, low = _patches(to_x - x, to_y - y), 2 * min(x, to_x), 2 * min(y, to_y)
        width, height = patches[0].shape
        return np.s_[left : left + width, low : low + height], patches

    def add(self, source: int, to: int) -> None:
        self.jumps[source] = to
        self.free[source] = self.free[to] = False
        self.crowd(source, to, 1)

    def remove(self, source: int) -> None:
        to = self.jumps.pop(source)
        self.free[source] = self.free[to] = True
        self.crowd(source, to, -1)

    def crowd(self, source: int, to: int, times: int) -> None:
        window, (line, ends, middle) = self.around(source, to or source)
        self.crowding[window] += times * (line + ends)
        self.kinds[1 if to > source else -1][window] += times * middle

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
        shapes = _shapes(self.columns, self.crowding.shape[1], wish.span, wish.way)
        lower, upper = (self.squares[column, row + wish.low] for column, row in (shapes.lower, shapes.upper))
        (fits,) = np.nonzero(self.free[lower] & self.free[upper] & (upper - lower >= min(4, self.columns)))
        if not len(fits):
            return None
        trails = shapes.trails.take(fits, axis=1) + 2 * wish.low
        crowding = self.crowding.take(trails)
        costs = shapes.costs[fits] + crowding.sum(axis=0) // (_STEPS // 2) + 2 * crowding.max(axis=0)
        costs += _NEAR_ITS_KIND * self.kinds[wish.way].take(trails[_STEPS // 2])
        costs += np.frombuffer(self.rng.block(len(costs)), "<u4") % _LUCK
        best = fits[costs.argmin()]
        ends = int(lower[best]), int(upper[best])
        return ends if wish.way > 0 else ends[::-1]
