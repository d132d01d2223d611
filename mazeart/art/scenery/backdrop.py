"""Sky, distance and ground, outlined like the figures that stand in them."""

from collections.abc import Callable

from mazeart.art.figures.model import INK
from mazeart.core.units import Box
from mazeart.drawing.paths import Pen
from mazeart.drawing.scene import Item, Shape
from mazeart.kernels.rng import Rng

Ridge = Callable[[Pen, float, float, float, Rng], float]
"""Draws one feature from x on a line at y, up to this tall, and gives the x at which it ends."""


def _hill(pen: Pen, x: float, y: float, tall: float, rng: Rng) -> float:
    half, top = tall * rng.uniform(2.2, 3.4), y - tall * rng.uniform(0.55, 0.95)
    pen.curve(x + 0.4 * half, y, x + 0.55 * half, top, x + half, top)
    pen.curve(x + 1.45 * half, top, x + 1.6 * half, y, x + 2 * half, y)
    return x + 2 * half


def _peak(pen: Pen, x: float, y: float, tall: float, rng: Rng) -> float:
    rise = tall * rng.uniform(0.6, 1.1)
    half, tip = rise * rng.uniform(1.15, 1.5), 0.16 * rise
    pen.line(x + half - 1.3 * tip, y - rise + tip).quad(x + half, y - rise, x + half + 1.3 * tip, y - rise + tip)
    pen.line(x + 2 * half, y)
    return x + 2 * half


def _dune(pen: Pen, x: float, y: float, tall: float, rng: Rng) -> float:
    width, top = tall * rng.uniform(3.5, 5), y - tall * rng.uniform(0.55, 0.85)
    pen.curve(x + 0.2 * width, top, x + 0.75 * width, top - 0.3 * tall, x + width, y)
    return x + width


def _wave(pen: Pen, x: float, y: float, tall: float, rng: Rng) -> float:
    width, crest = 1.5 * tall, y - 0.35 * tall
    pen.quad(x + 0.35 * width, y, x + 0.5 * width, crest).quad(x + 0.65 * width, y, x + width, y)
    return x + width


def _plain(pen: Pen, x: float, y: float, tall: float, rng: Rng) -> float:
    return _swell(pen, x, y, 12 * tall, 0.14 * tall)


def _crown(pen: Pen, x: float, y: float, tall: float, rng: Rng) -> float:
    width = tall * rng.uniform(0.8, 1.3)
    base = y - tall * rng.uniform(0.05, 0.4)
    pen.curve(x - 0.05 * width, base - 0.62 * width, x + 1.05 * width, base - 0.62 * width, x + width, base)
    return x + width


def _swell(pen: Pen, x: float, y: float, width: float, tall: float) -> float:
    pen.curve(x + 0.35 * width, y - 2 * tall, x + 0.65 * width, y + 2 * tall, x + width, y)
    return x + width


RIDGES: dict[str, Ridge] = {
    "hills": _hill,
    "peaks": _peak,
    "dunes": _dune,
    "waves": _wave,
    "flat": _plain,
    "treeline": _crown,
}


def draw_land(
    box: Box, ground_at: float, tall: float, colours: tuple[str, str], horizon: str, pen: float, rng: Rng
) -> list[Item]:
    """The distance, `tall` above the ground, and the ground. They reach past `box`, which should clip them."""
    far, ground = colours

    def band(ridge: Ridge, y: float, colour: str) -> Shape:
        x = box.left - tall * rng.uniform(0.3, 3)
        outline = Pen().move(x, box.bottom + tall).line(x, y)
        while x < box.right + pen:
            x = ridge(outline, x, y, tall, rng)
        return Shape(outline.line(x, box.bottom + tall).close().path(), colour, INK, pen)

    def edge(outline: Pen, x: float, y: float, tall: float, rng: Rng) -> float:
        return _swell(outline, x, y, tall * rng.uniform(7, 10), 0.16 * tall)

    return [band(RIDGES[horizon], ground_at - 0.38 * tall, far), band(edge, ground_at, ground)]
