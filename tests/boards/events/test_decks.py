import pytest

import mazeart
from mazeart.boards.events.commands import commanded
from mazeart.boards.events.deck import SUITS, built_in_deck, built_in_texts
from mazeart.boards.events.deck_file import read_deck
from mazeart.core.assets import Asset
from mazeart.drawing.text.language import language_of
from mazeart.drawing.text.shaping import is_emoji, shape
from mazeart.themes.drawings import is_drawing
from mazeart.themes.story import STORIES
from mazeart.words import PRINTED_LANGUAGES
from mazeart.words.languages import Language, printed_catalogue


def cards_of(name):
    return [card for suit in SUITS for card in built_in_deck(name).suits[suit][0]]


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES)
@pytest.mark.parametrize("name", STORIES)
def test_built_in_texts_fit_a_square_and_state_no_effect(name, lang):
    texts = [card.text(lang) for card in cards_of(name)]
    assert len(set(texts)) == len(texts) == len(printed_catalogue(f"events_{name.replace('-', '_')}", lang)) - 1
    assert [text for text in texts if shape(text).width >= 12 or commanded(text)] == []
    assert [text for text in texts if bool(language_of(text)) != (lang in ("ja", "zh", "ko"))] == []
    assert lang == "en" or not set(texts) & {card.text("en") for card in cards_of(name)}


def test_built_in_icons_can_be_drawn():
    assert all(is_drawing(card.icon) or is_emoji(card.icon) for name in STORIES for card in cards_of(name))


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES)
def test_the_language_changes_only_the_words(lang):
    english, other = (mazeart.board(seed=3, theme="ocean", forks=1, lang=each).track for each in ("en", lang))
    assert [(at.effect, at.icon, at.next) for at in other.squares] == [
        (at.effect, at.icon, at.next) for at in english.squares
    ]
    assert {square.text for square in other.squares if square.icon} <= built_in_texts(lang).keys()


def test_a_language_of_ones_own_replaces_a_decks_words():
    lang = Language("es", {"events_forest.forward.fox": "Una guineu et guia"}).lang
    assert [card.text(lang) for card in cards_of("forest")[:2]] == ["Una guineu et guia", "Corre con el ciervo"]


def test_ones_own_deck_may_have_words_in_several_languages():
    deck = read_deck(Asset("story.toml", 'task = [{ ko = "노래", en = "Sing", es = "Canta" }]'.encode()))
    assert [deck.suits["task"][0][0].text(lang) for lang in ("es", "ko", "fr")] == ["Canta", "노래", "Sing"]


def test_an_endless_list_of_events_is_refused_before_it_is_read():
    with pytest.raises(mazeart.InputError, match="task: this list needs 1,001 rows and the limit is 1,000"):
        read_deck(Asset("long.toml", b"task = [" + b'"Sing",' * 1001 + b"]"))
