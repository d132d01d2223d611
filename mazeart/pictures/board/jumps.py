"""Long moves, drawn as arrows or as ladders and slides. Each keeps within its planned width."""

import numpy as np

from mazeart.colours import WHITE, mix
from mazeart.paths import Path, Points
from mazeart.pictures.board.fills import dark_ink
from mazeart.pictures.board.sketch import GOLD, darker, lighter
from mazeart.pictures.board_plan.model import Jump
from mazeart.scene import Item, Shape
from mazeart.themes.board import BoardLook

_ONWARD, _BACKWARD = "#2489d6", "#e8483c"


class _Course:
    """A jump's line, measured along its length."""

    def __init__(self, points: Points) -> None:
        self._points = points
        self._along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
        self.length = float(self._along[-1])

    def at(self, distances: Points, aside: float = 0) -> Points:
        def on_line(along: Points) -> Points:
            return np.column_stack([np.interp(along, self._along, axis) for axis in self._points.T])

        way = on_line(distances + 0.5) - on_line(distances - 0.5)
        normal = way[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*way.T), 1e-9)[:, None]
        return np.asarray(on_line(distances) + normal * aside)

    def line(self, start: float, end: float, aside: float = 0) -> Path:
        between = self._along[(self._along > start) & (self._along < end)]
        return Path.polyline(self.at(np.concatenate([[start], between, [end]]), aside))

    def head(self, distance: float, length: float, half: float) -> Points:
        """The three corners of an arrowhead whose tip lies at `distance`."""
        base = np.array([distance - length])
        return np.concatenate([self.at(base, half), self.at(base + length), self.at(base, -half)])


def draw_jumps(jumps: tuple[Jump, ...], look: BoardLook) -> list[Item]:
    items: list[Item] = []
    for index, jump in enumerate(sorted(jumps, key=lambda jump: jump.forward)):
        course = _Course(jump.points)
        if look.jumps == "arrows":
            colour = (_ONWARD if jump.forward else _BACKWARD) if look.coloured else look.ink
            # In plain ink, only its dots tell an arrow from the edge of the road.
            items += _arrow(course, jump.width, colour, dotted=not look.coloured)
        elif jump.forward:
            items += _ladder(course, jump.width, mix(look.wood, GOLD, 0.6) if look.coloured else WHITE, dark_ink(look))
        else:
            colour = look.brights[index % len(look.brights)] if look.coloured else WHITE
            items += _slide(course, jump.width, colour, dark_ink(look))
    return items


def _arrow(course: _Course, width: float, colour: str, dotted: bool) -> list[Item]:
    halo, end = 0.2 * width, course.length
    length = min(1.15 * width, end / 2)
    shaft = course.line(0, end - 0.9 * length)
    head = Path.polyline(course.head(end, length, 0.38 * width), closed=True)
    tail = Path.ellipse(shaft.points[0, 0], shaft.points[0, 1], 0.32 * width)
    ends = Path.join([head, tail])
    return [
        Shape(shaft, None, WHITE, 0.34 * width + halo),
        Shape(ends, None, WHITE, 1.2 * halo),
        Shape(shaft, None, colour, 0.34 * width, dash=(0.1 * width, 0.5 * width) if dotted else ()),
        Shape(ends, colour, colour, 0.3 * halo),
    ]


def _ladder(course: _Course, width: float, wood: str, ink: str) -> list[Item]:
    half, bar, line = 0.37 * width, 0.16 * width, 0.035 * width
    steps = np.linspace(0.3 * width, course.length - 0.3 * width, max(2, round(course.length / width / 0.62)))
    rungs = Path.segments(np.stack([course.at(steps, -half), course.at(steps, half)], axis=1))
    rails = Path.join(course.line(0, course.length, aside) for aside in (-half, half))
    return [
        shape
        for path, thickness in ((rungs, 0.8 * bar), (rails, bar))
        for shape in (Shape(path, None, ink, thickness + 2 * line), Shape(path, None, wood, thickness))
    ]


def _slide(course: _Course, width: float, colour: str, ink: str) -> list[Item]:
    chute, wide = course.line(0, course.length), 0.86 * width
    tips = np.linspace(0.5 * width, course.length, max(2, round(course.length / width / 1.5))).tolist()
    chevrons = Path.join(Path.polyline(course.head(tip, 0.2 * width, 0.15 * width)) for tip in tips)
    return [
        Shape(chute, None, ink, wide),
        Shape(chute, None, colour, wide - 0.09 * width),
        Shape(chute, None, darker(colour, 0.3), 0.56 * width),
        Shape(chute, None, lighter(colour, 0.3), 0.5 * width),
        Shape(chevrons, None, WHITE if colour != WHITE else ink, 0.085 * width),
    ]
