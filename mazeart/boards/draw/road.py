"""The road: its kerb, its squares, its two ends and its direction marks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely

from mazeart.art.brush import darker, lighter, oval, star, traced, whorl
from mazeart.boards.draw.fills import dark_ink, legible_on
from mazeart.boards.game.track import Track
from mazeart.boards.layout.catalogue import GRID
from mazeart.boards.plan.model import Plan
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.themes.board import BoardLook

_SHADOW = 0.3
_LINE = 0.17
_RAYS = whorl("M0 0 L1 -0.1 1 0.1 Z", 0, 0, 16)


class _Paving(NamedTuple):
    """How squares are cut from their places, in kerb widths."""

    gap: float
    rounding: float
    thickness: float


_PAVINGS = {"ribbon": _Paving(0, 0, 0), "stones": _Paving(0.22, 1.7, 0.5), "tiles": _Paving(0.2, 0.6, 0.3)}


class RoadPainter:
    def __init__(self, track: Track, plan: Plan, look: BoardLook, fills: Sequence[str]) -> None:
        self.track, self.plan, self.look = track, plan, look
        spare = plan.layout.margin_in(plan.frame.safe) - plan.frame.least_line / 2
        self.reach = max(0.2, min(0.1 * plan.layout.road_width, spare))
        """How far the kerb and its shadow reach beyond the squares. It is less where the margin is nearer."""
        self.kerb = self.reach / (1 + _SHADOW)
        self.line = _LINE * self.kerb
        self.dark = dark_ink(look)
        outlines = [place.outline for place in plan.layout.places]
        owners = np.repeat(np.arange(len(outlines)), [len(outline) for outline in outlines])
        self.squares = shapely.polygons(shapely.linearrings(np.concatenate(outlines), indices=owners))
        self.walls = [] if plan.layout.name == GRID else _dividing_sides(track, self.squares)
        self.fills = list(fills)
        for number, content in enumerate(plan.contents):
            if content.mount and not plan.floor:
                self._run_up_to(number, content.mount.card)
        self.outline = Path.of(shapely.simplify(self.squares, 0.02))
        # Where walls show the way, gaps between stones would be taken for more walls.
        self.style = "ribbon" if len(self.walls) else look.road

    def _run_up_to(self, number: int, card: Box) -> None:
        """The road beside a landmark's card would be counted as a square, so it is drawn as part of the next one."""
        squares = self.track.squares
        beside = [other for other, square in enumerate(squares) if number in square.next] + [*squares[number].next]
        plain = [other for other in beside if other not in (0, self.track.goal) and not squares[other].large]
        bare = []
        for neck in shapely.get_parts(self.squares[number].difference(shapely.box(*card.inset(-0.03)))):
            if touching := [other for other in plain if self.squares[other].intersection(neck).length > 1]:
                self.squares[touching[0]] = self.squares[touching[0]].union(neck)
            # A piece that leads nowhere is only a bend that peeps out from under the card.
            elif shapely.dwithin(
                neck, [shapely.Polygon(self.plan.layout.places[other].outline) for other in beside], 0.1
            ).any():
                bare.append(neck)
        self.squares[number] = shapely.MultiPolygon([neck for neck in bare if not neck.is_empty])
        self.fills[number] = self.look.kerb

    def items(self) -> list[Item]:
        return [
            *self.beacons(),
            *self._bed(),
            *self._paving(),
            *self._end(0),
            *self._end(self.track.goal),
            *self._walls(),
        ]

    def _bed(self) -> list[Item]:
        look, width = self.look, 2 * self.kerb
        if not look.coloured:
            return [Shape(self.outline, look.kerb, look.ink, 5 * self.line)]
        drop = _SHADOW * self.kerb
        bed = Symbol([Shape(self.outline, None, darker(look.background, 0.2), width)])
        edge = look.ink if self.style == "ribbon" else darker(look.kerb, 0.45)
        return [
            Use(bed, placed(0.6 * drop, drop)),
            Shape(self.outline, None, edge, width),
            Shape(self.outline, look.kerb, look.kerb, width - 2.6 * self.line),
        ]

    def _paving(self) -> list[Item]:
        gap, rounding, thickness = (self.kerb * share for share in _PAVINGS[self.style])
        slabs = self.squares
        if gap:
            cores = shapely.buffer(shapely.simplify(slabs, 0.03), -gap - rounding, quad_segs=2)
            slabs = shapely.buffer(cores, rounding, quad_segs=5)
        by_fill = defaultdict(list)
        for number, fill in enumerate(self.fills):
            by_fill[fill].append(number)
        items: list[Item] = []
        for fill, numbers in by_fill.items():
            path = Path.of(slabs[numbers])
            if not gap or not self.look.coloured:
                items.append(Shape(path, fill, self.look.ink, self.line))
                continue
            top = Group([Shape(path.transformed(placed(-0.4 * thickness, -thickness)), fill)], clip=path)
            items += [Shape(path, darker(fill, 0.16)), top, Shape(path, None, darker(self.look.kerb, 0.55), self.line)]
        return items

    def _walls(self) -> list[Item]:
        """Between squares that touch but do not follow one another, as in a cave."""
        if not len(self.walls):
            return []
        path, look = Path.segments(self.walls), self.look
        if not look.coloured:
            return [Shape(path, None, look.ink, 5 * self.line)]
        return [
            Shape(path, None, self.dark, 1.35 * self.kerb),
            Shape(path, None, look.wall, 1.35 * self.kerb - 2 * self.line),
        ]

    def _end(self, number: int) -> list[Item]:
        """Rays, and on a disc a rim of lights. A tile with no beacon needs its full colour to be found."""
        place, fill = self.plan.layout.places[number], self.fills[number]
        if self.plan.contents[number].mount:
            return []
        outline = Path.polyline(place.outline, closed=True)
        if not self.look.coloured:
            return [Shape(outline, fill, self.look.ink, 5 * self.line)]
        pale, paler = (0, 0.25) if place.tile and not self.beacons() else (0.5, 0.72)
        radius = float(np.hypot(*(place.outline - place.centre).T).max())
        glory = Shape(_RAYS.transformed(placed(*place.centre, 1.1 * radius)), lighter(fill, paler))
        face: list[Item] = [Shape(outline, lighter(fill, pale)), Group([glory], clip=outline)]
        if place.tile:
            return [*face, Shape(outline, None, self.dark, 2 * self.line)]
        rim = 1.6 * self.kerb
        # It reaches outside the disc by less than the padding around the next square's words.
        ring = self.squares[number].buffer(-0.36 * rim, quad_segs=2).boundary
        stops = np.linspace(0, ring.length, int(ring.length / rim / 1.6), endpoint=False)
        lights = shapely.get_coordinates(shapely.line_interpolate_point(ring, stops))
        return [
            *face,
            Shape(Path.of(ring), None, self.dark, rim + 2 * self.line),
            Shape(Path.of(ring), None, fill, rim),
            Shape(Path.join(oval(x, y, 0.24 * rim) for x, y in lights.tolist()), WHITE),
        ]

    def beacons(self) -> list[Shape]:
        """Bursts behind a floor's start and goal, cut short at the margin and the heading."""
        plan = self.plan
        if not (plan.floor and self.look.patches):
            return []
        left, top, right, bottom = plan.frame.safe.inset(self.line + plan.frame.least_line)
        top = max([top, *(box.bottom + self.line for box in (plan.title, plan.rules) if box)])
        shapes = []
        for number in (0, self.track.goal):
            burst = star(*plan.layout.places[number].centre, 1.2 * plan.layout.road_width, 14, 0.78)
            cut = shapely.Polygon(burst.points).intersection(shapely.box(left, top, right, bottom))
            shapes.append(Shape(Path.of(cut), self.fills[number], WHITE, 2 * self.line))
        return shapes

    def marks(self) -> list[Item]:
        look = self.look
        head = traced("M-0.24 -0.26 L0.36 0 -0.24 0.26 -0.1 0 Z")
        ink = look.ink if luminance(look.ink) < 0.2 else WHITE
        plain = Symbol([Shape(head, None, legible_on(ink, self.dark), 0.28), Shape(head, ink, ink, 0.1)])
        sign_fill = look.banner_colour if look.coloured else WHITE
        arrow = traced("M-0.25 0 L0.24 0 M0.03 -0.22 L0.26 0 0.03 0.22")
        sign = Symbol(
            [
                Shape(Path.ellipse(0, 0, 0.47), sign_fill, self.dark, 0.06),
                Shape(arrow, None, WHITE if luminance(sign_fill) < 0.4 else self.dark, 0.13),
            ]
        )
        return [
            Use(sign if mark.fork else plain, placed(mark.x, mark.y, mark.size, mark.angle)) for mark in self.plan.marks
        ]


def _dividing_sides(track: Track, squares: Any) -> Any:
    """The sides shared by two squares of which neither follows the other. Two sides are one if their middles are."""
    corners, owners = shapely.get_coordinates(squares, return_index=True)
    inside = owners[:-1] == owners[1:]
    sides, owners = np.stack([corners[:-1], corners[1:]], axis=1)[inside], owners[1:][inside]
    middles = np.rint(sides.sum(axis=1) * 20).astype(np.int64) @ (1 << 32, 1)
    order = np.argsort(middles, kind="stable")
    twins = np.flatnonzero(np.diff(middles[order]) == 0)
    pairs: Iterable[list[int]] = np.column_stack([owners[order[twins]], owners[order[twins + 1]]]).tolist()
    apart = [a != b and b not in track.squares[a].next and a not in track.squares[b].next for a, b in pairs]
    return sides[order[twins[np.array(apart, bool)]]]
