"""The outline of level and upright walls of some thickness, many times quicker than buffering them."""

import numpy as np

from mazeart.drawing.paths import CLOSE, MOVE, Path
from mazeart.mazes.draw.strands import Strands

_DECIMALS = 6


def square_outline(walls: Path, band: float) -> Path:
    """Closed rings round every wall, with square ends and corners. No two walls may touch at a corner alone."""
    drawn = np.flatnonzero(walls.verbs != MOVE)
    start, end = walls.points[drawn - 1].astype(np.float64), walls.points[drawn]
    boxes = np.stack([np.minimum(start, end) - band / 2, np.maximum(start, end) + band / 2]).round(_DECIMALS)
    # The boxes' sides cut the plane into a table of patches, each wholly inside a wall or wholly outside.
    xs, (left, right) = np.unique(boxes[..., 0], return_inverse=True)
    ys, (top, bottom) = np.unique(boxes[..., 1], return_inverse=True)
    cover = np.zeros((len(ys) + 1, len(xs) + 1), np.int8)
    for row, column, change in (top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1):
        np.add.at(cover, (row + 1, column + 1), np.int8(change))
    solid = cover.cumsum(axis=0, dtype=np.int8).cumsum(axis=1, dtype=np.int8) > 0
    # The outline turns where an odd number of the four patches round a point are solid.
    rows, columns = np.nonzero(np.diff(np.diff(solid, axis=0), axis=1))
    # Along each row and each column, it joins those corners in pairs.
    edges = np.concatenate([np.arange(len(rows)), np.argsort(columns, kind="stable")]).astype(np.int32).reshape(-1, 2)
    rings = Strands.chained(xs[columns] + 1j * ys[rows], edges, np.zeros(len(edges))).path()
    # Closing a ring draws its last side, so the line before that is not needed.
    is_needed = np.roll(rings.verbs, -1) != CLOSE
    return Path(rings.verbs[is_needed], rings.points[is_needed])
