"""The faces of cards: a coloured frame with a title in it, round a picture, a text and an effect's ribbon."""

from collections.abc import Mapping
from functools import lru_cache

from mazeart.art import Art
from mazeart.core.errors import blaming
from mazeart.core.units import Box
from mazeart.decks.draw.arranging import FRAME, TRINKETS, CardFace, arrange_faces, floor_of, frame_of
from mazeart.decks.draw.art import figure, shown_in
from mazeart.decks.draw.dress import Dress, Side
from mazeart.decks.draw.ornaments import hill, rays, ribbon, star
from mazeart.decks.model import Card, Deck
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering

# In card units.
_CORNER = 3.4


def draw_faces(
    deck: Deck, dress: Dress, colours: Mapping[Card, str], suits: Mapping[Card, int], with_answers: bool
) -> dict[Card, Side]:
    """`with_answers` prints each answer upside down, for cards that have no back to put it on."""
    faces = arrange_faces(deck, dress, colours, bool(suits), with_answers)
    ground: list[Item] = [Shape(Path.rectangle(dress.size.box.inset(-dress.bleed)), dress.cast.ground)]
    return {
        face.card: Side(dress.cast.ground, ground, _drawn(face, deck, dress, suits.get(face.card))) for face in faces
    }


def _drawn(face: CardFace, deck: Deck, dress: Dress, suit: int | None) -> list[Item]:
    inner, window, card = face.inner, face.window, face.card
    floor = floor_of(face, dress) if face.corners else None
    lit = window or (inner if face.has_rays else None)
    items: list[Item] = [Use(_card_stock(dress, face.colour, inner, lit, floor))]
    if window and card.picture:
        with blaming(deck.place(card.row, "picture")):
            picture = shown_in(card.picture, window, dress, dress.tint(face.colour, 0.14), face.free.bottom)
        items.append(Group([Group([picture], clip=Path.rectangle(window))], clip=_rounded(inner, dress)))
    if floor is not None:
        items.append(Use(_corner_art(dress, face.corners, face.corner_side, inner.left, inner.right, floor)))
    items.append(Use(_trimmings(dress, face.colour, inner, window, face.band, suit)))
    if face.has_badge:
        items += _badge(face, dress)
    return items + face.words


@lru_cache(maxsize=64)
def _rounded(inner: Box, dress: Dress) -> Path:
    return Path.rectangle(inner, (_CORNER - FRAME) * dress.unit)


@lru_cache(maxsize=256)
def _card_stock(dress: Dress, colour: str, inner: Box, lit: Box | None, floor: float | None) -> Symbol:
    """What lies under the art."""
    within: list[Item] = [Shape(Path.rectangle(inner), dress.paper)]
    if lit:
        within.append(Group(rays(lit, colour, dress), clip=Path.rectangle(lit)))
    if floor is not None:
        land = hill(inner, floor - 0.4 * dress.unit, 1.5 * dress.unit)
        within.append(Shape(land, dress.cast.land, dress.ink, 0.7 * dress.pen))
    frame = Shape(Path.rectangle(frame_of(dress), _CORNER * dress.unit), colour, dress.ink, dress.pen)
    return Symbol([frame, Group(within, clip=_rounded(inner, dress))])


@lru_cache(maxsize=256)
def _corner_art(dress: Dress, arts: tuple[Art, ...], side: float, left: float, right: float, floor: float) -> Symbol:
    items: list[Item] = []
    for art, is_right in zip(arts, (False, True), strict=True):
        tall = min(side, 1.15 * TRINKETS * dress.unit) if art in dress.cast.trinkets else side
        wide, gap = min(1.25 * tall, 0.4 * (right - left)), 2 * dress.unit
        start = right - gap - wide if is_right else left + gap
        box = Box(start, floor - tall, start + wide, floor)
        items.append(figure(art, box, dress, dress.cast.land, standing=True, flipped=is_right))
    return Symbol(items)


@lru_cache(maxsize=256)
def _trimmings(dress: Dress, colour: str, inner: Box, window: Box | None, band: Box | None, suit: int | None) -> Symbol:
    """What lies over the art."""
    items: list[Item] = [Shape(_rounded(inner, dress), None, dress.ink, 0.75 * dress.pen)]
    if window and window != inner:
        start = (window.right, window.top) if window.right < inner.right else (window.left, window.bottom)
        items.append(Shape(Path.polyline([start, window[2:]]), None, dress.ink, 0.75 * dress.pen, cap="butt"))
    if band:
        items += ribbon(band, dress.ribbon, dress)
    if suit is not None:
        radius, frame = 3.3 * dress.unit, frame_of(dress)
        x, y = frame.left + 1.35 * radius, frame.top + 1.35 * radius
        items.append(Shape(Path.ellipse(x, y, radius), WHITE, dress.ink, dress.pen))
        items.append(Shape(star(x, y, 0.66 * radius, suit), dress.ink))
    return Symbol(items)


def _badge(face: CardFace, dress: Dress) -> list[Item]:
    """In place of a title."""
    x, y, radius = face.inner.centre[0], face.inner.top - 1.2 * dress.unit, 4.3 * dress.unit
    disc = Use(_disc(dress, x, y, radius))
    if face.card.answer or face.card.text.endswith(("?", "？", "؟")):
        return [disc, lettering("?", x, y, max(LEAST_TYPE, 1.4 * radius), dress.ink, typeface=dress.title_face)]
    return [disc, Shape(star(x, y + 0.05 * radius, 0.68 * radius), face.colour, dress.ink, 0.75 * dress.pen)]


@lru_cache(maxsize=16)
def _disc(dress: Dress, x: float, y: float, radius: float) -> Symbol:
    return Symbol([Shape(Path.ellipse(x, y, radius), dress.paper, dress.ink, dress.pen)])
