"""A user's language, checked so that wording it can neither fail nor reach beyond the values that a word is given."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from string import Formatter
from typing import Any

from mazeart.core import limits
from mazeart.core.errors import InputError, blaming, nearest
from mazeart.core.units import plain
from mazeart.product.language import EXTENDS, PLURAL, PLURAL_CODE, built_in_language
from mazeart.product.language.built_in import all_words, is_grammar
from mazeart.words import LIST_FORMS, Phrase, grammar, quoted
from mazeart.words.languages import PRINTED_LANGUAGES, Language, dotted, unpacked

_LONGEST_SIGN = 20
_MOST_FORMS = 6
_MOST_NAMED = 6
# gettext's rules, without the arithmetic that could divide by zero or give a form below the first.
_PLURAL_RULE = re.compile(r"(?:[n<>=!&|?:() ]|\d|% ?[1-9])+")
_PARTICLES = re.compile(r"[가-힣 ]{0,4}/[가-힣 ]{0,4}")


def language_of_tables(tables: Mapping[str, Any]) -> Language:
    given: dict[str, tuple[str, object]] = {}
    for key, value in dotted(tables):
        if given.setdefault(_folded(key), (key, value))[0] != key:
            raise InputError("language.repeated_key", key=key)
    if EXTENDS not in given:
        raise InputError("language.no_base", known=PRINTED_LANGUAGES)
    with blaming(EXTENDS):
        base = built_in_language(given.pop(EXTENDS)[1])
    ours = all_words(base)
    rule = _plural_rule(given.pop(PLURAL)[1]) if PLURAL in given else ours[PLURAL_CODE]
    forms = _forms_of(rule)
    codes = {_folded(code): code for code in ours if code != PLURAL_CODE}
    replaced = {PLURAL_CODE: rule}
    for folded, (key, value) in given.items():
        if not (code := codes.get(folded)):
            raise InputError("language.unknown_key", key=key, nearest=nearest(key, [EXTENDS, PLURAL, *codes.values()]))
        with blaming(code):
            word = _text(value, _LONGEST_SIGN if is_grammar(code) else limits.TEXT_LENGTH.most)
            # A translator leaves a word empty until it is done.
            if word != ours[code] and (word.strip() or is_grammar(code)):
                replaced[code] = word if is_grammar(code) else _checked(word, ours[code], forms)
    return Language(base, {code: word for code, word in replaced.items() if word != ours[code]})


@lru_cache(maxsize=8)
def checked_again(lang: str) -> str:
    """A book hands its language to its puzzles as an option, and so might anyone."""
    try:
        base, words = json.loads(lang)
        tables = {EXTENDS: base} | {PLURAL if code == PLURAL_CODE else code: word for code, word in words.items()}
    except (ValueError, AttributeError, RecursionError):
        raise InputError("language.unknown", typed=lang, known=PRINTED_LANGUAGES) from None
    return language_of_tables(tables).lang


def kept_words(lang: str) -> list[str]:
    """The codes of the words that are still the base language's. Bare values and signs are not words."""
    base, replaced = unpacked(lang)
    return [code for code, word in all_words(base).items() if code not in replaced and _has_letters(code, word)]


def kept_notes(lang: str) -> list[Phrase]:
    base, kept = unpacked(lang).base, kept_words(lang)
    if len(kept) <= _MOST_NAMED:
        return [Phrase("language.kept", base=base, codes=kept)] if kept else []
    # The decks count as one, and so do the stories.
    areas = Counter(re.split("[._]", code)[0] for code in kept)
    counted = [Phrase("language.area", area=area, count=count) for area, count in areas.items()]
    return [Phrase("language.many_kept", base=base, count=len(kept), areas=counted)]


def _has_letters(code: str, word: str) -> bool:
    if is_grammar(code):
        return code != PLURAL_CODE and any(map(str.isalpha, word))
    return any(map(str.isalpha, re.sub(r"\{\w+(?::(?:and|or|list|[\d.,]*[f%g]?))?\}", "", word)))


def _folded(key: str) -> str:
    return plain(key).replace("-", "_")


def _text(value: object, longest: int) -> str:
    if not isinstance(value, str):
        raise InputError("language.not_text")
    if len(value) > longest:
        raise InputError("language.too_long", count=len(value), most=longest)
    # A long word may be typed over several lines.
    word = re.sub(r"[ \t]*[\r\n\t]\s*", " ", value.strip("\r\n"))
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in word):
        raise InputError("language.control_character")
    return unicodedata.normalize("NFC", word)


def _plural_rule(typed: object) -> str:
    """Also as the header of a gettext file gives it."""
    rule = re.sub(r"^.*\bplural ?=|;$", "", " ".join(str(typed)[: limits.TEXT_LENGTH.most].split())).strip()
    try:
        if _PLURAL_RULE.fullmatch(rule) and _forms_of(rule) <= _MOST_FORMS:
            return rule
    except ValueError:
        pass
    raise InputError("language.not_a_plural_rule", typed=typed)


def _forms_of(rule: str) -> int:
    return 1 + max(map(grammar.plural_rule(rule), (*range(200), 1_000_000)))


def _checked(word: str, ours: str, forms: int) -> str:
    own = {name: form or "" for _, name, form, _ in Formatter().parse(ours) if name}
    try:
        fields = [field for _, *field in Formatter().parse(word) if field[0] is not None]
    except ValueError:
        raise InputError("language.stray_brace") from None
    for name, form, conversion in fields:
        if name not in own:
            raise InputError("language.unknown_value", value=quoted(f"{{{name}}}"), ours=ours)
        if conversion or not _may_take(form or "", own[name]):
            raise InputError("language.unknown_form", name=name, ours=ours)
        if form and len({*form.split("|")}) > 1 and form.count("|") + 1 != forms:
            raise InputError("language.wrong_forms", name=name, count=form.count("|") + 1, forms=forms)
    if missing := own.keys() - {name for name, *_ in fields}:
        raise InputError("language.missing_value", name=min(missing), ours=ours)
    return word


def _may_take(form: str, ours: str) -> bool:
    """Python's own forms are only ever ours: a width could fill the memory, and a type could fail."""
    if ours in LIST_FORMS:
        return form in LIST_FORMS
    if "{" in form or "}" in form:
        return False
    if form == ours:
        return True
    return _is_wording(form) and (ours == "," or _is_wording(ours))


def _is_wording(form: str) -> bool:
    return not form or "#" in form or "|" in form or bool(_PARTICLES.fullmatch(form))
