"""The first of many places where a box keeps clear of an outline and of other boxes.

Lengths are whole numbers, so that every platform decides alike.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mazeart.kernels.graph import NONE

SQUARES: Final = 32
"""The outline's points are sorted into this many squares each way."""


@final
class Berths:
    def __init__(self, outline: vec[i32], margin: i64, side: i64) -> None:
        """`outline` holds x and y of points that are close together. Most lie between 0 and `side`."""
        self.margin: Final = margin
        self.square: Final = side // SQUARES + 1
        self.outline: Final = outline
        self.boxes = vec[i64]()
        self.latest: Final = vec[i32]([NONE] * (SQUARES * SQUARES))
        """The last point in each square."""
        self.earlier: Final = vec[i32]([NONE] * (len(outline) // 2))
        """For each point, the one before it in its square."""
        for point in range(i64(len(self.earlier))):
            square = self._square(i64(outline[2 * point + 1])) * SQUARES + self._square(i64(outline[2 * point]))
            self.earlier[point] = self.latest[square]
            self.latest[square] = i32(point)

    def _square(self, place: i64) -> i64:
        return min(max(place // self.square, i64(0)), i64(SQUARES - 1))

    def take(self, left: i64, top: i64, right: i64, bottom: i64) -> None:
        self.boxes = append(append(append(append(self.boxes, left), top), right), bottom)

    def first_free(self, centres: vec[i32], across: i64, down: i64, within: tuple[i64, i64, i64, i64]) -> i64:
        """Its number, or NONE. The box reaches so far each way from its centre."""
        least_x, least_y, most_x, most_y = within
        for spot in range(i64(len(centres) // 2)):
            x, y = i64(centres[2 * spot]), i64(centres[2 * spot + 1])
            left, top, right, bottom = x - across, y - down, x + across, y + down
            if left < least_x or top < least_y or right > most_x or bottom > most_y:
                continue
            if not (self._overlaps(left, top, right, bottom) or self._nears_outline(left, top, right, bottom)):
                return spot
        return NONE

    def _overlaps(self, left: i64, top: i64, right: i64, bottom: i64) -> bool:
        boxes = self.boxes
        for at in range(i64(0), len(boxes), 4):
            if left < boxes[at + 2] and top < boxes[at + 3] and right > boxes[at] and bottom > boxes[at + 1]:
                return True
        return False

    def _nears_outline(self, left: i64, top: i64, right: i64, bottom: i64) -> bool:
        margin = self.margin
        first, last = self._square(left - margin), self._square(right + margin)
        for row in range(self._square(top - margin), self._square(bottom + margin) + 1):
            for column in range(first, last + 1):
                point = i64(self.latest[row * SQUARES + column])
                while point != NONE:
                    x, y = i64(self.outline[2 * point]), i64(self.outline[2 * point + 1])
                    aside, above = max(max(left - x, x - right), i64(0)), max(max(top - y, y - bottom), i64(0))
                    if aside * aside + above * above <= margin * margin:
                        return True
                    point = i64(self.earlier[point])
        return False
