"""The deck that `board.story` names: a built-in one, or the user's own TOML file."""

from typing import Any

from mazeart.boards.events.commands import commanded
from mazeart.boards.events.deck import EVERYDAY, SUITS, EventDeck, EventText, built_in_deck
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, blaming, nearest
from mazeart.core.validation import choose
from mazeart.themes.story import STORIES
from mazeart.themes.values import read_icon
from mazeart.words import PRINTED_LANGUAGES

_KEYS = ("extends", "title", *SUITS)
_WORDS_KEYS = ("text", *PRINTED_LANGUAGES)
_TEXT_KEYS = ("icon", *_WORDS_KEYS)


def read_deck(source: str | Asset) -> EventDeck:
    """A suit that the file leaves out comes from the deck that it extends."""
    if isinstance(source, str):
        return built_in_deck(choose(source, STORIES))
    table = source.toml()
    for key in table:
        if key not in _KEYS:
            raise InputError("events.unknown_deck_key", key=key, nearest=nearest(key, _KEYS)).at(source.name)
    with blaming(source.name), blaming("extends"):
        base = built_in_deck(choose(table.get("extends", EVERYDAY), STORIES))
    with blaming(source.name), blaming("title"):
        title = _text(table["title"], source) if "title" in table else base.title
    suits = dict(base.suits)
    for suit in (suit for suit in SUITS if suit in table):
        with blaming(source.name), blaming(suit):
            texts = _texts(table[suit], source)
        # Without `extends` the user's words may be in any language, so they repeat sooner than mix with ours.
        suits[suit] = [texts, *base.suits[suit]] if "extends" in table else [texts]
    return EventDeck(title, suits)


def _texts(entries: object, source: Asset) -> list[EventText]:
    if not isinstance(entries, list) or not entries:
        raise InputError("events.not_a_list")
    limits.SUIT_EVENTS.check(len(entries), "events.suit_too_long")
    texts = [_text(entry, source) for entry in entries]
    for text in (each.text(lang) for each in texts for lang in PRINTED_LANGUAGES):
        if any(action.kind != "stop" for action in commanded(text)):
            raise InputError("events.effect_in_deck", text=text)
    return texts


def _text(entry: Any, source: Asset) -> EventText:
    from mazeart.boards.events.table import checked_icon, printable

    given = entry if isinstance(entry, dict) else {"text": entry}
    words = {key: given[key] for key in _WORDS_KEYS if key in given}
    if not words or given.keys() - set(_TEXT_KEYS) or not all(isinstance(value, str) for value in given.values()):
        raise InputError("events.bad_deck_entry", entry=str(entry), keys=_TEXT_KEYS)
    icon = checked_icon(read_icon(given["icon"], source.beside)) if "icon" in given else None
    return EventText(icon, {key: printable(text) for key, text in words.items()})
