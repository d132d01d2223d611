"""What recipes and themes share: choices, forgiving numbers, and pydantic's errors as plain words."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from pydantic import BeforeValidator, ValidationError
from pydantic_core import core_schema

from mazeart.core.errors import InputError, either, nearest, quoted
from mazeart.core.units import plain

# Sums and messages with longer numbers overflow or lose digits.
_MOST_DIGITS = 15
# By how the name of pydantic's error begins.
_SENTENCES = {
    "greater_than_equal": "is too small; give {ge:g} or more",
    "greater_than": "is too small; give more than {gt:g}",
    "less_than_equal": "is too large; give {le:g} or less",
    "less_than": "is too large; give less than {lt:g}",
    "int_": "is not a whole number; give digits alone, such as 12",
    "float_": "is not a number; give one such as 0.5",
    "finite_number": "is not a number; give one such as 0.5",
    "bool_": "is not true or false; write one of the two",
    "string_type": "is not text; put it in quotes",
    "tuple_type": 'is not a list; write one such as ["a", "b"]',
    "too_long": "is too long a list; keep to {max_length:,}",
    "too_short": "is too short a list; give {min_length} or more",
}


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
    if isinstance(value, int | float | str) and re.match(rf"[+-]?\d{{{_MOST_DIGITS + 1}}}", plain(value)):
        raise InputError(f"{quoted(value)} has too many digits; give a smaller number.")
    return plain(value) if isinstance(value, str) else value


NUMBER = BeforeValidator(_as_typed)
"""Lets a number be typed in full-width digits."""


def first_problem(error: ValidationError) -> tuple[str, InputError]:
    """The field at fault, or "" for the model as a whole, and what is wrong with it."""
    problem = error.errors(include_url=False)[0]
    field = str(problem["loc"][0]) if problem["loc"] else ""
    if problem["type"] == "value_error":
        cause = problem["ctx"]["error"]
        return field, cause if isinstance(cause, InputError) else InputError(str(cause))
    known = (sentence for start, sentence in _SENTENCES.items() if problem["type"].startswith(start))
    sentence = next(known, "is the wrong kind of value; see the reference for what belongs here")
    return field, InputError(f"{quoted(problem['input'])} {sentence.format_map(problem.get('ctx', {}))}.")
