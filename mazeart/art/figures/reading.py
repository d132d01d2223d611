"""One of our flat SVG files as a figure."""

from dataclasses import replace
from functools import cache
from typing import Any

import svgelements

from mazeart.art.figures import figure_files
from mazeart.art.figures.model import Figure
from mazeart.drawing.paths import Path, Pen, placed
from mazeart.drawing.scene import Shape, bounds

_PEN, _MILLIMETRES = 2.0, 0.4


@cache
def read_figure(name: str) -> Figure:
    with figure_files()[name].open("rb") as file:
        drawing = svgelements.SVG.parse(file, reify=False)
    elements = [each for each in drawing.elements() if isinstance(each, svgelements.Shape)]
    shapes = [Shape(_path(each), _colour(each.fill), _colour(each.stroke), each.stroke_width) for each in elements]
    box = bounds(shapes)
    assert box
    scale = 1 / box.height
    to_unit = placed(-box.left * scale, -box.top * scale, scale)
    return Figure(
        tuple(replace(each, path=each.path.transformed(to_unit), width=each.width * scale) for each in shapes),
        box.width * scale,
        box.height * _MILLIMETRES,
        _PEN * scale,
        floats=drawing.values.get("data-floats") == "true",
        body=next((place for place, each in enumerate(elements) if each.id == "maze"), None),
    )


def _colour(colour: Any) -> str | None:
    return None if colour.value is None else str(colour.hexrgb)


def _path(element: Any) -> Path:
    pen = Pen()
    for segment in element.segments(transformed=False):
        match segment:
            case svgelements.Move():
                pen.move(segment.end.x, segment.end.y)
            case svgelements.Close():
                pen.close()
            case svgelements.Line():
                pen.line(segment.end.x, segment.end.y)
            case svgelements.QuadraticBezier():
                pen.quad(segment.control.x, segment.control.y, segment.end.x, segment.end.y)
            case svgelements.CubicBezier():
                _curve(pen, segment)
            case _:
                # A quarter turn a curve is close enough, and a third of the library's own count.
                for curve in segment.as_cubic_curves(int(abs(segment.sweep) / 1.58) + 1):
                    _curve(pen, curve)
    matrix = element.transform
    return pen.path().transformed((matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f))


def _curve(pen: Pen, curve: Any) -> None:
    pen.curve(curve.control1.x, curve.control1.y, curve.control2.x, curve.control2.y, curve.end.x, curve.end.y)
