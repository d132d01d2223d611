"""A route and a map on a page: where the map lies, where the road may go, and where that leaves the heading."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
import shapely

from mazeart.boards.layout.land import Mainland
from mazeart.boards.layout.middle_line import RoadSpec, Trace, squares_along
from mazeart.boards.layout.model import BoardLayout
from mazeart.boards.layout.tracing import route_length
from mazeart.boards.plan.page import BoardPage, PageSpec, divide
from mazeart.boards.terrain.model import Terrain
from mazeart.core.units import PAPERS, Box, Paper
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import fit_box
from mazeart.drawing.text.lettering import LEAST_TYPE

# In millimetres, the road that a line and a shape get unless their squares are counted for them.
_GOOD_WIDTH, _SHAPE_WIDTH = 29.0, 30.0
_FEWEST_SQUARES, _MOST_SQUARES = 16, 100
# A map this near the paper's proportions gets the whole sheet.
_ALIKE = 1.02
# A heading's height and width, as shares of its usual height and of the page's width.
_HEIGHTS, _WIDTHS = (1, 0.85, 0.7, 0.55), (0.62, 0.5, 0.42, 0.34, 0.27, 0.21)
_ACROSS, _DOWN = np.meshgrid(np.linspace(0, 1, 25), np.linspace(0, 1, 33))


def suited_squares(terrain: Terrain) -> int:
    """For a route on A3. It is the same on any paper, since the paper never changes the game."""
    paper = PAPERS["a3"].turned(terrain.is_wide)
    page = divide(cut_for(paper, terrain.map.aspect) if terrain.map else paper, PageSpec())
    spec = spec_on(terrain, "winding", RoadSpec(page.area, 0, 0), page, canvases(terrain, page)[0])
    assert spec.trace
    # A shape shrinks to make room for its road. A user's line may have bends that so wide a road would cut off.
    width, rounding = (_SHAPE_WIDTH, _SHAPE_WIDTH) if spec.trace.kind == "shape" else (_GOOD_WIDTH, _GOOD_WIDTH / 2)
    length = route_length(spec.trace, spec.area, rounding)
    return min(max(squares_along(length, width), _FEWEST_SQUARES), _MOST_SQUARES)


def cut_for(paper: Paper, aspect: float) -> Paper:
    """The paper, cut down to a map's proportions."""
    if 1 / _ALIKE < paper.width / paper.height / aspect < _ALIKE:
        return paper
    width, height = (round(side) for side in _largest(Box(0, 0, paper.width, paper.height), aspect, (0, 0))[2:])
    return Paper(f"{width}x{height}mm", width, height)


def _largest(box: Box, aspect: float, at: tuple[float, float] = (0.5, 0.5)) -> Box:
    width, height = min(box.width, box.height * aspect), min(box.height, box.width / aspect)
    left, top = box.left + at[0] * (box.width - width), box.top + at[1] * (box.height - height)
    return Box(*(round(edge, 2) for edge in (left, top, left + width, top + height)))


def canvases(terrain: Terrain, page: BoardPage, saved: BoardLayout | None = None) -> list[Box]:
    """Where the map, or the page that points are shares of, may lie: all over the page, or else under the heading."""
    if not terrain.has_canvas:
        return [page.area]
    trim = page.frame.trim
    aspect = terrain.map.aspect if terrain.map else trim.width / trim.height
    boxes = [_largest(trim, aspect), _largest(page.area, aspect)]
    if saved:
        return sorted(boxes, key=lambda box: not np.allclose(box, saved.area, rtol=0, atol=0.011))
    return boxes if terrain.pinned else boxes[:1]


def road_room(terrain: Terrain, page: BoardPage, canvas: Box) -> Box:
    kerb = page.area.left - page.frame.safe.left
    room = page.area._replace(top=page.frame.safe.top + kerb) if terrain.pinned else page.area
    inner = canvas.inset(kerb if terrain.map else 0)
    return room.within(inner)


def spec_on(terrain: Terrain, layout: str, spec: RoadSpec, page: BoardPage, canvas: Box) -> RoadSpec:
    """Only a winding road can follow a coast. Rows, coils and shapes keep to the largest box of land."""
    room = road_room(terrain, page, canvas)
    # A line that the user drew may put out to sea.
    coast = None if terrain.pinned else terrain.map
    land = Mainland(coast.opaque, canvas, room) if coast and not coast.is_solid else None
    if land and (terrain.route or layout != "winding"):
        room, land = land.largest_box() or Box(*room[:2], room.left + 1, room.top + 1), None
    return replace(spec, area=room, land=land, trace=_trace_on(terrain, canvas))


def _trace_on(terrain: Terrain, canvas: Box) -> Trace | None:
    if not (route := terrain.route):
        return None
    if route.kind != "pinned":
        return Trace(route.kind, route.line, route.stretch)
    line = complex(*canvas[:2]) + route.line.real * canvas.width + 1j * route.line.imag * canvas.height
    return Trace(route.kind, line)


def headed(page: BoardPage, spec: PageSpec, terrain: Terrain, layout: BoardLayout) -> BoardPage | None:
    """The page with its heading clear of the road, unless the road leaves no room for one or runs into the margin."""
    if not terrain.has_canvas:
        return page
    covered, safe = layout.covered, page.frame.safe
    if layout.margin_in(safe) < 0:
        return None
    is_under_heading = covered.top >= page.area.top - 0.05
    if is_under_heading and not (terrain.map and terrain.pinned):
        return page
    road = shapely.union_all(
        [shapely.Polygon(place.outline).buffer(0.2 * layout.road_width) for place in layout.places]
    )
    shapely.prepare(road)
    options: list[tuple[float, Box, Box]] = []
    for title, rules, fault in _headings(page, spec):
        left = safe.left + _ACROSS.ravel() * (safe.width - title.width)
        top = safe.top + _DOWN.ravel() * (safe.height - rules.bottom)
        right, bottom = left + title.width, top + rules.bottom
        blocked = shapely.intersects(road, shapely.box(left, top, right, bottom))
        for seams, low, high in zip(page.seams, (left, top), (right, bottom), strict=True):
            blocked |= ((low[:, None] - 2 < seams) & (high[:, None] + 2 > seams)).any(axis=1)
        # A title is looked for at the top, and then at the foot; in the middle, and then in a corner.
        faults = fault + np.minimum(3 * _DOWN, 0.5 + np.minimum(0.4, 3 * (1 - _DOWN))).ravel()
        faults += 0.5 * np.minimum(np.abs(_ACROSS - 0.5), 0.7 - np.abs(_ACROSS - 0.5)).ravel()
        faults += 3 * _hidden(terrain, layout.area, left, top, right, bottom)
        if not blocked.all():
            best = np.where(blocked, np.inf, faults).argmin()
            title, rules = (Box(*np.add(box, [left[best], top[best]] * 2).round(2).tolist()) for box in (title, rules))
            options.append((float(faults[best]), title, rules))
    if not options:
        return page if is_under_heading else None
    _, title, rules = min(options)
    return page._replace(title=title, rules=rules if spec.rules_line else None)


def _headings(page: BoardPage, spec: PageSpec) -> Iterator[tuple[Box, Box, float]]:
    """Boxes at the origin that hold the title and the rules legibly, and how far each pair is from the usual."""
    assert page.title
    for tall, wide in product(_HEIGHTS, _WIDTHS):
        title = Box(0, 0, wide * page.frame.safe.width, tall * page.title.height)
        size = _size(spec.title, title.inset(0.16 * title.width, 0.2 * title.height), spec.title_face)
        for lines in (1, 1.7, 2.4):
            height = max(0.3 * title.height, 2 * LEAST_TYPE) * lines * bool(spec.rules_line)
            rules = Box(0, title.bottom, title.right, title.bottom + height)
            strip = _size(spec.rules_line, rules.inset(0.04 * rules.width, 0.1 * height), spec.rules_face)
            if min(size / 1.3, strip) >= LEAST_TYPE:
                yield title, rules, 1.2 * math.log(page.title.height / min(size, title.height)) + 0.1 * lines
                break


def _size(text: str, box: Box, typeface: Typeface) -> float:
    return min((line.size for line in fit_box(text, box, box.height, typeface)), default=math.inf)


def _hidden(terrain: Terrain, canvas: Box, *edges: np.ndarray) -> np.ndarray | float:
    """How busy the map is under each box, from 0 to 1."""
    if not terrain.map:
        return 0.0
    sums = np.pad(terrain.map.detail.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    rows, columns = terrain.map.detail.shape
    left, right = (
        ((x - canvas.left) / canvas.width * columns).round().clip(0, columns).astype(int) for x in edges[::2]
    )
    top, bottom = (((y - canvas.top) / canvas.height * rows).round().clip(0, rows).astype(int) for y in edges[1::2])
    busy = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
    return np.asarray(busy / np.maximum(1, (right - left) * (bottom - top)))
