"""Pawns that stand like a tent: a strip with a figure on each side, and two flaps that overlap as its base."""

import math

from mazeart.boards.draw.theming import theme_icon
from mazeart.boards.extras.dice import CUT, FOLD
from mazeart.boards.extras.stationery import Stationery, rule
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance, mix
from mazeart.drawing.paths import Path, Pen, placed
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.drawing.text.fonts import BLACK

WIDTH, HEIGHT, BASE = 18.0, 25.0, 10.0
LENGTH = 2 * (HEIGHT + BASE)
GAP = 2.5

# Players must tell their pawns apart at a glance, which a theme's own colours do not promise.
_COLOURS = ("#ee5d50", "#4a9fe8", "#ffcb3d", "#58b85c", "#a880e0", "#f89138", "#f58cc0", "#3ec7c2")
_FIGURES = ("rabbit", "fox", "bear", "owl", "penguin", "sheep", "hen", "octopus")


def pawn_colour(seat: int) -> str:
    return _COLOURS[seat % len(_COLOURS)]


def pawns_across(width: float) -> int:
    return int((width + GAP) // (WIDTH + GAP))


def pawns_height(count: int, width: float) -> float:
    return math.ceil(count / pawns_across(width)) * (LENGTH + GAP) - GAP


def draw_pawns(desk: Stationery, seats: range, box: Box) -> list[Item]:
    lines = math.ceil(len(seats) / pawns_across(box.width))
    across = math.ceil(len(seats) / lines)
    pitch = min((box.width + GAP) / across, WIDTH + 3 * GAP)
    items: list[Item] = []
    for index, seat in enumerate(seats):
        row, column = divmod(index, across)
        x = box.centre[0] + (column - (across - 1) / 2) * pitch
        items.append(Group(_pawn(desk, seat), placed(x, box.top + row * (LENGTH + GAP) + LENGTH / 2)))
    return items


def _pawn(desk: Stationery, seat: int) -> list[Item]:
    """Around the middle of its top fold."""
    look, colour, half = desk.look, desk.paint(pawn_colour(seat)), WIDTH / 2
    figures = list(dict.fromkeys([*look.creatures, *_FIGURES]))[: len(_COLOURS)]
    # Past the last colour, each comes again with another figure.
    figure = figures[(seat + seat // len(_COLOURS)) % len(figures)]
    # Some figures of a dark theme are drawn in light alone.
    window = look.background if luminance(look.background) < 0.15 else desk.paint(pawn_colour(seat), 0.8)
    side = Symbol(
        [
            Shape(Path.rectangle(Box(-half + 1.3, 1.8, half - 1.3, HEIGHT - 6), 4), window),
            theme_icon(figure, look, Box(-half + 2.2, 3, half - 2.2, HEIGHT - 7), window),
            Shape(Path.ellipse(0, HEIGHT - 3.6, 2.7), WHITE, desk.ink, 0.25),
            desk.text(str(seat + 1), 0, HEIGHT - 3.6, 3.6 if seat < 9 else 2.9, weight=BLACK),
        ]
    )
    pen = Pen().move(-half, -HEIGHT).line(-half + 1.5, -HEIGHT - BASE).line(half - 1.5, -HEIGHT - BASE)
    outline = pen.line(half, -HEIGHT).line(half, HEIGHT + BASE).line(-half, HEIGHT + BASE).close().path()
    return [
        *desk.toned([Shape(outline, mix(desk.faint, WHITE, 0.35))], edged=False),
        Shape(Path.rectangle(Box(-half, -HEIGHT, half, HEIGHT + BASE)), colour),
        Use(side),
        Use(side, placed(0, 0, 1, math.pi)),
        *(rule(-half, y, half, y, desk.ink, FOLD, dash=1.1) for y in (-HEIGHT, 0, HEIGHT)),
        Shape(outline, None, desk.ink, CUT),
    ]
