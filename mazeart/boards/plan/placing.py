"""A layout of square tiles, and a finished layout moved to another area."""

import numpy as np

from mazeart.boards.layout.middle_line import Seams
from mazeart.boards.layout.model import BoardLayout, Place
from mazeart.core.units import Box

_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def shown_tiles(tiles: list[tuple[int, int]], floor: tuple[int, int], whole: bool) -> Box:
    """In columns and rows: the whole floor, or the part that the road covers."""
    if whole:
        return Box(0, 0, *floor)
    return Box(*np.min(tiles, axis=0).tolist(), *(np.max(tiles, axis=0) + 1).tolist())


def tile_layout(
    name: str, tiles: list[tuple[int, int]], floor: tuple[int, int], shown: Box, area: Box, seams: Seams
) -> tuple[BoardLayout, Box]:
    """The tiles as large as the area allows, and where the shown part lies."""
    largest = int(100 * min(area.width / shown.width, area.height / shown.height)) / 100

    def seams_crossed(side: float) -> float:
        return sum(crossed for crossed, _ in origins(side))

    def origins(side: float) -> list[tuple[float, float]]:
        return [
            _origin(area[axis], area[axis + 2], side, shown[axis + 2] - shown[axis], seams[axis]) for axis in (0, 1)
        ]

    # Slightly smaller tiles may let every seam run between them.
    side = min((round(largest * (1 - step / 400), 2) for step in range(41 if any(seams) else 1)), key=seams_crossed)
    side = max(side, 0.01)
    (_, left), (_, top) = origins(side)
    corners = (np.array(tiles)[:, None] - shown[:2] + _CORNERS) * side + (left, top)
    centres = corners.mean(axis=1).round(2).tolist()
    places = tuple(Place((x, y), box, tile) for (x, y), box, tile in zip(centres, corners.round(2), tiles, strict=True))
    covered = Box(left, top, left + shown.width * side, top + shown.height * side)
    return BoardLayout(name, places, side, area, floor), covered


def _origin(low: float, high: float, side: float, count: float, seams: tuple[float, ...]) -> tuple[float, float]:
    """How deep the seams cut into tiles, and where the first tile begins: near the middle, but in step with them."""
    middle = (low + high - count * side) / 2
    in_step = [seam - side * round((seam - middle) / side) for seam in seams]

    def depth(origin: float) -> float:
        shares = [abs((seam - origin) / side - round((seam - origin) / side)) for seam in seams]
        return sum(1 + share for share in shares if share > 0.03)

    best = min(
        (origin for origin in [*in_step, middle] if abs(origin - middle) <= middle - low + 1e-9),
        key=depth,
        default=middle,
    )
    return depth(best), round(best, 2)


def moved(layout: BoardLayout, area: Box) -> BoardLayout:
    old = layout.area
    if np.allclose(old, area, rtol=0, atol=0.011):
        return layout
    scale = min(area.width / old.width, area.height / old.height)
    shift = np.array(area.centre) - np.array(old.centre) * scale
    places = tuple(
        Place(
            tuple((np.array(place.centre) * scale + shift).round(2).tolist()), (place.outline * scale + shift).round(2)
        )
        for place in layout.places
    )
    half = np.array([old.width, old.height]) * scale / 2
    box = Box(*np.round([*(area.centre - half), *(area.centre + half)], 2).tolist())
    return BoardLayout(layout.name, places, round(layout.road_width * scale, 2), box)
