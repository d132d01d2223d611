"""A grid shared out among several starts, in winding slices that all reach in toward the goal."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.graphs import UNIT, integer_points
from mazeart.mazes.puzzles.neighbours import Neighbours, spread, steps_in, way_back

_WHOLE = _QUARTER_TURN = 1 << 20
# A cell counts as lying up to this far from its place, which frays the borders.
_FRAY = UNIT


class Territories:
    def __init__(self, grid: Grid, neighbours: Neighbours, goal: int) -> None:
        self.neighbours, self.goal = neighbours, goal
        self.toward_goal = spread(neighbours, [goal])
        steps = steps_in(self.toward_goal)
        self.steps = np.array([steps[cell] for cell in range(grid.cell_count)])
        """From each cell to the goal, if there were no walls."""
        places = integer_points(grid.centres)
        self.places = places - places[goal]

    def shared_out(self, count: int, winner: int, winding: int, rng: Rng) -> tuple[NDArray[np.intp], int]:
        """The owner of each cell, and how many steps the winner's slice was drawn out to take in the goal.

        Each owner's cells are in one piece. `winding` is how far the borders swing, from 0 to 100.
        """
        bearings, farthest = self._bearings(winding, rng), max(int(self.steps.max()), 1)
        # Near the goal the slices are equally wide, so that each has room to wind. Further out they are equally large.
        outward = np.minimum(3 * self.steps // 2, farthest)
        overall = _shares(bearings, np.zeros_like(self.steps))
        share = (overall * outward + _shares(bearings, self.steps // 2) * (farthest - outward)) // farthest
        period = max(10, farthest * (35 + rng.below(25)) // 100)
        wave = np.abs(2 * ((self.steps + rng.below(period)) % period) - period) * 2 - period
        share += share * (_WHOLE - share) // _WHOLE * wave * winding // (150 * period)
        slices = np.clip(share * count // _WHOLE, 0, count - 1).tolist()

        own = set(self._largest_pieces(slices).get(winner, []))
        nearest = next((cell for cell in self.toward_goal if cell in own), self.goal)
        approach = way_back(self.toward_goal, nearest)
        slices = [-1 if owner == winner and cell not in own else owner for cell, owner in enumerate(slices)]
        for cell in approach:
            slices[cell] = winner
        kept = [cell for owner, piece in self._largest_pieces(slices).items() if owner >= 0 for cell in piece]
        for cell, earlier in spread(self.neighbours, kept).items():
            slices[cell] = slices[earlier]
        return np.array(slices), len(approach) - 1

    def _bearings(self, winding: int, rng: Rng) -> NDArray[np.int64]:
        """Whole numbers that grow with the angle round the goal, starting from the side with fewest cells."""
        ahead = self.places.sum(axis=0) // len(self.places)
        if np.abs(ahead).sum() < 2 * UNIT:
            ahead = np.array([rng.below(2 * UNIT) - UNIT, rng.choice([-UNIT, UNIT])])
        noise = np.frombuffer(rng.block(self.places.size), "<u4").reshape(-1, 2) % (2 * _FRAY + 1)
        # Near the goal the slices are too thin to fray.
        frayed = self.places + (noise.astype(np.int64) - _FRAY) * np.minimum(self.steps, 15)[:, None] * winding // 1500
        along, aside = frayed @ ahead, frayed @ (-ahead[1], ahead[0])
        turn = _QUARTER_TURN - _QUARTER_TURN * along // np.maximum(np.abs(along) + np.abs(aside), 1)
        return np.asarray(np.where(aside < 0, -turn, turn))

    def _largest_pieces(self, owners: Sequence[int]) -> dict[int, list[int]]:
        largest: dict[int, list[int]] = {}
        seen: set[int] = set()
        for first, owner in enumerate(owners):
            if first in seen:
                continue
            piece = [first]
            seen.add(first)
            for cell in piece:
                fresh = [other for other in self.neighbours[cell] if owners[other] == owner and other not in seen]
                seen.update(fresh)
                piece += fresh
            largest[owner] = max(largest.get(owner, []), piece, key=len)
        return largest


def _shares(values: NDArray[np.int64], groups: NDArray[np.int64]) -> NDArray[np.int64]:
    """Where each value ranks in its group, from 0 to `_WHOLE`."""
    sizes = np.bincount(groups)
    ranks = np.argsort(np.lexsort((values, groups))) - (np.cumsum(sizes) - sizes)[groups]
    return np.asarray((2 * ranks + 1) * _WHOLE // (2 * sizes[groups]))
