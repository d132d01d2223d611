"""Where each snake and ladder runs: of many lines between its squares, the one that troubles the lettering and the
others least. Lengths are in sides of a square, from the top left of the tiles."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.grid.bodies import HEAD, LANDING, OUTLINE, bearing, girth
from mazeart.drawing.paths import Points
from mazeart.kernels.rng import Rng

LADDER_WIDTH, SNAKE_WIDTH = 0.37, 0.46

_AIR = 0.025
_STEP = 0.11
# How many lines are tried for each jump, and the points of all the lines of a board, past which there are fewer.
_LINES, _FEWEST_LINES, _MOST_POINTS = 220, 12, 400_000
_ROUNDS = 3
_FINE = 6
# What it costs to leave lettering no place; for each point, to lie on another's body or end; and to leave the board.
_NO_PLACE, _ON_BODY, _ON_END, _OFF_BOARD = 120.0, 1.6, 9.0, 60.0

Indices = NDArray[np.intp]


class Wish(NamedTuple):
    source: int
    target: int
    ladder: bool


class Squares(NamedTuple):
    tiles: Indices
    """The column and row of each."""
    boxes: Points
    """For each square, its slots' left, top, right and bottom."""
    costs: Points
    """Of each slot, and infinite for one that a square lacks."""
    worded: NDArray[np.bool_]


def route(wishes: Sequence[Wish], squares: Squares, seed: int | str) -> tuple[list[Points], list[int | None]]:
    """Each jump's line; and each square's slot, or None where its lettering has to lie on top of a jump."""
    spans = [math.dist(*squares.tiles[[wish.source, wish.target]].tolist()) + 1 for wish in wishes]
    count = int(min(_LINES, max(_FEWEST_LINES, _MOST_POINTS * _STEP / max(sum(spans), 1))))
    choices = [_Choices(wish, squares, count, Rng(seed, f"jump {wish.source}")) for wish in wishes]
    blocked = np.zeros(squares.costs.shape, np.int64)
    # Bodies and ends, on a finer grid.
    cover = np.zeros((2, int(np.prod((squares.tiles.max(axis=0) + 1) * _FINE))), np.int64)
    chosen: dict[int, int] = {}
    for _ in range(_ROUNDS):
        for index, each in enumerate(choices):
            if index in chosen:
                each.mark(chosen[index], blocked, cover, -1)
            chosen[index] = each.best(blocked, cover)
            each.mark(chosen[index], blocked, cover, 1)
    costs = np.where(blocked > 0, np.inf, squares.costs)
    slots = [int(row.argmin()) if np.isfinite(row.min()) else None for row in costs]
    return [each.lines[chosen[index]] for index, each in enumerate(choices)], slots


class _Choices:
    """The lines that one jump may take, and what each would cover."""

    def __init__(self, wish: Wish, squares: Squares, count: int, rng: Rng) -> None:
        luck = np.frombuffer(rng.block(10 * count), "<u4").reshape(10, count) / 2**31 - 1
        ends, self.costs = _ends(wish, squares, luck[:4])
        if wish.ladder:
            lines, discs, radii = _ladders(ends)
        else:
            lines, discs, radii, plainness = _snakes(ends, luck[4:], squares.tiles[wish.source] @ (1, 1j))
            self.costs += plainness
        self.lines = np.stack([lines.real, lines.imag], axis=-1)
        self.radii = radii + _AIR
        self._find_slots(discs, squares)
        self._find_cover(discs, lines, squares)
        self.slot_costs = squares.costs[self.near]

    def _find_slots(self, discs: NDArray[np.complex128], squares: Squares) -> None:
        """A disc can reach only the four squares around the corner nearest to it."""
        columns, rows = squares.tiles.max(axis=0) + 1
        numbers = np.full((columns + 2, rows + 2), -1)
        numbers[squares.tiles[:, 0] + 1, squares.tiles[:, 1] + 1] = np.arange(len(squares.tiles))
        reached = []
        for across, down in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            column = np.clip(np.floor(discs.real + across * (self.radii - _AIR)).astype(int), -1, columns)
            row = np.clip(np.floor(discs.imag + down * (self.radii - _AIR)).astype(int), -1, rows)
            reached.append(numbers[column + 1, row + 1])
        touched = np.sort(np.stack(reached, axis=-1))
        self.costs += _OFF_BOARD * (touched[..., 0] < 0).sum(axis=1)
        line, disc, corner = np.nonzero(np.diff(touched, prepend=-1) > 0)
        square = touched[line, disc, corner]
        left, top, right, bottom = np.moveaxis(squares.boxes.astype(np.float32)[square], -1, 0)
        x, y, radius = (each[line, disc, None].astype(np.float32) for each in (discs.real, discs.imag, self.radii))
        gaps = (np.clip(x, left, right) - x) ** 2 + (np.clip(y, top, bottom) - y) ** 2
        hit, slot = np.nonzero(gaps < radius**2)
        self.near, nth = np.unique(square, return_inverse=True)
        self.blocks = np.zeros((len(discs), len(self.near), squares.costs.shape[1]), bool)
        self.blocks[line[hit], nth[hit], slot] = True

    def _find_cover(self, discs: NDArray[np.complex128], lines: NDArray[np.complex128], squares: Squares) -> None:
        columns, rows = (squares.tiles.max(axis=0) + 1) * _FINE
        rim = discs[..., None] + self.radii[..., None] * np.array([0, 1, 1j, -1, -1j])
        column, row = (rim.real * _FINE).astype(int), (rim.imag * _FINE).astype(int)
        self.cells = np.clip(column, 0, columns - 1) * rows + np.clip(row, 0, rows - 1)
        self.at_end = np.minimum(np.abs(discs - lines[:, :1]), np.abs(discs - lines[:, -1:])) < 0.42

    def mark(self, line: int, blocked: Indices, cover: Indices, times: int) -> None:
        blocked[self.near] += times * self.blocks[line]
        cover[0, np.unique(self.cells[line])] += times
        cover[1, np.unique(self.cells[line, self.at_end[line]])] += times

    def best(self, blocked: Indices, cover: Indices) -> int:
        free = np.where(blocked[self.near] > 0, np.inf, self.slot_costs)
        lettering = np.minimum(np.where(self.blocks, np.inf, free).min(axis=2), _NO_PLACE).sum(axis=1)
        on_body, on_end = (layer[self.cells].mean(axis=2) for layer in cover)
        tangle = (on_body * np.where(self.at_end, _ON_END, _ON_BODY) + _ON_END * on_end).sum(axis=1)
        return int((self.costs + lettering + tangle).round(6).argmin())


def _ends(wish: Wish, squares: Squares, luck: Points) -> tuple[NDArray[np.complex128], Points]:
    """Near the middles of the two squares or, beside words, nearer their edges; and what straying so far costs."""
    both = [wish.source, wish.target]
    worded = squares.worded[both][:, None]
    strays = (luck[:2] + 1j * luck[2:]) * np.where(worded, 0.38, 0.22)
    return (squares.tiles[both] @ (1, 1j))[:, None] + (0.5 + 0.5j) + strays, 22 * (np.abs(strays) ** 2).sum(axis=0)


def _steps(ends: NDArray[np.complex128], winding: float) -> Points:
    return np.linspace(0, 1, 8 + int(winding * np.abs(ends[1] - ends[0]).max() / _STEP))


def _ladders(ends: NDArray[np.complex128]) -> tuple[NDArray[np.complex128], NDArray[np.complex128], Points]:
    lines = ends[0, :, None] + (ends[1] - ends[0])[:, None] * _steps(ends, 1)
    return lines, lines, np.full(lines.shape, 0.54 * LADDER_WIDTH)


def _snakes(
    ends: NDArray[np.complex128], luck: Points, square: complex
) -> tuple[NDArray[np.complex128], NDArray[np.complex128], Points, Points]:
    """Waves along a bow. Last comes what each costs for being too straight, or for a head outside its `square`."""
    chord = (ends[1] - ends[0])[:, None]
    length, t = np.abs(chord), _steps(ends, 1.3)
    pitch, swing, phase, bow, drift, _ = luck[:, :, None]
    waves = np.maximum(length / (1.75 + 0.45 * pitch), 0.95)
    height = (0.155 + 0.04 * swing) * length / waves
    # The waves tighten towards the tail, as the body thins.
    wave = height * np.sin(2 * np.pi * waves * (t + (0.16 + 0.1 * drift) * t * (t - 1)) + np.pi * phase)
    aside = wave - wave[:, :1] * (1 - t) - wave[:, -1:] * t + bow * np.minimum(0.12 * length, 0.6) * np.sin(np.pi * t)
    lines = ends[0, :, None] + chord * (t + 1j * aside / length)
    steps = np.diff(lines)
    along = np.concatenate([np.zeros_like(length), np.abs(steps).cumsum(axis=1)], axis=1) / SNAKE_WIDTH
    radii = girth(along, along[:, -1:]) + 2 * OUTLINE
    radii[:, -1] = LANDING
    neck = -steps[:, :1]
    side, tilt = bearing(neck)
    parts, reaches = np.array(HEAD).T
    head = lines[:, :1] + SNAKE_WIDTH * np.exp(1j * tilt) * (side * parts.real + 1j * parts.imag)
    radii = SNAKE_WIDTH * np.concatenate([radii, np.broadcast_to(reaches.real, head.shape)], axis=1)
    off_middle = head - square - (0.5 + 0.5j)
    outside = np.maximum(np.maximum(abs(off_middle.real), abs(off_middle.imag)) + SNAKE_WIDTH * reaches.real - 0.5, 0)
    askew = np.abs(np.angle(neck / -chord))
    costs = (1.5 * (1 - swing) + 0.8 * askew**2)[:, 0] + 40 * outside.sum(axis=1)
    return lines, np.concatenate([lines, head], axis=1), radii, costs
