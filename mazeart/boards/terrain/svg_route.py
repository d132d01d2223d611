"""Which line of a user's SVG is the route."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout.curves import Curve, length_of
from mazeart.boards.terrain.svg_shapes import SvgShape, read_drawing
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Box, plain
from mazeart.drawing.images import is_svg
from mazeart.words import Phrase

# Editors add a number to a name that is taken.
_NAMED = re.compile(r"(route|ルート)[\s_\d-]*")
# How many times longer than every other line one must be, to be taken without a name.
_CLEARLY_LONGEST = 3
# As a share of their length, how near the ends of two strokes lie if they are one line.
_TOUCHING = 0.004


class SvgRoute(NamedTuple):
    line: Curve
    """In the drawing's units."""
    shapes: tuple[SvgShape, ...]
    page: Box | None
    images: tuple[Box, ...]
    note: Phrase
    """Which line was taken, and why."""


class _Line(NamedTuple):
    points: Curve
    shapes: tuple[SvgShape, ...]

    @property
    def is_closed(self) -> bool:
        return bool(abs(self.points[0] - self.points[-1]) < _TOUCHING * length_of(self.points))


@lru_cache(maxsize=4)
def svg_route(file: Asset) -> SvgRoute:
    if not is_svg(file.data):
        raise InputError("routes.not_svg", "route", file=file.name)
    drawing = read_drawing(file)
    named = [each for each in drawing.shapes if any(_NAMED.fullmatch(plain(name)) for name in each.names)]
    shown = [each for each in named or drawing.shapes if each.shown] or named
    try:
        line, reason = _chosen(file, shown, None if named else drawing.page)
    except InputError:
        raise
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise InputError("pictures.svg_broken", "route", file=file.name) from None
    reason = "named" if named else reason
    note = Phrase(f"routes.took_{reason}", file=file.name, name=line.shapes[0].name)
    return SvgRoute(line.points, line.shapes, drawing.page, tuple(image.box() for image in drawing.images), note)


def _chosen(file: Asset, shapes: list[SvgShape], page: Box | None) -> tuple[_Line, str]:
    """A stroke that is open or hollow counts as a line. A filled shape is taken only if there is nothing else."""
    stroked = _lines(file, [each for each in shapes if each.stroked and not each.is_solid])
    lines = _worth_a_look([line for line in stroked if not (line.shapes[0].filled and line.is_closed)], page)
    are_strokes = bool(lines)
    lines = lines or _worth_a_look(_lines(file, shapes), page)
    if not lines:
        raise InputError("routes.no_line", "route", file=file.name)
    if len(lines) > limits.ROUTE_LINES.most:
        raise _unclear(file, [line.shapes[0] for line in lines])
    longest, *others = lines = sorted(_joined(lines), key=lambda line: -length_of(line.points))
    if others and not (are_strokes and length_of(longest.points) > _CLEARLY_LONGEST * length_of(others[0].points)):
        raise _unclear(file, [line.shapes[0] for line in lines])
    if not are_strokes and _is_an_outlined_stroke(longest.points):
        raise InputError("routes.outlined_stroke", "route", file=file.name, name=longest.shapes[0].name)
    return longest, "longest" if others else "only"


def _lines(file: Asset, shapes: list[SvgShape]) -> list[_Line]:
    if len(shapes) > limits.ROUTE_LINES.most:
        raise _unclear(file, shapes)
    return [_Line(points, (each,)) for each in shapes for points in each.lines()]


def _unclear(file: Asset, shapes: list[SvgShape]) -> InputError:
    names = [*dict.fromkeys(each.name[:40] for each in shapes)][:3]
    return InputError("routes.unclear", "route", file=file.name, count=len(shapes), names=names)


def _worth_a_look(lines: list[_Line], page: Box | None) -> list[_Line]:
    """Not dots, nor a rectangle that backs or frames the page."""

    def is_frame(line: _Line) -> bool:
        if not page or not line.is_closed:
            return False
        return _area(line.points) > max(0.8 * page.width * page.height, 0.99 * _box_area(line.points))

    return [line for line in lines if 0 < length_of(line.points) < np.inf and not is_frame(line)]


def _area(ring: Curve) -> float:
    return abs(float((ring.conjugate() * np.roll(ring, -1)).imag.sum())) / 2


def _box_area(line: Curve) -> float:
    return float(np.ptp(line.real) * np.ptp(line.imag))


def _is_an_outlined_stroke(ring: Curve) -> bool:
    return bool(_area(ring) < 0.01 * length_of(ring) * _box_area(ring) ** 0.5)


def _joined(lines: list[_Line]) -> list[_Line]:
    """Strokes whose ends meet are one line, which runs the way that the first of them was drawn."""
    done = [line for line in lines if line.is_closed]
    loose = [line for line in lines if not line.is_closed]
    while loose:
        line = loose.pop(0)
        while loose:
            ends = np.array([other.points[[0, -1]] for other in loose])
            gaps = np.abs(ends[:, :, None] - line.points[[-1, 0]])
            index, its_end, before = np.unravel_index(gaps.argmin(), gaps.shape)
            if gaps.min() > _TOUCHING * (length_of(line.points) + length_of(loose[index].points)):
                break
            other = loose.pop(index)
            added = other.points[:: -1 if its_end != before else 1]
            parts = (added, line.points) if before else (line.points, added)
            line = _Line(np.concatenate(parts), line.shapes + other.shapes)
        done.append(line)
    return done
