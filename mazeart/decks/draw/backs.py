"""The backs of cards: a pattern, and on it an emblem with a label, or an answer.

Nothing follows the edge, and the pattern runs on from one card to the next, so a back that is printed a little
askew looks no different from the rest.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import product

from mazeart.art import Art
from mazeart.core.errors import InputError, blaming
from mazeart.core.units import Box
from mazeart.decks.draw.art import figure, photo_over
from mazeart.decks.draw.dress import Dress, Side
from mazeart.decks.draw.ornaments import RIBBON_DROP, RIBBON_TAIL, rays, ribbon, rosette, star
from mazeart.decks.draw.setting import Room, Setting, Wanted, fit, set_alike
from mazeart.decks.model import Card, Deck
from mazeart.drawing.colours import WHITE, luminance, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.words import OptionName, Phrase

# In card units.
_TILE, _MARGIN, _LABEL, _SMALL_TITLE, _ANSWER, _LONG_ANSWER, _TAB = 21.0, 5.5, 7.4, 3.8, 9.0, 5.6, 4.2
# Answers of fewer characters than this are set like titles, on one line where they can be.
_SHORT = 30


def draw_backs(deck: Deck, dress: Dress, colours: Mapping[Card, str], title: str, lang: str) -> dict[Card, Side]:
    """Cards whose backs are alike share one side. `colours` are those of their piles."""
    ground: list[Item] = [Use(_pattern(dress))]
    room = dress.size.box.inset(max(_MARGIN * dress.unit, dress.safe))
    answered = [card for card in deck.rows if card.answer]
    answers = _answers(deck, dress, room, answered, colours, title or Phrase("deck.answer").worded(lang))
    piles = {card.pile: card for card in reversed(deck.rows) if card not in answers}
    labels = _labels(deck, dress, room, [card for card in piles.values() if card.back])
    heroes, sides = dress.cast.heroes, {}
    for number, (pile, card) in enumerate(sorted(piles.items(), key=lambda each: each[1].row)):
        art = card.back_picture or (heroes[number % len(heroes)] if heroes else None)
        label, above = labels.get(card), None
        if title:
            setting = _title(title, dress, room, is_small=bool(label))
            label, above = (label, setting) if label else (setting, None)
        with blaming(deck.place(card.row, "back")):
            items = _emblem(dress, room, colours[card], art, not card.back_picture, label, above)
        sides[pile] = Side(dress.cast.ground, ground, [Use(Symbol(items))])
    return {
        card: Side(dress.cast.ground, ground, answers[card]) if card in answers else sides[card.pile]
        for card in deck.rows
    }


def _tiling(dress: Dress) -> tuple[int, int, float, float]:
    """The pattern's columns and rows, a whole number of each, and the width and height of one tile."""
    size = dress.size
    columns, rows = (max(2, round(side / (_TILE * dress.unit))) for side in (size.width, size.height))
    return columns, rows, size.width / columns, size.height / rows


def _light(dress: Dress) -> str:
    return mix(dress.cast.ground, WHITE, 0.09 if luminance(dress.cast.ground) < 0.1 else 0.26)


def _pattern(dress: Dress) -> Symbol:
    (columns, rows, across, down), ground = _tiling(dress), dress.cast.ground
    diamond = Path.polyline([(across / 2, 0), (across, down / 2), (across / 2, down), (0, down / 2)], True)
    sparkle = star(0, 0, 0.1 * min(across, down), suit=4)
    tile = Symbol([Shape(diamond, _light(dress)), Shape(sparkle, mix(_light(dress), WHITE, 0.6))])
    if ground == WHITE:
        tile = Symbol(
            [Shape(diamond, None, dress.ink, 0.3, dash=(0.01, across / 16)), Shape(sparkle, WHITE, dress.ink, 0.25)]
        )
    beyond = math.ceil(dress.bleed / min(across, down) + 0.1)
    uses = [
        Use(tile, placed(column * across, row * down))
        for row in range(-beyond, rows + beyond)
        for column in range(-beyond, columns + beyond)
    ]
    bleed = Path.rectangle(dress.size.box.inset(-dress.bleed))
    return Symbol([Group([Shape(bleed, ground), *uses], clip=bleed)])


def _trinkets(dress: Dress, taken: Sequence[Box]) -> list[Item]:
    """Small art in each diamond that none of these boxes would cut into. The end rows may move out to make way."""
    (columns, rows, across, down), arts = _tiling(dress), dress.cast.trinkets[:4]

    def spots(share: float, outward: float) -> list[tuple[int, Box]]:
        found = []
        for row, column in product(range(rows), range(columns)):
            x, y = (column + 0.5) * across, (row + 0.5 + outward * ((row == rows - 1) - (row == 0))) * down
            box = Box(x, y, x, y).inset(-share * min(across, down))
            if not any(
                max(box[0], each[0]) < min(box[2], each[2]) and max(box[1], each[1]) < min(box[3], each[3])
                for each in taken
            ):
                found.append((column + 2 * row + row // 2, box))
        return found

    free = max(spots(0.22, 0), spots(0.19, 0.12), key=len) if arts else []
    return [figure(arts[turn % len(arts)], box, dress, _light(dress)) for turn, box in free]


def _label_rooms(dress: Dress, room: Box) -> list[Room]:
    across = room.width - 2 * (RIBBON_TAIL + 1.8) * dress.unit
    return [(across, tall) for tall in (12 * dress.unit, min(17 * dress.unit, 0.4 * room.height), 0.5 * room.height)]


def _labels(deck: Deck, dress: Dress, room: Box, cards: list[Card]) -> dict[Card, Setting]:
    wanted = [Wanted(card, "back", card.back, _label_rooms(dress, room)) for card in cards]
    return set_alike(deck, wanted, _LABEL * dress.unit, dress.title_face, 0.7 * _LABEL * dress.unit)


def _title(title: str, dress: Dress, room: Box, is_small: bool) -> Setting:
    largest = (_SMALL_TITLE if is_small else _LABEL) * dress.unit
    rooms = [(room.width - 6 * dress.unit, 0.2 * room.height)] if is_small else _label_rooms(dress, room)
    if not (setting := fit(title, rooms, largest, dress.title_face, 0.7 * largest)):
        raise InputError("decks.does_not_fit", text=title).at(OptionName("title"))
    return setting


def _emblem(
    dress: Dress, room: Box, colour: str, art: Art | None, stands: bool, label: Setting | None, above: Setting | None
) -> list[Item]:
    unit, (x, middle) = dress.unit, room.centre
    band = max(11 * unit, label.height + 2.4 * unit) if label else 0.0
    plate = above.height + 2 * unit if above else 0.0
    overlap, gap = min(band, 6.5 * unit), 2 * unit * bool(above)
    rest = plate + gap + band - overlap + RIBBON_DROP * unit * bool(label)
    radius = min(0.46 * room.width, (room.height - rest) / 2)
    top = middle - radius - rest / 2
    y = top + plate + gap + radius
    items = _medallion(dress, x, y, radius, colour, art, stands) if radius > 4 * unit else []
    disc = Box.square(x, y, radius)
    taken = [disc.inset(0, 0.55 * radius), disc.inset(0.55 * radius, 0), disc.inset(0.2 * radius)]
    if above:
        box = Box(x - above.width / 2 - 2.6 * unit, top, x + above.width / 2 + 2.6 * unit, top + plate)
        taken.append(box)
        items += [
            Shape(Path.rectangle(box, 3 * unit), dress.paper, dress.ink, dress.pen),
            *above.at(*box.centre, dress.ink),
        ]
    if label:
        half = min(room.width / 2 - RIBBON_TAIL * unit, max(label.width / 2 + 4 * unit, 0.8 * radius))
        box = Box(x - half, y + radius - overlap, x + half, y + radius - overlap + band)
        items += [*ribbon(box, colour, dress), *label.at(*box.centre, *dress.letters_on(colour))]
        taken.append(box.inset(-RIBBON_TAIL * unit, 0)._replace(bottom=box.bottom + RIBBON_DROP * unit))
    return _trinkets(dress, taken) + items


def _medallion(
    dress: Dress, x: float, y: float, radius: float, colour: str, art: Art | None, stands: bool
) -> list[Item]:
    """A hero stands on the land, and any other picture lies on rays."""
    inner = 0.8 * radius
    disc, box = Path.ellipse(x, y, inner), Box.square(x, y, inner)
    within: list[Item]
    if not art:
        within = [*rays(box, colour, dress), Shape(star(x, y, 0.66 * inner), dress.ribbon, dress.ink, dress.pen)]
    elif stands:
        land = Shape(
            Path.ellipse(x, y + 1.3 * inner, 1.6 * inner, 0.95 * inner), dress.cast.land, dress.ink, 0.7 * dress.pen
        )
        spot = Box(x - 0.7 * inner, y - 0.68 * inner, x + 0.7 * inner, y + 0.6 * inner)
        within = [Shape(disc, dress.cast.sky), land, figure(art, spot, dress, dress.cast.land, standing=True)]
    else:
        within = [*rays(box, colour, dress), photo_over(art, box) or figure(art, box.inset(0.32 * inner), dress)]
    beads = Path.join(
        Path.ellipse(x + 0.893 * radius * math.sin(angle), y + 0.893 * radius * math.cos(angle), 0.022 * radius)
        for angle in (bead * math.tau / 20 for bead in range(20))
    )
    return [
        Shape(rosette(x, y, radius), colour, dress.ink, dress.pen),
        Shape(beads, dress.ink if colour == WHITE else dress.paper),
        Group(within, clip=disc),
        Shape(disc, None, dress.ink, dress.pen),
    ]


def _answers(
    deck: Deck, dress: Dress, room: Box, cards: list[Card], colours: Mapping[Card, str], heading: str
) -> dict[Card, list[Item]]:
    """Each on a panel, under a ribbon with its pile's label or the heading."""
    unit, (x, middle) = dress.unit, room.centre
    tab_room = [(room.width - 2 * (RIBBON_TAIL + 4) * unit, 0.25 * room.height)]
    wanted = [Wanted(card, "back" if card.back else "answer", card.back or heading, tab_room) for card in cards]
    tabs = set_alike(deck, wanted, _TAB * unit, dress.title_face)
    bands = {card: max(7.5 * unit, tabs[card].height + 1.6 * unit) for card in cards}
    marks = {card: min(16 * unit, 0.25 * room.height) * bool(card.back_picture) for card in cards}
    panel = room.inset(1.5 * unit, 0)
    is_short = all(len(card.answer) < _SHORT for card in cards)
    largest, face = (_ANSWER * unit, dress.title_face) if is_short else (_LONG_ANSWER * unit, dress.text_face)

    def rooms(card: Card) -> list[Room]:
        tall = room.height - bands[card] - marks[card] - 7 * unit
        return [(panel.width - 8 * unit, each) for each in ((min(tall, 1.3 * largest), tall) if is_short else (tall,))]

    wanted = [Wanted(card, "answer", card.answer, rooms(card)) for card in cards]
    settings = set_alike(deck, wanted, largest, face, 0.7 * largest)
    drawn, stock = {}, {}
    for card, setting in settings.items():
        band, colour = bands[card], colours[card]
        height = min(room.height, max(0.55 * room.height, setting.height + band + marks[card] + 12 * unit))
        top, half = middle - height / 2, min(tab_room[0][0] / 2 + 1.5 * unit, tabs[card].width / 2 + 5 * unit)
        tab, box = Box(x - half, top, x + half, top + band), panel._replace(top=top + band / 2, bottom=top + height)
        if (key := (tab, box, colour)) not in stock:
            frame = Shape(Path.rectangle(box, 4.5 * unit), colour, dress.ink, dress.pen)
            paper = Shape(Path.rectangle(box.inset(1.3 * unit), 3.2 * unit), dress.paper, dress.ink, 0.75 * dress.pen)
            stock[key] = Use(Symbol([*_trinkets(dress, [tab, box]), frame, paper, *ribbon(tab, colour, dress)]))
        free = box._replace(top=tab.bottom + RIBBON_DROP * unit, bottom=box.bottom - 2 * unit)
        items: list[Item] = [stock[key], *tabs[card].at(*tab.centre, *dress.letters_on(colour))]
        if card.back_picture:
            spot = free._replace(bottom=free.top + marks[card]).inset(4 * unit, unit)
            items.append(figure(card.back_picture, spot, dress, dress.paper))
        drawn[card] = items + setting.at(x, free.centre[1] + marks[card] / 2, dress.ink)
    return drawn
