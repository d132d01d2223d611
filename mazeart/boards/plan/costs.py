"""A coarse map of what a jump would rather not cross."""

from collections.abc import Iterable

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, as_points
from mazeart.core.units import Box
from mazeart.drawing.paths import Points

_OFF_PAGE = 1e4
_MOST_CELLS_A_SIDE = 2500


class Costs:
    """Open land costs 1. Whatever is added is grown by `reach`, so that a jump can be tried as a bare line."""

    def __init__(self, area: Box, cell: float, reach: float) -> None:
        cell = max(cell, max(area.width, area.height) / _MOST_CELLS_A_SIDE)
        self._origin, self._cell, self._reach = np.array(area[:2]) + reach - cell, cell, reach
        across, down = self._cells(np.array(area[2:]) - reach).tolist()
        self._map = np.pad(np.ones((max(1, across - 1), max(1, down - 1)), np.float32), 1, constant_values=_OFF_PAGE)

    def _cells(self, points: Points) -> np.ndarray:
        return np.asarray((points - self._origin) / self._cell, np.intp)

    def add_box(self, box: Box, cost: float) -> None:
        corners = zip(box.inset(-self._reach), self._origin.tolist() * 2, strict=True)
        left, top, right, bottom = [max(0, int((side - origin) / self._cell)) for side, origin in corners]
        self._map[left : right + 1, top : bottom + 1] += cost

    def add_shapes(self, outlines: Iterable[Points], border: float, cost: float) -> None:
        from PIL import Image, ImageDraw

        mask = Image.new("1", self._map.shape)
        pen = ImageDraw.Draw(mask)
        for outline in outlines:
            pen.polygon(self._cells(outline).ravel().tolist(), 1, 1)
        covered = np.array(mask).T.copy()
        for _ in range(round((self._reach + border) / self._cell)):
            for view in (covered, covered.T):
                view[1:] |= view[:-1]
                view[:-1] |= view[1:]
        self._map[covered] += cost

    def add_points(self, points: Points, cost: float) -> None:
        self._map.reshape(-1)[self._index(points)] += cost

    def _index(self, points: Points) -> np.ndarray:
        columns, rows = self._map.shape
        x, y = ((points[:, axis] - self._origin[axis]) / self._cell for axis in (0, 1))
        return np.asarray(x.clip(0, columns - 1).astype(np.intp) * rows + y.clip(0, rows - 1).astype(np.intp))

    def along(self, curves: Curve) -> Numbers:
        """The cost of each row of points, in millimetres of open land."""
        costs = self._map.take(self._index(as_points(curves))).reshape(curves.shape)
        return np.asarray(((costs[:, 1:] + costs[:, :-1]) * np.abs(np.diff(curves))).sum(axis=1) / 2)
