"""The OpenAPI operations, made from the recipe models."""

from collections.abc import Collection, Mapping
from typing import Any

from mazeart.kinds import KINDS, recipe_class, redraw_options
from mazeart.product.option import traits
from mazeart.server.answers import media_type
from mazeart.themes.theme import theme_names

_FILES = {
    "type": "object",
    "description": "Each file that an option, a theme or an events table names, as name: base64.",
    "additionalProperties": {"type": "string", "contentEncoding": "base64"},
}
_SHOWN_TRAITS = ("common", "formats", "group", "metavar", "redraw")
_UNCHANGED = {"description": "The ETag still holds."}
_PROBLEM = {
    "type": "object",
    "properties": {"detail": {"type": "string"}, "code": {"type": "string"}, "option": {"type": ["string", "null"]}},
    "required": ["detail"],
}
# What a body may hold in place of a file's name or other text, by an option's `x-takes`.
_NUMBER_ROWS = {"type": "array", "items": {"type": "array", "items": {"type": ["number", "boolean"]}}}
_IN_A_BODY = dict.fromkeys(("outline", "pairs", "rows"), _NUMBER_ROWS) | {
    "sides": {"type": "array", "items": {"type": "integer"}},
    "tables": {"type": "object"},
    "records": {"type": "array", "items": {"type": "object"}},
    "names": {"type": "array", "items": {"type": "string"}},
}
_PROBLEMS = {
    "400": "Bad input, or a job past a limit. `detail` names the cause and the cure.",
    "404": "No such address.",
    "413": "The request is too large.",
    "415": "The body is not JSON.",
    "503": "Overloaded; try again.",
}


def option_schemas(kind: str) -> dict[str, Any]:
    """A JSON schema for each option."""
    schemas = {}
    for name, field in recipe_class(kind).model_fields.items():
        # Leaving an option out is the way to give it no value.
        default = {} if field.default is None or name == "seed" else {"default": field.dump(field.default)}
        # The rules between options reach the studio in a form of their own.
        shown = {key: getattr(traits(field), key) for key in _SHOWN_TRAITS}
        schemas[name] = field.json_schema() | default | {"description": field.description, "x-mazeart": shown}
    return schemas


def _in_a_body(schema: dict[str, Any]) -> dict[str, Any]:
    own = schema | {"items": _in_a_body(schema["items"])} if "items" in schema else schema
    others = [_IN_A_BODY[kind] for kind in schema.get("x-takes", ()) if kind in _IN_A_BODY]
    if not others:
        return own
    typed = {key: own[key] for key in ("type", "items") if key in own}
    return {key: own[key] for key in own if key not in typed} | {"anyOf": [typed, *others]}


def redraw_schemas() -> dict[str, Any]:
    schemas = {name: schema for kind in reversed(KINDS) for name, schema in option_schemas(kind).items()}
    return {name: schemas[name] for name in redraw_options()}


def theme_operation() -> dict[str, Any]:
    name = {"name": "name", "in": "path", "required": True, "schema": {"type": "string", "enum": list(theme_names())}}
    responses = {
        "200": {"description": "The theme.", "content": {media_type("toml"): {}}},
        "304": _UNCHANGED,
        "404": {"description": "No such theme.", "content": {"application/json": {"schema": _PROBLEM}}},
    }
    return {"parameters": [name], "responses": responses}


def operation(
    method: str, schemas: Mapping[str, Any], formats: Collection[str] = (), needs: str = ""
) -> dict[str, Any]:
    """`formats` are the choices for a {format} in the path. `needs` is an option that names an upload to work on."""
    parameters: list[dict[str, Any]] = []
    if formats:
        schema = {"type": "string", "enum": list(formats)}
        parameters.append({"name": "format", "in": "path", "required": True, "schema": schema})
    answers: dict[str, Any] = {media_type(format): {} for format in (*formats, "zip")}
    responses: dict[str, Any] = {"200": {"description": "The file, or a zip if it has companions.", "content": answers}}
    for status, description in _PROBLEMS.items():
        responses[status] = {"description": description, "content": {"application/json": {"schema": _PROBLEM}}}
    if method == "GET":
        parameters += [{"name": name, "in": "query", "schema": schema} for name, schema in schemas.items()]
        return {"parameters": parameters, "responses": responses | {"304": _UNCHANGED}}
    properties = {name: _in_a_body(schema) for name, schema in schemas.items()}
    body = {"type": "object", "properties": {**properties, "files": _FILES}, "additionalProperties": False}
    body |= {"required": [needs, "files"]} if needs else {}
    request = {"required": True, "content": {"application/json": {"schema": body}}}
    return {"parameters": parameters, "requestBody": request, "responses": responses}
