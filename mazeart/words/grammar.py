"""Numbers, plurals, lists and particles, as `printed/LANG/grammar.toml` describes them."""

import re
from collections.abc import Callable
from functools import lru_cache

from mazeart.words.languages import printed_word


def rule(name: str, lang: str) -> str:
    return printed_word(f"grammar.{name}", lang) or ""


def number(value: float, form: str, lang: str) -> str:
    """`form` is Python's. Its commas, points and percent sign become the language's."""
    text = format(value, form)
    if text.isdigit():
        return text
    marks = {",": rule("thousands", lang), ".": rule("decimal", lang), "%": rule("percent", lang)}
    return text.translate(str.maketrans(marks))


def counted(count: object, forms: str, lang: str, plural_lang: str) -> str:
    """One of `forms`, as in "# page|# pages"."""
    choices = forms.split("|")
    # A user's word may ask for the plural of any value.
    count = int(count) if isinstance(count, str) and re.fullmatch("[1-9][0-9]{0,8}|0", count) else count
    if not isinstance(count, int | float):
        return choices[-1].replace("#", str(count))
    place = plural_form(count, rule("plural", plural_lang))
    return choices[min(place, len(choices) - 1)].replace("#", number(count, ",", lang))


def plural_form(count: float, expression: str) -> int:
    choose = plural_rule(expression)
    # gettext knows only whole numbers. Where 0 is singular so is 1.5, and elsewhere a fraction goes with 2.
    return choose(abs(int(count)) if count == int(count) or choose(0) == choose(1) else 2)


@lru_cache(maxsize=32)
def plural_rule(expression: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(expression)


def conjunction(kind: str, before: str, after: str, lang: str) -> str:
    """What goes between the last two items of an "and" or an "or" list."""
    word = rule(kind, lang)
    if "/" in word:
        return particle(before, word)
    # Spanish changes these two rather than say one vowel twice.
    sound, instead = {" y ": (r"h?[ií](?![aeou])", " e "), " o ": (r"h?[oó]|8|11\b", " u ")}.get(word, ("", word))
    return instead if re.match(sound, after, re.IGNORECASE) else word


def particle(word: str, forms: str) -> str:
    """Of a Korean pair such as 을/를, the one that follows this word: the first after a consonant."""
    closed, _, opened = forms.partition("/")
    last = next((each for each in reversed(word) if each.isalnum()), "").upper()
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        ends_in_l, ends_closed = final == 8, final > 0
    else:
        # By the Korean names of the digits and the Latin letters. A lone consonant's name ends in itself.
        ends_in_l, ends_closed = last in set("178LRㄹ"), last in set("013678LMNR") or "ㄱ" <= last <= "ㅎ"
    return closed if ends_closed and not (ends_in_l and closed.startswith("으로")) else opened
