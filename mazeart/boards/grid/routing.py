"""Where each snake and ladder runs: the line that troubles the lettering and the other jumps least.

Lengths are in sides of a square, from the top left of the tiles.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.grid.lines import STEP, TRAITS, Lines, ladder_lines, snake_lines
from mazeart.drawing.paths import Points
from mazeart.kernels.rng import Rng

_AIR = 0.025
# In each round a jump tries lines whose traits lie this far from those that it has. Troubled ones go on for longer.
_SPREADS = (2, 2, 0.5, 0.2)
_FURTHER_SPREADS = (2, 2, 1, 2, 0.5, 0.2)
# How many lines it tries in a round, and the points of all the lines of a round, past which there are fewer.
_LINES, _FEWEST_LINES, _MOST_POINTS = 70, 6, 150_000
_FINE = 6
# What it costs to lie on lettering; for each point, to lie on another's body or end; and to leave the board.
_ON_LETTERING, _ON_BODY, _ON_END, _OFF_BOARD = 160.0, 1.6, 9.0, 60.0
# A jump that costs less than the first is left as it is, and one that costs more than the second is troubled.
_EASE, _TROUBLE = 8.0, 30.0

Indices = NDArray[np.intp]


class Squares(NamedTuple):
    tiles: Indices
    """The column and row of each."""
    boxes: Points
    """For each square, its slots' left, top, right and bottom."""
    costs: Points
    """Of each slot, and infinite for one that a square lacks."""


class Run(NamedTuple):
    """The line that a jump has taken."""

    points: Points
    width: float
    traits: Points
    cost: float
    near: Indices
    blocks: NDArray[np.bool_]
    """Which slots of the squares `near` it covers."""
    cells: tuple[Indices, Indices]
    """Of the finer grid: under all of it, and under its ends."""


def route(jumps: Sequence[tuple[int, int]], squares: Squares, seed: int | str) -> tuple[list[Run], NDArray[np.bool_]]:
    """Each jump's run, and which slots of each square they leave free."""
    length = sum(math.dist(*squares.tiles[list(jump)].tolist()) + 1 for jump in jumps)
    router = _GridRouter(squares, int(min(_LINES, max(_FEWEST_LINES, _MOST_POINTS * STEP / max(length, 1)))))
    rngs = {jump: Rng(seed, f"jump {jump[0]}") for jump in jumps}
    for spread in _SPREADS:
        for jump in jumps:
            if jump not in router.runs or router.runs[jump].cost > _EASE:
                router.improve(jump, spread, rngs[jump])
    for spread in _FURTHER_SPREADS:
        for jump in jumps:
            if router.runs[jump].cost > _TROUBLE:
                router.improve(jump, spread, rngs[jump])
    return [router.runs[jump] for jump in jumps], (router.blocked == 0) & np.isfinite(squares.costs)


class _GridRouter:
    def __init__(self, squares: Squares, count: int) -> None:
        self.squares, self.count = squares, count
        low, high = np.moveaxis(squares.boxes.astype(np.float32), -1, 0).reshape(2, 2, *squares.costs.shape)
        self.middles, self.halves = (low + high) / 2, (high - low) / 2
        self.columns, self.rows = (squares.tiles.max(axis=0) + 1).tolist()
        self.numbers = np.full((self.columns + 2, self.rows + 2), -1)
        self.numbers[squares.tiles[:, 0] + 1, squares.tiles[:, 1] + 1] = np.arange(len(squares.tiles))
        self.runs: dict[tuple[int, int], Run] = {}
        self.blocked = np.zeros(squares.costs.shape, np.int64)
        self.cover = np.zeros((2, self.columns * self.rows * _FINE**2), np.int64)

    def improve(self, jump: tuple[int, int], spread: float, rng: Rng) -> None:
        traits = np.frombuffer(rng.block(TRAITS * self.count), "<u4").reshape(TRAITS, -1) / 2**31 - 1
        if old := self.runs.get(jump):
            self.mark(old, -1)
            traits = traits if spread >= 2 else (old.traits[:, None] + spread * traits).clip(-1, 1)
            traits[:, 0] = old.traits
        corners = np.asarray(self.squares.tiles[list(jump)] @ (1, 1j), np.complex128)
        lines = (ladder_lines if jump[1] > jump[0] else snake_lines)(corners, traits)
        # Most lines lose by their own shape, which is far quicker to see than what they cover.
        hopeful = lines.costs <= (old.cost if old else np.sort(lines.costs)[self.count // 6])
        hopeful[0] = True
        lines, traits = Lines._make(each[hopeful] for each in lines), traits[:, hopeful]
        near, blocks, off_board = self.slots_under(lines)
        cells, at_end = self.cells_under(lines)

        slots = self.squares.costs[near] + _ON_LETTERING * self.blocked[near]
        with_it, without = (slots + _ON_LETTERING * blocks).min(axis=-1), slots.min(axis=-1)
        on_body, on_end = (layer[cells].mean(axis=2) for layer in self.cover)
        tangle = (on_body * np.where(at_end, _ON_END, _ON_BODY) + _ON_END * on_end).sum(axis=1)
        costs = (lines.costs + (with_it - without).sum(axis=1) + tangle + _OFF_BOARD * off_board).round(5)
        best = int(costs.argmin())
        points = np.column_stack([lines.points[best].real, lines.points[best].imag])
        under = cells[best], cells[best, at_end[best]]
        self.runs[jump] = Run(
            points, float(lines.widths[best]), traits[:, best], costs[best], near, blocks[best], under
        )
        self.mark(self.runs[jump], 1)

    def mark(self, run: Run, times: int) -> None:
        self.blocked[run.near] += times * run.blocks
        for layer, cells in zip(self.cover, run.cells, strict=True):
            # A cell that is named twice is counted once.
            layer[cells] += times

    def slots_under(self, lines: Lines) -> tuple[Indices, NDArray[np.bool_], Indices]:
        """The squares that any line touches, which of their slots each covers, and its discs that leave the board."""
        discs, radii = lines.discs, lines.radii
        reach = np.array([-radii, radii]) + 1
        columns = (discs.real + reach).astype(int).clip(0, self.columns + 1)
        rows = (discs.imag + reach).astype(int).clip(0, self.rows + 1)
        touched = self.numbers.take(columns[:, None] * (self.rows + 2) + rows)
        # Each square under the corners of a disc is taken once.
        is_new = touched >= 0
        is_new[1] &= columns[0] != columns[1]
        is_new[:, 1] &= rows[0] != rows[1]
        pair = np.flatnonzero(is_new)
        square, disc = touched.take(pair), pair % discs.size
        centres = np.array([discs.real, discs.imag], np.float32).reshape(2, -1, 1).take(disc, axis=1)
        gaps = np.maximum(np.abs(centres - self.middles.take(square, axis=1)) - self.halves.take(square, axis=1), 0)
        clear = (radii.take(disc) + _AIR).astype(np.float32)[:, None]
        hit, slot = np.nonzero(gaps[0] ** 2 + gaps[1] ** 2 < clear**2)
        near = np.flatnonzero(np.bincount(square))
        blocks = np.zeros((len(discs), len(near), gaps.shape[-1]), bool)
        blocks[disc[hit] // discs.shape[1], near.searchsorted(square)[hit], slot] = True
        return near, blocks, (touched < 0).any(axis=(0, 1)).sum(axis=1)

    def cells_under(self, lines: Lines) -> tuple[Indices, NDArray[np.bool_]]:
        """Five cells of the finer grid for each disc, and whether that disc is at an end."""
        rim = _FINE * (lines.discs[..., None] + lines.radii[..., None] * np.array([0, 1, 1j, -1, -1j]))
        column = rim.real.astype(int).clip(0, self.columns * _FINE - 1)
        row = rim.imag.astype(int).clip(0, self.rows * _FINE - 1)
        from_ends = np.abs(lines.discs[..., None] - lines.points[:, None, [0, -1]]).min(axis=-1)
        return column * self.rows * _FINE + row, from_ends < 0.5
