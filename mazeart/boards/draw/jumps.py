"""Long moves, drawn as arrows or as ladders and slides. Each keeps within its planned width."""

import numpy as np

from mazeart.art.brush import GOLD, darker, lighter
from mazeart.boards.draw.fills import dark_ink
from mazeart.boards.layout.curves import Numbers, as_curve, as_points, at, distances
from mazeart.boards.plan.model import Jump
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, Points
from mazeart.drawing.scene import Item, Shape
from mazeart.themes.board import BoardLook

_ONWARD, _BACKWARD = "#2489d6", "#e8483c"


class _Spine:
    """A jump's line, measured along its length."""

    def __init__(self, points: Points) -> None:
        self._line = as_curve(points)
        self._along = distances(self._line)
        self.length = float(self._along[-1])

    def at(self, along: Numbers, aside: float | Numbers = 0) -> Points:
        behind, here, ahead = (at(self._line, self._along, along + step) for step in (-0.5, 0, 0.5))
        return as_points(here + 1j * aside * (ahead - behind) / np.maximum(np.abs(ahead - behind), 1e-9))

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
        spine = _Spine(jump.points)
        if look.jumps == "arrows":
            colour = (_ONWARD if jump.forward else _BACKWARD) if look.coloured else WHITE
            items += _arrow(spine, jump.width, colour, look.ink)
        elif jump.forward:
            items += _ladder(spine, jump.width, mix(look.wood, GOLD, 0.6) if look.coloured else WHITE, dark_ink(look))
        else:
            colour = look.brights[index % len(look.brights)] if look.coloured else WHITE
            items += _slide(spine, jump.width, colour, dark_ink(look))
    return items


def _arrow(spine: _Spine, width: float, colour: str, ink: str) -> list[Item]:
    """It swells from a stud in its first square to a broad head, and a white edge lifts it off any ground."""
    edge, end = 0.075 * width, spine.length
    length = min(0.95 * width, end / 2)
    along = np.linspace(0, end - 0.85 * length, 4 + int(2 * end / width))
    half = width * (0.1 + 0.13 * along / along[-1])
    left, tip, right = spine.head(end + 0.15 * width, length + 0.15 * width, 0.5 * width)
    body = Path.polyline(
        np.vstack([spine.at(along, half), left, tip, right, spine.at(along, -half)[::-1]]), closed=True
    )
    x, y = spine.at(along[:1])[0].tolist()
    stud = Path.ellipse(x, y, 0.3 * width)
    if colour == WHITE:
        # In plain ink, only its dots tell an arrow from the edge of the road.
        shaft = spine.line(0, along[-1])
        return [
            Shape(shaft, None, WHITE, 0.42 * width),
            Shape(shaft, None, ink, 0.28 * width, dash=(0.05 * width, 0.42 * width)),
            Shape(Path.polyline([left, tip, right], closed=True), ink, WHITE, edge),
            Shape(stud, WHITE, ink, 2 * edge),
        ]
    deep = darker(colour, 0.45)
    return [
        Shape(Path.join([body, stud]), None, WHITE, 2.6 * edge),
        Shape(body, colour, deep, 0.8 * edge),
        Shape(
            spine.line(min(width, along[-1] / 2), along[-1]), None, lighter(colour, 0.6), edge, dash=(0.3 * width,) * 2
        ),
        Shape(stud, colour, deep, 0.8 * edge),
        Shape(Path.ellipse(x, y, 0.12 * width), WHITE),
    ]


def _ladder(spine: _Spine, width: float, wood: str, ink: str) -> list[Item]:
    half, bar, line = 0.37 * width, 0.16 * width, 0.035 * width
    steps = np.linspace(0.3 * width, spine.length - 0.3 * width, max(2, round(spine.length / width / 0.62)))
    rungs = Path.segments(np.stack([spine.at(steps, -half), spine.at(steps, half)], axis=1))
    rails = Path.join(spine.line(0, spine.length, aside) for aside in (-half, half))
    return [
        shape
        for path, thickness in ((rungs, 0.8 * bar), (rails, bar))
        for shape in (Shape(path, None, ink, thickness + 2 * line), Shape(path, None, wood, thickness))
    ]


def _slide(spine: _Spine, width: float, colour: str, ink: str) -> list[Item]:
    chute, wide = spine.line(0, spine.length), 0.86 * width
    tips = np.linspace(0.5 * width, spine.length, max(2, round(spine.length / width / 1.5))).tolist()
    chevrons = Path.join(Path.polyline(spine.head(tip, 0.2 * width, 0.15 * width)) for tip in tips)
    return [
        Shape(chute, None, ink, wide),
        Shape(chute, None, colour, wide - 0.09 * width),
        Shape(chute, None, darker(colour, 0.3), 0.56 * width),
        Shape(chute, None, lighter(colour, 0.3), 0.5 * width),
        Shape(chevrons, None, WHITE if colour != WHITE else ink, 0.085 * width),
    ]
