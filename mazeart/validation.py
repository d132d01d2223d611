"""What recipes and themes share: choices, forgiving numbers, and pydantic's errors as plain words."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from pydantic import BeforeValidator, ValidationError
from pydantic_core import core_schema

from mazeart.errors import InputError, either, nearest, quoted
from mazeart.units import plain


@dataclass(frozen=True, eq=False)
class Parsed:
    """An annotation for a value that `parse` reads, `schema` describes, and `dump` writes to JSON."""

    parse: Callable[..., Any]
    schema: dict[str, Any]
    with_info: bool = False
    dump: Callable[[Any], Any] = str

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        serialiser = core_schema.plain_serializer_function_ser_schema(self.dump, when_used="json")
        if self.with_info:
            return core_schema.with_info_plain_validator_function(self.parse, serialization=serialiser)
        return core_schema.no_info_plain_validator_function(self.parse, serialization=serialiser)

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        return dict(self.schema)


def choose(typed: object, choices: Collection[str]) -> str:
    word = plain(typed).replace("_", "-").replace("center", "centre")
    if word not in choices:
        hint = either(choices) if len(choices) <= 12 else f"one such as {nearest(word, choices)}"
        raise InputError(f"{quoted(typed)} is not a choice; use {hint}.")
    return word


def one_of(*choices: str) -> Parsed:
    return Parsed(lambda typed: choose(typed, choices), {"type": "string", "enum": list(choices)})


def _as_typed(value: object) -> object:
    if isinstance(value, bool):
        raise InputError(f"{str(value).lower()} is not a number; give a number.")
    return plain(value) if isinstance(value, str) else value


NUMBER = BeforeValidator(_as_typed)
"""Lets a number be typed in full-width digits."""


def first_problem(error: ValidationError) -> tuple[str, str]:
    """The field at fault, or "" for the model as a whole, and a sentence about it."""
    problem = error.errors(include_url=False)[0]
    field = str(problem["loc"][0]) if problem["loc"] else ""
    if problem["type"] == "value_error":
        return field, str(problem["ctx"]["error"])
    expected = problem["msg"].split(", unable to")[0].replace("Input should", "it should")
    return field, f"{quoted(problem['input'])} will not do; {expected[0].lower()}{expected[1:]}."
