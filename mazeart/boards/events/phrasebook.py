"""Each language's ways to word an effect, from `phrases/LANGUAGE.toml`.

A file holds regular expressions over lower-case NFKC text. In them a space also matches a line break, <NAME> stands for
one of the file's `parts`, and § for a command that was found. What `common.toml` holds is added to every language.
A phrase captures at most one <N> or (<PLACE>).

| Key | Holds |
|---|---|
| `numbers` | Each number word's value. |
| `parts` | At least LETTER, NUMERAL (in words), START, GOAL, PLACE, SQUARE_WORD and JOIN (of two commands). |
| `commands` | By kind of effect, what tells the player who landed to do it. |
| `before`, `after` | All that may come just before and just after a command, which makes it a whole clause. |
| `doubts` | Conditions, questions, other subjects and so on. One anywhere leaves a text with no effect. |
| `everyday`, `tasks` | Commands such as "start again", and the instructions beside which they are no effect. |
| `bare` | By kind, what is a command only when it has no company but `cheers`. |
| `column`, `no_effect` | What only an effect column can mean. |
| `mentions` | What looks like a move, whether or not it is a command. |
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from mazeart.boards.game.track import Kind

_FOLDER = Path(__file__).parent / "phrases"
_COMMON = "common"
_NOTHING = "(?!)"
_LISTS = ("before", "after", "doubts", "everyday", "tasks", "cheers", "no_effect", "mentions")


class Language:
    def __init__(self, *tables: dict[str, Any]) -> None:
        self._tables = tables
        self._parts = {name: part for table in tables for name, part in table["parts"].items()}
        for key in _LISTS:
            self._parts[key] = [entry for table in tables for entry in table.get(key, ())] or _NOTHING
        self._numbers: dict[str, int] = tables[-1]["numbers"]
        self._compiled: dict[str, re.Pattern[str]] = {}

    def pattern(self, source: str) -> re.Pattern[str]:
        """With each <NAME> of a part or a list spelt out."""
        if source not in self._compiled:
            self._compiled[source] = re.compile(self._spelt_out(source).replace(" ", r"\s"))
        return self._compiled[source]

    def _spelt_out(self, source: str) -> str:
        return re.sub(r"<(\w+)>", lambda part: f"(?:{self._spelt_out(_any_of(self._parts[part[1]]))})", source)

    def phrases(self, key: str, form: str = "{}") -> Iterator[tuple[Kind, re.Pattern[str]]]:
        """For each kind of effect, any of its phrases in place of the braces of `form`."""
        for table in self._tables:
            for kind, entries in table.get(key, {}).items():
                yield kind, self.pattern(form.format(f"(?:{_any_of(entries)})"))

    def number(self, numeral: str) -> int:
        """In digits or in words. A word larger than those before it multiplies them, as in 二十五."""
        if numeral.isdigit():
            return int(numeral)
        total = 0
        for word in re.findall("|".join(sorted(self._numbers, key=len, reverse=True)), numeral):
            value = self._numbers[word]
            total = total * value if 0 < total < value else total + value
        return total


def _any_of(entries: str | list[str]) -> str:
    return entries if isinstance(entries, str) else "|".join(entries)


@cache
def languages() -> tuple[Language, ...]:
    tables = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in sorted(_FOLDER.glob("*.toml"))}
    common = tables.pop(_COMMON)
    return tuple(Language(common, table) for table in tables.values())
