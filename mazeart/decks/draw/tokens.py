"""Round tokens: a coloured rim round a picture, a word, or both."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mazeart.art import Art
from mazeart.core.errors import InputError, blaming
from mazeart.core.units import Box
from mazeart.decks.draw.art import figure, photo_over
from mazeart.decks.draw.dress import Dress, Side
from mazeart.decks.draw.ornaments import rays, star
from mazeart.decks.draw.setting import Setting, Wanted, fit, set_alike
from mazeart.decks.model import Card, Deck
from mazeart.drawing.colours import WHITE, luminance, mix
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.words import OptionName

# In radii of the disc, from its middle: where words may begin and end, alone and under a picture.
_ALONE = ((-0.3, 0.3), (-0.45, 0.45), (-0.6, 0.6), (-0.72, 0.72), (-0.84, 0.84))
_UNDER = ((0.3, 0.74), (0.2, 0.58), (0.05, 0.4), (0.0, 0.7), (-0.2, 0.6))
_RIM = 0.105
_STUDS = 12


class _Content(NamedTuple):
    column: str
    words: str
    picture: Art | None


def draw_tokens(deck: Deck, dress: Dress, colours: Mapping[Card, str], suits: Mapping[Card, int]) -> dict[Card, Side]:
    contents = {}
    for card in deck.rows:
        columns = [column for column in ("title", "text", "effect") if getattr(card, column)]
        longest = max(columns, key=lambda column: len(getattr(card, column)), default="picture")
        contents[card] = _Content(longest, "\n".join(getattr(card, column) for column in columns), card.picture)
    return _sides(deck, dress, contents, colours, suits)


def draw_token_backs(
    deck: Deck, dress: Dress, colours: Mapping[Card, str], title: str, faces: Mapping[Card, Side]
) -> dict[Card, Side]:
    """A token with nothing for its back is the same on both sides."""
    if title and not fit(title, _rooms(dress, _ALONE), LEAST_TYPE, dress.title_face):
        raise InputError("decks.does_not_fit_token", text=title).at(OptionName("title"))
    contents = {
        card: _Content("answer" if card.answer else "back", words, card.back_picture)
        for card in deck.rows
        if (words := card.answer or card.back or ("" if card.back_picture else title)) or card.back_picture
    }
    return {**faces, **_sides(deck, dress, contents, colours, {})}


def _radius(dress: Dress) -> float:
    return dress.size.width / 2 - max(dress.safe, _RIM * dress.size.width)


def _rooms(dress: Dress, spans: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    radius = 0.96 * _radius(dress)
    return [(2 * radius * math.sqrt(1 - bottom**2), radius * (bottom - top)) for top, bottom in spans]


def _sides(
    deck: Deck, dress: Dress, contents: Mapping[Card, _Content], colours: Mapping[Card, str], suits: Mapping[Card, int]
) -> dict[Card, Side]:
    radius, (x, y) = _radius(dress), dress.size.box.centre
    groups: dict[tuple[bool, bool], list[Wanted]] = {}
    for card, (column, words, picture) in contents.items():
        if words:
            wanted = Wanted(card, column, words, _rooms(dress, _UNDER if picture else _ALONE))
            # Numbers stay large among words.
            groups.setdefault((bool(picture), len(words) < 4), []).append(wanted)
    settings: dict[Card, Setting] = {}
    for (is_under, _), wanted_alike in groups.items():
        largest, easy = (0.4 * radius, LEAST_TYPE) if is_under else (1.1 * radius, 0.0)
        settings |= set_alike(deck, wanted_alike, largest, dress.title_face, easy, "decks.does_not_fit_token")

    disc, box = Path.ellipse(x, y, radius), Box.square(x, y, radius)
    drawn: dict[tuple[object, ...], Side] = {}
    for card, content in contents.items():
        colour, setting, suit = colours[card], settings.get(card), suits.get(card)
        if (key := (content, colour, suit)) in drawn:
            continue
        within: list[Item] = []
        lines: list[Item] = []
        floor = 0.68
        if setting:
            top, bottom = (_UNDER if content.picture else _ALONE)[setting.room]
            lines, floor = setting.at(x, y + 0.96 * radius * (top + bottom) / 2, dress.ink), top
        if content.picture:
            with blaming(deck.place(card.row, "picture" if content.picture == card.picture else "back")):
                within = _picture(content.picture, box, floor, bool(setting), dress)
        ground, stock = _stock(dress, colour, suit)
        items = [stock, Group(within, clip=disc), Shape(disc, None, dress.ink, 0.3), *lines]
        drawn[key] = Side(colour, [ground], [Use(Symbol(items))])
    return {card: drawn[content, colours[card], suits.get(card)] for card, content in contents.items()}


def _picture(art: Art, box: Box, floor: float, has_words: bool, dress: Dress) -> list[Item]:
    radius, (x, y) = box.width / 2, box.centre
    if photo := photo_over(art, box._replace(bottom=y + floor * radius) if has_words else box):
        return [photo]
    top, half = (-0.8, 0.58) if has_words else (-0.7, 0.7)
    spot = Box(x - half * radius, y + top * radius, x + half * radius, y + floor * radius)
    return [figure(art, spot, dress, dress.paper)]


@lru_cache(maxsize=64)
def _stock(dress: Dress, colour: str, suit: int | None) -> tuple[Item, Item]:
    """The ground, and the studded rim with its disc."""
    radius, outer, (x, y) = _radius(dress), dress.size.width / 2, dress.size.box.centre
    ring, stud = radius + 0.4 * (outer - radius), min(0.2 * (outer - radius), 0.025 * dress.size.width)
    spots = [
        (x + ring * math.sin(turn * math.tau / _STUDS), y + ring * math.cos(turn * math.tau / _STUDS))
        for turn in range(_STUDS)
    ]
    studs = Path.join(Path.ellipse(*at, stud) if suit is None else star(*at, 1.5 * stud, suit) for at in spots)
    disc, box = Path.ellipse(x, y, radius), Box.square(x, y, radius)
    light = dress.ink if luminance(colour) > 0.8 or suit is not None else mix(colour, WHITE, 0.7)
    rim = Symbol([Shape(studs, light), Group(rays(box, colour, dress, 0.16), clip=disc)])
    return Use(Symbol([Shape(Path.ellipse(x, y, outer + dress.bleed), colour)])), Use(rim)
