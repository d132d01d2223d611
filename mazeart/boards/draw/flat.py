"""A whole floor in flat colours, with no text."""

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.game.track import Track
from mazeart.boards.plan.model import Plan
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Group, Item, Shape
from mazeart.themes.board import BoardLook


def draw_flat_floor(track: Track, plan: Plan, look: BoardLook) -> list[Item]:
    floor, layout = plan.floor, plan.layout
    assert floor and layout.floor
    columns, rows = layout.floor
    side = floor.width / columns
    tiles = np.array([place.tile for place in layout.places])
    road = np.zeros((rows, columns), bool)
    road[tiles[:, 1], tiles[:, 0]] = True

    def patch(left: int, top: int, right: int, bottom: int, colour: str) -> Shape:
        box = Box(
            floor.left + left * side, floor.top + top * side, floor.left + right * side, floor.top + bottom * side
        )
        return Shape(Path.rectangle(box), colour)

    # The rectangles overlap, so that every shared side and corner lies inside one and no viewer shows a seam.
    boxes = [(left, row, right, row + 1) for row, left, right in _runs(road)]
    boxes += [(left, row, right, row + 2) for row, left, right in _runs(road[1:] & road[:-1])]
    ends = [(tiles[0].tolist(), look.start), (tiles[track.goal].tolist(), look.goal)]
    if look.in_outline:
        way = Path.join(patch(*box, WHITE).path for box in boxes)
        start, goal = (layout.places[number].centre for number in (0, track.goal))
        marks = Path.join([Path.ellipse(*start, 0.3 * side), Path.star(*goal, 0.38 * side)])
        line = min(max(side / 12, 0.3), side / 5, 0.8)
        return [
            Group([Shape(way, None, look.ink, 2 * line), Shape(way, WHITE)], layer="road"),
            Group([Shape(marks, None, look.ink, line)], layer="ends"),
        ]
    return [
        Group([Shape(Path.rectangle(floor), look.background)], layer="walls"),
        Group([patch(*box, look.squares[0]) for box in boxes], layer="road"),
        Group([patch(x, y, x + 1, y + 1, colour) for (x, y), colour in ends], layer="ends"),
    ]


def _runs(cells: NDArray[np.bool_]) -> list[tuple[int, int, int]]:
    """The row, first column and end of each level run."""
    rows, columns = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
    return list(zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True))
