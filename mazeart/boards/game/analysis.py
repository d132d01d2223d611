"""How a board plays, worked out exactly from its Markov chain."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.game.chain import NOWHERE, Effects, Rolls, rolls_of, trapped
from mazeart.boards.game.duration import Duration, Floats, duration_of
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Rules, Track
from mazeart.core.errors import InputError
from mazeart.words import Phrase

_LONGEST_GAME = 100_000_000
_LEAST_STRETCH = 64


class EndlessGameError(InputError):
    """Slow to find out, and no other deal would mend it."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """Figures are rounded, so that their last digits do not depend on the machine."""

    mean_turns: float
    """For one player, as are the median and the 90th percentile."""
    median_turns: int
    p90_turns: int
    seat_wins: tuple[float, ...]
    minutes: float
    """Until the first player finishes."""
    minutes_to_last: float
    """Until everyone has finished, when those who finish leave the table."""
    landing: tuple[float, ...]
    """For each square, how many of one player's rolls end on it in a game. The goal counts once, however reached."""
    duration: Duration


def analyse(track: Track) -> Analysis:
    effects = {number: square.effect for number, square in enumerate(track.squares) if square.effect}
    return analyse_effects(Roads.of(track), effects, track.rules)


def analyse_effects(roads: Roads, effects: Effects, rules: Rules, rough: bool = False) -> Analysis:
    """Refuses a board on which a game may never end. `rough` is quicker, and good enough to compare boards."""
    rolls = rolls_of(roads, effects, rules)
    if stuck := trapped(rolls, roads.goal):
        raise _trap(stuck, rolls, roads, rules)
    taken = _rolls_from(rolls, roads)[rolls.origin] * rolls.odds
    mean = float(np.sum(taken * rolls.turns))
    duration = duration_of(rolls, roads.goal, len(roads), rough) if mean <= _LONGEST_GAME else None
    if duration is None:
        raise _endless(mean, rolls, roads)
    moved = rolls.landed != NOWHERE
    landing = np.bincount(rolls.landed[moved], taken[moved], len(roads)).astype(np.float64)
    landing[roads.goal] = 1
    minutes_a_turn = rules.turn_seconds / 60
    return Analysis(
        _rounded(mean, 8),
        duration.percentile(0.5),
        duration.percentile(0.9),
        tuple(_rounded(odds, 8) for odds in duration.seat_wins(rules.players)),
        _rounded(sum(duration.turns_taken(rules.players)) * minutes_a_turn, 4),
        _rounded(mean * rules.players * minutes_a_turn, 4),
        tuple(_rounded(times, 6) for times in landing.tolist()),
        duration,
    )


def _rounded(value: float, decimals: int) -> float:
    return round(float(f"{value:.10g}"), decimals) + 0.0


def _rolls_from(rolls: Rolls, roads: Roads) -> Floats:
    """How often a player can expect to roll from each square.

    The road is solved a stretch at a time, cut where no move leads back, so that a long one costs no more a square.
    """
    standing = np.array(sorted(set(rolls.origin.tolist()), key=roads.progress))
    index = np.full(len(roads), -1)
    index[standing] = np.arange(len(standing))
    unfinished = rolls.among(index[rolls.rests] >= 0)
    origin, target, odds = index[unfinished.origin], index[unfinished.rests], unfinished.odds
    times = np.zeros(len(roads))
    arrivals = np.zeros(len(standing))
    arrivals[0] = 1
    for first, end in _stretches(origin, target, len(standing)):
        leaving = (first <= origin) & (origin < end)
        within = leaving & (target < end)
        balance = np.eye(end - first)
        np.add.at(balance, (target[within] - first, origin[within] - first), -odds[within])
        try:
            # Odds so long that they round to nothing show as a failure, or as nonsense of either sign.
            times[standing[first:end]] = np.abs(np.linalg.solve(balance, arrivals[first:end]))
        except np.linalg.LinAlgError:
            return np.full(len(roads), 2.0 * _LONGEST_GAME)
        arrivals += np.bincount(target[leaving], (times[unfinished.origin] * odds)[leaving], len(standing))
    return times


def _stretches(origin: NDArray[np.intp], target: NDArray[np.intp], count: int) -> Iterator[tuple[int, int]]:
    furthest_back = np.arange(count)
    np.minimum.at(furthest_back, origin, target)
    cuts = np.flatnonzero(np.minimum.accumulate(furthest_back[::-1])[::-1] == np.arange(count))
    first = 0
    for cut in cuts.tolist():
        if cut - first >= _LEAST_STRETCH:
            yield first, cut
            first = cut
    yield first, count


def _trap(stuck: list[int], rolls: Rolls, roads: Roads, rules: Rules) -> InputError:
    # The trap is the furthest that a stuck pawn gets, and the squares past it that send it back.
    edge = max(roads.progress(square) for square in stuck)
    caught = rolls.among(np.isin(rolls.origin, stuck) & (rolls.landed != NOWHERE))
    wall = sorted({square for square in caught.landed.tolist() if roads.progress(square) > edge})
    if wall:
        return InputError("game.trapped_by_effects", squares=roads.named(stuck), wall=roads.named(wall))
    code = "game.trapped_by_dice" if rules.finish == "pass" else "game.trapped_by_finish"
    return InputError(code, squares=roads.named(stuck), dice=rules.dice_text)


def _endless(mean: float, rolls: Rolls, roads: Roads) -> InputError:
    turns = Phrase("game.about" if mean <= _LONGEST_GAME else "game.over", number=min(_LONGEST_GAME, mean))
    jumps = set(zip(rolls.landed.tolist(), rolls.rests.tolist(), strict=True))
    setbacks = sorted(at for at, to in jumps if at != NOWHERE and roads.progress(to) < roads.progress(at))
    if setbacks:
        return EndlessGameError("game.endless_setbacks", turns=turns, squares=roads.named(setbacks))
    return EndlessGameError("game.endless", turns=turns)
