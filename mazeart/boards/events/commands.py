"""The effect that a square's own words command. To invent one is far worse than to miss one."""

import re
from functools import lru_cache
from typing import NamedTuple

from mazeart.boards.events.effects import Action, action_in, tidy, whole_action
from mazeart.boards.events.phrasebook import Language, languages

_FOUND = "§"
# Where a sign and a number are set apart from words with no other number, they are no part of a sum.
_SET_APART = r"([^-+0-9]*(?:\(|! ?|<EMOJI>\ufe0f? ?))([-+][0-9]+)[^\w%°+-]*"


class _Command(NamedTuple):
    start: int
    end: int
    action: Action
    language: Language


@lru_cache(maxsize=4096)
def commanded(words: str) -> tuple[Action, ...]:
    """What whole clauses of the words plainly tell the player who landed to do, if nothing else casts doubt on it."""
    # A line that goes on in lower case was broken only because the cell was full.
    text = tidy(re.sub(r"\n(?=[a-z])", " ", words)).replace(_FOUND, " ")
    commands = _commands(text)
    if not commands:
        return _bare_command(text)
    rest, done = "", 0
    for command in commands:
        between = text[done : command.start]
        rest += between
        # Two commands with words of their own are a choice: "Cats: go back 1. Dogs: go on 2."
        is_choice = (
            done and sum(map(str.isalpha, between)) and not command.language.pattern("<JOIN>").fullmatch(between)
        )
        if is_choice or not _begins_clause(rest, command.language) or _belongs_to_task(command, text):
            return ()
        rest, done = rest + _FOUND, command.end
    return () if _in_doubt(rest + text[done:]) else tuple(dict.fromkeys(command.action for command in commands))


def mentions_effect(words: str) -> bool:
    """Whether the words speak of moves or turns at all, as "If you can whistle, go forward 3" does."""
    text = tidy(words)
    return any(language.pattern("<mentions>").search(text) for language in languages()) or bool(_commands(text))


def _commands(text: str) -> list[_Command]:
    """Phrases that end a clause, in order. Of those that overlap, the first and longest."""
    found = [
        _Command(*match.span(), action_in(match, kind, language), language)
        for language in _languages_of(text)
        for kind, pattern in language.phrases("commands", "(?<![a-z0-9]){}(?=<after>)")
        for match in pattern.finditer(text)
    ]
    apart: list[_Command] = []
    for command in sorted(found, key=lambda command: (command.start, -command.end)):
        if not apart or command.start >= apart[-1].end:
            apart.append(command)
    return apart


def _languages_of(text: str) -> list[Language]:
    """Compiling a language's phrases takes longer than reading a whole file with them."""
    return [language for language in languages() if language.pattern("<LETTER>").search(text)]


def _begins_clause(before: str, language: Language) -> bool:
    return bool(language.pattern(r"<before>\Z").search(before))


def _belongs_to_task(command: _Command, text: str) -> bool:
    """As in "Say the alphabet. Start again."."""
    pattern = command.language.pattern
    is_everyday = pattern("<everyday>").fullmatch(text, command.start, command.end)
    return bool(is_everyday and pattern("<tasks>").search(text, 0, command.start))


def _in_doubt(rest: str) -> bool:
    """A condition in one language holds for a command in another."""
    return any(language.pattern("<doubts>").search(rest) for language in _languages_of(rest) or languages()[:1])


def _bare_command(text: str) -> tuple[Action, ...]:
    """Such as "+3" or "Stop", which mean other things in most company."""
    for language in _languages_of(text) or languages()[:1]:
        apart = language.pattern(_SET_APART).fullmatch(text)
        if apart and _begins_clause(apart[1], language) and not _in_doubt(text.replace(apart[2], _FOUND)):
            text = apart[2]
        bare = language.pattern(r"^(?:(?:<cheers>|<END>|[,:、\ufe0f]|- ) ?)+|(?:<END>|[ \ufe0f]){1,20}$").sub("", text)
        if action := whole_action(bare, "bare"):
            return (action,)
    return ()
