"""A recipe's route and map, read and put in register, before there is a page."""

from typing import Any, Literal, NamedTuple

import numpy as np
import shapely

from mazeart.boards.layout.curves import Curve, as_curve, as_points, at, distances, evenly, length_of
from mazeart.boards.terrain.maps import Map, read_map
from mazeart.boards.terrain.values import is_points, points_of
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.images import is_svg
from mazeart.words import Phrase

# How far two proportions may differ and still be those of one picture.
_ALIKE = 1.03
# As shares of a line's length: a loop that is a slip of the hand, and how far a ring's end may overshoot its start.
_SLIP, _OVERSHOOT = 1 / 400, 0.03
_MOST_POINTS = 4000
# The heading takes height, so a line must be this much wider than tall to be larger on a page that lies on its side.
_WIDE = 1.16


class RouteLine(NamedTuple):
    kind: Literal["shape", "free", "pinned"]
    """A shape's outline and a free line are scaled to the page. A pinned one is in shares of the map or the page."""
    line: Curve
    sheet: Box = Box(0, 0, 1, 1)
    """What the user drew it on."""
    name: str = ""

    @property
    def aspect(self) -> float:
        return float(np.ptp(self.line.real) / max(np.ptp(self.line.imag), 1e-9))

    @property
    def stretch(self) -> float:
        """A heart may be drawn wider to fill its page, where a circle or a cat may not."""
        return 1.2 if self.name == "heart" else 1

    def place(self, share: float) -> Phrase:
        """The point that lies this far along, as the user would look for it."""
        along = distances(self.line)
        point = complex(at(self.line, along, share * along[-1])) - complex(*self.sheet[:2])
        x, y = point.real / self.sheet.width, point.imag / self.sheet.height
        return Phrase("routes.place", point=f"{x:.2f},{y:.2f}", share=share)


class Terrain(NamedTuple):
    route: RouteLine | None = None
    map: Map | None = None
    pinned: bool = False
    """The road lies where the user put it, and the heading has to find room. A saved board knows only this."""

    @property
    def is_wide(self) -> bool:
        """Whether the page should lie on its side."""
        if self.map:
            return self.map.aspect >= 1
        return not self.route or self.pinned or self.route.stretch * self.route.aspect >= _WIDE

    @property
    def has_canvas(self) -> bool:
        """Whether the road is in register with a map, or with the page's own edges."""
        return self.pinned or self.map is not None


def read_terrain(route: str | Asset | None, picture: Asset | None, saved: bool = False) -> Terrain:
    found = read_map(picture) if picture else None
    pinned = is_points(route) or (isinstance(route, Asset) and found is not None)
    if saved or not route:
        return Terrain(None, found, pinned)
    if isinstance(route, Asset):
        line = _drawn(route, found)
    elif pinned:
        line = RouteLine("pinned", as_curve(np.array(points_of(route))))
    else:
        return Terrain(_outline(route), found)
    _check_simple(line)
    return Terrain(line, found, pinned)


def _outline(word: str) -> RouteLine:
    from mazeart.grids.shapes.drawing import word_region

    largest = _heart() if word == "heart" else max(shapely.get_parts(word_region(word)), key=shapely.area)
    return RouteLine("shape", as_curve(shapely.get_coordinates(largest.exterior)), Box(*largest.bounds), word)


def _heart() -> Any:
    """With a deeper cleft than a maze's heart, since a road rounds it off."""
    lobes = (
        shapely.Point(x, 0).buffer(1, quad_segs=24).union(shapely.Point(0, 2.25)).convex_hull for x in (-1.02, 1.02)
    )
    return shapely.union_all([*lobes, shapely.Polygon([(-0.5, 0.3), (0.5, 0.3), (0, 2.2)])])


def _drawn(file: Asset, ground: Map | None) -> RouteLine:
    from mazeart.boards.terrain.svg_route import svg_route

    found = svg_route(file)
    line = found.line if len(found.line) <= _MOST_POINTS else evenly(found.line, _MOST_POINTS)
    if not ground:
        around = Box(line.real.min(), line.imag.min(), line.real.max(), line.imag.max()).inset(-1e-6)
        return RouteLine("free", line, found.page or around)
    # The line was drawn over a copy of the map, or on a page of its shape. An SVG map may be this very file.
    sheets = [*sorted(found.images, key=lambda box: -box.width), found.page]
    for sheet in filter(None, sheets[:: -1 if is_svg(ground.file.data) else 1]):
        alike = sheet.height > 0 and 1 / _ALIKE < sheet.width / sheet.height / ground.aspect < _ALIKE
        if alike and (sheet is found.page or _holds(sheet, line)):
            shares = (as_points(line) - sheet[:2]) / (sheet.width, sheet.height)
            return RouteLine("pinned", as_curve(shares))
    raise InputError("routes.not_in_register", "route", route=file.name, map=ground.file.name, aspect=ground.aspect)


def _holds(box: Box, line: Curve) -> bool:
    return bool(shapely.contains_xy(shapely.box(*box), line.real, line.imag).mean() > 0.5)


def _check_simple(route: RouteLine) -> None:
    points = evenly(route.line, round(1 / _SLIP))
    steps = shapely.linestrings(np.stack([as_points(points[:-1]), as_points(points[1:])], axis=1))
    first, second = shapely.STRtree(steps).query(steps, "intersects") * _SLIP
    crossing = (second - first > 4.5 * _SLIP) & (second - first < 1 - _OVERSHOOT)
    if crossing.any() and length_of(points):
        raise InputError("routes.crosses_itself", "route", place=route.place(float(first[crossing].min()) + _SLIP / 2))
