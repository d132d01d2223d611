"""The view at the top of the page, behind the title."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from mazeart.art.brush import GOLD, SNOW, Paints, darker, lighter
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, Pen, Points
from mazeart.drawing.scene import Group, Item, Shape
from mazeart.kernels.rng import Rng

# As a share of the view's height.
_LINE = 0.009


@dataclass(frozen=True)
class _View:
    paints: Paints
    sky_colour: str
    box: Box
    """From the top of the page down to the line where the ground begins."""
    rng: Rng

    @property
    def is_in_outline(self) -> bool:
        return bool(self.paints.pencil) and self.sky_colour == WHITE

    def xs(self, step: float) -> Points:
        """Places across the view and a little beyond, `step` heights apart."""
        stride = step * self.box.height
        return np.asarray(self.box.left + stride * (np.arange(self.box.width / stride + 3) - self.rng.random() - 0.5))

    def y(self, rise: float) -> float:
        return self.box.bottom - rise * self.box.height

    def under(self, pen: Pen, colour: str) -> Shape:
        """Fills down from a line drawn left to right."""
        top = pen.path().points
        foot = self.y(-0.02)
        return Shape(pen.line(top[-1, 0], foot).line(top[0, 0], foot).close().path(), colour)

    def rolling(self, step: float, low: float, high: float, colour: str) -> Shape:
        xs = self.xs(step).tolist()
        ys = [self.y(low + (high - low) * (index % 2 * 0.65 + 0.35 * self.rng.random())) for index in range(len(xs))]
        pen = Pen().move(xs[0], ys[0])
        for x0, x1, y0, y1 in zip(xs, xs[1:], ys, ys[1:], strict=False):
            pen.curve(x0 + (x1 - x0) * 0.42, y0, x1 - (x1 - x0) * 0.42, y1, x1, y1)
        return self.under(pen, colour)

    def scalloped(self, step: float, rise: float, sag: float, colour: str) -> Shape:
        xs = self.xs(step).tolist()
        pen = Pen().move(xs[0], self.y(rise))
        for x0, x1 in pairwise(xs):
            pen.quad((x0 + x1) / 2, self.y(rise - sag), x1, self.y(rise))
        return self.under(pen, colour)

    def sky(self) -> list[Item]:
        """Bands that pale towards the ground."""
        sky = self.sky_colour
        if self.is_in_outline:
            return []
        return [
            Shape(Path.rectangle(self.box), sky),
            self.rolling(3.1, 0.62, 0.78, lighter(sky, 0.2)),
            self.rolling(2.3, 0.4, 0.55, lighter(sky, 0.42)),
        ]

    def far(self, colour: str, haze: float) -> str:
        return mix(colour, self.sky_colour, haze)

    def ground(self) -> Shape:
        return self.rolling(2.4, 0.0, 0.13, self.paints.ground)


def _hills(view: _View) -> list[Item]:
    leaf, ground = view.paints.foliage[0], view.paints.ground
    far = view.rolling(1.3, 0.18, 0.52, view.far(leaf, 0.55))
    return [*view.sky(), far, view.rolling(1.8, 0.08, 0.34, mix(ground, leaf, 0.4)), view.ground()]


def _woods(view: _View) -> list[Item]:
    fir = np.array([(-3, 0), (-1.3, 3.4), (-2.2, 3.2), (-0.7, 6.6), (-1.4, 6.4), (0, 10)]) / (10, -10)
    fir = np.concatenate([fir, fir[-2::-1] * (-1, 1)])
    items = view.sky()
    for rise, height, haze in ((0.2, 0.5, 0.55), (0.04, 0.46, 0.2)):
        colour = view.far(darker(view.paints.foliage[0], 0.2), haze)
        trees = (
            Path.polyline(fir * view.box.height * height * view.rng.uniform(0.6, 1.1) + (x, view.y(rise)), closed=True)
            for x in view.xs(0.17)
        )
        items += [Shape(Path.join(trees), colour), view.rolling(2, rise + 0.03, rise + 0.08, colour)]
    return [*items, view.ground()]


def _peaks(view: _View) -> list[Item]:
    items = view.sky()
    body = np.array([(-1.25, 0), (0, -1), (1.25, 0)])
    shade = np.array([(0, -1), (1.25, 0), (0.25, 0), (-0.05, -0.35), (0.12, -0.6)])
    cap = np.array([(0, -1), (0.5, -0.6), (0.25, -0.66), (0.08, -0.52), (-0.12, -0.68), (-0.3, -0.56), (-0.47, -0.624)])
    for step, tallest, haze in ((1.0, 0.85, 0.55), (1.35, 0.6, 0.2)):
        colour = view.far(view.paints.stone, haze)
        for x in view.xs(step):
            size = view.box.height * tallest * view.rng.uniform(0.65, 1)
            for part, fill in ((body, colour), (shade, darker(colour, 0.1)), (cap, SNOW)):
                items.append(Shape(Path.polyline(part * size + (x, view.y(0)), closed=True), fill))
    return [*items, view.rolling(1.5, 0.04, 0.2, lighter(view.paints.ground, 0.6)), view.ground()]


def _dunes(view: _View) -> list[Item]:
    sand = mix(view.paints.ground, view.paints.stone, 0.55)
    far = view.rolling(1.7, 0.15, 0.46, view.far(sand, 0.3))
    return [*view.sky(), far, view.rolling(2.2, 0.05, 0.3, mix(sand, view.paints.ground, 0.5)), view.ground()]


def _waves(view: _View) -> list[Item]:
    sea = view.paints.ground
    items = view.sky()
    for step, rise, colour in (
        (0.3, 0.36, mix(sea, view.paints.water, 0.9)),
        (0.42, 0.24, mix(sea, view.paints.water, 0.5)),
        (0.55, 0.1, sea),
    ):
        wave = view.scalloped(step, rise, step * 0.3, colour)
        items += [Group([Shape(wave.path, WHITE)], (1, 0, 0, 1, 0, -0.025 * view.box.height)), wave]
    return items


def _wall(view: _View) -> list[Item]:
    sky, course = view.sky_colour, view.box.height / 5
    bricks: list[list[Path]] = [[], [], []]
    for row in range(5):
        top = view.box.top + row * course
        for column in range(int(view.box.width / course / 2.2) + 2):
            left = view.box.left + (column - row % 2 / 2) * course * 2.2
            brick = Box(left, top, left + course * 2.2, top + course).inset(course * 0.06)
            view.rng.choice(bricks).append(Path.rectangle(brick, course * 0.14))
    shapes = [Shape(Path.join(paths), lighter(sky, 0.04 * tone)) for tone, paths in enumerate(bricks)]
    skirting = Box(view.box.left, view.y(0.01), view.box.right, view.y(-0.07))
    return [
        Shape(Path.rectangle(view.box), darker(sky, 0.5)),
        *shapes,
        Shape(Path.rectangle(skirting), darker(view.paints.ground, 0.35)),
    ]


def _icing(view: _View) -> list[Item]:
    xs = view.xs(0.24).tolist()
    radius = (xs[1] - xs[0]) / 2
    pen = Pen().move(xs[0], view.box.top)
    for index, x in enumerate(xs):
        down = 1 if index % 2 else -1
        y = view.y(view.rng.uniform(0.1, 0.38) if index % 2 else view.rng.uniform(0.42, 0.56))
        pen.line(x, y).curve(x, y + down * radius * 1.33, x + 2 * radius, y + down * radius * 1.33, x + 2 * radius, y)
    icing = pen.line(xs[-1] + 2 * radius, view.box.top).close().path()
    shadow = Group([Shape(icing, darker(view.paints.ground, 0.1))], (1, 0, 0, 1, radius * 0.2, radius * 0.35))
    return [shadow, Shape(icing, view.sky_colour)]


def _sunrise(view: _View) -> list[Item]:
    box, sky = view.box, view.sky_colour
    x, y = box.centre[0], view.y(-0.6)
    turns = np.linspace(math.pi, 2 * math.pi, 62).reshape(-1, 2)
    rays = Path.join(
        Path.polyline(
            [(x, y), *((x + box.width * math.cos(turn), y + box.width * math.sin(turn)) for turn in pair)], True
        )
        for pair in turns
    )
    return [
        Group([Shape(Path.rectangle(box), sky), Shape(rays, lighter(sky, 0.22))], clip=Path.rectangle(box)),
        view.scalloped(0.7, 0.14, -0.36, mix(GOLD, view.paints.ground, 0.35)),
        view.scalloped(0.9, 0.0, -0.36, view.paints.ground),
    ]


_HORIZONS: dict[str, Callable[[_View], list[Item]]] = {
    "hills": _hills,
    "woods": _woods,
    "peaks": _peaks,
    "dunes": _dunes,
    "waves": _waves,
    "wall": _wall,
    "icing": _icing,
    "sunrise": _sunrise,
}


def draw_horizon(name: str, paints: Paints, sky: str, box: Box, seed: int | str) -> list[Item]:
    """It runs past the sides of the box, for the caller to clip."""
    view = _View(paints, sky, box, Rng(seed, "horizon"))
    items = _HORIZONS[name](view)
    if not view.is_in_outline:
        return items
    # Shadows and crests are groups, which have no edge of their own. The clip hides the foot of each range.
    shapes = [item.path for item in items if isinstance(item, Shape) and item.path.bounds() != box]
    lines = [Shape(path, WHITE, paints.pencil, _LINE * box.height) for path in shapes]
    return [Group(lines, clip=Path.rectangle(box._replace(top=box.top + _LINE * box.height, bottom=view.y(-0.01))))]
