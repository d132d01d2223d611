"""The shapes that cards are made of: ribbons, rays, rosettes and suit marks."""

import math

import numpy as np

from mazeart.core.units import Box
from mazeart.decks.draw.dress import Dress
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, Pen
from mazeart.drawing.scene import Item, Shape

RIBBON_TAIL = 3.4
"""How far a ribbon's tails reach past its band, in card units."""
RIBBON_DROP = 1.6

# The points and the waist of a star. Some make plain polygons.
_SUITS = ((5, 0.5), (16, 1.0), (2, 0.72), (3, 0.5), (4, 0.4), (6, 0.866), (8, 0.62), (3, 0.25))
MOST_SUITS = len(_SUITS)


def ribbon(band: Box, colour: str, dress: Dress) -> list[Item]:
    """With swallowtails folded behind it."""
    tail, drop = RIBBON_TAIL * dress.unit, RIBBON_DROP * dress.unit
    top = max(band.top, band.bottom - 9 * dress.unit) + drop
    bottom, shade = band.bottom + drop, colour if colour == WHITE else mix(colour, dress.ink, 0.16)
    items: list[Item] = []
    for end, way in ((band.left, -1), (band.right, 1)):
        root, tip = end - way * 0.8 * tail, end + way * tail
        corners = [(root, top), (tip, top), (tip - way * 0.6 * tail, (top + bottom) / 2), (tip, bottom), (root, bottom)]
        crease = [(end, band.bottom), (root, bottom), (root, band.bottom)]
        items.append(Shape(Path.polyline(corners, True), shade, dress.ink, dress.pen))
        items.append(Shape(Path.polyline(crease, True), mix(shade, dress.ink, 0.5), dress.ink, dress.pen))
    return [*items, Shape(Path.rectangle(band, 0.5 * dress.unit), colour, dress.ink, dress.pen)]


def rays(box: Box, colour: str, dress: Dress, strength: float = 0.26) -> list[Item]:
    """A tint with lighter rays, which reach past the box."""
    if colour == WHITE:
        return [Shape(Path.rectangle(box), WHITE)]
    (x, y), reach, count = box.centre, math.hypot(box.width, box.height), 14
    angles = (np.arange(2 * count) + 0.5) * math.pi / count
    tips = np.column_stack([x + reach * np.sin(angles), y + reach * np.cos(angles)]).reshape(count, 2, 2)
    wedges = Path.join(Path.polyline([(x, y), *pair], True) for pair in tips)
    light = dress.tint(colour, 0.55 * strength)
    glow = Path.ellipse(x, y, 0.3 * min(box.width, box.height))
    return [Shape(Path.rectangle(box), dress.tint(colour, strength)), Shape(wedges, light), Shape(glow, light)]


def rosette(x: float, y: float, radius: float, petals: int = 20) -> Path:
    inner, step = 0.94 * radius, math.tau / petals

    def at(reach: float, turns: float) -> tuple[float, float]:
        return x + reach * math.sin(turns * step), y - reach * math.cos(turns * step)

    pen = Pen().move(*at(inner, 0.5))
    for petal in range(1, petals + 1):
        pen.curve(*at(1.03 * radius, petal - 0.33), *at(1.03 * radius, petal + 0.33), *at(inner, petal + 0.5))
    return pen.close().path()


def star(x: float, y: float, radius: float, suit: int = 0) -> Path:
    """The first suit is a star, and each other has a shape of its own."""
    return Path.star(0, 0, radius, *_SUITS[suit]).transformed((1, 0, 0, -1, x, y))


def hill(box: Box, top: float, rise: float) -> Path:
    """Fills the box below `top`, and is `rise` higher at its sides."""
    pen = Pen().move(box.left - 1, box.bottom + 1).line(box.left - 1, top - rise)
    pen.curve(box.left + 0.3 * box.width, top - 1.6 * rise, box.left + 0.35 * box.width, top, box.centre[0], top)
    pen.curve(
        box.right - 0.35 * box.width, top, box.right - 0.3 * box.width, top - 1.6 * rise, box.right + 1, top - rise
    )
    return pen.line(box.right + 1, box.bottom + 1).close().path()
