"""The start and the goal where the user asks for them."""

from math import ceil
from typing import Any

import numpy as np

from mazeart.core.errors import InputError
from mazeart.drawing.paths import Points
from mazeart.grids.arrays import length
from mazeart.grids.base import OUTSIDE, Gap, Grid, Indices
from mazeart.mazes.generate.ends import Ends, innermost
from mazeart.mazes.places import SHARES, Position, Share, across_from, check_on_grid
from mazeart.words import OptionName

_CANDIDATES = 12
# An opening that faces the right way is worth going this many cells further for.
_FACING = 2.0
# A point with no centre this near lies outside the maze.
_REACH = 0.85
# Widening a letter may put a cell's centre this far outside it.
_OFF_LETTER = 0.1

End = tuple[int, Gap | None]


def chosen_ends(grid: Grid, start: str | Position | None, goal: str | Position | None) -> Ends | None:
    """One given alone puts the other across the grid from it."""
    asked = {name: place for name, place in (("start", start), ("goal", goal)) if place}
    if not asked:
        return None
    grid = grid.open_all_round()
    found = {
        name: _at_cell(grid, place, name) if isinstance(place, Position) else _at(grid, SHARES[place])
        for name, place in asked.items()
    }
    if len(asked) == 1:
        (place,), ((taken, _),) = asked.values(), found.values()
        far = across_from(_share_of(grid, taken), True) if isinstance(place, Position) else across_from(SHARES[place])
        found["goal" if start else "start"] = _at(grid, far, taken)
    (first, entrance), (last, exit) = found["start"], found["goal"]
    if first == last and grid.cell_count > 1:
        raise InputError("mazes.same_cell", "goal", **_size(grid))
    return Ends(first, last, entrance, exit)


def ends_in_letters(grid: Grid, first: Any, last: Any, backwards: bool) -> Ends:
    """In at the top of one and out at the foot of the other. They are regions of an outline one unit wide."""
    import shapely

    places = shapely.points(grid.centres_of(grid.rim) / grid.extent[0])

    def end_in(letter: Any, heading: int, taken: int) -> End:
        free = grid.rim != taken if len(grid.rim) > 1 else np.ones(1, np.bool_)
        off = shapely.distance(letter, places[free]) * grid.extent[0]
        toward = np.array([-heading if backwards else heading, heading], np.float64)
        corners = np.reshape(letter.bounds, (2, 2)) * grid.extent[0]
        target = np.where(toward > 0, corners[1], corners[0])
        return _nearest(grid, grid.rim[free][off <= off.min() + _OFF_LETTER], target, toward)

    start, entrance = end_in(first, -1, OUTSIDE)
    goal, exit = end_in(last, 1, start)
    return Ends(start, goal, entrance, exit)


def _at(grid: Grid, share: Share, taken: int = OUTSIDE) -> End:
    if share == SHARES["centre"]:
        return innermost(grid, taken), None
    cells = grid.rim[grid.rim != taken] if len(grid.rim) > 1 else grid.rim
    return _nearest(grid, cells, np.multiply(share, grid.extent), np.subtract(share, 0.5) * 2)


def _nearest(grid: Grid, cells: Indices, target: Points, toward: Points) -> End:
    # A corner opens upward or downward, where the page has room for a marker.
    toward = toward * (0.5, 1) / length(toward * (0.5, 1))
    nearest = cells[np.argsort(length(grid.centres_of(cells) - target).round(4), kind="stable")[:_CANDIDATES]]
    gaps = [grid.gap(cell, (toward[0], toward[1])) for cell in nearest.tolist()]
    gap = min(gaps, key=lambda gap: round(float(length(gap.middle - target) - _FACING * toward @ gap.outward), 4))
    return gap.cell, gap


def _at_cell(grid: Grid, place: Position, name: str) -> End:
    size = _size(grid)
    check_on_grid(place, name, **size)
    if squares := grid.lattice:
        cell = place.row * squares.width + place.column
    elif grid.rows is not None:
        cell = int(grid.rows[place.row, place.column])
    else:
        distances = length(grid.centres - np.add(place, 0.5)).round(4)
        cell = int(distances.argmin())
        if distances[cell] > _REACH:
            nearest = str(Position(*grid.centres[cell].astype(int).tolist()))
            raise InputError("mazes.off_the_shape", name, name=OptionName(name, str(place)), nearest=nearest, **size)
    x, y = _share_of(grid, cell)
    return cell, grid.gap(cell, (x - 0.5, 1.5 * (y - 0.5))) if cell in grid.rim else None


def _size(grid: Grid) -> dict[str, int]:
    """A grid without rows is ruled into squares of one corridor."""
    if grid.lattice or grid.rows is None:
        return {"columns": ceil(grid.extent[0] - 1e-3), "rows": ceil(grid.extent[1] - 1e-3)}
    return {"columns": grid.rows.shape[1], "rows": grid.rows.shape[0]}


def _share_of(grid: Grid, cell: int) -> Share:
    x, y = (grid.centres_of(np.array([cell], np.int32))[0] / grid.extent).tolist()
    return x, y
