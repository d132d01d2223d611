"""The rules of play as a Markov chain: everything that one roll can lead to."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Rules

Effects = Mapping[int, Effect | None]
"""By square. None marks an event that is only words."""

NOWHERE = -1
"""Where a roll lands when it overshoots the goal and the finish is `exact`."""


class Rolls(NamedTuple):
    """One entry for each way that a roll can go."""

    origin: NDArray[np.intp]
    odds: NDArray[np.float64]
    landed: NDArray[np.intp]
    rests: NDArray[np.intp]
    """Where the pawn stands once the effect has applied."""
    turns: NDArray[np.intp]
    """The turns used up: none before another roll, and more than one for a skip."""

    def among(self, kept: NDArray[np.bool_] | NDArray[np.intp]) -> "Rolls":
        return Rolls(*(column[kept] for column in self))  # type: ignore[arg-type]


def dice_odds(rules: Rules) -> list[float]:
    """The chance of each total, from 0."""
    ways = np.ones(1, np.int64)
    for _ in range(rules.dice):
        ways = np.convolve(ways, [0] + [1] * rules.faces)
    return list((ways / ways.sum()).tolist())


def rolls_of(roads: Roads, effects: Effects, rules: Rules) -> Rolls:
    """The rolls from each square on which a pawn can come to stand."""
    count = len(roads)
    rests, turns, stops = np.arange(count), np.ones(count, np.intp), set()
    for square, effect in effects.items():
        if effect:
            rests[square] = square if effect.to is None else effect.to
            turns[square] = 0 if effect.kind == "again" else 1 + (effect.turns or 0)
            stops |= {square} if effect.kind == "stop" else set()
    totals, resting = dice_odds(rules), rests.tolist()
    found: list[tuple[int, int, float]] = []
    origins, seen = [0], {0, roads.goal}
    for origin in origins:
        for landed, odds in _walks(origin, roads, stops, totals, rules.finish):
            found.append((origin, landed, odds))
            if landed != NOWHERE and resting[landed] not in seen:
                seen.add(resting[landed])
                origins.append(resting[landed])
    starts, ends, chances = (np.array(column) for column in zip(*found, strict=True))
    moved = ends != NOWHERE
    return Rolls(starts, chances, ends, np.where(moved, rests[ends], starts), np.where(moved, turns[ends], 1))


def _walks(origin: int, roads: Roads, stops: set[int], totals: list[float], finish: str) -> Iterator[tuple[int, float]]:
    """Each square on which a walk from `origin` ends, with its chance."""
    goal, onward = roads.goal, roads.next
    walkers = {(origin, False): 1.0}
    for steps in range(1, len(totals)):
        moved: dict[tuple[int, bool], float] = {}
        for (square, bounced), share in walkers.items():
            if square == goal and finish != "bounce":
                yield goal if finish == "pass" else NOWHERE, share * sum(totals[steps:])
                continue
            bounced = bounced or square == goal
            choices = (roads.previous[square],) if bounced else onward[square]
            share /= len(choices)
            for entered in choices:
                if entered in stops:
                    yield entered, share * sum(totals[steps:])
                    continue
                if totals[steps]:
                    yield entered, share * totals[steps]
                moved[entered, bounced] = moved.get((entered, bounced), 0.0) + share
        walkers = moved


def trapped(rolls: Rolls, goal: int) -> list[int]:
    """The squares on which a pawn can stand and from which it never reaches the goal."""
    sources: dict[int, list[int]] = {}
    for origin, rests in zip(rolls.origin.tolist(), rolls.rests.tolist(), strict=True):
        sources.setdefault(rests, []).append(origin)
    free, waiting = {goal}, [goal]
    while waiting:
        for origin in sources.get(waiting.pop(), ()):
            if origin not in free:
                free.add(origin)
                waiting.append(origin)
    return sorted(set(rolls.origin.tolist()) - free)
