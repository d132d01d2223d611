"""--lang: a built-in language by its code, or the user's own words. Recipes import this, so it stays light."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic_core.core_schema import ValidationInfo

from mazeart.core.assets import Asset, Resolver
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError, blaming
from mazeart.core.units import plain
from mazeart.product.option import resolver_of
from mazeart.words.languages import PRINTED_LANGUAGES, code_of, unpacked

EXTENDS, PLURAL = "extends", "plural"
"""The two keys of a language's file that are not words."""
PLURAL_CODE = "grammar.plural"

_TRADITIONAL = r"zh[-_](?:tw|hk|mo|hant)(?![a-z]).*"


def built_in_language(typed: object) -> str:
    if re.fullmatch(_TRADITIONAL, plain(typed)):
        raise InputError("language.traditional", typed=typed)
    if not (code := code_of(plain(typed))):
        raise InputError("language.unknown", typed=typed, known=PRINTED_LANGUAGES)
    return code


def read_language(typed: object, resolver: Resolver) -> str:
    """The `lang` for a code, a file, the tables of one, or a `lang` that was read before."""
    if isinstance(typed, str) and not re.search(r'[./\\]|^\["', re.sub(r"(?i)\.utf-?8$", "", typed)):
        return built_in_language(typed)
    from mazeart.product.language.own_words import checked_again, language_of_tables

    if isinstance(typed, str) and typed.startswith('["'):
        return checked_again(typed)
    if isinstance(typed, Mapping):
        return language_of_tables(typed).lang
    if not isinstance(typed, str | os.PathLike | Asset):
        raise InputError("language.unknown", typed=typed, known=PRINTED_LANGUAGES)
    file = typed if isinstance(typed, Asset) else resolver.read(os.fspath(typed))
    tables = file.toml()
    with blaming(file.name):
        return language_of_tables(tables).lang


def as_tables(lang: str) -> str | dict[str, Any]:
    """For saved JSON, which then needs no other file."""
    base, replaced = unpacked(lang)
    words = {PLURAL if code == PLURAL_CODE else code: word for code, word in replaced.items()}
    return {EXTENDS: base, **words} if words else base


def _lang(typed: object, info: ValidationInfo) -> str:
    return read_language(typed, resolver_of(info))


_SCHEMA = {"type": "string", "x-file": True, "x-takes": ["tables"], "examples": list(PRINTED_LANGUAGES)}
Lang = Annotated[str, Parsed(_lang, _SCHEMA, with_info=True, dump=as_tables)]
