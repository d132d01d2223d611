"""The effect that a square's own words command. To invent one is far worse than to miss one."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from mazeart.boards.events.effects import action_in, tidy, whole_action
from mazeart.boards.events.phrasebook import phrasebooks
from mazeart.boards.events.signs import OTHER, every_language, has_latin, languages_in, likely_languages
from mazeart.boards.game.track import Action

_FOUND = "§"
_LONGEST_CARD_WORD = 32
_BEGINS_CLAUSE = r"<before>\Z"
# Where a sign and a number are set apart from words with no other number, they are no part of a sum.
_SET_APART = r"([^-+0-9]*(?:\(|! ?|<EMOJI>\ufe0f? ?))([-+][0-9]+)[^\w%°+-]*"


class _Command(NamedTuple):
    start: int
    end: int
    action: Action
    langs: list[str]
    """Those that have this phrase, as Spanish, French and Portuguese all have "avance 2"."""


@lru_cache(maxsize=4096)
def commanded(words: str) -> tuple[Action, ...]:
    """What whole clauses of the words plainly tell the player who landed to do, if nothing else casts doubt on it."""
    text, langs = _unbroken(words), likely_languages(words)
    commands = _commands(text, langs)
    return _undoubted(commands, text) if commands else _bare_command(text, langs)


@lru_cache(maxsize=1024)
def draws_card(words: str) -> bool:
    """Whether the words end by plainly telling the player to take one card, or are just the word for one."""
    text, langs = _unbroken(words), likely_languages(words)
    if len(text) < _LONGEST_CARD_WORD:
        bare = text.strip(" ¡!.。")
        if any(whole_action(bare, each, "card_words", "draws") for each in phrasebooks(every_language(words))):
            return True
    commands = _commands(text, langs, "draws")
    is_last = len(commands) == 1 and not any(map(str.isalnum, text[commands[0].end :]))
    return is_last and bool(_undoubted(commands, text)) and not mentions_effect(words)


def _unbroken(words: str) -> str:
    # A line that goes on in lower case was broken only because the cell was full.
    return tidy(re.sub(r"\n(?=[a-zß-ÿ])", " ", words)).replace(_FOUND, " ")


def _undoubted(commands: list[_Command], text: str) -> tuple[Action, ...]:
    rest, done = "", 0
    for command in commands:
        between = text[done : command.start]
        rest += between
        # Two commands with words of their own are a choice: "Cats: go back 1. Dogs: go on 2."
        is_choice = done and sum(map(str.isalpha, between)) and not _found(r"\A<JOIN>\Z", between, command.langs)
        if is_choice or not _found(_BEGINS_CLAUSE, rest, command.langs) or _belongs_to_task(command, text):
            return ()
        rest, done = rest + _FOUND, command.end
    if _in_doubt(rest + text[done:], [lang for command in commands for lang in command.langs]):
        return ()
    return tuple(dict.fromkeys(command.action for command in commands))


def mentions_effect(words: str) -> bool:
    """Whether the words speak of moves or turns at all, as "If you can whistle, go forward 3" does."""
    text, langs = tidy(words), likely_languages(words)
    return _found("<mentions>", text, langs) or bool(_commands(text, langs))


def _found(source: str, text: str, langs: Iterable[str]) -> bool:
    return any(language.pattern(source).search(text) for language in phrasebooks(langs))


def _commands(text: str, langs: list[str], table: str = "commands") -> list[_Command]:
    """Phrases that end a clause, in order. Of those that overlap, the first and longest."""
    found = [
        _Command(*match.span(), action_in(match, kind, language), [lang])
        for lang in langs
        for language in phrasebooks([lang])
        for kind, pattern in language.phrases(table, "(?<![a-z0-9])(?<![0-9][.,]){}(?=<after>)")
        for match in pattern.finditer(text)
    ]
    apart: list[_Command] = []
    for command in sorted(found, key=lambda command: (command.start, -command.end)):
        if not apart or command.start >= apart[-1].end:
            apart.append(command)
        elif command[:3] == apart[-1][:3]:
            apart[-1].langs.extend(command.langs)
    return apart


def _belongs_to_task(command: _Command, text: str) -> bool:
    """As in "Say the alphabet. Start again."."""
    return any(
        language.pattern("<everyday>").fullmatch(text, command.start, command.end)
        and language.pattern("<tasks>").search(text, 0, command.start)
        for language in phrasebooks(command.langs)
    )


def _in_doubt(rest: str, langs: list[str]) -> bool:
    """A condition in one language holds for a command in another. One that we cannot read may hold too."""
    if has_latin(rest) and {"ja", "zh", "ko"}.issuperset(langs):
        langs = [*langs, "en"]
    others = languages_in(rest, beside=langs)
    return (others == [OTHER] and "en" not in langs) or _found("<doubts>", rest, [*langs, *others])


def _bare_command(text: str, langs: list[str]) -> tuple[Action, ...]:
    """Such as "+3" or "Stop", which mean other things in most company."""
    for language in phrasebooks(langs):
        apart = language.pattern(_SET_APART).fullmatch(text)
        begins_clause = apart and language.pattern(_BEGINS_CLAUSE).search(apart[1])
        if apart and begins_clause and not _in_doubt(text.replace(apart[2], _FOUND), langs):
            text = apart[2]
        bare = language.pattern(r"^(?:(?:<cheers>|<END>|[¡,:、\ufe0f]|- ) ?)+|(?:<END>|[ \ufe0f]){1,20}$").sub("", text)
        if action := whole_action(bare, language, "bare"):
            return (action,)
    return ()
