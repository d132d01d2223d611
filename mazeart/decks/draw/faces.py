"""The faces of cards: a coloured frame with a title in it, round a picture, a text and an effect's ribbon."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from mazeart.art import Art
from mazeart.core.errors import blaming
from mazeart.core.units import Box
from mazeart.decks.draw.art import figure, shown_in
from mazeart.decks.draw.dress import Dress, Side
from mazeart.decks.draw.ornaments import RIBBON_DROP, RIBBON_TAIL, hill, rays, ribbon, star
from mazeart.decks.draw.setting import Setting, Wanted, set_alike
from mazeart.decks.model import Card, Deck
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering

# In card units, which are a poker card's millimetres. First the largest type of each kind.
_TITLE, _CAPTION, _WORD, _TEXT, _TEXT_UNDER_PICTURE, _EFFECT, _ANSWER = 6.4, 9.0, 15.0, 5.6, 4.8, 4.8, 2.7
_EASY = 3.5
_EDGE, _FRAME, _PADDING, _CORNER = 3.2, 1.5, 2.2, 3.4
_HEADER, _STRIP, _FIGURES, _TRINKETS = 11.5, 6.5, 15.0, 8.5
# A picture's share of the height that it has with a text: usually at least, at the very least, and at most.
_PICTURE, _LEAST_PICTURE, _MOST_PICTURE = 0.48, 0.24, 0.68
# On a card this much wider than tall, the picture stands beside the text, with this much of its usual share.
_WIDE, _BESIDE = 1.2, 0.9


@dataclass
class _Face:
    """The parts of one card, as they are placed from the outside in."""

    card: Card
    colour: str
    inner: Box
    """Inside the frame."""
    free: Box
    """What is left of that."""
    words: list[Item] = field(default_factory=list)
    band: Box | None = None
    """Of the effect's ribbon."""
    window: Box | None = None
    corners: tuple[Art, ...] = ()
    corner_side: float = 0.0
    has_badge: bool = False
    has_rays: bool = False


def draw_faces(
    deck: Deck, dress: Dress, colours: Mapping[Card, str], suits: Mapping[Card, int], with_answers: bool
) -> dict[Card, Side]:
    """`with_answers` prints each answer upside down, for cards that have no back to put it on."""
    inner = _frame(dress).inset(_FRAME * dress.unit)
    faces = [_Face(card, colours[card], inner, inner) for card in deck.rows]
    if with_answers:
        _add_answers(deck, dress, [face for face in faces if face.card.answer])
    titled = [face for face in faces if face.card.title]
    _add_headers(deck, dress, [face for face in titled if face.card.text], bool(suits))
    _add_captions(deck, dress, [face for face in titled if face.card.picture and not face.card.text])
    for face in faces:
        if face.card.text and not (face.card.title or face.card.picture) and dress.unit > 0.6:
            face.inner = face.free = face.inner._replace(top=face.inner.top + (_STRIP - _FRAME) * dress.unit)
            face.free, face.has_badge = face.free._replace(top=face.free.top + 2 * dress.unit), True
    _add_effects(deck, dress, [face for face in faces if face.card.effect and _has_subject(face.card)])
    _add_pictures(deck, dress, [face for face in faces if face.card.picture])
    _add_texts(deck, dress, [face for face in faces if face.card.text and not face.card.picture])
    _add_words(deck, dress, [face for face in faces if not (face.card.text or face.card.picture)])
    ground: list[Item] = [Shape(Path.rectangle(dress.size.box.inset(-dress.bleed)), dress.cast.ground)]
    return {
        face.card: Side(dress.cast.ground, ground, _drawn(face, deck, dress, suits.get(face.card))) for face in faces
    }


def _has_subject(card: Card) -> bool:
    return bool(card.title or card.text or card.picture)


def _is_wide(dress: Dress) -> bool:
    return dress.size.width > _WIDE * dress.size.height


def _frame(dress: Dress) -> Box:
    return dress.size.box.inset(max(_EDGE * dress.unit, dress.safe - dress.unit))


def _padded(box: Box, dress: Dress) -> Box:
    return box.inset(_PADDING * dress.unit, 0.7 * _PADDING * dress.unit)


def _across(face: _Face, dress: Dress) -> float:
    return _padded(face.inner, dress).width


def _add_answers(deck: Deck, dress: Dress, faces: list[_Face]) -> None:
    wanted = [Wanted(f.card, "answer", f.card.answer, [(_across(f, dress), 0.2 * f.inner.height)]) for f in faces]
    settings = set_alike(deck, wanted, _ANSWER * dress.unit, dress.text_face)
    for face in faces:
        setting = settings[face.card]
        colour = WHITE if luminance(face.colour) < 0.2 else dress.ink
        face.words += setting.at(face.inner.centre[0], face.inner.bottom - setting.height / 2, colour, upside_down=True)
        face.inner = face.free = face.inner._replace(bottom=face.inner.bottom - setting.height - dress.unit)


def _titles(deck: Deck, dress: Dress, faces: list[_Face], largest: float, beside: float = 0) -> dict[Card, Setting]:
    """On one line if that leaves them large enough."""
    largest *= dress.unit
    wanted = [
        Wanted(face.card, "title", face.card.title, [(_across(face, dress) - 2 * beside, tall) for tall in heights])
        for face in faces
        for heights in [((2.0 if "《" in face.card.title else 1.3) * largest, 2.1 * largest, 0.3 * face.inner.height)]
    ]
    return set_alike(deck, wanted, largest, dress.title_face, 0.68 * largest)


def _add_headers(deck: Deck, dress: Dress, faces: list[_Face], has_suits: bool) -> None:
    settings = _titles(deck, dress, faces, _TITLE, 5.5 * dress.unit * has_suits)
    for face in faces:
        setting = settings[face.card]
        height = max((_HEADER - _FRAME) * dress.unit, setting.height + _FRAME * dress.unit)
        y = face.inner.top + (height - _FRAME * dress.unit) / 2
        face.words += setting.at(face.inner.centre[0], y, *dress.letters_on(face.colour))
        face.inner = face.free = face.inner._replace(top=face.inner.top + height)


def _add_captions(deck: Deck, dress: Dress, faces: list[_Face]) -> None:
    settings = _titles(deck, dress, faces, _CAPTION)
    for face in faces:
        setting = settings[face.card]
        height = max(1.6 * _CAPTION * dress.unit, setting.height + 2 * _FRAME * dress.unit)
        y = face.inner.bottom - (height - _FRAME * dress.unit) / 2
        face.words += setting.at(face.inner.centre[0], y, *dress.letters_on(face.colour))
        face.inner = face.free = face.inner._replace(bottom=face.inner.bottom - height)


def _add_effects(deck: Deck, dress: Dress, faces: list[_Face]) -> None:
    unit = dress.unit

    def column(face: _Face) -> Box:
        """Under the text, where that stands beside a picture."""
        is_beside = _is_wide(dress) and face.card.picture and face.card.text
        return (
            face.inner._replace(left=face.inner.left + _BESIDE * _PICTURE * face.inner.width)
            if is_beside
            else face.inner
        )

    wanted = [
        Wanted(
            face.card,
            "effect",
            face.card.effect,
            [(across, tall) for tall in (8 * unit, 10 * unit, 0.3 * face.inner.height)],
        )
        for face in faces
        for across in [column(face).width - 2 * (RIBBON_TAIL + 2.6) * unit]
    ]
    settings = set_alike(deck, wanted, _EFFECT * unit, dress.title_face, 0.9 * _EASY * unit)
    for face in faces:
        setting, (x, _) = settings[face.card], column(face).centre
        half = min(column(face).width / 2 - (RIBBON_TAIL + 1) * unit, max(setting.width / 2 + 4 * unit, 13 * unit))
        bottom = face.inner.bottom - (RIBBON_DROP + 1.6) * unit
        face.band = Box(x - half, bottom - max(8 * unit, setting.height + 1.6 * unit), x + half, bottom)
        face.words += setting.at(*face.band.centre, dress.ink)
        face.free = face.free._replace(bottom=face.band.top)


def _add_pictures(deck: Deck, dress: Dress, faces: list[_Face]) -> None:
    """Most windows in a deck are of one height, and only a long text makes its own smaller."""
    is_wide, unit = _is_wide(dress), dress.unit
    texts = [face for face in faces if face.card.text]

    def beside(face: _Face, share: float) -> Box:
        left, top, right, bottom = face.free
        if is_wide:
            return Box(left + _BESIDE * share * face.free.width, top, right, bottom)
        return Box(left, top + share * face.free.height, right, bottom)

    def room(face: _Face, share: float) -> tuple[float, float]:
        box = _padded(beside(face, share), dress)
        return box.width, box.height

    shares = _PICTURE, (_PICTURE + _LEAST_PICTURE) / 2, _LEAST_PICTURE
    wanted = [Wanted(face.card, "text", face.card.text, [room(face, share) for share in shares]) for face in texts]
    settings = set_alike(deck, wanted, _TEXT_UNDER_PICTURE * unit, dress.text_face, _EASY * unit)
    heights = sorted(setting.height for setting in settings.values() if not setting.room)
    usual = heights[len(heights) * 4 // 5] if heights else 0
    for face in faces:
        if not face.card.text:
            face.window = face.inner
            continue
        setting = settings[face.card]
        share = shares[setting.room]
        if not is_wide:
            left = 1 - (max(usual, setting.height) + 2.2 * _PADDING * unit) / face.free.height
            share = max(share, min(left, _MOST_PICTURE))
        box = beside(face, share)
        face.window = face.free._replace(right=box.left) if is_wide else face.free._replace(bottom=box.top)
        face.window = face.window._replace(bottom=face.inner.bottom) if is_wide else face.window
        face.words += setting.at(*box.centre, dress.ink)


def _add_texts(deck: Deck, dress: Dress, faces: list[_Face]) -> None:
    """Figures stand below a text while they leave it room. Beside a question they might pass for a hint."""
    unit, cast = dress.unit, dress.cast

    def sides(card: Card) -> list[float]:
        figures = [_FIGURES * unit] if cast.heroes and not card.answer else []
        return [*figures, *[_TRINKETS * unit] * bool(cast.trinkets), 0]

    def box(face: _Face, side: float) -> Box:
        floor = _floor(face, dress) - side if side else face.free.bottom
        return _padded(face.free._replace(bottom=floor), dress).inset(unit * bool(side))

    rooms = [[box(face, side) for side in sides(face.card)] for face in faces]
    wanted = [
        Wanted(face.card, "text", face.card.text, [(each.width, each.height) for each in boxes])
        for face, boxes in zip(faces, rooms, strict=True)
    ]
    settings = set_alike(deck, wanted, _TEXT * unit, dress.text_face, 1.1 * _EASY * unit)
    for number, (face, boxes) in enumerate(zip(faces, rooms, strict=True)):
        setting = settings[face.card]
        face.words += setting.at(*boxes[setting.room].centre, dress.ink)
        face.corner_side = sides(face.card)[setting.room]
        if face.corner_side > _TRINKETS * unit:
            face.corners = cast.heroes[number % len(cast.heroes)], cast.companions[number % len(cast.companions)]
        elif face.corner_side:
            face.corners = _trinkets(dress)


def _add_words(deck: Deck, dress: Dress, faces: list[_Face]) -> None:
    """A title or an effect that is all there is, as on a flash card. Blank cards come here too."""
    side = _TRINKETS * dress.unit
    worded = [face for face in faces if face.card.title or face.card.effect]
    wanted = [
        Wanted(card, "title" if card.title else "effect", card.title or card.effect, rooms)
        for face in worded
        for card, box in [(face.card, _padded(face.free, dress))]
        for rooms in [[(box.width, box.height - 2.6 * side), (box.width, box.height)]]
    ]
    settings = set_alike(deck, wanted, _WORD * dress.unit, dress.title_face, _EASY * dress.unit)
    for face in faces:
        if setting := settings.get(face.card):
            face.words += setting.at(*face.free.centre, dress.ink)
            face.has_rays = True
        if not (setting and setting.room):
            face.corners, face.corner_side = _trinkets(dress), side


def _trinkets(dress: Dress) -> tuple[Art, ...]:
    return (dress.cast.trinkets * 2)[:2]


def _floor(face: _Face, dress: Dress) -> float:
    """Where the corner art stands."""
    return face.band.top - 0.6 * dress.unit if face.band else face.inner.bottom - 3.2 * dress.unit


def _drawn(face: _Face, deck: Deck, dress: Dress, suit: int | None) -> list[Item]:
    inner, window, card = face.inner, face.window, face.card
    floor = _floor(face, dress) if face.corners else None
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
    return Path.rectangle(inner, (_CORNER - _FRAME) * dress.unit)


@lru_cache(maxsize=256)
def _card_stock(dress: Dress, colour: str, inner: Box, lit: Box | None, floor: float | None) -> Symbol:
    """What lies under the art."""
    within: list[Item] = [Shape(Path.rectangle(inner), dress.paper)]
    if lit:
        within.append(Group(rays(lit, colour, dress), clip=Path.rectangle(lit)))
    if floor is not None:
        land = hill(inner, floor - 0.4 * dress.unit, 1.5 * dress.unit)
        within.append(Shape(land, dress.cast.land, dress.ink, 0.7 * dress.pen))
    frame = Shape(Path.rectangle(_frame(dress), _CORNER * dress.unit), colour, dress.ink, dress.pen)
    return Symbol([frame, Group(within, clip=_rounded(inner, dress))])


@lru_cache(maxsize=256)
def _corner_art(dress: Dress, arts: tuple[Art, ...], side: float, left: float, right: float, floor: float) -> Symbol:
    items: list[Item] = []
    for art, is_right in zip(arts, (False, True), strict=True):
        tall = min(side, 1.15 * _TRINKETS * dress.unit) if art in dress.cast.trinkets else side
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
        radius, frame = 3.3 * dress.unit, _frame(dress)
        x, y = frame.left + 1.35 * radius, frame.top + 1.35 * radius
        items.append(Shape(Path.ellipse(x, y, radius), WHITE, dress.ink, dress.pen))
        items.append(Shape(star(x, y, 0.66 * radius, suit), dress.ink))
    return Symbol(items)


def _badge(face: _Face, dress: Dress) -> list[Item]:
    """In place of a title."""
    x, y, radius = face.inner.centre[0], face.inner.top - 1.2 * dress.unit, 4.3 * dress.unit
    disc = Use(_disc(dress, x, y, radius))
    if face.card.answer or face.card.text.endswith(("?", "？", "؟")):
        return [disc, lettering("?", x, y, max(LEAST_TYPE, 1.4 * radius), dress.ink, typeface=dress.title_face)]
    return [disc, Shape(star(x, y + 0.05 * radius, 0.68 * radius), face.colour, dress.ink, 0.75 * dress.pen)]


@lru_cache(maxsize=16)
def _disc(dress: Dress, x: float, y: float, radius: float) -> Symbol:
    return Symbol([Shape(Path.ellipse(x, y, radius), dress.paper, dress.ink, dress.pen)])
