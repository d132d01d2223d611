"""Levels whose measured effort rises, joined by stairs."""

from collections.abc import Callable
from dataclasses import replace

from mazeart.levels.model import Level, LevelObject
from mazeart.levels.request import NoRoomError

# The middle one of a few is taken, since a lucky level would leave the next ones nothing to beat.
_SAMPLES, _TRIES, _MOST_TRIES = 3, 8, 40
# A level of more tiles than this comes out much the same each time.
_STEADY_TILES = 40_000


def campaign(count: int, attempt: Callable[[int, int], Level]) -> list[Level]:
    """`attempt` makes a level from its number and that of the try."""
    by_effort: dict[float, Level] = {}
    for number in range(1, count + 1):
        level = _next_level(number, by_effort, attempt)
        by_effort[level.stats.effort] = level
    # Where no try beat the level before, they change places.
    levels = [by_effort[effort] for effort in sorted(by_effort)]
    return [_with_stairs(level, number, count) for number, level in enumerate(levels, 1)]


def _next_level(number: int, earlier: dict[float, Level], attempt: Callable[[int, int], Level]) -> Level:
    found: dict[float, Level] = {}
    to_beat, failures = max(earlier, default=-1.0), []
    for turn in range(_MOST_TRIES):
        try:
            level = attempt(number, turn)
        except NoRoomError as error:
            failures.append(error)
            if not found and len(failures) == _SAMPLES:
                raise
            continue
        if level.stats.effort not in earlier:
            found[level.stats.effort] = level
        efforts, is_steady = sorted(found), level.walls.size > _STEADY_TILES
        harder = [effort for effort in efforts[(len(efforts) - 1) // 2 :] if effort > to_beat]
        if harder and (is_steady or turn + 1 >= _SAMPLES):
            return found[harder[0]]
        if efforts and (is_steady or turn + 1 >= _TRIES):
            return found[efforts[-1]]
    raise NoRoomError("levels", number - 1)


def _with_stairs(level: Level, number: int, count: int) -> Level:
    up = [LevelObject("stairs", level.start, kind="up", to=number - 1)] * (number > 1)
    down = [LevelObject("stairs", level.goal, kind="down", to=number + 1)] * (number < count)
    return replace(level, objects=(*level.objects, *up, *down))
