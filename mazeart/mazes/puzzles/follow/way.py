"""A winding way of an exact length, and the passages round it."""

from collections.abc import Iterable, Iterator

from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends

Neighbours = list[list[int]]
# The most cells that one change adds to a way or takes from it.
_DETOUR = 7
_CHANGES_A_CELL, _LEAST_CHANGES = 40, 1500
_ENDS_TRIED = 12


def neighbours_of(count: int, links: Iterable[Iterable[int]]) -> Neighbours:
    around: Neighbours = [[] for _ in range(count)]
    for one, other in links:
        around[one].append(other)
        around[other].append(one)
    return around


def depths_from(around: Neighbours, source: int) -> dict[int, int]:
    """The nearest cells first."""
    depths, queue = {source: 0}, [source]
    for cell in queue:
        for other in around[cell]:
            if other not in depths:
                depths[other] = depths[cell] + 1
                queue.append(other)
    return depths


def moved_exits(grid: Grid, around: Neighbours, ends: Ends, suitable: set[int]) -> Iterator[Ends]:
    """With the exit in another of these cells: near its place, and facing the same way if it can."""
    if ends.exit:
        (x, y), cells = ends.exit.outward, suitable & set(grid.rim.tolist()) - {ends.start, ends.goal}
        near = [cell for cell in depths_from(around, ends.goal) if cell in cells][:_ENDS_TRIED]
        gaps = [grid.gap(cell, (x, y)) for cell in near]
        for gap in sorted(gaps, key=lambda gap: gap.outward[0] * x + gap.outward[1] * y < 0.3)[:2]:
            yield ends._replace(goal=gap.cell, exit=gap)


def winding_way(around: Neighbours, depths: dict[int, int], goal: int, length: int, rng: Rng) -> list[int]:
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


def _change(around: Neighbours, way: list[int], taken: set[int], length: int, rng: Rng) -> None:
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


def side_passages(
    count: int, links: list[tuple[int, int]], way: list[int], doors: float, rng: Rng
) -> set[tuple[int, int]]:
    """Each patch of cells beside the way is a small maze with loops. It opens on to the way where it first and last
    touches it, and at the share `doors` of the cells between. Empty if that gives no second way."""
    places = {cell: place for place, cell in enumerate(way)}
    patches = list(range(count))

    def patch(cell: int) -> int:
        while patches[cell] != cell:
            patches[cell] = patches[patches[cell]]
            cell = patches[cell]
        return cell

    shuffled, dug = rng.shuffled(links), set()
    for one, other in shuffled:
        if one not in places and other not in places and (patch(one) != patch(other) or rng.below(5) == 0):
            patches[patch(one)] = patch(other)
            dug.add((one, other))
    touching: dict[int, dict[int, tuple[int, int]]] = {}
    for link in shuffled:
        on, off = link if link[0] in places else link[::-1]
        if on in places and off not in places:
            touching.setdefault(patch(off), {})[places[on]] = link
    for beside in touching.values():
        outer = min(beside), max(beside)
        dug |= {link for place, link in beside.items() if place in outer or rng.random() < doors}
    return dug if any(len(beside) > 1 for beside in touching.values()) else set()
