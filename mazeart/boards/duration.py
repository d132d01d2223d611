"""How many turns one player takes, and what follows from that for a table of players."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.chain import Rolls

Floats = NDArray[np.float64]

_NEGLIGIBLE = 1e-10
_TURNS_BETWEEN_CHECKS = 16
# In moves followed, which is about three seconds. A turn costs as much as _OVERHEAD moves before it follows any.
_MOST_WORK, _OVERHEAD = 700_000_000, 1_200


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


def duration_of(rolls: Rolls, goal: int, count: int) -> Duration | None:
    """Follows the odds turn by turn, until the game is surely over or its tail is geometric.

    None means that neither happened in any reasonable time.
    """
    origin, target, odds = _turn_moves(rolls, count)
    states = int(max(count, target.max() + 1))
    standing = np.zeros(states)
    standing[0] = 1
    playing, spread, hazard = [1.0], standing, 0.0
    for turn in range(1, _MOST_WORK // (len(odds) + _OVERHEAD)):
        standing = np.bincount(target, standing[origin] * odds, states).astype(np.float64, copy=False)
        finished, standing[goal] = standing[goal], 0
        playing.append(float(standing.sum()))
        if playing[-1] < _NEGLIGIBLE:
            return Duration(np.array(playing), 1.0)
        if turn % _TURNS_BETWEEN_CHECKS < 2:
            # Two turns running, so that a game which goes round in a fixed number of turns is not taken for steady.
            earlier, spread = spread, standing / playing[-1]
            before, hazard = hazard, float(finished / playing[-2])
            steady = abs(hazard - before) < _NEGLIGIBLE * hazard and np.abs(spread - earlier).sum() < 1e-12
            if steady and turn % _TURNS_BETWEEN_CHECKS:
                return Duration(np.array(playing), hazard)
    return None


def _turn_moves(rolls: Rolls, count: int) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
    """One whole turn as moves between states: the squares, and after them one for each turn that a skip owes."""
    owed = np.zeros(count, np.intp)
    np.maximum.at(owed, rolls.rests, rolls.turns - 1)
    first_wait = count + np.cumsum(owed) - owed
    target = np.where(rolls.turns > 1, first_wait[rolls.rests], rolls.rests)
    waits = np.arange(count, count + owed.sum())
    released = waits + 1
    released[(first_wait + owed - 1 - count)[owed > 0]] = np.flatnonzero(owed)
    origin, target, odds = _through_extra_rolls(rolls, target, count + len(waits))
    return np.append(origin, waits), np.append(target, released), np.append(odds, np.ones(len(waits)))


def _through_extra_rolls(
    rolls: Rolls, target: NDArray[np.intp], states: int
) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
    """Replaces each roll that lands on `again` by all the ways in which that turn can end."""
    origin, odds, ends = rolls.origin, rolls.odds, rolls.turns > 0
    if ends.all():
        return origin, target, odds
    again = np.flatnonzero(np.bincount(target[~ends]))
    row = np.full(states, -1)
    row[again] = np.arange(len(again))
    inner, outer = (row[origin] >= 0) & ~ends, (row[origin] >= 0) & ends
    loops, exits = np.eye(len(again)), np.zeros((len(again), states))
    np.add.at(loops, (row[origin[inner]], row[target[inner]]), -odds[inner])
    np.add.at(exits, (row[origin[outer]], target[outer]), odds[outer])
    endings = np.linalg.solve(loops, exits)
    entering = np.flatnonzero(~ends)
    spread = odds[entering, None] * endings[row[target[entering]]]
    roll, ending = np.nonzero(spread > 1e-30)
    return (
        np.append(origin[ends], origin[entering[roll]]),
        np.append(target[ends], ending),
        np.append(odds[ends], spread[roll, ending]),
    )
