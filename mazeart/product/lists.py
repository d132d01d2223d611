"""A book's options as lists: commas part the values, and a comma within a text is written twice."""

import re
from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Annotated, Any

from mazeart.core import limits
from mazeart.core.declared import before, dumped, within
from mazeart.core.errors import InputError
from mazeart.product.option import Text

_COMMA = "[,、，]"
_DOUBLED = re.compile(rf"({_COMMA})\1")
_VALUE = re.compile(rf"(?:({_COMMA})\1|(?!{_COMMA}).)+", re.DOTALL)
_PAIR_OR_WORD = re.compile(rf"\(? *\d+ *{_COMMA} *\d+ *\)?|(?:(?!{_COMMA}).)+")
# As sentences and thousands have them.
_PUNCTUATION = re.compile(r",\s|[、，]|\d,\d{3}(?!\d)")


def _listing(split: Callable[[str], list[str]]) -> tuple[Any, ...]:
    def listed(typed: object) -> list[Any]:
        values: list[Any] = []
        items = typed if isinstance(typed, list | tuple) else [typed]
        for each in items:
            values += [part for part in split(each) if part.strip()] if isinstance(each, str) else [each]
        if items and not values:
            raise InputError("options.empty_list")
        return values

    return before(listed), within(max_length=limits.PAGES.most)


def _texts(typed: str) -> list[str]:
    texts = [_DOUBLED.sub(r"\1", found[0]).strip() for found in _VALUE.finditer(typed)]
    if _PUNCTUATION.search(_DOUBLED.sub("_", typed)):
        one, several = _escaped(_DOUBLED.sub(r"\1", typed)), ",".join(map(_escaped, filter(None, texts)))
        if _PUNCTUATION.search(several):
            raise InputError("options.text_or_repeats", typed=typed, one=one)
        raise InputError("options.text_or_list", typed=typed, one=one, several=several)
    return texts


def _escaped(text: str) -> str:
    return re.sub(_COMMA, r"\g<0>\g<0>", text)


def _one_if_pair(typed: object) -> object:
    is_pair = isinstance(typed, list | tuple) and len(typed) == 2 and all(isinstance(each, Integral) for each in typed)
    return [typed] if is_pair else typed


def _rules(typed: str) -> list[str]:
    """A rule may be a list itself, so bare words or numbers with commas between them could be one rule or several."""
    rules = _texts(typed)
    if len(rules) > 1 and all(re.fullmatch(r"\w+", each) for each in rules):
        raise InputError("options.text_or_repeats", typed=typed, one=_escaped(_DOUBLED.sub(r"\1", typed)))
    return rules


def _one_if_records(typed: object) -> object:
    is_table = isinstance(typed, list | tuple) and typed and all(isinstance(each, Mapping) for each in typed)
    return [typed] if is_table else typed


LISTED = _listing(lambda typed: re.split(_COMMA, typed))
PAIRS_LISTED = *_listing(_PAIR_OR_WORD.findall), before(_one_if_pair)
"""Two numbers with a comma between them are one value."""
ESCAPED = dumped(lambda value: _escaped(str(value)))
Texts = Annotated[tuple[Annotated[Text, ESCAPED], ...], *_listing(_texts)]
RULES_LISTED = *_listing(_rules), before(_one_if_records)
TABLES_LISTED = *LISTED, before(_one_if_records)
"""A list of records is one table."""
UNSPLIT = _listing(lambda typed: [typed])
"""For values that are lists themselves."""
