"""Which language a text or a table is in, by the signs in `signs.toml`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from mazeart.core.assets import toml_beside
from mazeart.drawing.text.language import JAPANESE, SIMPLIFIED, TRADITIONAL, evident_language

OTHER = "other"
"""A language that has no phrasebook."""

Sign = tuple[str, ...]
"""The languages that one word or letter may be in."""

_LATIN = ("en", "es", "de", "fr", "pt", OTHER)
_ORDER = ("en", "ja", "es", "de", "fr", "pt", "zh", "ko", OTHER)
_LIGATURES = {"ß": "ss", "œ": "oe"}


class _SignWords(NamedTuple):
    words: frozenset[str]
    stems: tuple[str, ...]
    letters: str


@cache
def _signs() -> dict[str, _SignWords]:
    found = {}
    for lang, table in toml_beside(__file__, "signs").items():
        words = table["words"].split()
        stems = tuple(word[:-1] for word in words if word.endswith("*"))
        found[lang] = _SignWords(frozenset(words), stems, table.get("letters", ""))
    return found


def unaccented(text: str) -> str:
    """Of lower-case Latin letters. Kana keep their marks."""
    if text.isascii():
        return text
    return re.sub("[ß-ž]", lambda letter: _LIGATURES.get(letter[0]) or unicodedata.normalize("NFD", letter[0])[0], text)


@lru_cache(maxsize=8192)
def _of_word(word: str) -> Sign:
    signs, bare = _signs(), unaccented(word)
    listed = tuple(lang for lang in _LATIN if bare in signs[lang].words or bare.startswith(signs[lang].stems))
    return listed or tuple(lang for lang in _LATIN if any(letter in word for letter in signs[lang].letters))


def _has_kana(text: str) -> bool:
    """Chinese borrows の as an ornament."""
    return any("ぁ" <= letter <= "ヿ" and letter not in "・の" for letter in text)


def _of_scripts(text: str) -> list[Sign]:
    han = [letter for letter in text if "\u3400" <= letter <= "\u9fff"]
    found: list[Sign] = [("ko",)] * any("가" <= letter <= "힣" for letter in text)
    if _has_kana(text):
        return found + [("ja",)] + [("zh",)] * any(not letter.encode("cp932", "ignore") for letter in han)
    if not han:
        return found + [("ja",)] * ("の" in text)
    evident = evident_language(text)
    if evident in (SIMPLIFIED, TRADITIONAL):
        return [*found, ("zh",)]
    may_be_chinese = evident != JAPANESE and any(word in text for word in _signs()["zh"].words)
    return [*found, ("ja", "zh") if may_be_chinese else ("ja",)]


@lru_cache(maxsize=4096)
def signs_in(typed: str) -> tuple[Sign, ...]:
    text = unicodedata.normalize("NFKC", typed).lower()
    of_words = filter(None, map(_of_word, re.findall("[a-zß-ž]+|[¿¡]", text)))
    return (*of_words, *(() if text.isascii() else _of_scripts(text)))


def _likeliest(signs: Iterable[Sign]) -> Sign:
    counts = Counter(lang for sign in signs for lang in sign)
    return tuple(lang for lang in _ORDER if counts[lang] == max(counts.values(), default=1))


def languages_in(text: str, beside: Iterable[str] = ()) -> list[str]:
    """The languages that it takes, `beside` some, to explain every sign in a text. The likeliest come first."""
    found: list[str] = []
    while signs := [sign for sign in signs_in(text) if {*beside, *found}.isdisjoint(sign)]:
        found += _likeliest(signs)
    return found


def likely_languages(text: str) -> list[str]:
    """To read a text in. Much English has no sign, so that is tried for any Latin letters."""
    english = ["en"] * has_latin(text)
    return english + languages_in(text, beside=english) or ["en"]


def every_language(text: str) -> list[str]:
    """For a cell that must mean something in one of them. The likely ones come first."""
    return list(dict.fromkeys([*likely_languages(text), *_ORDER]))


def has_latin(text: str) -> bool:
    return bool(re.search("[a-zA-Zａ-ｚＡ-Ｚ]", text))


def _votes(texts: Iterable[str]) -> Counter[str]:
    """A text with any Japanese, Chinese or Korean in it counts as that."""
    votes: Counter[str] = Counter()
    for signs in map(signs_in, texts):
        votes.update(_likeliest([sign for sign in signs if sign[0] not in _LATIN] or signs))
    return votes


def _han_is_chinese(cells: Sequence[str], of_headings: Sequence[str]) -> bool:
    """Han characters alone pass for Japanese, but not in a table with no kana and something that is only Chinese."""
    only_chinese = list(of_headings) == ["zh"] or any(("zh",) in signs_in(cell) for cell in cells)
    return only_chinese and not any(map(_has_kana, cells))


def table_language(texts: Sequence[str], effects: Sequence[str], of_headings: Sequence[str]) -> str | None:
    """None for English, or if it does not show. A word or two, as in a language lesson, does not decide.

    English headings and effects say little, as the manual gives them to everyone.
    """
    in_texts, in_effects = _votes(texts), _votes(effects)
    del in_effects["en"]
    if _han_is_chinese([*texts, *effects], of_headings):
        for counts in (in_texts, in_effects):
            counts["zh"] = max(counts["zh"], counts.pop("ja", 0))
    votes = in_texts + in_effects + Counter(of_headings)
    for lang in sorted(votes, key=lambda lang: (-votes[lang], _ORDER.index(lang))):
        outvotes = lang not in _LATIN or votes[lang] > max(in_texts["en"], in_texts[OTHER])
        by_headings = lang in of_headings and (in_texts[lang] or not in_texts)
        if lang != "en" and (by_headings or (outvotes and (in_effects[lang] or 3 * in_texts[lang] >= len(texts)))):
            return None if lang == OTHER else lang
    return None
