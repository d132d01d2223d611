"""What the models of saved JSON are built from, and their errors as messages that name the key.

Defining a model takes time, so the code that writes JSON imports none.
"""

from array import array
from itertools import chain
from typing import Annotated, Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError
from mazeart.core.validation import first_problem

Count = Annotated[int, Field(strict=True, ge=0, lt=2**31)]
Side = Annotated[Count, Field(ge=1)]
Colour = Annotated[str, Field(pattern="^#[0-9a-f]{6}$")]

_CODES = {
    "missing": "saved.missing",
    "list_type": "saved.not_a_list",
    "tuple_type": "saved.not_a_list",
    "dict_type": "saved.not_an_object",
    "model_type": "saved.not_an_object",
    "string_too_long": "saved.text_too_long",
    "string_too_short": "saved.text_empty",
}


class SavedModel(BaseModel):
    # Other keys pass, since users may add their own.
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)


M = TypeVar("M", bound=SavedModel)


def key(description: str, default: Any = ..., **bounds: Any) -> Any:
    return Field(default, description=description, **bounds)


def derived(description: str) -> Any:
    """A key that is written, and worked out again on loading. Its type is wrapped in `SkipValidation`."""
    return Field(default_factory=lambda: None, description=description, json_schema_extra={"readOnly": True})


def number_list(typecode: str, least: float, most: float, group: int = 1) -> Parsed:
    """A flat list, read as an array of this typecode with `group` columns. No number is checked on its own."""

    def read(saved: object) -> NDArray[Any]:
        if not isinstance(saved, list) or not saved or len(saved) % group:
            raise InputError("saved.not_groups", group=group)
        return _array(typecode, saved, least, most).reshape(-1, group)

    return Parsed(read, {"type": "array", "minItems": group, "items": _number_schema(typecode, least, most)})


def number_rows(typecode: str, least: int, most: int, columns: int = 0) -> Parsed:
    """A list of rows, read as an array. Without `columns` it has at least one row, of any length."""

    def read(saved: object) -> NDArray[Any]:
        is_rows = isinstance(saved, list) and set(map(type, saved)) <= {list}
        rows: Any = saved if is_rows else [[]]
        width = columns or (len(rows[0]) if rows else 0)
        if not width or set(map(len, rows)) - {width}:
            raise InputError("saved.not_rows_of" if columns else "saved.not_rows", columns=columns)
        return _array(typecode, rows, least, most, nested=True).reshape(-1, width)

    row = {"type": "array", "items": _number_schema(typecode, least, most), "minItems": columns or 1}
    return Parsed(read, {"type": "array", "items": row | ({"maxItems": columns} if columns else {})})


def _array(typecode: str, values: list[Any], least: float, most: float, nested: bool = False) -> NDArray[Any]:
    """Unlike numpy, `array` and `bytes` refuse text, and a fraction where a whole number belongs."""
    fault = InputError("saved.not_numbers" if typecode == "d" else "saved.not_whole_numbers", least=least, most=most)
    try:
        if nested and typecode == "B":
            numbers = np.frombuffer(b"".join(map(bytes, values)), typecode)
        else:
            numbers = np.frombuffer(array(typecode, chain.from_iterable(values) if nested else values), typecode)
    except (TypeError, ValueError, OverflowError):
        raise fault from None
    if numbers.size and not least <= numbers.min() <= numbers.max() <= most:
        raise fault
    return numbers


def _number_schema(typecode: str, least: float, most: float) -> dict[str, Any]:
    return {"type": "number" if typecode == "d" else "integer", "minimum": least, "maximum": most}


def checked(model: type[M], document: object) -> M:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem.get("ctx", {}).get("error")
        if cause and not isinstance(cause, InputError):
            raise cause from None
        code = _CODES.get(problem["type"])
        fault = InputError(code, **problem.get("ctx", {})) if code else first_problem(error)[1]
        path = _path(problem["loc"], document, problem["type"] == "missing")
        raise (fault.at(path) if path else fault) from None


def _path(steps: tuple[str | int, ...], value: Any, is_missing: bool) -> str:
    """As in squares[4].text. Pydantic's steps also name the members of a union, which are no part of the file."""
    kept = []
    for step in steps[: -1 if is_missing else None]:
        if isinstance(step, int) or (isinstance(value, dict) and step in value):
            kept.append(step)
            value = value[step]
    kept += steps[-1:] if is_missing else ()
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in kept).lstrip(".")
