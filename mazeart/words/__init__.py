"""Every word, by its code: `books.too_few` is the key `too_few` of `books.toml`.

Errors and notes are in `en/` and `ja/`. What goes on paper is in `printed/LANG/`, for eight languages, where keys may
be in tables. `{name}` stands for a value, with these forms beside Python's own:

    {name!q}                  a user's text, quoted and kept short
    {names:or}, {names:and}   a list; {names:list} has commas only
    {count:# page|# pages}    singular and plural, by the language's rule; {count:#枚} where there is one form
    {n:,}, {n:.1f}, {n:.0%}   a number, with the language's separators
    {name:을/를}              the value, and whichever Korean particle follows it
    `--count {least}`         in an error or a note: an option, as the reader's front end calls it
"""

import re
from collections.abc import Callable, Iterable, Iterator
from string import Formatter
from typing import Any, NamedTuple

from mazeart.words import grammar
from mazeart.words.languages import LANGUAGES, PRINTED_LANGUAGES, base_language, catalogue, printed_word, unpacked

__all__ = [
    "LANGUAGES",
    "LIST_FORMS",
    "PRINTED_LANGUAGES",
    "OptionName",
    "Phrase",
    "as_flag",
    "as_keyword",
    "base_language",
    "catalogue",
    "quoted",
]

LIST_FORMS = ("or", "and", "list")

_LONGEST_QUOTE = 60


class OptionName(NamedTuple):
    name: str
    """With underscores."""
    value: str = ""


def as_flag(option: OptionName) -> str:
    return f"--{option.name.replace('_', '-')} {option.value}".rstrip()


def as_keyword(option: OptionName) -> str:
    if not option.value:
        return option.name
    is_literal = re.fullmatch(r"""[\d.]+|"[^"]*"|'[^']*'""", option.value)
    return f"{option.name}={option.value}" if is_literal else f'{option.name}="{option.value}"'


class Phrase:
    """A message or a part of one, in no language yet. A value may be another phrase, or an option's name."""

    def __init__(self, code: str, /, **values: Any) -> None:
        self.code, self.values = code, values

    def parts(self, lang: str) -> Iterator[str | OptionName]:
        if (printed := printed_word(self.code, lang)) is not None:
            yield from self._filled(printed, lang)
            return
        lang = base if (base := base_language(lang)) in LANGUAGES else "en"
        area, _, key = self.code.partition(".")
        # The message is split before its values go in, so nothing in a user's text is taken for an option.
        for place, piece in enumerate(catalogue(area, lang)[key].split("`")):
            filled = self._filled(piece, lang)
            if place % 2:
                name, _, value = "".join(map(str, filled)).partition(" ")
                yield OptionName(name.removeprefix("--").replace("-", "_"), value)
            else:
                yield from filled

    def worded(self, lang: str = "en", name_option: Callable[[OptionName], str] = as_keyword) -> str:
        return "".join(part if isinstance(part, str) else name_option(part) for part in self.parts(lang))

    def __str__(self) -> str:
        return self.worded()

    def _filled(self, piece: str, lang: str) -> Iterator[str | OptionName]:
        for text, name, form, conversion in Formatter().parse(piece):
            yield text
            if name:
                yield from self._value_parts(self.values[name], form or "", conversion == "q", lang)

    def _value_parts(self, value: Any, form: str, quote: bool, lang: str) -> Iterable[str | OptionName]:
        if form in LIST_FORMS:
            return _listed([list(self._value_parts(item, "", quote, lang)) for item in value], form, lang)
        if "#" in form or "|" in form:
            # A word that a user's language did not replace keeps the plural rule that it was written for.
            base, replaced = unpacked(lang)
            count = value.worded(lang) if isinstance(value, Phrase) else value
            return [grammar.counted(count, form, lang, lang if self.code in replaced else base)]
        if "/" in form:
            parts = list(self._value_parts(value, "", quote, lang))
            return [*parts, grammar.particle(_text(parts), form)]
        if isinstance(value, Phrase):
            return value.parts(lang)
        if isinstance(value, OptionName):
            return [value]
        if quote:
            return [quoted(value)]
        return [grammar.number(value, form, lang) if isinstance(value, int | float) else format(value, form)]


def _listed(items: list[list[str | OptionName]], kind: str, lang: str) -> Iterator[str | OptionName]:
    for place, item in enumerate(items):
        if place and (kind == "list" or place < len(items) - 1):
            yield grammar.rule("comma", lang)
        elif place:
            yield grammar.conjunction(kind, _text(items[place - 1]), _text(item), lang)
        yield from item


def _text(parts: Iterable[str | OptionName]) -> str:
    return "".join(map(str, parts))


def quoted(value: object) -> str:
    """A user's value, kept short and on one line."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "...")
