"""Dice to cut out, fold and glue."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeart.art.icons import icon_symbol
from mazeart.boards.extras.solids import Net, solid_for, unfold
from mazeart.boards.extras.stationery import Stationery, columns, rows, rule
from mazeart.boards.game.track import Rules
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, Points, apply, placed
from mazeart.drawing.scene import Item, Shape, Use
from mazeart.drawing.text.fonts import HEAVIEST

CUT, FOLD = 0.35, 0.2
"""The widths of the lines to cut along and to fold along."""

# By number of faces: the edge of a die that sits well in the hand, and the least that fingers can fold.
_EDGES = {6: (44, 17), 8: (54, 24), 12: (26, 12), 20: (34, 16)}
_GAP = 3
_RED = "#d9362b"
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


class Arrangement(NamedTuple):
    edge: float
    across: int
    turned: bool
    foldable: bool


def face_values(numbers: Sequence[int]) -> list[int | None]:
    """What each face of the solid shows, where None is a spare face, to be rolled again.

    Opposite faces add up alike, or are the same where the numbers come twice.
    """
    count = solid_for(len(numbers))
    values = [value for copy in range(count // len(numbers)) for value in numbers[:: (-1) ** copy]]
    spare = count - len(values)
    return [*values[: len(values) // 2], *[None] * spare, *values[len(values) // 2 :]]


def _extent(net: Net) -> tuple[Points, Points]:
    corners = np.concatenate(net.faces + net.tabs)
    return corners.min(axis=0), corners.max(axis=0)


def arrange_dice(rules: Rules, box: Box) -> Arrangement:
    """The rows and columns in which the dice come out largest."""
    count = solid_for(rules.faces)
    low, high = _extent(unfold(count))
    ideal, least = _EDGES[count]
    choices = []
    for across in range(1, rules.dice + 1):
        room = np.array([box.width / across, box.height / math.ceil(rules.dice / across)]) - _GAP
        for turned in (False, True):
            edge = min(ideal, float(min(room / (high - low)[:: -1 if turned else 1])))
            choices.append(Arrangement(edge, across, turned, edge >= least))
    return max(choices, key=lambda choice: choice.edge)


def draw_dice(desk: Stationery, rules: Rules, box: Box) -> list[Item]:
    edge, across, turned, _ = arrange_dice(rules, box)
    net = unfold(solid_for(rules.faces))
    middle = sum(_extent(net)) / 2
    cells = [
        cell for row in rows(box, [1] * math.ceil(rules.dice / across), 0) for cell in columns(row, [1] * across, 0)
    ]
    items: list[Item] = []
    for cell in cells[: rules.dice]:
        to_page = placed(*cell.centre, edge, math.pi / 2 * turned)
        faces, tabs = ([apply(to_page, part - middle) for part in parts] for parts in (net.faces, net.tabs))
        items += _die(desk, faces, tabs, face_values(rules.numbers))
    return items


def _die(desk: Stationery, faces: list[Points], tabs: list[Points], values: list[int | None]) -> list[Item]:
    import shapely

    look = desk.look
    colours = [look.task, look.forward, look.again, look.back, look.skip, mix(look.task, look.stop, 0.5)]
    items: list[Item] = desk.toned(
        [Shape(Path.join(Path.polyline(tab, True) for tab in tabs), mix(desk.faint, WHITE, 0.35))], edged=False
    )
    for face, value in zip(faces, values, strict=True):
        items.append(Shape(Path.polyline(face, True), WHITE if value is None else desk.paint(colours[(value - 1) % 6])))
        items += _face(desk, face, value, max(filter(None, values)))
    # A fold is a side that two parts share.
    sides = [(a, b) for part in faces + tabs for a, b in zip(part, np.roll(part, 1, 0), strict=True)]
    middles = np.array(sides).mean(axis=1)
    shared = np.triu(np.abs(middles[:, None] - middles).sum(axis=2) < 0.01, 1).any(axis=1)
    whole = shapely.union_all(
        shapely.buffer([shapely.Polygon(part) for part in faces + tabs], 0.01, join_style="mitre")
    )
    return [
        *items,
        Shape(Path.segments(np.array(sides)[shared]), None, desk.ink, FOLD, cap="butt", dash=(1.2, 1.0)),
        Shape(Path.of(whole.simplify(0.03)), None, desk.ink, CUT),
    ]


def _face(desk: Stationery, face: Points, value: int | None, highest: int) -> list[Item]:
    centre = face.mean(axis=0)
    (x, y), (down_x, down_y) = centre.tolist(), ((face[0] + face[1]) / 2 - centre).tolist()
    radius = math.hypot(down_x, down_y)
    if value is None:
        return [Use(icon_symbol("🎲", desk.ink, coloured=False), placed(x, y, 1.2 * radius))]
    if len(face) == 4 and value and highest in _PIPS:
        # One large red pip is how a Japanese die shows 1.
        size, colour = (0.3, _RED if desk.look.coloured else desk.ink) if value == 1 else (0.155, desk.ink)
        pips = [Path.ellipse(x + 0.46 * radius * i, y + 0.46 * radius * j, size * radius) for i, j in _PIPS[value]]
        plate = Path.rectangle(Box(x, y, x, y).inset(-0.82 * radius), 0.3 * radius)
        return [Shape(plate, WHITE), Shape(Path.join(pips), colour)]
    # A number stands on the edge that is nearest to level.
    feet = (face + np.roll(face, 1, 0)) / 2 - centre
    down_x, down_y = max(feet.round(6).tolist(), key=lambda foot: (foot[1], foot[0]))
    angle, size = math.atan2(-down_x, down_y), radius * (1.05 if highest < 10 else 0.9)
    items: list[Item] = [
        Shape(Path.ellipse(x, y, 0.84 * radius), WHITE),
        desk.text(str(value), x, y, size, weight=HEAVIEST, angle=angle),
    ]
    if value in (6, 9) and (highest >= 9 or len(face) == 4):
        (x1, y1), (x2, y2) = apply(placed(x, y, size, angle), [(-0.25, 0.54), (0.25, 0.54)]).tolist()
        items.append(rule(x1, y1, x2, y2, desk.ink, 0.09 * size))
    return items
