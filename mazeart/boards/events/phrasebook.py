"""Each language's ways to word an effect, from `phrases/LANGUAGE.toml`.

A file holds regular expressions over lower-case NFKC text. In them accents do not count, a space also matches a line
break, <NAME> stands for one of the file's `parts`, and § for a command that was found. What `common.toml` holds is
added to every language. A phrase captures at most one <N> or (<PLACE>). A file is opened only for a text with its
signs.

| Key | Holds |
|---|---|
| `numbers` | The value of each number word, or of each piece of one, without accents. |
| `spellings` | Letters, each joined to another way to type it. |
| `parts` | At least NUMERAL (in words), START, GOAL, PLACE, SQUARE_WORD and JOIN (of two commands). |
| `commands` | By kind of effect, what tells the player who landed to do it. |
| `before`, `after` | All that may come just before and just after a command, which makes it a whole clause. |
| `doubts` | Conditions, questions, other subjects and so on. One anywhere leaves a text with no effect. |
| `everyday`, `tasks` | Commands such as "start again", and the instructions beside which they are no effect. |
| `bare` | By kind, what is a command only when it has no company but `cheers`. |
| `column`, `no_effect` | What only an effect column can mean. |
| `draws`, `card_words` | What tells the player to take a card, and the bare names of a card or its square. |
| `mentions` | What looks like a move, whether or not it is a command. |
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from mazeart.boards.events.signs import OTHER, unaccented
from mazeart.boards.game.track import Kind

_FOLDER = Path(__file__).parent / "phrases"
_COMMON = "common"
_NOTHING = "(?!)"
_LISTS = ("before", "after", "doubts", "everyday", "tasks", "cheers", "no_effect", "mentions")


class EventLanguage:
    def __init__(self, *tables: dict[str, Any]) -> None:
        self._tables = tables
        self._parts = {name: part for table in tables for name, part in table["parts"].items()}
        for key in _LISTS:
            self._parts[key] = [entry for table in tables for entry in table.get(key, ())] or _NOTHING
        self._numbers: dict[str, int] = tables[-1]["numbers"]
        self._spellings: dict[str, list[str]] = {}
        for pair in tables[-1].get("spellings", "").split():
            self._spellings.setdefault(pair[0], [pair[0]]).append(pair[1:])
        self._compiled: dict[str, re.Pattern[str]] = {}

    def pattern(self, source: str) -> re.Pattern[str]:
        """With each <NAME> of a part or a list spelt out."""
        if source not in self._compiled:
            self._compiled[source] = re.compile(
                unaccented(self._either_way(self._spelt_out(source))).replace(" ", r"\s")
            )
        return self._compiled[source]

    def _either_way(self, source: str) -> str:
        def widened(piece: re.Match[str]) -> str:
            if piece[1]:
                return "".join("".join(self._spellings.get(letter, letter)) for letter in piece[1])
            return f"(?:{'|'.join(self._spellings[piece[0]])})" if piece[0] in self._spellings else piece[0]

        return re.sub(r"(\[[^]]*])|[^ -~]", widened, source) if self._spellings else source

    def _spelt_out(self, source: str) -> str:
        return re.sub(r"<(\w+)>", lambda part: f"(?:{self._spelt_out(_any_of(self._parts[part[1]]))})", source)

    def phrases(self, key: str, form: str = "{}") -> Iterator[tuple[Kind, re.Pattern[str]]]:
        """For each kind of effect, any of its phrases in place of the braces of `form`."""
        for table in self._tables:
            for kind, entries in table.get(key, {}).items():
                yield kind, self.pattern(form.format(f"(?:{_any_of(entries)})"))

    def number(self, numeral: str) -> int:
        """In digits or in words. Ten multiplies what is before it, as in 二十五."""
        if numeral.isdigit():
            return int(numeral)
        total = 0
        for word in re.findall("|".join(sorted(self._numbers, key=len, reverse=True)), numeral):
            value = self._numbers[word]
            total = total * value if 0 < total < value == 10 and not word.isascii() else total + value
        return total


def _any_of(entries: str | list[str]) -> str:
    return entries if isinstance(entries, str) else "|".join(entries)


@cache
def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text("utf-8"))


@cache
def phrasebook(lang: str) -> EventLanguage:
    return EventLanguage(_table(_COMMON), _table(lang))


def phrasebooks(langs: Iterable[str]) -> Iterator[EventLanguage]:
    """One by one, as compiling a language's phrases takes longer than reading a whole file with them."""
    return (phrasebook(lang) for lang in langs if lang != OTHER)
