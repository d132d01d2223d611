"""The languages that we print, and where a word is found.

What is passed around as `lang` is one of `PRINTED_LANGUAGES`, or a user's language written out whole as text, so that
it crosses processes and keys caches like a code. Never compare it or index by it: ask `base_language`.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

LANGUAGES = ("en", "ja")
"""Of errors and notes."""
PRINTED_LANGUAGES = ("en", "ja", "es", "de", "fr", "pt", "zh", "ko")

# What else people type for a language.
_NAMES = {
    "en": "eng english",
    "ja": "jp jpn japanese 日本語",
    "es": "spa spanish español espanol castellano",
    "de": "deu ger german deutsch",
    "fr": "fra fre french français francais",
    "pt": "por portuguese português portugues",
    "zh": "cn zho chi chinese 中文 简体中文",
    "ko": "kor korean 한국어",
}
_DEEPEST = 5
_FOLDER = Path(__file__).parent


class Language(NamedTuple):
    base: str
    replaced: Mapping[str, str]
    """A user's words, by their codes."""

    @property
    def lang(self) -> str:
        import json

        return json.dumps(self, ensure_ascii=False, sort_keys=True) if self.replaced else self.base


@lru_cache(maxsize=32)
def unpacked(lang: str) -> Language:
    if not lang.startswith("["):
        return Language(lang, {})
    import json

    return Language(*json.loads(lang))


def code_of(typed: str) -> str | None:
    """The built-in language for a name or a tag in lower case, such as pt-br or es_mx.utf-8."""
    name = re.sub(r"(?:[-_][a-z0-9]{2,4})*(?:\.utf-?8)?$", "", typed[:40], count=1)
    return next((code for code, names in _NAMES.items() if name in (code, *names.split())), None)


def base_language(lang: str) -> str:
    """The built-in language that this is, or starts from."""
    return unpacked(lang).base


def printed_word(code: str, lang: str) -> str | None:
    """As written, with its values still to fill. None if nothing printed has this code."""
    base, replaced = unpacked(lang)
    area, _, key = code.partition(".")
    if code in replaced:
        return replaced[code]
    return printed_catalogue(area, base).get(key) if area in printed_areas() else None


@cache
def printed_areas() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (_FOLDER / "printed" / "en").glob("*.toml")))


@cache
def printed_catalogue(area: str, base: str) -> dict[str, str]:
    return dict(dotted(_read(_FOLDER / "printed" / base / f"{area}.toml")))


@cache
def catalogue(area: str, lang: str) -> dict[str, str]:
    """Errors and notes."""
    return _read(_FOLDER / lang / f"{area}.toml")


def dotted(table: Mapping[Any, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The values of nested tables, by keys such as a.b.c. A table that lies too deep counts as a value."""
    for key, value in table.items():
        if isinstance(value, Mapping) and prefix.count(".") < _DEEPEST:
            yield from dotted(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _read(path: Path) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(path.read_text("utf-8"))
