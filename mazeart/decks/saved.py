"""The model of a saved deck, which may have been edited by hand, and the deck that it holds."""

from typing import Annotated, Literal

from pydantic import Field, SkipValidation, StrictInt

from mazeart.art import Art
from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError, blaming
from mazeart.core.saved import Colour, Count, SavedModel, derived, key
from mazeart.core.validation import choose, one_of
from mazeart.decks.cast import MOST_ART, Cast, DeckStory
from mazeart.decks.cells import read_words
from mazeart.decks.model import WORDED, Card, Deck
from mazeart.drawing.text.faces import FACES, OwnFace, Typeface
from mazeart.product.saved import SavedFile
from mazeart.themes.values import read_icon, saved_icon
from mazeart.words import PRINTED_LANGUAGES

_Box = tuple[float, float, float, float]


class SavedRow(SavedModel):
    row: Count = key("Its number in the table.", 0)
    title: str = ""
    text: str = key("With furigana as 漢字《かんじ》, as in all its words.", "")
    effect: str = ""
    answer: str = ""
    picture: str | StrictInt | None = key("A drawing's name, an emoji, or an index into pictures.", None)
    count: Count = key("The number of copies.", 1, ge=1)
    back: str = key("The label on its back.", "")
    back_picture: str | StrictInt | None = None
    colour: Colour | None = None


class SavedRows(SavedModel):
    """What `to_json.deck_to_json` writes. It may be a key of another kind's model."""

    file: str = key("The name of the table.", "rows")
    headings_lang: Annotated[str, one_of(*PRINTED_LANGUAGES)] | None = key("Unless it is English.", None)
    rows: list[SavedRow] = Field(min_length=1)
    pictures: list[str] = key("The user's pictures, as data: addresses.", [])


class SavedCopy(SavedModel):
    title: str
    text: str
    row: int
    page: int = key("From 1.")
    box: _Box = key("x, y, width and height, as trimmed.")
    back_page: int | None
    back_box: _Box | None


class SavedCast(SavedModel):
    ground: Colour
    sky: Colour
    land: Colour
    colours: list[Colour] = Field(min_length=1, max_length=MOST_ART)
    heroes: list[str] = key("Drawings' names, emoji or data: addresses.", max_length=MOST_ART)
    companions: list[str] = Field(max_length=MOST_ART)
    trinkets: list[str] = Field(max_length=MOST_ART)
    title_font: str
    text_font: str


class SavedDeck(SavedRows, SavedFile):
    kind: Literal["deck"]
    cards: SkipValidation[list[SavedCopy]] = derived("One for each copy, with where it is printed.")
    cast: SavedCast | None = key("What the user's own story gives it.", None)


def deck_from_json(saved: SavedRows) -> Deck:
    """The deck that `to_json.deck_to_json` was given, without its notes."""
    limits.DECK_CARDS.check(sum(row.count for row in saved.rows), "saved.too_big", key="rows")
    limits.DECK_PICTURES.check(len(saved.pictures), "saved.too_big", key="pictures")
    with blaming("pictures"):
        pictures = [_art(text, []) for text in saved.pictures]
    cards = []
    for number, row in enumerate(saved.rows):
        with blaming(f"rows[{number}]"):
            words = {name: read_words(getattr(row, name)) for name in WORDED}
            picture, back_picture = _art(row.picture, pictures), _art(row.back_picture, pictures)
        arts = {"picture": picture, "back_picture": back_picture}
        cards.append(Card(row.row or number + 1, count=row.count, colour=row.colour, **words, **arts))  # type: ignore[arg-type]
    return Deck(saved.file, tuple(cards), saved.headings_lang)


def telling_from_json(saved: SavedCast) -> DeckStory:
    with blaming("cast"):
        named = saved.heroes, saved.companions, saved.trinkets
        heroes, companions, trinkets = (tuple(filter(None, (_art(each, []) for each in arts))) for arts in named)
        cast = Cast(saved.ground, saved.sky, saved.land, tuple(saved.colours), heroes, companions or heroes, trinkets)
        return DeckStory(cast, _face(saved.title_font), _face(saved.text_font))


def _face(saved: str) -> Typeface:
    if saved.startswith("data:") and isinstance(file := _art(saved, []), Asset):
        return OwnFace("font", file.data)
    return choose(saved, FACES) if saved else None


def _art(saved: str | int | None, pictures: list[Art | None]) -> Art | None:
    return saved_icon(saved, pictures, _read_art)


def _read_art(saved: str) -> Art:
    try:
        art = read_icon(saved, Uploads())
    except InputError:
        raise
    except ValueError:
        raise InputError("saved.not_base64") from None
    return Asset("picture", art.data) if isinstance(art, Asset) else art
