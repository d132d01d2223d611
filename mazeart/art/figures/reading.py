"""One of our flat SVG files as a figure."""

import math
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from mazeart.art.figures.model import Figure
from mazeart.art.figures.path_data import NUMBER, read_path
from mazeart.core.units import Box
from mazeart.drawing.paths import IDENTITY, Path, Transform, placed
from mazeart.drawing.scene import Shape, bounds, compose, scale_of
from mazeart.themes.drawings import figure_files

_PEN, _MILLIMETRES = 2.0, 0.4
_INHERITED = ("fill", "stroke", "stroke-width")
_STEP = re.compile(r"(\w+)\(([^)]*)\)")
_CIRCLE = Path.ellipse(0, 0, 1)


class _Element(NamedTuple):
    path: Path
    """In the file's own units."""
    fill: str | None
    stroke: str | None
    width: float
    id: str | None


@cache
def read_figure(name: str) -> Figure:
    return figure_in(ElementTree.parse(figure_files()[name]).getroot())


def figure_in(root: ElementTree.Element) -> Figure:
    elements = list(_elements(root, {}, IDENTITY))
    box = _ink_box(elements)
    scale = 1 / box.height
    corner = box.left, box.top
    return Figure(
        tuple(
            Shape(Path(path.verbs, (path.points - corner) * scale), fill, stroke, width * scale)
            for path, fill, stroke, width, _ in elements
        ),
        box.width * scale,
        box.height * _MILLIMETRES,
        _PEN * scale,
        floats=root.get("data-floats") == "true",
        body=next((place for place, each in enumerate(elements) if each.id == "maze"), None),
        size=float(root.get("data-size", 0)) or None,
    )


def _ink_box(elements: list[_Element]) -> Box:
    widths = {each.width for each in elements}
    box = bounds(
        Shape(Path.join(each.path for each in elements if each.width == width), stroke="any", width=width)
        for width in widths
    )
    assert box
    return box


def _elements(element: ElementTree.Element, style: dict[str, str], transform: Transform) -> Iterator[_Element]:
    given = element.attrib
    style = style | {key: given[key] for key in _INHERITED if key in given}
    for kind, numbers in _STEP.findall(given.get("transform", "")):
        transform = compose(transform, _transform(kind, *map(float, NUMBER.findall(numbers))))
    tag = element.tag.rpartition("}")[2]
    if tag in ("svg", "g"):
        for child in element:
            yield from _elements(child, style, transform)
        return
    path, stroke = _path(tag, given), _colour(style["stroke"])
    yield _Element(
        path if transform is IDENTITY else path.transformed(transform),
        _colour(style["fill"]),
        stroke,
        float(style["stroke-width"]) * scale_of(transform) if stroke else 0,
        given.get("id"),
    )


def _transform(kind: str, first: float, x: float = 0, y: float = 0) -> Transform:
    if kind == "rotate":
        return compose(placed(x, y, angle=math.radians(first)), placed(-x, -y))
    return placed(first, x) if kind == "translate" else (first, 0, 0, x, 0, 0)


def _colour(text: str) -> str | None:
    if text == "none":
        return None
    return text if len(text) == 7 else "#" + "".join(2 * digit for digit in text[1:])


def _path(tag: str, given: dict[str, str]) -> Path:
    def numbers(*keys: str) -> list[float]:
        return [float(given.get(key, 0)) for key in keys]

    if tag == "path":
        return read_path(given["d"])
    if tag == "rect":
        x, y, width, height, radius = numbers("x", "y", "width", "height", "rx")
        return Path.rectangle(Box(x, y, x + width, y + height), radius)
    radii = numbers("r") if tag == "circle" else numbers("rx", "ry")
    return Path(_CIRCLE.verbs, _CIRCLE.points * radii + numbers("cx", "cy"))
