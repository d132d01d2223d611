"""A book's options as lists: commas part the values, and a comma within a text is written twice."""

import os
import re
from collections.abc import Callable, Mapping
from numbers import Integral, Real
from typing import Annotated, Any

from pydantic_core.core_schema import ValidationInfo, with_info_before_validator_function

from mazeart.core import limits
from mazeart.core.assets import NoFiles
from mazeart.core.declared import SchemaChange, before, dumped, within
from mazeart.core.errors import InputError
from mazeart.product.option import Text, parse_text, resolver_of
from mazeart.words import OptionName

TABLE_FILE = re.compile(r"(?i)\.(csv|tsv|txt|xlsx|xlsm|ods)\s*$")
_DOCUMENT = re.compile(r"(?i)\.(xls|docx?|odt|rtf|pdf|md|numbers|pages)$")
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


def _one_if_numbers(typed: object) -> object:
    is_rule = isinstance(typed, list | tuple) and typed and all(isinstance(each, Real) for each in typed)
    return [typed] if is_rule else typed


def written_out(typed: object) -> object:
    """A program's list of words or numbers, as a user would type it."""
    if not (isinstance(typed, list | tuple | range) and typed and isinstance(typed[0], str | Real)):
        return typed
    items = [parse_text(each) for each in typed[: limits.TEXT_LENGTH.most]]
    if parted := [each for each in items if re.search(f"{_COMMA}|;", each)]:
        raise InputError("options.comma_in_item", typed=parted[0])
    return (" " if all(map(str.isdecimal, items)) else ", ").join(items)


def refuse_a_file_as_word(word: str) -> None:
    """For a new maze only: a saved one opens whatever its word is."""
    if TABLE_FILE.search(word) or _DOCUMENT.search(word):
        raise InputError("options.file_for_word", typed=word).at(OptionName("word"))


def _with_files_read(values: list[Any], info: ValidationInfo) -> list[Any]:
    resolver = resolver_of(info)
    if isinstance(resolver, NoFiles):
        # A saved recipe holds the words themselves.
        return values
    words = []
    for each in values:
        if isinstance(each, os.PathLike) or (isinstance(each, str) and TABLE_FILE.search(each)):
            from mazeart.product.word_list import read_words

            words += read_words(resolver.read(os.fspath(each)))
        else:
            words.append(each)
    return words


LISTED = _listing(lambda typed: re.split(_COMMA, typed))
PAIRS_LISTED = *_listing(_PAIR_OR_WORD.findall), before(_one_if_pair)
"""Two numbers with a comma between them are one value."""
ESCAPED = dumped(lambda value: _escaped(str(value)))
Texts = Annotated[tuple[Annotated[Text, ESCAPED], ...], *_listing(_texts)]
Words = Annotated[
    tuple[Annotated[Text, ESCAPED], ...],
    SchemaChange(lambda schema: with_info_before_validator_function(_with_files_read, schema)),
    *_listing(_texts),
]
"""A file stands for the words in it."""
RULES_LISTED = *_listing(_rules), before(_one_if_records), before(_one_if_numbers)
TABLES_LISTED = *LISTED, before(_one_if_records)
"""A list of records is one table."""
UNSPLIT = _listing(lambda typed: [typed])
"""For values that are lists themselves."""
