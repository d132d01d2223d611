"""A key and a door for each emblem. Both fit a circle of radius 1 round the origin, but for the door's two feet."""

from functools import cache

import numpy as np

from mazeart.art.figures.model import INK
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path, Pen, placed
from mazeart.drawing.scene import Shape, Symbol
from mazeart.mazes.puzzles.keys import EMBLEMS

LINE = 0.085
_COLOURS = ("#f0564a", "#ffc928", "#4a8fe0", "#58b852", "#a883e0", "#ff9f3c", "#45c4b8", "#ff8fc0")
_BOW, _ON_DOOR = 0.58, 0.54


def colour_of(id: int) -> str:
    return _COLOURS[id % len(_COLOURS)]


def _emblem(id: int) -> Path:
    """About 1 in radius."""
    heart = Pen().move(0, 0.95).curve(-1.6, -0.1, -0.7, -1.4, 0, -0.45).curve(0.7, -1.4, 1.6, -0.1, 0, 0.95)
    moon = Pen().move(0.3, -0.95).curve(-1.3, -0.9, -1.2, 1.0, 0.15, 0.95).quad(0.65, 0.92, 0.95, 0.45)
    arm = np.array([-0.33 - 0.92j, 0.33 - 0.92j, 0.33 - 0.33j])
    cross = np.concatenate([arm * 1j**turn for turn in range(4)])
    return {
        "heart": heart.close().path(),
        "star": Path.star(0, 0, 1.1, waist=0.5).transformed(placed(0, 0.05, 1, np.pi)),
        "circle": Path.ellipse(0, 0, 0.88),
        "triangle": Path.polyline([(0, -1), (1, 0.75), (-1, 0.75)], closed=True),
        "square": Path.polyline([(-0.75, -0.75), (0.75, -0.75), (0.75, 0.75), (-0.75, 0.75)], closed=True),
        "moon": moon.curve(-0.05, 0.65, -0.4, -0.35, 0.3, -0.95).close().path(),
        "diamond": Path.polyline([(0, -1.08), (0.78, 0), (0, 1.08), (-0.78, 0)], closed=True),
        "cross": Path.polyline(np.stack([cross.real, cross.imag], axis=1), closed=True),
    }[EMBLEMS[id % len(EMBLEMS)]]


@cache
def key_symbol(id: int, line: str) -> Symbol:
    """It hangs from its bow, so that the emblem stands upright as on the door."""
    blade = [(-0.13, -0.2), (0.13, -0.2), (0.13, 0.36), (0.42, 0.36), (0.42, 0.54), (0.22, 0.54), (0.22, 0.68)]
    blade += [(0.42, 0.68), (0.42, 0.87), (0.13, 0.87), (0.08, 0.96), (-0.08, 0.96), (-0.13, 0.87)]
    parts = Path.polyline(blade, closed=True), _emblem(id).transformed(placed(0, -0.38, _BOW))
    return Symbol([Shape(part, colour_of(id), line, LINE) for part in parts])


@cache
def door_symbol(id: int) -> Symbol:
    arch = Pen().move(-0.72, 0.86).line(-0.72, -0.22).curve(-0.72, -1.18, 0.72, -1.18, 0.72, -0.22).line(0.72, 0.86)
    planks = Path.segments([[(x, 0.58), (x, 0.86)] for x in (-0.36, 0, 0.36)] + [[(-0.72, 0.58), (0.72, 0.58)]])
    return Symbol(
        [
            Shape(arch.close().path(), colour_of(id), INK, 1.2 * LINE),
            Shape(planks, None, INK, 0.7 * LINE),
            Shape(_emblem(id).transformed(placed(0, -0.12, _ON_DOOR)), WHITE, INK, LINE),
        ]
    )
