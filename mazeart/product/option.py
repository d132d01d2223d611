"""How an option is declared, and the kinds of value that options take."""

import codecs
import numbers
import os
import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pydantic import Field, ValidationInfo
from pydantic.fields import FieldInfo

from mazeart.core import limits, units
from mazeart.core.assets import Asset, Resolver
from mazeart.core.errors import InputError, quoted
from mazeart.core.validation import NUMBER, Parsed

DRAWN = ("svg", "png", "pdf")


class Traits(NamedTuple):
    metavar: str
    group: str
    formats: Collection[str]
    redraw: bool
    common: bool


def option(
    default: object,
    help: str,
    *,
    group: str,
    metavar: str = "",
    formats: Collection[str] = (),
    redraw: bool = False,
    common: bool = False,
    **bounds: Any,
) -> Any:
    """Declares an option.

    `formats` are those it applies to, if not all; saved JSON holds the recipe, so it takes every option.
    `redraw` marks an option that leaves the structure alone: `render` may change it, and saved JSON embeds its file.
    `common` ones come first in the studio.
    """
    traits = Traits(metavar, group, list(formats), redraw, common)._asdict()
    return Field(default, description=help, json_schema_extra={"x-mazeart": traits}, **bounds)


def traits(field: FieldInfo) -> Traits:
    extra: Any = field.json_schema_extra
    return Traits(**extra["x-mazeart"])


def choices_of(field: FieldInfo) -> list[str]:
    """The words that an option takes, if it takes nothing else."""
    optional = [mark for member in get_args(field.annotation) for mark in getattr(member, "__metadata__", ())]
    schemas = [mark.schema for mark in (*field.metadata, *optional) if isinstance(mark, Parsed)]
    return [str(choice) for schema in schemas for choice in schema.get("items", schema).get("enum", ())]


def takes_list(field: FieldInfo) -> bool:
    return get_origin(field.annotation) is tuple


def resolver_of(info: ValidationInfo) -> Resolver:
    assert info.context
    resolver: Resolver = info.context["resolver"]
    return resolver


def file_or(word: Callable[[str], str | None] = lambda _: None, examples: Collection[str] = ()) -> Any:
    """An annotation for a file's name, unless `word` recognises what was typed. The value is then an Asset."""

    def read(typed: object, info: ValidationInfo) -> str | Asset:
        if isinstance(typed, Asset):
            return typed
        if not isinstance(typed, str | os.PathLike):
            raise InputError(f"{quoted(typed)} is not a file's name; give the name as text.")
        return (isinstance(typed, str) and word(typed)) or resolver_of(info).read(os.fspath(typed))

    return Parsed(read, {"type": "string", "x-file": True, "examples": list(examples)}, with_info=True)


def _text(typed: object) -> str:
    if isinstance(typed, bool) or not isinstance(typed, str | numbers.Real):
        raise InputError(f"{quoted(typed)} is not text; put it in quotes.")
    limits.TEXT_LENGTH.check(len(str(typed)), quoted(typed), "shorten it")
    if re.search("[\ud800-\udfff]", str(typed)):
        raise InputError(f"{quoted(typed)} is not valid text; type it as UTF-8.")
    return unicodedata.normalize("NFC", str(typed)).strip()


def parse_seed(typed: object) -> int | str:
    word = unicodedata.normalize("NFKC", _text(typed))
    if not word:
        raise InputError("A seed cannot be empty; give a number or a word.")
    # Longer numbers stay text, because JSON readers would round them.
    return int(word) if word.isascii() and word.isdigit() and len(word.lstrip("0")) <= 15 else word


# Names that editors and spreadsheets show, and standards for which Windows writes a larger set of characters.
_ENCODING_NAMES = {
    "utf_8": "utf8sig utf8bom utf8withbom utf8n csvutf8 cp65001",
    "utf_16": "unicode unicodetext ucs2 utf16lebom utf16bebom cp1200",
    "cp932": "shiftjis sjis xsjis windows31j シフトjis japanese",
    "gb18030": "gb2312 gbk cp936 simplifiedchinese chinesesimplified",
    "cp950": "big5 traditionalchinese chinesetraditional",
    "cp949": "euckr korean",
    "cp874": "tis620 thai",
    "cp1250": "centraleuropean",
    "cp1251": "cyrillic",
    "cp1252": "iso88591 latin1 western westerneuropean",
    "cp1253": "greek",
    "cp1254": "iso88599 turkish",
    "cp1255": "hebrew",
    "cp1256": "arabic",
    "cp1257": "baltic",
    "cp1258": "vietnamese",
    "mac_roman": "macroman macosroman",
}


def _encoding(typed: object) -> str:
    name = re.sub(r"^(?:windows|win|cp|ms|code ?page)?[ _-]*(?=\d+$)", "cp", units.plain(typed))
    bare = re.sub(r"[\W_]", "", name)
    if bare == "ansi":
        raise InputError("ANSI differs by country; use cp1252 (Western), cp1250 (Central European) or shift_jis.")
    name = next((codec for codec, names in _ENCODING_NAMES.items() if bare in names.split()), name)
    try:
        # Codecs such as base64 have a name too, but encode no text.
        "".encode(name)
        return codecs.lookup(name).name.replace("-", "_")
    except (LookupError, ValueError):
        raise InputError(f"{quoted(typed)} is not an encoding; use utf-8, utf-16, shift_jis or cp1252.") from None


def _schema(*types: str, examples: list[Any]) -> dict[str, Any]:
    return {"type": types[0] if len(types) == 1 else list(types), "examples": examples}


Whole = Annotated[int, NUMBER]
Real = Annotated[float, NUMBER]
Text = Annotated[str, Parsed(_text, {"type": "string", "maxLength": limits.TEXT_LENGTH.most})]
Seed = Annotated[
    int | str, Parsed(parse_seed, _schema("integer", "string", examples=[1, "monday"]), dump=lambda seed: seed)
]
Length = Annotated[float, Parsed(units.parse_length, _schema("string", examples=["5mm"]), dump=units.format_length)]
Size = Annotated[units.Size, Parsed(units.parse_size, _schema("string", "integer", examples=["30x20"]))]
Paper = Annotated[units.Paper, Parsed(units.parse_paper, _schema("string", examples=list(units.PAPERS)))]
File = Annotated[Asset, file_or()]
Encoding = Annotated[str, Parsed(_encoding, {"type": "string", "examples": ["utf-8", "shift_jis", "cp1252"]})]
