"""A request as an order: its options and its uploads."""

import json
from base64 import b64decode
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import parse_qsl

from fastapi import Request

from mazeart.core.declared import Declaration
from mazeart.core.errors import InputError
from mazeart.core.limits import Limit
from mazeart.product.option import takes_list
from mazeart.product.recipe import named
from mazeart.server.jobs import Order

# The deepest that means anything is {"set": {"board": {"scenery": [[...]]}}}.
_DEEPEST = 8
# A body is parsed in the service's own process, where 50 MB of empty lists would take a gigabyte and stop all answers.
BODY_VALUES = Limit(500_000, "elements")


def query_order(request: Request, fields: Mapping[str, Declaration]) -> Order:
    try:
        pairs = parse_qsl(request.scope["query_string"].decode(), keep_blank_values=True, errors="strict")
    except UnicodeError:
        raise InputError("server.query_not_text") from None
    request.state.keys = [typed for typed, _ in pairs]
    options: dict[str, Any] = {}
    for typed, value in pairs:
        (name,) = named({typed: value})
        field = fields.get(name)
        if field and takes_list(field):
            options.setdefault(name, []).append(value)
        elif name in options:
            raise InputError("server.given_twice", name, key=typed)
        else:
            # As on the command line, naming a flag turns it on.
            options[name] = True if field and field.annotation is bool and not value else value
    return Order(options)


async def body_order(request: Request, most_bytes: int) -> Order:
    if request.query_params:
        raise InputError("server.query_in_post")
    # A page on another site cannot send this type without the browser asking us first.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise InputError("server.not_marked_json")
    too_large = InputError("server.body_too_large", most=most_bytes)
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise too_large
    given = _object(body)
    files = _files(given.pop("files", None) or {})
    request.state.keys = list(given)
    options: dict[str, Any] = {}
    for typed, value in given.items():
        for name in named({typed: value}):
            if name in options:
                raise InputError("server.given_twice", name, key=typed)
            options[name] = value
    return Order(options, files)


def _object(body: bytearray) -> dict[str, Any]:
    BODY_VALUES.check(sum(map(body.count, b",[{")), "server.too_many_values")
    try:
        given = json.loads(body or b"{}")
    except RecursionError:
        raise InputError("server.body_too_deep") from None
    except ValueError as error:
        raise InputError("server.body_not_json", reason=str(error)) from None
    if not isinstance(given, dict):
        raise InputError("server.body_not_object")
    level: list[Any] = [given]
    for _ in range(_DEEPEST):
        level = [inner for each in level for inner in _inside(each) if isinstance(inner, dict | list)]
    if level:
        raise InputError("server.body_too_deep")
    return given


def _inside(container: dict[str, Any] | list[Any]) -> Iterable[Any]:
    return container.values() if isinstance(container, dict) else container


def _files(files: Any) -> dict[str, bytes]:
    try:
        return {
            name: b64decode(data.encode().translate(None, b" \t\r\n"), validate=True) for name, data in files.items()
        }
    except (AttributeError, ValueError):
        raise InputError("server.files_not_base64", "files") from None
