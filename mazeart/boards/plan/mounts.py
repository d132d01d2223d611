"""What a landmark shows: a photo on a square card, with its number on a corner and its words underneath."""

import numpy as np

from mazeart.boards.game.track import Square
from mazeart.boards.layout.curves import as_curve, as_points, evenly
from mazeart.boards.layout.model import Place
from mazeart.boards.plan.blocks import worded_blocks
from mazeart.boards.plan.model import Content, Mount
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.paths import Points
from mazeart.drawing.text.fitting import Block, Fit, Room, Stacks, Words
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.drawing.text.shaping import width_of

# As shares of the card's side.
_RIM, _PADDING, _TEXT, _GOOD_TEXT, _NUMBER = 0.045, 0.012, 0.095, 0.056, 0.085
_STRIPS = (0.19, 0.25, 0.32, 0.4, 0.5)
"""The photo gives up height until the words under it are large enough."""
_SPOTS = np.stack(np.meshgrid(np.linspace(-0.36, 0.36, 13), np.linspace(-0.3, 0.3, 7)), axis=-1).reshape(-1, 2)


def letter_mount(
    square: Square, is_end: bool, place: Place, obstacles: Points, typeface: Asset | None
) -> tuple[Content, Fit]:
    """The start and the goal have no number, and show the theme's picture unless they have their own."""
    card = _card(place)
    side = card.width
    inner = card.inset(_RIM * side)
    blocks = Stacks([Block(())], worded_blocks(square.text, square.caption, typeface))
    badges = [] if is_end else [_badge(square.label, card, obstacles, typeface)]
    if not blocks[0].rows:
        return Content(tuple(badges), None, Mount(card, inner)), Fit(blocks[0], blocks[0].least, np.zeros(0))
    pictured = bool(square.icon or is_end)
    tried = []
    for share in _STRIPS if pictured else [0.74]:
        strip = Box(inner.left, card.bottom - share * side, inner.right, card.bottom - _PADDING * side)
        room = _room(strip, obstacles, _PADDING * side)
        tried.append((strip, room, fit := room.best(blocks, _TEXT * side * (1 if pictured else 1.6))))
        if fit.shortfall <= 1 and fit.worth >= 0.85 * _GOOD_TEXT * side:
            break
    else:
        strip, room, fit = min(tried, key=lambda each: (max(1, each[2].shortfall), -each[2].worth * each[0].top))
    words = room.set(fit, strip.centre, (0, 0))
    photo = inner._replace(bottom=strip.top)
    return Content((*badges, *words), None, Mount(card, photo if pictured else None)), fit


def _card(place: Place) -> Box:
    """The largest square around the centre that the outline holds."""
    ring = evenly(as_curve(place.ring), 400) - complex(*place.centre)
    half = round(float(np.maximum(np.abs(ring.real), np.abs(ring.imag)).min()), 2)
    return Box(*place.centre, *place.centre).inset(-max(half, 0.5) * (0.97 if place.tile else 1))


def _room(strip: Box, obstacles: Points, padding: float) -> Room:
    corners = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j])
    rim = evenly(corners.real * strip.width / 2 + 1j * corners.imag * strip.height / 2, 200)
    spots = np.concatenate([[(0, 0)], _SPOTS * (strip.width, strip.height)])
    return Room(spots, np.concatenate([as_points(rim), obstacles - strip.centre]), padding)


def _badge(label: str, card: Box, obstacles: Points, typeface: Asset | None) -> Words:
    """At the top left, unless a seam or a sign is in the way."""
    size = max(LEAST_TYPE, _NUMBER * card.width)
    half = np.array([width_of(label, typeface), 1]) * size / 2
    inset = half + 0.45 * size
    spots = [np.add(card[:2], inset) + np.multiply(step, inset) for step in ((0, 0), (2.2, 0), (0, 2.2), (2.2, 2.2))]
    x, y = min(spots, key=lambda spot: bool((np.abs(obstacles - spot) < half + 0.3 * size).all(axis=1).any())).tolist()
    return Words(label, x, y, size, "number", Box(x, y, x, y).inset(*(-half).tolist()))
