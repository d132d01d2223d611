"""The rules of play as a Markov chain: everything that one roll can lead to."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.game.actions import effect_of
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Rules
from mazeart.core.errors import blaming

Effects = Mapping[int, Effect | None]
"""By square. None marks an event that is only words."""

NOWHERE = -1
"""Where a roll lands when it is a 0, or overshoots the goal and the finish is `exact`."""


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
        ways = np.convolve(ways, np.bincount(rules.numbers))
    return list((ways / ways.sum()).tolist())


def rolls_of(roads: Roads, effects: Effects, rules: Rules) -> Rolls:
    """The rolls from each square on which a pawn can come to stand."""
    outcomes = [[(square, 1, 1.0)] for square in range(len(roads))]
    for square, effect in effects.items():
        if effect:
            possible = drawn_on(square, roads, rules) if effect.kind == "card" else [(effect, 1.0)]
            outcomes[square] = [(*_outcome(each, square), odds) for each, odds in possible]
    stops = {square for square, effect in effects.items() if effect and effect.kind == "stop"}
    totals = dice_odds(rules)
    found: list[tuple[int, float, int, int, int]] = []
    origins, seen = [0], {0, roads.goal}
    for origin in origins:
        for landed, odds in _walks(origin, roads, stops, totals, rules.finish):
            for rests, turns, share in outcomes[landed] if landed != NOWHERE else [(origin, 1, 1.0)]:
                found.append((origin, odds * share, landed, rests, turns))
                if rests not in seen:
                    seen.add(rests)
                    origins.append(rests)
    return Rolls(*(np.array(column) for column in zip(*found, strict=True)))


def _outcome(effect: Effect | None, square: int) -> tuple[int, int]:
    """Where the pawn rests, and the turns used up."""
    if effect is None:
        return square, 1
    return square if effect.to is None else effect.to, 0 if effect.kind == "again" else 1 + (effect.turns or 0)


def drawn_on(square: int, roads: Roads, rules: Rules) -> Iterator[tuple[Effect | None, float]]:
    """What the cards do on this square. One that names the square itself leaves the pawn there."""
    for draw in rules.draws:
        with blaming(draw.cell):
            acts = draw.action and draw.action.target != roads.labels[square]
            effect = effect_of(draw.action, square, roads) if draw.action and acts else None
        yield effect, draw.odds


def _walks(origin: int, roads: Roads, stops: set[int], totals: list[float], finish: str) -> Iterator[tuple[int, float]]:
    """Each square on which a walk from `origin` ends, with its chance."""
    goal, onward = roads.goal, roads.next
    walkers = {(origin, False): 1.0}
    if totals[0]:
        yield NOWHERE, totals[0]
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
