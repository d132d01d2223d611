"""Where on the page something may stand without touching the maze, or anything already placed."""

from typing import Any, NamedTuple, Self

import numpy as np

from mazeart.core.units import Box
from mazeart.grids.base import Flags
from mazeart.mazes.draw.strands import Spots

# Bounds the memory that a huge outline takes.
_PAIRS_AT_ONCE = 1_000_000


class KeepoutState(NamedTuple):
    """A keepout as the key of a cache."""

    start: bytes
    end: bytes
    margin: float
    bounds: Box
    taken: tuple[Box, ...]
    picture: Any


class Keepout:
    def __init__(self, start: Spots, end: Spots, margin: float, bounds: Box) -> None:
        """The maze's outline as straight lines, with `margin` to keep from them. All in millimetres."""
        self.start, self.end, self.margin, self.bounds = start, end, margin, bounds
        self.taken: list[Box] = []
        self.picture: Any = None
        """What a likeness covers, as a shapely geometry."""

    @property
    def state(self) -> KeepoutState:
        outline = self.start.tobytes(), self.end.tobytes()
        return KeepoutState(*outline, self.margin, self.bounds, tuple(self.taken), self.picture)

    @classmethod
    def of(cls, state: KeepoutState) -> Self:
        keepout = cls(np.frombuffer(state.start, complex), np.frombuffer(state.end, complex), *state[2:4])
        keepout.taken, keepout.picture = list(state.taken), state.picture
        return keepout

    def take(self, centre: complex, half: complex) -> None:
        self.taken.append(Box(centre.real, centre.imag, centre.real, centre.imag).inset(-half.real, -half.imag))

    def allows(self, centres: Spots, half: complex) -> Flags:
        """For upright boxes around these centres. `half` is half the width, plus half the height times 1j."""
        x, y = centres.real, centres.imag
        inner = self.bounds.inset(half.real - 1e-6, half.imag - 1e-6)
        free = (x >= inner.left) & (x <= inner.right) & (y >= inner.top) & (y <= inner.bottom)
        for box in self.taken:
            box = box.inset(-half.real, -half.imag)
            free &= (x <= box.left) | (x >= box.right) | (y <= box.top) | (y >= box.bottom)
        if self.picture is not None:
            free[free] = ~self._meets_picture(x[free], y[free], half.real + self.margin, half.imag + self.margin)
        asked = np.flatnonzero(free)
        step = max(1, _PAIRS_AT_ONCE // len(self.start))
        for first in range(0, len(asked), step):
            some = asked[first : first + step]
            free[some] = ~self._meets_maze(centres[some, None], half.real + self.margin, half.imag + self.margin)
        return free

    def _meets_picture(self, x: Any, y: Any, across: float, down: float) -> Any:
        import shapely

        shapely.prepare(self.picture)
        return shapely.intersects(self.picture, shapely.box(x - across, y - down, x + across, y + down))

    def _meets_maze(self, centres: Spots, across: float, down: float) -> Any:
        along, offset = (self.end - self.start) / 2, (self.end + self.start) / 2 - centres
        side = (offset * along.conj()).imag
        wide, tall = np.abs(along.real), np.abs(along.imag)
        touches = (np.abs(offset.real) < across + wide) & (np.abs(offset.imag) < down + tall)
        touches &= np.abs(side) < across * tall + down * wide
        level = (self.start.imag <= centres.imag) != (self.end.imag <= centres.imag)
        is_inside = np.logical_xor.reduce(level & (side * along.imag < 0), axis=1)
        return touches.any(axis=1) | is_inside
