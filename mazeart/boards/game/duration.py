"""How many turns one player takes, and what follows from that for a table of players."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.game.chain import Rolls

Floats = NDArray[np.float64]

_NEGLIGIBLE = 1e-10
# Leaving out this share of games, the longest, changes the minutes by a tenth of a per cent at most.
_ROUGHLY_NEGLIGIBLE = 5e-4
_TURNS_BETWEEN_CHECKS = 16
# In moves followed, which is about three seconds. A turn costs as much as _OVERHEAD moves before it follows any.
_MOST_WORK, _OVERHEAD = 1_000_000_000, 6_000


@dataclass(frozen=True, eq=False)
class Duration:
    playing: Floats
    """The chance of not having finished after 0, 1, 2 ... turns."""
    hazard: float
    """The chance of finishing in each turn past the end of `playing`, where it no longer changes."""

    def still_playing(self, turns: NDArray[np.int64]) -> Floats:
        last = len(self.playing) - 1
        return np.asarray(self.playing[np.minimum(turns, last)] * (1 - self.hazard) ** np.maximum(turns - last, 0))

    def percentile(self, share: float) -> int:
        """The fewest turns within which this share of games is over."""
        left = 1 - share + 1e-12
        if self.playing[-1] <= left:
            return int(np.argmax(self.playing <= left))
        return len(self.playing) - 1 + math.ceil(math.log(left / self.playing[-1]) / math.log1p(-self.hazard))

    def turns_taken(self, players: int) -> list[float]:
        """For each seat, the turns that it can expect to take before anyone finishes."""
        before, after, weights = self._rounds(players)
        return [float(np.sum(weights * after**seat * before ** (players - seat))) for seat in range(players)]

    def seat_wins(self, players: int) -> list[float]:
        before, after, weights = self._rounds(players)
        finishes = weights * np.append((before - after)[:-1], before[-1] * self.hazard)
        return [float(np.sum(finishes * after**seat * before ** (players - 1 - seat))) for seat in range(players)]

    def _rounds(self, players: int) -> tuple[Floats, Floats, Floats]:
        """Who is still playing before and after each round. The last is weighted to stand for all later ones."""
        weights = np.ones(len(self.playing))
        if self.hazard < 1:
            weights[-1] = -1 / math.expm1(players * math.log1p(-self.hazard))
        return self.playing, np.append(self.playing[1:], self.playing[-1] * (1 - self.hazard)), weights


def duration_of(rolls: Rolls, goal: int, count: int, rough: bool = False) -> Duration | None:
    """Follows the odds turn by turn, until the game is surely over or its tail is geometric.

    None means that neither happened in any reasonable time.
    """
    pawn = _Pawn(rolls, goal, count)
    playing, spread, hazard = [1.0], pawn.spread(), 0.0
    while pawn.work < _MOST_WORK:
        finished = pawn.take_turn()
        playing.append(pawn.playing())
        if playing[-1] < (_ROUGHLY_NEGLIGIBLE if rough else _NEGLIGIBLE):
            return Duration(np.array(playing), 1.0)
        if pawn.turn % _TURNS_BETWEEN_CHECKS < 2:
            # Two turns running, so that a game which goes round in a fixed number of turns is not taken for steady.
            earlier, spread = spread, pawn.spread() / playing[-1]
            before, hazard = hazard, finished / playing[-2]
            steady = abs(hazard - before) < _NEGLIGIBLE * hazard and np.abs(spread - earlier).sum() < 1e-12
            if steady and pawn.turn % _TURNS_BETWEEN_CHECKS:
                return Duration(np.array(playing), hazard)
    return None


class _Pawn:
    """The odds of where one pawn is, as its turns go by."""

    def __init__(self, rolls: Rolls, goal: int, count: int) -> None:
        rolls = rolls.among(np.argsort(rolls.origin, kind="stable"))
        self.goal, self.count, self.turn, self.work = goal, count, 0, 0
        self.origin, self.odds = rolls.origin, rolls.odds
        self.first_roll = np.searchsorted(rolls.origin, np.arange(count + 1)).tolist()
        # A roll ends on a square, or in one of the places after them: first each again, then each length of each skip.
        unusual = rolls.turns != 1
        kinds, which = np.unique((rolls.turns * count + rolls.rests)[unusual], return_inverse=True)
        self.outcome, self.outcomes = rolls.rests.copy(), count + len(kinds)
        self.outcome[unusual] = count + which
        self.agains = kinds[kinds < count]
        self.delays, self.skips = np.divmod(kinds[kinds >= count], count)
        # Row t, counted round and round, holds the odds of being due to roll from each square after turn t.
        self.due = np.zeros((int(self.delays.max(initial=1)), count))
        self.due[0, 0] = 1
        self.due_totals = self.due.sum(axis=1)
        loops = rolls.among((rolls.turns == 0) & np.isin(rolls.origin, self.agains))
        balance = np.eye(len(self.agains))
        np.add.at(balance, tuple(np.searchsorted(self.agains, (loops.origin, loops.rests))), -loops.odds)
        self.extra_rolls = np.linalg.inv(balance)
        """From landing on each again, the rolls to expect from each of them before the turn ends."""

    def playing(self) -> float:
        return float(self.due_totals.sum())

    def spread(self) -> Floats:
        return np.roll(self.due, -self.turn, axis=0)

    def take_turn(self) -> float:
        """Returns the chance of finishing in it."""
        count, rows = self.count, len(self.due)
        now = self.turn % rows
        ends = self._roll(self.due[now])
        if len(self.agains):
            landed, again = ends[count : count + len(self.agains)], np.zeros(count)
            among = _likely(landed)
            again[self.agains] = landed[among] @ self.extra_rolls[among]
            self.work += self.extra_rolls[among].size // 16
            ends += self._roll(again)
        finished, ends[self.goal] = float(ends[self.goal]), 0
        self.due[now] = self.due_totals[now] = 0
        if len(self.skips):
            later, waiting = (now + self.delays) % rows, ends[count + len(self.agains) :]
            self.due[later, self.skips] += waiting
            self.due_totals += np.bincount(later, waiting, rows)
        self.turn += 1
        self.due[self.turn % rows] += ends[:count]
        self.due_totals[self.turn % rows] += ends[:count].sum()
        self.work += _OVERHEAD + 2 * count + 5 * len(self.skips)
        return finished

    def _roll(self, standing: Floats) -> Floats:
        squares = _likely(standing)
        rolls = slice(self.first_roll[squares.start], self.first_roll[squares.stop])
        self.work += rolls.stop - rolls.start
        ends = np.bincount(self.outcome[rolls], standing[self.origin[rolls]] * self.odds[rolls], self.outcomes)
        return ends.astype(np.float64, copy=False)


def _likely(odds: Floats) -> slice:
    """The stretch outside which the odds are too small to show in any figure."""
    (likely,) = (odds > 1e-30).nonzero()
    return slice(int(likely[0]), int(likely[-1]) + 1) if len(likely) else slice(0, 0)
