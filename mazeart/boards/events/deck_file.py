"""A theme's story: a built-in one by name, or the user's own TOML file."""

from typing import Any

from mazeart.boards.events.commands import commanded
from mazeart.boards.events.deck import EVERYDAY, SUITS, EventDeck, EventText, built_in_story
from mazeart.boards.events.model import blaming
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, either, nearest, quoted
from mazeart.core.validation import choose
from mazeart.themes.story import STORIES
from mazeart.themes.values import read_icon

_KEYS = ("extends", "title", *SUITS)
_CARD_KEYS = ("icon", "text", "en", "ja")


def read_story(source: str | Asset) -> EventDeck:
    """A suit that the file leaves out comes from the story that it extends."""
    if isinstance(source, str):
        return built_in_story(choose(source, STORIES))
    table = source.toml()
    for key in table:
        if key not in _KEYS:
            raise InputError(f"{source}: {quoted(key)} is not a story key; the nearest is {nearest(key, _KEYS)}.")
    with blaming(f"{source}: extends"):
        base = built_in_story(choose(table.get("extends", EVERYDAY), STORIES))
    with blaming(f"{source}: title"):
        title = _card(table["title"], source) if "title" in table else base.title
    suits = dict(base.suits)
    for suit in (suit for suit in SUITS if suit in table):
        with blaming(f"{source}: {suit}"):
            cards = _cards(table[suit], source)
        # Without `extends` the user's words may be in any language, so they repeat sooner than mix with ours.
        suits[suit] = [cards, *base.suits[suit]] if "extends" in table else [cards]
    return EventDeck(title, suits)


def _cards(entries: object, source: Asset) -> list[EventText]:
    if not isinstance(entries, list) or not entries:
        raise InputError('this is not a list of events; write [{ icon = "🐝", text = "A bee!" }, ...].')
    cards = [_card(entry, source) for entry in entries]
    for text in (text for card in cards for text in (card.en, card.ja)):
        if any(action.kind != "stop" for action in commanded(text)):
            raise InputError(f"{quoted(text)} states an effect; leave that out, as the dealt one is printed below it.")
    return cards


def _card(entry: Any, source: Asset) -> EventText:
    from mazeart.boards.events.table import checked_icon, printable

    given = entry if isinstance(entry, dict) else {"text": entry}
    words = [given[key] for key in ("text", "en", "ja") if key in given]
    if not words or given.keys() - set(_CARD_KEYS) or not all(isinstance(value, str) for value in given.values()):
        raise InputError(
            f"{quoted(entry)} will not do; give words in quotes, or a table of {either(_CARD_KEYS, 'and')}."
        )
    icon = checked_icon(read_icon(given["icon"], source.beside)) if "icon" in given else None
    return EventText(icon, printable(given.get("en", words[0])), printable(given.get("ja", words[0])))
