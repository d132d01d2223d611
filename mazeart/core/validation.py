"""What recipes and themes share: choices, forgiving numbers, and pydantic's errors as ours."""

import re
from collections.abc import Collection

from pydantic_core import ValidationError

from mazeart.core.declared import BOUNDS, Parsed, before
from mazeart.core.errors import InputError, nearest
from mazeart.core.units import plain

# Sums and messages with longer numbers overflow or lose digits.
_MOST_DIGITS = 15
_MOST_LISTED = 12
# By how the name of pydantic's error begins.
_CODES = {
    "greater_than_equal": "core.too_small",
    "greater_than": "core.not_above",
    "less_than_equal": "core.too_large",
    "less_than": "core.not_below",
    "int_": "core.not_a_whole_number",
    "float_": "core.not_a_number",
    "finite_number": "core.not_a_number",
    "bool_": "core.not_true_or_false",
    "string_type": "core.not_text",
    "tuple_type": "core.not_a_list",
    "too_long": "core.list_too_long",
    "too_short": "core.list_too_short",
}


def choose(typed: object, choices: Collection[str]) -> str:
    word = plain(typed).replace("_", "-").replace("center", "centre")
    if word in choices:
        return word
    if len(choices) > _MOST_LISTED:
        raise InputError("core.unknown_name", value=str(typed), nearest=nearest(word, choices))
    raise InputError("core.not_a_choice", value=str(typed), choices=list(choices))


def one_of(*choices: str) -> Parsed:
    return Parsed(lambda typed: choose(typed, choices), {"type": "string", "enum": list(choices)})


def _as_typed(value: object) -> object:
    if isinstance(value, bool):
        raise InputError("core.truth_for_number", value=str(value).lower())
    if isinstance(value, int | float | str) and re.match(rf"[+-]?\d{{{_MOST_DIGITS + 1}}}", plain(value)):
        raise InputError("core.too_many_digits", value=str(value))
    return plain(value) if isinstance(value, str) else value


NUMBER = before(_as_typed)
"""Lets a number be typed in full-width digits."""


def first_problem(error: ValidationError) -> tuple[str, InputError]:
    """The field at fault, or "" for the model as a whole, and what is wrong with it."""
    problem = error.errors(include_url=False)[0]
    field = str(problem["loc"][0]) if problem["loc"] else ""
    facts = problem.get("ctx", {})
    if isinstance(facts.get("error"), InputError):
        return field, facts["error"]
    code = next((code for start, code in _CODES.items() if problem["type"].startswith(start)), "core.wrong_kind")
    bound = next((facts[key] for key in BOUNDS if key in facts), None)
    return field, InputError(code, value=str(problem["input"]), bound=bound)
