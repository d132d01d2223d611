"""Where the title, the picture, the text and the effect's ribbon lie on each face."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mazeart.art import Art
from mazeart.core.units import Box
from mazeart.decks.draw.dress import Dress
from mazeart.decks.draw.ornaments import RIBBON_DROP, RIBBON_TAIL
from mazeart.decks.draw.setting import Room, Setting, Wanted, set_alike
from mazeart.decks.model import Card, Deck
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.scene import Item

# In card units, which are a poker card's millimetres. First the largest type of each kind.
_TITLE, _CAPTION, _WORD, _TEXT, _TEXT_UNDER_PICTURE, _EFFECT, _ANSWER = 6.4, 9.0, 15.0, 5.6, 4.8, 4.8, 2.7
_EASY = 3.5
_EDGE, FRAME, _PADDING = 3.2, 1.5, 2.2
_HEADER, _STRIP, _FIGURES, TRINKETS = 11.5, 6.5, 15.0, 8.5
# A picture's share of the height that it has with a text: usually at least, at the very least, and at most.
_PICTURE, _LEAST_PICTURE, _MOST_PICTURE = 0.48, 0.24, 0.68
# On a card this much wider than tall, the picture stands beside the text, with this much of its usual share.
_WIDE, _BESIDE = 1.2, 0.9


@dataclass
class CardFace:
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


def arrange_faces(
    deck: Deck, dress: Dress, colours: Mapping[Card, str], has_suits: bool, with_answers: bool
) -> list[CardFace]:
    inner = frame_of(dress).inset(FRAME * dress.unit)
    faces = [CardFace(card, colours[card], inner, inner) for card in deck.rows]
    if with_answers:
        _add_answers(deck, dress, [face for face in faces if face.card.answer])
    titled = [face for face in faces if face.card.title]
    _add_headers(deck, dress, [face for face in titled if face.card.text], has_suits)
    _add_captions(deck, dress, [face for face in titled if face.card.picture and not face.card.text])
    for face in faces:
        if face.card.text and not (face.card.title or face.card.picture) and dress.unit > 0.6:
            face.inner = face.free = face.inner._replace(top=face.inner.top + (_STRIP - FRAME) * dress.unit)
            face.free, face.has_badge = face.free._replace(top=face.free.top + 2 * dress.unit), True
    _add_effects(deck, dress, [face for face in faces if face.card.effect and _has_subject(face.card)])
    _add_pictures(deck, dress, [face for face in faces if face.card.picture])
    _add_texts(deck, dress, [face for face in faces if face.card.text and not face.card.picture])
    _add_words(deck, dress, [face for face in faces if not (face.card.text or face.card.picture)])
    return faces


def _has_subject(card: Card) -> bool:
    return bool(card.title or card.text or card.picture)


def _is_wide(dress: Dress) -> bool:
    return dress.size.width > _WIDE * dress.size.height


def frame_of(dress: Dress) -> Box:
    return dress.size.box.inset(max(_EDGE * dress.unit, dress.safe - dress.unit))


def _padded(box: Box, dress: Dress) -> Box:
    return box.inset(_PADDING * dress.unit, 0.7 * _PADDING * dress.unit)


def _across(face: CardFace, dress: Dress) -> float:
    return _padded(face.inner, dress).width


def _add_answers(deck: Deck, dress: Dress, faces: list[CardFace]) -> None:
    wanted = [Wanted(f.card, "answer", f.card.answer, [(_across(f, dress), 0.2 * f.inner.height)]) for f in faces]
    settings = set_alike(deck, wanted, _ANSWER * dress.unit, dress.text_face)
    for face in faces:
        setting = settings[face.card]
        colour = WHITE if luminance(face.colour) < 0.2 else dress.ink
        face.words += setting.at(face.inner.centre[0], face.inner.bottom - setting.height / 2, colour, upside_down=True)
        face.inner = face.free = face.inner._replace(bottom=face.inner.bottom - setting.height - dress.unit)


def _titles(deck: Deck, dress: Dress, faces: list[CardFace], largest: float, beside: float = 0) -> dict[Card, Setting]:
    """On one line if that leaves them large enough."""
    largest *= dress.unit

    def rooms(face: CardFace) -> list[Room]:
        line = (2.0 if "《" in face.card.title else 1.3) * largest
        return [(_across(face, dress) - 2 * beside, tall) for tall in (line, 2.1 * largest, 0.3 * face.inner.height)]

    wanted = [Wanted(face.card, "title", face.card.title, rooms(face)) for face in faces]
    return set_alike(deck, wanted, largest, dress.title_face, 0.68 * largest)


def _add_headers(deck: Deck, dress: Dress, faces: list[CardFace], has_suits: bool) -> None:
    settings = _titles(deck, dress, faces, _TITLE, 5.5 * dress.unit * has_suits)
    for face in faces:
        setting = settings[face.card]
        height = max((_HEADER - FRAME) * dress.unit, setting.height + FRAME * dress.unit)
        y = face.inner.top + (height - FRAME * dress.unit) / 2
        face.words += setting.at(face.inner.centre[0], y, *dress.letters_on(face.colour))
        face.inner = face.free = face.inner._replace(top=face.inner.top + height)


def _add_captions(deck: Deck, dress: Dress, faces: list[CardFace]) -> None:
    settings = _titles(deck, dress, faces, _CAPTION)
    for face in faces:
        setting = settings[face.card]
        height = max(1.6 * _CAPTION * dress.unit, setting.height + 2 * FRAME * dress.unit)
        y = face.inner.bottom - (height - FRAME * dress.unit) / 2
        face.words += setting.at(face.inner.centre[0], y, *dress.letters_on(face.colour))
        face.inner = face.free = face.inner._replace(bottom=face.inner.bottom - height)


def _add_effects(deck: Deck, dress: Dress, faces: list[CardFace]) -> None:
    unit = dress.unit

    def column(face: CardFace) -> Box:
        """Under the text, where that stands beside a picture."""
        is_beside = _is_wide(dress) and face.card.picture and face.card.text
        return (
            face.inner._replace(left=face.inner.left + _BESIDE * _PICTURE * face.inner.width)
            if is_beside
            else face.inner
        )

    def rooms(face: CardFace) -> list[Room]:
        across = column(face).width - 2 * (RIBBON_TAIL + 2.6) * unit
        return [(across, tall) for tall in (8 * unit, 10 * unit, 0.3 * face.inner.height)]

    wanted = [Wanted(face.card, "effect", face.card.effect, rooms(face)) for face in faces]
    settings = set_alike(deck, wanted, _EFFECT * unit, dress.title_face, 0.9 * _EASY * unit)
    for face in faces:
        setting, (x, _) = settings[face.card], column(face).centre
        half = min(column(face).width / 2 - (RIBBON_TAIL + 1) * unit, max(setting.width / 2 + 4 * unit, 13 * unit))
        bottom = face.inner.bottom - (RIBBON_DROP + 1.6) * unit
        face.band = Box(x - half, bottom - max(8 * unit, setting.height + 1.6 * unit), x + half, bottom)
        face.words += setting.at(*face.band.centre, dress.ink)
        face.free = face.free._replace(bottom=face.band.top)


def _add_pictures(deck: Deck, dress: Dress, faces: list[CardFace]) -> None:
    """Most windows in a deck are of one height, and only a long text makes its own smaller."""
    is_wide, unit = _is_wide(dress), dress.unit
    texts = [face for face in faces if face.card.text]

    def beside(face: CardFace, share: float) -> Box:
        left, top, right, bottom = face.free
        if is_wide:
            return Box(left + _BESIDE * share * face.free.width, top, right, bottom)
        return Box(left, top + share * face.free.height, right, bottom)

    def room(face: CardFace, share: float) -> Room:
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


def _add_texts(deck: Deck, dress: Dress, faces: list[CardFace]) -> None:
    """Figures stand below a text while they leave it room. Beside a question they might pass for a hint."""
    unit, cast = dress.unit, dress.cast

    def sides(card: Card) -> list[float]:
        figures = [_FIGURES * unit] if cast.heroes and not card.answer else []
        return [*figures, *[TRINKETS * unit] * bool(cast.trinkets), 0]

    def box(face: CardFace, side: float) -> Box:
        floor = floor_of(face, dress) - side if side else face.free.bottom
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
        if face.corner_side > TRINKETS * unit:
            face.corners = cast.heroes[number % len(cast.heroes)], cast.companions[number % len(cast.companions)]
        elif face.corner_side:
            face.corners = _trinkets(dress)


def _add_words(deck: Deck, dress: Dress, faces: list[CardFace]) -> None:
    """A title or an effect that is all there is, as on a flash card. Blank cards come here too."""
    side = TRINKETS * dress.unit
    worded = [face for face in faces if face.card.title or face.card.effect]
    wanted = []
    for face in worded:
        card, box = face.card, _padded(face.free, dress)
        rooms = [(box.width, box.height - 2.6 * side), (box.width, box.height)]
        wanted.append(Wanted(card, "title" if card.title else "effect", card.title or card.effect, rooms))
    settings = set_alike(deck, wanted, _WORD * dress.unit, dress.title_face, _EASY * dress.unit)
    for face in faces:
        if setting := settings.get(face.card):
            face.words += setting.at(*face.free.centre, dress.ink)
            face.has_rays = True
        if not (setting and setting.room):
            face.corners, face.corner_side = _trinkets(dress), side


def _trinkets(dress: Dress) -> tuple[Art, ...]:
    return (dress.cast.trinkets * 2)[:2]


def floor_of(face: CardFace, dress: Dress) -> float:
    """Where the corner art stands."""
    return face.band.top - 0.6 * dress.unit if face.band else face.inner.bottom - 3.2 * dress.unit
