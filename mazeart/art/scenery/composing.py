"""Composing open land as a map: landmarks in the widest spaces, then groves, creatures and filler."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.art import Art
from mazeart.art.brush import Paints
from mazeart.art.pieces import piece_symbol
from mazeart.art.scenery.land import CELLS, Footprint, FreeLand, footprint, hull, middle
from mazeart.art.scenery.textures import texture_symbols
from mazeart.core.units import Box
from mazeart.drawing.paths import Points, placed
from mazeart.drawing.scene import Symbol, Use
from mazeart.kernels.rng import Rng

_VARIANTS = 3
# The area, in square units, in which each landmark appears once.
_PAGE_UNITS = 120
_DISTRICT = int(2.2 * CELLS)
_TREE_WIDTH, _TREE_HEIGHT = 0.46, 0.75
_Grouping = tuple[tuple[float, float, float, bool], ...]
"""Who stands where in a group: across and back, in trees' widths and heights; scale; and whether the leader's kind."""
_ALONE: _Grouping = ((0, 0, 1, True),)
_GROUPS: tuple[_Grouping, ...] = (
    ((-0.55, 0.2, 0.9, True), (0.35, 0.26, 1, True), (1.1, 0.08, 0.78, False), (-1.1, 0, 0.7, True), (0, 0, 0.9, True)),
    ((0.1, 0.95, 0.85, True), (-0.3, 0.6, 0.9, False), (0.3, 0.36, 0.95, True), (-0.15, 0, 0.9, True)),
    ((0, 0.1, 1, True), (-0.62, 0, 0.76, True), (0.6, -0.02, 0.66, False)),
    ((0.18, 0.42, 0.9, True), (-0.14, 0, 0.9, True)),
    ((0.25, 0.08, 1, True), (-0.3, 0, 0.72, True)),
)


_ALONE_IN_THE_SKY = ("sun", "full-moon", "crescent-moon")
Stance = Literal["low", "towering", "aloft", "high"]
"""Whether a piece stays below the horizon, may rise above it, floats in the sky, or keeps above the hills too."""


class Scenery(NamedTuple):
    """The pieces for each part of a scene."""

    landmarks: Sequence[Art] = ()
    creatures: Sequence[Art] = ()
    groves: Sequence[Art] = ()
    details: Sequence[Art] = ()
    aloft: Sequence[Art] = ()
    texture: str = "none"
    shown: Sequence[Art] = ()
    """What the page shows elsewhere, and so comes last among the landmarks."""


class Spot(NamedTuple):
    column: int
    row: int
    room: int


def compose_scenery(
    scenery: Scenery,
    paints: Paints,
    safe: Box,
    unit: float,
    obstacles: Iterable[tuple[Points, float]],
    skyline: float | None,
    seed: int | str,
) -> list[Use]:
    """Pieces that touch neither an obstacle nor each other. Those that stand have their feet below `skyline`."""
    standing = scenery.landmarks or scenery.creatures or scenery.groves or scenery.details
    if not (standing or scenery.texture != "none" or skyline):
        return []
    composer = _Composer(scenery, paints, FreeLand(safe, unit, obstacles), skyline, Rng(seed, "scenery"))
    composer.landmarks()
    composer.aloft()
    composer.creatures()
    composer.groves()
    composer.details()
    composer.texture()
    return sorted(composer.uses, key=lambda use: use.transform[5])


class _Spacing:
    """Keeps the pieces of one kind apart."""

    def __init__(self, land: FreeLand, units: float) -> None:
        self.near = np.zeros(land.room.shape, bool)
        self._reach = int(units * CELLS)

    def add(self, spot: Spot) -> None:
        top, left = max(0, spot.row - self._reach), max(0, spot.column - self._reach)
        self.near[top : spot.row + self._reach, left : spot.column + self._reach] = True


class _Composer:
    def __init__(self, scenery: Scenery, paints: Paints, land: FreeLand, skyline: float | None, rng: Rng) -> None:
        self.scenery, self.paints, self.land, self.rng = scenery, paints, land, rng
        self.skyline = 0 if skyline is None else math.ceil((skyline - land.safe.top) / land.cell) + 1
        self.uses: list[Use] = []
        rows, columns = land.room.shape
        self.pages = round(rows * columns / CELLS**2 / _PAGE_UNITS) or 1
        # Strips between the passes of a road are planted throughout, but wide country needs open ground.
        self._clearings = min(0.55, 2.2 * float(np.mean(land.room > CELLS // 2)))
        self._districts = [
            [rng.below(1 << 20) for _ in range(columns // _DISTRICT + 3)] for _ in range(rows // _DISTRICT + 2)
        ]

    def spots(self, step: int, least: int, chance: float, depth: int | None = None) -> NDArray[np.int64]:
        """Cells about `step` apart with `least` room: the roomiest first, but for `chance` cells of luck.

        The three rows are the fields of `Spot`. `depth` keeps to that many rows at the top.
        """
        rows, columns = (axis.ravel() for axis in np.indices(np.array(self.land.room[:depth].shape) // step) * step)
        luck = np.frombuffer(self.rng.block(len(rows)), np.uint8).reshape(-1, 4).astype(np.int64)
        rows, columns = rows + luck[:, 0] % step, columns + luck[:, 1] % step
        room = self.land.room[rows, columns]
        order = np.argsort(-(room + (luck[:, 2] * 256 + luck[:, 3]) / 65536 * chance), kind="stable")
        order = order[room[order] >= least]
        return np.array([columns[order], rows[order], room[order]])

    def district(self, spot: Spot) -> int:
        """A number shared by the neighbourhood, so that like grows beside like."""
        # Waves in the borders keep districts from showing as rectangles.
        band = int(spot.row / _DISTRICT + 0.25 + 0.25 * math.sin(4 * spot.column / _DISTRICT))
        plot = int(spot.column / _DISTRICT + band % 2 / 2 + 0.25 + 0.25 * math.sin(5 * spot.row / _DISTRICT))
        return self._districts[band][plot]

    def is_clearing(self, district: int) -> bool:
        return district % 97 < 97 * self._clearings

    def place(self, symbol: Symbol, scales: Iterable[float], spot: Spot, stance: Stance = "low") -> bool:
        """At the first of the scales that fits."""
        for scale in scales:
            cells = footprint(symbol, scale)
            if cells.room > spot.room or not self.is_at_home(cells, spot.row, stance):
                continue
            if self.land.claim(cells, spot.column, spot.row):
                (x, y), (across, down) = self.land.point(spot.column, spot.row), middle(symbol)
                size = scale * CELLS * self.land.cell
                self.uses.append(Use(symbol, placed(x - across * size, y - down * size, size)))
                return True
        return False

    def is_at_home(self, cells: Footprint, row: int, stance: Stance) -> bool:
        # What is much wider than tall lies flat: a pond cannot rise above the horizon, nor a cloud sink to it.
        flat = -cells.left > 1.65 * cells.foot
        if stance in ("aloft", "high"):
            return row + cells.foot < (0.5 if flat or stance == "high" else 0.75) * self.skyline
        return row + (0.7 if stance == "towering" and not flat else -0.5) * cells.foot >= self.skyline

    def scatter(self, spots: NDArray[np.int64], apart: float, attempt: Callable[[Spot], bool]) -> None:
        spacing = _Spacing(self.land, apart)
        near, is_free = spacing.near.data, self.land.is_free
        for column, row, room in zip(*spots.tolist(), strict=True):
            if not near[row, column] and is_free(column, row) and attempt(spot := Spot(column, row, room)):
                spacing.add(spot)

    def in_turn(
        self, pieces: Sequence[Art], height: float, scales: Sequence[float], most: float, stance: Stance = "low"
    ) -> Callable[[Spot], bool]:
        """Places each piece once before any comes again, and `most` times at most."""
        waiting: list[Art] = []
        rounds = -1

        def attempt(spot: Spot) -> bool:
            nonlocal rounds
            if not waiting:
                if rounds + 1 >= most:
                    return False
                waiting.extend(pieces)
                rounds += 1
            for scale in scales:
                for piece in waiting[:4]:
                    if self.place(piece_symbol(piece, self.paints, rounds % _VARIANTS, height), [scale], spot, stance):
                        waiting.remove(piece)
                        return True
            return False

        return attempt

    def landmarks(self) -> None:
        shown = self.scenery.shown
        if pieces := sorted(self.rng.shuffled(list(self.scenery.landmarks)), key=lambda piece: piece in shown):
            attempt = self.in_turn(pieces, 0.9, (1.4, 1.18, 1, 0.85, 0.72, 0.6), self.pages, "towering")
            self.scatter(self.spots(3, 4, 1), 2, attempt)

    def aloft(self) -> None:
        if self.skyline and self.scenery.aloft:
            spots = self.spots(2, 2, 8, self.skyline)
            alone = [piece for piece in self.scenery.aloft if piece in _ALONE_IN_THE_SKY]
            others = [piece for piece in self.scenery.aloft if piece not in alone]
            scales = 0.8, 0.62, 0.5, 0.4
            self.scatter(self.spots(1, 2, 8, self.skyline), 1.1, self.in_turn(alone, 0.5, scales, 1, "high"))
            self.scatter(spots, 1.1, self.in_turn(others, 0.5, scales, math.inf, "aloft"))

    def creatures(self) -> None:
        if self.scenery.creatures:
            attempt = self.in_turn(
                self.rng.shuffled(list(self.scenery.creatures)),
                0.42,
                (1.05, 0.88),
                self.pages * max(1, 7 / len(self.scenery.creatures)),
            )
            self.scatter(self.spots(5, 4, 60), 2.2, attempt)

    def groves(self) -> None:
        kinds = self.scenery.groves

        def attempt(spot: Spot) -> bool:
            district = self.district(spot)
            if self.is_clearing(district):
                return False
            leader, other = kinds[district % len(kinds)], kinds[(district + 1) % len(kinds)]
            variant = self.rng.below(2)
            for grouping in _GROUPS:
                if self.place(_group(leader, other, self.paints, grouping, variant), (0.92, 0.76, 0.62), spot):
                    return True
            loner = _group(self.rng.choice([leader, other]), other, self.paints, _ALONE, self.rng.below(_VARIANTS))
            return self.place(loner, (0.85, 0.68, 0.54), spot)

        if kinds:
            self.scatter(self.spots(3, 4, 3), 0.5, attempt)

    def details(self) -> None:
        kinds = self.scenery.details

        def attempt(spot: Spot) -> bool:
            district = self.district(spot)
            if self.is_clearing(district) and self.rng.below(12):
                return False
            kind = kinds[(district // 7 + self.rng.below(2)) % len(kinds)]
            return self.place(piece_symbol(kind, self.paints, self.rng.below(_VARIANTS), 0.26), (0.95, 0.75), spot)

        if kinds:
            self.scatter(self.spots(4, 2, 12), 0.52, attempt)

    def texture(self) -> None:
        if marks := texture_symbols(self.scenery.texture, self.paints):
            self.scatter(self.spots(5, 1, 99), 0.26, lambda spot: self.place(self.rng.choice(marks), [1], spot))


@lru_cache(maxsize=1024)
def _group(leader: Art, other: Art, paints: Paints, grouping: _Grouping, variant: int) -> Symbol:
    """Several pieces as one, the nearer in front of the farther. Small kinds are enlarged towards a tree's size."""
    uses = []
    for index, (across, back, scale, alike) in enumerate(grouping):
        symbol = piece_symbol(leader if alike else other, paints, (variant + index) % _VARIANTS, _TREE_HEIGHT)
        growth = (_TREE_HEIGHT / float(np.ptp(hull(symbol), axis=0).max())) ** 0.6
        x = across * _TREE_WIDTH * (-1 if variant else 1)
        uses.append(Use(symbol, placed(x, -back * _TREE_HEIGHT, scale * growth)))
    return Symbol(uses)
