"""Linework for a pen plotter or a laser: plain paths at true size, none drawn twice, in an order that saves travel."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from mazeart.drawing.colours import BLACK
from mazeart.drawing.paths import CLOSE, MOVE, Path
from mazeart.drawing.scene import Item, Shape, walk
from mazeart.kernels import trails
from mazeart.mazes.draw.contours import square_outline
from mazeart.mazes.draw.linework import Linework
from mazeart.mazes.graphs import to_array, to_vec

RED = "#ff0000"
HAIRLINE = 0.025
PEN = 0.35
# How far a flattened curve may stray, in millimetres.
_TOLERANCE = 0.02
_BUCKET = 1000
_TILE = 16
_MANY_LOOPS = 2_500


def machined(
    work: Linework, solution: list[Shape], machine: str, cell: float, pen: float | None, loops: int
) -> dict[str, list[Shape]]:
    """Layers in cell units. A laser cuts what is red and engraves what is black; a plotter has a pen for each.

    `loops` counts those in the picture, crossings too.
    """
    walls, rails = work.path, work.rails
    if work.band:
        sides = _sides(work, cell, loops)
        walls, rails = Path.of(sides if machine == "laser" else _opened(work, sides)), _rails(work, sides)
    if machine == "laser":
        return {
            "bridges": [Shape(rails, None, BLACK, PEN / cell)] if len(rails) else [],
            "solution": [replace(shape, stroke=BLACK) for shape in solution],
            "walls": [Shape(pen_order(walls), None, RED, HAIRLINE / cell)],
        }
    return {
        "walls": [Shape(pen_order(Path.join([walls, rails])), None, BLACK, (pen or PEN) / cell)],
        "solution": [replace(shape, stroke=RED, width=PEN / cell) for shape in solution],
    }


def flattened(items: Iterable[Item], machine: str) -> list[Item]:
    """Symbols and lettering as one plain shape each, since machines' software reads little else."""
    shapes: list[Item] = []
    for item in items:
        parts = [part.path.transformed(place) for part, place in walk([item]) if isinstance(part, Shape)]
        path = Path.join(parts)
        shapes.append(Shape(path, None, BLACK, PEN) if machine == "plotter" else Shape(path, BLACK))
    return shapes


def _lines(path: Path) -> Any:
    import shapely

    pieces = path.polylines()
    owners = np.repeat(np.arange(len(pieces)), [len(piece) for piece in pieces])
    return shapely.linestrings(np.concatenate(pieces), indices=owners)


def _sides(work: Linework, cell: float, loops: int) -> Any:
    """The closed outlines of the band."""
    import shapely

    if work.square:
        return shapely.multilinestrings(_lines(square_outline(work.path, work.band)))
    lines = _lines(work.path)
    # Buffering everything at once takes time that grows faster than the maze; tile by tile it does not.
    tiles = shapely.get_coordinates(shapely.get_point(lines, 0)) // _TILE
    tile = np.unique(tiles[:, 0] + 1j * tiles[:, 1], return_inverse=True)[1]
    order = np.argsort(tile, kind="stable")
    bundles = shapely.multilinestrings(lines[order], indices=tile[order])
    patches = shapely.buffer(bundles, work.band / 2, quad_segs=6)
    # A buffer of nothing joins them in one pass, where `union_all` goes over each point again at every level.
    # But its time grows with the square of the number of rings.
    area = shapely.geometrycollections(patches).buffer(0) if loops < _MANY_LOOPS else shapely.union_all(patches)
    return shapely.simplify(area.boundary, min(_TOLERANCE / cell, work.band / 100), preserve_topology=False)


def _opened(work: Linework, sides: Any) -> Any:
    import shapely

    if not len(work.mouths):
        return sides
    mouths = shapely.buffer(_lines(work.mouths), 0.51 * work.band, cap_style="flat")
    return shapely.line_merge(sides.difference(shapely.union_all(mouths)))


def _rails(work: Linework, sides: Any) -> Path:
    """Without the ends that lie along the band's own sides."""
    import shapely

    if not len(work.rails):
        return work.rails
    rings = map(shapely.get_coordinates, shapely.get_parts(sides))
    edges = shapely.linestrings(np.concatenate([np.stack([ring[:-1], ring[1:]], 1) for ring in rings]))
    rails, near = _lines(work.rails), 0.03 * work.band
    rail, edge = shapely.STRtree(edges).query(rails, "dwithin", near)
    touched, owners = np.unique(rail, return_inverse=True)
    drawn = shapely.buffer(shapely.multilinestrings(edges[edge], indices=owners), near, quad_segs=2)
    rails[touched] = shapely.difference(rails[touched], drawn)
    parts = shapely.get_parts(rails)
    return Path.of(shapely.multilinestrings(parts[shapely.length(parts) > 0.2 * work.band]))


def pen_order(path: Path) -> Path:
    """The same strokes, each started from whichever end is nearest to where the last one finished."""
    firsts = np.flatnonzero(path.verbs == MOVE)
    lasts = np.append(firsts[1:], len(path)) - 1
    ends = path.points[np.stack([firsts, lasts], 1).ravel()].astype(np.float64)
    ends -= ends.min(axis=0)
    side = math.isqrt(len(firsts)) + 1
    xs, ys = np.rint(ends * ((side * _BUCKET - 1) / max(ends.max(), 1e-9))).T
    order = to_array(trails.tour(to_vec(xs), to_vec(ys), _BUCKET, side))
    firsts, lasts = firsts[order >> 1], lasts[order >> 1]
    counts = lasts - firsts + 1
    backward = np.repeat((order & 1 == 1) & (path.verbs[lasts] != CLOSE), counts)
    step = np.arange(len(path)) - np.repeat(np.cumsum(counts) - counts, counts)
    source = np.where(backward, np.repeat(lasts, counts) - step, np.repeat(firsts, counts) + step)
    # Going backward, a point is reached by the verb that used to leave it.
    verbs = np.where(step == 0, MOVE, path.verbs[(source + backward) % len(path)])
    return Path(verbs.astype(np.uint8), path.points[source])
