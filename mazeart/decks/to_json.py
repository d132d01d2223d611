"""A deck's rows as saved JSON holds them."""

from dataclasses import fields
from typing import Any

from mazeart.core.assets import Asset
from mazeart.decks.cast import DeckStory
from mazeart.decks.model import Card, Deck
from mazeart.themes.values import icon_text


def deck_to_json(deck: Deck) -> dict[str, Any]:
    """The keys of `saved.SavedRows`. Each picture is stored once, and empty cells are left out."""
    pictures: dict[bytes, tuple[int, Asset]] = {}

    def saved(value: object) -> object:
        return pictures.setdefault(value.data, (len(pictures), value))[0] if isinstance(value, Asset) else value

    names = [field.name for field in fields(Card)]
    rows = [{name: saved(value) for name in names if (value := getattr(card, name))} for card in deck.rows]
    files = [icon_text(picture) for _, picture in pictures.values()]
    return {"file": deck.file, "headings_lang": deck.lang, "rows": rows, "pictures": files}


def telling_to_json(telling: DeckStory) -> dict[str, Any]:
    """The keys of `saved.SavedCast`."""
    cast, title_face, text_face = telling
    arts = {name: [icon_text(art) for art in getattr(cast, name)] for name in ("heroes", "companions", "trinkets")}
    return cast._asdict() | arts | {"title_font": icon_text(title_face or ""), "text_font": icon_text(text_face or "")}
