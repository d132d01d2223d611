"""Effects and squares as people type them in their columns."""

import re
import unicodedata
from collections.abc import Sequence

from mazeart.boards.events.phrasebook import EventLanguage, phrasebooks
from mazeart.boards.events.signs import every_language, unaccented
from mazeart.boards.game.actions import GOAL, PLAIN_KINDS, START
from mazeart.boards.game.track import Action, Kind
from mazeart.core.errors import InputError
from mazeart.core.tables import as_number, plain_number


def tidy(typed: str) -> str:
    """As the phrases expect it: lower case, one kind of dash and space, and no accents or furigana."""
    text = re.sub(r"《[^《》]*》|\|", "", unicodedata.normalize("NFKC", typed)).lower().replace("’", "'")
    text = re.sub(r"[−‐‑‒–—―]|^ー(?=[0-9])", "-", unaccented(text))
    return re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", text).strip()


def read_place(typed: str, langs: Sequence[str] = ()) -> str | None:
    """A square's label as it is printed, or GOAL. None if the text names none in these languages, or in any."""
    text = re.sub(r"(?<=[0-9])\.$", "", plain_number(tidy(as_number(typed)).lstrip("'")))
    languages = phrasebooks(langs or every_language(typed))
    return next((_place(text, each) for each in languages if each.pattern("<PLACE>").fullmatch(text)), None)


def _place(text: str, language: EventLanguage) -> str:
    if language.pattern("<START>").fullmatch(text):
        return START
    if language.pattern("<GOAL>").fullmatch(text):
        return GOAL
    label = language.pattern(r"(?:<SQUARE_WORD> ?)*([a-z]{0,2}?)<N>.*").fullmatch(text)
    assert label
    return f"{label[1].upper()}{language.number(label[2])}"


def action_in(match: re.Match[str], kind: Kind, language: EventLanguage) -> Action:
    """What a phrase of this kind says. With no number it means 1, and with no place the start."""
    said = next(filter(None, match.groups()), None)
    if kind == "goto":
        return Action(kind, target=_place(said, language) if said else START)
    return Action(kind, 0 if kind in PLAIN_KINDS else language.number(said or "1"))


def whole_action(text: str, language: EventLanguage, *keys: str) -> Action | None:
    """The action of a text that is one phrase, from these tables of the phrasebook, and nothing else."""
    for key in keys:
        for kind, pattern in language.phrases(key):
            if match := pattern.fullmatch(text):
                return action_in(match, kind, language)
    return None


def read_action(typed: str, langs: Sequence[str] = ()) -> Action | None:
    """An effect column's cell. None where it says that there is no effect."""
    text = plain_number(re.sub(r"[ :\n]+", " ", tidy(as_number(typed))).strip(" .¡!。'\"=()"))
    for language in phrasebooks(langs or every_language(typed)):
        if language.pattern("<no_effect>").fullmatch(text):
            return None
        if action := whole_action(text, language, "bare", "column", "commands", "draws", "card_words"):
            return action
    raise InputError("events.not_an_effect", "events", text=typed)
