"""Walls as if drawn by pen: a wavering line, gone over a second time."""

import numpy as np

from mazeart.drawing.paths import Path
from mazeart.kernels.rng import Rng
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.linework import NOTHING, Linework, bridges, weave_band
from mazeart.mazes.draw.route import Bends
from mazeart.mazes.draw.strands import Spots, points_of, spots

_KNOTS = 61
# How far the hand strays, and over what distance, in cells: a slow drift and a quick tremor.
_DRIFT, _TREMOR, _SECOND_GO = (0.085, 1.9), (0.035, 0.53), (0.075, 0.83)


def linework(geometry: MazeGeometry, cell: float, seed: int | str) -> Linework:
    noise = np.frombuffer(Rng(seed, "sketch").block(2 * _KNOTS**2), "<u4").reshape(_KNOTS, _KNOTS, 2)
    knots = spots(noise / 2**31 - 1)
    steadiness = min(1.0, 0.4 + 0.6 * geometry.narrowest, 20 / cell, 1.2 * geometry.spare)

    def by_hand(path: Path, tremor: tuple[float, float] = _TREMOR) -> Path:
        # The stray depends on the place alone, so lines that met still meet.
        places = spots(path.points)
        stray = sum(reach * _smooth_noise(knots, places / span) for reach, span in (_DRIFT, tremor))
        return Path(path.verbs, points_of(places + steadiness * stray))

    band = weave_band(geometry, cell)
    if geometry.corridor and not geometry.wall:
        band = min(band, 0.6 * geometry.spare)
    rails, posts, shadows = bridges(geometry, band, pliable=True)
    walls = Path.join([geometry.walls.path(pliable=True), posts])
    return Linework(
        by_hand(walls),
        by_hand(geometry.rim.path(pliable=True)),
        band,
        weight=0.9,
        rails=by_hand(rails),
        shadows=tuple(map(by_hand, shadows)),
        bold=by_hand(geometry.bold_walls.path(pliable=True)),
        echo=NOTHING if band or geometry.wall else by_hand(walls, _SECOND_GO),
        stray=0.1 * steadiness,
        bends=Bends(0.45),
    )


def _smooth_noise(knots: Spots, places: Spots) -> Spots:
    column, across = np.divmod(places.real, 1)
    row, down = np.divmod(places.imag, 1)
    across, down = across**2 * (3 - 2 * across), down**2 * (3 - 2 * down)
    left, top = column.astype(np.intp) % _KNOTS - 1, row.astype(np.intp) % _KNOTS - 1
    upper = knots[top, left] * (1 - across) + knots[top, left + 1] * across
    lower = knots[top + 1, left] * (1 - across) + knots[top + 1, left + 1] * across
    return np.asarray(upper * (1 - down) + lower * down)
