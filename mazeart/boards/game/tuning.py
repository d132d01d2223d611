"""--minutes: the length and the events that make a game last as long as was asked."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mazeart.boards.game.analysis import EndlessGameError
from mazeart.boards.game.spec import BareGame, GameSpec
from mazeart.core.errors import InputError
from mazeart.words import Phrase

PREFERRED_LENGTH = 60
LONGEST_TUNED = 200

# Tries are timed roughly, so the tolerance is a little under 5%.
_TOLERANCE, _CLOSE_ENOUGH = 0.0485, 0.015
_HALVINGS, _TRIES, _TRIES_AT_AN_END = 8, 40, 7
# About two seconds of analysis, which only a file that makes games last for days comes near.
_MOST_TURNS_FOLLOWED = 60_000

Setting = tuple[int, float]
"""A length and a harshness."""


def tune(spec: GameSpec, minutes: float, shortest: int, longest: int, cure: Phrase) -> BareGame:
    """A board within 5% of `minutes`. `cure` names the options that would change what can be reached."""
    tuner = _Tuner(spec, minutes)
    ladders = _ladders(shortest, longest, spec.has_harshness)
    for ladder in ladders:
        tuner.climb(ladder)
        if tuner.is_within(_TOLERANCE):
            return tuner.best()
    quickest, slowest = tuner.sample(ladders[0][0]), tuner.sample(ladders[-1][-1])
    if tuner.is_within(_TOLERANCE):
        return tuner.best()
    if not tuner.times:
        # Nothing could be played at all, and the plainest try says why.
        spec.game(min(max(shortest, PREFERRED_LENGTH), longest))
    # A freak deal is not a time to promise: the range is what ordinary tries at each end give.
    low = quickest[len(quickest) // 3] if quickest else min(tuner.times)
    high = slowest[-1 - len(slowest) // 3] if slowest else max(tuner.times)
    raise _out_of_reach(minutes, min(low, high), max(low, high), tuner.times, spec, cure)


def _ladders(shortest: int, longest: int, has_harshness: bool) -> list[list[Setting]]:
    """Settings from the quickest game to the slowest: first those on a road of the preferred length, then the rest."""

    def ladder(*corners: Setting) -> list[Setting]:
        rungs = []
        held = [(min(max(length, shortest), longest), harshness * has_harshness) for length, harshness in corners]
        for (length, harshness), (to_length, to_harshness) in pairwise(held):
            count = max(to_length - length, round(20 * (to_harshness - harshness)), 1)
            rungs += [
                (length + (to_length - length) * step // count, harshness + (to_harshness - harshness) * step / count)
                for step in range(count + 1)
            ]
        return list(dict.fromkeys(rungs))

    preferred = ladder((0, -1), (16, -0.3), (24, 0), (48, 0), (PREFERRED_LENGTH, 0.25), (PREFERRED_LENGTH, 1))
    if longest <= max(shortest, PREFERRED_LENGTH):
        return [preferred]
    return [preferred, ladder((PREFERRED_LENGTH, 0.6), (longest, 0.6), (longest, 1))]


class _Tuner:
    def __init__(self, spec: GameSpec, minutes: float) -> None:
        self.spec, self.minutes = spec, minutes
        self.tried: dict[tuple[Setting, int], float | None] = {}
        self.nearest: tuple[Setting, int] = ((0, 0), 0)
        self.miss = math.inf
        self.turns_followed = 0

    @property
    def times(self) -> list[float]:
        return sorted(time for time in self.tried.values() if time is not None)

    def is_within(self, tolerance: float) -> bool:
        return self.miss < tolerance

    def best(self) -> BareGame:
        setting, number = self.nearest
        return self.spec.game(*setting, number)

    def time(self, setting: Setting, number: int = 0) -> float | None:
        """The minutes of one try, or None if it cannot be played."""
        key = setting, number * self.spec.has_choices
        if key not in self.tried and self.turns_followed < _MOST_TURNS_FOLLOWED:
            try:
                game = self.spec.game(*setting, key[1], rough=True)
            except EndlessGameError:
                raise
            except InputError:
                self.tried[key] = None
                return None
            self.tried[key] = game.analysis.minutes
            self.turns_followed += len(game.analysis.duration.playing)
            if (miss := abs(game.analysis.minutes / self.minutes - 1)) < self.miss:
                self.nearest, self.miss = key, miss
        return self.tried.get(key)

    def climb(self, ladder: Sequence[Setting]) -> None:
        """Halves its way to the right rung, then deals again and again, stepping towards the time."""
        low, high = 0, len(ladder) - 1
        for _ in range(_HALVINGS):
            middle = (low + high) // 2
            low, high = (
                (min(middle + 1, high), high) if (self.time(ladder[middle]) or 0) < self.minutes else (low, middle)
            )
        rung = low
        for number in range(2 * _TRIES):
            # More tries only where they may yet save the longer road, or a refusal.
            if number == _TRIES and (self.is_within(_TOLERANCE) or not self.is_within(2 * _TOLERANCE)):
                break
            # The rows' own order is worth more than the last few per cent.
            if self.is_within(_CLOSE_ENOUGH if number < 5 or self.spec.dealt else _TOLERANCE):
                return
            error = math.log(self.minutes) - math.log(self.time(ladder[rung], number) or self.minutes / 1.1)
            step = math.copysign(min(1 + abs(error) * 12, 6), error)
            beyond = not 0 <= rung + step < len(ladder) and abs(error) > 0.5
            if beyond and number >= _TRIES_AT_AN_END and self.spec.dealt:
                return
            rung = min(max(rung + int(step), 0), len(ladder) - 1)
        if not self.spec.has_choices:
            for near in ladder[max(low - 8, 0) : low + 8]:
                self.time(near)

    def sample(self, setting: Setting) -> list[float]:
        return sorted({time for number in range(_TRIES_AT_AN_END) if (time := self.time(setting, number))})


def _out_of_reach(
    minutes: float, low: float, high: float, times: list[float], spec: GameSpec, cure: Phrase
) -> InputError:
    if spec.events and not spec.dealt and minutes > low:
        cure = Phrase("game.add_fill")
    first, last = _figure(low), _figure(high)
    reach = first if first == last else Phrase("game.range", first=first, last=last)
    facts = {"minutes": minutes, "players": spec.rules.players, "reach": reach, "cure": cure}
    if low <= minutes <= high:
        below, above = max(time for time in times if time <= minutes), min(time for time in times if time >= minutes)
        return InputError("game.minutes_between_steps", "minutes", below=_figure(below), above=_figure(above), **facts)
    return InputError("game.minutes_out_of_reach", "minutes", **facts)


def _figure(minutes: float) -> str:
    """Exact enough that asking for it succeeds."""
    return f"{minutes:.0f}" if minutes >= 30 else f"{minutes:.1f}" if minutes >= 3 else f"{minutes:.3g}"
