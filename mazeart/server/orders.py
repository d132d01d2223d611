"""A request as an order: its options and its uploads."""

import json
from base64 import b64decode
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import parse_qsl

from fastapi import HTTPException, Request
from pydantic.fields import FieldInfo

from mazeart.core.errors import InputError, flag, quoted
from mazeart.product.option import takes_list
from mazeart.product.recipe import named
from mazeart.server.jobs import Order

# The deepest that means anything is {"set": {"board": {"scenery": [[...]]}}}.
_DEEPEST = 8
_TOO_DEEP = "The body is nested too deeply; give each option as a plain value or a list."


def query_order(request: Request, fields: Mapping[str, FieldInfo]) -> Order:
    try:
        pairs = parse_qsl(request.scope["query_string"].decode(), keep_blank_values=True, errors="strict")
    except UnicodeError:
        raise InputError("The URL's options are not valid text; percent-encode them as UTF-8.") from None
    options: dict[str, Any] = {}
    for typed, value in pairs:
        (name,) = named({typed: value})
        field = fields.get(name)
        if field and takes_list(field):
            options.setdefault(name, []).append(value)
        elif name in options:
            raise _twice(name)
        else:
            # As on the command line, naming a flag turns it on.
            options[name] = True if field and field.annotation is bool and not value else value
    return Order(options)


async def body_order(request: Request, most_bytes: int) -> Order:
    if request.query_params:
        raise InputError("A POST takes its options in the JSON body; move them there from the URL.")
    # A page on another site cannot send this type without the browser asking us first.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "The body must be JSON; send it with Content-Type: application/json.")
    too_large = HTTPException(413, f"A request may hold {most_bytes:,} bytes; upload smaller files.")
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise too_large
    given = _object(body)
    files = _files(given.pop("files", None) or {})
    options: dict[str, Any] = {}
    for typed, value in given.items():
        for name in named({typed: value}):
            if name in options:
                raise _twice(name)
            options[name] = value
    return Order(options, files)


def _twice(name: str) -> InputError:
    return InputError(f"{quoted(flag(name))} is given twice; give it once.")


def _object(body: bytearray) -> dict[str, Any]:
    try:
        given = json.loads(body or b"{}")
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except ValueError as error:
        raise InputError(f"The body is not valid JSON ({error}); send an object of options.") from None
    if not isinstance(given, dict):
        raise InputError('The body must be an object of options, such as {"seed": 1}.')
    level: list[Any] = [given]
    for _ in range(_DEEPEST):
        level = [inner for each in level for inner in _inside(each) if isinstance(inner, dict | list)]
    if level:
        raise InputError(_TOO_DEEP)
    return given


def _inside(container: dict[str, Any] | list[Any]) -> Iterable[Any]:
    return container.values() if isinstance(container, dict) else container


def _files(files: Any) -> dict[str, bytes]:
    try:
        return {name: b64decode("".join(data.split()), validate=True) for name, data in files.items()}
    except (AttributeError, ValueError):
        raise InputError('"files" must map each file\'s name to its bytes in base64.') from None
