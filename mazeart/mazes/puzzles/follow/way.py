"""A winding way of an exact length."""

from collections.abc import Iterator

from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.puzzles.neighbours import Neighbours, spread

# The most cells that one change adds to a way or takes from it.
_DETOUR = 7
_CHANGES_A_CELL, _LEAST_CHANGES = 40, 1500
_ENDS_TRIED = 12


def moved_exits(grid: Grid, around: Neighbours, ends: Ends, suitable: set[int]) -> Iterator[Ends]:
    """With the exit in another of these cells: near its place, and facing the same way if it can."""
    if ends.exit:
        (x, y), cells = ends.exit.outward, suitable & set(grid.rim.tolist()) - {ends.start, ends.goal}
        near = [cell for cell in spread(around, [ends.goal]) if cell in cells][:_ENDS_TRIED]
        gaps = [grid.gap(cell, (x, y)) for cell in near]
        for gap in sorted(gaps, key=lambda gap: gap.outward[0] * x + gap.outward[1] * y < 0.3)[:2]:
            yield ends._replace(goal=gap.cell, exit=gap)


def winding_way(around: list[list[int]], depths: dict[int, int], goal: int, length: int, rng: Rng) -> list[int]:
    """A shortest way, changed a stretch at a time. It is `length` cells long, or else as near as it came."""
    way = [goal]
    while depths[way[-1]]:
        way.append(rng.choice([cell for cell in around[way[-1]] if depths[cell] < depths[way[-1]]]))
    way.reverse()
    taken, best, best_score = set(way), list(way), (-abs(len(way) - length), 0)
    changes = max(_CHANGES_A_CELL * length, _LEAST_CHANGES)
    rest = 0
    for change in range(changes):
        _change(around, way, taken, length, rng)
        # Scoring reads the whole way, so it is done only now and then.
        if change >= rest and -abs(len(way) - length) >= best_score[0]:
            rest = change + length // 2 * (len(way) == length or length > 100)
            choices = sum(any(other not in taken for other in around[cell]) for cell in way)
            if (score := (-abs(len(way) - length), choices)) >= best_score:
                best, best_score = list(way), score
    return best


def _change(around: list[list[int]], way: list[int], taken: set[int], length: int, rng: Rng) -> None:
    """Wanders off the way, and keeps the detour if it comes back nearby."""
    here = rng.below(len(way))
    detour: list[int] = []
    cell = rng.choice(around[way[here]])
    while cell not in taken:
        detour.append(cell)
        onward = [other for other in around[cell] if other != way[here] and other not in detour]
        if not onward or len(detour) > _DETOUR:
            return
        cell = rng.choice(onward)
    low = max(here - _DETOUR, 0)
    if cell not in (nearby := way[low : here + _DETOUR + 1]):
        return
    there = low + nearby.index(cell)
    stretch = slice(min(here, there) + 1, max(here, there))
    if abs(len(way) + len(detour) - len(way[stretch]) - length) <= max(abs(len(way) - length), 2):
        taken.difference_update(way[stretch])
        taken.update(detour)
        way[stretch] = detour if here < there else detour[::-1]
