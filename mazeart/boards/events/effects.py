"""Effects and squares as people type them in their columns, and what an effect does from a square."""

import re
import unicodedata
from collections.abc import Sequence

from mazeart.boards.events.phrasebook import Language, phrasebooks
from mazeart.boards.events.signs import every_language, unaccented
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Action as Action
from mazeart.boards.game.track import Effect, Kind
from mazeart.core.errors import InputError

START, GOAL = "0", "goal"
LONGEST_SKIP = 20
PLAIN_KINDS = ("again", "stop", "card")
"""Those with no amount and no place."""


def tidy(typed: str) -> str:
    """As the phrases expect it: lower case, one kind of dash and space, and no accents or furigana."""
    text = re.sub(r"《[^《》]*》|\|", "", unicodedata.normalize("NFKC", typed)).lower().replace("’", "'")
    text = re.sub(r"[−‐‑‒–—―]|^ー(?=[0-9])", "-", unaccented(text))
    return re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", text).strip()


def _unformatted(cell: str) -> str:
    """A whole number without the format that a spreadsheet gave it: 12.00 and 1.20E+01 are 12."""
    if re.fullmatch(r"[-+]?[0-9](?:[.,][0-9]{1,15})?e\+0[0-9]", cell):
        return f"{float(cell.replace(',', '.')):.10g}"
    return re.sub(r"(?<=[0-9])[.,]0{1,2}$", "", cell)


def read_place(typed: str, langs: Sequence[str] = ()) -> str | None:
    """A square's label as it is printed, or GOAL. None if the text names none in these languages, or in any."""
    text = re.sub(r"(?<=[0-9])\.$", "", _unformatted(tidy(typed).lstrip("'")))
    languages = phrasebooks(langs or every_language(typed))
    return next((_place(text, each) for each in languages if each.pattern("<PLACE>").fullmatch(text)), None)


def _place(text: str, language: Language) -> str:
    if language.pattern("<START>").fullmatch(text):
        return START
    if language.pattern("<GOAL>").fullmatch(text):
        return GOAL
    label = language.pattern(r"(?:<SQUARE_WORD> ?)*([a-z]{0,2}?)<N>.*").fullmatch(text)
    assert label
    return f"{label[1].upper()}{language.number(label[2])}"


def action_in(match: re.Match[str], kind: Kind, language: Language) -> Action:
    """What a phrase of this kind says. With no number it means 1, and with no place the start."""
    said = next(filter(None, match.groups()), None)
    if kind == "goto":
        return Action(kind, target=_place(said, language) if said else START)
    return Action(kind, 0 if kind in PLAIN_KINDS else language.number(said or "1"))


def whole_action(text: str, language: Language, *keys: str) -> Action | None:
    """The action of a text that is one phrase, from these tables of the phrasebook, and nothing else."""
    for key in keys:
        for kind, pattern in language.phrases(key):
            if match := pattern.fullmatch(text):
                return action_in(match, kind, language)
    return None


def read_action(typed: str, langs: Sequence[str] = ()) -> Action | None:
    """An effect column's cell. None where it says that there is no effect."""
    text = _unformatted(re.sub(r"[ :\n]+", " ", tidy(typed)).strip(" .¡!。'\"=()"))
    for language in phrasebooks(langs or every_language(typed)):
        if language.pattern("<no_effect>").fullmatch(text):
            return None
        if action := whole_action(text, language, "bare", "column", "commands", "draws", "card_words"):
            return action
    raise InputError("events.not_an_effect", "events", text=typed)


def effect_of(action: Action, square: int, roads: Roads) -> Effect:
    """What an action does from this square. A move ends at the start or the goal if it would pass them."""
    kind, amount, target = action
    if kind in PLAIN_KINDS:
        return Effect(kind)
    if kind == "goto":
        destination = square_named(target, roads)
        if destination == square:
            raise InputError("events.goto_itself", square=roads.labels[square])
        return Effect(kind, destination)
    if kind == "skip":
        if not 1 <= amount <= LONGEST_SKIP:
            raise InputError("events.bad_skip", turns=amount, most=LONGEST_SKIP)
        return Effect(kind, turns=amount)
    if not amount:
        raise InputError("events.empty_move")
    return Effect(kind, roads.ahead(square, amount) if kind == "forward" else roads.behind(square, amount))


def square_named(label: str, roads: Roads) -> int:
    if label == GOAL:
        return roads.goal
    if label.isdigit():
        if int(label) > roads.goal:
            raise InputError("events.past_the_goal", square=label, goal=roads.goal)
        return int(label)
    if label not in roads.labels:
        forks = [roads.named_run(fork.squares) for fork in roads.forks[:6]]
        raise InputError("events.not_on_a_fork" if forks else "events.no_forks", square=label, forks=forks)
    return roads.labels.index(label)
