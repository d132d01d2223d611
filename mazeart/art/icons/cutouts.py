"""A drawing lifted off its ground, to serve as an icon."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from mazeart.art.brush import LINE, NIGHT, Paints
from mazeart.art.figures.forms import figure_icon
from mazeart.art.motifs import drawing_symbol
from mazeart.art.pieces import fitted
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.paths import IDENTITY, Path, Transform
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use, compose, scale_of
from mazeart.themes.drawings import FAMILY_OF

_UNIT_SQUARE = Box(-0.5, -0.5, 0.5, 0.5)
# An icon is small, so a large drawing's lines are thickened until they are this wide.
_LEAST_LINE = 0.02
# One curve of a figure may be half a circle.
_STEPS = 20


@lru_cache(maxsize=256)
def cutout(name: str, ink: str, coloured: bool, paints: Paints | None) -> Symbol:
    on_dark = luminance(ink) > 0.3
    if name not in FAMILY_OF:
        return figure_icon(name, None if coloured else NIGHT if on_dark else ink, ink if on_dark else None)
    if coloured:
        return Symbol([fitted(drawing_symbol(name, paints or Paints(NIGHT if on_dark else WHITE)), _UNIT_SQUARE)])
    lines, body = lines_and_body(name)
    return Symbol([Shape(Path.of(body), WHITE), Shape(Path.of(lines), NIGHT if on_dark else ink)])


@lru_cache(maxsize=256)
def lines_and_body(name: str) -> tuple[Any, Any]:
    """As shapely geometries: the lines that nothing in front of them hides, and all that the drawing covers."""
    import shapely

    if name in FAMILY_OF:
        drawing = fitted(drawing_symbol(name, Paints(WHITE, pencil=NIGHT)), _UNIT_SQUARE.inset(_LEAST_LINE / 2))
        thickening = max(0, _LEAST_LINE - LINE * scale_of(drawing.transform)) / 2
    else:
        drawing, thickening = Use(figure_icon(name, NIGHT)), 0
    lines = body = shapely.Polygon()
    for area, colour in _coats([drawing], IDENTITY):
        lines = lines.difference(area) if colour == WHITE else lines.union(area)
        body = body.union(area)
    return lines.buffer(thickening, quad_segs=2).simplify(0.0005), body.simplify(0.001)


def _coats(items: Iterable[Item], transform: Transform) -> Iterator[tuple[Any, str]]:
    """The area and colour of each fill and stroke, in the order of painting."""
    import shapely

    for item in items:
        if isinstance(item, Use):
            yield from _coats(item.symbol.items, compose(transform, item.transform))
        elif isinstance(item, Group):
            inner = compose(transform, item.transform)
            clip = item.clip.transformed(inner).region() if item.clip else shapely.box(*_UNIT_SQUARE)
            yield from ((area.intersection(clip), colour) for area, colour in _coats(item.items, inner))
        elif isinstance(item, Shape):
            lines = item.path.transformed(transform).polylines(_STEPS)
            if item.fill:
                # A fill closes whatever is open.
                rings = Path.join(Path.polyline(line, closed=True) for line in lines if len(line) > 2)
                yield rings.region(), item.fill
            if item.stroke:
                reach = item.width * scale_of(transform) / 2
                yield shapely.MultiLineString(lines).buffer(reach, quad_segs=3), item.stroke
