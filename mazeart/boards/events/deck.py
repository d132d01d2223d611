"""The words that automatic events are told in.

`decks/NAME.toml` gives each event's icon, and `words/printed/LANG/events_NAME.toml` its words, by the same key.
"""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mazeart.boards.game.actions import suit_of
from mazeart.boards.game.chain import Effects
from mazeart.boards.game.roads import Roads
from mazeart.core.assets import Asset
from mazeart.kernels.rng import Rng
from mazeart.words import Phrase, base_language

SUITS = ("forward", "back", "skip", "again", "stop", "shortcut", "setback", "task")
EVERYDAY = "everyday"
"""The deck whose texts fit any theme, and are used when another runs out."""

SNAKES_TITLE = Phrase("play.snakes_title")

_DECKS = Path(__file__).parent / "decks"


class EventText(NamedTuple):
    icon: str | Asset | None
    words: Phrase | Mapping[str, str]
    """Ours, or the user's by language. The first of those serves for any other language."""

    def text(self, lang: str) -> str:
        if isinstance(self.words, Phrase):
            return self.words.worded(lang)
        return self.words.get(base_language(lang), next(iter(self.words.values())))


@dataclass(frozen=True)
class EventDeck:
    title: EventText
    suits: Mapping[str, list[list[EventText]]]
    """For each suit, its piles: a later one is used when those before it have run out."""


@cache
def built_in_deck(name: str) -> EventDeck:
    table = tomllib.loads((_DECKS / f"{name}.toml").read_text("utf-8"))
    spare = {} if name == EVERYDAY else built_in_deck(EVERYDAY).suits
    area = f"events_{name.replace('-', '_')}"

    def pile(suit: str) -> list[EventText]:
        return [EventText(icon, Phrase(f"{area}.{suit}.{key}")) for key, icon in table[suit].items()]

    suits = {suit: [pile(suit), *spare.get(suit, [])] for suit in SUITS}
    return EventDeck(EventText(None, Phrase(f"{area}.title")), suits)


def built_in_texts(lang: str) -> dict[str, EventText]:
    """Every built-in title and event, by its words."""
    decks = [built_in_deck(path.stem) for path in sorted(_DECKS.glob("*.toml"))]
    texts = [text for deck in decks for piles in deck.suits.values() for text in piles[0]]
    titles = [EventText(None, SNAKES_TITLE), *(deck.title for deck in decks)]
    return {each.text(lang): each for each in (*texts, *titles)}


def texts_for(
    dealt: Effects, roads: Roads, deck: EventDeck, rng: Rng, shown: Iterable[object] = ()
) -> dict[int, EventText]:
    """A text for each dealt square but a card's. None comes twice until all of its suit have been used.

    Texts whose icon is `shown` on the user's own squares come last.
    """
    taken = set(shown) - {None}
    unused: dict[str, list[EventText]] = {suit: [] for suit in SUITS}
    texts = {}
    for square, effect in dealt.items():
        suit = suit_of(effect, square, roads)
        if suit not in unused:
            continue
        if not unused[suit]:
            shuffled = [text for pile in deck.suits[suit] for text in rng.shuffled(pile)]
            unused[suit] = sorted(shuffled, key=lambda text: text.icon in taken)
        texts[square] = unused[suit].pop(0)
    return texts
