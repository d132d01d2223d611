"""A figure as an icon or as a piece of scenery, in colour or in outline."""

from dataclasses import replace
from functools import lru_cache

from mazeart.art.brush import LINE, Paints, darker
from mazeart.art.figures.model import INK, Figure
from mazeart.art.figures.reading import read_figure
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Item, Shape, Symbol, Use

# An icon's outlines, as a share of its longer side: a simple figure bears heavier ones.
_LEAST_PEN, _MOST_PEN = 0.024, 0.036
# In road widths. Scenery smaller than this shares the icon's copy, so that a board holds it once.
_LARGE = 0.7
_RIM = 0.022


def figure_icon(name: str, pencil: str | None = None, rim: str | None = None) -> Symbol:
    """In the unit square. A `rim` of a light colour shows its dark lines on a dark page."""
    figure = read_figure(name)
    side = max(figure.aspect, 1)
    symbol = drawn_figure(figure, _icon_pen(figure), pencil)
    # Bolder lines reach a little past the figure's own box: the casing of a limb by their whole gain, on each side.
    margin = 2 * max(0, _icon_pen(figure) - figure.pen) + (2 * _RIM * side if rim else 0)
    scale = 1 / (side + margin)
    to_square = placed(-figure.aspect * scale / 2, -scale / 2, scale)
    under = [Use(_rim(symbol, rim, _RIM * side), to_square)] if rim else []
    return Symbol([*under, Use(symbol, to_square)])


def figure_piece(name: str, paints: Paints, flipped: bool, height: float) -> Symbol:
    """In road widths, with its feet at the origin. `height` is what an emoji would have in its place."""
    figure = read_figure(name)
    side = max(figure.aspect, 1)
    # A figure fills less of its box than an emoji does.
    size = figure.size or 1.2 * height
    tall = size / side
    symbol = drawn_figure(figure, _icon_pen(figure) if size < _LARGE else LINE / tall, paints.pencil)
    half = figure.aspect * tall / 2
    items: list[Item] = [Use(symbol, placed(half if flipped else -half, -tall, tall, flip=flipped))]
    if not (figure.floats or paints.pencil):
        shadow = Path.ellipse(0.08 * half, -0.02, 0.92 * half, 0.02 + 0.1 * half)
        items.insert(0, Shape(shadow, darker(paints.ground, 0.16)))
    return Symbol(items)


def _icon_pen(figure: Figure) -> float:
    side = max(figure.aspect, 1)
    return min(max(figure.pen, _LEAST_PEN * side), _MOST_PEN * side)


def drawn_figure(figure: Figure, pen: float, pencil: str | None) -> Symbol:
    """One unit tall, with outlines about `pen` wide. In `pencil`, all else is white."""
    return _in_pencil(figure.symbol(pen), pencil) if pencil else figure.symbol(pen)


@lru_cache(maxsize=256)
def _in_pencil(symbol: Symbol, pencil: str) -> Symbol:
    def paint(colour: str | None) -> str | None:
        return colour and (pencil if colour == INK else WHITE)

    return Symbol([replace(each, fill=paint(each.fill), stroke=paint(each.stroke)) for each in _shapes(symbol)])


def _rim(symbol: Symbol, colour: str, width: float) -> Symbol:
    return Symbol([Shape(each.path, None, colour, each.width + 2 * width) for each in _shapes(symbol) if each.stroke])


def _shapes(symbol: Symbol) -> list[Shape]:
    return [each for each in symbol.items if isinstance(each, Shape)]
