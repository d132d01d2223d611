"""The lines and shapes of a user's SVG, where its page shows them. Nothing that the file names is ever opened."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from mazeart.art.figures.path_data import read_path
from mazeart.boards.layout.curves import Curve, as_curve
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import IDENTITY, Transform, apply
from mazeart.drawing.scene import compose
from mazeart.drawing.svg_checking import svg_tree

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_ARC = re.compile(r"[\s,]*".join([*[f"({_NUMBER})"] * 3, "([01])", "([01])", *[f"({_NUMBER})"] * 2]))
_COMMENT = re.compile(r"/\*.*?(?:\*/|$)", re.DOTALL)
_PIXELS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16}
_GROUPS = ("svg", "g", "a", "switch")
_SHAPES = ("path", "polyline", "polygon", "line", "rect", "circle", "ellipse")
# Where Inkscape, Illustrator and Affinity keep the name that their list of layers shows. Figma uses `id`.
_LABELS = ("http://www.inkscape.org/namespaces/inkscape label", "data-name", "http://www.serif.com/ id", "id")
_INHERITED = ("fill", "stroke", "visibility")
_CURVE_STEPS = 24


class SvgShape(NamedTuple):
    element: Element
    transform: Transform
    names: tuple[str, ...]
    """Its own, which may be empty, and then those of the groups around it."""
    stroked: bool
    filled: bool
    shown: bool

    @property
    def name(self) -> str:
        return self.names[0] or f"<{self.element.tag}>"

    @property
    def is_solid(self) -> bool:
        """Filled and closed, as far as can be told without working out its lines."""
        is_open = self.element.tag in ("path", "polyline", "line")
        return self.filled and (not is_open or self.element.get("d", "").rstrip().endswith(("z", "Z")))

    def lines(self) -> list[Curve]:
        path = read_path(_plain_data(_path_data(self.element))).transformed(self.transform)
        return [as_curve(line) for line in path.polylines(_CURVE_STEPS) if len(line) > 1]

    def box(self) -> Box:
        """Of an image."""
        x, y, width, height = _lengths(self.element, "x y width height")
        corners = apply(self.transform, [(x, y), (x + width, y + height)])
        return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())


class SvgDrawing(NamedTuple):
    page: Box | None
    shapes: list[SvgShape]
    images: list[SvgShape]


def read_drawing(file: Asset) -> SvgDrawing:
    root = _tree(file)
    rules: dict[str, dict[str, str]] = {}
    for sheet in root.iter("style"):
        for rule in _COMMENT.sub("", "".join(sheet.itertext())).split("}"):
            selectors, _, body = rule.partition("{")
            for selector in selectors.split(","):
                rules.setdefault(selector.strip(), {}).update(_declared(body))
    try:
        shapes = list(_shapes(root, IDENTITY, (), {"fill": "black", "stroke": "none"}, rules))
    except (RecursionError, ZeroDivisionError, IndexError, ValueError):
        raise InputError("pictures.svg_broken", file=file.name) from None
    images = [shape for shape in shapes if shape.element.tag == "image"]
    return SvgDrawing(_view(root), [shape for shape in shapes if shape.element.tag != "image"], images)


def _tree(file: Asset) -> Element:
    """By the parser that checks pictures, but a link to the map is no fault here: it is ignored."""
    root = svg_tree(file.name, file.data)
    if root.tag != "svg":
        raise InputError("routes.not_svg", "route", file=file.name)
    return root


def _shapes(
    element: Element, outer: Transform, names: tuple[str, ...], around: dict[str, str], rules: dict[str, dict[str, str]]
) -> Iterator[SvgShape]:
    own = dict(element.attrib)
    for selector in (element.tag, *(f".{name}" for name in own.get("class", "").split()), f"#{own.get('id')}"):
        own |= rules.get(selector, {})
    own |= _declared(element.get("style", ""))
    style = around | {name: own[name] for name in _INHERITED if own.get(name, "inherit") != "inherit"}
    if own.get("display") == "none" or own.get("opacity") == "0":
        style["display"] = "none"
    transform = compose(outer, _transform(element.get("transform", "")))
    if element.tag == "svg" and names:
        transform = compose(transform, _viewport(element))
    names = (next((own[label] for label in _LABELS if own.get(label)), ""), *names)
    if element.tag in _GROUPS:
        for child in element:
            yield from _shapes(child, transform, names, style, rules)
    elif element.tag in (*_SHAPES, "image"):
        stroked, filled = (style[paint] not in ("none", "transparent") for paint in ("stroke", "fill"))
        shown = "display" not in style and style.get("visibility") != "hidden"
        # The last name is the whole drawing's.
        yield SvgShape(element, transform, names[:-1], stroked, filled, shown)


def _declared(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.split(";"))
    return {name.strip(): value.replace("!important", "").strip() for name, _, value in pairs if value}


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def _lengths(element: Element, names: str) -> list[float]:
    texts = (element.get(name, "").strip() for name in names.split())
    return [0.0 if "%" in text else [*_numbers(text), 0.0][0] * _PIXELS.get(text[-2:], 1) for text in texts]


def _view(svg: Element) -> Box | None:
    view = _numbers(svg.get("viewBox", ""))
    x, y, width, height = view if len(view) == 4 else [0, 0, *_lengths(svg, "width height")]
    return Box(x, y, x + width, y + height) if 0 < min(width, height) <= max(width, height) < math.inf else None


def _viewport(svg: Element) -> Transform:
    """Of a drawing within a drawing."""
    (x, y, width, height), view = _lengths(svg, "x y width height"), _view(svg)
    if not (view and width and height):
        return 1, 0, 0, 1, x, y
    scale = min(width / view.width, height / view.height)
    return scale, 0, 0, scale, x + width / 2 - scale * view.centre[0], y + height / 2 - scale * view.centre[1]


def _transform(text: str) -> Transform:
    transform = IDENTITY
    for name, inside in re.findall(r"([a-zA-Z]{5,9})\s*\(([^()]*)\)", text):
        given = _numbers(inside)
        a, b, c, d, e, f = [*given, 0, 0, 0, 0, 0][:6]
        cos, sin, tan = (function(math.radians(a)) for function in (math.cos, math.sin, math.tan))
        steps: dict[str, Transform] = {
            "matrix": (a, b, c, d, e, f),
            "translate": (1, 0, 0, 1, a, b),
            "scale": (a, 0, 0, given[-1], 0, 0),
            "rotate": (cos, sin, -sin, cos, b - b * cos + c * sin, c - b * sin - c * cos),
            "skewX": (1, 0, tan, 1, 0, 0),
            "skewY": (1, tan, 0, 1, 0, 0),
        }
        transform = compose(transform, steps.get(name, IDENTITY))
    return transform


def _path_data(shape: Element) -> str:
    if shape.tag == "path":
        return shape.get("d", "")
    if shape.tag in ("polyline", "polygon"):
        return f"M{shape.get('points', '')}" + "Z" * (shape.tag == "polygon")
    if shape.tag == "line":
        return "M{} {} {} {}".format(*_lengths(shape, "x1 y1 x2 y2"))
    if shape.tag == "rect":
        x, y, width, height, across, down = _lengths(shape, "x y width height rx ry")
        across, down = min(across or down, width / 2), min(down or across, height / 2)
    else:
        x, y, radius, across, down = _lengths(shape, "cx cy r rx ry")
        across, down = radius or across, radius or down
        x, y, width, height = x - across, y - down, 2 * across, 2 * down
    arc, level, upright = f"a{across} {down} 0 0 1", width - 2 * across, height - 2 * down
    return (
        f"M{x + across} {y} h{level} {arc} {across} {down} v{upright} {arc} {-across} {down}"
        f"h{-level} {arc} {-across} {-down} v{-upright} {arc} {across} {-down} Z"
    )


def _plain_data(data: str) -> str:
    """Without what our own figures never have: exponents, flags run together, and arcs with no radius."""
    commands = []
    for letter, text in re.findall(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)", data):
        if letter not in "Aa":
            commands.append((letter, _numbers(text)))
            continue
        for arc in _ARC.findall(text):
            across, down, *rest = map(float, arc)
            line = "L" if letter == "A" else "l"
            commands.append((letter, [abs(across), abs(down), *rest]) if across and down else (line, rest[-2:]))
    if not all(np.isfinite(numbers).all() for _, numbers in commands):
        raise ValueError
    return "".join(letter + " ".join(f"{number:.9f}" for number in numbers) for letter, numbers in commands)
