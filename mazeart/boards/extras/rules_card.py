"""The rules of one board, on a card to keep beside it."""

import re
from typing import NamedTuple
from unicodedata import east_asian_width

from mazeart.art.pieces import fitted
from mazeart.boards.draw.fills import square_fills
from mazeart.boards.draw.theming import square_icon
from mazeart.boards.extras.model import Kit
from mazeart.boards.extras.rules_words import IDEAS, examples, steps_of_play
from mazeart.boards.extras.stationery import SMALL, Stationery, columns, rows
from mazeart.boards.game.track import Track
from mazeart.boards.game.wording import dice_words, players_words, time_phrase
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape
from mazeart.drawing.text.fonts import HEAVIEST, REGULAR

_LEADING = 1.32
# The Latin letters that take as much room as one of Japanese, Chinese or Korean.
_WIDE = 2.4
_LARGEST, _LARGEST_ALONE = 4.8, 6.5


class _Entry(NamedTuple):
    words: str
    square: int | None = None
    """A square of the board that shows what the words mean. Without one, the entry is a numbered step."""


def card_share(kit: Kit) -> float:
    """The per cent of an upright page's height that the card needs."""
    wordings = steps_of_play(kit, "en"), steps_of_play(kit, kit.lang)
    letters = max(sum(_WIDE if east_asian_width(each) == "W" else 1 for each in "".join(steps)) for steps in wordings)
    return 40 + max(letters - 300, 0) / 24


def rules_card(desk: Stationery, box: Box, kit: Kit) -> list[Item]:
    u, look, lang, rules, steps = desk.unit, desk.look, desk.lang, kit.track.rules, steps_of_play(kit, kit.lang)
    inner = box.inset(4 * u)
    tall = min(20.0, inner.width / u / 6)
    banner, line, body = rows(inner, (tall, 7.5, inner.height / u - tall - 12.5), 2.5 * u)
    about = desk.say("rules.about", time=time_phrase(kit.minutes))
    facts = desk.facts(players_words(rules.players, lang), about, dice_words(rules, lang))
    legend = [_Entry(desk.say(f"rules.meaning.{kind}"), square) for kind, square in examples(kit).items()]
    sections = [(desk.say("rules.how_to_play"), [*map(_Entry, steps)]), (desk.say("rules.squares"), legend)]
    if not legend:
        sections[1] = desk.say("rules.ideas"), [_Entry(idea.worded(lang), 1) for idea in IDEAS]
    items: list[Item] = [
        Shape(Path.rectangle(box, 5 * u), look.background, desk.ink, 0.35),
        *desk.title(kit.title, banner),
        *desk.label(facts, line),
    ]
    beside = columns(body, (4, 3), 3 * u) if body.width > 1.3 * body.height else None
    widths = [each.width for each in beside] if beside else [body.width] * len(sections)
    size = (_LARGEST_ALONE if box == desk.area else _LARGEST) * u
    while True:
        heights = [_height(desk, entries, size, width) for (_, entries), width in zip(sections, widths, strict=True)]
        if (max(heights) if beside else sum(heights) + 3 * u) <= body.height or size <= SMALL * u:
            break
        size = max(0.96 * size, SMALL * u)
    for (heading, entries), card in zip(sections, beside or rows(body, heights, 3 * u), strict=True):
        items += desk.card(card, heading) + _entries(desk, card, entries, size, kit.track)
    return items


def _lines(desk: Stationery, entry: _Entry, size: float, width: float) -> list[str]:
    """A sentence to a line, where that takes no more lines."""
    room = width - 9 * desk.unit - 2.3 * size
    sentences = re.split(r"(?<=[.!]) |(?<=。)(?=.)", entry.words)
    by_sentence = [line for sentence in sentences for line in desk.wrapped(sentence, size, room, REGULAR)]
    return min(by_sentence, desk.wrapped(entry.words, size, room, REGULAR), key=len)


def _entry_height(desk: Stationery, entry: _Entry, size: float, width: float) -> float:
    return size * max(_LEADING * len(_lines(desk, entry, size, width)) + 0.35, 1.75 if entry.square is None else 2.0)


def _height(desk: Stationery, entries: list[_Entry], size: float, width: float) -> float:
    return 15 * desk.unit + sum(_entry_height(desk, entry, size, width) for entry in entries)


def _entries(desk: Stationery, card: Box, entries: list[_Entry], size: float, track: Track) -> list[Item]:
    u, fills = desk.unit, square_fills(track, desk.look)
    air = min((card.height - _height(desk, entries, size, card.width)) / len(entries), 1.5 * size)
    x, top = card.left + 5 * u + 0.85 * size, card.top + 12 * u
    items: list[Item] = []
    for step, entry in enumerate(entries, 1):
        height, lines = _entry_height(desk, entry, size, card.width) + air, _lines(desk, entry, size, card.width)
        y = top + height / 2
        if entry.square is None:
            items.append(Shape(Path.ellipse(x, y, 0.74 * size), desk.accent))
            items.append(desk.text(str(step), x, y, size, WHITE, weight=HEAVIEST))
        else:
            swatch = Box(x, y, x, y).inset(-0.87 * size)
            items.append(Shape(Path.rectangle(swatch, 0.3 * size), fills[entry.square], desk.ink, 0.25 * u))
            if icon := track.squares[entry.square].icon:
                items.append(fitted(square_icon(icon, desk.look, fills[entry.square]), swatch.inset(0.2 * size)))
        for index, line in enumerate(lines):
            down = y + (index - (len(lines) - 1) / 2) * _LEADING * size
            items.append(desk.text(line, x + 1.45 * size, down, size, anchor="start", weight=REGULAR))
        top += height
    return items
