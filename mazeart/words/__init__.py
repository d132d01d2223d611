"""Every message, in a folder for each language. The code `books.too_few` is the key `too_few` of `books.toml`.

In a message, `{name}` stands for a value, with these forms beside Python's own:

    {name!q}                  a user's text, quoted and kept short
    {names:or}, {names:and}   a list
    {count:# page|# pages}    singular and plural
    `--count {least}`         an option, with or without a value, as the reader's front end calls it
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

LANGUAGES = ("en", "ja")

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
        # The message is split before its values go in, so nothing in a user's text is taken for an option.
        for place, piece in enumerate(_message(self.code, lang).split("`")):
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
                yield from _value_parts(self.values[name], form or "", conversion == "q", lang)


def _value_parts(value: Any, form: str, quote: bool, lang: str) -> Iterable[str | OptionName]:
    if form in ("or", "and"):
        items = list(value)
        joiners = [_message("core.comma", lang)] * (len(items) - 2) + [_message(f"core.{form}", lang)]
        return [
            part
            for joiner, item in zip(["", *joiners], items, strict=False)
            for part in (joiner, *_value_parts(item, "", quote, lang))
        ]
    if isinstance(value, Phrase):
        return value.parts(lang)
    if isinstance(value, OptionName):
        return [value]
    if "|" in form:
        return [form.split("|")[value != 1].replace("#", f"{value:,}")]
    return [quoted(value) if quote else format(value, form)]


def quoted(value: object) -> str:
    """A user's value, kept short and on one line."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "...")


def _message(code: str, lang: str) -> str:
    area, _, key = code.partition(".")
    return catalogue(area, lang)[key]


@cache
def catalogue(area: str, lang: str) -> dict[str, str]:
    import tomllib

    return tomllib.loads((Path(__file__).parent / lang / f"{area}.toml").read_text("utf-8"))
