"""Effects as people type them, in an effect column or in the middle of a square's own words."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from mazeart.boards import phrases
from mazeart.boards.phrases import KANJI, NUMBERS, Phrases, pattern
from mazeart.boards.roads import Roads
from mazeart.boards.track import Effect, Kind
from mazeart.errors import InputError, quoted

START, GOAL = "0", "goal"
LONGEST_SKIP = 20


class Action(NamedTuple):
    """An effect before it has a square to act from."""

    kind: Kind
    amount: int = 0
    """Squares to move, or turns to skip."""
    target: str = ""
    """Where a goto leads: a square's label, or GOAL."""


class Statement(NamedTuple):
    """An effect found in a square's words."""

    action: Action
    firm: bool
    """False for a lone "Stop!" among other words, which may be only an exclamation."""


def _tidy(typed: str) -> str:
    text = re.sub(r"《[^《》]*》|\|", "", unicodedata.normalize("NFKC", typed)).lower().replace("’", "'")
    text = re.sub(r"[−‐‑‒–—―]|^ー(?=[0-9])", "-", text)
    return re.sub(r"[^\S\n]+", " ", text).strip()


def _number(word: str | None) -> int:
    if word is None or word in NUMBERS:
        return NUMBERS.get(word or "", 1)
    if word.isascii():
        return int(word)
    tens, ten, units = word.rpartition("十")
    return (10 * (KANJI.index(tens) + 1) if ten else 0) + (KANJI.index(units) + 1 if units else 0)


def _unformatted(cell: str) -> str:
    """A whole number without the format that a spreadsheet gave it: 12.00 and 1.20E+01 are 12."""
    if re.fullmatch(r"[-+]?[0-9](?:[.,][0-9]{1,15})?e\+0[0-9]", cell):
        return f"{float(cell.replace(',', '.')):.10g}"
    return re.sub(r"(?<=[0-9])[.,]0{1,2}$", "", cell)


def read_place(typed: str) -> str | None:
    """A square's label as it is printed, or GOAL. None if the text names no square."""
    text = re.sub(r"(?<=[0-9])\.$|(?<=^no)\.", "", _unformatted(_tidy(typed).lstrip("'")))
    if not pattern("<PLACE>").fullmatch(text):
        return None
    if spelt := NUMBERS.get(text.rpartition(" ")[2]):
        return str(spelt)
    if label := re.search(r"([a-z]*)([0-9]+)", re.sub("^(?:square|space|number|no)", "", text)):
        return f"{label[1].upper()}{int(label[2])}"
    return START if re.fullmatch(phrases.START_WORDS, text) else GOAL


def _match(among: Phrases, text: str, lead: str = "", tail: str = "") -> Action | None:
    for kind, source in among:
        found = pattern(f"(?P<lead>{lead})(?:{source}){tail}").fullmatch(text)
        if found and not (found["lead"] and re.search(phrases.NOT_AN_ORDER, found["lead"])):
            parts = found.groupdict()
            if kind == "goto":
                return Action(kind, target=read_place(parts.get("place") or START) or START)
            return Action(kind, 0 if kind in ("again", "stop") else _number(parts.get("n")))
    return None


def read_action(typed: str) -> Action | None:
    """An effect column's cell. None where it says that there is no effect."""
    text = _unformatted(re.sub(r"[ :\n]+", " ", _tidy(typed)).strip(" .!。'\"=()"))
    if re.fullmatch(phrases.NO_EFFECT, text):
        return None
    if action := _match(phrases.SIGNED + phrases.TERSE + phrases.BARE + phrases.SHORT + phrases.PLAIN, text):
        return action
    raise InputError(
        f"{quoted(typed)} is not an effect; write +3, -2, goto 12, start, skip 1, again or stop, "
        "or move the words to the text column."
    )


@lru_cache(maxsize=4096)
def statements(words: str) -> tuple[Statement, ...]:
    """The effects that a square's words plainly state."""
    if not (text := _tidy(words)) or re.search(phrases.QUESTION, text):
        return ()
    if whole := _match(phrases.SIGNED + phrases.BARE, text.strip(" .!。")):
        return (Statement(whole, True),)
    found = []
    for sentence in re.findall(r"(?:[^.!?。]|(?<=[0-9])\.(?=[0-9]))+\??", text):
        # A line may end between two thoughts, or only where the cell was full.
        joined = re.sub(r"\s+", " ", sentence).strip()
        if not (re.search(phrases.CONDITION, joined) or re.search(phrases.OTHERS, joined)):
            found += [each for line in sentence.splitlines() for each in _stated_in(line.strip())] or _stated_in(joined)
    return tuple(found)


def _stated_in(sentence: str) -> list[Statement]:
    if bare := _match(phrases.BARE, sentence):
        return [Statement(bare, False)]
    signed = _match(phrases.SIGNED, sentence.strip(" )").rpartition("(")[2])
    actions = [signed, *(_ordered_by(clause.strip(" ~〜")) for clause in re.split(phrases.CLAUSE_END, sentence))]
    return [Statement(action, True) for action in actions if action]


def _ordered_by(clause: str) -> Action | None:
    action = _match(phrases.SHORT, clause, tail=phrases.TAIL)
    action = action or _match(phrases.PLAIN, clause, phrases.LEAD, phrases.TAIL)
    is_a_year = action and re.fullmatch("[0-9]{4}", action.target) and not re.search("square|space|マス", clause)
    return None if is_a_year else action


def mentions_effect(words: str) -> bool:
    """Whether the words speak of moves or turns at all, as "If you can whistle, go forward 3" does."""
    return bool(re.search(phrases.MENTION, _tidy(words)))


def effect_of(action: Action, square: int, roads: Roads) -> Effect:
    """What an action does from this square. A move ends at the start or the goal if it would pass them."""
    kind, amount, target = action
    if kind in ("again", "stop"):
        return Effect(kind)
    if kind == "goto":
        destination = square_named(target, roads)
        if destination == square:
            raise InputError(f"square {roads.labels[square]} sends players to itself; name another square.")
        return Effect(kind, destination)
    if kind == "skip":
        if not 1 <= amount <= LONGEST_SKIP:
            raise InputError(f"a skip of {amount} turns cannot be played; use 1 to {LONGEST_SKIP}.")
        return Effect(kind, turns=amount)
    if not amount:
        raise InputError("a move of 0 squares does nothing; move at least 1, or leave the effect out.")
    return Effect(kind, roads.ahead(square, amount) if kind == "forward" else roads.behind(square, amount))


def square_named(label: str, roads: Roads) -> int:
    if label == GOAL:
        return roads.goal
    if label.isdigit():
        if int(label) > roads.goal:
            raise InputError(f"square {label} lies past the goal, which is square {roads.goal}; raise --squares.")
        return int(label)
    if label not in roads.labels:
        ends = ", ".join(f"{roads.labels[f.squares[0]]} to {roads.labels[f.squares[-1]]}" for f in roads.forks[:6])
        raise InputError(
            f"no fork has a square {label}; " + (f"use {ends}." if ends else "add --forks, or use a number.")
        )
    return roads.labels.index(label)
