"""How an option is declared, and the kinds of value that options take."""

import numbers
import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pydantic_core.core_schema import ValidationInfo

from mazeart.core import limits, units
from mazeart.core.assets import Asset, Resolver
from mazeart.core.declared import Declaration, Parsed
from mazeart.core.errors import InputError
from mazeart.core.validation import NUMBER
from mazeart.words import Phrase

RASTERS = ("png", "jpg", "webp")
DRAWN = ("svg", *RASTERS, "pdf")


Condition = str | tuple[str, ...]
"""An option that was asked for, or (option, *values) for one that has any of these values."""
A_FILE = "FILE"
"""In a condition, the value of an option that names a file."""


class Traits(NamedTuple):
    group: str
    metavar: str = ""
    formats: Collection[str] = ()
    """Those that it changes, if not all. Saved JSON holds the recipe, so it takes every option."""
    redraw: bool = False
    """It leaves the structure alone: `render` may change it, and saved JSON embeds its file."""
    in_structure: bool = False
    """The saved structure holds all that it gave, so the saved recipe leaves it out."""
    verbatim: bool = False
    """Its file is text, and is embedded as it is even if it begins as a picture does."""
    common: bool = False
    """It comes first, in --help and in the studio."""
    clashes: Mapping[str, Collection[Condition]] = {}
    """What it is refused with, by the code of the reason."""
    needs: Condition = ""
    """What it is refused without. The studio hides it until then."""
    unmet: str = "options.needs"
    """The code of that refusal."""
    displaces: Collection[Condition] = ()
    """What seldom works beside it, so that the studio keeps only the later choice. This refuses nothing."""
    brings: Mapping[str, object] = {}
    """What the studio fills in when it is chosen."""
    when: tuple[str, ...] = ()
    """The values of its own for which it displaces and brings, if not all."""


def option(default: object, help: str, metavar: str = "", **more: Any) -> Any:
    """Declares an option. The keywords are the fields of `Traits`, and the bounds of `within`."""
    own = Traits(metavar=metavar, **{name: more.pop(name) for name in Traits._fields if name in more})
    return Declaration(default, help, more, own)


def spelt_out(condition: Condition) -> tuple[str, ...]:
    return (condition,) if isinstance(condition, str) else condition


def traits(field: Declaration) -> Traits:
    own: Traits = field.traits
    return own


def choices_of(field: Declaration) -> list[str]:
    """The words that an option takes, if it takes nothing else."""
    schemas = [mark.schema for mark in _marks(field.annotation) if isinstance(mark, Parsed)]
    return [str(choice) for schema in schemas for choice in schema.get("items", schema).get("enum", ())]


def _marks(annotation: object) -> Iterator[object]:
    """Its own, and those of what it holds."""
    for member in get_args(annotation):
        yield member
        yield from _marks(member)


def takes_list(field: Declaration) -> bool:
    return any(get_origin(each) is tuple for each in (field.annotation, *get_args(field.annotation)[:1]))


def resolver_of(info: ValidationInfo) -> Resolver:
    assert info.context
    resolver: Resolver = info.context["resolver"]
    return resolver


def in_memory(typed: object, takes: Collection[str], resolver: Resolver) -> Asset:
    """A value that stands for a file. `takes` are the kinds that may, as in_memory.py names them."""
    if isinstance(typed, Asset):
        return typed
    from mazeart.product.in_memory import READERS

    for kind in takes:
        if asset := READERS[kind](typed, resolver):
            return asset
    raise InputError("options.not_a_file", typed=typed, kinds=[Phrase(f"options.takes_{kind}") for kind in takes])


def file_or(*takes: str, word: Callable[[str], str | None] = lambda _: None, examples: Collection[str] = ()) -> Any:
    """An annotation for a file's name or a value in its place, which become an Asset, or for what `word` recognises."""
    takes += ("bytes",)

    def read(typed: object, info: ValidationInfo) -> str | Asset:
        if not isinstance(typed, str | os.PathLike):
            return in_memory(typed, takes, resolver_of(info))
        if not os.fspath(typed).strip():
            raise InputError("options.empty_value")
        return (isinstance(typed, str) and word(typed)) or resolver_of(info).read(os.fspath(typed))

    return Parsed(
        read, {"type": "string", "x-file": True, "x-takes": takes, "examples": list(examples)}, with_info=True
    )


def parse_text(typed: object, limit: limits.Limit = limits.TEXT_LENGTH) -> str:
    if isinstance(typed, bool) or not isinstance(typed, str | numbers.Real):
        raise InputError("options.not_text", typed=typed)
    limit.check(len(str(typed)), "options.text_too_long", typed=typed)
    if re.search("[\ud800-\udfff]", str(typed)):
        raise InputError("options.invalid_text", typed=typed)
    return unicodedata.normalize("NFC", str(typed)).strip()


def parse_seed(typed: object) -> int | str:
    word = unicodedata.normalize("NFKC", parse_text(typed))
    if not word:
        raise InputError("options.empty_seed")
    # Longer numbers stay text, because JSON readers would round them.
    return int(word) if word.isascii() and word.isdigit() and len(word.lstrip("0")) <= 15 else word


def _schema(*types: str, examples: list[Any]) -> dict[str, Any]:
    return {"type": types[0] if len(types) == 1 else list(types), "examples": examples}


Whole = Annotated[int, NUMBER]
Real = Annotated[float, NUMBER]
Text = Annotated[str, Parsed(parse_text, {"type": "string", "maxLength": limits.TEXT_LENGTH.most})]
Seed = Annotated[
    int | str, Parsed(parse_seed, _schema("integer", "string", examples=[1, "monday"]), dump=lambda seed: seed)
]
Length = Annotated[float, Parsed(units.parse_length, _schema("string", examples=["5mm"]), dump=units.format_length)]
Size = Annotated[
    units.Size, Parsed(units.parse_size, _schema("string", "integer", examples=["30x20"]) | {"x-takes": ["sides"]})
]
Paper = Annotated[units.Paper, Parsed(units.parse_paper, _schema("string", examples=list(units.PAPERS)))]
File = Annotated[Asset, file_or()]
Picture = Annotated[Asset, file_or("picture")]
